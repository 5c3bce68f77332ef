// Each ready structure chooses its target and attacks, a workgroup apiece.
//
// A "salvo" is a reserve's shots, once they have begun.

var<workgroup> aiming_structure: Attacker;

fn choose_target(structure: Attacker) -> Found {
    let slot = structure.target_slot;
    let effect = select(structure.salvo, structure.weapon, structure.salvo == 0u);
    var reach = structure.reach;
    let lives = structure.salvo != 0u && is_living(slot, structure.target_id + 1u);
    if lives && !is_hidden(vec2i(structure.x, structure.y), place_of(position_of(slot))) {
        // Only the grid knows a body's sorted index.
        search_round(bounded2(place_of(position_of(slot)), config.half_side), ANY_BODY);
        search.favoured = slot;
        reach = 0;
    } else {
        search_round(vec2i(structure.x, structure.y), VULNERABLE_BODY);
        search.rank = select(RANK_NEAREST, RANK_FURTHEST, has(structure.traits, SEEKS_FURTHEST));
        search.is_grounded = has(effects[effect].flags, GROUNDED);
        search.sees_through_walls = effects[effect].shape == SHAPE_ARROW && effects[effect].spacing != 0;
    }
    var damage_types = select(0u, effects[effect].damage_types, (structure.salvo | structure.reserve) == 0u);
    var found = NOTHING;
    loop {
        search.damage_types = damage_types;
        found = nearest(reach);
        if found.key != NONE || damage_types == 0u {
            break;
        }
        // The immune are better than nothing.
        damage_types = 0u;
    }
    return found;
}

// Moves the structure's clock and salvo on. Returns the effect that it fires, and which of a salvo that is.
fn take_turn(attacker: u32, slot: u32) -> vec2u {
    attackers[attacker].target_slot = slot;
    attackers[attacker].target_id = motion[slot].id;
    if attackers[attacker].salvo == 0u {
        let weapon = attackers[attacker].weapon;
        attackers[attacker].ready_tick = input.frame.tick + attackers[attacker].period;
        if attackers[attacker].reserve == 0u || !is_immune(slot, effects[weapon].damage_types) {
            return vec2u(weapon, 0u);
        }
        attackers[attacker].salvo = attackers[attacker].reserve;
        attackers[attacker].salvo_shots = attackers[attacker].reserve_shots;
        attackers[attacker].salvo_fired = 0u;
    }
    let shot = vec2u(attackers[attacker].salvo, attackers[attacker].salvo_fired + 1u);
    attackers[attacker].salvo_fired = shot.y;
    attackers[attacker].salvo = select(shot.x, 0u, shot.y >= attackers[attacker].salvo_shots);
    return shot;
}

fn attack_body(attacker: u32, found: Found) {
    let place = attacker_place(attacker);
    let shot = take_turn(attacker, sorted_slot(found.sorted_index));
    let effect = shot.x;
    report_attack(attacker, found, shot.y);
    if effects[effect].shape == SHAPE_PULSE {
        spread(area_of(place, source_of(attacker, effect), effects[effect].damage, NONE, NONE));
        let is_under = within(sorted_place(found.sorted_index) - place, effects[effect].reach);
        report_roll(attacker, Rolled(VERDICT_HIT, 0u, select(0u, effects[effect].damage, is_under)));
    } else if effects[effect].shape == SHAPE_ARROW {
        attackers[attacker].drawn = effect;
        attackers[attacker].victim_x = sorted_place(found.sorted_index).x;
        attackers[attacker].victim_y = sorted_place(found.sorted_index).y;
        bitset_insert(archers(), config.slot_count + attacker - config.first_structure);
    } else {
        fire_from(place, source_of(attacker, effect), sorted_slot(found.sorted_index), found.sorted_index);
    }
}

@compute @workgroup_size(GROUP)
fn aim_structures(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_searching(group, local_index);
    for (var rank = workgroup_index(group); ; rank += workgroup_count(group)) {
        let attacker = shared_member(ready_structures(), rank);
        if attacker == NONE {
            break;
        }
        // Lane 0 rewrites the row, so no other reads it.
        if lane == 0u {
            aiming_structure = attackers[attacker];
        }
        let found = choose_target(workgroupUniformLoad(&aiming_structure));
        if lane == 0u && found.key != NONE {
            attack_body(attacker, found);
        }
    }
    check_loops_ran();
}
