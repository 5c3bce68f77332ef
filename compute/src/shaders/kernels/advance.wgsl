// Bodies attack, walk, and are counted into the next tick's grid.

const STUCK_WITHIN = 1024;
// How far knock-back carries a body in a tick.
const SHOVE_STEP = 512;

fn strike(attacker: u32, kind: u32, slot: u32, place: vec2i) {
    let damage = attack_damage(slot, kind);
    if attacker < MAX_HEROES {
        strike_hero(attacker, damage, false, place, motion[slot].id);
    } else {
        harm_fixture(attacker, damage);
    }
}

fn slam(kind: u32, slot: u32, place: vec2i, quarry: Quarry) {
    let radius = rules.kinds[kind].attack_radius;
    let damage = attack_damage(slot, kind);
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        if is_exposed(seat) && within(hero_place(seat) - place, radius + plan.hero_radius) {
            strike_hero(seat, damage, true, place, motion[slot].id);
        }
    }
    if quarry.attacker < FIRST_MINION && quarry.attacker >= MAX_HEROES && quarry.key <= reach_key(radius + quarry.radius) {
        harm_fixture(quarry.attacker, damage);
    }
    if extended {
        slam_minions(place, radius, damage);
    }
}

// Between edges for a strike, and otherwise between centres.
fn is_too_near(kind: u32, quarry: Quarry) -> bool {
    if input.frame.has_shy_kinds == 0u {
        return false;
    }
    let nearest = rules.kinds[kind].attack_nearest;
    let touching = select(0, rules.kinds[kind].radius + quarry.radius, rules.kinds[kind].attack == ATTACK_STRIKE);
    return nearest != 0 && quarry.key < reach_key(touching + nearest);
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
        if !in_range || is_too_near(kind, quarry) {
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

// A freeze or a stun pauses an attack, but cancels a shot.
fn interrupted(slot: u32, look: u32) -> u32 {
    if has(look, WINDING) && rules.kinds[look & KIND_MASK].attack == ATTACK_PROJECTILE {
        motion[slot].timer = 0u;
        return look & ~WINDING;
    }
    return look;
}

// How far the body means to walk this tick, in 1/65536 m.
fn stride(slot: u32, look: u32, place: vec2i, way: Way, backs_away: bool) -> i32 {
    let kind = look & KIND_MASK;
    let quarry = way.quarry;
    let hold = rules.kinds[kind].hold;
    if hold != 0 && !backs_away && quarry.key <= reach_key(hold) && sees(place, way.toward, rules.kinds[kind].shot_height) {
        return 0;
    }
    var speed = rules.kinds[kind].speed;
    if has(look, SLOWED) {
        speed = (speed * (WHOLE - motion[slot].slow)) >> 16u;
    }
    speed = select(speed, speed >> 1u, way.is_climbing);
    let gap = way.toward.length - rules.kinds[kind].radius - quarry.radius;
    return select(bounded(gap * 64, 0, i32(speed)), i32(speed), backs_away);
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
    let backs_away = is_too_near(kind, quarry);
    var bound = way.course;
    if backs_away {
        bound = Heading(-way.toward.unit, FAR);
    }
    let course = round_cover(nearby, kind, place, bound);
    let wanted = select(stride(slot, look, place, way, backs_away), 0, has(look, WINDING));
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

// Carries a body one step of its knock-back, which ends if much of the step is lost. Returns its look.
fn knocked_back(slot: u32, look: u32, start: vec2i) -> u32 {
    let kind = look & KIND_MASK;
    let place = place_of(start);
    var plight = plight_of(slot);
    let bearing = unpack_unit(plight.shove_bearing);
    let step = min(plight.shove_left, SHOVE_STEP);
    let wanted = start + stretched(bearing, step * 64);
    var position = inside_world(clear_of_cover(covers_near(place), kind, wanted));
    if input.frame.has_bulk != 0u && rules.kinds[kind].gait != GAIT_FLIES {
        let plot = plot_at(place);
        if !is_filled(plot, vec2i(0)) {
            position = clear_of_plots(plot, kind, start, position);
        }
    }
    let is_stopped = along(place_of(wanted) - place_of(position), bearing) * 4 > step;
    plight.shove_left = select(plight.shove_left - step, 0, is_stopped);
    store_Plight(plight_at(slot), plight);
    motion[slot].x = position.x;
    motion[slot].y = position.y;
    return (look & ~SHOVED) | select(0u, SHOVED, plight.shove_left != 0) | select(0u, PINNED, is_stopped);
}

// Returns the look of a body that has left by the path's end, with no drops or children.
fn leaked(slot: u32, look: u32) -> u32 {
    tally(TALLY_LEAKS + (look & KIND_MASK), 1u);
    vitals[slot].death_tick = input.frame.tick;
    motion[slot].look = look & ~(ALIVE | SLOWED | BURNING | AFFLICTED);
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

fn advance_spot(spot: u32) {
    if plan.first_structure + spot < plan.attacker_count {
        report_if_fatal(plan.first_structure + spot);
    }
    if spot >= counter(SPOT_COUNT) {
        return;
    }
    let slot = spot_slot(spot);
    if plan.history_depth != 0u {
        remember(spot, slot);
    }
    var before = motion[slot].look;
    if plan.leg_count != 0u && (before & (ALIVE | ON_PATH | FROZEN | HELD | STILL)) == (ALIVE | ON_PATH) {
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
    if has(look, FROZEN | STUNNED) {
        look = interrupted(slot, look);
    } else if has(look, STILL) {
        motion[slot].facing = first_facing(place);
    } else if !has(look, ON_PATH | SHOVED) {
        let way = find_way(look & KIND_MASK, place);
        // The aim locks as a warning starts.
        if !has(look, WINDING) && any(way.facing != vec2i(0)) {
            motion[slot].facing = pack_unit(way.facing);
        }
        look = attack(slot, look, place, way.quarry);
        if !extended || !has(look, ROOTED) {
            position = walk(slot, look, position, way);
            motion[slot].x = position.x;
            motion[slot].y = position.y;
        }
    }
    if extended && has(look, SHOVED) {
        look = knocked_back(slot, look, position);
        position = position_of(slot);
    }
    if look != before {
        motion[slot].look = look;
    }
    if has(look, BOSS) {
        atomicMax(&counters[BOSS_KEY], ~slot);
    }
    enrol(spot, slot, look, position, girth_of(rules.kinds[look & KIND_MASK].radius));
}

@compute @workgroup_size(GROUP)
fn advance(thread: Thread) {
    advance_spot(begin_reporting(thread));
}

@compute @workgroup_size(GROUP)
fn advance_extended(thread: Thread) {
    extended = true;
    advance_spot(begin_reporting(thread));
}
