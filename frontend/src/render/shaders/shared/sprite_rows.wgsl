// Shorthands for the commonest sprites.

fn spot_of(form: u32, at: vec3f, size: f32, light: vec3f, progress: f32) -> Sprite {
    return sprite_of(form, at, at, size, vec4f(light, 0.0), progress);
}

fn beam_of(start: vec3f, end: vec3f, size: f32, light: vec3f) -> Sprite {
    return sprite_of(Form_Beam, start, end, size, vec4f(light, 0.0), 0.0);
}

fn smoke_of(at: vec3f, size: f32, colour: vec3f, thickness: f32, seed: f32) -> Sprite {
    return sprite_of(Form_Smoke, at, at, size, vec4f(colour, 1.0) * thickness, seed);
}

fn light_of(at: vec3f, radius: f32, light: vec3f) -> Sprite {
    return spot_of(Form_Light, at, radius, light, 0.0);
}

fn add_spot(form: u32, at: vec3f, size: f32, light: vec3f, progress: f32) {
    put_sprite(Layer_Effects, spot_of(form, at, size, light, progress));
}

fn add_beam(start: vec3f, end: vec3f, size: f32, light: vec3f) {
    put_sprite(Layer_Effects, beam_of(start, end, size, light));
}

fn add_light(at: vec3f, radius: f32, light: vec3f) {
    put_sprite(Layer_Lights, light_of(at, radius, light));
}

fn add_shadow(at: vec2f, radius: f32, height: f32) {
    add_sprite(Layer_Lights, Form_Shadow, vec3f(at, 0.0), vec3f(at, height), radius, vec4f(0.0, 0.0, 0.0, 1.0), 0.0);
}

fn packed(colour: vec3f, strength: f32) -> u32 {
    return pack4x8unorm(vec4f(pow(colour, vec3f(1.0 / 2.2)), strength));
}
