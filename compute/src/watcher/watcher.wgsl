// What a watcher's kernels can see of the last tick, in metres and fractions. The `seen_` functions,
// the fields of the structs that they return, `MAX_HEROES` and `MAX_AILMENTS` are promised. All else
// follows the simulation's layout, and may change.

struct SeenInput { frame: Frame }
struct SeenRules {
    kinds: array<KindRow, MAX_KINDS>,
    ailments: array<AilmentRow, MAX_AILMENTS * STATURES>,
    minions: array<MinionKindRow, MINION_KINDS>,
}

@group(0) @binding(0) var<uniform> input: SeenInput;
@group(0) @binding(1) var<uniform> config: WorldConfig;
@group(0) @binding(4) var<storage, read> motion: array<Motion>;
@group(0) @binding(5) var<storage, read> vitals: array<Vitals>;
@group(0) @binding(6) var<storage, read> projectiles: array<Projectile>;
@group(0) @binding(7) var<storage, read> zones: array<Zone>;
@group(0) @binding(8) var<storage, read> pickups: array<PickupRow>;
@group(0) @binding(9) var<storage, read> counters: array<u32>;
@group(0) @binding(10) var<storage, read> sorted_bodies: array<SortedBody>;
@group(0) @binding(11) var<storage, read> rays: array<Ray>;
@group(0) @binding(12) var<storage, read> hits: array<Hit>;
@group(0) @binding(13) var<storage, read> areas: array<Area>;
// Ailments, missiles, minions and arrows all lie here.
@group(0) @binding(14) var<storage, read> grid: array<u32>;

// These follow the watcher's own group, since lavapipe 22 can crash on a branch that depends only on
// a kernel's fourth uniform buffer or a later one. A table is read by index, which is safe.
@group(2) @binding(0) var<uniform> rules: SeenRules;
@group(2) @binding(1) var<uniform> effects: array<EffectRow, MAX_EFFECTS>;

fn in_metres(length: i32) -> f32 {
    return f32(length) / 1024.0;
}

fn halves_of(bits: u32) -> vec2f {
    return vec2f(bitcast<vec2i>(vec2u(bits << 16u, bits)) >> vec2u(16u));
}

// A hero's seat, or `MAX_HEROES` for any emitter, structure or team.
fn side_behind(source: u32) -> u32 {
    return min(source >> 10u, MAX_HEROES);
}

fn seen_slot_count() -> u32 {
    return config.slot_count;
}

struct SeenBody {
    alive: bool,
    id: u32,
    kind: u32,
    at: vec2f,
    facing: vec2f,
    radius: f32,
    height: f32,
    frozen: bool,
    // How far its warning has run, or -1 if it gives none.
    warning: f32,
    // How much of the rest after an attack is left.
    rest: f32,
    // The radius that a pulse will strike, or 0.
    pulse_radius: f32,
    // How far a projectile will fly or a charge will run, or 0.
    shot_range: f32,
    team: u32,
    charges: bool,
}

fn seen_body(slot: u32) -> SeenBody {
    let body = motion[slot];
    let index = body.flags & KIND_MASK;
    let kind = &rules.kinds[index];
    let warns = (body.flags & WINDING) != 0u;
    return SeenBody(
        (body.flags & ALIVE) != 0u, body.id, index, vec2f(vec2i(body.x, body.y)) / 65536.0, halves_of(body.facing) / f32(UNIT),
        in_metres(kind.radius), in_metres(kind.height), (body.flags & FROZEN) != 0u,
        select(-1.0, 1.0 - f32(body.timer) / f32(max(kind.warning, 1u)), warns),
        select(f32(body.timer) / f32(max(kind.cooldown, 1u)), 0.0, warns),
        select(0.0, in_metres(kind.attack_radius), kind.attack == ATTACK_PULSE),
        select(0.0, f32(kind.shot_speed) * f32(kind.shot_ticks) / 65536.0, kind.attack == ATTACK_PROJECTILE || kind.attack == ATTACK_CHARGE),
        ((body.flags & TEAM_MASK) >> TEAM_SHIFT) ^ 1u, kind.attack == ATTACK_CHARGE,
    );
}

