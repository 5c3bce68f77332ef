// Before each frame: appends each live particle's sprites and meshes to the lists.

fn show_spell(particle: Particle, seed: u32, age: f32) {
    if age < particle.colour.y {
        let heading = heading_of(particle.end.xy - particle.start.xy);
        add_instance(particle.style >> SPELL_BITS, EffectInstance(particle.start, particle.end, particle.size, 1.0, age, particle.colour.x, heading, seed));
    }
}

@compute @workgroup_size(LANES)
fn gather_particles(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let index = thread_of(id, groups);
    let particle = particles[index];
    let age = tick_time() + view.blend / 60.0 - particle.born;
    let reach = distance(particle.start, particle.end) + particle.size + 5.0;
    let seed = hash_u32(index + bitcast<u32>(particle.born));
    if particle.style >> SPELL_BITS != 0u {
        show_spell(particle, seed, age);
    } else if particle.style != Style_None && age < LONGEST_PARTICLE && in_sight(particle.end, reach) {
        begin_adding(BY_PARTICLE, index);
        show_particle(particle, seed, age);
        add_parts(particle, seed, age);
    }
}
