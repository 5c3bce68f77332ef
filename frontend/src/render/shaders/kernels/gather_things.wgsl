// Before each frame: culls projectiles, arrows, zones and pickups, and appends them to the lists.

fn gather_projectile(shot: SeenThing) {
    count(Tally_Projectiles);
    let at = shot.at - vec3f(shot.step * (1.0 - view.blend), 0.0);
    if in_sight(at, 2.0) {
        if view.has_spells > 0.0 {
            add_sprite(Layer_Warnings, Form_Disc, at, at, shot.radius * 1.3, vec4f(0.0, 0.0, 0.0, 0.9), 0.0);
        }
        // A hundred shots with their full glow would be one blur.
        let glow = 1.0 - view.crowding;
        add_sprite(Layer_Warnings, Form_Orb, at, at, shot.radius * 1.2, vec4f(DANGER * (0.9 + 1.3 * glow), 0.9), 0.0);
        add_beam(at - vec3f(shot.step * 14.0, 0.0), at, shot.radius * 0.7, DANGER * 0.5);
        add_light(at, 2.5, DANGER * 0.8 * glow);
    }
}

// An arrow is a streak that stays a pixel wide from afar. A thick one is a shell.
fn gather_arrow(arrow: SeenArrow) {
    count(Tally_Projectiles);
    let at = arrow.at - arrow.step * (1.0 - view.blend);
    if !in_sight(at, 3.0) {
        return;
    }
    if arrow.radius > 0.2 && arrow.step.z != 0.0 {
        add_sprite(Layer_Warnings, Form_Orb, at, at, arrow.radius * 1.4, vec4f(EMBER * 2.0, 0.9), 0.0);
        add_beam(at - arrow.step * 8.0, at, arrow.radius, EMBER * 0.5);
        add_shadow(at.xy, arrow.radius * 2.0, 0.0);
    } else {
        let tail = at - normalize(arrow.step + 1e-6) * 1.5;
        add_beam(tail, at, max(0.04, distance(at, view.eye) * 0.0011), mix(team_colour(arrow.team), vec3f(1.0), 0.3) * 1.2);
    }
}

fn gather_zone(zone: SeenThing, index: u32) {
    count(Tally_Zones);
    if !in_sight(zone.at, zone.radius + 3.0) {
        return;
    }
    let left = select(saturate(zone.ticks_left / 30.0), 1.0, zone.ticks_left == 0.0);
    add_spot(Form_Ring, zone.at, zone.radius, STEAM * 0.5 * (1.0 - 1.3 * min(view.crowding, 0.6)) * left, 0.0);
    add_light(zone.at, zone.radius * 2.0, STEAM * 0.15 * left);
    for (var puff = 0u; puff < 3u + u32(7.0 * view.effects); puff++) {
        let rand = random(index * 16u + puff);
        let climb = fract(view.time * 0.35 + rand.x);
        let at = zone.at + vec3f(direction_at(rand.y * TAU + view.time * 0.4) * zone.radius * 0.6 * sqrt(rand.z), 0.5 + climb * 2.0);
        put_sprite(Layer_Effects, smoke_of(at, zone.radius * (0.45 + 0.3 * climb), STEAM * 0.55, sin(climb * TAU / 2.0) * 0.45 * (1.0 - view.crowding) * left, rand.w));
    }
}

fn gather_pickup(pickup: SeenThing, index: u32) {
    count(Tally_Pool0 + pickup.pool);
    let visual = visuals.items[pickup.what];
    if !in_sight(pickup.at, 4.0) {
        return;
    }
    let turn = view.time * 2.0 + f32(index);
    let size = select(saturate(pickup.ticks_left / 60.0), 1.0, pickup.ticks_left == 0.0);
    let at = pickup.at + UP * (0.65 + 0.1 * sin(turn));
    var colour = pow(unpack4x8unorm(visual.colour).rgb, vec3f(2.2));
    var scale = size * (1.0 + 0.7 * view.from_above);
    if visual.mesh == Mesh_Gem {
        let worth = max(seen_pickup_worth(index) / view.gem_parts, 0.5);
        colour = select(select(colour, SHADOW, worth >= 5.0), HOLY, worth >= 50.0);
        scale *= 1.0 + min(log2(worth), 10.0) * 0.2;
    }
    _ = add_model(visual.mesh, Model(at, scale, direction_at(turn), 0.0, 0.0, packed(colour, 0.0), 0u, 0u, 0.0));
    let light = colour * size;
    let is_small = visual.mesh == Mesh_Gem || visual.mesh == Mesh_Coin;
    add_light(at, select(3.0, 1.0, is_small), light * 0.8);
    if !is_small {
        add_beam(pickup.at + UP * 5.0, pickup.at, 0.22, light * 0.25);
        add_spot(Form_Ring, pickup.at, 0.7, light, 0.0);
    }
}

@compute @workgroup_size(LANES)
fn gather_things(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let counts = seen_thing_counts();
    let step = groups.x * LANES;
    for (var index = thread_of(id, groups); index < counts.x; index += step) {
        let shot = seen_projectile(index);
        if shot.present {
            begin_adding(BY_THING, index);
            gather_projectile(shot);
        }
    }
    for (var index = thread_of(id, groups); index < seen_arrow_count(); index += step) {
        let arrow = seen_arrow(index);
        if arrow.present {
            begin_adding(BY_THING, counts.x + counts.y + counts.z + index);
            gather_arrow(arrow);
        }
    }
    for (var index = thread_of(id, groups); index < counts.y; index += step) {
        let zone = seen_zone(index);
        if zone.present {
            begin_adding(BY_THING, counts.x + index);
            gather_zone(zone, index);
        }
    }
    for (var index = thread_of(id, groups); index < counts.z; index += step) {
        let pickup = seen_pickup(index);
        if pickup.present {
            begin_adding(BY_THING, counts.x + counts.y + index);
            gather_pickup(pickup, index);
        }
    }
}
