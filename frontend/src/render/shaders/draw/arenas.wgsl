// The floors of the three arenas. Each is dark and quiet, since a crowd and its spells must show on it.

// An albedo, and the light that it gives by itself.
struct Flooring { albedo: vec3f, shine: vec3f }

// Ash and heather, split where the fire under it still burns.
fn heath(at: vec2f, facet: Facet) -> Flooring {
    let drift = mottled(facet.middle * 0.16) + (facet.rand.w - 0.5) * 0.16;
    let ash = mix(vec3f(0.052, 0.05, 0.056), vec3f(0.088, 0.082, 0.084), smoothstep(0.2, 0.8, drift));
    let heather = smoothstep(0.66, 0.8, mottled(facet.middle.yx * 0.21 + 3.0) + facet.rand.z * 0.1);
    let burnt = smoothstep(0.8, 0.97, mottled(at * 0.11 + 11.0));
    let split = stroke(cell_at(at * 0.55 + 0.15 * sin(at.yx * 2.1)).edge, 0.045) * burnt * burnt;
    let albedo = mix(ash, vec3f(0.046, 0.04, 0.07), heather * 0.8) * (0.94 + 0.12 * facet.rand.z) * (1.0 - 0.5 * burnt);
    return Flooring(albedo, EMBER * split * (0.08 + 0.03 * sin(view.time * 1.3 + at.x * 0.4)));
}

// Flagstones, mossy at their joints, with puddles too shallow to be taken for the terrain's water.
fn cloister(at: vec2f) -> Flooring {
    let row = floor(at.y / 1.6);
    let place = vec2f(at.x / 2.4 + row * 0.5, at.y / 1.6);
    let rand = random(u32(i32(floor(place.x)) * 7919 + i32(row) * 104729));
    let inward = (0.5 - abs(fract(place) - 0.5)) * vec2f(2.4, 1.6);
    let joint = 1.0 - smoothstep(0.02, 0.09, min(inward.x, inward.y));
    let moss = smoothstep(0.55, 0.9, mottled(at * 0.33 + 7.0) + rand.y * 0.15);
    let stone = mix(vec3f(0.085, 0.088, 0.09) * (0.75 + 0.45 * rand.x), vec3f(0.045, 0.075, 0.035), moss * 0.7) * (1.0 - 0.5 * joint);

    let depth = mottled(at * 0.13 + 2.0) + (rand.z - 0.5) * 0.07 - 0.72;
    let wet = smoothstep(0.0, 0.015, depth);
    let ripple = mottled(at * vec2f(1.1, 2.6) + vec2f(view.time * 0.35, sin(view.time * 0.4 + at.x * 0.3)));
    let water = stone * vec3f(0.6, 0.78, 0.85);
    let gleam = smoothstep(0.86, 0.95, ripple) * 0.006;
    return Flooring(mix(stone, water, wet), vec3f(0.4, 0.9, 1.0) * gleam * wet);
}

// Snow in the dusk, which the wind has scoured to ice in places.
fn summit(at: vec2f, facet: Facet) -> Flooring {
    let drift = mottled(facet.middle * vec2f(0.12, 0.3) + facet.middle.yx * 0.07) + (facet.rand.w - 0.5) * 0.12;
    let snow = mix(vec3f(0.085, 0.1, 0.135), vec3f(0.15, 0.16, 0.185), smoothstep(0.2, 0.8, drift)) * (0.96 + 0.08 * facet.rand.z);
    let bare = smoothstep(0.76, 0.8, mottled(facet.middle * 0.12 + 5.0));
    let sheet = cell_at(at * 0.4);
    let ice = vec3f(0.068, 0.088, 0.122) * (0.85 + 0.3 * sheet.shade) + stroke(sheet.edge, 0.03) * 0.04;
    return Flooring(mix(snow, ice, bare), vec3f(0.0));
}

@fragment
fn arena_fragment(placed: WorldVarying) -> @location(0) vec4f {
    let at = placed.at;
    let facet = facet_at(at.xy);
    var flooring: Flooring;
    if view.ground == Ground_Cloister {
        flooring = cloister(at.xy);
    } else if view.ground == Ground_Summit {
        flooring = summit(at.xy, facet);
    } else {
        flooring = heath(at.xy, facet);
    }
    let normal = select(facet.normal, UP, view.ground == Ground_Cloister);
    let beyond = saturate((max(abs(at.x), abs(at.y)) - view.reach) * 4.0);
    let colour = (flooring.albedo * light_on(at, normal) + flooring.shine) * (1.0 - 0.55 * beyond);
    return vec4f(mix(view.haze, colour, fog_visibility(at)), 1.0);
}
