// What the gathering kernels and the drawing shaders share. Lengths are metres, and z is up.

const TAU = 6.2831853;
const UP = vec3f(0.0, 0.0, 1.0);

// view.rs has the same fields.
struct View {
    clip_from_world: mat4x4f,
    eye: vec3f, time: f32,
    right: vec3f, spread_x: f32,
    up: vec3f, spread_y: f32,
    forward: vec3f, blend: f32,
    // The light map's square.
    map_centre: vec2f, map_reach: f32, fog: f32,
    // The fire's strength and its ring's radius, and how far anyone can walk.
    fire: f32, ring: f32, reach: f32, dawn: f32,
    // Where monsters change to their coarse and their distant meshes.
    fine_within: f32, coarse_within: f32,
    // The share of effects that is drawn, and how bright flashes are.
    effects: f32, flashes: f32,
    own_seat: u32, bloom: f32, hurt: f32, faded: f32,
    // By side: a shot's colour and half its width.
    shots: array<vec4f, 5>,
    // The light that falls everywhere. `from_above` and the `has_` fields are 0 or 1.
    haze: vec3f, from_above: f32,
    ambient: vec3f, has_light_mask: f32,
    moonlight: vec3f, lamp_dominance: f32,
    // How fast spells turn, and how strongly signatures show.
    to_moon: vec3f, motion: f32, sunlight: vec3f, signatures: f32, to_sun: vec3f, has_spells: f32,
    // Where the shadow of a post one metre tall ends, and the screen's size in pixels.
    shadow: vec2f, screen: vec2f,
    // Left, top, width and height as shares of the screen, or zeros.
    minimap: vec4f,
    // The square that it shows, and a blip's share of its width.
    minimap_centre: vec2f, minimap_reach: f32, blip: f32,
    // With spells, the player's hero and the circle that fine meshes keep within.
    focus: vec2f, focus_reach: f32, ground: u32,
    // How thick the crowd is, from 0 to 1.
    crowding: f32,
    // No wall may hide this place.
    hero: vec2f,
    // How much of a gem's value makes one point of XP.
    gem_parts: f32,
}

struct Model { at: vec3f, scale: f32, facing: vec2f, phase: f32, stride: f32, tint: u32, glow: u32, pose: u32, lean: f32 }

struct Sprite { start: vec3f, size: f32, end: vec3f, form: u32, colour: vec4f }

fn hash_u32(seed: u32) -> u32 {
    let once = (seed ^ (seed >> 16u)) * 0x7feb352du;
    let twice = (once ^ (once >> 15u)) * 0x846ca68bu;
    return twice ^ (twice >> 16u);
}

// Four numbers from 0 to 1.
fn random(seed: u32) -> vec4f {
    return unpack4x8unorm(hash_u32(seed));
}

fn direction_at(angle: f32) -> vec2f {
    return vec2f(cos(angle), sin(angle));
}
