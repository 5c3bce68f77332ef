// Each body lands the blow that it struck as it last moved, and chooses which enemy it is after.

// Between edges. An enemy this near comes before any other, and an attack of more range than this is spread over many.
const NOTICE = 2560;
// A body with no target looks for one once in this many ticks, with all others in its region.
const LOOKS_EVERY = 8u;

struct Seeker {
    place: vec2i,
    team: u32,
    kind: u32,
    // Differs by body and by tick.
    luck: u32,
}

// The bodies in a run of cells, or only in the first if any may be overfull. One that is gives none, or a pile would
// cost its square. The last component is the next column to read.
fn loose_bodies(row: u32, columns: vec2u) -> vec3u {
    let all = bodies_in_row(row, columns);
    if all.y - all.x <= CELL_LIMIT {
        return vec3u(all, columns.y + 1u);
    }
    let first = bodies_in_row(row, columns.xx);
    return vec3u(first.x, select(first.x, first.y, first.y - first.x <= CELL_LIMIT), columns.x + 1u);
}

// The slot of the enemy whose edge is nearest, if it is within notice, or `NONE`.
fn nearest_enemy(seeker: Seeker) -> u32 {
    let notice = NOTICE + rules.kinds[seeker.kind].radius;
    let reach = notice + i32(input.frame.largest_radius << 4u);
    let low = grid_offset(seeker.place - reach) >> vec2u(10u);
    let high = grid_offset(seeker.place + reach) >> vec2u(10u);
    var nearest = vec2i(notice, -1);
    for (var row = low.y; row <= high.y; row++) {
        for (var span = vec3u(0u, 0u, low.x); span.z <= high.x;) {
            span = loose_bodies(row, vec2u(span.z, high.x));
            for (var other = span.x; other < span.y; other++) {
                if is_enemy_of(seeker.team, other) {
                    let there = sorted_place(other);
                    let found = vec2i(heading(there - seeker.place).length - i32((sorted_bodies[other].x_radius >> 24u) << 4u), i32(sorted_slot(other)));
                    if (found.x < nearest.x || (found.x == nearest.x && found.y < nearest.y)) && !is_hidden(seeker.place, there) {
                        nearest = found;
                    }
                }
            }
        }
    }
    return bitcast<u32>(nearest.y);
}

// Any region with an enemy whose centre is within reach, or else `otherwise`.
fn any_enemy_region(seeker: Seeker, reach: i32, otherwise: vec2i) -> vec2i {
    let low = region_of(seeker.place - reach);
    let rows = u32(region_of(seeker.place + reach).y - low.y + 1);
    var chosen = vec3i(otherwise, 0);
    for (var nth = 0u; nth < rows; nth++) {
        let row = low.y + i32(nth);
        // In 1/64 m, so that the squares fit a word.
        let sides = vec2i(reach, region_corner(vec2i(row)).y + (REGION >> 1u) - seeker.place.y) >> vec2u(4u);
        let half_chord = (i32(root(u32(max(sides.x * sides.x - sides.y * sides.y, 0)))) << 4u) - (REGION >> 1u);
        let ends = region_of(seeker.place.x + vec2i(-half_chord, half_chord));
        let bits = enemy_bits(seeker.team, vec2i(ends.x, row)) & select(0u, shift_left(2u, u32(ends.y - ends.x)) - 1u, half_chord >= 0);
        // Each region seen so far is as likely as any other.
        let count = countOneBits(bits);
        chosen.z += i32(count);
        let rank = wide_product(scramble(seeker.luck + nth), u32(chosen.z)).y;
        if rank < count {
            chosen = vec3i(ends.x + i32(nth_bit(bits, rank)), row, chosen.z);
        }
    }
    return chosen.xy;
}

fn can_hit(seeker: Seeker, there: vec2i, reach: i32) -> bool {
    let key = distance_key(there - seeker.place);
    return key <= reach_key(reach) && key >= reach_key(rules.kinds[seeker.kind].attack_nearest);
}

// The slot of any enemy in a region that is within reach, or `NONE`. It reads one row of cells, unless that has none.
fn any_enemy_in(region: vec2i, seeker: Seeker, reach: i32) -> u32 {
    let low = grid_offset(region_corner(region)) >> vec2u(10u);
    let high = grid_offset(region_corner(region) + REGION - 1) >> vec2u(10u);
    var chosen = vec2u(0u, NONE);
    for (var nth = 0u; nth < u32(REGION >> 10u) && chosen.y == NONE; nth++) {
        let row = min(low.y + ((seeker.luck + nth) & u32((REGION >> 10u) - 1)), high.y);
        for (var span = vec3u(0u, 0u, low.x); span.z <= high.x;) {
            span = loose_bodies(row, vec2u(span.z, high.x));
            for (var other = span.x; other < span.y; other++) {
                // No two slots have one key.
                let key = scramble(seeker.luck ^ sorted_slot(other));
                if key >= chosen.x && is_enemy_of(seeker.team, other) && can_hit(seeker, sorted_place(other), reach) {
                    chosen = vec2u(key, sorted_slot(other));
                }
            }
        }
    }
    return chosen.y;
}

