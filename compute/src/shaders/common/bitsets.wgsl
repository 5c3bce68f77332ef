// Bitsets with rank and select. Each has a bit for every index, a count for each block of 32 words,
// and a count for each tier of 32 blocks. Insertions commute, so "the k-th member" is the same
// whatever order the threads ran in. Every pool takes its slots from one.
//
// A bitset is named by (first counter, words of bits).

fn bitset_blocks(bitset: vec2u) -> u32 {
    return bitset.x + bitset.y;
}

fn bitset_tiers(bitset: vec2u) -> u32 {
    return bitset_blocks(bitset) + (bitset.y >> 5u);
}

fn bitset_contains(bitset: vec2u, index: u32) -> bool {
    return has(counter(bitset.x + (index >> 5u)), shift_left(1u, index));
}

fn bitset_toggle(bitset: vec2u, index: u32, change: u32) {
    atomicXor(&counters[bitset.x + (index >> 5u)], shift_left(1u, index));
    atomicAdd(&counters[bitset_blocks(bitset) + (index >> 10u)], change);
    atomicAdd(&counters[bitset_tiers(bitset) + (index >> 15u)], change);
}

fn bitset_insert(bitset: vec2u, index: u32) {
    bitset_toggle(bitset, index, 1u);
}

fn bitset_remove(bitset: vec2u, index: u32) {
    bitset_toggle(bitset, index, NONE);
}

fn sum_counters(first: u32, count: u32) -> u32 {
    var sum = 0u;
    for (var i = 0u; i < count; i++) {
        sum += counter(first + i);
    }
    return sum;
}

fn bitset_count(bitset: vec2u) -> u32 {
    return sum_counters(bitset_tiers(bitset), (bitset.y + 1023u) >> 10u);
}

// The number of members below `index`.
fn rank_in(bitset: vec2u, index: u32) -> u32 {
    let word = index >> 5u;
    var rank = sum_counters(bitset_tiers(bitset), index >> 15u);
    rank += sum_counters(bitset_blocks(bitset) + ((index >> 15u) << 5u), (index >> 10u) & 31u);
    for (var i = word & ~31u; i < word; i++) {
        rank += countOneBits(counter(bitset.x + i));
    }
    return rank + countOneBits(counter(bitset.x + word) & (shift_left(1u, index) - 1u));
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

fn index_of_rank(bitset: vec2u, rank: u32, vacant: bool) -> u32 {
    let tier = skip_nodes(bitset_tiers(bitset), 0u, (bitset.y - 1u) >> 10u, 32768u, rank, vacant);
    let block = skip_nodes(bitset_blocks(bitset), tier.x * 32u, tier.x * 32u + 31u, 1024u, tier.y, vacant);
    let word = skip_nodes(bitset.x, block.x * 32u, block.x * 32u + 31u, 32u, block.y, vacant);
    var bits = counter(bitset.x + word.x) ^ select(0u, NONE, vacant);
    for (var i = 0u; i < min(word.y, 31u); i++) {
        bits &= bits - 1u;
    }
    return word.x * 32u + firstTrailingBit(bits);
}

fn nth_member(bitset: vec2u, rank: u32) -> u32 {
    return index_of_rank(bitset, rank, false);
}

fn nth_vacancy(bitset: vec2u, rank: u32) -> u32 {
    return index_of_rank(bitset, rank, true);
}

fn used_slots() -> vec2u { return vec2u(config.used_slots, config.slot_words); }
fn splitters() -> vec2u { return vec2u(config.splitters, config.slot_words); }
fn launchers() -> vec2u { return vec2u(config.launchers, config.slot_words); }
fn zone_origins() -> vec2u { return vec2u(config.zone_origins, config.slot_words); }
fn used_projectiles() -> vec2u { return vec2u(config.used_projectiles, config.projectile_words); }
fn used_zones() -> vec2u { return vec2u(config.used_zones, config.zone_words); }
fn ready_attackers() -> vec2u { return vec2u(config.ready_attackers, config.attacker_words); }
fn ready_structures() -> vec2u { return vec2u(config.ready_structures, config.attacker_words); }

// Two indices a slot, since a death can drop twice into one pool.
fn pool_drops(pool: u32) -> vec2u {
    return vec2u(config.drops + pool * config.drop_stride, config.slot_words * 2u);
}
