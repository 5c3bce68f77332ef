// Each drop that found no place in pool 0 adds its value to the nearest pickup.

// `finish_tick` adds what is gathered here to the pickups.
@compute @workgroup_size(GROUP)
fn merge_pickups(thread: Thread) {
    let drops = bitset_count(pool_drops(0u));
    for (var rank = counter(PLACED_UNMERGED) + thread_index(thread); rank < drops; rank += group_count(thread) * GROUP) {
        let drop = dropped(0u, rank);
        var closest = vec2u(NONE);
        for (var index = 0u; index < POOL_0; index++) {
            let key = distance_key(vec2i(pickups[index].x - drop.x, pickups[index].y - drop.y));
            closest = select(closest, vec2u(key, index), key < closest.x);
        }
        add_wide(MERGED_VALUES + closest.y * 2u, vec2u(drop.value_low, 0u));
    }
    check_loops_ran();
}
