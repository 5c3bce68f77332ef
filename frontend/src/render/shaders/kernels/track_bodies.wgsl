// After each tick: remembers how every body moves, and emits particles for those that rise, slam or die.

fn emit_death(was: TrackedBody) {
    let middle = vec3f(was.at, was.height * 0.55);
    let style = select(select(Style_Death, Style_FrozenDeath, was.frozen != 0u), Style_Pop, is_bubble(visuals.kinds[was.kind].mesh));
    let skin = unpack4x8unorm(visuals.kinds[was.kind].colour).rgb;
    let particle = Particle(middle, style, middle, tick_time(), skin, was.height);
    if was.height > 3.0 {
        add_particle(particle);
    } else {
        offer_particle(particle, Tally_Deaths, 160.0);
    }
}

fn track_slot(slot: u32) {
    let body = seen_body(slot);
    var tracked = tracked_bodies[slot];
    let id = select(0u, body.id + 1u, body.alive);
    if (tracked.id | id) == 0u {
        return;
    }
    let now = tick_time();
    let health = seen_health(slot);
    let feet = vec3f(body.at, 0.0);
    if tracked.id != 0u && tracked.id != id {
        // One that a burst freezes may die in the same tick.
        tracked.frozen |= u32(body.frozen && !body.alive);
        emit_death(tracked);
    }
    // A stuck monster rises anew far away, and must not be seen to fly there.
    if tracked.id != id || distance(tracked.at, body.at) > 3.0 {
        let born = select(now, -1.0, input.frame.tick == 0u);
        tracked = TrackedBody(body.at, body.at, body.facing, id, body.kind, health, born, -1.0, random(id).x * TAU, 0.0, -1.0, 0u, body.height);
        if id != 0u && born > 0.0 && !is_bubble(visuals.kinds[body.kind].mesh) {
            offer_particle(Particle(feet, Style_Rise, feet, now, vec3f(1.0), body.radius), Tally_Rises, 6.0);
        }
    }
    if tracked.warning > 0.9 && body.warning < 0.0 && body.pulse_radius > 0.0 && !body.frozen {
        add_particle(Particle(feet, Style_Slam, feet, now, DANGER, body.pulse_radius));
    }
    let walked = distance(tracked.at, body.at);
    tracked.before = tracked.at;
    tracked.at = body.at;
    tracked.facing = normalize(mix(tracked.facing, body.facing, 0.25) + vec2f(1e-4, 0.0));
    tracked.phase = (tracked.phase + walked * 4.2 / body.height) % TAU;
    tracked.stride = select(mix(tracked.stride, saturate(walked * 45.0), 0.2), tracked.stride, body.frozen);
    tracked.struck = select(tracked.struck, now, health < tracked.health);
    tracked.health = health;
    tracked.warning = body.warning;
    tracked.frozen = u32(body.frozen);
    tracked_bodies[slot] = tracked;
}

@compute @workgroup_size(LANES)
fn track_bodies(@builtin(global_invocation_id) thread: vec3u, @builtin(num_workgroups) groups: vec3u) {
    for (var slot = thread.x; slot < seen_slot_count(); slot += groups.x * LANES) {
        track_slot(slot);
    }
}
