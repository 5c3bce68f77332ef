// What the Elementalist has in the world: his strikes, missiles and summons, and the ailments that he lays.

// A flare of a look keeps its motifs in the high half of its style, and its strength and length in its colour.
const SPELL_BITS = 16u;

fn strength_of(look: u32) -> f32 {
    return select(1.0, view.signatures, (visuals.effects[look].flags & 1u) != 0u);
}

fn note_spell(strike: SeenStrike, tally: u32, quota: f32) {
    let visual = visuals.effects[strike.look];
    let radius = select(select(strike.reach, strike.width / 2.0, strike.width > 0.0), 0.0, tally == Tally_Hits);
    let flare = Flare(strike.start, visual.strikes << SPELL_BITS, strike.end, tick_time(), vec3f(strength_of(strike.look), visual.strike_lasts, 0.0), radius);
    if visual.strikes == 0u {
        return;
    }
    if (visual.flags & 2u) != 0u {
        offer(flare, tally, quota);
    } else {
        keep(flare);
    }
}

fn show_spell(flare: Flare, seed: u32, age: f32) {
    if age < flare.colour.y {
        let heading = heading_of(flare.end.xy - flare.start.xy);
        add_display(flare.style >> SPELL_BITS, Display(flare.start, flare.end, flare.size, 1.0, age, flare.colour.x, heading, seed));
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
            add_display(visual.stands, Display(feet, feet + UP * body.height, body.radius, level, 60.0, 1.0, random(body.id).y * TAU, body.id));
        }
    }
    return model;
}

fn gather_missile(missile: SeenThing, index: u32) {
    count(Tally_Projectiles);
    let at = missile.at + vec3f(missile.step * (view.blend - 1.0), 0.3);
    let tail = at - vec3f(normalize(missile.step + vec2f(1e-6, 0.0)) * 2.2, 0.0);
    if in_sight(at, 4.0) {
        add_display(visuals.effects[missile.what].stands, Display(tail, at, missile.radius, 1.0, 60.0, strength_of(missile.what), heading_of(missile.step), index));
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
    add_sprite(Layer_Stains, Form_Gauge, feet, feet, 0.65 * size, vec4f(colour * 0.5, 0.6), minion.health);
    if age < 1.5 && !is_plant {
        add_display(visual.rises, Display(feet, feet, size, 1.0, age, 1.0, 0.0, index));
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
