// Bitsets with rank and select. Each has a bit for every index, a count for each block of 32 words,
// a count for each tier of 32 blocks, and a total. Insertions commute, so "the k-th member" is the same
// whatever order the threads ran in. Every pool takes its slots from one.
//
// A bitset is named by (first counter, words of bits).

fn bitset_blocks(bitset: vec2u) -> u32 {
    return bitset.x + bitset.y;
}

fn bitset_total(bitset: vec2u) -> u32 {
    return bitset_blocks(bitset) + (bitset.y >> 5u);
}

fn bitset_tiers(bitset: vec2u) -> u32 {
    return bitset_total(bitset) + 1u;
}

fn bitset_contains(bitset: vec2u, index: u32) -> bool {
    return has(counter(bitset.x + (index >> 5u)), shift_left(1u, index));
}

fn bitset_toggle(bitset: vec2u, index: u32, change: u32) {
    atomicXor(&counters[bitset.x + (index >> 5u)], shift_left(1u, index));
    atomicAdd(&counters[bitset_blocks(bitset) + (index >> 10u)], change);
    atomicAdd(&counters[bitset_tiers(bitset) + (index >> 15u)], change);
    atomicAdd(&counters[bitset_total(bitset)], change);
}

fn bitset_insert(bitset: vec2u, index: u32) {
    bitset_toggle(bitset, index, 1u);
}

fn bitset_remove(bitset: vec2u, index: u32) {
    bitset_toggle(bitset, index, NONE);
}

fn bitset_count(bitset: vec2u) -> u32 {
    return counter(bitset_total(bitset));
}

// The members of four nodes, each of `span` indices. No load waits for another.
fn four_counts(at: u32, span: u32) -> vec4u {
    let stored = vec4u(counter(at), counter(at + 1u), counter(at + 2u), counter(at + 3u));
    return select(stored, countOneBits(stored), span == 32u);
}

fn sum_nodes(counts: u32, first: u32, end: u32, span: u32) -> u32 {
    var sums = vec4u(0u);
    for (var node = first; node < end; node += 4u) {
        sums += select(vec4u(0u), four_counts(counts + node, span), node + vec4u(0u, 1u, 2u, 3u) < vec4u(end));
    }
    return sums.x + sums.y + sums.z + sums.w;
}

// The number of members below `index`.
fn rank_in(bitset: vec2u, index: u32) -> u32 {
    let word = index >> 5u;
    return sum_nodes(bitset_tiers(bitset), 0u, word >> 10u, 32768u)
        + sum_nodes(bitset_blocks(bitset), (word >> 5u) & ~31u, word >> 5u, 1024u)
        + sum_nodes(bitset.x, word & ~31u, word, 32u)
        + countOneBits(counter(bitset.x + word) & (shift_left(1u, index) - 1u));
}

// Passes over whole nodes, eight at a time, as far as `last`. Returns the node reached, and the rank left within it.
fn skip_nodes(counts: u32, first: u32, last: u32, span: u32, rank: u32, vacant: bool) -> vec2u {
    var reached = vec2u(first, rank);
    for (var node = first; reached.x == node && node < last; node += 8u) {
        let low = four_counts(counts + node, span);
        let high = four_counts(counts + node + 4u, span);
        reached = skip_four(reached, node, last, select(low, span - low, vacant));
        reached = skip_four(reached, node + 4u, last, select(high, span - high, vacant));
    }
    return reached;
}

fn skip_four(reached: vec2u, node: u32, last: u32, counts: vec4u) -> vec2u {
    let pair = counts.x + counts.y;
    let ends = vec4u(counts.x, pair, pair + counts.z, pair + counts.z + counts.w);
    let skips = (ends <= vec4u(reached.y)) & (node + vec4u(0u, 1u, 2u, 3u) < vec4u(last)) & vec4(reached.x == node);
    let nodes = vec4u(skips);
    let members = nodes * counts;
    return vec2u(reached.x + nodes.x + nodes.y + nodes.z + nodes.w, reached.y - members.x - members.y - members.z - members.w);
}

fn index_of_rank(bitset: vec2u, rank: u32, vacant: bool) -> u32 {
    let tier = skip_nodes(bitset_tiers(bitset), 0u, (bitset.y - 1u) >> 10u, 32768u, rank, vacant);
    let block = skip_nodes(bitset_blocks(bitset), tier.x * 32u, min(tier.x * 32u + 31u, (bitset.y - 1u) >> 5u), 1024u, tier.y, vacant);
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
fn used_arrows() -> vec2u { return vec2u(config.used_arrows, config.arrow_words); }
// The slots, and then the places for structures.
fn archers() -> vec2u { return vec2u(config.archers, config.archer_words); }
fn used_zones() -> vec2u { return vec2u(config.used_zones, config.zone_words); }
fn ready_attackers() -> vec2u { return vec2u(config.ready_attackers, config.attacker_words); }
fn ready_structures() -> vec2u { return vec2u(config.ready_structures, config.attacker_words); }

// Two indices a slot, since a death can drop twice into one pool.
fn pool_drops(pool: u32) -> vec2u {
    return vec2u(config.drops + pool * config.drop_stride, config.slot_words * 2u);
}
