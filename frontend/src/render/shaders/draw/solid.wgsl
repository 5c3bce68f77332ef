// Meshes, the ground and the sky.

struct Vertex {
    @location(0) at: vec3f,
    // Its limb's joint, and how far it flaps.
    @location(1) pivot: vec4f,
    @location(2) normal: vec4f,
    // And how much it shines.
    @location(3) colour: vec4f,
    // How its limb swings forward, sweeps sideways and is raised, and its part.
    @location(4) joint: vec4i,
}

struct MeshInstance {
    @location(5) at_scale: vec4f,
    @location(6) facing_phase_stride: vec4f,
    @location(7) tint: vec4f,
    @location(8) glow: vec4f,
    @location(9) pose: u32,
    @location(10) lean: f32,
}

// At the centroid, or a multisampled edge would carry a sliver's colour far past its corners'.
struct MeshVarying { @builtin(position) clip: vec4f, @location(0) @interpolate(perspective, centroid) colour: vec4f }

fn turn(angle: f32) -> mat2x2f {
    let way = direction_at(angle);
    return mat2x2f(way.x, way.y, -way.y, way.x);
}

fn pitched(point: vec3f, by: mat2x2f) -> vec3f {
    return vec3f(point.x, by * point.yz);
}

fn yawed(point: vec3f, by: mat2x2f) -> vec3f {
    return vec3f(by * point.xy, point.z);
}

// What comes between the eye and the warden dissolves from the knees up, or a crowd behind would blind the player.
fn opacity(at: vec3f) -> f32 {
    return max((dot(at - view.eye, view.forward) - 3.1) * 1.6, (0.9 - at.z) * 3.0);
}

// Deep in the middle and bright at the rim, where the light passes through more of it.
fn film(albedo: vec3f, normal: vec3f, head_on: f32) -> vec3f {
    let rim = (1.0 - head_on) * (1.0 - head_on);
    return albedo * (0.3 + 0.12 * (1.0 - normal.z) + 2.2 * rim) + 0.2 * rim * rim;
}

struct Posed { at: vec3f, normal: vec3f }

// A part that is not shown shrinks to a point.
fn posed(vertex: Vertex, instance: MeshInstance) -> Posed {
    let part = u32(vertex.joint.w);
    let facing = instance.facing_phase_stride.xy;
    let step = sin(instance.facing_phase_stride.z) * instance.facing_phase_stride.w;
    let joint = vec3f(vertex.joint.xyz) / 40.0;
    let swing = turn(joint.x * step + joint.z * unpack4x8unorm(instance.pose).y);
    let sweep = turn(joint.y * step);
    let lean = turn(instance.lean);
    let heading = mat2x2f(facing.y, -facing.x, facing.x, facing.y);

    let limb = vertex.at - vertex.pivot.xyz;
    let rise = abs(step) * 0.03 + step * vertex.pivot.w * abs(limb.x);
    let bent = vertex.pivot.xyz + yawed(pitched(limb, swing), sweep) + vec3f(step * 0.035 * vertex.at.z, 0.0, rise);
    let shown = part <= Part_Cloth || ((instance.pose >> part) & 1u) != 0u;
    let at = instance.at_scale.xyz + yawed(pitched(bent, lean), heading) * select(0.0, instance.at_scale.w, shown);
    return Posed(at, yawed(pitched(yawed(pitched(vertex.normal.xyz, swing), sweep), lean), heading));
}

// Lays a mesh flat on the light map, where the sky's light would not reach.
@vertex
fn mesh_shadow_vertex(vertex: Vertex, instance: MeshInstance) -> @builtin(position) vec4f {
    let at = posed(vertex, instance).at;
    return vec4f(map_place(at.xy + view.shadow * at.z) * f32((instance.pose & GHOSTLY) == 0u), 0.0, 1.0);
}

@fragment
fn mesh_shadow_fragment() -> @location(0) vec4f {
    return vec4f(0.0, 0.0, 0.0, 1.0);
}

