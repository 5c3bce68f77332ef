// The grid of 1 m cells, and the bodies sorted into it.
//
// A "place" is a position in 1/1024 m. An "offset" into the grid is a place measured from the
// grid's south-west corner. A coarse radius is in 1/64 m, and 0 for the dead.
//
// The cells run row by row, in blocks of `BLOCK_CELLS`. A tick touches only the blocks that hold a body.

fn place_of(position: vec2i) -> vec2i {
    return position >> vec2u(6u);
}

fn position_of(slot: u32) -> vec2i {
    return vec2i(motion[slot].x, motion[slot].y);
}

fn grid_offset(place: vec2i) -> vec2u {
    return vec2u(bounded2(place, config.half_side) + config.half_side);
}

fn cell_index(offset: vec2u) -> u32 {
    return (offset.y >> 10u) * config.width + (offset.x >> 10u);
}

// The sorted indices of the bodies in a run of cells: the first, and the one after the last.
fn bodies_in(first_cell: u32, last_cell: u32) -> vec2u {
    let cells = vec2u(first_cell, last_cell + 1u);
    let blocks = cells >> vec2u(BLOCK_BITS);
    var starts = vec2u(grid[config.block_starts + blocks.x]);
    if blocks.y != blocks.x {
        starts.y = grid[config.block_starts + blocks.y];
    }
    return starts + vec2u(grid[cells.x], grid[cells.y]);
}

fn bodies_in_row(row: u32, columns: vec2u) -> vec2u {
    return bodies_in(row * config.width + columns.x, row * config.width + columns.y);
}

fn sorted_offset(sorted_index: u32) -> vec2u {
    return vec2u(sorted_bodies[sorted_index].x_radius, sorted_bodies[sorted_index].y_thaw) & vec2u(OFFSET_MASK);
}

fn sorted_place(sorted_index: u32) -> vec2i {
    return vec2i(sorted_offset(sorted_index)) - config.half_side;
}

fn sorted_slot(sorted_index: u32) -> u32 {
    return sorted_bodies[sorted_index].tag & SLOT_MASK;
}

// An overfull cell holds more than `CELL_LIMIT` bodies, so its start names a record of its own.
fn pile_record(start: u32) -> u32 {
    return config.piles + (start >> 4u) * PILE_WORDS;
}

fn pile_centroid(corner: vec2u, start: u32, count: u32) -> vec2u {
    let record = pile_record(start);
    return corner + vec2u(divide(counter(record), count), divide(counter(record + 1u), count));
}

fn coarse_radius_of(radius: i32) -> u32 {
    return u32(radius + 8) >> 4u;
}

// Counts a body into the next tick's grid.
fn count_into_cell(index: u32, body: SortedBody) {
    let cell = cell_index(vec2u(body.x_radius, body.y_thaw) & vec2u(OFFSET_MASK));
    let rank = atomicAdd(&counters[config.cell_counts + cell], 1u);
    cell_entries[index] = CellEntry(body.x_radius, body.y_thaw, body.tag, rank);
    // A block whose count is not 0 is listed already.
    let block = cell >> BLOCK_BITS;
    if rank == 0u && counter(config.block_counts + block) == 0u && atomicExchange(&counters[config.block_counts + block], 1u) == 0u {
        set_counter(config.listed_blocks + atomicAdd(&counters[config.listed_count], 1u), block);
    }
}

fn add_cell_entry(index: u32, slot: u32, flags: u32, position: vec2i, coarse_radius: u32) {
    let offset = min(grid_offset(place_of(position)), vec2u(OFFSET_MASK));
    count_into_cell(index, SortedBody(offset.x | ((flags & TEAM_MASK) << SORTED_TEAM_SHIFT) | (coarse_radius << 24u), offset.y, slot | (flags & TAG_MASK)));
}

fn remove_cell_entry(index: u32) {
    cell_entries[index].rank = NONE;
}

// Sectors are coarser squares, which list the areas and large bodies near them.
fn sector_of(place: vec2i) -> vec2u {
    let offset = grid_offset(place);
    return vec2u(shift_right(offset.x, input.frame.sector_shift), shift_right(offset.y, input.frame.sector_shift));
}

// The table wraps round, so distant sectors share an entry. That only gives a body more to look at.
fn sector_index(sector: vec2u) -> u32 {
    let wrapped = sector & vec2u(config.sector_width - 1u);
    return wrapped.y * config.sector_width + wrapped.x;
}

fn pack_unit(unit: vec2i) -> u32 {
    return (bitcast<u32>(unit.x) & 0xffffu) | (bitcast<u32>(unit.y) << 16u);
}

fn unpack_unit(bits: u32) -> vec2i {
    return bitcast<vec2i>(vec2u(bits << 16u, bits)) >> vec2u(16u);
}

// The direction of `offset`, or `otherwise` if it has none.
fn unit_or(offset: vec2i, otherwise: vec2i) -> vec2i {
    return select(heading(offset).unit, otherwise, all(offset == vec2i(0)));
}

fn random(purpose: u32, subject: u32) -> u32 {
    return draw(input.frame.salt, purpose, subject);
}

fn hero_place(seat: u32) -> vec2i {
    return vec2i(input.heroes[seat].x, input.heroes[seat].y);
}

fn is_exposed(seat: u32) -> bool {
    return input.heroes[seat].exposed != 0u;
}

fn attacker_place(attacker: u32) -> vec2i {
    return vec2i(attackers[attacker].x, attackers[attacker].y);
}
