// In integers, so that every GPU gives the same result. Lengths are in 1/16384 of the radius.

// Turns a sum of pulls into a move.
const DIVISOR = u32(round(131072.0 / (REPULSE * UNIT)));

// sin(3.141 d) / d in 1/16384, to within 0.001, where d is 2 at the radius. It is a polynomial in the square of d.
fn strength(square: i32) -> i32 {
    let t = (square >> 13u) - 0x4000;
    var sum = 8511 + ((-1766 * t) >> 14u);
    sum = -22679 + ((sum * t) >> 14u);
    sum = 28364 + ((sum * t) >> 14u);
    sum = -1290 + ((sum * t) >> 14u);
    return -11157 + ((sum * t) >> 14u);
}

fn update(agent: Agent) -> Agent {
    var pulls = vec3i(0);
    var count = 0u;
    for other in neighbours {
        // The sine times the unit vector toward it, in 1/131072.
        let pull = (other.offset * strength(other.square)) >> vec3u(10u);
        pulls += pull;
        count += u32(other.square != 0);
    }
    // To the nearest step. The division is unsigned, as drivers agree on that.
    let divisor = max(count, 1u) * DIVISOR;
    let size = vec3i((vec3u(abs(pulls)) + divisor / 2u) / divisor);
    var next = agent;
    next.position += select(-size, size, pulls < vec3i(0));
    return next;
}
