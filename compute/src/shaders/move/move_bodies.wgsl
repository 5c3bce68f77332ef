// Bodies attack, walk, and are counted into the next tick's grid.

const STUCK_WITHIN = 1024;
// The furthest that a dash throws a body in a tick.
const PARTING_STEP = 384;
// Between the edges of a charging body and the quarry that it strikes.
const CHARGE_REACH = 256;
// In a tick, a shield turns by one part in two to this power of the way.
const SHIELD_TURN_BITS = 6u;

fn strike(attacker: u32, kind: u32, slot: u32, place: vec2i) {
    let damage = attack_damage(slot, kind);
    if attacker < MAX_HEROES {
        strike_hero(attacker, damage, false, place, motion[slot].id);
    } else if in_armies && attacker == ENEMY_BODY {
        grid[fighter_at(slot)] |= HAS_STRUCK;
    } else {
        harm_non_hero(attacker, damage);
    }
}

fn slam(kind: u32, slot: u32, place: vec2i, quarry: Quarry) {
    if in_armies {
        grid[fighter_at(slot)] |= HAS_STRUCK;
        if team_of(motion[slot].flags) == 0u {
            return;
        }
    }
    let radius = rules.kinds[kind].attack_radius;
    let damage = attack_damage(slot, kind);
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        if is_exposed(seat) && within(hero_place(seat) - place, radius + config.hero_radius) && !is_hidden(place, hero_place(seat)) {
            strike_hero(seat, damage, true, place, motion[slot].id);
        }
    }
    if quarry.attacker < FIRST_MINION && quarry.attacker >= MAX_HEROES && quarry.key <= reach_key(radius + quarry.radius) && !is_hidden(place, quarry.place) {
        harm_non_hero(quarry.attacker, damage);
    }
    if extended {
        slam_minions(place, radius, damage);
    }
}

// Between edges for a strike, and otherwise between centres.
fn is_too_near(kind: u32, quarry: Quarry) -> bool {
    if input.frame.has_retreating_kinds == 0u {
        return false;
    }
    let nearest = rules.kinds[kind].attack_nearest;
    let touching = select(0, rules.kinds[kind].radius + quarry.radius, rules.kinds[kind].attack == ATTACK_STRIKE);
    return nearest != 0 && quarry.key < reach_key(touching + nearest);
}

fn is_charging(slot: u32, flags: u32) -> bool {
    let kind = flags & KIND_MASK;
    if input.frame.has_special_kinds == 0u || has(flags, WINDING) || rules.kinds[kind].attack != ATTACK_CHARGE {
        return false;
    }
    return motion[slot].timer + rules.kinds[kind].shot_ticks > rules.kinds[kind].cooldown;
}

fn turned_to(slot: u32, kind: u32, wanted: vec2i) -> vec2i {
    if input.frame.has_special_kinds == 0u || rules.kinds[kind].shield == 0u {
        return wanted;
    }
    let facing = unpack_unit(motion[slot].facing);
    return unit_or(facing + scale_down2(wanted - facing, SHIELD_TURN_BITS), wanted);
}

// Runs the attack timer. Returns the flags, with `WINDING` set for as long as a warning shows, and without `ALIVE` if
// the attack was its last.
fn attack(slot: u32, flags: u32, place: vec2i, route: Route) -> u32 {
    let quarry = route.quarry;
    let kind = flags & KIND_MASK;
    let style = rules.kinds[kind].attack;
    if style == ATTACK_NONE {
        return flags;
    }
    let timer = motion[slot].timer;
    if timer != 0u {
        motion[slot].timer = timer - 1u;
    }
    if timer > 1u {
        if is_charging(slot, flags) && !route.is_hidden && quarry.key <= reach_key(rules.kinds[kind].radius + quarry.radius + CHARGE_REACH) {
            strike(quarry.attacker, kind, slot, place);
            motion[slot].timer = rules.kinds[kind].cooldown - rules.kinds[kind].shot_ticks;
        }
        return flags;
    }
    let touching = select(0, rules.kinds[kind].radius + quarry.radius, style == ATTACK_STRIKE);
    let in_range = quarry.key <= reach_key(touching + rules.kinds[kind].attack_range) && !route.is_hidden;
    if !has(flags, WINDING) {
        if !in_range || is_too_near(kind, quarry) {
            return flags;
        }
        if rules.kinds[kind].warning != 0u {
            motion[slot].timer = rules.kinds[kind].warning;
            emit_event(EVENT_WARNING, MAX_HEROES, kind, place, 0u, motion[slot].id);
            return flags | WINDING;
        }
    }
    if style == ATTACK_ARROW || (in_armies && style == ATTACK_PROJECTILE && (is_enemy(quarry) || team_of(flags) == 0u)) {
        if quarry.attacker >= ENEMY_GROUND {
            return flags & ~WINDING;
        }
        // It goes on warning until `launch_arrows` finds its shot a place.
        set_aim(slot, Aim(aim_point(quarry, place), quarry.attacker));
        bitset_insert(archers(), slot);
        return flags | WINDING;
    }
    if style == ATTACK_PROJECTILE {
        // It goes on warning until `launch_projectiles` finds its shot a place.
        bitset_insert(launchers(), slot);
        return flags | WINDING;
    }
    if style == ATTACK_PULSE {
        slam(kind, slot, place, quarry);
        if rules.kinds[kind].self_destructs != 0u {
            return flags & ~(WINDING | ALIVE);
        }
    } else if in_range && style != ATTACK_CHARGE {
        strike(quarry.attacker, kind, slot, place);
    }
    motion[slot].timer = rules.kinds[kind].cooldown;
    return flags & ~WINDING;
}

