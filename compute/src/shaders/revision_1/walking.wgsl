// How bodies found their way and kept out of cover in revision 1, for the replays that were recorded under it.

fn straight_at(quarry: Quarry, place: vec2i) -> Route {
    let toward = heading(quarry.place - place);
    return Route(quarry, toward, toward, toward.unit, false, false, false, true, false, false, Way());
}

// The nearest point of an obstacle's square, less a border.
fn nearest_point(obstacle: u32, place: vec2i, border: i32) -> vec2i {
    return point_in_plot(plot_corner(unpack_plot(obstacle)), place, border);
}

fn route_among_plots(kind: u32, place: vec2i) -> Route {
    let plot = plot_at(place);
    let gait = rules.kinds[kind].gait;
    var obstacle = NONE;
    if gait != GAIT_WALKS {
        obstacle = grid[plot.record + select(PLOT_PREY, PLOT_GOAL, gait == GAIT_FLIES)];
    }
    let walks = gait != GAIT_FLIES && obstacle == NONE;
    var destination = nearest_point(obstacle, place, AIM_INSET);
    if walks {
        obstacle = grid[plot.record + PLOT_QUARRY];
        destination = plot_corner(unpack_plot(plot.route >> AROUND_BITS)) + HALF_PLOT;
    }

    var quarry = or_minion(nearest_hero(place), place, minion_layer(kind));
    if obstacle == NONE {
        quarry = or_emitter(quarry, place);
    }
    if obstacle == NONE || quarry.key <= reach_key(config.aggro_range) {
        obstacle = NONE;
        destination = quarry.place;
    }
    var route = Route(quarry, Heading(), heading(destination - place), vec2i(0), walks, false, false, true, false, false, Way());
    route.toward = route.course;
    route.facing = route.course.unit;
    route.is_climbing = gait == GAIT_CLIMBS && !walks && is_filled(plot, vec2i(0));

    if walks && is_near_bulk(plot) {
        // Half as far again as its clearance, to reach into a corner.
        let feel = min(((clearance_of(kind) * 3) >> 1u) + OBSTACLE_LOOKAHEAD, route.course.length);
        let blocker = first_entered(plot, place, place + stretched(route.course.unit, feel));
        obstacle = select(blocker, obstacle, blocker == NONE);
    }
    if obstacle != NONE {
        let point = nearest_point(obstacle, place, 0);
        route.quarry = Quarry(obstacle_attacker(obstacle), point, 0, distance_key(point - place));
        route.toward = heading(point - place);
        let notice = rules.kinds[kind].radius + max(rules.kinds[kind].attack_range, rules.kinds[kind].hold);
        if route.quarry.key <= reach_key(notice) {
            route.facing = heading(nearest_point(obstacle, place, AIM_INSET) - place).unit;
        }
    }
    return route;
}

fn revision_1_route(kind: u32, place: vec2i) -> Route {
    if input.frame.has_bulk != 0u {
        return route_among_plots(kind, place);
    }
    return straight_at(find_quarry(place, minion_layer(kind)), place);
}

fn clear_of_cover(mover: Mover, start: vec2i, wanted: vec2i) -> vec2i {
    var clear = wanted;
    for (var at = covers_near(place_of(start)); lists_cover_within(at, FAR); at++) {
        let cover = listed_cover(at);
        if obstructs(cover, mover) {
            clear = pushed_clear(clear, cover_place(cover), rules.covers[cover].radius + mover.radius);
        }
    }
    return clear;
}

fn revision_1_shove(kind: u32, start: vec2i, wanted: vec2i) -> vec2i {
    let position = inside_world(clear_of_cover(mover_of(kind, false), start, wanted));
    if input.frame.has_bulk != 0u && rules.kinds[kind].gait != GAIT_FLIES {
        let plot = plot_at(place_of(start));
        if !is_filled(plot, vec2i(0)) {
            return clear_of_plots(plot, kind, start, position);
        }
    }
    return position;
}

// The structure that a shot strikes as an attacker, or `NONE`.
fn revision_1_struck(start: vec2i, end: vec2i) -> u32 {
    let obstacle = first_entered(plot_at(start), start, end);
    return select(obstacle_attacker(obstacle), NONE, obstacle == NONE);
}
