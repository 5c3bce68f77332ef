// One thread gathers all that reached its body this tick, lays the statuses and applies the damage.

// The doses of one gauge. The builder is the greatest key: highest rank, then lowest attacker.
struct Layers {
    dose: u32,
    key: u32,
}

struct Harm {
    total: u32,
    largest: u32,
    // Who dealt the largest single amount.
    killer: u32,
    killing_label: u32,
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
    if any(harm.run != vec2u(0u)) {
        tally_wide(harm.run_tally, harm.run);
        harm.run = vec2u(0u);
    }
}

// Returns what the body takes.
fn take_damage(attacker: u32, label: u32, single: u32, dealt: vec2u) -> u32 {
    var total = dealt;
    if extended && harm.takes_more != 0u {
        total = thousandths_of(dealt, 1000u + harm.takes_more);
    }
    let taken = select(total.x, NONE, total.y != 0u);
    harm.total = add_saturating(harm.total, taken);
    if single > harm.largest || (single == harm.largest && attacker < harm.killer) {
        harm.largest = single;
        harm.killer = attacker;
        harm.killing_label = label;
    } else if extended && single == harm.largest && attacker == harm.killer {
        harm.killing_label = min(harm.killing_label, label);
    }
    let index = TALLY_DAMAGE + side_of(attacker) * MAX_LABELS + label;
    if index != harm.run_tally {
        tally_run();
        harm.run_tally = index;
    }
    harm.run = wide_sum(harm.run, total);
    return taken;
}

fn take_amount(attacker: u32, label: u32, amount: u32) -> u32 {
    return take_damage(attacker, label, amount, vec2u(amount, 0u));
}

fn layered(layers: Layers, attacker: u32, status: u32, dose: u32) -> Layers {
    let key = (rules.statuses[status].rank << 27u) | source_of(attacker ^ ATTACKER_MASK, status);
    return Layers(add_saturating(layers.dose, dose), max(layers.key, key));
}

fn builder_source(layers: Layers) -> u32 {
    return (layers.key & 0x7ffffffu) ^ source_of(ATTACKER_MASK, 0u);
}

fn take_statuses(source: u32) {
    let effect = source_row(source);
    let attacker = source_attacker(source);
    if !has(effects[effect].flags, LAYS_STATUS) {
        return;
    }
    if effects[effect].burn_dose != 0u {
        harm.burn = layered(harm.burn, attacker, effects[effect].burn, effects[effect].burn_dose);
    }
    if effects[effect].chill_dose != 0u {
        harm.chill = layered(harm.chill, attacker, effects[effect].chill, effects[effect].chill_dose);
    }
    if effects[effect].freeze != 0u {
        harm.freezer = min(harm.freezer, source_of(attacker, effects[effect].freeze));
    }
}

fn take_hit(hit: Hit, slot: u32, place: vec2i) {
    let effect = source_row(hit.source);
    let attacker = source_attacker(hit.source);
    if hit.cause != NONE {
        if has(hits[hit.cause].verdict, HIT_DROPPED) {
            return;
        }
        harm.spent_marks |= effects[effect].spends;
    }
    harm.hits++;
    let amount = take_amount(attacker, effects[effect].label, hit.amount);
    take_statuses(hit.source);
    if extended {
        take_payload(hit.source, slot, hit.order, -unpack_unit(hit.back));
    }
    let reaction = hit.verdict & HIT_REACTION;
    if reaction != 0u && !has(hit.verdict, HIT_DROPPED) {
        harm.spent_marks = MARK_MASK;
        take_amount(attacker, effects[reaction].label, share_of(vitals[slot].greatest_health, effects[reaction].origin_share));
    }
    if attacker < MAX_HEROES {
        emit_event(EVENT_HIT, attacker, effects[effect].label | select(0u, 0x100u, has(hit.verdict, HIT_WEAK)), place, amount, motion[slot].id);
    }
}