// A freeze or a stun pauses an attack, but cancels a shot.
fn interrupted(slot: u32, flags: u32) -> u32 {
    if has(flags, WINDING) && is_shot(rules.kinds[flags & KIND_MASK].attack) {
        motion[slot].timer = 0u;
        return flags & ~WINDING;
    }
    return flags;
}

// How far the body means to walk this tick, in 1/65536 m.
fn stride(slot: u32, flags: u32, place: vec2i, route: Route, backs_away: bool) -> i32 {
    let kind = flags & KIND_MASK;
    let quarry = route.quarry;
    let hold = rules.kinds[kind].hold;
    if hold != 0 && !backs_away && !route.is_ordered && !route.is_hidden && quarry.key <= reach_key(hold) && sees(place, route.toward, rules.kinds[kind].shot_height) {
        return 0;
    }
    var speed = rules.kinds[kind].speed;
    if has(flags, SLOWED) {
        speed = (speed * (WHOLE - motion[slot].slow)) >> 16u;
    }
    speed = select(speed, speed >> 1u, route.is_climbing || (rules.kinds[kind].gait != GAIT_FLIES && is_swamp(place)));
    if route.is_ordered {
        return select(i32(speed), min(route.course.length * 64, i32(speed)), route.is_straight);
    }
    let gap = route.toward.length - rules.kinds[kind].radius - quarry.radius;
    return select(bounded(gap * 64, 0, i32(speed)), i32(speed), backs_away || route.is_hidden);
}

// Returns a new place to rise if the body has long been getting nowhere, far from its quarry.
fn unstuck(slot: u32, kind: u32, position: vec2i, is_trying: bool) -> vec2i {
    let tick = input.frame.tick;
    let anchor = place_of(position) >> vec2u(6u);
    if !is_trying || !within((anchor - unpack_unit(vitals[slot].anchor)) * 64, STUCK_WITHIN) {
        vitals[slot].anchor = pack_unit(anchor);
        vitals[slot].anchor_tick = tick;
    } else if tick - vitals[slot].anchor_tick >= config.stuck_ticks {
        vitals[slot].anchor_tick = tick;
        let place = rising_place(kind, motion[slot].id, usual_band(), false);
        if !HAS_TERRAIN || way_at(kind, place).state >= WAY_FOLLOW {
            return place * 64;
        }
    }
    return position;
}

// Bodies can wedge each other in a doorway for good. So at any time one in four of those beside an obstacle pushes through.
fn barges(id: u32) -> bool {
    return (scramble(id + (input.frame.tick >> 5u) * GOLDEN_TURN) & 3u) == 0u;
}

// The move that takes a body out of the lanes that heroes are clearing.
fn parted(place: vec2i, radius: i32) -> vec2i {
    var push = vec2i(0);
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        let reach = input.heroes[seat].parts;
        let way = vec2i(input.heroes[seat].heading_x, input.heroes[seat].heading_y);
        let offset = place - hero_place(seat);
        if reach != 0 && within(offset - stretched(way, reach >> 1u), reach + radius) {
            let aside = along(offset, left_of(way));
            let step = min(reach + radius - abs(aside), PARTING_STEP);
            push += stretched(left_of(way), select(step, -step, aside < 0));
        }
    }
    return push * 64;
}

