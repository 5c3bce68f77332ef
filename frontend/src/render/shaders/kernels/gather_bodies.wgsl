// Before each frame: culls the bodies, picks a mesh for each, and appends them to the lists.

fn add_warning(body: SeenBody, feet: vec3f) {
    let is_hazard = view.has_spells > 0.0;
    let colour = vec4f(DANGER * 1.6, 0.55);
    var warning = sprite_of(select(Form_Slam, Form_Hazard, is_hazard), feet, feet, body.pulse_radius, vec4f(colour.rgb, select(colour.a, 0.9, is_hazard)), body.warning);
    if body.pulse_radius <= 0.0 {
        let end = feet + vec3f(body.facing * body.shot_range, 0.0);
        // A hundred at their full width would run together.
        let width = select(mix(0.35, 0.2, view.crowding), body.radius, body.charges);
        warning = sprite_of(Form_Lane, feet, end, width, colour, body.warning);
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
        let tip = root + UP * min(body.height, 2.3) * (0.35 + (0.35 - 0.15 * abs(aside)) * status.burn);
        let width = min(body.radius, 0.75) * (0.8 - 0.3 * abs(aside));
        add_sprite(Layer_Effects, Form_Flame, root, tip, width, vec4f(light * 0.85, 0.55), random(body.id * 4u + tongue).x);
    }
    add_light(feet, 1.5 + body.height, light * status.burn * 0.7 * (1.0 - view.crowding));
}

fn add_status_effects(body: SeenBody, feet: vec3f, status: SeenStatus) {
    if status.burn > 0.0 {
        add_flames(body, feet, status);
    }
    if status.blazing_mark || status.frozen_mark {
        let light = select(FROST * 1.1, EMBER * 2.0, status.blazing_mark);
        add_spot(select(Form_Hexagon, Form_Teeth, status.blazing_mark), feet, body.radius + 0.42, light, 0.0);
    }
}

// Returns the body, dyed by its strongest ailment.
fn add_ailments(slot: u32, body: SeenBody, healthy: Model) -> Model {
    var model = healthy;
    let feet = vec3f(model.at.xy, 0.0);
    for (var ailment = 0u; ailment < MAX_AILMENTS; ailment++) {
        let level = seen_ailment(slot, ailment);
        if level <= 0.0 {
            continue;
        }
        let visual = visuals.ailments[ailment];
        let tint = unpack4x8unorm(visual.tint) * vec4f(1.0, 1.0, 1.0, 0.4 + 0.6 * level);
        model.tint = select(model.tint, pack4x8unorm(tint), tint.a > unpack4x8unorm(model.tint).a);
        model.pose |= visual.parts;
        if is_admitted(AILMENT_QUOTA, feet) {
            add_instance(visual.stands, EffectInstance(feet, feet + UP * body.height, body.radius, level, 60.0, 1.0, random(body.id).y * TAU, body.id));
        }
    }
    return model;
}

fn body_model(body: SeenBody, tracked: TrackedBody, at: vec2f, status: SeenStatus) -> Model {
    let visual = visuals.kinds[body.kind];
    let risen = smoothstep(0.0, 0.4, view.time - tracked.born);
    let blow = select(smoothstep(0.72, 1.0, body.rest), 0.0, body.shot_range > 0.0 || body.pulse_radius > 0.0);
    let raised = max(smoothstep(0.0, 0.7, body.warning), blow);
    let flash = saturate(1.0 - (view.time - tracked.struck) / 0.12);
    // A boss is struck all the time, and would never be seen in its own colours.
    let tinge = select(1.0, 0.15, body.height > 3.0);
    let cold = select(status.chill * 0.6 * brightness_of(status.freezer) * tinge, 0.8 * sqrt(tinge), body.frozen);

    var glow = 0u;
    if flash > 0.0 && view.flashes > 0.0 && (tinge == 1.0 || body.warning < 0.0) {
        glow = packed(select(vec3f(1.0), EMBER, status.burn > 0.0), flash * (0.24 + mix(-0.1, 0.16, view.from_above) * view.crowding) * tinge * tinge * view.flashes);
    } else if body.warning >= 0.0 {
        glow = packed(DANGER, body.warning * 0.35 * tinge / max(body.height * 0.7, 1.0));
    } else if status.blazing_mark {
        glow = packed(EMBER, 0.1 * tinge);
    } else if status.frozen_mark {
        glow = packed(FROST * FROST, 0.08 * tinge);
    }
    let parts = visual.parts | select(0u, 1u << Part_Ice, body.frozen);
    let lean = raised * select(0.22, -0.25, blow > 0.0) + flash * 0.25 / body.height;
    return Model(
        vec3f(at, (risen - 1.0) * body.height), body.height / visual.height, tracked.facing, tracked.phase,
        tracked.stride, packed(FROST * FROST, cold), glow, parts | (u32(raised * 255.0) << 8u), lean,
    );
}

