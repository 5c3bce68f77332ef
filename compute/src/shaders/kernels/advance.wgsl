// Bodies attack, walk, and are counted into the next tick's grid.

const STUCK_WITHIN = 1024;

fn strike(attacker: u32, kind: u32, slot: u32, place: vec2i) {
    if attacker < MAX_HEROES {
        strike_hero(attacker, rules.kinds[kind].damage, false, place, motion[slot].id);
    } else {
        harm_fixture(attacker, rules.kinds[kind].damage);
    }
}

fn slam(kind: u32, slot: u32, place: vec2i, quarry: Quarry) {
    let radius = rules.kinds[kind].attack_radius;
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        if is_exposed(seat) && within(hero_place(seat) - place, radius + plan.hero_radius) {
            strike_hero(seat, rules.kinds[kind].damage, true, place, motion[slot].id);
        }
    }
    if quarry.attacker != NONE && quarry.attacker >= MAX_HEROES && quarry.key <= reach_key(radius + quarry.radius) {
        harm_fixture(quarry.attacker, rules.kinds[kind].damage);
    }
}

// Runs the attack timer. Returns the look, with `WINDING` set for as long as a warning shows.
fn attack(slot: u32, look: u32, place: vec2i, quarry: Quarry) -> u32 {
    let kind = look & KIND_MASK;
    let style = rules.kinds[kind].attack;
    if style == ATTACK_NONE {
        return look;
    }
    let timer = motion[slot].timer;
    if timer != 0u {
        motion[slot].timer = timer - 1u;
    }
    if timer > 1u {
        return look;
    }
    let touching = select(0, rules.kinds[kind].radius + quarry.radius, style == ATTACK_STRIKE);
    let in_range = quarry.key <= reach_key(touching + rules.kinds[kind].attack_range);
    if !has(look, WINDING) {
        if !in_range {
            return look;
        }
        if rules.kinds[kind].warning != 0u {
            motion[slot].timer = rules.kinds[kind].warning;
            show(EVENT_WARNING, MAX_HEROES, kind, place, 0u, motion[slot].id);
            return look | WINDING;
        }
    }
    if style == ATTACK_PROJECTILE {
        // It goes on warning until `launch` finds its shot a place.
        join(launchers(), slot);
        return look | WINDING;
    }
    if style == ATTACK_PULSE {
        slam(kind, slot, place, quarry);
    } else if in_range {
        strike(quarry.attacker, kind, slot, place);
    }
    motion[slot].timer = rules.kinds[kind].cooldown;
    return look & ~WINDING;
}

// A freeze pauses an attack, but cancels a shot.
fn interrupted(slot: u32, look: u32) -> u32 {
    if has(look, WINDING) && rules.kinds[look & KIND_MASK].attack == ATTACK_PROJECTILE {
        motion[slot].timer = 0u;
        return look & ~WINDING;
    }
    return look;
}

// How far the body means to walk this tick, in 1/65536 m.
fn stride(slot: u32, look: u32, place: vec2i, way: Way) -> i32 {
    let kind = look & KIND_MASK;
    let quarry = way.quarry;
    let hold = rules.kinds[kind].hold;
    if hold != 0 && quarry.key <= reach_key(hold) && sees(place, way.toward, rules.kinds[kind].shot_height) {
        return 0;
    }
    var speed = rules.kinds[kind].speed;
    if has(look, SLOWED) {
        speed = (speed * (WHOLE - motion[slot].slow)) >> 16u;
    }
    speed = select(speed, speed >> 1u, way.is_climbing);
    return bounded((way.toward.length - rules.kinds[kind].radius - quarry.radius) * 64, 0, i32(speed));
}

// Returns a new place to rise if the body has long been getting nowhere, far from its quarry.
fn unstuck(slot: u32, position: vec2i, is_trying: bool) -> vec2i {
    let tick = input.frame.tick;
    let anchor = place_of(position) >> vec2u(6u);
    if !is_trying || !within((anchor - unpack_unit(vitals[slot].anchor)) * 64, STUCK_WITHIN) {
        vitals[slot].anchor = pack_unit(anchor);
        vitals[slot].anchor_tick = tick;
    } else if tick - vitals[slot].anchor_tick >= plan.stuck_ticks {
        vitals[slot].anchor_tick = tick;
        return rising_place(motion[slot].id) * 64;
    }
    return position;
}

