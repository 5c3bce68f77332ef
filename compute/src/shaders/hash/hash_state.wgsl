// Sums a hash of every named field of every entity, part by part. The `hash_<row>` functions are
// made from the rows' field lists, and `hash_rows` is the twin of this on the CPU.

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
    var sum = hash_AilmentState(ailment_state_of(slot), slot);
    for (var ailment = 0u; ailment < input.frame.ailment_count; ailment++) {
        sum += hash_AilmentStack(ailment_stack_of(slot, ailment), slot * MAX_AILMENTS + ailment);
    }
    return sum;
}

@compute @workgroup_size(GROUP)
fn hash_state(thread: Thread) {
    let index = thread_index(thread);
    if index < config.slot_count && has(motion[index].flags, PRESENT | KEPT) {
        add_to_part(PART_BODIES, hash_Motion(motion[index], index) + hash_Vitals(vitals[index], index));
        if input.frame.ails != 0u {
            add_to_part(PART_BODIES, hash_ailments(index));
        }
        if config.fighters != 0u {
            add_to_part(PART_BODIES, hash_Fighter(fighter_in(index), index));
        }
    }
    if index < config.slot_count {
        for (var row = index; row < config.history_depth * config.slot_count; row += config.slot_count) {
            add_to_part(PART_BODIES, hash_HistorySample(history_sample(row), row));
        }
    }
    if index < HEAD_WORDS {
        set_counter(HASHED_HEAD + index, counter(index));
    }
    if index < config.attacker_count {
        add_to_part(PART_ATTACKERS, hash_Attacker(attackers[index], index));
    }
    if index < config.projectile_count {
        add_to_part(PART_PROJECTILES, hash_Projectile(projectiles[index], index));
    }
    if index < config.minion_count {
        add_to_part(PART_ATTACKERS, hash_MinionRow(minion_in(index), index) + hash_MinionAi(load_MinionAi(minion_ai_at(index)), index));
    }
    if index < config.missile_count {
        add_to_part(PART_PROJECTILES, hash_MissileRow(load_MissileRow(missile_at(index)), index));
    }
    if index < config.arrow_count {
        add_to_part(PART_PROJECTILES, hash_ArrowRow(load_ArrowRow(arrow_at(index)), index));
    }
    if index < config.zone_count {
        add_to_part(PART_ZONES, hash_Zone(zones[index], index));
    }
    if index < PICKUP_PLACES {
        add_to_part(PART_PICKUPS, hash_PickupRow(pickups[index], index));
    }
}
