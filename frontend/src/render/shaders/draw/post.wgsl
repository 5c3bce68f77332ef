// Bloom, and the way from the scene's light to the screen's colours.

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var source: texture_2d<f32>;
@group(1) @binding(1) var linear_sampler: sampler;
@group(2) @binding(0) var bloom: texture_2d<f32>;

struct Screen { @builtin(position) clip: vec4f, @location(0) place: vec2f }

@vertex
fn screen_vertex(@builtin(vertex_index) vertex: u32) -> Screen {
    let clip = vec2f(f32(vertex & 1u), f32(vertex >> 1u)) * 4.0 - 1.0;
    return Screen(vec4f(clip, 0.0, 1.0), clip * vec2f(0.5, -0.5) + 0.5);
}

// The mean of four taps, this many of the source's texels out along the diagonals.
fn blurred(place: vec2f, texels: f32) -> vec3f {
    let step = texels / vec2f(textureDimensions(source));
    let cross = vec2f(step.x, -step.y);
    return 0.25 * (textureSampleLevel(source, linear_sampler, place + step, 0.0) + textureSampleLevel(source, linear_sampler, place - step, 0.0)
        + textureSampleLevel(source, linear_sampler, place + cross, 0.0) + textureSampleLevel(source, linear_sampler, place - cross, 0.0)).rgb;
}

@fragment
fn bloom_threshold(screen: Screen) -> @location(0) vec4f {
    let light = min(max(blurred(screen.place, 1.0), vec3f(0.0)), vec3f(5.0));
    return vec4f(light * smoothstep(0.35, 1.6, max(light.r, max(light.g, light.b))), 1.0);
}

@fragment
fn bloom_downsample(screen: Screen) -> @location(0) vec4f {
    return vec4f(blurred(screen.place, 1.0), 1.0);
}

@fragment
fn bloom_upsample(screen: Screen) -> @location(0) vec4f {
    return vec4f(blurred(screen.place, 0.75) * 0.9, 1.0);
}

// Narkowicz's fit of the ACES curve.
fn filmic(light: vec3f) -> vec3f {
    return saturate(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14));
}

@fragment
fn tone_map(screen: Screen) -> @location(0) vec4f {
    var light = textureSampleLevel(source, linear_sampler, screen.place, 0.0).rgb + textureSampleLevel(bloom, linear_sampler, screen.place, 0.0).rgb * view.bloom;
    let edge = dot(screen.place - 0.5, screen.place - 0.5) * 2.0;
    light = mix(light, vec3f(dot(light, vec3f(0.25, 0.55, 0.1))), view.faded) * (1.2 - 0.6 * edge) * (1.0 - 0.7 * view.faded);
    light += DANGER * view.hurt * edge * edge * edge * 0.3;
    let grain = fract(dot(screen.clip.xy, vec2f(0.7548, 0.5698))) - 0.5;
    // A root is close to sRGB's curve, and far cheaper on a software driver.
    return vec4f(sqrt(filmic(light)) + grain / 255.0, 1.0);
}
