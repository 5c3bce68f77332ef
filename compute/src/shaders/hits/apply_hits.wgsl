// One thread gathers all that reached its body this tick, lays the statuses and applies the damage.

// The doses of one gauge. The builder is the greatest key: highest rank, then lowest attacker.
struct Layers {
    dose: u32,
    key: u32,
}

struct Harm {
    total: u32,
    largest: u32,
    // Who dealt the largest single amount, and its label, as a source.
    killer: u32,
    hits: u32,
    spent_marks: u32,
    burn: Layers,
    chill: Layers,
    // The least source of an outright freeze.
    freezer: u32,
    slow: u32,
    // Thousandths added to every amount.
    takes_more: u32,
    // By an area, which is no hit if it has only a payload.
    is_reached: bool,
    // Damage not yet tallied. Amounts mostly come in runs from one source.
    run_tally: u32,
    run: vec2u,
}

var<private> harm: Harm;

fn tally_run() {
    let of_teams = TALLY_DAMAGE + SIDES * MAX_LABELS;
    if in_armies && harm.run_tally >= of_teams {
        add_wide(config.team_tallies + TEAM_DAMAGE + (harm.run_tally - of_teams) * 2u, harm.run);
    } else if any(harm.run != vec2u(0u)) {
        tally_wide(harm.run_tally, harm.run);
    }
}

// Returns what the body takes. Here and below `select` stands in for branches, which cost Mesa's compiler for NVIDIA
// many more registers.
fn take_damage(attacker: u32, label: u32, single: u32, dealt: vec2u) -> u32 {
    var total = dealt;
    if extended && harm.takes_more != 0u {
        total = thousandths_of(dealt, 1000u + harm.takes_more);
    }
    let taken = select(total.x, NONE, total.y != 0u);
    harm.total = add_saturating(harm.total, taken);
    let killer = source_of(attacker, label);
    harm.killer = select(harm.killer, killer, (single > harm.largest) | ((single == harm.largest) & (killer < harm.killer)));
    harm.largest = max(harm.largest, single);
    let index = TALLY_DAMAGE + side_of(attacker) * MAX_LABELS + label;
    if index != harm.run_tally {
        tally_run();
    }
    harm.run = wide_sum(select(vec2u(0u), harm.run, index == harm.run_tally), total);
    harm.run_tally = index;
    return taken;
}

fn take_amount(attacker: u32, label: u32, amount: u32) -> u32 {
    return take_damage(attacker, label, amount, vec2u(amount, 0u));
}

fn layered(layers: Layers, attacker: u32, status: u32, dose: u32) -> Layers {
    let key = (rules.statuses[status].rank << 27u) | source_of(attacker ^ ATTACKER_MASK, status);
    return Layers(add_saturating(layers.dose, dose), max(layers.key, select(key, 0u, dose == 0u)));
}

fn builder_source(layers: Layers) -> u32 {
    return (layers.key & 0x7ffffffu) ^ source_of(ATTACKER_MASK, 0u);
}

fn take_statuses(source: u32) {
    let effect = source_row(source);
    let attacker = source_attacker(source);
    if has(effects[effect].flags, LAYS_STATUS) {
        harm.burn = layered(harm.burn, attacker, effects[effect].burn, effects[effect].burn_dose);
        harm.chill = layered(harm.chill, attacker, effects[effect].chill, effects[effect].chill_dose);
        harm.freezer = min(harm.freezer, select(NONE, source_of(attacker, effects[effect].freeze), effects[effect].freeze != 0u));
    }
}

fn is_dropped(hit: u32) -> bool {
    return hit != NONE && has(hits[hit].verdict, HIT_DROPPED);
}

// The first hit from this link on that no dropped reaction made.
fn standing_hit(first: u32) -> u32 {
    var link = first;
    while link != 0u && is_dropped(hits[link - 1u].cause) {
        link = hits[link - 1u].next;
    }
    return link;
}

// What a hit deals once the body's shield has had its share.
fn past_shield(hit: Hit, slot: u32) -> u32 {
    let shape = effects[source_row(hit.source)].shape;
    let is_shot = shape == SHAPE_RAY || shape == SHAPE_MISSILE || shape == SHAPE_ARROW;
    let from_ahead = along(unit_or(unpack_unit(hit.back), vec2i(0)), unpack_unit(motion[slot].facing)) > UNIT / 2;
    let stopped = select(0u, rules.kinds[motion[slot].flags & KIND_MASK].shield, is_shot && from_ahead && !has(hit.verdict, HIT_WEAK));
    return thousandths_of(vec2u(hit.amount, 0u), 1000u - stopped).x;
}

