// What each style of flare looks like at each age.

const LONGEST_FLARE = 1.1;

// From 1 down to 0 over a span of seconds.
fn fading(age: f32, span: f32) -> f32 {
    return saturate(1.0 - age / span);
}

// Where a piece thrown from `origin` has got to. It comes to rest on the ground.
fn thrown(origin: vec3f, dice: vec4f, speed: f32, age: f32) -> vec3f {
    let flown = (1.0 - exp(-age * 3.0)) / 3.0;
    let outward = round_by(dice.x * TAU) * speed * (0.3 + dice.y) * flown;
    return vec3f(origin.xy + outward, max(origin.z + speed * (0.25 + 0.7 * dice.z) * age - 8.0 * age * age, 0.05));
}

fn add_sparks(origin: vec3f, seed: u32, number: f32, speed: f32, age: f32, light: vec3f) {
    if light.r + light.g + light.b <= 0.0 {
        return;
    }
    for (var spark = 0u; spark < u32(number * view.effects); spark++) {
        let dice = random(seed + spark);
        add_beam(thrown(origin, dice, speed, max(age - 0.035, 0.0)), thrown(origin, dice, speed, age + 0.005), 0.035, light);
    }
}

fn add_pieces(flare: Flare, seed: u32, age: f32, tint: vec3f, glow: f32) {
    let number = (3.0 + 4.0 * flare.size) * mix(0.4, 1.0, view.effects) * clamp(25.0 / distance(flare.end, view.eye), 0.35, 1.0);
    for (var piece = 0u; piece < u32(number); piece++) {
        let dice = random(seed + piece);
        let at = thrown(flare.end + UP * (dice.w - 0.5) * flare.size * 0.6, dice, 4.5 + flare.size, age);
        let size = sqrt(flare.size) * (0.12 + 0.14 * dice.w) * sqrt(fading(age, LONGEST_FLARE));
        let spin = dice.y * TAU + min(age, 0.6) * 11.0;
        // Few pieces glint, or thousands together would be one flat sheet.
        let glint = pow(dice.z, 5.0);
        let colour = pack4x8unorm(vec4f(tint * (0.55 + 0.45 * dice.z), 0.0));
        _ = add_model(Mesh_Shard, Model(at, size, round_by(spin * 0.6), 0.0, 0.0, colour, packed(mix(tint * tint, tint, glint), glow * (0.06 + glint)), 0u, spin));
    }
}

fn add_lightning(start: vec3f, end: vec3f, seed: u32, kinks: u32, size: f32, light: vec3f) {
    var last = start;
    for (var kink = 1u; kink <= kinks; kink++) {
        let stray = (random(seed + kink).xyz - 0.5) * (0.25 + distance(start, end) * 0.11) * f32(kink < kinks);
        let next = mix(start, end, f32(kink) / f32(kinks)) + stray;
        add_beam(last, next, size, light);
        last = next;
    }
}

// A ring that runs out to the flare's size, over a flash on the ground.
fn add_wave(flare: Flare, age: f32, span: f32, light: vec3f) {
    let left = fading(age, span);
    if left > 0.0 {
        add_spot(Form_Ring, flare.end, flare.size * (1.0 - 0.85 * left * left * left), light * 2.0 * left, 1.0);
        add_light(flare.end, flare.size * 1.8, light * 2.0 * left * left * view.flashes);
    }
}

fn show_shot(flare: Flare, age: f32) {
    let is_beam = flare.size > 0.06;
    let left = fading(age, select(0.11, 0.4, is_beam));
    if left > 0.0 {
        let tail = select(mix(flare.end, flare.start, left), flare.start, is_beam);
        add_beam(tail, flare.end, flare.size * (0.6 + left), flare.colour * 4.0 * left);
        add_spot(Form_Glow, flare.end, 0.3, flare.colour * 1.5 * left, 0.0);
        add_sprite(Layer_Lights, Form_Light, tail, flare.end, 1.6, vec4f(flare.colour * left * select(0.2, 0.6, is_beam), 0.0), 0.0);
    }
}

fn show_fireball(flare: Flare, seed: u32, age: f32, span: f32) {
    let left = fading(age, span);
    if left <= 0.0 {
        return;
    }
    for (var puff = 0u; puff < 2u + u32(flare.size * 2.0 * view.effects * flare.colour.r); puff++) {
        let dice = random(seed + puff);
        let grown = 1.0 - left * left * left;
        let at = flare.end + vec3f(round_by(dice.x * TAU) * dice.y * 0.55 * grown, 0.15 + dice.z * 0.3 + age * 0.5) * flare.size;
        let heat = mix(EMBER * 0.8, vec3f(3.0, 1.2, 0.2), left * left * left * dice.w * dice.w) * 0.9 * left * mix(0.4, 1.0, view.flashes);
        add_sprite(Layer_Effects, Form_Smoke, at, at, flare.size * (0.16 + 0.2 * grown), vec4f(heat, 0.5 * left) * flare.colour.r, dice.w);
    }
}

