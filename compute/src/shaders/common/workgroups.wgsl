// For kernels whose lanes meet at barriers.
//
// WGSL allows a barrier only where it can prove that every lane arrives. It counts all of a `Thread`,
// and all that is read from writable memory, as differing between lanes. So these kernels take a
// `Workgroup`, and branch round a barrier only on uniforms and on what `workgroupUniformLoad` gives.

struct Workgroup {
    @builtin(workgroup_id) id: vec3u,
    @builtin(num_workgroups) counts: vec3u,
}

fn workgroup_thread(group: Workgroup, local_index: u32) -> Thread {
    return Thread(group.id, group.counts, local_index);
}

fn workgroup_index(group: Workgroup) -> u32 {
    return group_index(workgroup_thread(group, 0u));
}

fn workgroup_count(group: Workgroup) -> u32 {
    return group_count(workgroup_thread(group, 0u));
}

// Not always `local_index`, since tests reorder the threads.
fn workgroup_lane(local_index: u32) -> u32 {
    return thread_index(Thread(vec3u(0u), vec3u(1u), local_index));
}

var<workgroup> lane_sums: array<u32, GROUP>;
var<workgroup> octet_sums: array<u32, GROUP / 8u>;

// The sum of the lower lanes' parts. All lanes must call it.
fn sum_before(own_lane: u32, part: u32) -> u32 {
    lane_sums[own_lane] = part;
    workgroupBarrier();
    var sum = 0u;
    for (var other = 0u; other < 7u; other++) {
        sum += select(0u, lane_sums[(own_lane & ~7u) + other], other < (own_lane & 7u));
    }
    if (own_lane & 7u) == 7u {
        octet_sums[own_lane >> 3u] = sum + part;
    }
    workgroupBarrier();
    for (var octet = 0u; octet < GROUP / 8u - 1u; octet++) {
        sum += select(0u, octet_sums[octet], octet < (own_lane >> 3u));
    }
    return sum;
}
