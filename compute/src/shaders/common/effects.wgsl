// How effects reach bodies. A hit names one body and joins that body's list. An area joins its
// sector's list, and each body gathers the areas over it. The lists' order is arbitrary, so all
// that reads them must commute.

// A source says who is behind something: an attacker, and a row of the effects or statuses.
fn source_of(attacker: u32, row: u32) -> u32 {
    return (attacker << 10u) | row;
}

fn source_attacker(source: u32) -> u32 {
    return source >> 10u;
}

fn source_row(source: u32) -> u32 {
    return source & 0x3ffu;
}

// Hit order is attacker, weapon, pellet, place along the ray, then leap.
fn order_of(attacker: u32, weapon: u32) -> u32 {
    return (attacker << 15u) | (weapon << 13u);
}

// Stores a hit in its place in the queue, and links it into its body's list.
fn place_hit(index: u32, unlinked: Hit) {
    var hit = unlinked;
    hit.next = atomicExchange(&counters[config.hit_lists + hit.sorted_index], index + 1u);
    hits[index] = hit;
}

// `cause` is the hit whose reaction made this one, or `NONE`.
fn hit_of(sorted_index: u32, source: u32, amount: u32, order: u32, cause: u32, weak: bool, back: vec2i) -> Hit {
    return Hit(0u, sorted_index, source, amount, order, cause, select(0u, HIT_WEAK, weak), pack_unit(back >> vec2u(2u)));
}

fn land_hit(hit: Hit) {
    place_hit(atomicAdd(&counters[HIT_COUNT], 1u), hit);
}

fn first_hit(sorted_index: u32) -> u32 {
    return counter(config.hit_lists + sorted_index);
}

// Reactions' chains run in a later dispatch, and are queued after all the others.
fn queue_chain(chain: Chain) {
    if chain.cause == NONE {
        chains[atomicAdd(&counters[CHAIN_COUNT], 1u)] = chain;
    } else {
        chains[counter(CHAIN_COUNT) + atomicAdd(&counters[REACTION_CHAIN_COUNT], 1u)] = chain;
    }
}

// `share` counts parts in 10^8.
fn share_of(greatest_health: u32, share: u32) -> u32 {
    if share == 0u {
        return 0u;
    }
    let product = vec4u(wide_product(greatest_health, share), 0u, 0u);
    return long_clipped(long_quotient(long_quotient(product, 10000u), 10000u));
}

// What an area deals to each body under it.
fn area_amount(effect: u32, origin_health: u32) -> u32 {
    return add_saturating(effects[effect].damage, share_of(origin_health, effects[effect].share));
}

fn area_of(place: vec2i, source: u32, amount: u32, origin: u32, cause: u32) -> Area {
    return Area(place.x, place.y, 0u, 0u, source, amount, amount, 0u, origin, cause);
}

// The bit of a sector's mask that points to the list of broad areas.
const BROAD = 25u;

// Lists an area in its own sector, and sets a bit that points there in each sector from `low` to `high`.
// Those must lie within `reach`. The few that reach past two sectors share one list.
fn list_area(unlisted: Area, reach: i32, low: vec2u, high: vec2u) {
    var area = unlisted;
    let home = sector_of(vec2i(area.x, area.y));
    let is_broad = u32(reach) > shift_left(2u, input.frame.sector_shift);
    let index = atomicAdd(&counters[AREA_COUNT], 1u);
    area.reach_key = reach_key(reach);
    area.next = atomicExchange(&counters[select(config.area_lists + sector_index(home), BROAD_AREAS, is_broad)], index + 1u);
    areas[index] = area;
    for (var y = low.y; y <= high.y; y++) {
        for (var x = low.x; x <= high.x; x++) {
            let bit = select((home.y + 2u - y) * 5u + home.x + 2u - x, BROAD, is_broad);
            atomicOr(&counters[config.area_masks + sector_index(vec2u(x, y))], shift_left(1u, bit));
        }
    }
}

fn spread(area: Area) {
    let place = vec2i(area.x, area.y);
    let reach = effects[source_row(area.source)].reach;
    list_area(area, reach, sector_of(place - reach), sector_of(place + reach));
}

