// Where a body wants to go, and what is in its way.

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

fn cover_place(cover: u32) -> vec2i {
    return vec2i(rules.covers[cover].x, rules.covers[cover].y);
}

fn sees(place: vec2i, toward: Heading, eye_height: i32) -> bool {
    var clear = true;
    for (var cover = 0u; cover < config.cover_count; cover++) {
        let offset = cover_place(cover) - place;
        if rules.covers[cover].height > eye_height && within(offset, toward.length) {
            let aside = abs(along(offset, left_of(toward.unit)));
            clear = clear && !(along(offset, toward.unit) > 0 && aside < rules.covers[cover].radius);
        }
    }
    return clear;
}

// Up to four covers near a place, a byte each counted from 1, nearest first.
fn covers_near(place: vec2i) -> u32 {
    if config.cover_count == 0u {
        return 0u;
    }
    return grid[config.cell_covers + cell_index(grid_offset(place))];
}

// Tall bodies step over low cover, which would otherwise trap them in its gaps.
fn obstructs(cover: u32, kind: u32) -> bool {
    return rules.covers[cover].height * 3 > rules.kinds[kind].height && rules.kinds[kind].gait != GAIT_FLIES;
}

const COVER_LOOKAHEAD = 512;

fn is_in_the_way(cover: u32, radius: i32, place: vec2i, toward: Heading) -> bool {
    let offset = cover_place(cover) - place;
    let clearance = rules.covers[cover].radius + radius;
    let ahead = along(offset, toward.unit);
    let is_between = ahead > 0 && ahead < toward.length && abs(along(offset, left_of(toward.unit))) < clearance;
    return is_between && within(offset, clearance + COVER_LOOKAHEAD);
}

fn along_cover(cover: u32, place: vec2i, toward: Heading) -> vec2i {
    let offset = cover_place(cover) - place;
    let edge = left_of(heading(offset).unit);
    return select(edge, -edge, along(offset, left_of(toward.unit)) > 0);
}

// Turns along the edge of the first nearby cover that stands between a body and its quarry.
fn round_cover(nearby: u32, kind: u32, place: vec2i, toward: Heading) -> vec2i {
    for (var list = nearby; list != 0u; list >>= 8u) {
        let cover = (list & 0xffu) - 1u;
        if is_in_the_way(cover, rules.kinds[kind].radius, place, toward) && obstructs(cover, kind) {
            return along_cover(cover, place, toward);
        }
    }
    return toward.unit;
}

fn pushed_clear(position: vec2i, centre: vec2i, clearance: i32) -> vec2i {
    let offset = place_of(position) - centre;
    if !within(offset, clearance - 1) {
        return position;
    }
    return (centre + stretched(unit_or(offset, vec2i(UNIT, 0)), clearance)) * 64;
}

fn clear_of_cover(nearby: u32, kind: u32, position: vec2i) -> vec2i {
    var clear = position;
    for (var list = nearby; list != 0u; list >>= 8u) {
        let cover = (list & 0xffu) - 1u;
        if obstructs(cover, kind) {
            clear = pushed_clear(clear, cover_place(cover), rules.covers[cover].radius + rules.kinds[kind].radius);
        }
    }
    return clear;
}

fn inside_world(position: vec2i) -> vec2i {
    var inside = bounded2(position, config.half_side * 64);
    if config.edge > 0 && !within(place_of(inside), config.edge) {
        inside = scale_down2(heading(inside).unit * (config.edge >> 3u), 5u);
    }
    return inside;
}

const RISING_TRIES = 12u;

// A place in the band round one exposed hero. Of several tries, it takes the first that is no
// nearer than the band to any of them, or else the one that keeps the most distance.
fn rising_place(id: u32) -> vec2i {
    var seats = 0u;
    var exposed = 0u;
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        if is_exposed(seat) {
            seats = (seats << 2u) | seat;
            exposed++;
        }
    }
    var chosen = vec2i(0);
    var widest = 0u;
    for (var attempt = 0u; attempt < RISING_TRIES && widest < reach_key(config.rise_nearest); attempt++) {
        let turn = random(FOR_RISING + attempt, id);
        let host = shift_right(seats, (((turn >> 16u) * exposed) >> 16u) * 2u) & 3u;
        let distance = config.rise_nearest + i32(wide_product(scramble(turn), u32(config.rise_furthest - config.rise_nearest)).y);
        var place = select(vec2i(0), hero_place(host), exposed > 0u) + stretched(direction(turn), distance);
        if !within(place, config.rise_within) {
            place = scale_down2(heading(place).unit * (config.rise_within >> 3u), 11u);
        }
        var gap = NONE;
        for (var seat = 0u; seat < input.frame.hero_count; seat++) {
            gap = min(gap, select(NONE, distance_key(hero_place(seat) - place), is_exposed(seat)));
        }
        if gap >= widest {
            widest = gap;
            chosen = place;
        }
    }
    return chosen;
}