// Returns the source of the reaction that it set off, or 0.
fn take_hit(hit: Hit, slot: u32, place: vec2i) -> u32 {
    let effect = source_row(hit.source);
    let attacker = source_attacker(hit.source);
    harm.spent_marks |= select(effects[effect].spends, 0u, hit.cause == NONE);
    harm.hits++;
    var amount = hit.amount;
    if input.frame.has_special_kinds != 0u {
        amount = past_shield(hit, slot);
    }
    amount = take_amount(attacker, effects[effect].label, amount);
    take_statuses(hit.source);
    if extended {
        take_payload(hit.source, slot, hit.order, select(-unpack_unit(hit.back), vec2i(0), effects[effect].shape == SHAPE_RAY));
    }
    if attacker < MAX_HEROES {
        emit_event(EVENT_HIT, attacker, effects[effect].label | select(0u, 0x100u, has(hit.verdict, HIT_WEAK)), place, amount, motion[slot].id);
    }
    return select(0u, source_of(attacker, hit.verdict & HIT_REACTION), has(hit.verdict, HIT_REACTION) & !has(hit.verdict, HIT_DROPPED));
}

fn take_hits(first: u32, slot: u32, place: vec2i) {
    // A body has one reaction at most.
    var reaction = 0u;
    for (var link = standing_hit(first); link != 0u; link = standing_hit(hits[link - 1u].next)) {
        reaction |= take_hit(hits[link - 1u], slot, place);
    }
    if reaction != 0u {
        let effect = source_row(reaction);
        harm.spent_marks = MARK_MASK;
        take_amount(source_attacker(reaction), effects[effect].label, share_of(vitals[slot].greatest_health, effects[effect].origin_share));
    }
}

// An area as it stands after this tick's reactions, which may have claimed a zone.
fn settled_area(index: u32) -> Area {
    var area = areas[index];
    if area.cause == STANDING {
        let claim = counter(config.zone_claims + area.origin);
        if claim != 0u {
            area = area_of(vec2i(area.x, area.y), ~claim, effects[source_row(~claim)].damage, area.origin, STANDING);
        }
    }
    return area;
}

// Whether an area that covers the body acts on it. One that a reaction made spends marks, even if it only renews a zone.
fn is_felt(index: u32, slot: u32, place: vec2i) -> bool {
    let source = areas[index].source;
    let cause = areas[index].cause;
    if passes_under(source, slot) || (in_armies && attacker_team(source_attacker(source)) == team_of(motion[slot].flags)) {
        return false;
    }
    if cause < AURA {
        let verdict = hits[cause].verdict;
        harm.spent_marks |= select(effects[source_row(source)].spends, 0u, has(verdict, HIT_DROPPED));
        return !has(verdict, HIT_DROPPED | HIT_RENEWS);
    }
    if extended && cause != STANDING && effects[source_row(source)].shape == SHAPE_LANE {
        return is_in_lane(index, place);
    }
    return cause == STANDING || areas[index].origin != slot;
}

// Whether a felt area strikes now. Of those that strike once, the one that leads is kept for the end.
fn strikes_now(index: u32, area: Area) -> bool {
    let effect = source_row(area.source);
    if extended && has(effects[effect].flags, HAS_PAYLOAD) {
        harm.slow = max(harm.slow, rules.payloads[effect].slow);
    }
    if effects[effect].shape == SHAPE_ZONE {
        harm.slow = max(harm.slow, effects[effect].slow);
        if !is_beat() {
            return false;
        }
    }
    if !extended || !has(effects[effect].flags, STRIKES_ONCE) {
        return true;
    }
    if gathered.once == 0u || outranks(area, settled_area(gathered.once - 1u)) {
        gathered.once = index + 1u;
    }
    return false;
}

fn take_areas(covering: AreaCursor, slot: u32) {
    var cursor = covering;
    loop {
        var index = next_area(&cursor);
        let is_last = index == NONE;
        if is_last {
            if !extended || gathered.once == 0u {
                break;
            }
            index = gathered.once - 1u;
            gathered.once = 0u;
        } else if !is_felt(index, slot, cursor.place) {
            continue;
        }
        let area = settled_area(index);
        if !is_last && !strikes_now(index, area) {
            continue;
        }
        if extended {
            strike_with_area(area, slot, cursor.place);
        } else {
            harm.hits++;
            take_damage(source_attacker(area.source), effects[source_row(area.source)].label, area.single, vec2u(area.total_low, area.total_high));
            take_statuses(area.source);
        }
    }
}

fn roll_drops(slot: u32, kind: u32) {
    for (var columns = rules.kinds[kind].drop_columns; columns != 0u; columns &= columns - 1u) {
        let column = firstTrailingBit(columns);
        let odds = rules.odds[kind * POOLS + (column >> 1u)];
        if (random(FOR_DROP + column, motion[slot].id) >> 1u) < select(odds.chance, odds.second_chance, has(column, 1u)) {
            bitset_insert(pool_drops(column >> 1u), slot * 2u + (column & 1u));
        }
    }
}

