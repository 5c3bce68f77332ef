// The covers near a place, and walking round one.

// What is kept out of cover and tiles: a body or a minion.
struct Mover {
    radius: i32,
    height: i32,
    flies: bool,
    minds_plots: bool,
}

fn mover_of(kind: u32, minds_plots: bool) -> Mover {
    return Mover(rules.kinds[kind].radius, rules.kinds[kind].height, rules.kinds[kind].gait == GAIT_FLIES, minds_plots);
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

// Where in `grid` the list of the covers near a place starts, or 0. They come nearest first, each under its distance
// from the cell's centre.
fn covers_near(place: vec2i) -> u32 {
    if config.cover_count == 0u {
        return 0u;
    }
    return grid[config.cell_covers + cell_index(grid_offset(place))];
}

// From a cell's centre to its corner, rounded up.
const HALF_DIAGONAL = 768;

fn lists_cover_within(at: u32, reach: i32) -> bool {
    return at != 0u && i32(grid[at] >> 8u) <= reach + HALF_DIAGONAL;
}

fn listed_cover(at: u32) -> u32 {
    return grid[at] & 0xffu;
}

// Tall bodies step over low cover, which would otherwise trap them in its gaps.
fn obstructs(cover: u32, mover: Mover) -> bool {
    return rules.covers[cover].height * 3 > mover.height && !mover.flies;
}

const COVER_LOOKAHEAD = 512;

fn is_in_the_way(cover: u32, radius: i32, place: vec2i, toward: Heading) -> bool {
    let offset = cover_place(cover) - place;
    let clearance = rules.covers[cover].radius + radius;
    let ahead = along(offset, toward.unit);
    let is_between = ahead > 0 && ahead < toward.length && abs(along(offset, left_of(toward.unit))) < clearance;
    return is_between && within(offset, clearance + COVER_LOOKAHEAD);
}

// Turns along the edge of the first nearby cover that stands between a mover and its quarry.
fn round_cover(mover: Mover, place: vec2i, toward: Heading) -> vec2i {
    for (var at = covers_near(place); lists_cover_within(at, mover.radius + COVER_LOOKAHEAD); at++) {
        let cover = listed_cover(at);
        if is_in_the_way(cover, mover.radius, place, toward) && obstructs(cover, mover) {
            let offset = cover_place(cover) - place;
            let edge = left_of(heading(offset).unit);
            return select(edge, -edge, along(offset, left_of(toward.unit)) > 0);
        }
    }
    return toward.unit;
}
