// Revision 1's table of the plots that bulky structures fill. The CPU writes it, in `revision_1/plots.rs`.
//
// An "obstacle" names a filled plot and its structure's place in one word, or is `NONE`.

const HALF_PLOT = 1024;
// The most of its radius that a body keeps from a filled plot, so that any fits a gap of one plot.
const MAX_CLEARANCE = 921;

struct Plot {
    // Where its words start in `grid`.
    record: u32,
    corner: vec2i,
    // Its first word: which of the nine plots round it are filled, and then its waypoint.
    route: u32,
}

fn plot_corner(plot: vec2i) -> vec2i {
    return (plot - i32(config.plot_width >> 1u)) * PLOT;
}

fn unpack_plot(bits: u32) -> vec2i {
    return vec2i(vec2u(bits, bits >> PLOT_BITS) & vec2u((1u << PLOT_BITS) - 1u));
}

fn plot_at(place: vec2i) -> Plot {
    let last = i32(config.plot_width) - 1;
    let plot = min(max((place >> vec2u(11u)) + i32(config.plot_width >> 1u), vec2i(0)), vec2i(last));
    let record = config.plots + (u32(plot.y) * config.plot_width + u32(plot.x)) * PLOT_WORDS;
    return Plot(record, plot_corner(plot), grid[record + PLOT_ROUTE]);
}

fn obstacle_attacker(obstacle: u32) -> u32 {
    return config.first_structure + (obstacle >> (2u * PLOT_BITS));
}

fn is_near_bulk(plot: Plot) -> bool {
    return has(plot.route, (1u << AROUND_BITS) - 1u);
}

// `step` leads to a neighbour, or is zero for the plot itself.
fn is_filled(plot: Plot, step: vec2i) -> bool {
    return has(plot.route, shift_left(1u, u32(step.y * 3 + step.x + 4)));
}

// The obstacle in the first filled plot that a move of less than a plot enters.
fn first_entered(plot: Plot, start: vec2i, end: vec2i) -> u32 {
    let crossing = bounded2((end - plot.corner) >> vec2u(11u), 1);
    if !is_near_bulk(plot) || all(crossing == vec2i(0)) {
        return NONE;
    }
    var step = crossing;
    if all(crossing != vec2i(0)) {
        let gap = abs(plot.corner + max(crossing, vec2i(0)) * PLOT - start);
        let run = abs(end - start);
        let first = select(vec2i(0, crossing.y), vec2i(crossing.x, 0), gap.x * run.y <= gap.y * run.x);
        step = select(crossing, first, is_filled(plot, first));
    }
    if !is_filled(plot, step) {
        return NONE;
    }
    return grid[plot.record + bitcast<u32>(step.y * i32(config.plot_width) + step.x) * PLOT_WORDS + PLOT_OBSTACLE];
}

fn clearance_of(kind: u32) -> i32 {
    return min(rules.kinds[kind].radius, MAX_CLEARANCE);
}

// Cuts a move short of the filled plots round the one that it starts in. No move is long enough to
// come near any others, so no push can carry a body through one.
fn clear_of_plots(plot: Plot, kind: u32, start: vec2i, wanted: vec2i) -> vec2i {
    let end = start + bounded2(wanted - start, (PLOT - MAX_CLEARANCE) * 64);
    if !is_near_bulk(plot) {
        return end;
    }
    // Mirrored, so that the corner that the move ends nearest to is north-east of the plot's centre.
    let centre = (plot.corner + HALF_PLOT) * 64;
    let side = select(vec2i(1), vec2i(-1), end < centre);
    let clearance = clearance_of(kind) * 64;
    var gap = HALF_PLOT * 64 - (end - centre) * side;
    let is_walled = vec2(is_filled(plot, vec2i(side.x, 0)), is_filled(plot, vec2i(0, side.y)));
    gap = select(gap, max(gap, vec2i(clearance)), is_walled);
    if is_filled(plot, side) {
        let apart = heading(max(gap, vec2i(0)));
        if all(gap <= vec2i(0)) {
            gap = select(vec2i(gap.x, clearance), vec2i(clearance, gap.y), gap.x >= gap.y);
        } else if apart.length < clearance {
            gap = select(gap, stretched(apart.unit, clearance), gap > vec2i(0));
        }
    }
    return centre + (HALF_PLOT * 64 - gap) * side;
}
