// `apply_hits` for a world with ailments or casts. It also gathers effects' payloads, and lays them on the body.

struct Shove {
    length: i32,
    source: u32,
    bearing: u32,
}

struct Gathered {
    // A bit for each ailment that has an entry in `doses`.
    dosed: u32,
    shove: Shove,
    // The area that leads among those that strike once, counted from 1.
    once: u32,
}

var<private> gathered: Gathered;
// This tick's doses, by ailment and lane: their sum, their lowest side and their longest time. A private array
// would cost a GPU either twelve registers or slow memory.
var<workgroup> doses: array<u32, MAX_AILMENTS * GROUP>;

fn add_dose(ailment: u32, amount: u32, side: u32, ticks: u32) {
    let bit = shift_left(1u, ailment);
    var before = dose_of(0u, side, 0u);
    if has(gathered.dosed, bit) {
        before = doses[ailment * GROUP + lane];
    }
    doses[ailment * GROUP + lane] = dose_of(min(dose_level(before) + amount, MAX_LEVEL), min(dose_side(before), side), max(dose_ticks(before), ticks));
    gathered.dosed |= bit;
}

// `cause` tells this hit from the others of its source on the same body.
fn roll_affliction(source: u32, nth: u32, slot: u32, cause: u32) {
    let affliction = rules.afflictions[source_row(source) * AFFLICTION_ROWS + nth];
    let subject = scramble(scramble(cause) + source) ^ motion[slot].id;
    if affliction.amount != 0u && (random(FOR_AFFLICTION + nth, subject) >> 1u) < affliction.chance {
        add_dose(affliction.ailment, affliction.amount, side_of(source_attacker(source)), affliction.ticks);
    }
}

// With no way `away`, a shove drives the body backward.
fn take_payload(source: u32, slot: u32, cause: u32, away: vec2i) {
    let effect = source_row(source);
    if !has(effects[effect].flags, HAS_PAYLOAD) {
        return;
    }
    for (var nth = 0u; nth < rules.payloads[effect].afflictions; nth++) {
        roll_affliction(source, nth, slot, cause);
    }
    let length = rules.payloads[effect].shove;
    let held = gathered.shove;
    if length != 0 && length >= held.length {
        let bearing = pack_unit(unit_or(away, -unpack_unit(motion[slot].facing)));
        if length > held.length || source < held.source || (source == held.source && bearing < held.bearing) {
            gathered.shove = Shove(length, source, bearing);
        }
    }
}

// The least source of a pulse that the areas over a body owe for the onset of any of these ailments, or `NONE`.
fn onset_source(slot: u32, place: vec2i, begun: u32) -> u32 {
    var least = NONE;
    var cursor = areas_over(place);
    for (var index = next_area(&cursor); index != NONE; index = next_area(&cursor)) {
        let source = settled_area(index).source;
        let onset = rules.payloads[source_row(source)].onset;
        if onset != 0u && has(begun, shift_left(1u, onset >> 10u)) && is_felt(index, slot, place) {
            least = min(least, source_of(source_attacker(source), source_row(onset)));
        }
    }
    return least;
}

// Past the amount and the source, the order only has to be the same everywhere.
fn outranks(area: Area, held: Area) -> bool {
    if area.single != held.single || area.source != held.source {
        return area.single > held.single || (area.single == held.single && area.source < held.source);
    }
    if area.x != held.x || area.y != held.y {
        return area.x < held.x || (area.x == held.x && area.y < held.y);
    }
    if area.origin != held.origin {
        return area.origin < held.origin;
    }
    return select(area.total_high > held.total_high, area.total_low > held.total_low, area.total_low != held.total_low);
}

fn strike_with_area(area: Area, slot: u32, place: vec2i) {
    let effect = source_row(area.source);
    let attacker = source_attacker(area.source);
    harm.is_reached = true;
    harm.hits += u32(area.single != 0u || !has(effects[effect].flags, HAS_PAYLOAD));
    if area.single != 0u {
        let amount = take_damage(attacker, effects[effect].label, area.single, vec2u(area.total_low, area.total_high));
        if attacker < MAX_HEROES && input.frame.ails != 0u {
            emit_event(EVENT_HIT, attacker, effects[effect].label, place, amount, motion[slot].id);
        }
    }
    take_statuses(area.source);
    let away = select(place - vec2i(area.x, area.y), unpack_unit(area.origin), effects[effect].shape == SHAPE_LANE);
    take_payload(area.source, slot, area.origin + scramble(bitcast<u32>(area.x) + scramble(bitcast<u32>(area.y))), away);
}

