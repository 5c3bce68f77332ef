// Stands in for `threads.wgsl` in tests. Each thread does another's work, so that a driver which
// always runs them in one order shows a race all the same.

struct Thread {
    @builtin(workgroup_id) group: vec3u,
    @builtin(num_workgroups) groups: vec3u,
    @builtin(local_invocation_index) lane: u32,
}

// Permutes the numbers below `count`.
fn reordered(index: u32, count: u32) -> u32 {
    if REVERSED_THREADS {
        return count - 1u - index;
    }
    // Each turn permutes the numbers below a power of two, so one of them lands below `count`.
    let mask = 0xffffffffu >> countLeadingZeros(count);
    var mixed = index;
    loop {
        mixed = (mixed * 0x9e3779b5u + 0x7f4a7c15u) & mask;
        mixed ^= mixed >> 2u;
        if mixed < count {
            break;
        }
    }
    return mixed;
}

fn group_index(thread: Thread) -> u32 {
    return reordered(thread.group.y * FOLD + thread.group.x, group_count(thread));
}

fn group_count(thread: Thread) -> u32 {
    return thread.groups.x * thread.groups.y;
}

fn thread_index(thread: Thread) -> u32 {
    return group_index(thread) * GROUP + reordered(thread.lane, GROUP);
}
