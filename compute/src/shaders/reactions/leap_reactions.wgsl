// Leaps the chains that reactions have queued, a workgroup apiece.

@compute @workgroup_size(GROUP)
fn leap_reactions(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_searching(group, local_index);
    leap_queue(group, counter(CHAIN_COUNT), counter(REACTION_CHAIN_COUNT));
}
