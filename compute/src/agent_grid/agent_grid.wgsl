// Agents in three dimensions, sorted by cell.
// An agent is its position, and in `w` a word of its own.

struct GridPlan {
    last_cell: vec3i,
    cell_bits: u32,
    agent_count: u32,
    block_count: u32,
    block_sums: u32,
}

@group(0) @binding(0) var<uniform> plan: GridPlan;
@group(0) @binding(1) var<storage, read_write> agents: array<vec4i>;
@group(0) @binding(2) var<storage, read_write> sorted: array<vec4i>;
@group(0) @binding(3) var<storage, read_write> ranks: array<u32>;
@group(0) @binding(4) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> counters_quads: array<vec4u>;
@group(0) @binding(6) var<storage, read_write> grid: array<u32>;
@group(0) @binding(7) var<storage, read_write> grid_quads: array<vec4u>;

// An agent outside the grid is in the nearest cell.
fn cell_of(agent: vec4i) -> vec3i {
    return min(max(agent.xyz >> vec3u(plan.cell_bits & 31u), vec3i(0)), plan.last_cell);
}

fn cell_index(cell: vec3i) -> u32 {
    return u32((cell.z * (plan.last_cell.y + 1) + cell.y) * (plan.last_cell.x + 1) + cell.x);
}

// The 27 cells round a cell are nine rows. This gives the first index into `sorted` of row 0 to 8,
// and the one after its last.
fn row_round(cell: vec3i, row: i32) -> vec2u {
    let layer = (row * 11) >> 5u;
    let middle = cell + vec3i(0, row - layer * 3 - 1, layer - 1);
    if any(middle < vec3i(0)) || any(middle > plan.last_cell) {
        return vec2u(0u);
    }
    let index = cell_index(middle);
    return vec2u(grid[index - u32(cell.x > 0)], grid[index + 1u + u32(cell.x < plan.last_cell.x)]);
}

// Stores an agent, and counts it into the next sort.
fn place_agent(index: u32, agent: vec4i) {
    agents[index] = agent;
    ranks[index] = atomicAdd(&counters[cell_index(cell_of(agent))], 1u);
}

@compute @workgroup_size(GROUP)
fn clear_counts(thread: Thread) {
    if thread_index(thread) < arrayLength(&counters) {
        atomicStore(&counters[thread_index(thread)], 0u);
    }
}

@compute @workgroup_size(GROUP)
fn count_agents(thread: Thread) {
    let index = thread_index(thread);
    if index < plan.agent_count {
        ranks[index] = atomicAdd(&counters[cell_index(cell_of(agents[index]))], 1u);
    }
}

@compute @workgroup_size(GROUP)
fn scatter_agents(thread: Thread) {
    let index = thread_index(thread);
    if index < plan.agent_count {
        let agent = agents[index];
        let cell = cell_index(cell_of(agent));
        let rank = ranks[index];
        sorted[grid[cell] + rank] = agent;
        if rank == 0u {
            atomicStore(&counters[cell], 0u);
        }
    }
}
