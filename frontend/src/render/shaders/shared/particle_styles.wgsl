// What each style of particle looks like at each age. A style sets the parts that it has, and `add_parts` adds them.

const LONGEST_PARTICLE = 1.1;

// From 1 down to 0 over a span of seconds.
fn fading(age: f32, span: f32) -> f32 {
    return saturate(1.0 - age / span);
}

// A ring that runs out to the particle's size, over a flash on the ground.
fn show_wave(particle: Particle, age: f32, span: f32, light: vec3f) {
    let left = fading(age, span);
    if left > 0.0 {
        parts.accent = spot_of(Form_Ring, particle.end, particle.size * (1.0 - 0.85 * left * left * left), light * 2.0 * left, 1.0);
        parts.light = light_of(particle.end, particle.size * 1.8, light * 2.0 * left * left * view.flashes);
    }
}

fn show_shot(particle: Particle, age: f32) {
    let is_beam = particle.size > 0.06;
    let left = fading(age, select(0.11, 0.4, is_beam));
    if left > 0.0 {
        let tail = select(mix(particle.end, particle.start, left), particle.start, is_beam);
        parts.body = beam_of(tail, particle.end, particle.size * (0.6 + left), particle.colour * 4.0 * left);
        parts.accent = spot_of(Form_Glow, particle.end, 0.3, particle.colour * 1.5 * left, 0.0);
        parts.light = sprite_of(Form_Light, tail, particle.end, 1.6, vec4f(particle.colour * left * select(0.2, 0.6, is_beam), 0.0), 0.0);
    }
}

fn show_pulse(particle: Particle, seed: u32, age: f32) {
    let share = particle.colour.r;
    let core = particle.end + UP * 0.8;
    // Its span, and its light.
    var wave = vec4f(0.5, EMBER * share * 1.5);
    switch particle.style {
        case Style_Thunder: {
            let left = fading(age, 0.35);
            if left > 0.0 {
                parts.lightning = Lightning(particle.end + vec3f(1.5, 1.0, 20.0), seed, 10u, 0.3 * (0.4 + left), STORM * 5.0 * left);
                parts.body = spot_of(Form_Star, core, 2.6 * left, STORM * 2.5 * view.flashes, 0.0);
            }
            wave = vec4f(0.45, STORM * share);
            parts.sparks = Sparks(core, seed, 12.0, 9.0, age, STORM * 4.0 * fading(age, 0.5));
        }
        case Style_Eruption: {
            let left = fading(age, 0.4);
            let size = min(particle.size / 3.0, 1.0);
            parts.body = sprite_of(Form_Flame, particle.end, particle.end + UP * (4.6 - 2.8 * left * left) * size, 1.1 * sqrt(left) * size, vec4f(EMBER * 1.2, 0.4) * share, random(seed).x);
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
            parts.swarm = Swarm(JETS, select(0u, 14u, age < 0.8), age, particle.size, vec3f(share));
            parts.sparks = Sparks(particle.end + UP * 0.3, seed, 14.0 * share, 9.0, age, vec3f(5.0, 2.0, 0.3) * fading(age, 0.6));
        }
        case Style_Slam: {
            wave = vec4f(0.5, DANGER);
            parts.swarm = Swarm(DUST, select(0u, 14u, age < 0.9), age, particle.size, vec3f(0.12, 0.08, 0.1));
        }
        default: {
            show_fireball(particle.size, share, age, 0.65);
            parts.sparks = Sparks(core, seed, 18.0 * share, 8.0 + particle.size, age, vec3f(5.0, 2.0, 0.3) * fading(age, 0.8));
        }
    }
    show_wave(particle, age, wave.x, wave.yzw);
}

fn show_particle(particle: Particle, seed: u32, age: f32) {
    switch particle.style {
        case Style_Shot, Style_Lance: {
            show_shot(particle, age);
        }
        case Style_Arc, Style_Shock: {
            let left = fading(age, 0.1 + particle.size * 2.2);
            if left > 0.0 {
                parts.lightning = Lightning(particle.start, seed + u32(age * 14.0) * 8u, 5u, particle.size, particle.colour * 4.0 * left);
                parts.body = spot_of(Form_Star, particle.end, particle.size * 6.0 * left, particle.colour * 2.0, 0.0);
                parts.light = light_of(particle.end, 2.0 + particle.size * 10.0, particle.colour * left * 0.7 * view.flashes);
            }
        }
        case Style_Impact, Style_WeakImpact: {
            let near = particle.end + normalize(view.eye - particle.end) * 0.6;
            parts.body = spot_of(Form_Star, near, select(0.4, 0.8, particle.style == Style_WeakImpact) * fading(age, 0.12), particle.colour * 2.5, 0.0);
            parts.sparks = Sparks(near, seed, 4.0, 5.0, age, particle.colour * 3.0 * fading(age, 0.25));
        }
        case Style_Slash: {
            show_slash(particle, seed, age);
        }
        case Style_FireBolt: {
            show_fire_bolt(particle, seed, age);
        }
        case Style_Dart: {
            show_dart(particle, age);
        }
        case Style_Radiance: {
            show_radiance(particle, age);
        }
        case Style_Tracer: {
            show_tracer(particle, age);
        }
        case Style_Pop: {
            show_pop(particle, age);
        }
        case Style_Death: {
            parts.pieces = Pieces(true, particle.colour, 0.0);
            parts.sparks = Sparks(particle.end, seed + 64u, 2.0 * particle.size, 5.0, age, WEAK_SPOT * 2.0 * fading(age, 0.4));
            // Among thousands, its pieces alone would be lost.
            if age < 0.22 && view.crowding * view.from_above > 0.0 {
                parts.body = spot_of(Form_Star, particle.end + UP, 0.9 * fading(age, 0.22), WEAK_SPOT * 1.6 * view.crowding * mix(0.4, 1.0, view.flashes), 0.0);
            }
        }
        case Style_FrozenDeath: {
            parts.pieces = Pieces(true, FROST, 0.8 * fading(age, 0.9));
        }
        case Style_Rise: {
            parts.body = smoke_of(particle.end + UP * (0.3 + age * 0.6), particle.size * (2.0 + 2.0 * age), vec3f(0.03, 0.025, 0.05), 0.7 * fading(age, 0.9), random(seed).x);
        }
        default: {
            show_pulse(particle, seed, age);
        }
    }
}
