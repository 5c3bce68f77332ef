// The structures' part of the report: a few words for each place.

fn structure_report_at(attacker: u32) -> u32 {
    return config.structure_reports + (attacker - config.first_structure) * STRUCTURE_WORDS;
}

// Harms an emitter, a structure or a minion.
fn harm_non_hero(attacker: u32, damage: u32) {
    if attacker < config.first_structure {
        tally(WORK_EMITTER_HARM, damage);
    } else if extended && attacker >= FIRST_MINION {
        harm_minion(attacker - FIRST_MINION, damage);
    } else if atomicAdd(&counters[structure_report_at(attacker) + STRUCTURE_HARM], damage) > ~damage {
        atomicOr(&counters[structure_report_at(attacker) + STRUCTURE_OUTCOME], HARM_OVERFLOWED);
    }
}

fn report_attack(attacker: u32, found: Found, reserve_shot: u32) {
    let first = structure_report_at(attacker);
    let place = sorted_place(found.sorted_index);
    set_counter(first + STRUCTURE_OUTCOME, ATTACKED | (motion[sorted_slot(found.sorted_index)].flags & KIND_MASK) | (reserve_shot << 8u));
    set_counter(first + STRUCTURE_BODY, found.id);
    set_counter(first + STRUCTURE_X, bitcast<u32>(place.x));
    set_counter(first + STRUCTURE_Y, bitcast<u32>(place.y));
}

fn report_roll(attacker: u32, roll: Rolled) {
    atomicOr(&counters[structure_report_at(attacker) + STRUCTURE_OUTCOME], (roll.d20 << 16u) | (roll.verdict << 24u));
    set_counter(structure_report_at(attacker) + STRUCTURE_AMOUNT, roll.amount);
}

// This must come after `apply_hits`, and before `spawn_bodies` gives the slot away. A body that leaks keeps its health.
fn report_if_fatal(attacker: u32) {
    if counter(structure_report_at(attacker) + STRUCTURE_AMOUNT) != 0u && vitals[attackers[attacker].target_slot].health == 0u {
        atomicOr(&counters[structure_report_at(attacker) + STRUCTURE_OUTCOME], FATAL);
    }
}
