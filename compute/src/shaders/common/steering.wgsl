// What a body chases, and what keeps it in the world.

struct Quarry {
    // `NONE` if there is nothing to chase.
    attacker: u32,
    place: vec2i,
    radius: i32,
    key: u32,
}

fn emitter_near(place: vec2i) -> u32 {
    return grid[config.cell_emitters + cell_index(grid_offset(place))];
}

fn nearest_hero(place: vec2i) -> Quarry {
    var quarry = Quarry(NONE, place, 0, NONE);
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        let key = distance_key(hero_place(seat) - place);
        if is_exposed(seat) && key < quarry.key {
            quarry = Quarry(seat, hero_place(seat), config.hero_radius, key);
        }
    }
    return quarry;
}

// The emitter that this cell's bodies go for, if it is nearer than the hero.
fn or_emitter(hero: Quarry, place: vec2i) -> Quarry {
    var quarry = hero;
    if config.first_structure > MAX_HEROES {
        let emitter = emitter_near(place);
        if emitter != 0u {
            let emitter_place = attacker_place(emitter);
            let key = distance_key(emitter_place - place);
            if key < quarry.key {
                quarry = Quarry(emitter, emitter_place, config.emitter_radius, key);
            }
        }
    }
    return quarry;
}

fn find_quarry(place: vec2i, layer: u32) -> Quarry {
    return or_emitter(or_minion(nearest_hero(place), place, layer), place);
}

fn pushed_clear(position: vec2i, centre: vec2i, clearance: i32) -> vec2i {
    let offset = place_of(position) - centre;
    if !within(offset, clearance - 1) {
        return position;
    }
    return (centre + stretched(unit_or(offset, vec2i(UNIT, 0)), clearance)) * 64;
}

fn inside_world(position: vec2i) -> vec2i {
    var inside = bounded2(position, config.half_side * 64);
    if config.edge > 0 && !within(place_of(inside), config.edge) {
        inside = scale_down2(heading(inside).unit * (config.edge >> 3u), 5u);
    }
    return inside;
}
