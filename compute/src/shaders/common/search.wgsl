// Searches of the grid by a whole workgroup, so that a pile costs no thread its whole length.
// Every function here but `consider` and its helpers must be called by all lanes together.

struct Found {
    // Least wins, then the lowest id. `NONE` if nothing was found.
    key: u32,
    id: u32,
    sorted_index: u32,
    // For a line: `Meeting.inside`, and whether it met the weak spot.
    inside: i32,
    weak: u32,
}

const NOTHING = Found(NONE, NONE, NONE, 0, 0u);
// Nothing within the radius so far, which can still grow.
const NOTHING_YET = Found(NONE, NONE, 0u, 0, 0u);

const ANY_BODY = 0u;
const FROZEN_BODY = 1u;
const SURVIVOR = 2u;
// To a weapon of `Search.damage_types`.
const VULNERABLE_BODY = 3u;
// Plus a mark: survivors whose mark `Search.seeker` could set off.
const MARKED_SURVIVOR = 4u;

const TO_CENTRE = 1u;
const TO_EDGE = 2u;

// Keeps a search to the bodies near a second place.
struct Tether {
    // 0 for no tether.
    measure: u32,
    place: vec2i,
    reach: i32,
}

struct Search {
    follows_line: bool,
    line: Line,
    // The line meets bodies where they stood this many ticks ago.
    back: u32,
    place: vec2i,
    // How far it has looked, round the place or along the line.
    radius: i32,
    // Whether the bodies after the first will be asked for.
    goes_on: bool,
    wanted: u32,
    seeker: u32,
    // A slot that comes before all others, and one that is passed over.
    favoured: u32,
    spared: u32,
    // How many of `visited` are passed over too.
    visited: u32,
    // Only bodies that come after this one count.
    after: Found,
    // What wins, which is `RANK_NEAREST` or another that has to see all within reach.
    rank: u32,
    tether: Tether,
    is_grounded: bool,
    damage_types: u32,
    sees_through_walls: bool,
}

// A row of cells is read by a few lanes if it is short, and by all of them if it is long.
const ROW_LANES = 4u;
const SHORT_ROW = 48u;
const MAX_ROWS = 256u;
const FIRST_RADIUS = 2048;
const FIRST_LENGTH = 4096;
// Each lane looks for walls along this much of a line.
const WALL_LENGTH = 4096;
// Room for rounding where a line is cut into lengths.
const LENGTH_SLACK = 256;
// A row whose indices have this bit is the list of strays.
const STRAYS = 1u << 31u;

var<private> search: Search;
var<private> row_count: u32;
// The best body in this lane's share.
var<private> best: Found;
// The one after it, which spares most lanes a second reading when a search goes on.
var<private> runner_up: Found;
var<private> knows_runner_up: bool;

var<workgroup> rows: array<vec2u, MAX_ROWS>;
var<workgroup> long_rows: array<u32, MAX_ROWS>;
var<workgroup> long_row_count: atomic<u32>;
var<workgroup> least_key: atomic<u32>;
var<workgroup> least_id: atomic<u32>;
var<workgroup> winner: Found;
var<workgroup> visited: array<u32, MAX_LEAPS + 1u>;

// A barrier, such as a `broadcast`, must come between this and the first search.
fn begin_searching(group: Workgroup, local_index: u32) {
    begin_cooperating(group, local_index);
    if lane == 0u {
        atomicStore(&least_key, NONE);
    }
}

// A small crowd is quicker to read whole than through the grid.
fn is_small_crowd() -> bool {
    return input.frame.crowd_bound <= SMALL_CROWD;
}

fn precedes(a: Found, b: Found) -> bool {
    return a.key < b.key || (a.key == b.key && a.id < b.id);
}

