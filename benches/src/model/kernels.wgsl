// Sorts a model's agents by cell, and runs its `update`. `source.rs` writes what depends on its fields and space.

struct LabPlan {
    cells: vec3i,
    count: u32,
    // Cells to a unit of position.
    scale: vec3f,
    is_all_pairs: u32,
    // In radii.
    cell_size: vec3f,
    seed: u32,
    // In cells: more than rounding can move a place.
    margin: vec3f,
    tick: u32,
    @size(12) size: LabVector,
    // Always 2, which a compiler cannot know.
    two: u32,
}

@group(0) @binding(0) var<uniform> lab_plan: LabPlan;
@group(0) @binding(1) var<storage, read_write> lab_agents: array<LabRow>;
@group(0) @binding(2) var<storage, read_write> lab_sorted: array<LabRow>;
@group(0) @binding(3) var<storage, read_write> lab_ranks: array<u32>;
@group(0) @binding(4) var<storage, read_write> lab_counts: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> lab_starts: array<u32>;
@group(0) @binding(6) var<storage, read_write> lab_ids: array<u32>;
@group(0) @binding(7) var<storage, read_write> lab_census: array<atomic<u32>>;
@group(0) @binding(8) var<storage, read_write> lab_was_cut: atomic<u32>;

// Of the agent that this thread updates.
var<private> lab_index: u32;
var<private> lab_id: u32;
var<private> lab_position: LabVector;
// The space's size along the axes that wrap, and 0 along the others.
var<private> lab_period: LabVector;

fn space_size() -> LabVector {
    return lab_plan.size;
}

fn agent_count() -> u32 {
    return lab_plan.count;
}

fn current_step() -> u32 {
    return lab_plan.tick;
}

fn lab_scramble(value: u32) -> u32 {
    let first = (value ^ (value >> 16u)) * 0x7feb352du;
    let second = (first ^ (first >> 15u)) * 0x846ca68bu;
    return second ^ (second >> 16u);
}

fn random_bits(nth: u32) -> u32 {
    return lab_scramble(lab_scramble(lab_scramble(lab_plan.seed + lab_plan.tick) + nth * 0x9e3779b9u) ^ lab_id);
}

fn random(nth: u32) -> f32 {
    return f32(random_bits(nth) >> 8u) / 16777216.0;
}

fn lab_thread(thread: Thread) -> u32 {
    return group_index(thread) * LAB_GROUP + thread.lane;
}

// In cells. Every kernel must get the same, so its bits are hidden from a compiler that would regroup the product.
fn lab_place(position: LabVector) -> vec3f {
    return bitcast<vec3f>(bitcast<vec3u>(lab_widened(position)) ^ vec3u(lab_plan.two - 2u)) * lab_plan.scale;
}

// An agent outside the grid is in the nearest cell.
fn lab_cell(position: LabVector) -> vec3i {
    return clamp(vec3i(floor(lab_place(position))), vec3i(0), lab_plan.cells - 1);
}

fn lab_cell_index(cell: vec3i) -> u32 {
    return u32((cell.z * lab_plan.cells.y + cell.y) * lab_plan.cells.x + cell.x);
}

// Stores an agent, and counts it into the next sort.
fn lab_store(index: u32, moved: Agent) {
    var agent = moved;
    if any(LAB_WRAPS) {
        agent.position = select(agent.position, lab_wrapped(agent.position), LAB_WRAPS);
    }
    lab_agents[index] = lab_row(agent);
    lab_ranks[index] = atomicAdd(&lab_counts[lab_cell_index(lab_cell(agent.position))], 1u);
}