// Shots are spread over all enemies in range, since an army that aimed at its nearest would waste nearly all of them.
// It first tries for one that it need not walk toward.
fn distant_enemy(seeker: Seeker, nearest: vec2i) -> u32 {
    let range = rules.kinds[seeker.kind].attack_range;
    let gap = distance_key(point_in_region(nearest, seeker.place) - seeker.place);
    var found = NONE;
    for (var attempt = 0u; attempt < 4u && found == NONE; attempt++) {
        let reach = select(range, min(rules.kinds[seeker.kind].hold, range), attempt < 2u);
        if gap <= reach_key(reach) {
            var region = nearest;
            if (attempt & 1u) == 0u {
                region = any_enemy_region(seeker, reach, nearest);
            }
            found = any_enemy_in(region, seeker, reach);
            if found != NONE && !shoots_over_walls(seeker.kind) && is_hidden(seeker.place, place_of(position_of(found))) {
                found = NONE;
            }
        }
    }
    return found;
}

// `held` is the slot of its living target, or `NONE`.
fn choose_enemy(seeker: Seeker, nearest: vec2i, held: u32) -> u32 {
    var found = NONE;
    if all(abs(nearest - region_of(seeker.place)) <= vec2i(1)) {
        found = nearest_enemy(seeker);
    }
    let range = rules.kinds[seeker.kind].attack_range;
    if found == NONE && range > NOTICE {
        if held != NONE && can_hit(seeker, place_of(position_of(held)), range) && !is_hidden(seeker.place, place_of(position_of(held))) {
            return held;
        }
        found = distant_enemy(seeker, nearest);
    }
    if found == NONE && within(point_in_region(nearest, seeker.place) - seeker.place, NOTICE) {
        return enemy_champion(nearest, seeker.team);
    }
    return found;
}

fn land_blow(slot: u32, kind: u32, fighter: Fighter, place: vec2i) {
    let source = blow_source(slot, kind);
    let damage = attack_damage(slot, kind);
    if rules.kinds[kind].attack == ATTACK_PULSE {
        let reach = rules.kinds[kind].attack_radius;
        list_area(area_of(place, source, damage, BY_BLOW | slot, NONE), reach, sector_of(place - reach), sector_of(place + reach));
    } else if is_living(fighter.target_slot, fighter.target_id) {
        let back = place - place_of(position_of(fighter.target_slot));
        land_hit(hit_of(sorted_index_of(fighter.target_slot), source, damage, BY_BLOW | slot, NONE, false, bounded2(back, FAR)));
    }
}

fn engage(sorted_index: u32) {
    let slot = sorted_slot(sorted_index);
    let flags = motion[slot].flags;
    let place = sorted_place(sorted_index);
    let seeker = Seeker(place, team_of(flags), flags & KIND_MASK, random(FOR_TARGET, slot));
    let before = fighter_in(slot);
    if has(before.role, HAS_STRUCK) {
        land_blow(slot, seeker.kind, before, place);
        grid[fighter_at(slot)] = before.role & ~HAS_STRUCK;
    }
    let home = region_of(place);
    let nearest = unpack_unit(grid[config.nearest_regions + region_entry(home, seeker.team)]) - 1;
    let held = select(NONE, before.target_slot, before.target_id != 0u && is_living(before.target_slot, before.target_id));
    let is_lost = held == NONE && before.target_id != 0u;
    let looks = ((draw(input.frame.seed_salt, FOR_TARGET, pack_unit(home)) + input.frame.tick) & (LOOKS_EVERY - 1u)) == 0u;
    var found = held;
    if looks || is_lost {
        found = NONE;
        // In a pile there is no room to swing.
        if nearest.x >= 0 && !has(flags, STILL | ON_PATH) && count_at(place) <= i32(CELL_LIMIT) {
            found = choose_enemy(seeker, nearest, held);
        }
    }
    var aim = Aim(point_in_region(nearest, place), select(ENEMY_GROUND, NONE, nearest.x < 0));
    if found != NONE {
        aim = Aim(place_of(position_of(found)), ENEMY_BODY | u32(body_radius(found)));
    }
    if found != held || is_lost {
        set_target(slot, select(vec2u(found, motion[found].id + 1u), vec2u(0u), found == NONE));
    }
    set_aim(slot, aim);
}

@compute @workgroup_size(GROUP)
fn engage_enemies(thread: Thread) {
    extended = true;
    let sorted_index = thread_index(thread);
    if sorted_index < counter(SORTED_COUNT) && has(sorted_bodies[sorted_index].tag, ALIVE) {
        engage(sorted_index);
        check_loops_ran();
    }
}
