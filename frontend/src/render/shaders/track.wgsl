// After each tick: remembers how every body moves, and notes what happened as flares.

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
struct Figure {
    before: vec2f, at: vec2f, facing: vec2f,
    // Counted from 1, with 0 for no one.
    id: u32,
    kind: u32, health: f32, born: f32, struck: f32, phase: f32, stride: f32, warning: f32, frozen: u32, height: f32,
}

// An effect with no state of its own: its look follows from its age.
struct Flare { start: vec3f, style: u32, end: vec3f, born: f32, colour: vec3f, size: f32 }

@group(1) @binding(0) var<uniform> view: View;
@group(1) @binding(1) var<uniform> visuals: Visuals;
@group(1) @binding(2) var<storage, read_write> figures: array<Figure>;
@group(1) @binding(3) var<storage, read_write> flares: array<Flare>;
// Each list's indirect arguments, then the tallies.
@group(1) @binding(4) var<storage, read_write> draws: array<atomic<u32>>;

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

fn keep(flare: Flare) {
    flares[count(Tally_NextFlare) % arrayLength(&flares)] = flare;
}

fn is_bubble(mesh: u32) -> bool {
    return mesh >= Mesh_Mote && mesh <= Mesh_CoarseEmber;
}

fn is_structures_shot(style: u32) -> bool {
    return style >= Style_Slash && style <= Style_Tracer;
}

// Keeps a flare that may be seen. Past its class's quota for the tick, each has a smaller chance than
// the last, so that what is kept is spread over the whole crowd.
fn offer(flare: Flare, tally: u32, quota: f32) {
    if !in_sight(flare.end, flare.size + 4.0) {
        return;
    }
    let nth = count(tally);
    let is_spared = nth < SPARED && (is_structures_shot(flare.style) || flare.style == Style_Trap || flare.style == Style_Pop);
    if is_spared || f32(nth) * (random(nth + input.frame.tick * 65537u).x + 0.004) < quota * view.effects {
        keep(flare);
    } else {
        count(Tally_Dropped);
    }
}

fn note_death(was: Figure) {
    let middle = vec3f(was.at, was.height * 0.55);
    let style = select(select(Style_Death, Style_FrozenDeath, was.frozen != 0u), Style_Pop, is_bubble(visuals.kinds[was.kind].mesh));
    let hide = unpack4x8unorm(visuals.kinds[was.kind].colour).rgb;
    let flare = Flare(middle, style, middle, tick_time(), hide, was.height);
    if was.height > 3.0 {
        keep(flare);
    } else {
        offer(flare, Tally_Deaths, 160.0);
    }
}

fn track_slot(slot: u32) {
    let body = seen_body(slot);
    var figure = figures[slot];
    let id = select(0u, body.id + 1u, body.alive);
    if (figure.id | id) == 0u {
        return;
    }
    let now = tick_time();
    let health = seen_health(slot);
    let feet = vec3f(body.at, 0.0);
    if figure.id != 0u && figure.id != id {
        // One that a burst freezes may die in the same tick.
        figure.frozen |= u32(body.frozen && !body.alive);
        note_death(figure);
    }
    // A stuck monster rises anew far away, and must not be seen to fly there.
    if figure.id != id || distance(figure.at, body.at) > 3.0 {
        let born = select(now, -1.0, input.frame.tick == 0u);
        figure = Figure(body.at, body.at, body.facing, id, body.kind, health, born, -1.0, random(id).x * TAU, 0.0, -1.0, 0u, body.height);
        if id != 0u && born > 0.0 && !is_bubble(visuals.kinds[body.kind].mesh) {
            offer(Flare(feet, Style_Rise, feet, now, vec3f(1.0), body.radius), Tally_Rises, 6.0);
        }
    }
    if figure.warning > 0.9 && body.warning < 0.0 && body.pulse_radius > 0.0 && !body.frozen {
        keep(Flare(feet, Style_Slam, feet, now, DANGER, body.pulse_radius));
    }
    let walked = distance(figure.at, body.at);
    figure.before = figure.at;
    figure.at = body.at;
    figure.facing = normalize(mix(figure.facing, body.facing, 0.25) + vec2f(1e-4, 0.0));
    figure.phase = (figure.phase + walked * 4.2 / body.height) % TAU;
    figure.stride = select(mix(figure.stride, saturate(walked * 45.0), 0.2), figure.stride, body.frozen);
    figure.struck = select(figure.struck, now, health < figure.health);
    figure.health = health;
    figure.warning = body.warning;
    figure.frozen = u32(body.frozen);
    figures[slot] = figure;
}