fn show_pulse(flare: Flare, seed: u32, age: f32) {
    let share = flare.colour.r;
    let core = flare.end + UP * 0.8;
    switch flare.style {
        case Style_Thunder: {
            let left = fading(age, 0.35);
            if left > 0.0 {
                add_lightning(flare.end + vec3f(1.5, 1.0, 20.0), flare.end, seed, 10u, 0.3 * (0.4 + left), STORM * 5.0 * left);
                add_spot(Form_Star, core, 2.6 * left, STORM * 2.5 * view.flashes, 0.0);
            }
            add_wave(flare, age, 0.45, STORM * share);
            add_sparks(core, seed, 12.0, 9.0, age, STORM * 4.0 * fading(age, 0.5));
        }
        case Style_Eruption: {
            let left = fading(age, 0.4);
            if left > 0.0 {
                add_sprite(Layer_Effects, Form_Flame, flare.end, flare.end + UP * (4.6 - 2.8 * left * left), 1.1 * sqrt(left), vec4f(EMBER * 1.2, 0.4) * share, random(seed).x);
            }
            add_wave(flare, age, 0.35, EMBER * share * 0.6);
            add_sparks(core, seed, 8.0 * share, 7.0, age, EMBER * 5.0 * fading(age, 0.7));
        }
        case Style_Shatter: {
            add_wave(flare, age, 0.4, FROST * share * share);
            if age < 0.25 {
                add_spot(Form_Star, core, 2.2 * fading(age, 0.25), FROST * 2.5 * share * mix(0.4, 1.0, view.flashes), 0.0);
            }
            add_sparks(core, seed, 14.0 * share, 11.0, age, FROST * 3.0 * fading(age, 0.6));
        }
        case Style_Steam: {
            add_wave(flare, age, 0.4, STEAM * share * 0.6);
        }
        case Style_Trap: {
            show_trap(flare, seed, age);
        }
        case Style_Slam: {
            add_wave(flare, age, 0.5, DANGER);
            for (var puff = 0u; puff < 14u; puff++) {
                let at = flare.end + vec3f(round_by(f32(puff) * TAU / 14.0) * flare.size * (1.0 - 0.7 * exp(-age * 6.0)), 0.6);
                add_smoke(at, 0.9 + age, vec3f(0.12, 0.08, 0.1), 0.5 * fading(age, 0.9), random(seed + puff).x);
            }
        }
        default: {
            add_wave(flare, age, 0.5, EMBER * share * 1.5);
            show_fireball(flare, seed, age, 0.65);
            add_sparks(core, seed, 18.0 * share, 8.0 + flare.size, age, vec3f(5.0, 2.0, 0.3) * fading(age, 0.8));
        }
    }
}

fn show_flare(flare: Flare, seed: u32, age: f32) {
    switch flare.style {
        case Style_Shot, Style_Lance: {
            show_shot(flare, age);
        }
        case Style_Arc, Style_Shock: {
            let left = fading(age, 0.1 + flare.size * 2.2);
            if left > 0.0 {
                add_lightning(flare.start, flare.end, seed + u32(age * 14.0) * 8u, 5u, flare.size, flare.colour * 4.0 * left);
                add_spot(Form_Star, flare.end, flare.size * 6.0 * left, flare.colour * 2.0, 0.0);
                add_light(flare.end, 2.0 + flare.size * 10.0, flare.colour * left * 0.7 * view.flashes);
            }
        }
        case Style_Impact, Style_WeakImpact: {
            let near = flare.end + normalize(view.eye - flare.end) * 0.6;
            if age < 0.12 {
                add_spot(Form_Star, near, select(0.4, 0.8, flare.style == Style_WeakImpact) * fading(age, 0.12), flare.colour * 2.5, 0.0);
            }
            add_sparks(near, seed, 4.0, 5.0, age, flare.colour * 3.0 * fading(age, 0.25));
        }
        case Style_Slash: {
            show_slash(flare, seed, age);
        }
        case Style_FireBolt: {
            show_fire_bolt(flare, seed, age);
        }
        case Style_Dart: {
            show_dart(flare, age);
        }
        case Style_Radiance: {
            show_radiance(flare, seed, age);
        }
        case Style_Tracer: {
            show_tracer(flare, age);
        }
        case Style_Pop: {
            show_pop(flare, seed, age);
        }
        case Style_Death: {
            add_pieces(flare, seed, age, flare.colour, 0.0);
            add_sparks(flare.end, seed + 64u, 2.0 * flare.size, 5.0, age, WEAK_SPOT * 2.0 * fading(age, 0.4));
        }
        case Style_FrozenDeath: {
            add_pieces(flare, seed, age, FROST, 0.8 * fading(age, 0.9));
        }
        case Style_Rise: {
            add_smoke(flare.end + UP * (0.3 + age * 0.6), flare.size * (2.0 + 2.0 * age), vec3f(0.03, 0.025, 0.05), 0.7 * fading(age, 0.9), random(seed).x);
        }
        default: {
            show_pulse(flare, seed, age);
        }
    }
}

@compute @workgroup_size(LANES)
fn gather_flares(@builtin(global_invocation_id) thread: vec3u) {
    let flare = flares[thread.x];
    let age = tick_time() + view.blend / 60.0 - flare.born;
    let reach = distance(flare.start, flare.end) + flare.size + 5.0;
    let seed = stirred(thread.x + bitcast<u32>(flare.born));
    if flare.style >> SPELL_BITS != 0u {
        show_spell(flare, seed, age);
    } else if flare.style != Style_Unseen && age < LONGEST_FLARE && in_sight(flare.end, reach) {
        show_flare(flare, seed, age);
    }
}
