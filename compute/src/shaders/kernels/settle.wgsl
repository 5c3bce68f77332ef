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
        show(EVENT_HIT, attacker, effects[effect].label | select(0u, 0x100u, has(hit.verdict, HIT_WEAK)), place, amount, motion[slot].id);
    }
}

fn is_beat() -> bool {
    return input.frame.is_beat != 0u;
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
        let claim = counter(plan.zone_claims + areas[index].origin);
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

// Gauges are stored as their last dose left them, and fade by the clock.
fn faded(level: u32, laid: u32, delay: u32, loss: u32) -> u32 {
    let ticks = min(sub_saturating(input.frame.tick + 1u, laid + delay), MAX_FADE_TICKS);
    let lost = wide_product(ticks, loss);
    return select(0u, sub_saturating(level, lost.x), lost.y == 0u);
}

fn burn_now(slot: u32, kind: u32) -> u32 {
    return faded(vitals[slot].burn, vitals[slot].burn_tick, plan.burn_delay, rules.kinds[kind].burn_loss);
}

fn chill_now(slot: u32, kind: u32) -> u32 {
    return faded(vitals[slot].chill, vitals[slot].chill_tick, plan.chill_delay, rules.kinds[kind].chill_loss);
}

fn build_mark(slot: u32, mark: u32, source: u32) {
    if worn_mark(slot) == 0u && vitals[slot].rest_until <= input.frame.tick {
        vitals[slot].mark = mark | (source_attacker(source) << 2u);
        vitals[slot].mark_tick = input.frame.tick;
    }
}

// Frost that would not shorten a freeze still names its owner.
fn freeze(slot: u32, kind: u32, source: u32) {
    let ticks = divide(rules.statuses[source_row(source)].freeze_ticks * rules.kinds[kind].freeze_permille + 500u, 1000u);
    vitals[slot].frozen_until = max(vitals[slot].frozen_until, input.frame.tick + ticks);
    vitals[slot].freeze_source = source;
    vitals[slot].chill = 0u;
}

fn show_status(event: u32, slot: u32, source: u32, amount: u32) {
    if source_attacker(source) < MAX_HEROES {
        show(event, source_attacker(source), motion[slot].look & KIND_MASK, place_of(position_of(slot)), amount, motion[slot].id);
    }
}

fn lay_chill(slot: u32, kind: u32) {
    let level = add_saturating(chill_now(slot, kind), harm.chill.dose);
    vitals[slot].chill = level;
    vitals[slot].chill_tick = input.frame.tick;
    if level >= rules.kinds[kind].full_chill {
        build_mark(slot, MARK_FROZEN, builder_source(harm.chill));
        freeze(slot, kind, builder_source(harm.chill));
        show_status(EVENT_FREEZE, slot, builder_source(harm.chill), 0u);
    }
}

// Returns `SPLASH` if the body erupted.
fn lay_burn(slot: u32, kind: u32) -> u32 {
    let tick = input.frame.tick;
    let source = builder_source(harm.burn);
    let full = rules.kinds[kind].full_burn;
    let level = min(add_saturating(burn_now(slot, kind), harm.burn.dose), full);
    let eruption = select(0u, rules.statuses[source_row(source)].trigger, level == full);
    vitals[slot].burn = select(level, 0u, eruption != 0u);
    vitals[slot].burn_tick = tick;
    vitals[slot].burn_source = source;
    show_status(EVENT_KINDLE, slot, source, level);
    if level == full {
        build_mark(slot, MARK_BLAZING, source);
        if (vitals[slot].mark & MARK_MASK) == MARK_BLAZING {
            vitals[slot].mark_until = tick + select(plan.burn_delay, 0u, eruption != 0u) + plan.blazing_lasts;
        }
    }
    if eruption == 0u {
        return 0u;
    }
    take_amount(source_attacker(source), effects[eruption].label, share_of(vitals[slot].greatest_health, effects[eruption].origin_share));
    return SPLASH;
}

// (flat + share of health) x b x (0.4 + 0.6 b) at burn fraction b, rounded down once.
fn burn_damage(status: StatusRow, greatest_health: u32, level: u32, full: u32) -> u32 {
    let at_full = wide_sum(wide_product(status.flat, 10240000u), wide_product(status.share, greatest_health));
    var amount = long_product(long_product(vec4u(at_full, 0u, 0u), level), 2u * full + 3u * level);
    for (var i = 0u; i < 4u; i++) {
        amount = long_quotient(amount, select(full, select(50000u, 10000u, i == 2u), i >= 2u));
    }
    return long_clipped(amount);
}

fn tick_burn(slot: u32, kind: u32, level: u32) {
    let source = vitals[slot].burn_source;
    let status = rules.statuses[source_row(source)];
    let amount = burn_damage(status, vitals[slot].greatest_health, level, rules.kinds[kind].full_burn);
    show_status(EVENT_BURN, slot, source, take_amount(source_attacker(source), status.label, amount));
    tally(WORK_BURN_TICKS, 1u);
}

// Lays this tick's statuses in the rules' order. Returns the flags that they give the body.
fn settle_statuses(slot: u32, kind: u32) -> u32 {
    // An ended mark is forgotten now, or a new freeze would bring it back.
    let worn = worn_mark(slot);
    if worn == 0u || has(harm.spent_marks, worn) {
        vitals[slot].mark = 0u;
    }
    if has(harm.spent_marks, worn) {
        vitals[slot].rest_until = input.frame.tick + plan.mark_rest;
    }
    if harm.freezer != NONE {
        freeze(slot, kind, harm.freezer);
    }
    if harm.chill.dose != 0u && !is_frozen(slot) {
        lay_chill(slot, kind);
    }
    var flags = 0u;
    if harm.burn.dose != 0u {
        flags = lay_burn(slot, kind);
    }
    let burn = burn_now(slot, kind);
    if burn != 0u && is_beat() {
        tick_burn(slot, kind, burn);
    }
    let chill = chill_now(slot, kind);
    var slow = harm.slow;
    if chill != 0u {
        let chilled = (divide(chill << 8u, rules.kinds[kind].full_chill >> 7u) * plan.chill_slow) >> 15u;
        slow = WHOLE - (((WHOLE - slow) * ((WHOLE - min(chilled, WHOLE)) >> 1u)) >> 15u);
    }
    motion[slot].slow = slow;
    flags |= select(0u, FROZEN, is_frozen(slot)) | select(0u, BURNING, burn != 0u);
    return flags | select(0u, SLOWED, (slow | chill) != 0u);
}

fn roll_drops(slot: u32, kind: u32) {
    for (var columns = rules.kinds[kind].drop_columns; columns != 0u; columns &= columns - 1u) {
        let column = firstTrailingBit(columns);
        if (random(FOR_DROP + column, motion[slot].id) >> 1u) < rules.odds[kind * DROP_COLUMNS + column].chance {
            join(pool_drops(column >> 1u), slot * 2u + (column & 1u));
        }
    }
}

// Returns the look of the dead body.
fn die(slot: u32, look: u32, place: vec2i) -> u32 {
    let kind = look & KIND_MASK;
    vitals[slot].death_tick = input.frame.tick;
    tally(TALLY_KILLS + side_of(harm.killer) * MAX_KINDS + kind, 1u);
    if extended && harm.killing_label == input.frame.watched_label && harm.killer < MAX_HEROES {
        tally(TALLY_WATCHED + harm.killer, 1u);
    }
    show(EVENT_DEATH, side_of(harm.killer), kind, place, 0u, motion[slot].id);
    roll_drops(slot, kind);
    let bursts = has(look, FROZEN) && rules.statuses[source_row(vitals[slot].freeze_source)].trigger != 0u;
    let splits = rules.kinds[kind].first_child != NONE;
    return (look & ~(ALIVE | SLOWED | BURNING | WINDING | AFFLICTED)) | select(0u, BURST, bursts) | select(0u, SPLITS, splits);
}

fn settle_spot(spot: u32) {
    if spot >= counter(SPOT_COUNT) {
        return;
    }
    let tag = spots[spot].tag;
    let slot = tag & SLOT_MASK;
    if !has(tag, ALIVE) {
        motion[slot].look &= ~OWED;
        return;
    }
    harm = Harm();
    harm.killer = NONE;
    harm.freezer = NONE;
    var cursor = areas_over(spot_place(spot));
    var link = first_hit(spot);
    var ticks = has(tag, SLOWED | SPLASH | select(0u, BURNING, is_beat())) || (has(tag, FROZEN) && !is_frozen(slot));
    if extended {
        ticks = ticks || has(tag, OUTBURST | PINNED) || (has(tag, AILING) && (is_beat() || plight_of(slot).wake <= input.frame.tick));
    }
    if (cursor.mask | link) == 0u && !ticks {
        return;
    }
    if extended && has(tag, AILING) {
        harm.takes_more = extra_taken(slot);
    }
    if link != 0u {
        set_counter(plan.hit_lists + spot, 0u);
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

    var look = motion[slot].look & ~(OWED | FROZEN | BURNING | SLOWED);
    look |= settle_statuses(slot, look & KIND_MASK);
    if extended && (has(look, AILING | PINNED) || gathered.dosed != 0u || gathered.shove.length != 0) {
        look = settle_ailments(slot, look);
    }
    if harm.total != 0u {
        let health = sub_saturating(vitals[slot].health, harm.total);
        vitals[slot].health = health;
        if health == 0u {
            look = die(slot, look, cursor.place);
        }
    }
    motion[slot].look = look;
    tally_run();
    if harm.hits != 0u {
        tally(WORK_HITS, harm.hits);
    }
    check_loops_ran();
}

@compute @workgroup_size(GROUP)
fn settle(thread: Thread) {
    settle_spot(begin_reporting(thread));
}

@compute @workgroup_size(GROUP)
fn settle_extended(thread: Thread) {
    extended = true;
    settle_spot(begin_reporting(thread));
}
