// Before each frame: culls the world's bodies and things, and appends them to the lists that are drawn.

// How lit each point of the site's square is.
@group(1) @binding(7) var<storage, read> gloom: array<f32>;

fn spot_of(form: u32, at: vec3f, size: f32, light: vec3f, progress: f32) -> Sprite {
    return sprite_of(form, at, at, size, vec4f(light, 0.0), progress);
}

fn beam_of(start: vec3f, end: vec3f, size: f32, light: vec3f) -> Sprite {
    return sprite_of(Form_Beam, start, end, size, vec4f(light, 0.0), 0.0);
}

fn smoke_of(at: vec3f, size: f32, colour: vec3f, thickness: f32, seed: f32) -> Sprite {
    return sprite_of(Form_Smoke, at, at, size, vec4f(colour, 1.0) * thickness, seed);
}

fn light_of(at: vec3f, radius: f32, light: vec3f) -> Sprite {
    return spot_of(Form_Light, at, radius, light, 0.0);
}

fn add_spot(form: u32, at: vec3f, size: f32, light: vec3f, progress: f32) {
    put_sprite(Layer_Effects, spot_of(form, at, size, light, progress));
}

fn add_beam(start: vec3f, end: vec3f, size: f32, light: vec3f) {
    put_sprite(Layer_Effects, beam_of(start, end, size, light));
}

fn add_light(at: vec3f, radius: f32, light: vec3f) {
    put_sprite(Layer_Lights, light_of(at, radius, light));
}

fn add_shadow(at: vec2f, radius: f32, height: f32) {
    add_sprite(Layer_Lights, Form_Shadow, vec3f(at, 0.0), vec3f(at, height), radius, vec4f(0.0, 0.0, 0.0, 1.0), 0.0);
}

fn packed(colour: vec3f, strength: f32) -> u32 {
    return pack4x8unorm(vec4f(pow(colour, vec3f(1.0 / 2.2)), strength));
}

fn add_warning(body: SeenBody, feet: vec3f) {
    let is_hazard = view.has_spells > 0.0;
    let colour = vec4f(DANGER * 1.6, 0.55);
    var warning = sprite_of(select(Form_Slam, Form_Hazard, is_hazard), feet, feet, body.pulse_radius, vec4f(colour.rgb, select(colour.a, 0.9, is_hazard)), body.warning);
    if body.pulse_radius <= 0.0 {
        let end = feet + vec3f(body.facing * body.shot_range, 0.0);
        // A hundred at their full width would run together.
        warning = sprite_of(Form_Lane, feet, end, mix(0.35, 0.2, view.crowding), colour, body.warning);
    }
    if body.pulse_radius > 0.0 || body.shot_range > 0.0 {
        put_sprite(Layer_Warnings, warning);
    }
}

fn add_flames(body: SeenBody, feet: vec3f, status: SeenStatus) {
    let light = EMBER * brightness_of(status.burner);
    let tongues = 1u + u32(status.burn * 2.4);
    // Drawn on the near side, or the body would hide them.
    let near = feet + vec3f(normalize(view.eye.xy - feet.xy) * body.radius * 0.8, 0.0);
    for (var tongue = 0u; tongue < tongues; tongue++) {
        let aside = select(f32(tongue) * 2.0 - 3.0, 0.0, tongue == 0u);
        let root = near + view.right * aside * body.radius * 0.55 + UP * body.height * (0.45 + 0.2 * abs(aside));
        let tip = root + UP * body.height * (0.35 + (0.35 - 0.15 * abs(aside)) * status.burn);
        let width = body.radius * (0.8 - 0.3 * abs(aside));
        add_sprite(Layer_Effects, Form_Flame, root, tip, width, vec4f(light * 0.85, 0.55), random(body.id * 4u + tongue).x);
    }
    add_light(feet, 1.5 + body.height, light * status.burn * 0.7);
}

