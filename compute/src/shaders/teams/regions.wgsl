// The coarse grid through which bodies find their enemies. Its squares are called "regions", and one of their corners
// is the world's centre. Each has a count of every team's living, and names one of them as its "champion".

const REGION = 1 << REGION_BITS;

fn region_of(place: vec2i) -> vec2i {
    return (bounded2(place, config.half_side) >> vec2u(REGION_BITS)) + i32(config.region_width >> 1u);
}

fn region_corner(region: vec2i) -> vec2i {
    return (region - i32(config.region_width >> 1u)) * REGION;
}

fn region_entry(region: vec2i, team: u32) -> u32 {
    return (u32(region.y) * config.region_width + u32(region.x)) * MAX_TEAMS + team;
}

fn point_in_region(region: vec2i, place: vec2i) -> vec2i {
    return min(max(place, region_corner(region)), region_corner(region) + REGION - 1);
}

// Each team has a bit for every region that holds an enemy of its own, row by row.
fn enemy_row(team: u32, row: i32) -> u32 {
    return config.enemy_rows + (team * config.region_width + u32(row)) * config.region_row_words;
}

// The bits of 32 regions of a row, from this one eastward.
fn enemy_bits(team: u32, first: vec2i) -> u32 {
    let at = enemy_row(team, first.y) + (u32(first.x) >> 5u);
    return shift_right(counter(at), u32(first.x)) | shift_left(counter(at + 1u) << 1u, ~u32(first.x));
}

// The slot of one enemy in a region that has some.
fn enemy_champion(region: vec2i, team: u32) -> u32 {
    var key = 0u;
    for (var other = 0u; other < MAX_TEAMS; other++) {
        key = max(key, select(counter(config.champions + region_entry(region, other)), 0u, other == team));
    }
    return key & SLOT_MASK;
}

fn sorted_index_of(slot: u32) -> u32 {
    return grid[config.sorted_indices + slot];
}
