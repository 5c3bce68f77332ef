// How a particle gets into the ring that holds them all.

// A particle that has a look keeps its phase in the high half of its style, and its strength and length in its colour.
const SPELL_BITS = 16u;

fn add_particle(particle: Particle) {
    particles[count(Tally_NextParticle) % arrayLength(&particles)] = particle;
}

fn is_structures_shot(style: u32) -> bool {
    return style >= Style_Slash && style <= Style_Tracer;
}

// Keeps a particle that may be seen. Past its class's quota for the tick, each has a smaller chance than
// the last, so that what is kept is spread over the whole crowd.
fn offer_particle(particle: Particle, tally: u32, quota: f32) {
    if !in_sight(particle.end, particle.size + 4.0) {
        return;
    }
    let nth = count(tally);
    let is_spared = nth < SPARED && (is_structures_shot(particle.style) || particle.style == Style_Trap || particle.style == Style_Pop);
    if is_spared || f32(nth) * (random(nth + input.frame.tick * 65537u).x + 0.004) < quota * view.effects {
        add_particle(particle);
    } else {
        count(Tally_Dropped);
    }
}
