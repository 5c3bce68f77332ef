// Sums the counts of each block of cells, as the first half of the scan.

const QUADS_A_LANE = CELLS_A_LANE / 4u;

var<workgroup> block_sum: atomic<u32>;

fn quad_sum(quad: vec4u) -> u32 {
    return quad.x + quad.y + quad.z + quad.w;
}

fn lane_count(index: u32) -> u32 {
    var sum = vec4u(0u);
    for (var i = 0u; i < QUADS_A_LANE; i++) {
        sum += counters_quads[(config.cell_counts >> 2u) + index * QUADS_A_LANE + i];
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
    if block >= config.block_count {
        return;
    }
    let own_lane = workgroup_lane(local_index);
    let sum = sum_over_group(own_lane, lane_count(block * GROUP + own_lane));
    if own_lane == 0u {
        grid[config.block_sums + block] = sum;
    }
}
