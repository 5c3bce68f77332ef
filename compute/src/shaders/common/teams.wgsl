// Which team a body or an attacker is on, and what a body keeps while armies fight.
//
// Heroes, emitters and structures are on team 0. Each team's bodies attack as one attacker, from `FIRST_TEAM` on.

// What a body is after, where that is no attacker: a body, whose radius may be added, or the edge of a region that has some.
const ENEMY_BODY = 1u << 30u;
const ENEMY_GROUND = 1u << 31u;

fn is_enemy(quarry: Quarry) -> bool {
    return quarry.attacker == ENEMY_BODY || quarry.attacker == ENEMY_GROUND;
}

// Teams are stored with their low bit turned, so that 0 is team 1.
fn team_of(flags: u32) -> u32 {
    return ((flags & TEAM_MASK) >> TEAM_SHIFT) ^ 1u;
}

fn sorted_team(sorted_index: u32) -> u32 {
    return team_of(sorted_bodies[sorted_index].x_radius >> SORTED_TEAM_SHIFT);
}

fn is_enemy_of(team: u32, sorted_index: u32) -> bool {
    return sorted_team(sorted_index) != team && has(sorted_bodies[sorted_index].tag, ALIVE);
}

fn attacker_team(attacker: u32) -> u32 {
    return sub_saturating(attacker, FIRST_TEAM);
}

// Undoes `side_of`, but for emitters and structures.
fn side_attacker(side: u32) -> u32 {
    return select(side, FIRST_TEAM + side - SIDES, side >= SIDES);
}

fn fighter_at(slot: u32) -> u32 {
    return config.fighters + slot * Fighter_WORDS;
}

fn fighter_in(slot: u32) -> Fighter {
    return load_Fighter(fighter_at(slot));
}

fn set_target(slot: u32, slot_and_id: vec2u) {
    grid[fighter_at(slot) + 2u] = slot_and_id.x;
    grid[fighter_at(slot) + 3u] = slot_and_id.y;
}

// The id counts from 1.
fn is_living(slot: u32, id: u32) -> bool {
    return has(motion[slot].flags, ALIVE) && motion[slot].id + 1u == id;
}

// A body's blows are its owner's, if it has one, and otherwise its team's.
fn blow_source(slot: u32, kind: u32) -> u32 {
    var owner = 0u;
    if input.frame.has_armies != 0u {
        owner = (fighter_in(slot).role >> OWNER_SHIFT) & 7u;
    }
    return source_of(select(owner - 1u, FIRST_TEAM + team_of(motion[slot].flags), owner == 0u), rules.kinds[kind].effect);
}

// One kernel leaves it for a later one of the same tick.
struct Aim {
    place: vec2i,
    // An attacker, one of the `ENEMY_` words, or `NONE`.
    what: u32,
}

fn aim_of(slot: u32) -> Aim {
    let at = config.aims + slot * AIM_WORDS;
    return Aim(bitcast<vec2i>(vec2u(grid[at], grid[at + 1u])), grid[at + 2u]);
}

fn set_aim(slot: u32, aim: Aim) {
    let at = config.aims + slot * AIM_WORDS;
    grid[at] = bitcast<u32>(aim.place.x);
    grid[at + 1u] = bitcast<u32>(aim.place.y);
    grid[at + 2u] = aim.what;
}

fn count_into_team(flags: u32, change: u32) {
    atomicAdd(&counters[config.team_tallies + TEAM_ALIVE + team_of(flags)], change);
}

// Every way of leaving the world comes here. `side` is `NO_KILLER` for one that was not killed.
fn note_death(slot: u32, flags: u32, side: u32, label: u32) {
    vitals[slot].death_tick = input.frame.tick;
    if in_armies {
        count_into_team(flags, NONE);
    }
    if input.frame.first_death != 0u {
        let place = place_of(position_of(slot));
        let facts = (flags & KIND_MASK) | (team_of(flags) << 8u) | (side << 16u) | (label << 24u);
        let index = atomicAdd(&counters[OUT_DEATH_COUNT], 1u);
        store_DeathRow(input.frame.first_death + index * DeathRow_WORDS, DeathRow(motion[slot].id, facts, place.x, place.y));
    }
}