// A lane is listed as a circle round its start, and `is_in_lane` cuts the rectangle from that.
fn spread_lane(area: Area, to_aim: i32) {
    let effect = source_row(area.source);
    let start = vec2i(area.x, area.y);
    let end = start + stretched(unpack_unit(area.origin), effects[effect].reach);
    // With room for the rounding of its bearing.
    let margin = effects[effect].width + 64;
    let radius = min(effects[effect].reach + margin, select(FAR, to_aim, has(effects[effect].flags, STOPS_AT_AIM)));
    let low = max(min(start, end) - margin, start - radius);
    let high = min(max(start, end) + margin, start + radius);
    list_area(area, radius, sector_of(low), sector_of(high));
}

fn is_in_lane(index: u32, place: vec2i) -> bool {
    let effect = source_row(areas[index].source);
    let offset = place - vec2i(areas[index].x, areas[index].y);
    let bearing = unpack_unit(areas[index].origin);
    let ahead = along(offset, bearing);
    return ahead >= 0 && ahead <= effects[effect].reach && abs(along(offset, left_of(bearing))) <= effects[effect].width;
}

struct AreaCursor {
    place: vec2i,
    // The sectors of the 5 by 5 block whose lists are still to be read.
    mask: u32,
    link: u32,
}

fn areas_over(place: vec2i) -> AreaCursor {
    return AreaCursor(place, counter(config.area_masks + sector_index(sector_of(place))), 0u);
}

// The next area that covers the cursor's place with no wall between, or `NONE`.
fn next_area(cursor: ptr<function, AreaCursor>) -> u32 {
    var found = NONE;
    while found == NONE && (cursor.link | cursor.mask) != 0u {
        if cursor.link == 0u {
            let bit = firstTrailingBit(cursor.mask);
            let row = (bit * 13u) >> 6u;
            cursor.mask &= cursor.mask - 1u;
            let list = config.area_lists + sector_index(sector_of(cursor.place) + vec2u(bit - row * 5u, row) - 2u);
            cursor.link = counter(select(list, BROAD_AREAS, bit == BROAD));
        }
        let index = cursor.link - 1u;
        cursor.link = areas[index].next;
        let centre = vec2i(areas[index].x, areas[index].y);
        if distance_key(centre - cursor.place) <= areas[index].reach_key && !is_hidden(centre, cursor.place) {
            found = index;
        }
    }
    return found;
}

fn flies(slot: u32) -> bool {
    return rules.kinds[motion[slot].flags & KIND_MASK].gait == GAIT_FLIES;
}

fn passes_under(source: u32, slot: u32) -> bool {
    return has(effects[source_row(source)].flags, GROUNDED) && flies(slot);
}

fn is_immune(slot: u32, damage_types: u32) -> bool {
    return has(rules.kinds[motion[slot].flags & KIND_MASK].immune, damage_types);
}

fn is_frozen(slot: u32) -> bool {
    return vitals[slot].frozen_until > input.frame.tick;
}

// The mark that a body wears now, settled or not. A frozen mark lasts as long as the freeze.
fn worn_mark(slot: u32) -> u32 {
    let mark = vitals[slot].mark & MARK_MASK;
    let until = select(vitals[slot].mark_until, vitals[slot].frozen_until, mark == MARK_FROZEN);
    return select(0u, mark, until > input.frame.tick);
}

fn mark_builder(slot: u32) -> u32 {
    return vitals[slot].mark >> 2u;
}

// The mark that `attacker` could set off now.
fn settled_mark(slot: u32, attacker: u32) -> u32 {
    let wait = select(config.mark_settles, config.mark_settles_for_builder, mark_builder(slot) == attacker);
    return select(0u, worn_mark(slot), input.frame.tick - vitals[slot].mark_tick >= wait);
}

// A bit for each area that a body owes from the last tick: `SPLASH`, `BURST`, and those of its `AilmentState.owed`.
fn owed_areas(slot: u32, tag: u32) -> u32 {
    if has(tag, AILMENT_PULSE) {
        return (tag & (SPLASH | BURST)) | ailment_state_of(slot).owed;
    }
    return tag & (SPLASH | BURST);
}

fn owed_source(slot: u32, owed: u32) -> u32 {
    if owed <= ONSET {
        return ailment_pulse_source(slot, owed);
    }
    let status = select(vitals[slot].freeze_source, vitals[slot].burn_source, owed == SPLASH);
    let row = source_row(status);
    let on_death = select(0u, rules.statuses[row].on_death, owed == SPLASH && vitals[slot].health == 0u);
    return source_of(source_attacker(status), select(on_death, rules.statuses[row].trigger, on_death == 0u));
}
