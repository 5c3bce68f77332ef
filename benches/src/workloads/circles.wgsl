// One step of Circles. Lengths are in 1/8192, so a cell and the reach are 2^14.

const REACH = 0x4000;
const REACH_SQUARED = 0x10000000;

// sin(3.141 d) / d in 1/16384, to within 0.001, as a polynomial in the square of d.
fn strength(square: i32) -> i32 {
    let t = (square >> 13u) - 0x4000;
    var sum = 8511 + ((-1766 * t) >> 14u);
    sum = -22679 + ((sum * t) >> 14u);
    sum = 28364 + ((sum * t) >> 14u);
    sum = -1290 + ((sum * t) >> 14u);
    return -11157 + ((sum * t) >> 14u);
}

// The sine times the unit vector toward a neighbour in 1/131072, and in `w` whether it is one.
fn pull(own: vec3i, index: u32, is_wanted: bool) -> vec4i {
    let other = &sorted[index];
    let offset = min(max(vec3i(other.x, other.y, other.z) - own, vec3i(-REACH)), vec3i(REACH));
    let square = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
    let counts = (u32(square - 1) < u32(REACH_SQUARED - 1)) & is_wanted;
    return vec4i((offset * select(0, strength(square), counts)) >> vec3u(10u), i32(counts));
}

@compute @workgroup_size(GROUP)
fn move_agents(thread: Thread) {
    let index = thread_index(thread);
    if index >= plan.agent_count {
        return;
    }
    let own = sorted[index];
    let cell = cell_of(own);
    var sum = vec4i(0);
    for (var row = 0; row < 9; row++) {
        let span = row_round(cell, row);
        for (var other = span.x; other < span.y; other += 2u) {
            let has_next = other + 1u < span.y;
            sum += pull(own.xyz, other, true) + pull(own.xyz, other + u32(has_next), has_next);
        }
    }
    // -0.05 times the mean, to the nearest step. The division is unsigned, as drivers agree on that.
    let divisor = u32(max(sum.w, 1)) * 320u;
    let size = vec3i((vec3u(abs(sum.xyz)) + divisor / 2u) / divisor);
    place_agent(index, vec4i(own.xyz + select(-size, size, sum.xyz < vec3i(0)), own.w));
}
