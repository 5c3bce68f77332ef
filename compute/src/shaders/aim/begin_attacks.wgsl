// The start of a tick for piles, zones, emitters and structures. The first workgroups take the piles.

fn begin_zone(index: u32) {
    let zone = zones[index];
    if zone.source == 0u {
        return;
    }
    // A new zone joins here, because the bitset had to hold still while places were handed out.
    if !bitset_contains(used_zones(), index) {
        bitset_insert(used_zones(), index);
    }
    if zone.until <= input.frame.tick {
        zones[index] = Zone();
        bitset_remove(used_zones(), index);
        return;
    }
    spread(area_of(vec2i(zone.x, zone.y), zone.source, effects[source_row(zone.source)].damage, index, STANDING));
}

fn charge_emitter(attacker: u32) {
    if attackers[attacker].weapon == 0u {
        return;
    }
    if attackers[attacker].charge >= FULL_CHARGE {
        bitset_insert(ready_attackers(), attacker);
    } else {
        attackers[attacker].charge += attackers[attacker].rate;
    }
}

// A row of cells with more bodies than this is left to the workgroup.
const QUICK_CHECK_LIMIT = 8u;

// One thread's quick check, which spares an idle structure its search.
fn may_find_body(place: vec2i, reach: i32) -> bool {
    let low = grid_offset(place - reach) >> vec2u(10u);
    let high = grid_offset(place + reach) >> vec2u(10u);
    var may = false;
    for (var row = low.y; row <= high.y && !may; row++) {
        let span = bodies_in_row(row, vec2u(low.x, high.x));
        may = span.y - span.x > QUICK_CHECK_LIMIT;
        for (var sorted_index = span.x; sorted_index < span.y && !may; sorted_index++) {
            may = within(sorted_place(sorted_index) - place, reach);
        }
    }
    return may;
}

fn begin_structure(attacker: u32) {
    let place = attacker_place(attacker);
    let aura = attackers[attacker].aura;
    if aura != 0u {
        spread(area_of(place, source_of(attacker, aura), effects[aura].damage, NONE, AURA));
    }
    let is_due = attackers[attacker].weapon != 0u && attackers[attacker].ready_tick <= input.frame.tick;
    if attackers[attacker].drawn != 0u {
        bitset_insert(archers(), config.slot_count + attacker - config.first_structure);
    } else if attackers[attacker].salvo != 0u || (is_due && may_find_body(place, attackers[attacker].reach)) {
        bitset_insert(ready_structures(), attacker);
    }
}

@compute @workgroup_size(GROUP)
fn begin_attacks(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_cooperating(group, local_index);
    if workgroup_index(group) < input.frame.pile_groups {
        merge_piles(workgroup_index(group));
        check_loops_ran();
        return;
    }
    let index = (workgroup_index(group) - input.frame.pile_groups) * GROUP + lane;
    if index < config.zone_count {
        begin_zone(index);
    }
    if index < config.first_structure {
        charge_emitter(index);
    } else if index < config.attacker_count {
        begin_structure(index);
    }
}
