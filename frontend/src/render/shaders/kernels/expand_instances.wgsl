// Before each frame: turns every effect instance into the sprites and meshes of its emitter layers.

// One of an emitter layer's. `order` runs from 0 for the first toward 1.
struct Piece { order: f32, angle: f32, rand: vec4f, more_rand: vec4f }

const GOLDEN = 0.618034;
const HEADS = 2.4;

fn has(emitter: EmitterLayer, it: u32) -> bool {
    return ((emitter.flags >> it) & 1u) != 0u;
}

fn eased(emitter: EmitterLayer, life: f32) -> f32 {
    let share = clamp(life, 1e-4, 0.9999);
    return select(1.0 - pow(1.0 - share, emitter.ease), pow(share, -emitter.ease), emitter.ease < 0.0);
}

fn over(pair: vec2f, share: f32) -> f32 {
    return mix(pair.x, pair.y, share);
}

// Where a piece is, or was `ago` of its life before.
fn place_of(emitter: EmitterLayer, instance: EffectInstance, piece: Piece, life: f32, ago: f32) -> vec3f {
    let share = eased(emitter, life - ago);
    let out = over(emitter.out, share) * (1.0 - emitter.short * piece.more_rand.w);
    let way = direction_at(piece.angle - emitter.spin * view.motion * ago * max(emitter.cycle, emitter.lasts));
    let across = direction_at(heading_of(instance.end.xy - instance.start.xy) + TAU / 4.0) * instance.radius;
    var at = select(instance.end, instance.start, has(emitter, LayerFlag_AtStart));
    if emitter.shape == EmitterShape_Disc {
        at += vec3f(way * instance.radius * out * sqrt(piece.order + piece.rand.x / emitter.count), 0.0);
    } else if emitter.shape == EmitterShape_Rim {
        at += vec3f(way * instance.radius * out, 0.0);
    } else if emitter.shape == EmitterShape_Line {
        at = mix(instance.start, instance.end, piece.order + piece.rand.x / emitter.count) + vec3f(across * out * (piece.rand.y * 2.0 - 1.0), 0.0);
    } else if emitter.shape == EmitterShape_Front {
        at = mix(instance.start, instance.end, out) + vec3f(across * (piece.order * 2.0 + 1.0 / emitter.count - 1.0), 0.0);
    }
    let height = over(emitter.up, share) + emitter.arc * (0.5 + piece.rand.z) * 4.0 * saturate(life - ago) * saturate(1.0 - life + ago);
    return at + UP * height + view.right * over(emitter.aside, share) + (piece.more_rand.xyz - 0.5) * vec3f(2.0, 2.0, 1.0) * emitter.scatter;
}

fn show_mesh(emitter: EmitterLayer, piece: Piece, at: vec3f, size: f32, share: f32) {
    let brightest = max(max(emitter.light.r, emitter.light.g), max(emitter.light.b, 1.0));
    let colour = emitter.light.rgb / brightest;
    let facing = select(direction_at(piece.angle), -direction_at(heading_of(view.forward.xy)), has(emitter, LayerFlag_Upright));
    _ = add_model(emitter.list, Model(
        at, size, facing, view.time * emitter.flap, f32(emitter.flap > 0.0), packed(colour, 0.0), packed(colour, brightest - 1.0),
        select(0u, FOREMOST, has(emitter, LayerFlag_Over)), over(emitter.lean, share),
    ));
}

