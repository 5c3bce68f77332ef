// The four pools of pickups. A tick's drops rank by slot and fill the free places first. Past that,
// pool 0 adds a drop's value to the nearest pickup, and the others replace their oldest.

const PULL_STEP = 340;
// What a flyer drops over a wall or water falls where there is this much room.
const DROP_RADIUS = 256;

// Each place's claim to be kept: 0 if it is free, and otherwise greater for a newer pickup.
var<workgroup> newness: array<u32, LARGEST_POOL>;

fn pool_start(pool: u32) -> u32 {
    return u32(pool > 0u) * POOL_0 + u32(pool > 1u) * POOL_1 + u32(pool > 2u) * POOL_2 + u32(pool > 3u) * POOL_3;
}

// Returns what is left in the place.
fn offer_to_heroes(index: u32, lying: PickupRow) -> PickupRow {
    var pickup = lying;
    let item = pickup.item - 1u;
    var place = vec2i(pickup.x, pickup.y);
    var taker = vec2u(NONE);
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        if pickup.puller == 0u && has(input.heroes[seat].pulls, shift_left(1u, item)) {
            pickup.puller = seat + 1u;
        }
        let offset = hero_place(seat) - place;
        let is_pulled = pickup.puller == seat + 1u;
        if is_pulled {
            let toward = heading(offset);
            place += stretched(toward.unit, min(toward.length, PULL_STEP));
        }
        if is_exposed(seat) && (is_pulled || has(input.heroes[seat].collects, shift_left(1u, item))) {
            atomicMax(&counters[PICKUP_KEYS + seat], nearness_key(offset, index));
            let key = distance_key(offset);
            if key < taker.x && key <= reach_key(input.heroes[seat].pickup_reach) {
                taker = vec2u(key, seat);
            }
        }
    }
    if taker.y != NONE && pickup.ready <= input.frame.tick {
        let first = TALLY_PICKUPS + (taker.y * MAX_ITEMS + item) * 2u;
        tally(first, 1u);
        tally_wide(first + 1u, vec2u(pickup.value_low, pickup.value_high));
        emit_event(EVENT_PICKUP, taker.y, item, place, pickup.value_low, NONE);
        return PickupRow();
    }
    pickup.x = place.x;
    pickup.y = place.y;
    return pickup;
}

// The pool's drop of this rank.
fn dropped(pool: u32, rank: u32) -> PickupRow {
    let member = nth_member(pool_drops(pool), rank);
    let slot = member >> 1u;
    let column = pool * 2u + (member & 1u);
    let rule = rules.drops[column];
    var place = place_of(position_of(slot));
    if is_solid(place) {
        place = place_of(standing_position(Mover(DROP_RADIUS, 0, false, false), place * 64));
    }
    let item = select(rule.item, rule.other_item, has(random(FOR_ITEM + column, motion[slot].id), 1u));
    let odds = rules.odds[(motion[slot].flags & KIND_MASK) * POOLS + (column >> 1u)];
    let value = select(odds.value, odds.second_value, has(column, 1u));
    let tick = input.frame.tick;
    let until = select(0u, tick + rule.lifetime, rule.lifetime != 0u);
    return PickupRow(item + 1u, place.x, place.y, value, 0u, counter(HEAD_SERIALS + pool) + rank, tick + rule.delay, until, 0u);
}

fn refill_place(pool: u32, place: u32, drops: u32) {
    let size = pool_start(pool + 1u) - pool_start(pool);
    let own = newness[place];
    if pool == 0u && own != 0u {
        return;
    }
    var turn = 0u;
    for (var other = 0u; other < size; other++) {
        turn += u32(newness[other] < own || (newness[other] == own && other < place));
    }
    if turn >= drops {
        return;
    }
    if pool == 0u {
        atomicAdd(&counters[PLACED_UNMERGED], 1u);
    } else {
        // With more drops than places, later drops replace this tick's earlier ones.
        turn += divide(drops - 1u - turn, size) * size;
    }
    pickups[pool_start(pool) + place] = dropped(pool, turn);
}

// All lanes must call it.
fn update_pickups(pool: u32) {
    let first = pool_start(pool);
    let size = pool_start(pool + 1u) - first;
    for (var place = lane; place < size; place += GROUP) {
        newness[place] = 0u;
        if pickups[first + place].item != 0u {
            var pickup = pickups[first + place];
            if pickup.until != 0u && pickup.until <= input.frame.tick {
                pickup = PickupRow();
            } else {
                pickup = offer_to_heroes(first + place, pickup);
            }
            pickups[first + place] = pickup;
            // Counted back from the next serial, so that serials may wrap.
            newness[place] = select(0u, pickup.serial - counter(HEAD_SERIALS + pool), pickup.item != 0u);
        }
    }
    workgroupBarrier();
    let drops = bitset_count(pool_drops(pool));
    if drops == 0u {
        return;
    }
    for (var place = lane; place < size; place += GROUP) {
        refill_place(pool, place, drops);
    }
    if lane == 0u {
        add_count(COUNT_PICKUPS, drops);
    }
}

var<workgroup> pickup_places: array<vec2i, POOL_0>;

// Each drop that found no place in pool 0 gives its value to the nearest pickup, through `finish_tick`. This workgroup
// is the `nth` of those that share them out.
fn merge_drops(nth: u32) {
    let drops = bitset_count(pool_drops(0u));
    let first = counter(PLACED_UNMERGED) + nth * GROUP;
    if broadcast(u32(first < drops)) == 0u {
        return;
    }
    for (var index = lane; index < POOL_0; index += GROUP) {
        pickup_places[index] = vec2i(pickups[index].x, pickups[index].y);
    }
    workgroupBarrier();
    for (var rank = first + lane; rank < drops; rank += input.frame.merge_groups * GROUP) {
        let drop = dropped(0u, rank);
        var closest = vec2u(NONE);
        for (var index = 0u; index < POOL_0; index++) {
            let key = distance_key(pickup_places[index] - vec2i(drop.x, drop.y));
            closest = select(closest, vec2u(key, index), key < closest.x);
        }
        add_wide(MERGED_VALUES + closest.y * 2u, vec2u(drop.value_low, 0u));
    }
}
