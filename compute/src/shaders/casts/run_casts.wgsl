// Casts, minions and missiles, in one dispatch: a workgroup for each cast, then for each minion,
// then for each slice of the ring that may be in flight. A cast or a minion flies the missiles that are its own to write.
//
// It runs after the reactions, so none of its hits sets one off.

// Returns how far the search goes, or -1 for none.
fn begin_seeking(order: CastRow) -> i32 {
    search_round(vec2i(order.from_x, order.from_y), ANY_BODY);
    search.rank = order.seek_rank;
    search.is_grounded = has(effects[source_row(order.source)].flags, GROUNDED);
    return order.seek_reach;
}

// An index up to twice the ring's length, brought back into it.
fn in_ring(index: u32) -> u32 {
    return select(index, index - config.ring_length, index >= config.ring_length);
}

fn launch_fan(order: CastRow, start: vec2i, aim: vec2i, is_aimed: bool) {
    let bearing = unit_or(aim - start, NORTH);
    for (var i = lane; i < order.places; i += GROUP) {
        let index = in_ring(order.first_place + i);
        if is_aimed {
            launch_missile(index, order.source, start, fanned(bearing, order.count, order.count - order.places + i, order.fan), aim);
        } else {
            store_MissileRow(missile_at(index), MissileRow());
        }
    }
}

fn make_cast(index: u32, order: CastRow, sought: Found) {
    let effect = source_row(order.source);
    let shape = effects[effect].shape;
    let start = vec2i(order.from_x, order.from_y);
    var aim = vec2i(order.x, order.y);
    if sought.key != NONE {
        aim = sorted_place(sought.sorted_index);
    }
    let is_aimed = order.seek_reach < 0 || sought.key != NONE;
    launch_fan(order, start, aim, is_aimed);
    if lane != 0u || !is_aimed {
        return;
    }
    add_count(COUNT_PROJECTILES, order.places);
    let damage = effects[effect].damage;
    let cause = BY_CAST | (index << 4u);
    if shape == SHAPE_CHAIN {
        // One that halves starts from its own damage.
        owe_chain(Chain(order.source, cause, aim.x, aim.y, NONE, add_saturating(damage, damage), NONE));
    } else if shape == SHAPE_LANE {
        let bearing = pack_unit(unit_or(aim - start, NORTH));
        spread_lane(area_of(start, order.source, add_saturating(damage, order.bonus), bearing, NONE), heading(aim - start).length);
    } else if shape == SHAPE_PULSE {
        spread(area_of(aim, order.source, add_saturating(damage, order.bonus), cause, NONE));
    }
}

fn empty_workgroup_queues() {
    if lane == 0u {
        atomicStore(&crowded_count, 0u);
        atomicStore(&owed_chain_count, 0u);
        atomicStore(&flight_counts, 0u);
    }
}

@compute @workgroup_size(GROUP)
fn run_casts(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    let nth = workgroup_index(group);
    let place = nth - input.frame.cast_count;
    let is_cast = nth < input.frame.cast_count;
    let is_minion = !is_cast && place < input.frame.minion_bound;
    begin_searching(group, local_index);
    empty_workgroup_queues();
    if lane < 2u {
        atomicStore(&jostle[lane], 0);
    }

    var reach = -1;
    if is_cast {
        reach = begin_seeking(input.casts[nth]);
    } else if is_minion {
        reach = begin_prey_search(place);
    }
    var found = NOTHING;
    if broadcast(u32(reach >= 0)) != 0u {
        found = nearest(reach);
    }

    let sliced = (place - input.frame.minion_bound) * GROUP;
    var first = input.frame.first_flying + sliced;
    var count = min(sub_saturating(input.frame.flying_missiles, sliced), GROUP);
    if is_cast {
        let order = input.casts[nth];
        make_cast(nth, order, found);
        first = order.first_place;
        count = broadcast(order.places);
    } else if is_minion {
        command_minion(place, found);
        first = first_missile_of(place);
        count = MISSILES_A_MINION;
    }

    var flown = 0u;
    loop {
        let index = select(in_ring(first + flown + lane), first + lane, is_minion);
        fly_missiles(select(NONE, index, flown + lane < count));
        flown += GROUP;
        if flown >= count {
            break;
        }
        workgroupBarrier();
        empty_workgroup_queues();
        workgroupBarrier();
    }
    check_loops_ran();
}