@vertex
fn mesh_vertex(vertex: Vertex, instance: MeshInstance) -> MeshVarying {
    let placed = posed(vertex, instance);
    let at = placed.at;
    let normal = placed.normal;
    let part = u32(vertex.joint.w);
    let dyed = vertex.colour.rgb * select(vec3f(1.0), instance.tint.rgb, part == Part_Cloth && instance.tint.a == 0.0);
    let albedo = pow(mix(dyed, instance.tint.rgb * 0.85, instance.tint.a * (1.0 - vertex.colour.a)), vec3f(2.2));
    // A little light from the viewer and a cool rim keep outlines readable far from the fire.
    let head_on = saturate(dot(normal, normalize(view.eye - at)));
    let fill = (vec3f(0.13, 0.14, 0.19) * head_on + vec3f(0.1, 0.17, 0.3) * pow(1.0 - head_on, 3.0)) * vertex.normal.w * (1.0 - 0.5 * view.from_above);
    let crowding = view.crowding * f32((instance.pose & IN_CROWD) != 0u);
    let shine = albedo * vertex.colour.a * 5.0 * (1.0 - 0.95 * crowding);
    let glow = pow(instance.glow.rgb, vec3f(2.2)) * instance.glow.a * (1.0 + 1.5 * head_on);
    let clear = fog_visibility(at);
    // Deeper in a crowd less light arrives.
    let subdued = 1.0 - crowding * mix(0.85, 0.45, saturate(at.z * 0.6));
    // Strong light levels off, or whatever stands by the fire would burn out to white.
    let light = light_on(at, normal);
    let levelled = light / (1.0 + 0.75 * max(max(light.r, max(light.g, light.b)) - 0.9, 0.0));
    let solid = mix(view.haze, albedo * (levelled + fill * 2.2) * subdued, clear) + shine * sqrt(clear);
    let lit = select(solid, film(albedo, normal, head_on), vertex.normal.w < 0.0);
    let dimness = unpack4x8unorm(instance.pose).z;
    // In the dark a monster is its eyes, and the moon on its outline.
    let unlit = view.haze * 0.2 + vec3f(0.03, 0.05, 0.11) * (0.04 + pow(1.0 - head_on, 3.0)) + albedo * vertex.colour.a * 4.0;
    let colour = vec4f(mix(lit, unlit, dimness) + glow * sqrt(clear) * (1.0 - 0.7 * dimness), opacity(at));
    let ghost = vec4f(pow(instance.tint.rgb, vec3f(2.2)) * (0.55 + 0.4 * normal.z - 0.25 * normal.x) * (0.45 + 0.75 * vertex.colour.g), 0.7);
    let nearer = mix(at, view.eye, 0.4 * f32((instance.pose & FOREMOST) != 0u));
    return MeshVarying(view.clip_from_world * vec4f(nearer, 1.0), select(colour, ghost, (instance.pose & GHOSTLY) != 0u));
}

@fragment
fn mesh_fragment(shaded: MeshVarying) -> @location(0) vec4f {
    if shaded.colour.a <= fract(dot(shaded.clip.xy, vec2f(0.75487767, 0.56984029))) {
        discard;
    }
    return vec4f(shaded.colour.rgb, 1.0);
}

struct WorldVarying { @builtin(position) clip: vec4f, @location(0) at: vec3f }

@vertex
fn ground_vertex(@builtin(vertex_index) vertex: u32) -> WorldVarying {
    let at = vec3f(view.eye.xy + (vec2f(f32(vertex & 1u), f32(vertex >> 1u)) - 0.5) * view.fog * 5.0, 0.0);
    return WorldVarying(view.clip_from_world * vec4f(at, 1.0), at);
}

fn soil(middle: vec2f, rand: vec4f) -> vec3f {
    let meadow = sin(middle.x * 0.21 + 2.0 * sin(middle.y * 0.13)) * sin(middle.y * 0.19 + 1.5 * sin(middle.x * 0.11));
    let grass = mix(vec3f(0.05, 0.105, 0.08), vec3f(0.09, 0.13, 0.07), saturate(0.5 + 0.6 * meadow));
    let trodden = saturate((6.6 - length(middle) + meadow * 1.5) * 0.45 + (rand.w - 0.5) * 0.5) * f32(view.ring > 0.0);
    let bare = max(trodden, saturate(-meadow * 3.0 - 1.9));
    return mix(grass, vec3f(0.125, 0.105, 0.08), bare) * (0.9 + 0.2 * rand.z);
}