@compute @workgroup_size(LANES)
fn track(@builtin(global_invocation_id) thread: vec3u, @builtin(num_workgroups) groups: vec3u) {
    for (var slot = thread.x; slot < seen_slot_count(); slot += groups.x * LANES) {
        track_slot(slot);
    }
}

fn note_ray(ray: SeenStrike) {
    let shot = view.shots[ray.side];
    var flare = Flare(ray.start, Style_Shot, ray.end, tick_time(), shot.rgb, shot.w);
    let style = visuals.labels[ray.label].style;
    if is_structures_shot(style) {
        flare.style = style;
    } else if style == Style_Lance {
        flare = Flare(ray.start, Style_Lance, ray.end, tick_time(), mix(LANCE, shot.rgb, 0.35), 0.13);
    }
    if ray.side < MAX_HEROES {
        keep(flare);
    } else {
        offer(flare, Tally_Rays, 10.0);
    }
}

fn note_hit(hit: SeenStrike) {
    let style = visuals.labels[hit.label].style;
    // These show their own landing.
    if is_structures_shot(style) && style != Style_Tracer {
        return;
    }
    var flare = Flare(hit.start, Style_Shock, hit.end, tick_time(), STORM, 0.16);
    if !hit.is_leap {
        flare.style = select(Style_Impact, Style_WeakImpact, hit.is_weak);
        flare.colour = select(view.shots[hit.side].rgb, WEAK_SPOT, hit.is_weak);
    } else if style == Style_Bounce {
        flare = Flare(hit.start, Style_Shot, hit.end, tick_time(), view.shots[hit.side].rgb, 0.03);
    } else if style == Style_Arc {
        flare = Flare(hit.start, Style_Arc, hit.end, tick_time(), STORM * brightness_of(hit.side), 0.08);
    }
    offer(flare, Tally_Hits, 24.0);
}

// Many pulses at once share their light, so that a chain of thousands does not blind.
fn note_pulse(pulse: SeenStrike, pulses: u32) {
    let named = visuals.labels[pulse.label].style;
    let style = select(Style_Blast, named, named >= Style_Thunder);
    let share = inverseSqrt(clamp(f32(pulses) / 2.0, 1.0, 50.0));
    offer(Flare(pulse.start, style, pulse.end, tick_time(), vec3f(share), pulse.reach), Tally_Pulses, 8.0);
}

@compute @workgroup_size(LANES)
fn harvest(@builtin(global_invocation_id) thread: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let counts = seen_strike_counts();
    let step = groups.x * LANES;
    for (var index = thread.x; index < counts.x; index += step) {
        let ray = seen_ray(index);
        if ray.look == 0u {
            note_ray(ray);
        }
    }
    for (var index = thread.x; index < counts.y; index += step) {
        let hit = seen_hit(index);
        if hit.happened && hit.look != 0u {
            note_spell(hit, Tally_Hits, 6.0);
        } else if hit.happened {
            note_hit(hit);
        }
    }
    for (var index = thread.x; index < counts.z; index += step) {
        let pulse = seen_pulse(index);
        if pulse.happened && pulse.look != 0u {
            note_spell(pulse, Tally_Pulses, 1.5);
        } else if pulse.happened {
            note_pulse(pulse, counts.z);
        }
    }
}
