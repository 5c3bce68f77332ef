// What a body makes for and what it attacks, which differ once structures stand in its way.

struct Route {
    quarry: Quarry,
    // To the quarry.
    toward: Heading,
    // To where it walks.
    course: Heading,
    facing: vec2i,
    is_kept_out: bool,
    is_climbing: bool,
}

// How far inside a plot a body aims, so that its shot cannot graze past a corner.
const AIM_INSET = 256;
// A plot is in a body's way a little before they touch.
const OBSTACLE_LOOKAHEAD = 128;

fn straight_at(quarry: Quarry, place: vec2i) -> Route {
    let toward = heading(quarry.place - place);
    return Route(quarry, toward, toward, toward.unit, false, false);
}

// The nearest point of an obstacle's square, less a border.
fn nearest_point(obstacle: u32, place: vec2i, border: i32) -> vec2i {
    let corner = plot_corner(unpack_plot(obstacle));
    return min(max(place, corner + border), corner + PLOT - border);
}

fn minion_layer(kind: u32) -> u32 {
    return select(BLOW_LAYER, SHOT_LAYER, rules.kinds[kind].attack == ATTACK_PROJECTILE);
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
    var route = Route(quarry, Heading(), heading(destination - place), vec2i(0), walks, false);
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

fn find_route(kind: u32, place: vec2i) -> Route {
    if input.frame.has_bulk != 0u {
        return route_among_plots(kind, place);
    }
    return straight_at(find_quarry(place, minion_layer(kind)), place);
}
