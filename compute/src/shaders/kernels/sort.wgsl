// Sorts the bodies by cell. They were counted as they moved or rose, and the counts have been scanned.

const SCAN_CLEARS = true;

// Tells the tiles round a large body how far their own bodies must look for neighbours.
fn announce_girth(place: vec2i, girth: u32) {
    let reach = i32((girth + input.frame.largest_girth) << 4u);
    let low = tile_of(place - reach);
    let high = tile_of(place + reach);
    for (var y = low.y; y <= high.y; y++) {
        for (var x = low.x; x <= high.x; x++) {
            atomicMax(&counters[plan.tile_girths + tile_index(vec2u(x, y))], girth);
        }
    }
}

fn spread_owed(slot: u32, tag: u32, place: vec2i) {
    for (var owed = owed_areas(slot, tag); owed != 0u; owed &= owed - 1u) {
        let bit = owed & (0u - owed);
        let source = owed_source(slot, bit);
        // An ailment's pulse does not spare its body, and new content may have taken it away.
        let origin = select(slot, BY_AILMENT | slot, bit <= ONSET);
        if bit > ONSET || source_row(source) != 0u {
            spread(area_of(place, source, area_amount(source_row(source), vitals[slot].greatest_health), origin, NONE));
        }
    }
}

@compute @workgroup_size(GROUP)
fn scatter(thread: Thread) {
    let index = thread_index(thread);
    if index == 0u {
        set_counter(SPOT_COUNT, cell_start(plan.width * plan.width));
    }
    if index >= counter(HEAD_ROLL_LENGTH) {
        return;
    }
    let body = roll[index];
    if body.rank == NONE {
        return;
    }
    let offset = vec2u(body.x_girth & 0xffffffu, body.y);
    let girth = body.x_girth >> 24u;
    let slot = body.tag & SLOT_MASK;
    let cell = cell_index(offset);
    let start = cell_start(cell);
    let count = cell_start(cell + 1u) - start;
    let spot = start + select(body.rank, count - 1u - body.rank, REVERSED_THREADS);
    spots[spot] = Spot(body.x_girth, body.y, body.tag);
    grid[plan.neighbours + spot] = neighbour_word(offset, girth);

    if has(body.tag, FRESH) {
        join(used_slots(), slot);
    }
    if girth > COMMON_GIRTH {
        announce_girth(vec2i(offset) - plan.half_side, girth);
    }
    if count > CELL_LIMIT {
        let record = pile_record(start);
        atomicAdd(&counters[record], offset.x & 0x3ffu);
        atomicAdd(&counters[record + 1u], offset.y & 0x3ffu);
        if has(body.tag, OWED) && atomicExchange(&counters[record + 2u], 1u) == 0u {
            grid[plan.owing_piles + atomicAdd(&counters[OWING_PILE_COUNT], 1u)] = cell;
        }
    } else if has(body.tag, OWED) {
        spread_owed(slot, body.tag, vec2i(offset) - plan.half_side);
    }
}

// Rebuilds the roll and the used slots from the bodies alone, after a restore.
@compute @workgroup_size(GROUP)
fn recount(thread: Thread) {
    let slot = thread_index(thread);
    if slot >= plan.slot_count {
        return;
    }
    let look = motion[slot].look;
    if has(look, PRESENT | KEPT) {
        join(used_slots(), slot);
    }
    if has(look, PRESENT) {
        let girth = girth_of(rules.kinds[look & KIND_MASK].radius);
        enrol(slot, slot, look, position_of(slot), select(0u, girth, has(look, ALIVE)));
    } else {
        strike_off(slot);
    }
}