fn walk(slot: u32, flags: u32, start: vec2i, route: Route) -> vec2i {
    let kind = flags & KIND_MASK;
    let quarry = route.quarry;
    let place = place_of(start);
    let backs_away = is_too_near(kind, quarry) && !route.is_hidden && !route.is_ordered;
    var bound = route.course;
    if backs_away {
        bound = Heading(-route.toward.unit, FAR);
    }
    var course = bound.unit;
    if route.is_straight || backs_away {
        course = round_cover(mover_of(kind, false), place, bound);
    }
    let wanted = select(stride(slot, flags, place, route, backs_away), 0, has(flags, WINDING));
    let has_way = route.way.state != WAY_NONE;
    let is_far = quarry.key > reach_key(AT_HAND) || route.is_hidden;
    // On a map, one that has a way is only waiting its turn.
    let is_after_hero = !route.is_ordered && !(in_armies && is_enemy(quarry));
    let is_trying = wanted > 0 && quarry.key > reach_key(config.stuck_beyond) && !(HAS_TERRAIN && has_way) && is_after_hero;
    let may_barge = has_way && route.way.is_tight && is_far && wanted != 0;
    var pressure = pressure_on(Pressed(grid_offset(place), coarse_radius_of(rules.kinds[kind].radius), course), slot);
    if may_barge && barges(motion[slot].id) {
        pressure.push = scale_down2(pressure.push, 2u);
        pressure.jam = 0;
    }
    let distance = scale_down(wanted * max(JAMMED - pressure.jam, 0), JAM_BITS);
    var position = start + stretched(course, distance) + pressure.push;
    if is_charging(slot, flags) {
        position = start + stretched(unpack_unit(motion[slot].facing), rules.kinds[kind].shot_speed);
    }
    if input.frame.counts_jams != 0u && !route.is_straight && 2 * along(position - start, course) < wanted {
        count_jammed(place_of(start));
    }
    if input.frame.is_parting != 0u && !has(flags, BOSS) {
        position += parted(place, rules.kinds[kind].radius);
    }
    if quarry.attacker < config.first_structure {
        let clear = pushed_clear(position, quarry.place, quarry.radius + rules.kinds[kind].radius);
        // A flyer that was kept over a wall could neither strike nor be struck.
        position = select(clear, position, is_in_wall(place_of(clear)));
    }
    if REVISION == 1u {
        position = clear_of_cover(mover_of(kind, false), start, position);
    } else {
        // A tile or a cover may turn the move, but does not double it.
        let run = abs(position - start);
        let is_free = route.has_room && rules.kinds[kind].radius + ((run.x + run.y) >> 5u) < PLOT_ROOM;
        position = moved(mover_of(kind, route.is_kept_out && !is_free), start, position);
    }
    let walked = position;
    if config.stuck_ticks != 0u && is_beat() {
        position = unstuck(slot, kind, position, is_trying);
    }
    if REVISION == 1u && route.is_kept_out && all(position == walked) {
        return clear_of_plots(plot_at(place_of(start)), kind, start, inside_world(position));
    }
    return select(inside_world(position), position, HAS_TERRAIN);
}

// Returns the flags of a body that has left unkilled, with no drops or children.
fn departed(slot: u32, flags: u32) -> u32 {
    note_death(slot, flags, NO_KILLER, 0u);
    motion[slot].flags = flags & ~(ALIVE | SLOWED | BURNING | AFFLICTED);
    return motion[slot].flags;
}

// The dead keep a cell entry while they owe an area or children.
fn retire_body(sorted_index: u32, slot: u32, flags: u32) {
    if has(flags, OWED | SPLITS) {
        add_count(COUNT_PENDING, 1u);
        if has(flags, SPLITS) {
            bitset_insert(splitters(), slot);
        }
        add_cell_entry(sorted_index, slot, flags, position_of(slot), 0u);
        return;
    }
    motion[slot].flags = flags & ~PRESENT;
    remove_cell_entry(sorted_index);
    if !has(flags, KEPT) {
        bitset_remove(used_slots(), slot);
    }
}

