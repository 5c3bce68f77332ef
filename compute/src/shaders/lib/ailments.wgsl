// Reading a body's ailments. Each slot has a `Plight`, and a `Malady` for every ailment.

fn plight_at(slot: u32) -> u32 {
    return plan.plights + slot * Plight_WORDS;
}

fn plight_of(slot: u32) -> Plight {
    return load_Plight(plight_at(slot));
}

fn malady_at(slot: u32, ailment: u32) -> u32 {
    return plan.maladies + (slot * MAX_AILMENTS + ailment) * Malady_WORDS;
}

fn malady_of(slot: u32, ailment: u32) -> Malady {
    return load_Malady(malady_at(slot, ailment));
}

fn dose_of(level: u32, side: u32, ticks: u32) -> u32 {
    return level | (side << DOSE_SIDE) | (ticks << DOSE_TICKS);
}

fn dose_level(dose: u32) -> u32 {
    return dose & MAX_LEVEL;
}

fn dose_side(dose: u32) -> u32 {
    return (dose >> DOSE_SIDE) & 7u;
}

fn dose_ticks(dose: u32) -> u32 {
    return dose >> DOSE_TICKS;
}

fn malady_end(malady: Malady) -> u32 {
    return malady.laid + dose_ticks(malady.dose);
}

fn ailment_level(slot: u32, ailment: u32) -> u32 {
    if !has(plight_of(slot).ailments, shift_left(1u, ailment)) {
        return 0u;
    }
    return dose_level(malady_of(slot, ailment).dose);
}

// Emitters and structures have the first seat's.
fn potency_row(ailment: u32, side: u32) -> u32 {
    return ailment * MAX_HEROES + (side & 3u);
}

// In thousandths.
fn extra_taken(slot: u32) -> u32 {
    var more = 0u;
    for (var left = plight_of(slot).ailments; left != 0u; left &= left - 1u) {
        more += rules.ailments[firstTrailingBit(left) * STATURES].takes_more;
    }
    return more;
}

fn attack_damage(slot: u32, kind: u32) -> u32 {
    if !extended || !has(motion[slot].look, AILING) {
        return rules.kinds[kind].damage;
    }
    var less = 0u;
    for (var left = plight_of(slot).ailments; left != 0u; left &= left - 1u) {
        less = max(less, rules.ailments[firstTrailingBit(left) * STATURES].deals_less);
    }
    return thousandths_of(vec2u(rules.kinds[kind].damage, 0u), 1000u - less).x;
}

// The source of the pulse that one bit of `Plight.owed` stands for.
fn outburst_source(slot: u32, bit: u32) -> u32 {
    if bit == ONSET {
        return plight_of(slot).onset;
    }
    let ailment = firstTrailingBit(bit);
    let side = dose_side(malady_of(slot, ailment).dose);
    return source_of(side, rules.potencies[potency_row(ailment, side)].overload);
}

fn clear_ailments(slot: u32) {
    store_Plight(plight_at(slot), Plight());
    for (var ailment = 0u; ailment < MAX_AILMENTS; ailment++) {
        store_Malady(malady_at(slot, ailment), Malady());
    }
}
