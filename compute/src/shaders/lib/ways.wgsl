// What a body makes for and what it attacks, which differ once structures stand in its way.

struct Way {
    quarry: Quarry,
    // To the quarry.
    toward: Heading,
    // To where it walks.
    course: Heading,
    facing: vec2i,
    plot: Plot,
    is_kept_out: bool,
    is_climbing: bool,
}

// How far inside a plot a body aims, so that its shot cannot graze past a corner.
const AIM_INSET = 256;
// A plot is in a body's way a little before they touch.
const FORESIGHT = 128;

fn straight_at(quarry: Quarry, place: vec2i) -> Way {
    let toward = heading(quarry.place - place);
    return Way(quarry, toward, toward, toward.unit, Plot(), false, false);
}

// The nearest point of a post's square, less a border.
fn nearest_point(post: u32, place: vec2i, border: i32) -> vec2i {
    let corner = plot_corner(unpack_plot(post));
    return min(max(place, corner + border), corner + PLOT - border);
}

fn decoy_layer(kind: u32) -> u32 {
    return select(BLOW_LAYER, SHOT_LAYER, rules.kinds[kind].attack == ATTACK_PROJECTILE);
}

fn way_among_plots(kind: u32, place: vec2i) -> Way {
    let plot = plot_at(place);
    let gait = rules.kinds[kind].gait;
    var post = NONE;
    if gait != GAIT_WALKS {
        post = grid[plot.record + select(PLOT_PREY, PLOT_GOAL, gait == GAIT_FLIES)];
    }
    let walks = gait != GAIT_FLIES && post == NONE;
    var destination = nearest_point(post, place, AIM_INSET);
    if walks {
        post = grid[plot.record + PLOT_QUARRY];
        destination = plot_corner(unpack_plot(plot.way >> AROUND_BITS)) + HALF_PLOT;
    }

    var quarry = or_decoy(nearest_hero(place), place, decoy_layer(kind));
    if post == NONE {
        quarry = or_lure(quarry, place);
    }
    if post == NONE || quarry.key <= reach_key(plan.aggro_range) {
        post = NONE;
        destination = quarry.place;
    }
    var way = Way(quarry, Heading(), heading(destination - place), vec2i(0), plot, walks, false);
    way.toward = way.course;
    way.facing = way.course.unit;
    way.is_climbing = gait == GAIT_CLIMBS && !walks && is_filled(plot, vec2i(0));

    if walks && is_near_bulk(plot) {
        // Half as far again as its clearance, to reach into a corner.
        let feel = min(((clearance_of(kind) * 3) >> 1u) + FORESIGHT, way.course.length);
        let blocker = first_entered(plot, place, place + stretched(way.course.unit, feel));
        post = select(blocker, post, blocker == NONE);
    }
    if post != NONE {
        let point = nearest_point(post, place, 0);
        way.quarry = Quarry(post_attacker(post), point, 0, distance_key(point - place));
        way.toward = heading(point - place);
        let notice = rules.kinds[kind].radius + max(rules.kinds[kind].attack_range, rules.kinds[kind].hold);
        if way.quarry.key <= reach_key(notice) {
            way.facing = heading(nearest_point(post, place, AIM_INSET) - place).unit;
        }
    }
    return way;
}

fn find_way(kind: u32, place: vec2i) -> Way {
    if input.frame.has_bulk != 0u {
        return way_among_plots(kind, place);
    }
    return straight_at(find_quarry(place, decoy_layer(kind)), place);
}
