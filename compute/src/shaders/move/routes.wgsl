// What a body makes for and what it attacks, which differ once something stands in its way.

struct Route {
    quarry: Quarry,
    // To the quarry.
    toward: Heading,
    // To where it walks.
    course: Heading,
    facing: vec2i,
    // Of filled plots.
    is_kept_out: bool,
    is_climbing: bool,
    has_room: bool,
    // It walks at its quarry, and not by a field.
    is_straight: bool,
    // Its quarry is near enough to attack, and behind a wall.
    is_hidden: bool,
    // It walks the length of its course, wherever its quarry is.
    is_ordered: bool,
    way: Way,
}

// How far inside a plot a body aims, so that its shot cannot graze past a corner.
const AIM_INSET = 256;
// A plot is in a body's way a little before they touch.
const OBSTACLE_LOOKAHEAD = 128;
// A field is a moment old, so a hero this near counts for more than what it says.
const AT_HAND = 3072;

fn is_shot(style: u32) -> bool {
    return style == ATTACK_PROJECTILE || style == ATTACK_ARROW;
}

fn minion_layer(kind: u32) -> u32 {
    return select(BLOW_LAYER, SHOT_LAYER, is_shot(rules.kinds[kind].attack));
}

fn structure_corner(attacker: u32) -> vec2i {
    return min(attacker_place(attacker), vec2i(i32(config.plot_width >> 1u) * PLOT - 1)) & vec2i(-PLOT);
}

fn structure_quarry(attacker: u32, place: vec2i) -> Quarry {
    let point = point_in_plot(structure_corner(attacker), place, 0);
    return Quarry(attacker, point, 0, distance_key(point - place));
}

fn is_structure(attacker: u32) -> bool {
    return attacker >= config.first_structure && attacker < config.attacker_count;
}

// Where a body aims at its quarry.
fn aim_point(quarry: Quarry, place: vec2i) -> vec2i {
    if is_structure(quarry.attacker) {
        return point_in_plot(structure_corner(quarry.attacker), place, AIM_INSET);
    }
    return quarry.place;
}

// What a field's label names, if that is still there.
fn labelled(label: u32, place: vec2i, otherwise: Quarry) -> Quarry {
    let attacker = config.first_structure + label - MAX_HEROES;
    if label >= MAX_HEROES {
        if has(attackers[attacker].traits, BULKY) {
            return structure_quarry(attacker, place);
        }
    } else if is_exposed(label) {
        return Quarry(label, hero_place(label), config.hero_radius, distance_key(hero_place(label) - place));
    }
    return otherwise;
}

// The structure that a body is about to walk into head on, or `NONE`.
fn blocker(radius: i32, place: vec2i, course: Heading) -> u32 {
    let ahead = place + stretched(course.unit, min(OBSTACLE_LOOKAHEAD, course.length));
    let near = nearest_square(plots(), ahead, radius, square_at(plots(), place));
    let closing = -along(near.offset, course.unit);
    if near.square.x >= 0 && closing >= 0 && u32(2 * closing * closing) >= near.key {
        return plot_attacker(near.square);
    }
    return NONE;
}

fn find_route(slot: u32, flags: u32, place: vec2i) -> Route {
    let kind = flags & KIND_MASK;
    if REVISION == 1u {
        return revision_1_route(kind, place);
    }
    var route = Route();
    route.way = way_at(kind, place);
    var way = route.way;
    let radius = rules.kinds[kind].radius;
    let has_goal = way.state != WAY_NONE && !has(way.field, FIELD_TO_HEROES);
    var quarry = or_minion(nearest_hero(place), place, minion_layer(kind));
    if !has_goal {
        quarry = or_emitter(quarry, place);
    }
    route.is_straight = way.state == WAY_NONE;
    if !route.is_straight {
        let is_hero = quarry.attacker < MAX_HEROES;
        let is_lured = select(!is_hero && quarry.attacker != NONE, quarry.key <= reach_key(config.aggro_range), has_goal);
        route.is_straight = is_lured && !is_barred(place, quarry.place);
        if !route.is_straight && way.state != WAY_BLOCKED && (has_goal || !is_hero || quarry.key > reach_key(AT_HAND + radius)) {
            quarry = labelled(way.label, place, quarry);
        }
        route.is_straight |= way.state == WAY_CLEAR;
    }
    var goal = aim_point(quarry, place);
    if in_armies {
        route.quarry = quarry;
        goal = join_battle(&route, slot, flags, place);
        quarry = route.quarry;
        way = route.way;
    }
    route.course = heading(select(way.onward, goal - place, route.is_straight));
    route.toward = route.course;
    route.facing = route.course.unit;

    var is_turned = !route.is_straight || is_structure(quarry.attacker) || route.is_ordered;
    if input.frame.has_bulk != 0u && rules.kinds[kind].gait != GAIT_FLIES {
        route.is_kept_out = !has(way.field, FIELD_OVER_PLOTS);
        // One that its field leads past a structure spares it, however it is jostled.
        let is_at_structure = is_structure(quarry.attacker) && quarry.key <= reach_key(radius + PLOT);
        route.has_room = has_room(place);
        let is_free = route.has_room && radius + OBSTACLE_LOOKAHEAD <= PLOT_ROOM;
        if !route.is_kept_out {
            route.is_climbing = is_square_filled(plots(), square_at(plots(), place));
        } else if !is_free && (route.is_straight || is_at_structure || way.state == WAY_BLOCKED) {
            let attacker = blocker(radius, place, route.course);
            if attacker != NONE && (!in_armies || team_of(flags) != 0u) {
                quarry = structure_quarry(attacker, place);
                is_turned = true;
            }
        }
    }
    route.quarry = quarry;
    if is_turned || HAS_TERRAIN {
        let notice = radius + quarry.radius + max(rules.kinds[kind].attack_range, rules.kinds[kind].hold);
        let is_near = quarry.key <= reach_key(notice);
        route.is_hidden = is_near && is_hidden(place, quarry.place) && !shoots_over_walls(kind);
        if is_turned {
            route.toward = heading(quarry.place - place);
            route.toward.length = select(route.toward.length, FAR, quarry.attacker == NONE);
            if (is_near && !route.is_hidden) || (route.is_ordered && route.is_straight && route.course.length < AT_HAND) {
                route.facing = heading(aim_point(quarry, place) - place).unit;
            }
        }
    }
    route.is_hidden |= in_armies && quarry.attacker == ENEMY_GROUND;
    return route;
}

fn steered(usual: Route, slot: u32, flags: u32, place: vec2i) -> Route {
    var route = usual;
    let kind = flags & KIND_MASK;
    let id = motion[slot].id;
    let body = SteeredBody(id, kind, team_of(flags), place, rules.kinds[kind].radius, vitals[slot].health, vitals[slot].greatest_health, input.frame.tick, random(FOR_STEERING, id));
    let quarry = route.quarry;
    let wanted = steer(body, SteeredQuarry(quarry.attacker != NONE, quarry.place, quarry.radius, heading(quarry.place - place).length));
    check_loops_ran();
    if any(wanted != quarry.place) {
        route.course = heading(bounded2(wanted, 4 * config.half_side + FAR) - place);
        route.facing = route.course.unit;
        route.is_straight = true;
        route.is_ordered = true;
    }
    return route;
}
