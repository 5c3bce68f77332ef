// One step of Circles. Lengths are in 1/8192, so the reach is 2^14. A cell is that wide and high, and an eighth as
// long: stored agents have their east in finer units.

const FINER = vec3u(3u, 0u, 0u);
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
    let offset = min(max((vec3i(other.x, other.y, other.z) >> FINER) - own, vec3i(-REACH)), vec3i(REACH));
    let square = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
    let counts = (u32(square - 1) < u32(REACH_SQUARED - 1)) & is_wanted;
    return vec4i((offset * select(0, strength(square), counts)) >> vec3u(10u), i32(counts));
}

// The agents in those cells of a row that the sphere round `own` reaches. `step` leads to it from the agent's own row.
fn row_in_reach(own: vec3i, cell: vec3i, step: vec2i) -> vec2u {
    let row = cell.yz + step;
    let gap = min(abs(step) * abs((cell.yz + max(step, vec2i(0))) * REACH - own.yz), vec2i(REACH));
    let spare = REACH_SQUARED - gap.x * gap.x - gap.y * gap.y;
    if spare <= 0 || any(row < vec2i(0)) || any(row > plan.last_cell.yz) {
        return vec2u(0u);
    }
    // With room for any driver's rounding, which can then only add agents that are no neighbours.
    let half_chord = i32(sqrt(f32(spare))) + 8;
    let ends = min(max((own.x + vec2i(-half_chord, half_chord)) >> vec2u(14u - FINER.x), vec2i(0)), plan.last_cell.xx);
    let first = cell_index(vec3i(0, row));
    return vec2u(grid[first + u32(ends.x)], grid[first + u32(ends.y) + 1u]);
}

// A stack for each lane of the rows that it has still to read.
var<workgroup> waiting_rows: array<vec2u, 8u * GROUP>;

// All rows share one loop, so a lane with a short row does not wait for one with a long row.
fn sum_of_pulls(own: vec3i, cell: vec3i, lane: u32) -> vec4i {
    var top = lane;
    for (var nth = 0; nth < 8; nth++) {
        let row = nth + i32(nth >= 4);
        let layer = (row * 11) >> 5u;
        let span = row_in_reach(own, cell, vec2i(row - layer * 3, layer) - 1);
        waiting_rows[top] = span;
        top += select(0u, GROUP, span.x < span.y);
    }
    var span = row_in_reach(own, cell, vec2i(0));
    var sum = vec4i(0);
    loop {
        let last = span.y - 1u;
        sum += pull(own, span.x, true) + pull(own, min(span.x + 1u, last), span.x < last)
            + pull(own, min(span.x + 2u, last), span.x + 1u < last) + pull(own, min(span.x + 3u, last), span.x + 2u < last);
        span.x += 4u;
        if span.x >= span.y {
            if top < GROUP {
                break;
            }
            top -= GROUP;
            span = waiting_rows[top];
        }
    }
    return sum;
}

@compute @workgroup_size(GROUP)
fn move_agents(thread: Thread) {
    let index = thread_index(thread);
    if index >= plan.agent_count {
        return;
    }
    let agent = sorted[index];
    let own = agent.xyz >> FINER;
    let sum = sum_of_pulls(own, cell_of(agent), thread.lane);
    // -0.05 times the mean, to the nearest step. The division is unsigned, as drivers agree on that.
    let divisor = u32(max(sum.w, 1)) * 320u;
    let size = vec3i((vec3u(abs(sum.xyz)) + divisor / 2u) / divisor);
    place_agent(index, vec4i((own + select(-size, size, sum.xyz < vec3i(0))) << FINER, agent.w));
}
