// The particles of defenders and structures, and a bubble's burst.

const RADIANCE = vec3f(1.0, 0.66, 0.2);
const FORCE = vec3f(0.33, 0.07, 1.0);
// A bolt or a dart shows its flight in this many seconds, though its harm is done at once.
const FLIGHT = 0.14;

// A crescent that sweeps round the attacker and through the target.
fn show_slash(particle: Particle, seed: u32, age: f32) {
    let left = fading(age, 0.28);
    if left <= 0.0 {
        return;
    }
    let ahead = normalize(particle.end.xy - particle.start.xy + vec2f(1e-4, 0.0));
    let middle = vec3f(particle.end.xy - ahead * 1.0, 0.95);
    let steel = vec3f(0.8, 0.9, 1.0);
    parts.body = sprite_of(Form_Crescent, middle, middle + vec3f(ahead, 0.0), 1.45, vec4f(steel * 2.4 * left, 0.0), 0.25 + age * 9.0);
    parts.accent = spot_of(Form_Star, particle.end + UP * 0.5, 0.6 * left * left, steel * 2.0, 0.0);
    parts.sparks = Sparks(particle.end, seed, 4.0, 5.0, age, steel * 2.0 * left);
    parts.light = light_of(particle.end, 2.5, steel * 0.5 * left * view.flashes);
}

fn show_missile(particle: Particle, age: f32, bow: vec3f, size: f32, light: vec3f) {
    let share = 0.15 + age / FLIGHT;
    let head = flown(particle, bow, share);
    let left = fading(max(age - FLIGHT, 0.0), 0.25);
    parts.trail = Trail(share, bow, size, light);
    if share < 1.0 {
        parts.body = sprite_of(Form_Orb, head, head, size * 1.5, vec4f(light * 2.5, 0.6), 0.0);
    } else {
        parts.body = spot_of(Form_Star, head + UP * 0.5, size * 6.0 * left, light * 3.0, 0.0);
    }
    if left > 0.0 {
        parts.light = light_of(head, 3.2, light * left * mix(0.3, 1.0, view.flashes));
    }
}

fn show_fire_bolt(particle: Particle, seed: u32, age: f32) {
    show_missile(particle, age, UP * 0.3, 0.24, EMBER);
    let since = age - FLIGHT * 0.85;
    if since > 0.0 {
        show_fireball(1.5, 1.0, since, 0.35);
        parts.sparks = Sparks(particle.end, seed, 6.0, 5.0, since, vec3f(5.0, 2.0, 0.3) * fading(since, 0.35));
    }
}

fn show_dart(particle: Particle, age: f32) {
    // Darts leave on successive ticks, and so go left, over and right.
    let side = f32(u32(round(particle.born * 60.0)) % 3u) - 1.0;
    let aside = cross(particle.end - particle.start, UP) * 0.22 * side;
    show_missile(particle, age * 0.7, aside + UP * (1.2 - 0.7 * abs(side)), 0.19, FORCE);
}

fn show_radiance(particle: Particle, age: f32) {
    let left = fading(age, 0.5);
    if left <= 0.0 {
        return;
    }
    let feet = vec3f(particle.end.xy, 0.0);
    let foot = feet + UP * 4.0 * fading(age, 0.07);
    parts.body = sprite_of(Form_Beam, foot, feet + UP * 7.0, 0.25 + 0.55 * left, vec4f(RADIANCE * 2.2 * left, 0.0), 1.0);
    parts.accent = spot_of(Form_Ring, feet, 1.2 - 0.7 * left * left, RADIANCE * 2.5 * left, 1.0);
    parts.light = light_of(feet, 3.5, RADIANCE * left * mix(0.3, 1.0, view.flashes));
    parts.swarm = Swarm(MOTES, u32(6.0 * view.effects), age, 0.3 * left, RADIANCE * 3.0);
}

fn show_tracer(particle: Particle, age: f32) {
    let left = fading(age, 0.14);
    if left <= 0.0 {
        return;
    }
    let muzzle = particle.start + normalize(particle.end - particle.start + vec3f(1e-4, 0.0, 0.0)) * min(0.9, distance(particle.start, particle.end));
    parts.body = beam_of(mix(particle.end, muzzle, left), particle.end, 0.1, FIRELIGHT * 4.5 * left);
    parts.accent = spot_of(Form_Star, muzzle, 0.85 * left * left, FIRELIGHT * 3.0, 0.0);
    parts.light = light_of(muzzle, 3.0, FIRELIGHT * 0.6 * left * view.flashes);
}

// Its film swells and tears, and drops fly off.
fn show_pop(particle: Particle, age: f32) {
    let light = pow(particle.colour, vec3f(2.2));
    let left = fading(age, 0.26);
    if left > 0.0 {
        parts.body = spot_of(Form_Film, particle.end, particle.size * (1.25 - 0.7 * left * left), light * 3.0 * left, 1.0 - left);
        parts.light = light_of(particle.end, particle.size * 3.0, light * left * view.flashes);
    }
    parts.swarm = Swarm(BEADS, u32(mix(3.0, 9.0, view.effects)), age, sqrt(fading(age, 0.55)), light * 2.0);
}

fn team_colour(team: u32) -> vec3f {
    return array(SHADOW, vec3f(0.85, 0.06, 0.03), vec3f(0.05, 0.3, 1.0), vec3f(0.9, 0.7, 0.05))[team];
}
