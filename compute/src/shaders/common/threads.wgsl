// Which thread this is.

struct Thread {
    @builtin(workgroup_id) group: vec3u,
    @builtin(num_workgroups) groups: vec3u,
    @builtin(local_invocation_index) lane: u32,
}

// Large dispatches are folded into rows of `FOLD` workgroups.
fn group_index(thread: Thread) -> u32 {
    return thread.group.y * FOLD + thread.group.x;
}

fn group_count(thread: Thread) -> u32 {
    return thread.groups.x * thread.groups.y;
}

fn thread_index(thread: Thread) -> u32 {
    return group_index(thread) * GROUP + thread.lane;
}