fn meet_body(sorted_index: u32, slot: u32, is_listed_stray: bool) -> Found {
    var place = sorted_place(sorted_index);
    var sample = HistorySample();
    if search.back != 0u {
        sample = history_sample(history_row(slot, search.back));
        // A body counts once: from the list if it has strayed, and otherwise from the grid.
        if sample.id != motion[slot].id + 1u || (!is_small_crowd() && has_strayed(sample, place) != is_listed_stray) {
            return NOTHING;
        }
        place = vec2i(sample.x, sample.y);
    }
    let centre = relative_to(search.line, place);
    // In a pile this spares most bodies the exact test.
    let soonest = centre.x - i32((sorted_bodies[sorted_index].x_radius >> 24u) << 4u) - input.frame.protrusion;
    if abs(centre.y) > input.frame.overhang || centre.x < -input.frame.overhang || u32(max(soonest, 0)) > runner_up.key {
        return NOTHING;
    }
    let kind = rules.kinds[motion[slot].flags & KIND_MASK];
    let facing = unpack_unit(select(motion[slot].facing, sample.facing, search.back != 0u));
    let turned = vec2i(along(facing, search.line.bearing), along(facing, left_of(search.line.bearing)));
    let body = meet_cylinder(search.line, centre, kind.radius, kind.height);
    let weak = meet_sphere(search.line, centre + stretched(turned, kind.weak_ahead), kind.weak_height, kind.weak_radius);
    let is_weak = weak.entry >= 0 && kind.weak_radius > 0;
    // A miss is -1, which as a key is `NONE`.
    let entry = min(bitcast<u32>(body.entry), select(NONE, bitcast<u32>(weak.entry), is_weak));
    return Found(select(NONE, entry, entry <= u32(search.radius)), NONE, sorted_index, select(body.inside, weak.inside, is_weak), u32(is_weak));
}

fn is_tethered(slot: u32) -> bool {
    let edge = select(0, body_radius(slot), search.tether.measure == TO_EDGE);
    return within(place_of(position_of(slot)) - search.tether.place, search.tether.reach + edge);
}

// The key of a body within reach, at this `distance_key`, by a rank other than the nearest.
fn ranked(slot: u32, distance: u32) -> u32 {
    if search.rank == RANK_FURTHEST {
        return NONE - 1u - select(0u, motion[slot].travelled, has(motion[slot].flags, ON_PATH));
    }
    if search.rank == RANK_HEALTHIEST {
        return ~vitals[slot].health;
    }
    return ((MAX_LEVEL - ailment_level(slot, search.rank - RANK_AILING)) << 16u) + root(distance) + 1u;
}

fn is_wanted(slot: u32) -> bool {
    if (search.is_grounded && flies(slot)) || (search.tether.measure != 0u && !is_tethered(slot)) {
        return false;
    }
    if search.wanted == ANY_BODY {
        return true;
    }
    if search.wanted == FROZEN_BODY {
        return is_frozen(slot);
    }
    if search.wanted == VULNERABLE_BODY {
        return !is_immune(slot, search.damage_types);
    }
    return has(motion[slot].flags, ALIVE)
        && (search.wanted == SURVIVOR || settled_mark(slot, search.seeker) == search.wanted - MARKED_SURVIVOR);
}

fn consider(index: u32) {
    var sorted_index = index;
    if search.back != 0u && has(index, STRAYS) {
        sorted_index = grid[config.strays + index - STRAYS];
    }
    var rival = best;
    if search.goes_on {
        rival = runner_up;
    }
    let key = distance_key(sorted_place(sorted_index) - search.place);
    if !search.follows_line && search.rank == RANK_NEAREST && search.favoured == NONE && key >= rival.key {
        return;
    }
    let tag = sorted_bodies[sorted_index].tag;
    let slot = tag & SLOT_MASK;
    if !has(tag, ALIVE) || slot == search.spared || sorted_team(sorted_index) == 0u {
        return;
    }
    var found = NOTHING;
    if search.follows_line {
        found = meet_body(sorted_index, slot, has(index, STRAYS));
    } else {
        found.key = select(NONE, select(key + 1u, 0u, slot == search.favoured), key <= reach_key(search.radius));
        found.sorted_index = sorted_index;
        if search.rank != RANK_NEAREST && found.key != NONE && slot != search.favoured {
            found.key = ranked(slot, key);
        }
    }
    if found.key == NONE || found.key > rival.key {
        return;
    }
    found.id = motion[slot].id;
    let is_next = search.after.key == NONE || precedes(search.after, found);
    if !is_next || !precedes(found, rival) || !is_wanted(slot) {
        return;
    }
    if !search.sees_through_walls && is_hidden(search.place, sorted_place(sorted_index)) {
        return;
    }
    for (var i = 0u; i < search.visited; i++) {
        if visited[i] == sorted_index {
            return;
        }
    }
    runner_up = found;
    if precedes(found, best) {
        runner_up = best;
        best = found;
    }
}

