// Sums a hash of every named field of every entity, part by part. The `hash_<row>` functions are
// made from the rows' field lists, and `hash.rs` is the twin of this on the CPU.

// A field at zero adds nothing, so a new field leaves old hashes as they were until it is used.
fn hash_field(name: u32, entity: u32, value: u32) -> vec2u {
    let low = scramble(scramble(name ^ scramble(entity)) + value);
    let high = scramble(scramble(name + entity * 0x9e3779b9u) ^ scramble(value));
    return select(vec2u(low, high), vec2u(0u), value == 0u);
}

fn add_to_part(part: u32, hash: vec2u) {
    if any(hash != vec2u(0u)) {
        atomicAdd(&counters[PART_HASHES + part * 2u], hash.x);
        atomicAdd(&counters[PART_HASHES + part * 2u + 1u], hash.y);
    }
}

fn hash_ailments(slot: u32) -> vec2u {
    var sum = hash_Plight(plight_of(slot), slot);
    for (var ailment = 0u; ailment < MAX_AILMENTS; ailment++) {
        sum += hash_Malady(malady_of(slot, ailment), slot * MAX_AILMENTS + ailment);
    }
    return sum;
}

@compute @workgroup_size(GROUP)
fn hash_state(thread: Thread) {
    let index = thread_index(thread);
    if index < plan.slot_count && has(motion[index].look, PRESENT | KEPT) {
        add_to_part(PART_BODIES, hash_Motion(motion[index], index) + hash_Vitals(vitals[index], index));
        if input.frame.ails != 0u {
            add_to_part(PART_BODIES, hash_ailments(index));
        }
    }
    if index < plan.slot_count {
        for (var row = index; row < plan.history_depth * plan.slot_count; row += plan.slot_count) {
            add_to_part(PART_BODIES, hash_Past(past_in(row), row));
        }
    }
    if index < HEAD_WORDS {
        set_counter(HASHED_HEAD + index, counter(index));
    }
    if index < plan.attacker_count {
        add_to_part(PART_ATTACKERS, hash_Attacker(attackers[index], index));
    }
    if index < plan.projectile_count {
        add_to_part(PART_PROJECTILES, hash_Projectile(projectiles[index], index));
    }
    if index < plan.minion_count {
        add_to_part(PART_ATTACKERS, hash_MinionRow(minion_in(index), index) + hash_Hunt(load_Hunt(hunt_at(index)), index));
    }
    if index < plan.missile_count {
        add_to_part(PART_PROJECTILES, hash_MissileRow(load_MissileRow(missile_at(index)), index));
    }
    if index < plan.zone_count {
        add_to_part(PART_ZONES, hash_Zone(zones[index], index));
    }
    if index < PICKUP_PLACES {
        add_to_part(PART_PICKUPS, hash_PickupRow(pickups[index], index));
    }
}
