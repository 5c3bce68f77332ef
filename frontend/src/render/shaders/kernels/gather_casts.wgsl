// Before each frame: appends the Elementalist's missiles and summons to the lists.

fn gather_missile(missile: SeenThing, index: u32) {
    count(Tally_Projectiles);
    let at = missile.at + vec3f(missile.step * (view.blend - 1.0), 0.3);
    let tail = at - vec3f(normalize(missile.step + vec2f(1e-6, 0.0)) * 2.2, 0.0);
    if in_sight(at, 4.0) {
        add_instance(visuals.effects[missile.what].stands, EffectInstance(tail, at, missile.radius, 1.0, 60.0, strength_of(missile.what), heading_of(missile.step), index));
    }
}

fn gather_minion(minion: SeenMinion, index: u32) {
    let visual = visuals.summons[minion.look];
    let feet = vec3f(minion.at + minion.step * (view.blend - 1.0), 0.0);
    if !in_sight(feet, 8.0) {
        return;
    }
    let age = (minion.age + view.blend) / 60.0;
    let size = visual.size;
    let hover = visual.hover;
    let is_plant = visual.mesh == Mesh_Plant;
    let risen = smoothstep(0.0, select(0.8 + 0.2 * hover, 0.2, is_plant), age);
    let blow = fading((minion.since_attack + view.blend) / 60.0, 0.3);
    let stride = select(saturate(length(minion.step) * 30.0), 1.0, hover > 0.0 || is_plant);
    let phase = view.time * select(11.0, 4.5, hover > 0.0 || is_plant) + f32(index);
    // A plant's jaws hang open, and snap shut as it lunges.
    let raised = select(max(blow, 1.0 - risen * risen), 1.0 - blow, is_plant);
    let colour = view.shots[minion.side].rgb;
    _ = add_model(visual.mesh, Model(
        feet + UP * mix(-1.8 * size, hover, risen), size, normalize(minion.facing + vec2f(0.0, -1e-3)), phase, stride,
        packed(colour, 0.0), 0u, u32(raised * 255.0) << 8u, -blow * select(0.2, 0.6, is_plant),
    ));
    add_shadow(feet.xy, 0.35 * size + 0.2 * hover, 1.8 * size);
    add_sprite(Layer_Decals, Form_Gauge, feet, feet, 0.65 * size, vec4f(colour * 0.5, 0.6), minion.health);
    if age < 1.5 && !is_plant {
        add_instance(visual.rises, EffectInstance(feet, feet, size, 1.0, age, 1.0, 0.0, index));
    }
}

@compute @workgroup_size(LANES)
fn gather_casts(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let step = groups.x * LANES;
    for (var index = thread_of(id, groups); index < seen_minion_count(); index += step) {
        let minion = seen_minion(index);
        if minion.present {
            begin_adding(BY_SPELL, index);
            gather_minion(minion, index);
        }
    }
    for (var index = thread_of(id, groups); index < seen_missile_count(); index += step) {
        let missile = seen_missile(index);
        if missile.present {
            gather_missile(missile, index);
        }
    }
}
