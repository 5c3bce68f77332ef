// The bodies' shots, which strike what they touch.

// Whether the shot struck a hero, an emitter or a minion.
fn strikes(shot: Projectile, place: vec2i) -> bool {
    let radius = rules.kinds[shot.kind].attack_radius;
    let quarry = find_quarry(place, SHOT_LAYER);
    if quarry.key > reach_key(radius + quarry.radius) || is_hidden(place, quarry.place) {
        return false;
    }
    if quarry.attacker < MAX_HEROES {
        strike_hero(quarry.attacker, shot.damage, false, place - place_of(vec2i(shot.step_x, shot.step_y) * 16), shot.owner);
    } else {
        harm_non_hero(quarry.attacker, shot.damage);
    }
    return true;
}

fn strikes_plot(shot: Projectile, place: vec2i) -> bool {
    if input.frame.has_bulk == 0u {
        return false;
    }
    let start = place_of(vec2i(shot.x, shot.y));
    // A shot that has left the world has no plot of its own.
    if any(start != bounded2(start, config.half_side)) {
        return false;
    }
    var attacker = NONE;
    if REVISION == 1u {
        attacker = revision_1_struck(start, place);
    } else {
        let square = first_crossed(plots(), start, place, true).square;
        if square.x >= 0 {
            attacker = plot_attacker(square);
        }
    }
    if attacker != NONE {
        harm_non_hero(attacker, shot.damage);
    }
    return attacker != NONE;
}

// Nearer is greater, so that a cleared word means none. Distance counts in 1/16 m, up to 64 m.
fn nearness_key(offset: vec2i, index: u32) -> u32 {
    return ((1023u - min(u32(heading(offset).length) >> 6u, 1022u)) << 22u) | (index ^ SLOT_MASK);
}

fn warn_heroes(index: u32, place: vec2i, velocity: vec2i) {
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        let offset = hero_place(seat) - place;
        if within(offset, SENSE_RANGE) && along(offset, heading(velocity).unit) > 0 {
            atomicMax(&counters[THREAT_KEYS + seat], nearness_key(offset, index));
        }
    }
}

fn move_projectile(index: u32) {
    if projectiles[index].until == 0u {
        return;
    }
    let shot = projectiles[index];
    // A new shot joins here, because the bitset had to hold still while places were handed out.
    if !bitset_contains(used_projectiles(), index) {
        bitset_insert(used_projectiles(), index);
    }
    let velocity = vec2i(shot.step_x, shot.step_y);
    let position = vec2i(shot.x, shot.y) + velocity;
    let meets_wall = is_hidden(place_of(vec2i(shot.x, shot.y)), place_of(position));
    if meets_wall || strikes(shot, place_of(position)) || strikes_plot(shot, place_of(position)) || shot.until <= input.frame.tick {
        projectiles[index] = Projectile();
        bitset_remove(used_projectiles(), index);
        return;
    }
    projectiles[index].x = position.x;
    projectiles[index].y = position.y;
    warn_heroes(index, place_of(position), velocity);
}

// A shot that finds the pool full waits in its body.
fn launch_projectiles(first_rank: u32, stride: u32) {
    let count = min(bitset_count(launchers()), config.projectile_count - bitset_count(used_projectiles()));
    if first_rank == 0u {
        add_count(COUNT_PROJECTILES, count);
        add_count(COUNT_IN_FLIGHT, count + bitset_count(used_projectiles()));
    }
    for (var rank = first_rank; rank < count; rank += stride) {
        let slot = nth_member(launchers(), rank);
        let flags = motion[slot].flags;
        let kind = rules.kinds[flags & KIND_MASK];
        let velocity = stretched(unpack_unit(motion[slot].facing), kind.shot_speed);
        projectiles[nth_vacancy(used_projectiles(), rank)] = Projectile(
            motion[slot].x, motion[slot].y, velocity.x, velocity.y,
            input.frame.tick + kind.shot_ticks, attack_damage(slot, flags & KIND_MASK), flags & KIND_MASK, motion[slot].id,
        );
        motion[slot].flags = flags & ~WINDING;
        motion[slot].timer = kind.cooldown;
    }
}
