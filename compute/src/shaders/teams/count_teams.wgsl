// Counts each living body into its region.

@compute @workgroup_size(GROUP)
fn count_teams(thread: Thread) {
    let sorted_index = thread_index(thread);
    if sorted_index >= counter(SORTED_COUNT) || !has(sorted_bodies[sorted_index].tag, ALIVE) {
        return;
    }
    let slot = sorted_slot(sorted_index);
    let team = sorted_team(sorted_index);
    let region = region_of(sorted_place(sorted_index));
    let entry = region_entry(region, team);
    grid[config.sorted_indices + slot] = sorted_index;
    // A champion keeps the title for about a second.
    let key = (draw(input.frame.seed_salt + (input.frame.tick >> 6u), FOR_CHAMPION, slot) & TAG_MASK) | slot;
    if key > counter(config.champions + entry) {
        atomicMax(&counters[config.champions + entry], key);
    }
    if atomicAdd(&counters[config.region_counts + entry], 1u) == 0u {
        for (var other = 1u; other < MAX_TEAMS; other++) {
            atomicOr(&counters[enemy_row(team ^ other, region.y) + (u32(region.x) >> 5u)], shift_left(1u, u32(region.x)));
        }
    }
}
