// Each marked body's first hit that can set the mark off proposes its reaction, which spreads as
// if it stood. `judge` then drops those whose mark an earlier proposal would spend, and `settle`
// ignores all that a dropped one made.

fn reaction_of(hit: u32, slot: u32) -> u32 {
    let source = hits[hit].source;
    let effect = source_row(source);
    if (effects[effect].on_blazing | effects[effect].on_frozen) == 0u {
        return 0u;
    }
    let mark = settled_mark(slot, source_attacker(source));
    return select(select(0u, effects[effect].on_frozen, mark == MARK_FROZEN), effects[effect].on_blazing, mark == MARK_BLAZING);
}

// Two chains from one hit can strike a body with the same order and source. If their amounts are
// equal too they would propose the same, so their places in the queue may decide.
fn is_earlier_hit(one: u32, other: u32) -> bool {
    if hits[one].order != hits[other].order {
        return hits[one].order < hits[other].order;
    }
    if hits[one].source != hits[other].source {
        return hits[one].source < hits[other].source;
    }
    return select(hits[one].amount > hits[other].amount, one < other, hits[one].amount == hits[other].amount);
}

// True of only one of a body's hits.
fn comes_first(hit: u32, slot: u32) -> bool {
    for (var link = first_hit(hits[hit].spot); link != 0u; link = hits[link - 1u].next) {
        if is_earlier_hit(link - 1u, hit) && reaction_of(link - 1u, slot) != 0u {
            return false;
        }
    }
    return true;
}

fn propose(hit: u32) {
    let spot = hits[hit].spot;
    let slot = spot_slot(spot);
    let reaction = reaction_of(hit, slot);
    if reaction == 0u || !comes_first(hit, slot) {
        return;
    }
    hits[hit].verdict |= reaction;
    let source = source_of(source_attacker(hits[hit].source), reaction);
    let place = spot_place(spot);
    if effects[reaction].shape == SHAPE_CHAIN {
        queue_chain(Chain(source, hits[hit].order, place.x, place.y, slot, hits[hit].amount, hit));
    } else {
        spread(area_of(place, source, area_amount(reaction, vitals[slot].greatest_health), slot, hit));
    }
}

@compute @workgroup_size(GROUP)
fn react(thread: Thread) {
    for (var hit = thread_index(thread); hit < counter(HIT_COUNT); hit += group_count(thread) * GROUP) {
        propose(hit);
    }
}

// Two chains from one hit can share an order; the lower body id then comes first.
fn is_earlier_cause(cause: u32, hit: u32) -> bool {
    if hits[cause].order != hits[hit].order {
        return hits[cause].order < hits[hit].order;
    }
    return motion[spot_slot(hits[cause].spot)].id < motion[spot_slot(hits[hit].spot)].id;
}

fn spends_first(source: u32, cause: u32, hit: u32, mark: u32) -> bool {
    return cause < AURA && has(effects[source_row(source)].spends, mark) && is_earlier_cause(cause, hit);
}

fn judge_proposal(hit: u32, reaction: u32) {
    let spot = hits[hit].spot;
    let slot = spot_slot(spot);
    let mark = worn_mark(slot);
    var dropped = false;
    for (var link = first_hit(spot); link != 0u; link = hits[link - 1u].next) {
        dropped = dropped || spends_first(hits[link - 1u].source, hits[link - 1u].cause, hit, mark);
    }
    // The nearest standing zone of this same reaction, as (distance, zone).
    var standing = vec2u(NONE);
    var cursor = areas_over(spot_place(spot));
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
            atomicMax(&counters[plan.zone_claims + standing.y], ~source_of(attacker, reaction));
            return;
        }
        join(zone_origins(), slot);
    }
    let builder = side_of(mark_builder(slot));
    let kind = effects[reaction].reaction;
    tally(TALLY_REACTIONS + (side_of(attacker) * SIDES + builder) * MAX_REACTIONS + kind, 1u);
    show(EVENT_REACTION, side_of(attacker), kind | (builder << 8u), cursor.place, 0u, motion[slot].id);
}

@compute @workgroup_size(GROUP)
fn judge(thread: Thread) {
    for (var hit = begin_reporting(thread); hit < counter(HIT_COUNT); hit += group_count(thread) * GROUP) {
        let reaction = hits[hit].verdict & HIT_REACTION;
        if reaction != 0u {
            judge_proposal(hit, reaction);
        }
    }
}