fn suffer_beat(slot: u32, ailment: u32, dose: u32) {
    let side = dose_side(dose);
    let potency = rules.potencies[potency_row(ailment, side)];
    let flat = long_clipped(vec4u(wide_product(potency.flat, dose_level(dose)), 0u, 0u));
    let amount = add_saturating(flat, share_of(vitals[slot].greatest_health, potency.share));
    if amount != 0u {
        emit_status_event(EVENT_BURN, slot, source_of(side, 0u), take_amount(side_attacker(side), potency.label, amount));
        add_count(COUNT_BURN_TICKS, 1u);
    }
}

// Deals a beat's damage, and returns the ailments that outlast this tick.
fn run_ailments(slot: u32, ailments: u32) -> u32 {
    var lasting = ailments;
    for (var left = ailments; left != 0u; left &= left - 1u) {
        let ailment = firstTrailingBit(left);
        let stack = ailment_stack_of(slot, ailment);
        if is_beat() {
            suffer_beat(slot, ailment, stack.dose);
        }
        if stack_end(stack) <= input.frame.tick {
            lasting ^= left & (0u - left);
        }
    }
    return lasting;
}

// `had` is what the body had before any of this tick's doses.
fn lay_dose(state: ptr<function, AilmentState>, slot: u32, ailment: u32, stature: u32, had: u32) {
    let tick = input.frame.tick;
    let bit = shift_left(1u, ailment);
    let rule = rules.ailments[ailment * STATURES + stature];
    let dose = doses[ailment * GROUP + lane];
    let old = ailment_stack_of(slot, ailment);
    var ticks = divide(dose_ticks(dose) * rule.lasts_permille + 500u, 1000u);
    let was_laid = old.dose != 0u;
    if ticks == 0u || rule.most == 0u || has(had, rule.barred_by) || (was_laid && tick - old.laid < rule.rest) {
        return;
    }
    var level = dose_level(dose);
    if has(state.ailments, bit) {
        level += dose_level(old.dose);
        ticks = max(ticks, stack_end(old) - tick);
    }
    let side = min(dose_side(dose), select(NONE, dose_side(old.dose), was_laid && old.laid == tick));
    store_AilmentStack(ailment_stack_at(slot, ailment), AilmentStack(dose_of(min(level, rule.most), side, ticks), tick));
    state.ailments |= bit;
    if rule.resets != 0u && level >= rule.most {
        state.ailments ^= bit;
        state.owed |= select(0u, bit, rules.potencies[potency_row(ailment, side)].overload != 0u);
        if rule.becomes != NONE {
            add_dose(rule.becomes, 1u, side, rule.becomes_ticks);
        }
    }
}

// Returns the flags that the body's ailments and knock-back leave it with.
fn apply_ailments(slot: u32, before: u32, place: vec2i) -> u32 {
    var state = ailment_state_of(slot);
    let is_due = has(before, AILING) && (is_beat() || state.wake <= input.frame.tick);
    if !is_due && !has(before, PINNED) && gathered.dosed == 0u && gathered.shove.length == 0 {
        return before;
    }
    let stature = rules.kinds[before & KIND_MASK].stature;
    if has(before, PINNED) {
        roll_affliction(state.shover, MAX_AFFLICTIONS, slot, 0u);
    }
    if is_due {
        state.ailments = run_ailments(slot, state.ailments);
    }
    let had = state.ailments;
    state.owed = 0u;
    while gathered.dosed != 0u {
        let ailment = firstTrailingBit(gathered.dosed);
        gathered.dosed &= gathered.dosed - 1u;
        lay_dose(&state, slot, ailment, stature, had);
    }

    var flags = before & ~(AILING | HELD | PINNED);
    state.wake = NONE;
    for (var left = state.ailments; left != 0u; left &= left - 1u) {
        let ailment = firstTrailingBit(left);
        flags |= AILING | rules.ailments[ailment * STATURES].hold;
        state.wake = min(state.wake, stack_end(ailment_stack_of(slot, ailment)));
    }
    if has(state.ailments, ~had) {
        let onset = onset_source(slot, place, state.ailments & ~had);
        if onset != NONE {
            state.onset = onset;
            state.owed |= ONSET;
        }
    }
    let shove = gathered.shove;
    if shove.length >= max(state.shove_left, 1) && stature != STATURE_BOSS && !has(flags, STILL | ON_PATH) {
        state.shove_left = shove.length;
        state.shove_bearing = shove.bearing;
        state.shover = shove.source;
        flags |= SHOVED;
    }
    store_AilmentState(ailment_state_at(slot), state);
    return flags | select(0u, AILMENT_PULSE, state.owed != 0u);
}

@compute @workgroup_size(GROUP)
fn apply_hits_extended(thread: Thread) {
    extended = true;
    lane = thread.lane;
    apply_share(begin_reporting(thread));
}
