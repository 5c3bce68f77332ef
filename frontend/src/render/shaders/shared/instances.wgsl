// An effect instance is one phase of a look at one place. `expand_instances` turns it into sprites and meshes.

// It waits in a list of sprites that is never drawn, so its radius is a sprite's size, and its phase a form.
struct EffectInstance { start: vec3f, end: vec3f, radius: f32, progress: f32, age: f32, strength: f32, heading: f32, seed: u32 }

fn add_instance(phase: u32, instance: EffectInstance) {
    if phase >> FIRST_BITS != 0u && instance.strength > 0.0 {
        let rest = vec4f(instance.age, instance.strength, instance.heading, f32(instance.seed & 0xffffu));
        add_sprite(Layer_Instances, phase, instance.start, instance.end, instance.radius, rest, instance.progress);
    }
}

fn heading_of(way: vec2f) -> f32 {
    return atan2(way.y, way.x + 1e-6);
}

fn strength_of(look: u32) -> f32 {
    return select(1.0, view.signatures, (visuals.effects[look].flags & 1u) != 0u);
}
