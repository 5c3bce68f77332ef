// Drops each proposed reaction whose mark an earlier one would spend, and tallies the rest.

// Two chains from one hit can share an order; the lower body id then comes first.
fn is_earlier_cause(cause: u32, hit: u32) -> bool {
    if hits[cause].order != hits[hit].order {
        return hits[cause].order < hits[hit].order;
    }
    return motion[sorted_slot(hits[cause].sorted_index)].id < motion[sorted_slot(hits[hit].sorted_index)].id;
}

fn spends_first(source: u32, cause: u32, hit: u32, mark: u32) -> bool {
    return cause < AURA && has(effects[source_row(source)].spends, mark) && is_earlier_cause(cause, hit);
}

fn resolve_proposal(hit: u32, reaction: u32) {
    let sorted_index = hits[hit].sorted_index;
    let slot = sorted_slot(sorted_index);
    let mark = worn_mark(slot);
    var dropped = false;
    for (var link = first_hit(sorted_index); link != 0u; link = hits[link - 1u].next) {
        dropped = dropped || spends_first(hits[link - 1u].source, hits[link - 1u].cause, hit, mark);
    }
    // The nearest standing zone of this same reaction, as (distance, zone).
    var standing = vec2u(NONE);
    var cursor = areas_over(sorted_place(sorted_index));
    for (var index = next_area(&cursor); index != NONE; index = next_area(&cursor)) {
        let area = areas[index];
        dropped = dropped || (spends_first(area.source, area.cause, hit, mark) && !passes_under(area.source, slot));
        if area.cause == STANDING && effects[source_row(area.source)].reaction == effects[reaction].reaction {
            let key = distance_key(vec2i(area.x, area.y) - cursor.place);
            if key < standing.x || (key == standing.x && area.origin < standing.y) {
                standing = vec2u(key, area.origin);
            }
        }
    }
    if dropped {
        hits[hit].verdict |= HIT_DROPPED;
        return;
    }
    let attacker = source_attacker(hits[hit].source);
    if effects[reaction].shape == SHAPE_ZONE {
        if standing.y != NONE {
            hits[hit].verdict |= HIT_RENEWS;
            // Inverted, so that the cleared word means no claim and the first attacker wins.
            atomicMax(&counters[config.zone_claims + standing.y], ~source_of(attacker, reaction));
            return;
        }
        bitset_insert(zone_origins(), slot);
    }
    let builder = side_of(mark_builder(slot));
    let kind = effects[reaction].reaction;
    tally(TALLY_REACTIONS + (side_of(attacker) * SIDES + builder) * MAX_REACTIONS + kind, 1u);
    emit_event(EVENT_REACTION, side_of(attacker), kind | (builder << 8u), cursor.place, 0u, motion[slot].id);
}

fn resolve_all(thread: Thread) {
    if thread_index(thread) == 0u {
        set_counter(RESOLVED_HITS, counter(HIT_COUNT));
    }
    for (var hit = begin_reporting(thread); hit < counter(HIT_COUNT); hit += group_count(thread) * GROUP) {
        let reaction = hits[hit].verdict & HIT_REACTION;
        if reaction != 0u {
            resolve_proposal(hit, reaction);
        }
    }
}

@compute @workgroup_size(GROUP)
fn resolve_reactions(thread: Thread) {
    resolve_all(thread);
}