// The least and greatest east that a body met by a length of the line can have, in one row of cells.
fn line_span(row: u32, length: vec2i, margin: i32) -> vec2i {
    let line = search.line;
    var ends = length;
    if abs(line.bearing.y) >= 256 {
        let south = i32(row << 10u) - config.half_side - line.origin.y;
        let edges = bounded2(vec2i(south - margin, south + 1024 + margin), FAR) * UNIT;
        ends = vec2i(divide_signed(edges.x, line.bearing.y), divide_signed(edges.y, line.bearing.y));
        ends = min(max(ends, length.xx), length.yy);
    }
    let easts = line.origin.x + scale_down2(ends * line.bearing.x, 14u);
    return vec2i(min(easts.x, easts.y) - margin, max(easts.x, easts.y) + margin);
}

// Shares out the rows of cells that the search covers. Along a line it has already read as far as `read`.
fn plan_rows(read: i32) {
    if is_small_crowd() {
        row_count = 0u;
        return;
    }
    var low = search.place - search.radius;
    var high = search.place + search.radius;
    let length = max(vec2i(read - LENGTH_SLACK, min(search.radius + LENGTH_SLACK, search.line.limit)), vec2i(0));
    let margin = input.frame.overhang + select(0, STRAY_DISTANCE, search.back != 0u);
    if search.follows_line {
        let start = point_at(search.line, length.x).xy;
        let end = point_at(search.line, length.y).xy;
        low = min(start, end) - margin;
        high = max(start, end) + margin;
    }
    let first = grid_offset(low).y >> 10u;
    row_count = (grid_offset(high).y >> 10u) - first + 1u;
    if lane == 0u {
        atomicStore(&long_row_count, u32(search.back != 0u));
        if search.back != 0u {
            rows[row_count] = STRAYS + vec2u(0u, counter(STRAY_COUNT));
            long_rows[0] = row_count;
        }
    }
    workgroupBarrier();
    for (var i = lane; i < row_count; i += GROUP) {
        var easts = vec2i(low.x, high.x);
        if search.follows_line {
            easts = line_span(first + i, length, margin);
        }
        let span = bodies_in_row(first + i, grid_offset(easts) >> vec2u(10u));
        rows[i] = span;
        if span.y - span.x > SHORT_ROW {
            long_rows[atomicAdd(&long_row_count, 1u)] = i;
        }
    }
    workgroupBarrier();
}

// Finds `best` in this lane's share of the planned rows. Lanes may call it alone.
fn read_share() {
    best = NOTHING;
    runner_up = NOTHING;
    knows_runner_up = true;
    var short_row = lane >> 2u;
    var long_left = 1u;
    if !is_small_crowd() {
        long_left = atomicLoad(&long_row_count);
    }
    while short_row < row_count || long_left > 0u {
        var span = vec2u(lane, counter(SORTED_COUNT));
        var stride = GROUP;
        if short_row < row_count {
            let row = rows[short_row];
            span = select(vec2u(0u), row + vec2u(lane & (ROW_LANES - 1u), 0u), row.y - row.x <= SHORT_ROW);
            stride = ROW_LANES;
            short_row += GROUP >> 2u;
        } else {
            long_left--;
            if !is_small_crowd() {
                span = rows[long_rows[long_left]] + vec2u(lane, 0u);
            }
        }
        for (var sorted_index = span.x; sorted_index < span.y; sorted_index += stride) {
            consider(sorted_index);
        }
    }
}