// Returns the flags of the dead body.
fn die(slot: u32, flags: u32, place: vec2i) -> u32 {
    let kind = flags & KIND_MASK;
    let killer = source_attacker(harm.killer);
    note_death(slot, flags, side_of(killer), source_row(harm.killer));
    if in_armies && killer >= FIRST_TEAM {
        atomicAdd(&counters[config.team_tallies + TEAM_KILLS + attacker_team(killer) * MAX_KINDS + kind], 1u);
        atomicSub(&counters[HEAD_ALIVE], 1u);
    } else {
        add_count(COUNT_KILLS + side_of(killer) * MAX_KINDS + kind, 1u);
    }
    if extended && source_row(harm.killer) == input.frame.watched_label && killer < MAX_HEROES {
        tally(TALLY_WATCHED + killer, 1u);
    }
    emit_event(EVENT_DEATH, side_of(killer), kind, place, 0u, motion[slot].id);
    if !in_armies || team_of(flags) != 0u {
        roll_drops(slot, kind);
    }
    let bursts = has(flags, FROZEN) && rules.statuses[source_row(vitals[slot].freeze_source)].trigger != 0u;
    let spreads = has(flags, BURNING) && rules.statuses[source_row(vitals[slot].burn_source)].on_death != 0u;
    let splits = rules.kinds[kind].first_child != NONE;
    return (flags & ~(ALIVE | SLOWED | BURNING | WINDING | AFFLICTED)) | select(0u, BURST, bursts) | select(0u, SPLASH, spreads) | select(0u, SPLITS, splits);
}

// A resting body's sorted copy says when it may thaw, so its vitals are seldom read.
fn is_thawing(slot: u32, y_thaw: u32) -> bool {
    let may_thaw = !has(y_thaw, RESTING) || ((y_thaw ^ (input.frame.tick << THAW_SHIFT)) >> THAW_SHIFT) == 0u;
    return may_thaw && !is_frozen(slot);
}

// Until it is next reached, a resting body's sorted copy is all that a tick needs of it. Returns whether it rests.
fn mark_if_resting(sorted_index: u32, slot: u32, flags: u32, y_thaw: u32) -> bool {
    let rests = (flags & (ALIVE | FROZEN | WINDING | SHOVED | BOSS)) == (ALIVE | FROZEN);
    if rests {
        sorted_bodies[sorted_index].y_thaw = (y_thaw & OFFSET_MASK) | RESTING | (vitals[slot].frozen_until << THAW_SHIFT);
        sorted_bodies[sorted_index].tag = slot | (flags & TAG_MASK);
    } else if has(y_thaw, RESTING) {
        sorted_bodies[sorted_index].y_thaw = y_thaw & OFFSET_MASK;
    }
    return rests;
}

// Returns whether the body rests.
fn apply_hits_to(sorted_index: u32) -> bool {
    let tag = sorted_bodies[sorted_index].tag;
    let slot = tag & SLOT_MASK;
    if !has(tag, ALIVE) {
        motion[slot].flags &= ~OWED;
        return false;
    }
    harm = Harm();
    harm.killer = NONE;
    harm.freezer = NONE;
    let y_thaw = sorted_bodies[sorted_index].y_thaw;
    let cursor = areas_over(vec2i(vec2u(sorted_bodies[sorted_index].x_radius, y_thaw) & vec2u(OFFSET_MASK)) - config.half_side);
    var link = first_hit(sorted_index);
    var ticks = has(tag, SLOWED | SPLASH | select(0u, BURNING, is_beat())) || (has(tag, FROZEN) && is_thawing(slot, y_thaw));
    if extended {
        ticks = ticks || has(tag, AILMENT_PULSE | PINNED) || (has(tag, AILING) && (is_beat() || ailment_state_of(slot).wake <= input.frame.tick));
    }
    if (cursor.mask | link) == 0u && !ticks {
        return has(y_thaw, RESTING);
    }
    if extended && has(tag, AILING) {
        harm.takes_more = extra_taken(slot);
    }
    if link != 0u {
        set_counter(config.hit_lists + sorted_index, 0u);
    }
    take_hits(link, slot, cursor.place);
    take_areas(cursor, slot);
    if (harm.hits | harm.spent_marks | harm.slow) == 0u && !harm.is_reached && !ticks {
        check_loops_ran();
        return has(y_thaw, RESTING);
    }

    var flags = motion[slot].flags & ~(OWED | FROZEN | BURNING | SLOWED);
    flags |= apply_statuses(slot, flags & KIND_MASK);
    if extended && (has(flags, AILING | PINNED) || gathered.dosed != 0u || gathered.shove.length != 0) {
        flags = apply_ailments(slot, flags, cursor.place);
    }
    if harm.total != 0u {
        let health = sub_saturating(vitals[slot].health, harm.total);
        vitals[slot].health = health;
        if health == 0u {
            flags = die(slot, flags, cursor.place);
        }
    }
    motion[slot].flags = flags;
    tally_run();
    if harm.hits != 0u {
        tally(WORK_HITS, harm.hits);
    }
    check_loops_ran();
    return mark_if_resting(sorted_index, slot, flags, y_thaw);
}

fn apply_share(sorted_index: u32) {
    if sorted_index < counter(SORTED_COUNT) && apply_hits_to(sorted_index) {
        atomicOr(&counters[config.resting + (sorted_index >> 5u)], shift_left(1u, sorted_index));
    }
}

@compute @workgroup_size(GROUP)
fn apply_hits(thread: Thread) {
    apply_share(begin_reporting(thread));
}
