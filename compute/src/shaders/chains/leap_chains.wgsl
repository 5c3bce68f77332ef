// Leaps each chain from body to nearest body, a workgroup apiece.

// Leaps by one effect, and leaves the chain at its last body. Returns the effect that carries on from there, or 0.
fn leap(row: u32, chain: ptr<function, Chain>) -> u32 {
    let effect = effects[row];
    let source = source_of(source_attacker(chain.source), row);
    let from_origin = has(effect.flags, STRIKES_ORIGIN);
    search_round(vec2i(chain.x, chain.y), select(ANY_BODY, FROZEN_BODY, has(effect.flags, SEEKS_FROZEN)));
    search.favoured = select(NONE, chain.origin, from_origin);
    search.spared = select(chain.origin, NONE, from_origin);
    search.rank = effect.rank;
    search.is_grounded = has(effect.flags, GROUNDED);
    var then = 0u;
    for (var struck = 0u; struck < effect.targets; struck++) {
        let found = nearest(effect.reach);
        if found.key == NONE {
            break;
        }
        chain.amount = select(effect.damage, chain.amount >> 1u, has(effect.flags, HALVES));
        chain.order += u32(struck > 0u || !from_origin);
        chain.origin = sorted_slot(found.sorted_index);
        then = effect.then;
        if lane == 0u {
            visited[struck] = found.sorted_index;
            land_hit(hit_of(found.sorted_index, source, chain.amount, chain.order, chain.cause, false, search.place - sorted_place(found.sorted_index)));
            add_count(COUNT_ARCS, 1u);
        }
        workgroupBarrier();
        search.visited = struck + 1u;
        search.place = sorted_place(found.sorted_index);
    }
    chain.x = search.place.x;
    chain.y = search.place.y;
    return then;
}

fn follow_chain(queued: Chain) {
    var chain = queued;
    var row = broadcast(source_row(chain.source));
    while row != 0u {
        row = leap(row, &chain);
    }
}

fn leap_queue(group: Workgroup, first: u32, length: u32) {
    let count = broadcast(length);
    for (var index = workgroup_index(group); index < count; index += workgroup_count(group)) {
        follow_chain(chains[first + index]);
    }
}

@compute @workgroup_size(GROUP)
fn leap_chains(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_searching(group, local_index);
    leap_queue(group, 0u, counter(CHAIN_COUNT));
    check_loops_ran();
}
