// Sorts the bodies by cell. They were counted as they moved or rose, and the counts have been scanned.

// Tells the sectors round a large body how far their own bodies must look for neighbours.
fn announce_radius(place: vec2i, coarse_radius: u32) {
    let reach = i32((coarse_radius + input.frame.largest_radius) << 4u);
    let low = sector_of(place - reach);
    let high = sector_of(place + reach);
    for (var y = low.y; y <= high.y; y++) {
        for (var x = low.x; x <= high.x; x++) {
            atomicMax(&counters[config.sector_radii + sector_index(vec2u(x, y))], coarse_radius);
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
fn scatter_bodies(thread: Thread) {
    let index = thread_index(thread);
    if index >= counter(HEAD_ENTRY_COUNT) {
        return;
    }
    let body = cell_entries[index];
    if body.rank == NONE {
        return;
    }
    let offset = vec2u(body.x_radius, body.y_thaw) & vec2u(OFFSET_MASK);
    let coarse_radius = body.x_radius >> 24u;
    let slot = body.tag & SLOT_MASK;
    let cell = cell_index(offset);
    let span = bodies_in(cell, cell);
    let start = span.x;
    let count = span.y - start;
    let sorted_index = start + select(body.rank, count - 1u - body.rank, REVERSED_THREADS);
    sorted_bodies[sorted_index] = SortedBody(body.x_radius, body.y_thaw, body.tag);
    grid[config.neighbours + sorted_index] = neighbour_word(offset, coarse_radius);

    if input.frame.backs != 0u {
        list_if_stray(sorted_index, slot, vec2i(offset) - config.half_side);
    }
    if has(body.tag, FRESH) {
        bitset_insert(used_slots(), slot);
    }
    if coarse_radius > COMMON_RADIUS {
        announce_radius(vec2i(offset) - config.half_side, coarse_radius);
    }
    if count > CELL_LIMIT {
        let record = pile_record(start);
        atomicAdd(&counters[record], offset.x & 0x3ffu);
        atomicAdd(&counters[record + 1u], offset.y & 0x3ffu);
        if has(body.tag, OWED) && counter(record + 2u) == 0u && atomicExchange(&counters[record + 2u], 1u) == 0u {
            grid[config.owing_piles + atomicAdd(&counters[OWING_PILE_COUNT], 1u)] = cell;
        }
    } else if has(body.tag, OWED) {
        spread_owed(slot, body.tag, vec2i(offset) - config.half_side);
    }
}