fn add_trimmings(body: SeenBody, feet: vec3f, status: SeenStatus) {
    if status.burn > 0.0 {
        add_flames(body, feet, status);
    }
    if status.blazing_mark || status.frozen_mark {
        let light = select(FROST * 1.1, EMBER * 2.0, status.blazing_mark);
        add_spot(select(Form_Hexagon, Form_Teeth, status.blazing_mark), feet, body.radius + 0.42, light, 0.0);
    }
}

fn body_model(body: SeenBody, figure: Figure, at: vec2f, status: SeenStatus) -> Model {
    let visual = visuals.kinds[body.kind];
    let risen = smoothstep(0.0, 0.4, view.time - figure.born);
    let blow = select(smoothstep(0.72, 1.0, body.rest), 0.0, body.shot_range > 0.0 || body.pulse_radius > 0.0);
    let raised = max(smoothstep(0.0, 0.7, body.warning), blow);
    let flash = saturate(1.0 - (view.time - figure.struck) / 0.12);
    let cold = select(status.chill * 0.6 * brightness_of(status.freezer), 0.8, body.frozen);

    var glow = 0u;
    if flash > 0.0 && view.flashes > 0.0 {
        glow = packed(select(vec3f(1.0), EMBER, status.burn > 0.0), flash * 0.24 * view.flashes);
    } else if body.warning >= 0.0 {
        glow = packed(DANGER, body.warning * 0.35 / max(body.height * 0.7, 1.0));
    } else if status.blazing_mark {
        glow = packed(EMBER, 0.1);
    } else if status.frozen_mark {
        glow = packed(FROST * FROST, 0.08);
    }
    let parts = visual.parts | select(0u, 1u << Part_Ice, body.frozen);
    let lean = raised * select(0.22, -0.25, blow > 0.0) + flash * 0.25 / body.height;
    return Model(
        vec3f(at, (risen - 1.0) * body.height), body.height / visual.height, figure.facing, figure.phase,
        figure.stride, packed(FROST * FROST, cold), glow, parts | (u32(raised * 255.0) << 8u), lean,
    );
}

// A bubble swells where it appears, bobs, and keeps its face half turned up to the viewer.
fn afloat(standing: Model, figure: Figure) -> Model {
    var model = standing;
    let beat = view.time * 5.0 + random(figure.id).x * TAU;
    model.at.z = 0.07 + 0.07 * sin(beat);
    model.scale *= mix(0.4, 1.0, smoothstep(0.0, 0.14, view.time - figure.born)) * (1.0 + 0.035 * cos(beat));
    model.facing = normalize(figure.facing * 0.55 - normalize(view.forward.xy + vec2f(0.0, 1e-4)));
    model.lean = 0.0;
    // It shines already, so a full flash would wash out the colour that it is known by.
    model.glow = pack4x8unorm(unpack4x8unorm(model.glow) * vec4f(1.0, 1.0, 1.0, 0.35));
    return model;
}

fn lit_at(at: vec2f) -> f32 {
    let last = f32(GLOOM_CELLS - 1u);
    let place = clamp((at / view.reach * 0.5 + 0.5) * last, vec2f(0.0), vec2f(last - 0.001));
    let first = u32(place.y) * GLOOM_CELLS + u32(place.x);
    let south = vec2f(gloom[first], gloom[first + 1u]);
    let north = vec2f(gloom[first + GLOOM_CELLS], gloom[first + GLOOM_CELLS + 1u]);
    let across = mix(south, north, fract(place.y));
    return mix(across.x, across.y, fract(place.x));
}

