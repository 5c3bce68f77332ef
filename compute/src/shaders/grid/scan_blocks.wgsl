// Turns each block's count into its start, and lists the blocks that hold a body. It is one workgroup.

// Each lane takes a run of this many blocks. `scan_cells` marks the runs in which it saw any.
fn run_length() -> u32 {
    return divide(config.block_count + GROUP - 1u, GROUP);
}

fn scan_all_blocks() {
    let first = min(lane * run_length(), config.block_count);
    var end = min(first + run_length(), config.block_count);
    let is_marked = counter(OCCUPIED_RUNS + lane) != 0u;
    var bodies = 0u;
    var occupied = 0u;
    for (var block = first; is_marked && block < end; block++) {
        let count = counter(config.block_counts + block);
        bodies += count;
        occupied += min(count, 1u);
    }
    var start = sum_before(lane, bodies);
    var listed = sum_before(lane, occupied);
    // Starts never fall, so an empty run whose ends are right is right throughout.
    if !is_marked && first < end && grid[config.block_starts + first] == start && grid[config.block_starts + end - 1u] == start {
        end = first;
    }
    for (var block = first; block < end; block++) {
        grid[config.block_starts + block] = start;
        if bodies != 0u {
            let count = counter(config.block_counts + block);
            start += count;
            if count != 0u {
                set_counter(config.listed_blocks + listed, block);
                listed++;
            }
        }
    }
    if lane == GROUP - 1u {
        set_counter(SORTED_COUNT, start);
        set_counter(config.listed_count, listed);
    }
}

@compute @workgroup_size(GROUP)
fn scan_blocks(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_cooperating(group, local_index);
    scan_all_blocks();
}
