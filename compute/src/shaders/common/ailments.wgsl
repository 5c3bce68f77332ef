// Reading a body's ailments. Each slot has an `AilmentState`, and an `AilmentStack` for each of the content's ailments.

fn ailment_state_at(slot: u32) -> u32 {
    return config.ailment_states + slot * AilmentState_WORDS;
}

fn ailment_state_of(slot: u32) -> AilmentState {
    return load_AilmentState(ailment_state_at(slot));
}

fn ailment_stack_at(slot: u32, ailment: u32) -> u32 {
    return config.ailment_stacks + (ailment * config.slot_count + slot) * AilmentStack_WORDS;
}

fn ailment_stack_of(slot: u32, ailment: u32) -> AilmentStack {
    return load_AilmentStack(ailment_stack_at(slot, ailment));
}

fn dose_of(level: u32, side: u32, ticks: u32) -> u32 {
    return level | ((side & 7u) << DOSE_SIDE) | (ticks << DOSE_TICKS) | ((side & 8u) << 28u);
}

fn dose_level(dose: u32) -> u32 {
    return dose & MAX_LEVEL;
}

// Its fourth bit is the word's last.
fn dose_side(dose: u32) -> u32 {
    return ((dose >> DOSE_SIDE) & 7u) | ((dose >> 28u) & 8u);
}

fn dose_ticks(dose: u32) -> u32 {
    return (dose >> DOSE_TICKS) & 0xffffu;
}

fn stack_end(stack: AilmentStack) -> u32 {
    return stack.laid + dose_ticks(stack.dose);
}

fn ailment_level(slot: u32, ailment: u32) -> u32 {
    if !has(ailment_state_of(slot).ailments, shift_left(1u, ailment)) {
        return 0u;
    }
    return dose_level(ailment_stack_of(slot, ailment).dose);
}

// Emitters, structures and bodies have the first seat's.
fn potency_row(ailment: u32, side: u32) -> u32 {
    return ailment * MAX_HEROES + select(0u, side, side < MAX_HEROES);
}

// In thousandths.
fn extra_taken(slot: u32) -> u32 {
    var more = 0u;
    for (var left = ailment_state_of(slot).ailments; left != 0u; left &= left - 1u) {
        more += rules.ailments[firstTrailingBit(left) * STATURES].takes_more;
    }
    return more;
}

fn attack_damage(slot: u32, kind: u32) -> u32 {
    if !extended || !has(motion[slot].flags, AILING) {
        return rules.kinds[kind].damage;
    }
    var less = 0u;
    for (var left = ailment_state_of(slot).ailments; left != 0u; left &= left - 1u) {
        less = max(less, rules.ailments[firstTrailingBit(left) * STATURES].deals_less);
    }
    return thousandths_of(vec2u(rules.kinds[kind].damage, 0u), 1000u - less).x;
}

// The source of the pulse that one bit of `AilmentState.owed` stands for.
fn ailment_pulse_source(slot: u32, bit: u32) -> u32 {
    if bit == ONSET {
        return ailment_state_of(slot).onset;
    }
    let ailment = firstTrailingBit(bit);
    let side = dose_side(ailment_stack_of(slot, ailment).dose);
    return source_of(side_attacker(side), rules.potencies[potency_row(ailment, side)].overload);
}

fn clear_ailments(slot: u32) {
    store_AilmentState(ailment_state_at(slot), AilmentState());
    for (var ailment = 0u; ailment < input.frame.ailment_count; ailment++) {
        store_AilmentStack(ailment_stack_at(slot, ailment), AilmentStack());
    }
}
