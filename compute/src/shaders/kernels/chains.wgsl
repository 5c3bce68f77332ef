// Leaps each chain from body to nearest body, a workgroup apiece.

// Returns the chain that carries on from this one's last body, with source 0 if there is none.
fn leap(chain: Chain) -> Chain {
    let effect = effects[source_row(chain.source)];
    let from_origin = has(effect.flags, STRIKES_ORIGIN);
    search_round(vec2i(chain.x, chain.y), select(ANY_BODY, FROZEN_BODY, has(effect.flags, SEEKS_FROZEN)));
    search.favoured = select(NONE, chain.origin, from_origin);
    search.spared = select(chain.origin, NONE, from_origin);
    search.rank = effect.rank;
    search.is_grounded = has(effect.flags, GROUNDED);
    var next = chain;
    next.source = 0u;
    for (var struck = 0u; struck < effect.targets; struck++) {
        let found = nearest(effect.reach);
        if found.key == NONE {
            break;
        }
        next.amount = select(effect.damage, next.amount >> 1u, has(effect.flags, HALVES));
        next.order += u32(struck > 0u || !from_origin);
        next.origin = spot_slot(found.spot);
        next.source = select(0u, source_of(source_attacker(chain.source), effect.then), effect.then != 0u);
        if lane == 0u {
            visited[struck] = found.spot;
            land_hit(found.spot, chain.source, next.amount, next.order, chain.cause, false, search.place - spot_place(found.spot));
            tally(WORK_ARCS, 1u);
        }
        workgroupBarrier();
        search.visited = struck + 1u;
        search.place = spot_place(found.spot);
    }
    next.x = search.place.x;
    next.y = search.place.y;
    return next;
}

fn leap_queue(thread: Thread, first: u32, count: u32) {
    if group_index(thread) >= count {
        return;
    }
    begin_searching(thread);
    for (var index = group_index(thread); index < count; index += group_count(thread)) {
        var chain = chains[first + index];
        while chain.source != 0u {
            chain = leap(chain);
        }
    }
    check_loops_ran();
}

@compute @workgroup_size(GROUP)
fn leap_chains(thread: Thread) {
    leap_queue(thread, 0u, counter(CHAIN_COUNT));
}

@compute @workgroup_size(GROUP)
fn leap_reactions(thread: Thread) {
    leap_queue(thread, counter(CHAIN_COUNT), counter(REACTION_CHAIN_COUNT));
}