struct Facet { middle: vec2f, normal: vec3f, rand: vec4f }

// The ground is flat, and only lit as if it were made of tilted triangles.
fn facet_at(at: vec2f) -> Facet {
    let skew = mat2x2f(0.8, 0.0, -0.46, 0.92);
    let place = skew * (at + 0.35 * sin(at.yx * 0.9));
    let cell = floor(place);
    let is_upper = place.x - cell.x + place.y - cell.y > 1.0;
    let rand = random(u32(i32(cell.x) * 7919 + i32(cell.y) * 104729) * 2u + u32(is_upper));
    let middle = mat2x2f(1.25, 0.0, 0.625, 1.087) * (cell + select(0.33, 0.67, is_upper));
    return Facet(middle, normalize(vec3f((rand.xy - 0.5) * 0.17, 1.0)), rand);
}

@fragment
fn ground_fragment(placed: WorldVarying) -> @location(0) vec4f {
    let at = placed.at;
    let facet = facet_at(at.xy);
    let out = length(at.xy);
    let width = 0.04 + distance(at, view.eye) * 0.004;
    let ring = (saturate(1.0 - abs(out - view.ring) / width) * 0.3 + f32(out < view.ring) * 0.05 * exp2(min(out - view.ring, 0.0) * 1.6)) * f32(view.ring > 0.0);
    let colour = soil(facet.middle, facet.rand) * light_on(at, facet.normal) + FIRELIGHT * ring;
    return vec4f(mix(view.haze, colour, fog_visibility(at)), 1.0);
}

@vertex
fn sky_vertex(@builtin(vertex_index) vertex: u32) -> WorldVarying {
    let screen = whole_screen(vertex);
    let toward = view.forward + view.right * screen.x * view.spread_x + view.up * screen.y * view.spread_y;
    return WorldVarying(vec4f(screen, 0.0, 1.0), toward);
}

fn peaks(bearing: f32, count: f32) -> f32 {
    return abs(fract(bearing * count + 0.4 * sin(bearing * TAU * 3.0)) - 0.5);
}

@fragment
fn sky_fragment(placed: WorldVarying) -> @location(0) vec4f {
    let toward = normalize(placed.at);
    let rise = saturate(toward.z);
    let zenith = mix(vec3f(0.003, 0.006, 0.022), vec3f(0.1, 0.2, 0.42), view.dawn);
    var colour = mix(view.haze * 1.7, zenith, sqrt(saturate(rise * 1.7)));

    let cell = toward * 90.0;
    let whole = vec3i(floor(cell));
    let rand = random(u32(whole.x * 7919 + whole.y * 104729 + whole.z * 611953));
    let star = saturate(1.0 - 5.0 * distance(fract(cell), 0.3 + 0.4 * rand.xyz)) * step(0.86, rand.w);
    let from_moon = distance(toward, normalize(view.to_moon * vec3f(1.0, 1.0, 0.62)));
    let moon = (1.0 - smoothstep(0.037, 0.04, from_moon)) * 1.6 + 0.0009 / (from_moon * from_moon + 0.006);
    colour += vec3f(0.62, 0.76, 1.0) * (star * 1.3 * rand.x * rand.x * saturate(rise * 5.0) + moon) * (1.0 - view.dawn);
    let from_sun = distance(toward, view.to_sun + UP * 0.08);
    colour += vec3f(1.0, 0.55, 0.2) * view.dawn * 0.06 / (from_sun * from_sun + 0.012);

    let bearing = atan2(toward.y, toward.x) / TAU;
    let ridge = 0.05 + peaks(bearing, 9.0) * 0.16 + peaks(bearing, 31.0) * 0.04;
    colour = mix(view.haze * (1.0 - 2.2 * rise), colour, smoothstep(ridge - 0.001, ridge + 0.001, toward.z));
    return vec4f(colour, 1.0);
}
