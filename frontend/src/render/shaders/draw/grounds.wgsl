// What lies under the environments that are seen from above.

// From 0 to 1, with features about a unit apart.
fn mottled(at: vec2f) -> f32 {
    return 0.5 + 0.5 * sin(at.x + 1.7 * sin(at.y * 0.63 + 1.0)) * sin(at.y * 0.9 + 1.4 * sin(at.x * 0.53));
}

@fragment
fn wasteland_fragment(placed: WorldVarying) -> @location(0) vec4f {
    let at = placed.at;
    let facet = facet_at(at.xy);
    let drift = mottled(facet.middle * 0.17) + (facet.rand.w - 0.5) * 0.14;
    var dust = mix(vec3f(0.235, 0.14, 0.075), vec3f(0.3, 0.205, 0.105), smoothstep(0.25, 0.75, drift));
    dust = mix(dust, vec3f(0.17, 0.135, 0.078), smoothstep(0.76, 0.9, mottled(facet.middle.yx * 0.19 + 5.0) + facet.rand.z * 0.06) * 0.7);
    dust *= 0.96 + 0.08 * facet.rand.z;

    // The eye sees little colour by moonlight, and the lamps then have all the warmth.
    dust = mix(vec3f(dust.g * 0.95), dust, 0.45 + 0.55 * saturate(view.dawn * 2.5));

    let beyond = max(abs(at.x), abs(at.y)) - view.reach;
    let from_corner = abs(fract(at.xy * 0.5 + 0.5) - 0.5) * 2.0;
    // Surveyor's crosses show the plots by day.
    let mark = stroke(min(from_corner.x, from_corner.y), 0.05) * f32(max(from_corner.x, from_corner.y) < 0.17 && beyond < 0.0);
    dust *= (1.0 - 0.3 * mark * smoothstep(0.6, 1.0, view.dawn)) * (1.0 - 0.42 * saturate(beyond * 8.0));
    return vec4f(mix(view.haze, dust * light_on(at, facet.normal), fog_visibility(at)), 1.0);
}

// Moonlit clouds, far below the tower's room.
@fragment
fn clouds_fragment(placed: WorldVarying) -> @location(0) vec4f {
    let toward = normalize(placed.at);
    let far = view.eye.xy * 0.02 + toward.xy / max(-toward.z, 0.15);
    let wind = vec2f(view.time * 0.02, 0.0);
    let cloud = mottled(far * vec2f(3.1, 5.0) + wind) * 0.7 + mottled(far * vec2f(9.0, 12.0) + wind * 3.0) * 0.3;
    let banks = smoothstep(0.5, 0.53, cloud) * 0.4 + smoothstep(0.62, 0.65, cloud) * 0.5 + cloud * 0.5;
    let cell = toward * 70.0;
    let whole = vec3i(floor(cell));
    let rand = random(u32(whole.x * 7919 + whole.y * 104729 + whole.z * 611953));
    let star = saturate(1.0 - 6.0 * distance(fract(cell), 0.3 + 0.4 * rand.xyz)) * step(0.7, rand.w) * step(cloud, 0.5);
    return vec4f(view.haze * 0.5 + vec3f(0.011, 0.016, 0.04) * banks + vec3f(0.62, 0.76, 1.0) * star * rand.x, 1.0);
}

struct RoomVarying {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(perspective, centroid) at: vec3f,
    @location(1) @interpolate(flat) normal: vec3f,
    // And how much it shines.
    @location(2) @interpolate(flat) albedo: vec4f,
}

// A room is lit at each pixel, since shadows and torchlight fall across its broad faces.
@vertex
fn room_vertex(vertex: Vertex) -> RoomVarying {
    let albedo = vec4f(pow(vertex.colour.rgb, vec3f(2.2)), vertex.colour.a);
    return RoomVarying(view.clip_from_world * vec4f(vertex.at, 1.0), vertex.at, vertex.normal.xyz, albedo);
}

@fragment
fn room_fragment(surface: RoomVarying) -> @location(0) vec4f {
    let lit = surface.albedo.rgb * (light_on(surface.at, surface.normal) + surface.albedo.a * 5.0);
    return vec4f(mix(lit, view.haze, saturate(-surface.at.z * 0.2)), 1.0);
}

// Of a pattern like cracked mud: how far a place is from its cell's edge, and a number from 0 to 1 for the cell.
struct Crack { edge: f32, shade: f32 }

fn cell_at(place: vec2f) -> Crack {
    let first = floor(place - 0.5);
    var nearest = vec2f(9.0);
    var shade = 0.0;
    for (var nth = 0u; nth < 4u; nth++) {
        let cell = first + vec2f(f32(nth & 1u), f32(nth >> 1u));
        let rand = random(u32(i32(cell.x) * 7919 + i32(cell.y) * 104729));
        let away = distance(place, cell + 0.2 + 0.6 * rand.xy);
        shade = select(shade, rand.z, away < nearest.x);
        nearest = vec2f(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
    }
    return Crack(nearest.y - nearest.x, shade);
}
