// Last before each frame: turns every display into the sprites and meshes of its look's motifs.

// looks/motif.rs explains each field.
struct Motif {
    light: vec4f,
    form: u32, list: u32, spread: u32, traits: u32,
    out: vec2f, up: vec2f, aside: vec2f, size: vec2f, span: vec2f, fill: vec2f, lean: vec2f, fade: vec2f,
    count: f32, radius: f32, spin: f32, flap: f32,
    tall: f32, streak: f32, stray: f32, arc: f32,
    cycle: f32, lasts: f32, delay: f32, stagger: f32,
    ease: f32, scatter: f32, vary: f32, short: f32,
}

@group(1) @binding(8) var<storage, read> motifs: array<Motif>;

// It waits in a list of sprites that is never drawn, so its radius is a sprite's size, and its motifs a form.
struct Display { start: vec3f, end: vec3f, radius: f32, progress: f32, age: f32, strength: f32, heading: f32, seed: u32 }

// One of a motif's. `order` runs from 0 for the first toward 1.
struct Piece { order: f32, angle: f32, dice: vec4f, more: vec4f }

const GOLDEN = 0.618034;
const HEADS = 2.4;

fn add_display(phase: u32, display: Display) {
    if phase >> FIRST_BITS != 0u && display.strength > 0.0 {
        let rest = vec4f(display.age, display.strength, display.heading, f32(display.seed & 0xffffu));
        add_sprite(Layer_Displays, phase, display.start, display.end, display.radius, rest, display.progress);
    }
}

fn heading_of(way: vec2f) -> f32 {
    return atan2(way.y, way.x + 1e-6);
}

fn has(motif: Motif, it: u32) -> bool {
    return ((motif.traits >> it) & 1u) != 0u;
}

fn eased(motif: Motif, life: f32) -> f32 {
    let share = clamp(life, 1e-4, 0.9999);
    return select(1.0 - pow(1.0 - share, motif.ease), pow(share, -motif.ease), motif.ease < 0.0);
}

fn over(pair: vec2f, share: f32) -> f32 {
    return mix(pair.x, pair.y, share);
}

// Where a piece is, or was `ago` of its life before.
fn place_of(motif: Motif, display: Display, piece: Piece, life: f32, ago: f32) -> vec3f {
    let share = eased(motif, life - ago);
    let out = over(motif.out, share) * (1.0 - motif.short * piece.more.w);
    let way = round_by(piece.angle - motif.spin * view.motion * ago * max(motif.cycle, motif.lasts));
    let across = round_by(heading_of(display.end.xy - display.start.xy) + TAU / 4.0) * display.radius;
    var at = select(display.end, display.start, has(motif, Trait_AtStart));
    if motif.spread == Spread_Disc {
        at += vec3f(way * display.radius * out * sqrt(piece.order + piece.dice.x / motif.count), 0.0);
    } else if motif.spread == Spread_Rim {
        at += vec3f(way * display.radius * out, 0.0);
    } else if motif.spread == Spread_Line {
        at = mix(display.start, display.end, piece.order + piece.dice.x / motif.count) + vec3f(across * out * (piece.dice.y * 2.0 - 1.0), 0.0);
    } else if motif.spread == Spread_Front {
        at = mix(display.start, display.end, out) + vec3f(across * (piece.order * 2.0 + 1.0 / motif.count - 1.0), 0.0);
    }
    let height = over(motif.up, share) + motif.arc * (0.5 + piece.dice.z) * 4.0 * saturate(life - ago) * saturate(1.0 - life + ago);
    return at + UP * height + view.right * over(motif.aside, share) + (piece.more.xyz - 0.5) * vec3f(2.0, 2.0, 1.0) * motif.scatter;
}

fn show_mesh(motif: Motif, piece: Piece, at: vec3f, size: f32, share: f32) {
    let brightest = max(max(motif.light.r, motif.light.g), max(motif.light.b, 1.0));
    let colour = motif.light.rgb / brightest;
    let facing = select(round_by(piece.angle), -round_by(heading_of(view.forward.xy)), has(motif, Trait_Upright));
    _ = add_model(motif.list, Model(
        at, size, facing, view.time * motif.flap, f32(motif.flap > 0.0), packed(colour, 0.0), packed(colour, brightest - 1.0),
        select(0u, FOREMOST, has(motif, Trait_Over)), over(motif.lean, share),
    ));
}

