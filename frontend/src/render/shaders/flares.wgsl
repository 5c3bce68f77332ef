// What each style of flare looks like at each age. A style sets the parts that it has, and `add_parts` adds them.

const LONGEST_FLARE = 1.1;

// From 1 down to 0 over a span of seconds.
fn fading(age: f32, span: f32) -> f32 {
    return saturate(1.0 - age / span);
}

// A ring that runs out to the flare's size, over a flash on the ground.
fn show_wave(flare: Flare, age: f32, span: f32, light: vec3f) {
    let left = fading(age, span);
    if left > 0.0 {
        parts.accent = spot_of(Form_Ring, flare.end, flare.size * (1.0 - 0.85 * left * left * left), light * 2.0 * left, 1.0);
        parts.light = light_of(flare.end, flare.size * 1.8, light * 2.0 * left * left * view.flashes);
    }
}

fn show_shot(flare: Flare, age: f32) {
    let is_beam = flare.size > 0.06;
    let left = fading(age, select(0.11, 0.4, is_beam));
    if left > 0.0 {
        let tail = select(mix(flare.end, flare.start, left), flare.start, is_beam);
        parts.body = beam_of(tail, flare.end, flare.size * (0.6 + left), flare.colour * 4.0 * left);
        parts.accent = spot_of(Form_Glow, flare.end, 0.3, flare.colour * 1.5 * left, 0.0);
        parts.light = sprite_of(Form_Light, tail, flare.end, 1.6, vec4f(flare.colour * left * select(0.2, 0.6, is_beam), 0.0), 0.0);
    }
}

fn show_pulse(flare: Flare, seed: u32, age: f32) {
    let share = flare.colour.r;
    let core = flare.end + UP * 0.8;
    // Its span, and its light.
    var wave = vec4f(0.5, EMBER * share * 1.5);
    switch flare.style {
        case Style_Thunder: {
            let left = fading(age, 0.35);
            if left > 0.0 {
                parts.lightning = Lightning(flare.end + vec3f(1.5, 1.0, 20.0), seed, 10u, 0.3 * (0.4 + left), STORM * 5.0 * left);
                parts.body = spot_of(Form_Star, core, 2.6 * left, STORM * 2.5 * view.flashes, 0.0);
            }
            wave = vec4f(0.45, STORM * share);
            parts.sparks = Sparks(core, seed, 12.0, 9.0, age, STORM * 4.0 * fading(age, 0.5));
        }
        case Style_Eruption: {
            let left = fading(age, 0.4);
            parts.body = sprite_of(Form_Flame, flare.end, flare.end + UP * (4.6 - 2.8 * left * left), 1.1 * sqrt(left), vec4f(EMBER * 1.2, 0.4) * share, random(seed).x);
            wave = vec4f(0.35, EMBER * share * 0.6);
            parts.sparks = Sparks(core, seed, 8.0 * share, 7.0, age, EMBER * 5.0 * fading(age, 0.7));
        }
        case Style_Shatter: {
            wave = vec4f(0.4, FROST * share * share);
            parts.body = spot_of(Form_Star, core, 2.2 * fading(age, 0.25), FROST * 2.5 * share * mix(0.4, 1.0, view.flashes), 0.0);
            parts.sparks = Sparks(core, seed, 14.0 * share, 11.0, age, FROST * 3.0 * fading(age, 0.6));
        }
        case Style_Steam: {
            wave = vec4f(0.4, STEAM * share * 0.6);
        }
        case Style_Trap: {
            wave = vec4f(0.4, FIRELIGHT * share * 0.8);
            parts.swarm = Swarm(JETS, select(0u, 14u, age < 0.8), age, flare.size, vec3f(share));
            parts.sparks = Sparks(flare.end + UP * 0.3, seed, 14.0 * share, 9.0, age, vec3f(5.0, 2.0, 0.3) * fading(age, 0.6));
        }
        case Style_Slam: {
            wave = vec4f(0.5, DANGER);
            parts.swarm = Swarm(DUST, select(0u, 14u, age < 0.9), age, flare.size, vec3f(0.12, 0.08, 0.1));
        }
        default: {
            show_fireball(flare.size, share, age, 0.65);
            parts.sparks = Sparks(core, seed, 18.0 * share, 8.0 + flare.size, age, vec3f(5.0, 2.0, 0.3) * fading(age, 0.8));
        }
    }
    show_wave(flare, age, wave.x, wave.yzw);
}

fn show_flare(flare: Flare, seed: u32, age: f32) {
    switch flare.style {
        case Style_Shot, Style_Lance: {
            show_shot(flare, age);
        }
        case Style_Arc, Style_Shock: {
            let left = fading(age, 0.1 + flare.size * 2.2);
            if left > 0.0 {
                parts.lightning = Lightning(flare.start, seed + u32(age * 14.0) * 8u, 5u, flare.size, flare.colour * 4.0 * left);
                parts.body = spot_of(Form_Star, flare.end, flare.size * 6.0 * left, flare.colour * 2.0, 0.0);
                parts.light = light_of(flare.end, 2.0 + flare.size * 10.0, flare.colour * left * 0.7 * view.flashes);
            }
        }
        case Style_Impact, Style_WeakImpact: {
            let near = flare.end + normalize(view.eye - flare.end) * 0.6;
            parts.body = spot_of(Form_Star, near, select(0.4, 0.8, flare.style == Style_WeakImpact) * fading(age, 0.12), flare.colour * 2.5, 0.0);
            parts.sparks = Sparks(near, seed, 4.0, 5.0, age, flare.colour * 3.0 * fading(age, 0.25));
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
            show_radiance(flare, age);
        }
        case Style_Tracer: {
            show_tracer(flare, age);
        }
        case Style_Pop: {
            show_pop(flare, age);
        }
        case Style_Death: {
            parts.pieces = Pieces(true, flare.colour, 0.0);
            parts.sparks = Sparks(flare.end, seed + 64u, 2.0 * flare.size, 5.0, age, WEAK_SPOT * 2.0 * fading(age, 0.4));
        }
        case Style_FrozenDeath: {
            parts.pieces = Pieces(true, FROST, 0.8 * fading(age, 0.9));
        }
        case Style_Rise: {
            parts.body = smoke_of(flare.end + UP * (0.3 + age * 0.6), flare.size * (2.0 + 2.0 * age), vec3f(0.03, 0.025, 0.05), 0.7 * fading(age, 0.9), random(seed).x);
        }
        default: {
            show_pulse(flare, seed, age);
        }
    }
}

@compute @workgroup_size(LANES)
fn gather_flares(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let index = thread_of(id, groups);
    let flare = flares[index];
    let age = tick_time() + view.blend / 60.0 - flare.born;
    let reach = distance(flare.start, flare.end) + flare.size + 5.0;
    let seed = stirred(index + bitcast<u32>(flare.born));
    if flare.style >> SPELL_BITS != 0u {
        show_spell(flare, seed, age);
    } else if flare.style != Style_Unseen && age < LONGEST_FLARE && in_sight(flare.end, reach) {
        begin_adding(BY_FLARE, index);
        show_flare(flare, seed, age);
        add_parts(flare, seed, age);
    }
}
