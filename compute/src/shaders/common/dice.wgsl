// Dice as a rule of damage.

struct Rolled {
    verdict: u32,
    // 0 if none was rolled.
    d20: u32,
    amount: u32,
}

// Each die of a roll is a draw of its own.
fn die_face(salt: u32, subject: u32, nth: u32, sides: u32) -> u32 {
    return wide_product(draw(salt, FOR_ROLL + nth, subject), sides).y + 1u;
}

fn verdict_of(effect: EffectRow, kind: KindRow, d20: i32) -> u32 {
    if has(kind.immune, effect.damage_types) {
        return VERDICT_IMMUNE;
    }
    if effect.test == TEST_SAVE {
        return select(VERDICT_HIT, VERDICT_SAVED, d20 + kind.save >= effect.test_number);
    }
    if effect.test == TEST_ATTACK {
        let misses = d20 == 1 || d20 + effect.test_number < kind.armour;
        return select(select(VERDICT_HIT, VERDICT_MISS, misses), VERDICT_CRITICAL, d20 == 20);
    }
    return VERDICT_HIT;
}

fn rolled(effect: EffectRow, kind: KindRow, flat: u32, salt: u32, subject: u32) -> Rolled {
    let d20 = select(die_face(salt, subject, 0u, 20u), 0u, effect.test == TEST_SURE);
    let verdict = verdict_of(effect, kind, i32(d20));
    if verdict >= VERDICT_MISS {
        return Rolled(verdict, d20, 0u);
    }
    var pips = 0u;
    for (var nth = select(effect.dice, 2u * effect.dice, verdict == VERDICT_CRITICAL); nth > 0u; nth--) {
        pips += die_face(salt, subject, nth, effect.sides);
    }
    let amount = add_saturating(flat, pips * POINT);
    return Rolled(verdict, d20, select(amount, (amount >> 1u) & ~(POINT - 1u), has(kind.resists, effect.damage_types)));
}