// Returns whether it moved.
fn move_body(sorted_index: u32) -> bool {
    let slot = sorted_slot(sorted_index);
    var before = motion[slot].flags;
    let start = position_of(slot);
    var position = start;
    if config.leg_count != 0u && (before & (ALIVE | ON_PATH | FROZEN | HELD | STILL)) == (ALIVE | ON_PATH) {
        if follow_path(slot, before) {
            add_count(COUNT_LEAKS + (before & KIND_MASK), 1u);
            before = departed(slot, before);
        }
        position = position_of(slot);
    }
    // A time of 0 is for ever.
    if in_armies && has(before, ALIVE) && fighter_in(slot).until - 1u < input.frame.tick {
        atomicSub(&counters[HEAD_ALIVE], 1u);
        before = departed(slot, before);
    }
    if !has(before, ALIVE) {
        retire_body(sorted_index, slot, before);
        return false;
    }
    var flags = before;
    let place = place_of(position);
    if has(flags, FROZEN | STUNNED) {
        flags = interrupted(slot, flags);
    } else if has(flags, STILL) {
        motion[slot].facing = first_facing(place);
    } else if !has(flags, ON_PATH | SHOVED) {
        var route = find_route(slot, flags, place);
        if HAS_STEERING {
            route = steered(route, slot, flags, place);
        }
        // The aim locks as a warning starts.
        if !has(flags, WINDING) && any(route.facing != vec2i(0)) && !is_charging(slot, flags) {
            motion[slot].facing = pack_unit(turned_to(slot, flags & KIND_MASK, route.facing));
        }
        flags = attack(slot, flags, place, route);
        if input.frame.has_special_kinds != 0u && !has(flags, ALIVE) {
            atomicSub(&counters[HEAD_ALIVE], 1u);
            emit_event(EVENT_DEATH, MAX_HEROES, flags & KIND_MASK, place, 0u, motion[slot].id);
            retire_body(sorted_index, slot, departed(slot, flags));
            return false;
        }
        if !extended || !has(flags, ROOTED) {
            position = walk(slot, flags, position, route);
            motion[slot].x = position.x;
            motion[slot].y = position.y;
        }
    }
    if extended && has(flags, SHOVED) {
        flags = knocked_back(slot, flags, position);
        position = position_of(slot);
    }
    if flags != before {
        motion[slot].flags = flags;
    }
    // A frozen body may or may not be resting, so nothing of it may change here.
    if config.arrow_count != 0u && !has(flags, ON_PATH | FROZEN) {
        // A running mean, since a jostled body's last step says little of its next.
        let step = bounded2(scale_down2(position - start, 1u), 0x7fff);
        motion[slot].travelled = pack_unit(scale_down2(unpack_unit(motion[slot].travelled) * 7 + step, 3u));
    }
    if has(flags, BOSS) && (!in_armies || team_of(flags) != 0u) {
        atomicMax(&counters[BOSS_KEY], (select(flags & KIND_MASK, 0u, REVISION == 1u) << SLOT_BITS) | (~slot & SLOT_MASK));
    }
    add_cell_entry(sorted_index, slot, flags, position, coarse_radius_of(rules.kinds[flags & KIND_MASK].radius));
    return any(position != start);
}

// The place of a word's `rank`-th set bit.
fn nth_bit(word: u32, rank: u32) -> u32 {
    var place = 0u;
    for (var step = 16u; step != 0u; step >>= 1u) {
        place += select(0u, step, countOneBits(word & (shift_left(1u, place + step) - 1u)) <= rank);
    }
    return place;
}

// Each run of 64 threads takes its 64 bodies with the resting ones last, so that few lanes idle while others walk.
fn move_share(index: u32) {
    if config.first_structure + index < config.attacker_count {
        report_if_fatal(config.first_structure + index);
    }
    let count = counter(SORTED_COUNT);
    if index >= count {
        return;
    }
    let first = index & ~63u;
    let resting = vec2u(counter(config.resting + (first >> 5u)), counter(config.resting + (first >> 5u) + 1u));
    let actives = min(count - first, 64u) - countOneBits(resting.x) - countOneBits(resting.y);
    let is_active = index - first < actives;
    let wanted = select(resting, ~resting, is_active);
    let rank = index - first - select(actives, 0u, is_active);
    let is_high = rank >= countOneBits(wanted.x);
    let sorted_index = first + select(0u, 32u, is_high) + nth_bit(select(wanted.x, wanted.y, is_high), rank - select(0u, countOneBits(wanted.x), is_high));
    if config.history_depth != 0u {
        record_history(sorted_index, sorted_slot(sorted_index));
    }
    if index == first {
        add_count(COUNT_WALKING, actives);
    }
    if !is_active {
        count_into_cell(sorted_index, sorted_bodies[sorted_index]);
    } else if !move_body(sorted_index) {
        // Most move, so it is the others that correct the count.
        add_count(COUNT_WALKING, NONE);
    }
}

@compute @workgroup_size(GROUP)
fn move_bodies(thread: Thread) {
    move_share(begin_reporting(thread));
}
