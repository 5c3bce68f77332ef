// Zones that reactions raised or renewed this tick take their places in the pool.

// A zone that finds the pool full has acted for its own tick only.
fn spawn_zone(hit: u32) {
    let verdict = hits[hit].verdict;
    let reaction = verdict & HIT_REACTION;
    if reaction == 0u || effects[reaction].shape != SHAPE_ZONE || has(verdict, HIT_DROPPED | HIT_RENEWS) {
        return;
    }
    let rank = rank_in(zone_origins(), sorted_slot(hits[hit].sorted_index));
    if rank < config.zone_count - bitset_count(used_zones()) {
        let place = sorted_place(hits[hit].sorted_index);
        let source = source_of(source_attacker(hits[hit].source), reaction);
        zones[nth_vacancy(used_zones(), rank)] = Zone(place.x, place.y, source, input.frame.tick + effects[reaction].duration);
    }
}

fn spawn_zones(first: u32, stride: u32) {
    for (var hit = first; hit < counter(RESOLVED_HITS); hit += stride) {
        spawn_zone(hit);
    }
    for (var zone = first; zone < config.zone_count; zone += stride) {
        let claim = counter(config.zone_claims + zone);
        if claim != 0u {
            zones[zone].source = ~claim;
            zones[zone].until = input.frame.tick + effects[source_row(~claim)].duration;
        }
    }
}
