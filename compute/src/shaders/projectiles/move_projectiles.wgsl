// Moves the bodies' shots, which strike what they touch.

// Whether the shot struck a hero, an emitter or a minion.
fn strikes(shot: Projectile, place: vec2i) -> bool {
    let radius = rules.kinds[shot.kind].attack_radius;
    let quarry = find_quarry(place, SHOT_LAYER);
    if quarry.key > reach_key(radius + quarry.radius) {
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
    let plot = plot_at(start);
    // A shot that has left the world has no plot of its own.
    let obstacle = select(NONE, first_entered(plot, start, place), all(start == bounded2(start, config.half_side)));
    if obstacle != NONE {
        harm_non_hero(obstacle_attacker(obstacle), shot.damage);
    }
    return obstacle != NONE;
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

@compute @workgroup_size(GROUP)
fn move_projectiles(thread: Thread) {
    extended = input.frame.ails != 0u;
    let index = begin_reporting(thread);
    if index >= config.projectile_count || projectiles[index].until == 0u {
        return;
    }
    let shot = projectiles[index];
    // A new shot joins here, because the bitset had to hold still while places were handed out.
    if !bitset_contains(used_projectiles(), index) {
        bitset_insert(used_projectiles(), index);
    }
    let velocity = vec2i(shot.step_x, shot.step_y);
    let position = vec2i(shot.x, shot.y) + velocity;
    if strikes(shot, place_of(position)) || strikes_plot(shot, place_of(position)) || shot.until <= input.frame.tick {
        projectiles[index] = Projectile();
        bitset_remove(used_projectiles(), index);
        return;
    }
    projectiles[index].x = position.x;
    projectiles[index].y = position.y;
    warn_heroes(index, place_of(position), velocity);
}
