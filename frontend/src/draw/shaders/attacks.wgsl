// The flares of defenders and structures, and a bubble's burst.

const RADIANCE = vec3f(1.0, 0.66, 0.2);
const FORCE = vec3f(0.33, 0.07, 1.0);
// A bolt or a dart shows its flight in this many seconds, though its harm is done at once.
const FLIGHT = 0.14;

// A crescent that sweeps round the attacker and through the target.
fn show_slash(flare: Flare, seed: u32, age: f32) {
    let left = fading(age, 0.28);
    if left <= 0.0 {
        return;
    }
    let ahead = normalize(flare.end.xy - flare.start.xy + vec2f(1e-4, 0.0));
    let middle = vec3f(flare.end.xy - ahead * 1.0, 0.95);
    let steel = vec3f(0.8, 0.9, 1.0);
    add_sprite(Layer_Effects, Form_Crescent, middle, middle + vec3f(ahead, 0.0), 1.45, vec4f(steel * 2.4 * left, 0.0), 0.25 + age * 9.0);
    add_spot(Form_Star, flare.end + UP * 0.5, 0.6 * left * left, steel * 2.0, 0.0);
    add_sparks(flare.end, seed, 4.0, 5.0, age, steel * 2.0 * left);
    add_light(flare.end, 2.5, steel * 0.5 * left * view.flashes);
}

// Where a missile is, on a path that bows out by `bow`.
fn flown(flare: Flare, bow: vec3f, share: f32) -> vec3f {
    let along = saturate(share);
    return mix(flare.start + UP * 0.8, flare.end, along) + bow * 4.0 * along * (1.0 - along);
}

fn add_missile(flare: Flare, age: f32, bow: vec3f, size: f32, light: vec3f) {
    let share = 0.15 + age / FLIGHT;
    for (var piece = 0.0; piece < 5.0; piece += 1.0) {
        let front = share - piece * 0.16;
        if front > 0.0 && front < 1.16 {
            add_beam(flown(flare, bow, front - 0.16), flown(flare, bow, front), size * (1.0 - piece * 0.16), light * (3.0 - piece * 0.5));
        }
    }
    let head = flown(flare, bow, share);
    let left = fading(max(age - FLIGHT, 0.0), 0.25);
    if share < 1.0 {
        add_sprite(Layer_Effects, Form_Orb, head, head, size * 1.5, vec4f(light * 2.5, 0.6), 0.0);
    } else if left > 0.0 {
        add_spot(Form_Star, head + UP * 0.5, size * 6.0 * left, light * 3.0, 0.0);
    }
    if left > 0.0 {
        add_light(head, 3.2, light * left * mix(0.3, 1.0, view.flashes));
    }
}

fn show_fire_bolt(flare: Flare, seed: u32, age: f32) {
    add_missile(flare, age, UP * 0.3, 0.24, EMBER);
    let since = age - FLIGHT * 0.85;
    if since > 0.0 && since < 0.35 {
        show_fireball(Flare(flare.end, flare.style, flare.end, 0.0, vec3f(1.0), 1.5), seed, since, 0.35);
        add_sparks(flare.end, seed, 6.0, 5.0, since, vec3f(5.0, 2.0, 0.3) * fading(since, 0.35));
    }
}

fn show_dart(flare: Flare, age: f32) {
    // Darts leave on successive ticks, and so go left, over and right.
    let side = f32(u32(round(flare.born * 60.0)) % 3u) - 1.0;
    let aside = cross(flare.end - flare.start, UP) * 0.22 * side;
    add_missile(flare, age * 0.7, aside + UP * (1.2 - 0.7 * abs(side)), 0.19, FORCE);
}

fn show_radiance(flare: Flare, seed: u32, age: f32) {
    let left = fading(age, 0.5);
    if left <= 0.0 {
        return;
    }
    let feet = vec3f(flare.end.xy, 0.0);
    let foot = feet + UP * 4.0 * fading(age, 0.07);
    add_sprite(Layer_Effects, Form_Beam, foot, feet + UP * 7.0, 0.25 + 0.55 * left, vec4f(RADIANCE * 2.2 * left, 0.0), 1.0);
    add_spot(Form_Ring, feet, 1.2 - 0.7 * left * left, RADIANCE * 2.5 * left, 1.0);
    add_light(feet, 3.5, RADIANCE * left * mix(0.3, 1.0, view.flashes));
    for (var mote = 0u; mote < u32(6.0 * view.effects); mote++) {
        let dice = random(seed + mote);
        add_spot(Form_Star, feet + vec3f(round_by(dice.x * TAU) * 0.7, 0.4 + age * (2.0 + 4.0 * dice.y)), 0.3 * left, RADIANCE * 3.0, 0.0);
    }
}

fn show_tracer(flare: Flare, age: f32) {
    let left = fading(age, 0.14);
    if left <= 0.0 {
        return;
    }
    let muzzle = flare.start + normalize(flare.end - flare.start + vec3f(1e-4, 0.0, 0.0)) * min(0.9, distance(flare.start, flare.end));
    add_beam(mix(flare.end, muzzle, left), flare.end, 0.1, FIRELIGHT * 4.5 * left);
    add_spot(Form_Star, muzzle, 0.85 * left * left, FIRELIGHT * 3.0, 0.0);
    add_light(muzzle, 3.0, FIRELIGHT * 0.6 * left * view.flashes);
}

fn show_trap(flare: Flare, seed: u32, age: f32) {
    let share = flare.colour.r;
    add_wave(flare, age, 0.4, FIRELIGHT * share * 0.8);
    let left = fading(age, 0.3);
    for (var jet = 0u; jet < 7u; jet++) {
        let dice = random(seed + jet);
        let outward = vec3f(round_by((f32(jet) + dice.x * 0.6) * TAU / 7.0), 0.0) * flare.size;
        if left > 0.0 {
            add_beam(flare.end + outward * 0.1, flare.end + (outward * 0.8 + UP * (1.0 + dice.y)) * (1.0 - 0.6 * left), 0.2 * left, FIRELIGHT * 3.0 * share);
        }
        add_smoke(flare.end + outward * (0.75 - 0.6 * exp(-age * 7.0)) + UP * (0.4 + age), 0.6 + age, vec3f(0.14, 0.1, 0.08), 0.45 * share * fading(age, 0.8), dice.z);
    }
    add_sparks(flare.end + UP * 0.3, seed, 14.0 * share, 9.0, age, vec3f(5.0, 2.0, 0.3) * fading(age, 0.6));
}

// Its film swells and tears, and drops fly off.
fn show_pop(flare: Flare, seed: u32, age: f32) {
    let light = pow(flare.colour, vec3f(2.2));
    let left = fading(age, 0.26);
    if left > 0.0 {
        add_spot(Form_Film, flare.end, flare.size * (1.25 - 0.7 * left * left), light * 3.0 * left, 1.0 - left);
        add_light(flare.end, flare.size * 3.0, light * left * view.flashes);
    }
    let wet = fading(age, 0.55);
    for (var bead = 0u; bead < u32(mix(3.0, 9.0, view.effects)) && wet > 0.0; bead++) {
        let dice = random(seed + bead);
        add_spot(Form_Orb, thrown(flare.end, dice, 5.5, age), (0.07 + 0.09 * dice.w) * sqrt(wet), light * 2.0, 0.0);
    }
}