fn show_piece(emitter: EmitterLayer, instance: EffectInstance, piece: Piece, life: f32) {
    let share = eased(emitter, life);
    let coming = select(saturate(life / emitter.fade.x), 1.0, emitter.fade.x == 0.0);
    let presence = coming * select(saturate((1.0 - life) / emitter.fade.y), 1.0, emitter.fade.y == 0.0);
    let stature = 1.0 - emitter.vary * piece.rand.w;
    let size = (over(emitter.size, share) + over(emitter.span, share) * instance.radius) * stature;
    var start = place_of(emitter, instance, piece, life, 0.0);
    if presence <= 0.0 || size <= 0.0 {
        return;
    }
    if emitter.list < MESHES {
        show_mesh(emitter, piece, start, size * presence * sqrt(instance.strength), share);
        return;
    }
    var end = start;
    if emitter.shape == EmitterShape_Span {
        start += instance.start - instance.end;
    } else if emitter.streak > 0.0 {
        start = place_of(emitter, instance, piece, life, emitter.streak);
    } else if emitter.form == Form_Crescent {
        end += vec3f(direction_at(piece.angle), 0.0);
    } else if emitter.form < Form_Beam {
        // Toward the eye, or the ground would cut its lower half off.
        start += normalize(view.eye - start) * size * 0.7;
    }
    end += UP * emitter.tall * stature * select(1.0, presence, emitter.form == Form_Flame);
    let is_brief_light = emitter.form == Form_Light && emitter.lasts > 0.0 && emitter.fade.y > 0.0;
    let flashing = select(select(1.0, mix(0.3, 1.0, view.flashes), is_brief_light), view.flashes, has(emitter, LayerFlag_Flash));
    let is_seeded = emitter.form == Form_Flame || emitter.form == Form_Smoke;
    let fill = select(over(emitter.fill, share), piece.rand.z, is_seeded);

    var light = emitter.light * presence * flashing * instance.strength;
    if emitter.list == MESHES + Layer_Decals && view.crowding > 0.0 {
        // A thick crowd hides the ground, so the mark is drawn again above their heads, along the same lines of sight.
        let nearer = HEADS / view.eye.z;
        let above = mix(start, view.eye, nearer);
        add_sprite(Layer_Decals, emitter.form, above, above + end - start, size * (1.0 - nearer), vec4f(light.rgb * 0.45 * view.crowding, 0.0), fill);
        light = vec4f(light.rgb * (1.0 - 0.45 * view.crowding), light.a);
    }

    let kinks = select(1u, u32(clamp(distance(start, end) * 0.8, 4.0, 20.0)), emitter.stray > 0.0);
    let seed = bitcast<u32>(piece.rand.y + piece.more_rand.x * 256.0) + u32(view.time * 12.0) * u32(view.flashes > 0.0) * 64u;
    var last = start;
    for (var kink = 1u; kink <= kinks; kink++) {
        let next = mix(start, end, f32(kink) / f32(kinks)) + (random(seed + kink).xyz - 0.5) * 2.0 * emitter.stray * f32(kink < kinks);
        add_sprite(emitter.list - MESHES, emitter.form, last, next, size, light, fill);
        last = next;
    }
}

fn show_emitter_layer(index: u32, whole: EffectInstance) {
    var emitter = emitter_layers[index];
    var instance = whole;
    instance.radius = select(instance.radius, emitter.radius, emitter.radius > 0.0);
    if has(emitter, LayerFlag_ByLevel) {
        emitter.count = ceil(emitter.count * instance.progress - 0.01);
    } else if emitter.count > 6.0 {
        emitter.count = round(mix(6.0, emitter.count, mix(0.25, 1.0, view.effects)));
    }
    for (var nth = 0u; nth < u32(emitter.count); nth++) {
        let order = f32(nth) / emitter.count;
        var life = instance.progress;
        var seed = (instance.seed * 1024u + index) * 512u + nth * 2u;
        if emitter.cycle > 0.0 {
            let cycles = view.time / emitter.cycle + f32(nth + instance.seed % 16u) * GOLDEN;
            life = fract(cycles);
            seed += hash_u32(u32(cycles));
        } else if emitter.lasts > 0.0 {
            life = (instance.age - emitter.delay - emitter.stagger * order) / emitter.lasts;
        }
        let rand = random(seed);
        var angle = instance.heading + view.time * emitter.spin * view.motion;
        if emitter.shape == EmitterShape_Disc {
            angle += (f32(nth) * GOLDEN + rand.y * 0.2) * TAU;
        } else if emitter.shape != EmitterShape_Front {
            angle += order * TAU;
        }
        if life >= 0.0 {
            show_piece(emitter, instance, Piece(order, angle, rand, random(seed + 1u)), life);
        }
    }
}

@compute @workgroup_size(LANES)
fn expand_instances(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    _ = &input;
    let nth = thread_of(id, groups);
    let list = MESHES + Layer_Instances;
    if nth >= list_length(list) {
        return;
    }
    let row = sprites[visuals.lists[list].first + nth];
    let rest = row.colour;
    let instance = EffectInstance(row.start, row.end, row.size, f32(row.form >> 16u) / 65535.0, rest.x, rest.y, rest.z, u32(rest.w));
    if in_sight((row.start + row.end) / 2.0, distance(row.start, row.end) / 2.0 + row.size + 20.0) {
        begin_adding(BY_SPELL, hash_u32(instance.seed | (row.form << 16u)));
        let first = row.form & ((1u << FIRST_BITS) - 1u);
        for (var index = first; index < first + ((row.form & 0xffffu) >> FIRST_BITS); index++) {
            show_emitter_layer(index, instance);
        }
    }
}
