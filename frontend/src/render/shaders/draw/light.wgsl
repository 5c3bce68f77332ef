// How an environment is lit: its sky, the fire, and a top-down map of every other light and shadow.

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var light_map: texture_2d<f32>;
@group(1) @binding(1) var linear_sampler: sampler;

const FLAMES = vec3f(0.0, 0.0, 2.0);

// How much of a point the fog leaves.
fn fog_visibility(at: vec3f) -> f32 {
    let depth = distance(at, view.eye) / view.fog;
    let out = mix(length(at.xy), max(abs(at.x), abs(at.y)), view.from_above);
    let outside = saturate((out - view.reach) / 30.0) * saturate(1.0 - at.z / 30.0);
    return exp2(-depth * depth * 1.6) * (1.0 - 0.8 * outside);
}

fn map_place(at: vec2f) -> vec2f {
    return (at - view.map_centre) / view.map_reach;
}

// The lights' sum, which levels off, and the depth of shadow.
fn mapped(at: vec3f) -> vec4f {
    let place = map_place(at.xy);
    let sum = textureSampleLevel(light_map, linear_sampler, place * vec2f(0.5, -0.5) + 0.5, 0.0);
    let inside = saturate((1.0 - max(abs(place.x), abs(place.y))) * 8.0);
    return vec4f(sum.rgb / (1.0 + 0.4 * max(sum.r, max(sum.g, sum.b))), min(sum.a, 1.0)) * inside;
}

fn light_on(at: vec3f, normal: vec3f) -> vec3f {
    let map = mapped(at);
    let open = 1.0 - 0.85 * map.a * saturate(1.0 - at.z * 2.5);
    let sky = view.ambient * (0.8 + 0.3 * normal.z);
    let direct = view.moonlight * saturate(dot(normal, view.to_moon)) + view.sunlight * saturate(dot(normal, view.to_sun) + 0.25);
    let to_fire = FLAMES - at;
    let square = dot(to_fire, to_fire);
    let facing = saturate(dot(normal, to_fire) * inverseSqrt(square) * 0.8 + 0.2);
    let fire = FIRELIGHT * view.fire * facing * 105.0 / (square + 18.0);
    // From above, shadows are all that shows height, so they are deeper.
    let daylight = sky * mix(0.45 + 0.25 * view.from_above, 1.0, open) + direct * mix(0.45 - 0.45 * view.from_above, 1.0, open);
    let lamp_dominance = view.lamp_dominance * saturate(map.r * 5.0) * saturate(1.0 - at.z * 2.5);
    return daylight * (1.0 - lamp_dominance) + fire * open + map.rgb * 2.0 * saturate(1.25 - at.z * 0.2) * (0.8 + 0.2 * normal.z);
}

fn whole_screen(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u)) * 4.0 - 1.0;
}
