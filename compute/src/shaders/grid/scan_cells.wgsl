// Turns each cell's count into its start within its block, for the listed blocks alone. A block that
// has just emptied is still listed, so all its starts become 0.

const CELLS_A_LANE = BLOCK_CELLS / GROUP;

fn scan_block(block: u32) {
    let first = block * BLOCK_CELLS + lane * CELLS_A_LANE;
    var counts: array<u32, CELLS_A_LANE>;
    var own = 0u;
    for (var i = 0u; i < CELLS_A_LANE; i++) {
        counts[i] = counter(config.cell_counts + first + i);
        own += counts[i];
    }
    var start = sum_before(lane, own);
    for (var i = 0u; i < CELLS_A_LANE; i++) {
        grid[first + i] = start;
        start += counts[i];
        set_counter(config.cell_counts + first + i, 0u);
    }
    if lane == GROUP - 1u {
        set_counter(config.block_counts + block, start);
        set_counter(OCCUPIED_RUNS + divide(block, run_length()), 1u);
    }
}

@compute @workgroup_size(GROUP)
fn scan_cells(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_cooperating(group, local_index);
    let count = broadcast(counter(config.listed_count));
    for (var nth = workgroup_index(group); nth < count; nth += workgroup_count(group)) {
        scan_block(counter(config.listed_blocks + nth));
    }
    // A lone workgroup has seen every block, so it goes on with the next kernel's work.
    if workgroup_count(group) == 1u {
        storageBarrier();
        scan_all_blocks();
    }
}