// The agents in those cells of a row that the sphere round a place reaches, as two runs of sorted indices. The second
// is the part beyond a wrapping end.
fn lab_row_in_reach(place: vec3f, cell: vec3i, toward: vec2i) -> vec4u {
    let cells = lab_plan.cells;
    var row = cell.yz + toward;
    let edge = vec2f(cell.yz + max(toward, vec2i(0)));
    let gap = vec2f(abs(toward)) * max(abs(edge - place.yz) - lab_plan.margin.yz, vec2f(0.0)) * lab_plan.cell_size.yz;
    let spare = 1.0001 - dot(gap, gap);
    if any(LAB_WIDE_WRAPS.yz) {
        let round_trip = select(vec2i(0), cells.yz, LAB_WIDE_WRAPS.yz & (cells.yz > vec2i(1)));
        row += round_trip * (vec2i(row < vec2i(0)) - vec2i(row >= cells.yz));
    }
    if spare <= 0.0 || any(row < vec2i(0)) || any(row >= cells.yz) {
        return vec4u(0u);
    }
    let half_chord = sqrt(spare) / lab_plan.cell_size.x + lab_plan.margin.x;
    var ends = vec2i(floor(place.x + vec2f(-half_chord, half_chord)));
    let first = lab_cell_index(vec3i(0, row));
    var beyond = vec2u(0u);
    if LAB_WIDE_WRAPS.x {
        if ends.y - ends.x >= cells.x - 1 {
            ends = vec2i(0, cells.x - 1);
        } else if ends.x < 0 || ends.y >= cells.x {
            let part = vec2u(select(vec2i(0, ends.y + 1 - cells.x), vec2i(ends.x + cells.x, cells.x), ends.x < 0));
            beyond = vec2u(lab_starts[first + part.x], lab_starts[first + part.y]);
        }
    }
    let within = vec2u(clamp(ends, vec2i(0), vec2i(cells.x - 1)));
    return vec4u(lab_starts[first + within.x], lab_starts[first + within.y + 1u], beyond);
}

// A stack for each lane of the runs that it has still to read. All runs share one loop, so a lane with a short run
// does not wait for one with a long run.
var<workgroup> lab_waiting: array<vec2u, LAB_RUNS * LAB_GROUP>;

struct LabCursor {
    at: u32,
    end: u32,
    top: u32,
}

fn lab_push(top: u32, run: vec2u) -> u32 {
    lab_waiting[top] = run;
    return top + select(0u, LAB_GROUP, run.x < run.y);
}

fn lab_first() -> LabCursor {
    let place = lab_place(lab_position);
    let cell = lab_cell(lab_position);
    var top = lab_index % LAB_GROUP;
    for (var nth = 0; nth < LAB_OTHER_ROWS; nth++) {
        // Rows are numbered 0 to 8 through three layers, and the agent's own is 4.
        let row = 4 - LAB_OTHER_ROWS / 2 + nth + i32(nth >= LAB_OTHER_ROWS / 2);
        let layer = (row * 11) >> 5u;
        let runs = lab_row_in_reach(place, cell, vec2i(row - layer * 3, layer) - 1);
        top = lab_push(top, runs.xy);
        if LAB_WIDE_WRAPS.x {
            top = lab_push(top, runs.zw);
        }
    }
    let own = lab_row_in_reach(place, cell, vec2i(0));
    if LAB_WIDE_WRAPS.x {
        top = lab_push(top, own.zw);
    }
    let first = select(vec3u(own.xy, top), vec3u(0u, lab_plan.count, 0u), lab_plan.is_all_pairs != 0u);
    return LabCursor(first.x, first.y, first.z);
}

fn lab_next(last: LabCursor, read: u32) -> LabCursor {
    var cursor = last;
    cursor.at += read;
    if cursor.at >= cursor.end && cursor.top >= LAB_GROUP {
        cursor.top -= LAB_GROUP;
        let run = lab_waiting[cursor.top];
        cursor.at = run.x;
        cursor.end = run.y;
    }
    return cursor;
}