// The best of all the lanes' `best`, or lane 0's `otherwise` if none has found anything.
fn pick(otherwise: Found) -> Found {
    if best.key != NONE {
        atomicMin(&least_key, best.key);
    }
    if lane == 0u {
        atomicStore(&least_id, NONE);
    }
    workgroupBarrier();
    let key = atomicLoad(&least_key);
    let ties = best.key == key && key != NONE;
    if ties {
        atomicMin(&least_id, best.id);
    }
    workgroupBarrier();
    if ties && best.id == atomicLoad(&least_id) {
        winner = best;
    }
    if lane == 0u {
        atomicStore(&least_key, NONE);
        if key == NONE {
            winner = otherwise;
        }
    }
    return workgroupUniformLoad(&winner);
}

fn search_round(place: vec2i, wanted: u32) {
    search = Search(false, Line(), 0u, place, 0, false, wanted, NONE, NONE, NONE, 0u, NOTHING, RANK_NEAREST, Tether(), false, 0u, false);
}

// The first wanted body within reach, or with `is_next` the one after `search.after`. It looks outward, so that a close
// body costs little. For the next, only a lane that has used up both of its own reads its share again.
fn find(reach: i32, is_next: bool) -> Found {
    if !is_next {
        let first = select(FIRST_RADIUS, FIRST_LENGTH, search.follows_line);
        search.radius = select(min(reach, first), reach, is_small_crowd() || search.rank != RANK_NEAREST);
    }
    var found = NOTHING;
    var is_planned = is_next;
    var read = 0;
    loop {
        let held_last = is_planned && best.sorted_index == search.after.sorted_index;
        if !is_planned {
            plan_rows(read);
        }
        if !is_planned || (held_last && !knows_runner_up) {
            read_share();
        } else if held_last {
            best = runner_up;
            knows_runner_up = false;
        }
        var otherwise = NOTHING;
        if search.radius < reach {
            otherwise = NOTHING_YET;
        }
        found = pick(otherwise);
        if found.key != NONE || found.sorted_index == NONE {
            break;
        }
        is_planned = false;
        read = search.radius;
        search.radius = min(reach, search.radius * 3);
    }
    return found;
}

// The nearest wanted body to `search.place`.
fn nearest(reach: i32) -> Found {
    return find(reach, false);
}

// Starts a search along a line, cut short where it first meets cover or a wall. Those win a tie.
fn search_along(line: Line, back: u32, minds_walls: bool) {
    search = Search(true, line, back, vec2i(0), 0, true, ANY_BODY, NONE, NONE, NONE, 0u, NOTHING, RANK_NEAREST, Tether(), false, 0u, true);
    if config.cover_count > 0u || (HAS_TERRAIN && minds_walls) {
        best = NOTHING;
        for (var i = lane; i < config.cover_count; i += GROUP) {
            let cover = rules.covers[i];
            let entry = meet_cylinder(line, relative_to(line, vec2i(cover.x, cover.y)), cover.radius, cover.height).entry;
            best = Found(min(best.key, bitcast<u32>(entry)), lane, NONE, 0, 0u);
        }
        for (var begin = i32(lane) * WALL_LENGTH; HAS_TERRAIN && minds_walls && begin <= line.limit; begin += i32(GROUP) * WALL_LENGTH) {
            best = Found(min(best.key, wall_entry(line, begin, min(begin + WALL_LENGTH, line.limit))), lane, NONE, 0, 0u);
        }
        let blocked = pick(NOTHING);
        if blocked.key != NONE {
            search.line.limit = i32(blocked.key) - 1;
        }
    }
}

fn first_on_line() -> Found {
    return find(search.line.limit, false);
}
