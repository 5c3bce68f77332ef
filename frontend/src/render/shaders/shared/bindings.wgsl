// The buffers that the kernels share, and small functions over them.

// visuals.rs explains these.
struct KindVisual { mesh: u32, parts: u32, height: f32, colour: u32 }
struct LabelVisual { @size(16) style: u32 }
struct ItemVisual { mesh: u32, @size(12) colour: u32 }
struct EffectVisual { stands: u32, strikes: u32, strike_lasts: f32, flags: u32 }
struct SummonVisual { mesh: u32, size: f32, hover: f32, rises: u32 }
struct AilmentVisual { stands: u32, tint: u32, @size(8) parts: u32 }
struct ListRange { first: u32, @size(12) capacity: u32 }

struct Visuals {
    kinds: array<KindVisual, MAX_KINDS>,
    labels: array<LabelVisual, MAX_LABELS>,
    items: array<ItemVisual, MAX_ITEMS>,
    effects: array<EffectVisual, LOOKS>,
    summons: array<SummonVisual, LOOKS>,
    ailments: array<AilmentVisual, MAX_AILMENTS>,
    lists: array<ListRange, LISTS>,
}

// What drawing knows of a slot and the simulation does not. Times are in seconds.
struct TrackedBody {
    before: vec2f, at: vec2f, facing: vec2f,
    // Counted from 1, with 0 for no one.
    id: u32,
    kind: u32, health: f32, born: f32, struck: f32, phase: f32, stride: f32, warning: f32, frozen: u32, height: f32,
}

// A brief effect with no state of its own: what is drawn follows from its age.
struct Particle { start: vec3f, style: u32, end: vec3f, born: f32, colour: vec3f, size: f32 }

// looks/emitter_layer.rs explains each field.
struct EmitterLayer {
    light: vec4f,
    form: u32, list: u32, shape: u32, flags: u32,
    out: vec2f, up: vec2f, aside: vec2f, size: vec2f, span: vec2f, fill: vec2f, lean: vec2f, fade: vec2f,
    count: f32, radius: f32, spin: f32, flap: f32,
    tall: f32, streak: f32, stray: f32, arc: f32,
    cycle: f32, lasts: f32, delay: f32, stagger: f32,
    ease: f32, scatter: f32, vary: f32, short: f32,
}

@group(1) @binding(0) var<uniform> view: View;
@group(1) @binding(1) var<uniform> visuals: Visuals;
@group(1) @binding(2) var<storage, read_write> tracked_bodies: array<TrackedBody>;
@group(1) @binding(3) var<storage, read_write> particles: array<Particle>;
// Each list's indirect arguments, then the tallies.
@group(1) @binding(4) var<storage, read_write> draws: array<atomic<u32>>;
@group(1) @binding(5) var<storage, read_write> models: array<Model>;
@group(1) @binding(6) var<storage, read_write> sprites: array<Sprite>;
// How lit each point of the environment's square is.
@group(1) @binding(7) var<storage, read> light_mask: array<f32>;
@group(1) @binding(8) var<storage, read> emitter_layers: array<EmitterLayer>;

const LANES = 128u;
// This many of a tick's pops, or of structures' shots or bursts, are kept at any setting.
const SPARED = 32u;
const TEAMMATE_BRIGHTNESS = 0.45;

fn count(tally: u32) -> u32 {
    return atomicAdd(&draws[LISTS * 4u + tally], 1u);
}

fn tick_time() -> f32 {
    return f32(input.frame.tick) / 60.0;
}

fn in_sight(at: vec3f, radius: f32) -> bool {
    let offset = at - view.eye;
    let depth = dot(offset, view.forward);
    let spread = vec2f(view.spread_x, view.spread_y);
    let aside = abs(vec2f(dot(offset, view.right), dot(offset, view.up)));
    return depth < view.fog * 2.2 && all(aside < depth * spread + radius * sqrt(1.0 + spread * spread));
}

fn brightness_of(side: u32) -> f32 {
    return select(TEAMMATE_BRIGHTNESS, 1.0, side == view.own_seat || side == MAX_HEROES);
}

fn is_bubble(mesh: u32) -> bool {
    return mesh >= Mesh_Mote && mesh <= Mesh_CoarseEmber;
}
