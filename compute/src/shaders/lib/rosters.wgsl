// A roster is a set of indices that can be ranked: a bit each, a count for each block of 32 words,
// and a count for each tier of 32 blocks. Joining commutes, so "the k-th member" is the same
// whatever order the threads ran in. Every pool takes its slots from one.
//
// A roster is named by (first counter, words of bits).

fn roster_blocks(roster: vec2u) -> u32 {
    return roster.x + roster.y;
}

fn roster_tiers(roster: vec2u) -> u32 {
    return roster_blocks(roster) + (roster.y >> 5u);
}

fn is_member(roster: vec2u, index: u32) -> bool {
    return has(counter(roster.x + (index >> 5u)), shift_left(1u, index));
}

fn toggle_member(roster: vec2u, index: u32, change: u32) {
    atomicXor(&counters[roster.x + (index >> 5u)], shift_left(1u, index));
    atomicAdd(&counters[roster_blocks(roster) + (index >> 10u)], change);
    atomicAdd(&counters[roster_tiers(roster) + (index >> 15u)], change);
}

fn join(roster: vec2u, index: u32) {
    toggle_member(roster, index, 1u);
}

fn leave(roster: vec2u, index: u32) {
    toggle_member(roster, index, NONE);
}

fn sum_counters(first: u32, count: u32) -> u32 {
    var sum = 0u;
    for (var i = 0u; i < count; i++) {
        sum += counter(first + i);
    }
    return sum;
}

fn roster_size(roster: vec2u) -> u32 {
    return sum_counters(roster_tiers(roster), (roster.y + 1023u) >> 10u);
}

// The number of members below `index`.
fn rank_in(roster: vec2u, index: u32) -> u32 {
    let word = index >> 5u;
    var rank = sum_counters(roster_tiers(roster), index >> 15u);
    rank += sum_counters(roster_blocks(roster) + ((index >> 15u) << 5u), (index >> 10u) & 31u);
    for (var i = word & ~31u; i < word; i++) {
        rank += countOneBits(counter(roster.x + i));
    }
    return rank + countOneBits(counter(roster.x + word) & (shift_left(1u, index) - 1u));
}

// Passes over whole nodes of `span` indices. Returns the node reached, and the rank left within it.
fn skip_nodes(counts: u32, first: u32, last: u32, span: u32, rank: u32, vacant: bool) -> vec2u {
    var left = rank;
    var node = first;
    for (; node < last; node++) {
        let stored = counter(counts + node);
        let members = select(stored, countOneBits(stored), span == 32u);
        let count = select(members, span - members, vacant);
        if left < count {
            break;
        }
        left -= count;
    }
    return vec2u(node, left);
}

fn index_of_rank(roster: vec2u, rank: u32, vacant: bool) -> u32 {
    let tier = skip_nodes(roster_tiers(roster), 0u, (roster.y - 1u) >> 10u, 32768u, rank, vacant);
    let block = skip_nodes(roster_blocks(roster), tier.x * 32u, tier.x * 32u + 31u, 1024u, tier.y, vacant);
    let word = skip_nodes(roster.x, block.x * 32u, block.x * 32u + 31u, 32u, block.y, vacant);
    var bits = counter(roster.x + word.x) ^ select(0u, NONE, vacant);
    for (var i = 0u; i < min(word.y, 31u); i++) {
        bits &= bits - 1u;
    }
    return word.x * 32u + firstTrailingBit(bits);
}

fn nth_member(roster: vec2u, rank: u32) -> u32 {
    return index_of_rank(roster, rank, false);
}

fn nth_vacancy(roster: vec2u, rank: u32) -> u32 {
    return index_of_rank(roster, rank, true);
}

fn used_slots() -> vec2u { return vec2u(plan.used_slots, plan.slot_words); }
fn splitters() -> vec2u { return vec2u(plan.splitters, plan.slot_words); }
fn launchers() -> vec2u { return vec2u(plan.launchers, plan.slot_words); }
fn zone_origins() -> vec2u { return vec2u(plan.zone_origins, plan.slot_words); }
fn used_projectiles() -> vec2u { return vec2u(plan.used_projectiles, plan.projectile_words); }
fn used_zones() -> vec2u { return vec2u(plan.used_zones, plan.zone_words); }
fn ready_attackers() -> vec2u { return vec2u(plan.ready_attackers, plan.attacker_words); }
fn ready_structures() -> vec2u { return vec2u(plan.ready_structures, plan.attacker_words); }

// Two indices a slot, since a death can drop twice into one pool.
fn pool_drops(pool: u32) -> vec2u {
    return vec2u(plan.drops + pool * plan.drop_stride, plan.slot_words * 2u);
}
