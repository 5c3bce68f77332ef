// How the night is lit: the moon, the fire, and a top-down map of every other light and shadow.

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var light_map: texture_2d<f32>;
@group(1) @binding(1) var smoothly: sampler;

const MOON = vec3f(-0.42, 0.79, 0.45);
const FLAMES = vec3f(0.0, 0.0, 2.0);
const SUNRISE = vec3f(0.93, 0.36, 0.06);

fn haze() -> vec3f {
    return mix(vec3f(0.016, 0.028, 0.058), vec3f(0.52, 0.33, 0.27), view.dawn);
}

// How much of a point the fog leaves.
fn clearness(at: vec3f) -> f32 {
    let depth = distance(at, view.eye) / view.fog;
    let outside = saturate((length(at.xy) - view.reach) / 30.0) * saturate(1.0 - at.z / 30.0);
    return exp2(-depth * depth * 1.6) * (1.0 - 0.8 * outside);
}

fn map_place(at: vec2f) -> vec2f {
    return (at - view.map_centre) / view.map_reach;
}

// The lights' sum, which levels off, and the depth of shadow.
fn mapped(at: vec3f) -> vec4f {
    let place = map_place(at.xy);
    let sum = textureSampleLevel(light_map, smoothly, place * vec2f(0.5, -0.5) + 0.5, 0.0);
    let inside = saturate((1.0 - max(abs(place.x), abs(place.y))) * 8.0);
    return vec4f(sum.rgb / (1.0 + 0.4 * max(sum.r, max(sum.g, sum.b))), min(sum.a, 1.0)) * inside;
}

fn light_on(at: vec3f, normal: vec3f) -> vec3f {
    let map = mapped(at);
    let open = 1.0 - 0.85 * map.a * saturate(1.0 - at.z * 2.5);
    let sky = mix(vec3f(0.115, 0.16, 0.29), vec3f(0.5, 0.45, 0.5), view.dawn) * (0.8 + 0.3 * normal.z);
    let moon = mix(vec3f(0.2, 0.29, 0.5) * saturate(dot(normal, MOON)), vec3f(1.9, 1.1, 0.55) * saturate(dot(normal, SUNRISE) + 0.25), view.dawn);
    let to_fire = FLAMES - at;
    let square = dot(to_fire, to_fire);
    let facing = saturate(dot(normal, to_fire) * inverseSqrt(square) * 0.8 + 0.2);
    let fire = FIRELIGHT * view.fire * facing * 105.0 / (square + 18.0);
    return (sky + moon) * (0.45 + 0.55 * open) + fire * open + map.rgb * 2.0 * saturate(1.25 - at.z * 0.2) * (0.8 + 0.2 * normal.z);
}

fn whole_screen(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u)) * 4.0 - 1.0;
}
