// For each team in each region that it holds, finds the nearest region with an enemy.

// How far the nearest enemy of a row is to the west and to the east of a region, or `FAR`.
fn gaps_in_row(team: u32, region: vec2i) -> vec2i {
    var gaps = vec2i(FAR);
    for (var word = 0u; word < config.region_row_words; word++) {
        let bits = counter(enemy_row(team, region.y) + word);
        let own = region.x - i32(word << 5u);
        let west = bits & select(shift_right(NONE, u32(31 - min(own, 31))), 0u, own < 0);
        let east = bits & select(shift_left(NONE, u32(max(own, 0))), 0u, own > 31);
        let found = vec2i(own - i32(firstLeadingBit(west)), i32(firstTrailingBit(east)) - own);
        gaps = min(gaps, select(found, vec2i(FAR), vec2u(west, east) == vec2u(0u)));
    }
    return gaps;
}

// Packed, with 1 added to each coordinate, or 0 for none. Ties go by chance, so that no side of the world is favoured.
fn nearest_enemy_region(home: vec2i, team: u32) -> u32 {
    let width = i32(config.region_width);
    let salt = draw(input.frame.seed_salt, FOR_REGION, pack_unit(home));
    var nearest = vec2u(NONE, 0u);
    for (var nth = 0; nth < 2 * width; nth++) {
        let rows = (nth + 1) >> 1u;
        if u32(rows * rows) > nearest.x >> 8u {
            break;
        }
        let row = home.y + select(-rows, rows, (nth & 1) == 1);
        if row >= 0 && row < width {
            let gaps = gaps_in_row(team, vec2i(home.x, row));
            let goes_west = gaps.x < gaps.y || (gaps.x == gaps.y && has(salt, 1u));
            let aside = select(gaps.y, -gaps.x, goes_west);
            if abs(aside) < width {
                let region = pack_unit(vec2i(home.x + aside, row) + 1);
                let key = (u32(aside * aside + rows * rows) << 8u) | (scramble(salt + region) >> 24u);
                nearest = select(nearest, vec2u(key, region), key < nearest.x);
            }
        }
    }
    return nearest.y;
}

@compute @workgroup_size(GROUP)
fn locate_enemies(thread: Thread) {
    let entry = thread_index(thread);
    if entry >= config.region_width * config.region_width * MAX_TEAMS || counter(config.region_counts + entry) == 0u {
        return;
    }
    let team = entry & (MAX_TEAMS - 1u);
    let row = divide(entry >> 2u, config.region_width);
    let home = vec2i(vec2u((entry >> 2u) - row * config.region_width, row));
    grid[config.nearest_regions + entry] = nearest_enemy_region(home, team);
    atomicAdd(&counters[config.team_tallies + TEAM_ALIVE + team], counter(config.region_counts + entry));
    if input.frame.sights_teams != 0u {
        // The CPU leads the other teams' flow fields to this place.
        let offset = sorted_offset(sorted_index_of(counter(config.champions + entry) & SLOT_MASK)) >> vec2u(SIGHTING_BITS);
        set_counter(config.sightings + entry, max(offset.x | (offset.y << 16u), 1u));
    }
}