// Of its greatest.
fn seen_health(slot: u32) -> f32 {
    return f32(vitals[slot].health) / f32(max(vitals[slot].greatest_health, 1u));
}

struct SeenStatus {
    burn: f32,
    burner: u32,
    chill: f32,
    // Only a freeze names its owner, so this is `MAX_HEROES` until then.
    freezer: u32,
    // Marks that have settled.
    blazing_mark: bool,
    frozen_mark: bool,
}

fn gauge_left(level: u32, laid: u32, delay: u32, loss: u32, full: u32) -> f32 {
    let fading = max(f32(i32(input.frame.tick + 1u - laid - delay)), 0.0);
    return saturate((f32(level) - fading * f32(loss)) / f32(max(full, 1u)));
}

fn seen_status(slot: u32) -> SeenStatus {
    let own = vitals[slot];
    let kind = &rules.kinds[motion[slot].flags & KIND_MASK];
    let tick = input.frame.tick;
    let mark = select(0u, own.mark & MARK_MASK, tick - own.mark_tick >= config.mark_settles);
    return SeenStatus(
        gauge_left(own.burn, own.burn_tick, config.burn_delay, kind.burn_loss, kind.full_burn), side_behind(own.burn_source),
        gauge_left(own.chill, own.chill_tick, config.chill_delay, kind.chill_loss, kind.full_chill),
        select(MAX_HEROES, side_behind(own.freeze_source), own.frozen_until > tick),
        mark == MARK_BLAZING && own.mark_until > tick, mark == MARK_FROZEN && own.frozen_until > tick,
    );
}

fn seen_is_ailing(slot: u32) -> bool {
    return (motion[slot].flags & AILING) != 0u;
}

// Its level as a fraction of its most.
fn seen_ailment(slot: u32, ailment: u32) -> f32 {
    if !seen_is_ailing(slot) || ailment >= MAX_AILMENTS || (load_AilmentState(config.ailment_states + slot * AilmentState_WORDS).ailments & (1u << ailment)) == 0u {
        return 0.0;
    }
    let level = load_AilmentStack(config.ailment_stacks + (ailment * config.slot_count + slot) * AilmentStack_WORDS).dose & MAX_LEVEL;
    let most = rules.ailments[ailment * STATURES + rules.kinds[motion[slot].flags & KIND_MASK].stature].most;
    return saturate(f32(level) / f32(max(most, 1u)));
}

// A ray, one hit of a ray, chain, missile or minion, a pulse, or a lane.
struct SeenStrike {
    // False for what turned out not to happen.
    happened: bool,
    side: u32,
    label: u32,
    look: u32,
    start: vec3f,
    end: vec3f,
    // A pulse's radius, or a lane's length.
    reach: f32,
    // A lane's, and otherwise 0.
    width: f32,
    is_leap: bool,
    is_weak: bool,
}

fn strike_by(source: u32) -> SeenStrike {
    var strike = SeenStrike();
    strike.happened = true;
    strike.side = side_behind(source);
    strike.label = effects[source & 0x3ffu].label;
    strike.look = effects[source & 0x3ffu].look;
    strike.reach = in_metres(effects[source & 0x3ffu].reach);
    return strike;
}

// The numbers of rays, hits and pulses.
fn seen_strike_counts() -> vec3u {
    return vec3u(counters[RAY_COUNT], counters[HIT_COUNT], counters[AREA_COUNT]);
}

