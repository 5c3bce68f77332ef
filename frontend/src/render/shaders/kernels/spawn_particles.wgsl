// After each tick: turns its rays, hits and pulses into particles.

fn emit_ray(ray: SeenStrike) {
    let shot = view.shots[ray.side];
    var particle = Particle(ray.start, Style_Shot, ray.end, tick_time(), shot.rgb, shot.w);
    let style = visuals.labels[ray.label].style;
    if is_structures_shot(style) {
        particle.style = style;
    } else if style == Style_Lance {
        particle = Particle(ray.start, Style_Lance, ray.end, tick_time(), mix(LANCE, shot.rgb, 0.35), 0.13);
    }
    if ray.side < MAX_HEROES {
        add_particle(particle);
    } else {
        offer_particle(particle, Tally_Rays, 10.0);
    }
}

fn emit_hit(hit: SeenStrike) {
    let style = visuals.labels[hit.label].style;
    // These show their own landing.
    if is_structures_shot(style) && style != Style_Tracer {
        return;
    }
    var particle = Particle(hit.start, Style_Shock, hit.end, tick_time(), STORM, 0.16);
    if !hit.is_leap {
        particle.style = select(Style_Impact, Style_WeakImpact, hit.is_weak);
        particle.colour = select(view.shots[hit.side].rgb, WEAK_SPOT, hit.is_weak);
    } else if style == Style_Bounce {
        particle = Particle(hit.start, Style_Shot, hit.end, tick_time(), view.shots[hit.side].rgb, 0.03);
    } else if style == Style_Arc {
        particle = Particle(hit.start, Style_Arc, hit.end, tick_time(), STORM * brightness_of(hit.side), 0.08);
    }
    offer_particle(particle, Tally_Hits, 24.0);
}

// Many pulses at once share their light, so that a chain of thousands does not blind.
fn emit_pulse(pulse: SeenStrike, pulses: u32) {
    let named = visuals.labels[pulse.label].style;
    let style = select(Style_Blast, named, named >= Style_Thunder);
    let share = inverseSqrt(clamp(f32(pulses) / 2.0, 1.0, 50.0));
    offer_particle(Particle(pulse.start, style, pulse.end, tick_time(), vec3f(share), pulse.reach), Tally_Pulses, 8.0);
}

fn emit_spell(strike: SeenStrike, tally: u32, quota: f32) {
    let visual = visuals.effects[strike.look];
    let radius = select(select(strike.reach, strike.width / 2.0, strike.width > 0.0), 0.0, tally == Tally_Hits);
    let particle = Particle(strike.start, visual.strikes << SPELL_BITS, strike.end, tick_time(), vec3f(strength_of(strike.look), visual.strike_lasts, 0.0), radius);
    if visual.strikes == 0u {
        return;
    }
    if (visual.flags & 2u) != 0u {
        offer_particle(particle, tally, quota);
    } else {
        add_particle(particle);
    }
}

@compute @workgroup_size(LANES)
fn spawn_particles(@builtin(global_invocation_id) thread: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let counts = seen_strike_counts();
    let step = groups.x * LANES;
    for (var index = thread.x; index < counts.x; index += step) {
        let ray = seen_ray(index);
        if ray.look == 0u {
            emit_ray(ray);
        }
    }
    for (var index = thread.x; index < counts.y; index += step) {
        let hit = seen_hit(index);
        if hit.happened && hit.look != 0u {
            emit_spell(hit, Tally_Hits, 6.0);
        } else if hit.happened {
            emit_hit(hit);
        }
    }
    for (var index = thread.x; index < counts.z; index += step) {
        let pulse = seen_pulse(index);
        if pulse.happened && pulse.look != 0u {
            emit_spell(pulse, Tally_Pulses, 1.5);
        } else if pulse.happened {
            emit_pulse(pulse, counts.z);
        }
    }
}
