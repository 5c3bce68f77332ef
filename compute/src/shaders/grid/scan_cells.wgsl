// Turns each cell's count into its start, for a world's grid and an `AgentGrid` alike. No workgroup
// waits for another.

var<workgroup> lane_sums: array<u32, GROUP>;
var<workgroup> octet_sums: array<u32, GROUP / 8u>;

@compute @workgroup_size(GROUP)
fn scan_cells(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    let block = workgroup_index(group);
    if block >= config.block_count {
        return;
    }
    let own_lane = workgroup_lane(local_index);
    let index = block * GROUP + own_lane;
    var earlier = 0u;
    for (var other = own_lane; other < block; other += GROUP) {
        let word = config.block_sums + other;
        earlier += grid_quads[word >> 2u][word & 3u];
    }
    let own = lane_count(index);
    lane_sums[own_lane] = own;
    var start = sum_over_group(own_lane, earlier);
    var in_octet = 0u;
    for (var other = own_lane & ~7u; other < own_lane; other++) {
        in_octet += lane_sums[other];
    }
    if (own_lane & 7u) == 7u {
        octet_sums[own_lane >> 3u] = in_octet + own;
    }
    workgroupBarrier();
    start += in_octet;
    for (var octet = 0u; octet < (own_lane >> 3u); octet++) {
        start += octet_sums[octet];
    }
    for (var i = 0u; i < QUADS_A_LANE; i++) {
        let quad = index * QUADS_A_LANE + i;
        let counts = counters_quads[(config.cell_counts >> 2u) + quad];
        grid_quads[quad] = start + vec4u(0u, counts.x, counts.x + counts.y, counts.x + counts.y + counts.z);
        if SCAN_CLEARS {
            counters_quads[(config.cell_counts >> 2u) + quad] = vec4u(0u);
        }
        start += quad_sum(counts);
    }
}
