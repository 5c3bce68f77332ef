// Drawn arrows take the lowest free places in the pool: the heroes' in their order, and then those of structures and
// bodies. What does not fit stays drawn.

// A shot goes for this share of its target's height, in 1/256.
const AIMED_HEIGHT = 160;

struct Release {
    source: u32,
    damage: u32,
    bow: Bow,
    origin: vec3i,
    point: vec3i,
    velocity: vec2i,
}

fn at_body(release: ptr<function, Release>, slot: u32) {
    let flags = motion[slot].flags;
    let kind = flags & KIND_MASK;
    release.point = vec3i(place_of(position_of(slot)), (rules.kinds[kind].height * AIMED_HEIGHT) >> 8u);
    release.velocity = unpack_unit(motion[slot].travelled);
    if has(flags, ON_PATH) {
        release.velocity = stretched(unpack_unit(motion[slot].facing), i32(divide(rules.kinds[kind].path_speed, 120u)));
    }
    release.velocity = select(release.velocity, vec2i(0), has(flags, FROZEN | HELD));
}

fn release_from(source: u32, place: vec2i, point: vec3i) -> Release {
    let effect = source_row(source);
    return Release(source, effects[effect].damage, bow_of(effect), vec3i(place, config.muzzle_height), point, vec2i(0));
}

fn hero_release(nth: u32) -> Release {
    let shot = load_DrawnArrow(config.drawn_arrows + nth * DrawnArrow_WORDS);
    var release = release_from(shot.source, vec2i(shot.from_x, shot.from_y), vec3i(shot.x, shot.y, shot.z));
    if shot.slot != NONE {
        at_body(&release, shot.slot);
    }
    return release;
}

fn structure_release(attacker: u32) -> Release {
    let structure = attackers[attacker];
    var release = release_from(source_of(attacker, structure.drawn), attacker_place(attacker), vec3i(structure.victim_x, structure.victim_y, 0));
    if is_living(structure.target_slot, structure.target_id + 1u) {
        at_body(&release, structure.target_slot);
    }
    // One that bursts is meant for the ground under its target.
    release.point.z = select(release.point.z, 0, effects[structure.drawn].then != 0u);
    attackers[attacker].drawn = 0u;
    attackers[attacker].ready_tick = input.frame.tick + structure.period;
    return release;
}

fn body_release(slot: u32) -> Release {
    let flags = motion[slot].flags;
    let kind = rules.kinds[flags & KIND_MASK];
    let aim = aim_of(slot);
    var release = release_from(blow_source(slot, flags & KIND_MASK), place_of(position_of(slot)), vec3i(aim.place, config.muzzle_height));
    release.damage = attack_damage(slot, flags & KIND_MASK);
    release.origin.z = kind.shot_height;
    if kind.attack == ATTACK_PROJECTILE {
        release.bow = Bow(u32(kind.shot_speed), 0u, u32(kind.attack_radius), kind.shot_ticks, false);
    }
    if aim.what == ENEMY_BODY {
        at_body(&release, fighter_in(slot).target_slot);
        // No body has this id, so it chooses anew.
        set_target(slot, vec2u(0u, NONE));
    } else if aim.what < MAX_HEROES {
        release.velocity = vec2i(input.heroes[aim.what].velocity_x, input.heroes[aim.what].velocity_y);
    }
    motion[slot].flags = flags & ~WINDING;
    motion[slot].timer = kind.cooldown;
    return release;
}

fn arrow_of(release: Release) -> ArrowRow {
    let offset = bounded2(release.point.xy - release.origin.xy, FURTHEST_MARK);
    var bow = release.bow;
    let seen = release.origin.xy + bounded2(offset, FAR >> 1u);
    bow.lobs = bow.lobs || (bow.gravity != 0u && is_hidden(release.origin.xy, select(seen, release.point.xy, within(offset, FAR))));
    let step = first_step(bow, Mark(vec3i(offset, release.point.z - release.origin.z), release.velocity));
    let start = release.origin * 64;
    return ArrowRow(input.frame.tick + bow.lasts, start.x, start.y, start.z, step.x, step.y, step.z, bow.gravity | (bow.radius << 16u), release.source, release.damage);
}

@compute @workgroup_size(GROUP)
fn launch_arrows(thread: Thread) {
    extended = true;
    let first_rank = begin_reporting(thread);
    let flying = bitset_count(used_arrows());
    let loosed = counter(HEAD_LOOSED) - input.frame.first_drawn;
    let heroes = min(input.frame.drawn_arrows - loosed, config.arrow_count - flying);
    let waiting = bitset_count(archers());
    let count = min(heroes + waiting, config.arrow_count - flying);
    if first_rank == 0u {
        set_counter(HEROES_LOOSED, heroes);
        add_count(COUNT_PROJECTILES, count);
        add_count(COUNT_IN_FLIGHT, count + flying);
    }
    // The turn starts anywhere, or a full pool would favour the lowest slots.
    let first_turn = wide_product(random(FOR_TURN, 0u), waiting).y;
    for (var rank = first_rank; rank < count; rank += group_count(thread) * GROUP) {
        var release: Release;
        if rank < heroes {
            release = hero_release(loosed + rank);
        } else {
            let archer = nth_member(archers(), remainder(first_turn + rank - heroes, waiting));
            if archer < config.slot_count {
                release = body_release(archer);
            } else {
                release = structure_release(config.first_structure + archer - config.slot_count);
            }
        }
        store_ArrowRow(arrow_at(nth_vacancy(used_arrows(), rank)), arrow_of(release));
    }
    check_loops_ran();
}
