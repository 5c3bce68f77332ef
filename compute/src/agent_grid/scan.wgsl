// Turns each cell's count into its start. One kernel sums each block of cells, and the next scans it.

const QUADS_A_LANE = CELLS_A_LANE / 4u;

var<workgroup> block_sum: atomic<u32>;

fn quad_sum(quad: vec4u) -> u32 {
    return quad.x + quad.y + quad.z + quad.w;
}

fn lane_count(index: u32) -> u32 {
    var sum = vec4u(0u);
    for (var i = 0u; i < QUADS_A_LANE; i++) {
        sum += counters_quads[index * QUADS_A_LANE + i];
    }
    return quad_sum(sum);
}

fn sum_over_group(own_lane: u32, part: u32) -> u32 {
    if own_lane == 0u {
        atomicStore(&block_sum, 0u);
    }
    workgroupBarrier();
    if part != 0u {
        atomicAdd(&block_sum, part);
    }
    workgroupBarrier();
    return atomicLoad(&block_sum);
}

@compute @workgroup_size(GROUP)
fn sum_blocks(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    let block = workgroup_index(group);
    if block >= plan.block_count {
        return;
    }
    let own_lane = workgroup_lane(local_index);
    let sum = sum_over_group(own_lane, lane_count(block * GROUP + own_lane));
    if own_lane == 0u {
        grid[plan.block_sums + block] = sum;
    }
}

@compute @workgroup_size(GROUP)
fn scan_cells(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    let block = workgroup_index(group);
    if block >= plan.block_count {
        return;
    }
    let own_lane = workgroup_lane(local_index);
    let index = block * GROUP + own_lane;
    var earlier = 0u;
    for (var other = own_lane; other < block; other += GROUP) {
        let word = plan.block_sums + other;
        earlier += grid_quads[word >> 2u][word & 3u];
    }
    var start = sum_over_group(own_lane, earlier) + sum_before(own_lane, lane_count(index));
    for (var quad = index * QUADS_A_LANE; quad < (index + 1u) * QUADS_A_LANE; quad++) {
        let counts = counters_quads[quad];
        grid_quads[quad] = start + vec4u(0u, counts.x, counts.x + counts.y, counts.x + counts.y + counts.z);
        start += quad_sum(counts);
    }
}
