// The part of `apply_hits` that lays burn, chill and marks on the body.

// Gauges are stored as their last dose left them, and fade by the clock.
fn faded(level: u32, laid: u32, delay: u32, loss: u32) -> u32 {
    let ticks = min(sub_saturating(input.frame.tick + 1u, laid + delay), MAX_FADE_TICKS);
    let lost = wide_product(ticks, loss);
    return select(0u, sub_saturating(level, lost.x), lost.y == 0u);
}

fn burn_now(slot: u32, kind: u32) -> u32 {
    return faded(vitals[slot].burn, vitals[slot].burn_tick, config.burn_delay, rules.kinds[kind].burn_loss);
}

fn chill_now(slot: u32, kind: u32) -> u32 {
    return faded(vitals[slot].chill, vitals[slot].chill_tick, config.chill_delay, rules.kinds[kind].chill_loss);
}

// Marks are for heroes and structures to set off, and a team's bodies build none.
fn build_mark(slot: u32, mark: u32, source: u32) {
    if worn_mark(slot) == 0u && vitals[slot].rest_until <= input.frame.tick && side_of(source_attacker(source)) < SIDES {
        vitals[slot].mark = mark | (source_attacker(source) << 2u);
        vitals[slot].mark_tick = input.frame.tick;
    }
}

// A freeze that would end sooner than the last still names its owner.
fn freeze(slot: u32, kind: u32, source: u32) {
    let ticks = divide(rules.statuses[source_row(source)].freeze_ticks * rules.kinds[kind].freeze_permille + 500u, 1000u);
    vitals[slot].frozen_until = max(vitals[slot].frozen_until, input.frame.tick + ticks);
    vitals[slot].freeze_source = source;
    vitals[slot].chill = 0u;
}

fn emit_status_event(event: u32, slot: u32, source: u32, amount: u32) {
    if source_attacker(source) < MAX_HEROES {
        emit_event(event, source_attacker(source), motion[slot].flags & KIND_MASK, place_of(position_of(slot)), amount, motion[slot].id);
    }
}

fn lay_chill(slot: u32, kind: u32) {
    let level = add_saturating(chill_now(slot, kind), harm.chill.dose);
    vitals[slot].chill = level;
    vitals[slot].chill_tick = input.frame.tick;
    if level >= rules.kinds[kind].full_chill {
        build_mark(slot, MARK_FROZEN, builder_source(harm.chill));
        freeze(slot, kind, builder_source(harm.chill));
        emit_status_event(EVENT_FREEZE, slot, builder_source(harm.chill), 0u);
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
    emit_status_event(EVENT_KINDLE, slot, source, level);
    if level == full {
        build_mark(slot, MARK_BLAZING, source);
        if (vitals[slot].mark & MARK_MASK) == MARK_BLAZING {
            vitals[slot].mark_until = tick + select(config.burn_delay, 0u, eruption != 0u) + config.blazing_lasts;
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
    emit_status_event(EVENT_BURN, slot, source, take_amount(source_attacker(source), status.label, amount));
    add_count(COUNT_BURN_TICKS, 1u);
}

// Lays this tick's statuses in the rules' order. Returns the flags that they give the body.
fn apply_statuses(slot: u32, kind: u32) -> u32 {
    // An ended mark is forgotten now, or a new freeze would bring it back.
    let worn = worn_mark(slot);
    if worn == 0u || has(harm.spent_marks, worn) {
        vitals[slot].mark = 0u;
    }
    if has(harm.spent_marks, worn) {
        vitals[slot].rest_until = input.frame.tick + config.mark_rest;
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
        let chilled = (divide(chill << 8u, rules.kinds[kind].full_chill >> 7u) * config.chill_slow) >> 15u;
        slow = WHOLE - (((WHOLE - slow) * ((WHOLE - min(chilled, WHOLE)) >> 1u)) >> 15u);
    }
    motion[slot].slow = slow;
    flags |= select(0u, FROZEN, is_frozen(slot)) | select(0u, BURNING, burn != 0u);
    return flags | select(0u, SLOWED, (slow | chill) != 0u);
}