fn gather_body(slot: u32) {
    let figure = figures[slot];
    if figure.id == 0u {
        return;
    }
    begin_adding(BY_BODY, slot);
    let body = seen_body(slot);
    let at = mix(figure.before, figure.at, view.blend);
    let feet = vec3f(at, 0.0);
    let range = distance(feet, view.eye);
    if body.warning >= 0.0 && !body.frozen && range < 60.0 + view.eye.z * view.from_above {
        add_warning(body, feet);
    }
    var lit = 1.0;
    if view.has_light_mask > 0.0 {
        lit = lit_at(at);
    }
    if view.minimap.z > 0.0 && lit >= 0.5 && all(abs(at - view.minimap_centre) <= vec2f(view.minimap_reach)) {
        add_sprite(Layer_Blips, Form_Square, feet, feet, clamp(body.radius * 1.5, 1.0, 2.5), vec4f(0.0), 0.0);
    }
    let holds_eye = distance(at, view.eye.xy) < body.radius + 1.1 && view.eye.z < body.height + 0.9;
    if holds_eye || !in_sight(feet + UP * body.height * 0.5, body.height + 1.0) {
        return;
    }
    let status = seen_status(slot);
    var model = body_model(body, figure, at, status);
    let mesh = visuals.kinds[body.kind].mesh;
    let hide = unpack4x8unorm(visuals.kinds[body.kind].colour).rgb;
    let stands_out = body.height > 3.0 || visuals.kinds[body.kind].parts != 0u;
    model.pose |= select(CROWDED, 0u, stands_out) | (u32(smoothstep(0.0, 1.0, 1.0 - lit) * 255.0) << 16u);
    if is_bubble(mesh) {
        model = afloat(model, figure);
    }
    if seen_is_ailing(slot) {
        model = add_ailments(slot, body, model);
    }
    let apparent = range / max(body.height / 1.5, 1.0);
    if apparent < view.coarse_within {
        add_shadow(at, body.radius, body.height * (1.0 + model.at.z / body.height));
        add_trimmings(body, feet, status);
    }
    let is_in_focus = distance(at, view.focus) < view.focus_reach || body.height > 3.0;
    if apparent < view.fine_within && is_in_focus && add_model(mesh, model) {
        if is_bubble(mesh) {
            add_light(feet, 0.9 + body.height, hide * hide * 0.6 * lit);
        }
        return;
    }
    if apparent < view.coarse_within && add_model(mesh + 1u, model) {
        return;
    }
    let tint = unpack4x8unorm(model.tint);
    model.tint = pack4x8unorm(vec4f(mix(hide, tint.rgb, tint.a), 0.0));
    model.scale = body.height;
    if status.burn > 0.0 && model.glow == 0u {
        model.glow = packed(EMBER, status.burn * 0.3);
    }
    // This list has room for every body.
    _ = put_model(Mesh_Distant, model);
}

@compute @workgroup_size(LANES)
fn gather_bodies(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    for (var slot = thread_of(id, groups); slot < seen_slot_count(); slot += groups.x * LANES) {
        gather_body(slot);
    }
}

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

fn gather_zone(zone: SeenThing, index: u32) {
    count(Tally_Zones);
    if !in_sight(zone.at, zone.radius + 3.0) {
        return;
    }
    let left = select(saturate(zone.ticks_left / 30.0), 1.0, zone.ticks_left == 0.0);
    add_spot(Form_Ring, zone.at, zone.radius, STEAM * 0.5 * left, 0.0);
    add_light(zone.at, zone.radius * 2.0, STEAM * 0.15 * left);
    for (var puff = 0u; puff < 3u + u32(7.0 * view.effects); puff++) {
        let dice = random(index * 16u + puff);
        let climb = fract(view.time * 0.35 + dice.x);
        let at = zone.at + vec3f(round_by(dice.y * TAU + view.time * 0.4) * zone.radius * 0.6 * sqrt(dice.z), 0.5 + climb * 2.0);
        put_sprite(Layer_Effects, smoke_of(at, zone.radius * (0.45 + 0.3 * climb), STEAM * 0.55, sin(climb * TAU / 2.0) * 0.45 * left, dice.w));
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
        let worth = max(seen_pickup_worth(index), 1.0);
        colour = select(select(colour, SHADOW, worth >= 5.0), HOLY, worth >= 50.0);
        scale *= 1.0 + min(log2(worth), 10.0) * 0.2;
    }
    _ = add_model(visual.mesh, Model(at, scale, round_by(turn), 0.0, 0.0, packed(colour, 0.0), 0u, 0u, 0.0));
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
