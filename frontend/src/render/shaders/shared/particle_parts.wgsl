// The parts that particles are made of.
//
// A driver copies a function into every place that calls it, and takes seconds over a kernel that adds
// sprites in a hundred places. So styles only describe their parts, and one loop adds all the sprites.

struct Sparks { origin: vec3f, seed: u32, number: f32, speed: f32, age: f32, light: vec3f }
// It runs to the particle's end.
struct Lightning { start: vec3f, seed: u32, kinks: u32, size: f32, light: vec3f }
// The tail of a missile that has gone `share` of a path which bows out by `bow`.
struct Trail { share: f32, bow: vec3f, size: f32, light: vec3f }
struct Pieces { are_thrown: bool, tint: vec3f, glow: f32 }

// Sprites of one kind round the particle's end. For `PUFFS` the colour holds their strength and their span, and for `JETS` their strength.
struct Swarm { kind: u32, number: u32, age: f32, size: f32, colour: vec3f }
const PUFFS = 0u;
const DUST = 1u;
const JETS = 2u;
const MOTES = 3u;
const BEADS = 4u;

// They are drawn in this order. Any of size or number 0 is left out.
struct Parts {
    lightning: Lightning,
    trail: Trail,
    body: Sprite,
    accent: Sprite,
    swarm: Swarm,
    sparks: Sparks,
    light: Sprite,
    pieces: Pieces,
}

const TRAIL_PIECES = 5u;

var<private> parts: Parts;

fn show_fireball(size: f32, share: f32, age: f32, span: f32) {
    let number = select(0u, 2u + u32(size * 2.0 * view.effects * share), age < span);
    parts.swarm = Swarm(PUFFS, number, age, size, vec3f(share, span, 0.0));
}

// Where a piece thrown from `origin` has got to. It comes to rest on the ground.
fn thrown(origin: vec3f, rand: vec4f, speed: f32, age: f32) -> vec3f {
    let flown = (1.0 - exp(-age * 3.0)) / 3.0;
    let outward = direction_at(rand.x * TAU) * speed * (0.3 + rand.y) * flown;
    return vec3f(origin.xy + outward, max(origin.z + speed * (0.25 + 0.7 * rand.z) * age - 8.0 * age * age, 0.05));
}

// Where a missile is, on a path that bows out by `bow`.
fn flown(particle: Particle, bow: vec3f, share: f32) -> vec3f {
    let along = saturate(share);
    return mix(particle.start + UP * 0.8, particle.end, along) + bow * 4.0 * along * (1.0 - along);
}

fn kink_at(end: vec3f, kink: u32) -> vec3f {
    let bolt = parts.lightning;
    let stray = (random(bolt.seed + kink).xyz - 0.5) * (0.25 + distance(bolt.start, end) * 0.11);
    return mix(bolt.start, end, f32(kink) / f32(bolt.kinks)) + stray * f32(kink > 0u && kink < bolt.kinks);
}

fn trail_sprite(particle: Particle, piece: f32) -> Sprite {
    let trail = parts.trail;
    let front = trail.share - piece * 0.16;
    let size = select(0.0, trail.size * (1.0 - piece * 0.16), front > 0.0 && front < 1.16);
    return beam_of(flown(particle, trail.bow, front - 0.16), flown(particle, trail.bow, front), size, trail.light * (3.0 - piece * 0.5));
}

fn spark_sprite(nth: u32) -> Sprite {
    let sparks = parts.sparks;
    let rand = random(sparks.seed + nth);
    let tail = thrown(sparks.origin, rand, sparks.speed, max(sparks.age - 0.035, 0.0));
    return beam_of(tail, thrown(sparks.origin, rand, sparks.speed, sparks.age + 0.005), 0.035, sparks.light);
}

// A jet of flame, or for an odd one the smoke that it leaves.
fn jet_sprite(centre: vec3f, seed: u32, nth: u32) -> Sprite {
    let age = parts.swarm.age;
    let share = parts.swarm.colour.r;
    let rand = random(seed + nth / 2u);
    let outward = vec3f(direction_at((f32(nth / 2u) + rand.x * 0.6) * TAU / 7.0), 0.0) * parts.swarm.size;
    if nth % 2u == 0u {
        let left = fading(age, 0.3);
        return beam_of(centre + outward * 0.1, centre + (outward * 0.8 + UP * (1.0 + rand.y)) * (1.0 - 0.6 * left), 0.2 * left, FIRELIGHT * 3.0 * share);
    }
    return smoke_of(centre + outward * (0.75 - 0.6 * exp(-age * 7.0)) + UP * (0.4 + age), 0.6 + age, vec3f(0.14, 0.1, 0.08), 0.45 * share * fading(age, 0.8), rand.z);
}

