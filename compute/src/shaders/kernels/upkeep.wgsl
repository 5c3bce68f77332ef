// The start of a tick for zones, emitters and structures.

fn keep_zone(index: u32) {
    let zone = zones[index];
    if zone.source == 0u {
        return;
    }
    // A new zone joins here, because the roster had to hold still while places were handed out.
    if !is_member(used_zones(), index) {
        join(used_zones(), index);
    }
    if zone.until <= input.frame.tick {
        zones[index] = Zone();
        leave(used_zones(), index);
        return;
    }
    spread(area_of(vec2i(zone.x, zone.y), zone.source, effects[source_row(zone.source)].damage, index, STANDING));
}

fn charge_emitter(attacker: u32) {
    if attackers[attacker].weapon == 0u {
        return;
    }
    if attackers[attacker].charge >= FULL_CHARGE {
        join(ready_attackers(), attacker);
    } else {
        attackers[attacker].charge += attackers[attacker].rate;
    }
}

@compute @workgroup_size(GROUP)
fn upkeep(thread: Thread) {
    let index = thread_index(thread);
    if index < plan.zone_count {
        keep_zone(index);
    }
    if index < plan.first_structure {
        charge_emitter(index);
    } else if index < plan.attacker_count {
        keep_structure(index);
    }
}
