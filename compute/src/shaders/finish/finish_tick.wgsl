// Ends the tick: sums the tallies, moves the header on, and finishes the report.

fn fold_tally(index: u32) {
    let first = OUT_TALLIES + index * 2u;
    var sum = vec2u(0u);
    for (var copy = 0u; copy < input.frame.stripes; copy++) {
        sum = wide_sum(sum, vec2u(counter(first + copy * TALLY_WORDS), counter(first + copy * TALLY_WORDS + 1u)));
    }
    set_counter(first, sum.x);
    set_counter(first + 1u, sum.y);
    // Kills and leaks come first.
    if index < TALLY_DAMAGE && any(sum != vec2u(0u)) {
        atomicSub(&counters[HEAD_ALIVE], sum.x + sum.y);
    }
}

fn add_merged_value(index: u32) {
    let gain = vec2u(counter(MERGED_VALUES + index * 2u), counter(MERGED_VALUES + index * 2u + 1u));
    if any(gain != vec2u(0u)) {
        let value = wide_sum(vec2u(pickups[index].value_low, pickups[index].value_high), gain);
        pickups[index].value_low = value.x;
        pickups[index].value_high = value.y;
    }
}

fn describe_surroundings(seat: u32) {
    let first = OUT_SENSES + seat * SENSE_WORDS + SENSED_BODIES * BODY_WORDS;
    let threat = counter(THREAT_KEYS + seat);
    if threat != 0u {
        let shot = projectiles[~threat & SLOT_MASK];
        set_counter(first, 1u);
        set_counter(first + 1u, bitcast<u32>(shot.x));
        set_counter(first + 2u, bitcast<u32>(shot.y));
        set_counter(first + 3u, bitcast<u32>(shot.step_x));
        set_counter(first + 4u, bitcast<u32>(shot.step_y));
    }
    let wanted = counter(PICKUP_KEYS + seat);
    if wanted != 0u {
        let pickup = pickups[~wanted & SLOT_MASK];
        set_counter(first + 5u, pickup.item);
        set_counter(first + 6u, bitcast<u32>(pickup.x));
        set_counter(first + 7u, bitcast<u32>(pickup.y));
    }
}

fn move_header_on() {
    let born = counter(BORN_CHILDREN) + counter(BORN_ORDERED);
    atomicAdd(&counters[HEAD_NEXT_ID], born);
    atomicAdd(&counters[HEAD_ALIVE], born);
    atomicAdd(&counters[HEAD_SPAWNED], counter(BORN_ORDERED));
    atomicAdd(&counters[HEAD_LOOSED], counter(HEROES_LOOSED));
    set_counter(HEAD_ENTRY_COUNT, counter(SORTED_COUNT) + born);
    if counter(BOSS_KEY) != 0u {
        describe_body(OUT_BOSS, ~counter(BOSS_KEY) & SLOT_MASK, NONE);
    }
}

@compute @workgroup_size(GROUP)
fn finish_tick(thread: Thread) {
    let index = thread_index(thread);
    if index < TALLIES {
        fold_tally(index);
    }
    if index < POOL_0 {
        add_merged_value(index);
    }
    if index < POOLS {
        atomicAdd(&counters[HEAD_SERIALS + index], bitset_count(pool_drops(index)));
    }
    if index < input.frame.hero_count {
        describe_surroundings(index);
    }
    if index < input.frame.minion_bound {
        end_minions_tick(index);
    }
    if index == 0u {
        move_header_on();
    }
}
