// Leaps the chains that reactions have queued, a workgroup apiece. A lone workgroup also does the work of the kernels
// before and after, which saves a small crowd two dispatches.

@compute @workgroup_size(GROUP)
fn leap_reactions(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_searching(group, local_index);
    let is_alone = workgroup_count(group) == 1u;
    if is_alone {
        propose_all(workgroup_thread(group, local_index));
        storageBarrier();
    }
    leap_queue(group, counter(CHAIN_COUNT), counter(REACTION_CHAIN_COUNT));
    if is_alone {
        storageBarrier();
        resolve_all(workgroup_thread(group, local_index));
    }
    check_loops_ran();
}