fn take_area(index: u32, slot: u32, place: vec2i) {
    var source = areas[index].source;
    var single = areas[index].single;
    var total = vec2u(areas[index].total_low, areas[index].total_high);
    let cause = areas[index].cause;
    if passes_under(source, slot) {
        return;
    }
    if cause == STANDING {
        let claim = counter(config.zone_claims + areas[index].origin);
        if claim != 0u {
            source = ~claim;
            single = effects[source_row(source)].damage;
            total = vec2u(single, 0u);
        }
    } else if cause < AURA {
        let verdict = hits[cause].verdict;
        harm.spent_marks |= select(effects[source_row(source)].spends, 0u, has(verdict, HIT_DROPPED));
        if has(verdict, HIT_DROPPED | HIT_RENEWS) {
            return;
        }
    } else if extended && effects[source_row(source)].shape == SHAPE_LANE {
        if !is_in_lane(index, place) {
            return;
        }
    } else if areas[index].origin == slot {
        return;
    }
    let effect = source_row(source);
    if extended {
        feel_area(source);
    }
    if effects[effect].shape == SHAPE_ZONE {
        harm.slow = max(harm.slow, effects[effect].slow);
        if !is_beat() {
            return;
        }
    }
    if extended {
        let area = Area(areas[index].x, areas[index].y, 0u, 0u, source, single, total.x, total.y, areas[index].origin, cause);
        if !has(effects[effect].flags, STRIKES_ONCE) {
            strike_with_area(area, slot, place);
        } else if outranks(area, gathered.once) {
            gathered.once = area;
        }
        return;
    }
    harm.hits++;
    take_damage(source_attacker(source), effects[effect].label, single, total);
    take_statuses(source);
}

fn roll_drops(slot: u32, kind: u32) {
    for (var columns = rules.kinds[kind].drop_columns; columns != 0u; columns &= columns - 1u) {
        let column = firstTrailingBit(columns);
        if (random(FOR_DROP + column, motion[slot].id) >> 1u) < rules.odds[kind * DROP_COLUMNS + column].chance {
            bitset_insert(pool_drops(column >> 1u), slot * 2u + (column & 1u));
        }
    }
}

// Returns the flags of the dead body.
fn die(slot: u32, flags: u32, place: vec2i) -> u32 {
    let kind = flags & KIND_MASK;
    vitals[slot].death_tick = input.frame.tick;
    tally(TALLY_KILLS + side_of(harm.killer) * MAX_KINDS + kind, 1u);
    if extended && harm.killing_label == input.frame.watched_label && harm.killer < MAX_HEROES {
        tally(TALLY_WATCHED + harm.killer, 1u);
    }
    emit_event(EVENT_DEATH, side_of(harm.killer), kind, place, 0u, motion[slot].id);
    roll_drops(slot, kind);
    let bursts = has(flags, FROZEN) && rules.statuses[source_row(vitals[slot].freeze_source)].trigger != 0u;
    let splits = rules.kinds[kind].first_child != NONE;
    return (flags & ~(ALIVE | SLOWED | BURNING | WINDING | AFFLICTED)) | select(0u, BURST, bursts) | select(0u, SPLITS, splits);
}

fn apply_hits_to(sorted_index: u32) {
    if sorted_index >= counter(SORTED_COUNT) {
        return;
    }
    let tag = sorted_bodies[sorted_index].tag;
    let slot = tag & SLOT_MASK;
    if !has(tag, ALIVE) {
        motion[slot].flags &= ~OWED;
        return;
    }
    harm = Harm();
    harm.killer = NONE;
    harm.freezer = NONE;
    var cursor = areas_over(sorted_place(sorted_index));
    var link = first_hit(sorted_index);
    var ticks = has(tag, SLOWED | SPLASH | select(0u, BURNING, is_beat())) || (has(tag, FROZEN) && !is_frozen(slot));
    if extended {
        ticks = ticks || has(tag, AILMENT_PULSE | PINNED) || (has(tag, AILING) && (is_beat() || ailment_state_of(slot).wake <= input.frame.tick));
    }
    if (cursor.mask | link) == 0u && !ticks {
        return;
    }
    if extended && has(tag, AILING) {
        harm.takes_more = extra_taken(slot);
    }
    if link != 0u {
        set_counter(config.hit_lists + sorted_index, 0u);
    }
    for (; link != 0u; link = hits[link - 1u].next) {
        take_hit(hits[link - 1u], slot, cursor.place);
    }
    for (var area = next_area(&cursor); area != NONE; area = next_area(&cursor)) {
        take_area(area, slot, cursor.place);
    }
    if extended && gathered.once.source != 0u {
        strike_with_area(gathered.once, slot, cursor.place);
    }
    if (harm.hits | harm.spent_marks | harm.slow) == 0u && !harm.is_reached && !ticks {
        check_loops_ran();
        return;
    }

    var flags = motion[slot].flags & ~(OWED | FROZEN | BURNING | SLOWED);
    flags |= apply_statuses(slot, flags & KIND_MASK);
    if extended && (has(flags, AILING | PINNED) || gathered.dosed != 0u || gathered.shove.length != 0) {
        flags = apply_ailments(slot, flags);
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
}

@compute @workgroup_size(GROUP)
fn apply_hits(thread: Thread) {
    apply_hits_to(begin_reporting(thread));
}