fn seen_ray(index: u32) -> SeenStrike {
    let ray = rays[index];
    let pitch = halves_of(ray.pitch);
    var strike = strike_by(ray.source);
    strike.start = vec3f(vec3i(ray.x, ray.y, ray.z)) / 1024.0;
    strike.end = strike.start + vec3f(halves_of(ray.bearing) / f32(UNIT), pitch.y / pitch.x) * in_metres(max(ray.end, 0));
    return strike;
}

fn seen_hit(index: u32) -> SeenStrike {
    let hit = hits[index];
    let sorted = sorted_bodies[hit.sorted_index];
    let at = vec2f(vec2i(vec2u(sorted.x_radius, sorted.y_thaw) & vec2u(OFFSET_MASK)) - config.half_side) / 1024.0;
    let height = in_metres(rules.kinds[motion[sorted.tag & SLOT_MASK].flags & KIND_MASK].height);
    var strike = strike_by(hit.source);
    strike.happened = hit.cause == NONE || (hits[hit.cause].verdict & HIT_DROPPED) == 0u;
    strike.end = vec3f(at, min(height * 0.65, 1.6));
    strike.start = vec3f(at + halves_of(hit.back) / 256.0, 1.0);
    strike.is_leap = effects[hit.source & 0x3ffu].shape == SHAPE_CHAIN;
    strike.is_weak = (hit.verdict & HIT_WEAK) != 0u;
    return strike;
}

// A zone counts as a pulse on the tick that it rises, and a cast only if it deals damage.
fn seen_pulse(index: u32) -> SeenStrike {
    let area = areas[index];
    var strike = strike_by(area.source);
    strike.happened = area.cause == NONE || (area.cause < AURA && (hits[area.cause].verdict & HIT_DROPPED) == 0u);
    strike.start = vec3f(in_metres(area.x), in_metres(area.y), 0.0);
    strike.end = strike.start;
    let is_lane = effects[area.source & 0x3ffu].shape == SHAPE_LANE;
    if is_lane {
        // One that stops at its aim was listed with that reach. This undoes `reach_key`.
        let square = select(f32(area.reach_key), f32(area.reach_key & 0x7fffffffu) * 8192.0, area.reach_key >= 0x80000000u);
        strike.reach = min(strike.reach, round(sqrt(square)) / 1024.0);
        strike.end += vec3f(halves_of(area.origin) / f32(UNIT) * strike.reach, 0.0);
        strike.width = in_metres(effects[area.source & 0x3ffu].width * 2);
    }
    if area.single == 0u && (is_lane || (area.origin >> 28u) == (BY_CAST >> 28u)) {
        strike.happened = false;
    }
    return strike;
}

// A projectile, a missile, a zone or a pickup.
struct SeenThing {
    present: bool,
    at: vec3f,
    // In a tick.
    step: vec2f,
    radius: f32,
    // A projectile's kind of body, a missile's look, a zone's label or a pickup's item.
    what: u32,
    // 0 for what stays.
    ticks_left: f32,
    // A pickup's place in `Pool::ALL`.
    pool: u32,
    // A missile's.
    side: u32,
}

// The numbers of places for projectiles, zones and pickups.
fn seen_thing_counts() -> vec3u {
    return vec3u(config.projectile_count, config.zone_count, PICKUP_PLACES);
}

fn ticks_until(tick: u32) -> f32 {
    return select(f32(i32(tick - input.frame.tick)), 0.0, tick == 0u);
}

fn seen_projectile(index: u32) -> SeenThing {
    let shot = projectiles[index];
    let kind = &rules.kinds[shot.kind];
    let at = vec3f(vec2f(vec2i(shot.x, shot.y)) / 65536.0, in_metres(kind.shot_height));
    let step = vec2f(vec2i(shot.step_x, shot.step_y)) / 65536.0;
    return SeenThing(shot.until != 0u, at, step, in_metres(kind.attack_radius), shot.kind, ticks_until(shot.until), 0u, 0u);
}