fn show_piece(motif: Motif, display: Display, piece: Piece, life: f32) {
    let share = eased(motif, life);
    let coming = select(saturate(life / motif.fade.x), 1.0, motif.fade.x == 0.0);
    let presence = coming * select(saturate((1.0 - life) / motif.fade.y), 1.0, motif.fade.y == 0.0);
    let stature = 1.0 - motif.vary * piece.dice.w;
    let size = (over(motif.size, share) + over(motif.span, share) * display.radius) * stature;
    var start = place_of(motif, display, piece, life, 0.0);
    if presence <= 0.0 || size <= 0.0 {
        return;
    }
    if motif.list < MESHES {
        show_mesh(motif, piece, start, size * presence * sqrt(display.strength), share);
        return;
    }
    var end = start;
    if motif.spread == Spread_Span {
        start += display.start - display.end;
    } else if motif.streak > 0.0 {
        start = place_of(motif, display, piece, life, motif.streak);
    } else if motif.form == Form_Crescent {
        end += vec3f(round_by(piece.angle), 0.0);
    } else if motif.form < Form_Beam {
        // Toward the eye, or the ground would cut its lower half off.
        start += normalize(view.eye - start) * size * 0.7;
    }
    end += UP * motif.tall * stature * select(1.0, presence, motif.form == Form_Flame);
    let is_brief_light = motif.form == Form_Light && motif.lasts > 0.0 && motif.fade.y > 0.0;
    let flashing = select(select(1.0, mix(0.3, 1.0, view.flashes), is_brief_light), view.flashes, has(motif, Trait_Flash));
    let is_seeded = motif.form == Form_Flame || motif.form == Form_Smoke;
    let fill = select(over(motif.fill, share), piece.dice.z, is_seeded);

    var light = motif.light * presence * flashing * display.strength;
    if motif.list == MESHES + Layer_Stains && view.crowding > 0.0 {
        // A thick crowd hides the ground, so the mark is drawn again above their heads, along the same lines of sight.
        let nearer = HEADS / view.eye.z;
        let above = mix(start, view.eye, nearer);
        add_sprite(Layer_Stains, motif.form, above, above + end - start, size * (1.0 - nearer), vec4f(light.rgb * 0.45 * view.crowding, 0.0), fill);
        light = vec4f(light.rgb * (1.0 - 0.45 * view.crowding), light.a);
    }

    let kinks = select(1u, u32(clamp(distance(start, end) * 0.8, 4.0, 20.0)), motif.stray > 0.0);
    let seed = bitcast<u32>(piece.dice.y + piece.more.x * 256.0) + u32(view.time * 12.0) * u32(view.flashes > 0.0) * 64u;
    var last = start;
    for (var kink = 1u; kink <= kinks; kink++) {
        let next = mix(start, end, f32(kink) / f32(kinks)) + (random(seed + kink).xyz - 0.5) * 2.0 * motif.stray * f32(kink < kinks);
        add_sprite(motif.list - MESHES, motif.form, last, next, size, light, fill);
        last = next;
    }
}

fn show_motif(index: u32, whole: Display) {
    var motif = motifs[index];
    var display = whole;
    display.radius = select(display.radius, motif.radius, motif.radius > 0.0);
    if has(motif, Trait_ByLevel) {
        motif.count = ceil(motif.count * display.progress - 0.01);
    } else if motif.count > 6.0 {
        motif.count = round(mix(6.0, motif.count, mix(0.25, 1.0, view.effects)));
    }
    for (var nth = 0u; nth < u32(motif.count); nth++) {
        let order = f32(nth) / motif.count;
        var life = display.progress;
        var seed = (display.seed * 1024u + index) * 512u + nth * 2u;
        if motif.cycle > 0.0 {
            let cycles = view.time / motif.cycle + f32(nth + display.seed % 16u) * GOLDEN;
            life = fract(cycles);
            seed += stirred(u32(cycles));
        } else if motif.lasts > 0.0 {
            life = (display.age - motif.delay - motif.stagger * order) / motif.lasts;
        }
        let dice = random(seed);
        var angle = display.heading + view.time * motif.spin * view.motion;
        if motif.spread == Spread_Disc {
            angle += (f32(nth) * GOLDEN + dice.y * 0.2) * TAU;
        } else if motif.spread != Spread_Front {
            angle += order * TAU;
        }
        if life >= 0.0 {
            show_piece(motif, display, Piece(order, angle, dice, random(seed + 1u)), life);
        }
    }
}

@compute @workgroup_size(LANES)
fn expand_displays(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    _ = &input;
    let nth = thread_of(id, groups);
    let list = MESHES + Layer_Displays;
    if nth >= list_length(list) {
        return;
    }
    let row = sprites[looks.lists[list].x + nth];
    let rest = row.colour;
    let display = Display(row.start, row.end, row.size, f32(row.form >> 16u) / 65535.0, rest.x, rest.y, rest.z, u32(rest.w));
    if in_sight((row.start + row.end) / 2.0, distance(row.start, row.end) / 2.0 + row.size + 20.0) {
        begin_adding(BY_SPELL, stirred(display.seed | (row.form << 16u)));
        let first = row.form & ((1u << FIRST_BITS) - 1u);
        for (var index = first; index < first + ((row.form & 0xffffu) >> FIRST_BITS); index++) {
            show_motif(index, display);
        }
    }
}