fn swarm_sprite(centre: vec3f, seed: u32, nth: u32) -> Sprite {
    let swarm = parts.swarm;
    let age = swarm.age;
    let rand = random(seed + nth);
    switch swarm.kind {
        case PUFFS: {
            let left = fading(age, swarm.colour.g);
            let grown = 1.0 - left * left * left;
            let at = centre + vec3f(direction_at(rand.x * TAU) * rand.y * 0.55 * grown, 0.15 + rand.z * 0.3 + age * 0.5) * swarm.size;
            let heat = mix(EMBER * 0.8, vec3f(3.0, 1.2, 0.2), left * left * left * rand.w * rand.w) * 0.9 * left * mix(0.4, 1.0, view.flashes);
            return sprite_of(Form_Smoke, at, at, swarm.size * (0.16 + 0.2 * grown), vec4f(heat, 0.5 * left) * swarm.colour.r, rand.w);
        }
        case DUST: {
            let at = centre + vec3f(direction_at(f32(nth) * TAU / f32(swarm.number)) * swarm.size * (1.0 - 0.7 * exp(-age * 6.0)), 0.6);
            return smoke_of(at, 0.9 + age, swarm.colour, 0.5 * fading(age, 0.9), rand.x);
        }
        case JETS: {
            return jet_sprite(centre, seed, nth);
        }
        case MOTES: {
            let at = vec3f(centre.xy + direction_at(rand.x * TAU) * 0.7, 0.4 + age * (2.0 + 4.0 * rand.y));
            return spot_of(Form_Star, at, swarm.size, swarm.colour, 0.0);
        }
        default: {
            return spot_of(Form_Orb, thrown(centre, rand, 5.5, age), (0.07 + 0.09 * rand.w) * swarm.size, swarm.colour, 0.0);
        }
    }
}

fn add_pieces(particle: Particle, seed: u32, age: f32, tint: vec3f, glow: f32) {
    let number = (3.0 + 4.0 * particle.size) * mix(0.4, 1.0, view.effects) * clamp(25.0 / distance(particle.end, view.eye), 0.35, 1.0);
    for (var piece = 0u; piece < u32(number); piece++) {
        let rand = random(seed + piece);
        let at = thrown(particle.end + UP * (rand.w - 0.5) * particle.size * 0.6, rand, 4.5 + particle.size, age);
        let size = sqrt(particle.size) * (0.12 + 0.14 * rand.w) * sqrt(fading(age, LONGEST_PARTICLE));
        let spin = rand.y * TAU + min(age, 0.6) * 11.0;
        // Few pieces glint, or thousands together would be one flat sheet.
        let glint = pow(rand.z, 5.0);
        let colour = pack4x8unorm(vec4f(tint * (0.55 + 0.45 * rand.z), 0.0));
        _ = add_model(Mesh_Shard, Model(at, size, direction_at(spin * 0.6), 0.0, 0.0, colour, packed(mix(tint * tint, tint, glint), glow * (0.06 + glint)), 0u, spin));
    }
}

fn add_parts(particle: Particle, seed: u32, age: f32) {
    let trail = parts.lightning.kinks;
    let body = trail + select(0u, TRAIL_PIECES, parts.trail.size > 0.0);
    let swarm = body + 2u;
    let sparks = swarm + parts.swarm.number;
    let light = sparks + select(0u, u32(parts.sparks.number * view.effects), any(parts.sparks.light > vec3f(0.0)));
    for (var nth = 0u; nth <= light; nth++) {
        var sprite = parts.light;
        if nth < trail {
            sprite = beam_of(kink_at(particle.end, nth), kink_at(particle.end, nth + 1u), parts.lightning.size, parts.lightning.light);
        } else if nth < body {
            sprite = trail_sprite(particle, f32(nth - trail));
        } else if nth == body {
            sprite = parts.body;
        } else if nth < swarm {
            sprite = parts.accent;
        } else if nth < sparks {
            sprite = swarm_sprite(particle.end, seed, nth - swarm);
        } else if nth < light {
            sprite = spark_sprite(nth - sparks);
        }
        if sprite.size > 0.0 {
            put_sprite(select(Layer_Effects, Layer_Lights, nth == light), sprite);
        }
    }
    if parts.pieces.are_thrown {
        add_pieces(particle, seed, age, parts.pieces.tint, parts.pieces.glow);
    }
}
