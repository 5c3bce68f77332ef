// The structures' part of the report: a few words for each place.

fn news_of(attacker: u32) -> u32 {
    return plan.news + (attacker - plan.first_structure) * NEWS_WORDS;
}

// Harms an emitter, a structure or a minion.
fn harm_fixture(attacker: u32, damage: u32) {
    if attacker < plan.first_structure {
        tally(WORK_EMITTER_HARM, damage);
    } else if extended && attacker >= FIRST_MINION {
        harm_minion(attacker - FIRST_MINION, damage);
    } else if atomicAdd(&counters[news_of(attacker) + NEWS_HARM], damage) > ~damage {
        atomicOr(&counters[news_of(attacker) + NEWS_OUTCOME], HARM_OVERFLOWED);
    }
}

fn report_attack(attacker: u32, found: Found, reserve_shot: u32) {
    let news = news_of(attacker);
    let place = spot_place(found.spot);
    set_counter(news + NEWS_OUTCOME, ATTACKED | (motion[spot_slot(found.spot)].look & KIND_MASK) | (reserve_shot << 8u));
    set_counter(news + NEWS_BODY, found.id);
    set_counter(news + NEWS_X, bitcast<u32>(place.x));
    set_counter(news + NEWS_Y, bitcast<u32>(place.y));
}

fn report_roll(attacker: u32, roll: Rolled) {
    atomicOr(&counters[news_of(attacker) + NEWS_OUTCOME], (roll.d20 << 16u) | (roll.verdict << 24u));
    set_counter(news_of(attacker) + NEWS_AMOUNT, roll.amount);
}

// This must come after `settle`, and before `spawn` gives the slot away. A body that leaks keeps its health.
fn report_if_fatal(attacker: u32) {
    if counter(news_of(attacker) + NEWS_AMOUNT) != 0u && vitals[attackers[attacker].target_slot].health == 0u {
        atomicOr(&counters[news_of(attacker) + NEWS_OUTCOME], FATAL);
    }
}