// The shortest way to a position, across any wrapping edge.
fn lab_offset(position: LabVector) -> LabVector {
    var offset = position - lab_position;
    if any(LAB_WRAPS) {
        offset -= select(LabVector(), select(lab_period, -lab_period, offset < LabVector()), abs(offset + offset) > lab_period);
    }
    // That keeps its square within an integer, and changes no neighbour's.
    if LAB_IS_INTEGER {
        offset = min(max(offset, LabVector(-LAB_REACH)), LabVector(LAB_REACH));
    }
    return offset;
}

fn lab_candidate(cursor: LabCursor, ahead: u32) -> Neighbour {
    let index = select(min(cursor.at + ahead, cursor.end - 1u), cursor.at, ahead == 0u);
    return lab_neighbour(lab_sorted_agent(index));
}

fn lab_is_near(other: Neighbour, cursor: LabCursor, ahead: u32) -> bool {
    let index = cursor.at + ahead;
    return (other.square < LAB_REACH * LAB_REACH) & (index != lab_index) & ((ahead == 0u) | (index < cursor.end));
}

fn lab_become(index: u32) -> Agent {
    let agent = lab_sorted_agent(index);
    lab_index = index;
    lab_id = agent.id;
    lab_position = agent.position;
    lab_period = select(LabVector(), lab_plan.size, LAB_WRAPS);
    return agent;
}

// llvmpipe silently runs every loop just once after a thread's 65,535th turn. This makes that an error.
fn lab_check_loops_ran() {
    var trail = 1u;
    for (var turn = 0u; turn < lab_plan.two; turn++) {
        trail *= 3u;
    }
    if trail != 9u {
        atomicStore(&lab_was_cut, 1u);
    }
}

@compute @workgroup_size(LAB_GROUP)
fn lab_count(thread: Thread) {
    let index = lab_thread(thread);
    if index < lab_plan.count {
        lab_store(index, lab_unsorted_agent(index));
    }
}

@compute @workgroup_size(LAB_GROUP)
fn lab_list_ids(thread: Thread) {
    let index = lab_thread(thread);
    if index < lab_plan.count {
        let agent = lab_unsorted_agent(index);
        lab_ids[lab_starts[lab_cell_index(lab_cell(agent.position))] + lab_ranks[index]] = agent.id;
    }
}

@compute @workgroup_size(LAB_GROUP)
fn lab_scatter(thread: Thread) {
    let index = lab_thread(thread);
    if index >= lab_plan.count {
        return;
    }
    let agent = lab_unsorted_agent(index);
    let cell = lab_cell_index(lab_cell(agent.position));
    var rank = lab_ranks[index];
    if LAB_IS_ORDERED {
        rank = 0u;
        for (var other = lab_starts[cell]; other < lab_starts[cell + 1u]; other++) {
            rank += u32(lab_ids[other] < agent.id);
        }
    }
    lab_sorted[lab_starts[cell] + rank] = lab_row(agent);
    if rank == 0u {
        atomicStore(&lab_counts[cell], 0u);
    }
}

@compute @workgroup_size(LAB_GROUP)
fn lab_update(thread: Thread) {
    let index = lab_thread(thread);
    if index < lab_plan.count {
        var agent = update(lab_become(index));
        agent.id = lab_id;
        lab_store(index, agent);
        lab_check_loops_ran();
    }
}

@compute @workgroup_size(LAB_GROUP)
fn lab_take_census(thread: Thread) {
    let index = lab_thread(thread);
    if index >= lab_plan.count {
        return;
    }
    _ = lab_become(index);
    var counts = vec2u(0u);
    for (var cursor = lab_first(); cursor.at < cursor.end; cursor = lab_next(cursor, 1u)) {
        counts += vec2u(1u, u32(lab_is_near(lab_candidate(cursor, 0u), cursor, 0u)));
    }
    // A pair of totals for each lane, so that none overflows.
    atomicAdd(&lab_census[thread.lane * 2u], counts.x);
    atomicAdd(&lab_census[thread.lane * 2u + 1u], counts.y);
    lab_check_loops_ran();
}