fn walk(slot: u32, look: u32, start: vec2i, way: Way) -> vec2i {
    let kind = look & KIND_MASK;
    let quarry = way.quarry;
    let place = place_of(start);
    let nearby = covers_near(place);
    let course = round_cover(nearby, kind, place, way.course);
    let wanted = select(stride(slot, look, place, way), 0, has(look, WINDING));
    let pressure = pressure_on(Pressed(grid_offset(place), girth_of(rules.kinds[kind].radius), course), slot);
    let distance = scale_down(wanted * max(JAMMED - pressure.jam, 0), JAM_BITS);
    var position = start + stretched(course, distance) + pressure.push;
    if quarry.attacker < plan.first_structure {
        position = pushed_clear(position, quarry.place, quarry.radius + rules.kinds[kind].radius);
    }
    let walked = clear_of_cover(nearby, kind, position);
    position = walked;
    if plan.stuck_ticks != 0u && is_beat() {
        position = unstuck(slot, position, wanted > 0 && quarry.key > reach_key(plan.stuck_beyond));
    }
    let inside = inside_world(position);
    if way.is_kept_out && all(position == walked) {
        return clear_of_plots(way.plot, kind, start, inside);
    }
    return inside;
}

// Returns the look of a body that has left by the path's end, with no drops or children.
fn leaked(slot: u32, look: u32) -> u32 {
    tally(TALLY_LEAKS + (look & KIND_MASK), 1u);
    vitals[slot].death_tick = input.frame.tick;
    motion[slot].look = look & ~(ALIVE | SLOWED | BURNING);
    return motion[slot].look;
}

// The dead stay on the roll while they owe an area or children.
fn bury(spot: u32, slot: u32, look: u32) {
    if has(look, OWED | SPLITS) {
        tally(WORK_PENDING, 1u);
        if has(look, SPLITS) {
            join(splitters(), slot);
        }
        enrol(spot, slot, look, position_of(slot), 0u);
        return;
    }
    motion[slot].look = look & ~PRESENT;
    strike_off(spot);
    if !has(look, KEPT) {
        leave(used_slots(), slot);
    }
}

@compute @workgroup_size(GROUP)
fn advance(thread: Thread) {
    let spot = begin_reporting(thread);
    if plan.first_structure + spot < plan.attacker_count {
        report_if_fatal(plan.first_structure + spot);
    }
    if spot >= counter(SPOT_COUNT) {
        return;
    }
    let slot = spot_slot(spot);
    var before = motion[slot].look;
    if plan.leg_count != 0u && (before & (ALIVE | ON_PATH | FROZEN | STILL)) == (ALIVE | ON_PATH) {
        if follow_path(slot, before) {
            before = leaked(slot, before);
        }
    }
    if !has(before, ALIVE) {
        bury(spot, slot, before);
        return;
    }
    var look = before;
    var position = position_of(slot);
    let place = place_of(position);
    if has(look, FROZEN) {
        look = interrupted(slot, look);
    } else if has(look, STILL) {
        motion[slot].facing = first_facing(place);
    } else if !has(look, ON_PATH) {
        let way = find_way(look & KIND_MASK, place);
        // The aim locks as a warning starts.
        if !has(look, WINDING) && any(way.facing != vec2i(0)) {
            motion[slot].facing = pack_unit(way.facing);
        }
        look = attack(slot, look, place, way.quarry);
        position = walk(slot, look, position, way);
        motion[slot].x = position.x;
        motion[slot].y = position.y;
    }
    if look != before {
        motion[slot].look = look;
    }
    if has(look, BOSS) {
        atomicMax(&counters[BOSS_KEY], ~slot);
    }
    enrol(spot, slot, look, position, girth_of(rules.kinds[look & KIND_MASK].radius));
}
