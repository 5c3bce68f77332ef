// Each marked body's first hit that can set the mark off proposes its reaction, which spreads as
// if it stood. `resolve_reactions` may yet drop it, and `apply_hits` then ignores all that it made.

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
    for (var link = first_hit(hits[hit].sorted_index); link != 0u; link = hits[link - 1u].next) {
        if is_earlier_hit(link - 1u, hit) && reaction_of(link - 1u, slot) != 0u {
            return false;
        }
    }
    return true;
}

fn propose(hit: u32) {
    let sorted_index = hits[hit].sorted_index;
    let slot = sorted_slot(sorted_index);
    let reaction = reaction_of(hit, slot);
    if reaction == 0u || !comes_first(hit, slot) {
        return;
    }
    hits[hit].verdict |= reaction;
    let source = source_of(source_attacker(hits[hit].source), reaction);
    let place = sorted_place(sorted_index);
    if effects[reaction].shape == SHAPE_CHAIN {
        queue_chain(Chain(source, hits[hit].order, place.x, place.y, slot, hits[hit].amount, hit));
    } else {
        spread(area_of(place, source, area_amount(reaction, vitals[slot].greatest_health), slot, hit));
    }
}

fn propose_all(thread: Thread) {
    for (var hit = thread_index(thread); hit < counter(HIT_COUNT); hit += group_count(thread) * GROUP) {
        propose(hit);
    }
}

@compute @workgroup_size(GROUP)
fn propose_reactions(thread: Thread) {
    propose_all(thread);
}