// A bubble swells where it appears, bobs, and keeps its face half turned up to the viewer.
fn floating(standing: Model, tracked: TrackedBody) -> Model {
    var model = standing;
    let beat = view.time * 5.0 + random(tracked.id).x * TAU;
    model.at.z = 0.07 + 0.07 * sin(beat);
    model.scale *= mix(0.4, 1.0, smoothstep(0.0, 0.14, view.time - tracked.born)) * (1.0 + 0.035 * cos(beat));
    model.facing = normalize(tracked.facing * 0.55 - normalize(view.forward.xy + vec2f(0.0, 1e-4)));
    model.lean = 0.0;
    // It shines already, so a full flash would wash out the colour that it is known by.
    model.glow = pack4x8unorm(unpack4x8unorm(model.glow) * vec4f(1.0, 1.0, 1.0, 0.35));
    return model;
}

// A soldier wears its team's colour, and any other monster is dyed with it, unless that is team 1.
fn in_colours(plain: Model, team: u32, mesh: u32) -> Model {
    var model = plain;
    let is_clothed = mesh == Mesh_Warrior || mesh == Mesh_Archer;
    if (model.tint >> 24u) == 0u && (is_clothed || team != 1u) {
        model.tint = packed(team_colour(team), select(0.55, 0.0, is_clothed));
    }
    return model;
}

fn lit_at(at: vec2f) -> f32 {
    let last = f32(LIGHT_MASK_CELLS - 1u);
    let place = clamp((at / view.reach * 0.5 + 0.5) * last, vec2f(0.0), vec2f(last - 0.001));
    let first = u32(place.y) * LIGHT_MASK_CELLS + u32(place.x);
    let south = vec2f(light_mask[first], light_mask[first + 1u]);
    let north = vec2f(light_mask[first + LIGHT_MASK_CELLS], light_mask[first + LIGHT_MASK_CELLS + 1u]);
    let across = mix(south, north, fract(place.y));
    return mix(across.x, across.y, fract(place.x));
}

fn gather_body(slot: u32) {
    let tracked = tracked_bodies[slot];
    if tracked.id == 0u {
        return;
    }
    begin_adding(BY_BODY, slot);
    let body = seen_body(slot);
    let at = mix(tracked.before, tracked.at, view.blend);
    let feet = vec3f(at, 0.0);
    let range = distance(feet, view.eye);
    if body.warning >= 0.0 && !body.frozen && body.team != 0u && range < 60.0 + view.eye.z * view.from_above {
        add_warning(body, feet);
    }
    var lit = 1.0;
    if view.has_light_mask > 0.0 {
        lit = lit_at(at);
    }
    if view.minimap.z > 0.0 && lit >= 0.5 && body.team != 0u && all(abs(at - view.minimap_centre) <= vec2f(view.minimap_reach)) {
        add_sprite(Layer_Blips, Form_Square, feet, feet, clamp(body.radius * 1.5, 1.0, 2.5), vec4f(0.0), 0.0);
    }
    let holds_eye = distance(at, view.eye.xy) < body.radius + 1.1 && view.eye.z < body.height + 0.9;
    if holds_eye || !in_sight(feet + UP * body.height * 0.5, body.height + 1.0) {
        return;
    }
    let status = seen_status(slot);
    var model = body_model(body, tracked, at, status);
    let mesh = visuals.kinds[body.kind].mesh;
    model = in_colours(model, body.team, mesh);
    var skin = unpack4x8unorm(visuals.kinds[body.kind].colour).rgb;
    if mesh == Mesh_Warrior || mesh == Mesh_Archer {
        skin *= sqrt(team_colour(body.team)) * select(0.8, 1.15, mesh == Mesh_Warrior);
    }
    // The commonest monsters make a thick crowd's dark ground, against which the large and the rare are seen.
    let stands_out = body.height > 2.0 || body.shot_range > 0.0 || visuals.kinds[body.kind].parts != 0u || body.team != 1u;
    model.pose |= select(IN_CROWD, 0u, stands_out) | (u32(smoothstep(0.0, 1.0, 1.0 - lit) * 255.0) << 16u);
    if is_bubble(mesh) {
        model = floating(model, tracked);
    }
    if seen_is_ailing(slot) {
        model = add_ailments(slot, body, model);
    }
    let apparent = range / max(body.height / 1.5, 1.0);
    if apparent < view.coarse_within {
        add_shadow(at, body.radius, body.height * (1.0 + model.at.z / body.height));
        add_status_effects(body, feet, status);
    }
    let is_in_focus = distance(at, view.focus) < view.focus_reach || body.height > 3.0;
    if apparent < view.fine_within && is_in_focus && add_model(mesh, model) {
        if is_bubble(mesh) {
            add_light(feet, 0.9 + body.height, skin * skin * 0.6 * lit);
        }
        return;
    }
    if apparent < view.coarse_within && add_model(mesh + 1u, model) {
        return;
    }
    let tint = unpack4x8unorm(model.tint);
    // From afar an army is all of its own colour, with no weak spots.
    model.tint = pack4x8unorm(vec4f(mix(skin, tint.rgb, tint.a), f32(mesh == Mesh_Warrior || mesh == Mesh_Archer)));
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
