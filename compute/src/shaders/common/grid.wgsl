// The grid of 1 m cells, and the bodies sorted into it.
//
// A "place" is a position in 1/1024 m. An "offset" into the grid is a place measured from the
// grid's south-west corner. A coarse radius is in 1/64 m, and 0 for the dead.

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

// Where a cell's bodies start among the sorted bodies. The next cell's start is its end.
fn cell_start(cell: u32) -> u32 {
    return grid[cell];
}

fn sorted_offset(sorted_index: u32) -> vec2u {
    return vec2u(sorted_bodies[sorted_index].x_radius & 0xffffffu, sorted_bodies[sorted_index].y);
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
fn add_cell_entry(index: u32, slot: u32, flags: u32, position: vec2i, coarse_radius: u32) {
    let offset = grid_offset(place_of(position));
    let rank = atomicAdd(&counters[config.cell_counts + cell_index(offset)], 1u);
    cell_entries[index] = CellEntry(offset.x | (coarse_radius << 24u), offset.y, slot | (flags & TAG_MASK), rank);
}

fn remove_cell_entry(index: u32) {
    cell_entries[index].rank = NONE;
}

// Tiles are coarser squares, which list the areas and large bodies near them.
fn tile_of(place: vec2i) -> vec2u {
    let offset = grid_offset(place);
    return vec2u(shift_right(offset.x, input.frame.tile_shift), shift_right(offset.y, input.frame.tile_shift));
}

fn tile_index(tile: vec2u) -> u32 {
    return tile.y * config.tile_width + tile.x;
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