fn seen_zone(index: u32) -> SeenThing {
    let zone = zones[index];
    let made = strike_by(zone.source);
    let at = vec3f(in_metres(zone.x), in_metres(zone.y), 0.0);
    return SeenThing(zone.source != 0u, at, vec2f(0.0), made.reach, made.label, ticks_until(zone.until), 0u, 0u);
}

fn seen_pickup(index: u32) -> SeenThing {
    let pickup = pickups[index];
    let pool = u32(index >= POOL_0) + u32(index >= POOL_0 + POOL_1) + u32(index >= POOL_0 + POOL_1 + POOL_2);
    let at = vec3f(in_metres(pickup.x), in_metres(pickup.y), 0.0);
    return SeenThing(pickup.item != 0u, at, vec2f(0.0), 0.0, pickup.item - 1u, ticks_until(pickup.until), pool, 0u);
}

// What taking it brings.
fn seen_pickup_worth(index: u32) -> f32 {
    return f32(pickups[index].value_low) + f32(pickups[index].value_high) * 4294967296.0;
}

// The number of places.
fn seen_missile_count() -> u32 {
    return config.missile_count;
}

fn seen_missile(index: u32) -> SeenThing {
    let missile = load_MissileRow(config.missiles + index * MissileRow_WORDS);
    let effect = &effects[missile.source & 0x3ffu];
    let at = vec3f(vec2f(vec2i(missile.x, missile.y)) / 65536.0, in_metres(config.muzzle_height));
    let step = halves_of(missile.bearing) / f32(UNIT) * f32(effect.speed) / 65536.0;
    let ticks_left = f32(missile.left) / f32(max(effect.speed, 1));
    return SeenThing(missile.source != 0u, at, step, in_metres(effect.width), effect.look, ticks_left, 0u, side_behind(missile.source));
}

struct SeenArrow {
    present: bool,
    at: vec3f,
    // In the next tick.
    step: vec3f,
    radius: f32,
    look: u32,
    team: u32,
}

// The number of places.
fn seen_arrow_count() -> u32 {
    return config.arrow_count;
}

fn seen_arrow(index: u32) -> SeenArrow {
    let arrow = load_ArrowRow(config.arrows + index * ArrowRow_WORDS);
    return SeenArrow(
        arrow.until != 0u, vec3f(vec3i(arrow.x, arrow.y, arrow.z)) / 65536.0, vec3f(vec3i(arrow.step_x, arrow.step_y, arrow.step_z)) / 65536.0,
        in_metres(i32(arrow.shape >> 16u)), effects[arrow.source & 0x3ffu].look, max(arrow.source >> 10u, FIRST_TEAM) - FIRST_TEAM,
    );
}

struct SeenMinion {
    present: bool,
    at: vec2f,
    // In the last tick.
    step: vec2f,
    facing: vec2f,
    look: u32,
    side: u32,
    // Of its greatest, and 1 for one that cannot be hurt.
    health: f32,
    // In ticks.
    age: f32,
    // A million if it has made none.
    since_attack: f32,
}

// The number of places.
fn seen_minion_count() -> u32 {
    return config.minion_count;
}

fn seen_minion(index: u32) -> SeenMinion {
    let minion = load_MinionRow(config.minions + index * MinionRow_WORDS);
    let ai = load_MinionAi(config.minion_ais + index * MinionAi_WORDS);
    let kind = &rules.minions[minion.kind];
    let tick = input.frame.tick;
    return SeenMinion(
        minion.kind != 0u, vec2f(vec2i(minion.x, minion.y)) / 65536.0, vec2f(vec2i(ai.step_x, ai.step_y)) / 65536.0,
        halves_of(ai.facing) / f32(UNIT), kind.look, minion.seat,
        select(saturate(f32(minion.health) / f32(max(kind.health, 1u))), 1.0, kind.health == 0u),
        f32(tick - minion.born), select(f32(tick + 1u - ai.attacked), 1e6, ai.attacked == 0u),
    );
}
