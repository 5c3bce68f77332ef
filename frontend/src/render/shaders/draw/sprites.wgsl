// Glows, beams, flames and rings, and the lights and shadows of the light map.

struct SpriteRow {
    @location(0) start_size: vec4f,
    @location(1) end: vec3f,
    @location(2) form: u32,
    @location(3) colour: vec4f,
}

struct Quad {
    @builtin(position) clip: vec4f,
    // From -1 to 1, across and along.
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) colour: vec4f,
    @location(2) @interpolate(flat) form: u32,
    // Its length, in half widths.
    @location(3) @interpolate(flat) length: f32,
    // Half of its width, in metres.
    @location(4) @interpolate(flat) size: f32,
    // Where the line of sight through it meets the ground.
    @location(5) over_ground: vec2f,
}

fn corner_of(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u)) * 2.0 - 1.0;
}

@vertex
fn sprite_vertex(@builtin(vertex_index) vertex: u32, row: SpriteRow) -> Quad {
    let corner = corner_of(vertex);
    let form = row.form & 0xffffu;
    let start = row.start_size.xyz;
    let size = row.start_size.w;
    let along = row.end - start;
    var at = start + along * (corner.y * 0.5 + 0.5);
    var strength = sqrt(fog_visibility(start));
    if form < Form_Beam {
        at += (view.right * corner.x + view.up * corner.y) * size;
        // One that would fill the screen fades instead.
        strength *= smoothstep(1.0, 3.5, distance(start, view.eye) / size);
    } else if form < Form_Lane {
        let width = max(size, distance(at, view.eye) * 0.0022);
        at += normalize(cross(along, view.eye - at) + 1e-6) * corner.x * width;
        strength *= select(1.0, smoothstep(4.0, 8.0, distance(start, view.eye) / size), form == Form_Flame);
    } else if form == Form_Lane {
        at += normalize(cross(along, UP)) * corner.x * size + UP * 0.04;
    } else if form == Form_Crescent {
        at = start + (cross(along, UP) * corner.x + along * corner.y) * size;
    } else {
        at = vec3f(start.xy + corner * size, max(start.z, 0.04));
    }
    let behind = mix(view.eye.xy, at.xy, view.eye.z / max(view.eye.z - at.z, 0.1));
    return Quad(view.clip_from_world * vec4f(at, 1.0), corner, row.colour * strength, row.form, length(along) / size, size, behind);
}

// 1 on a line, and 0 from `width` away.
fn stroke(offset: f32, width: f32) -> f32 {
    return saturate(1.0 - abs(offset) / width);
}

fn flame(place: vec2f, seed: f32) -> vec4f {
    let height = place.y * 0.5 + 0.5;
    let time = view.time * 9.0 + seed * 50.0;
    let sway = (sin(height * 5.0 - time) * 0.22 + sin(height * 11.0 - time * 1.7) * 0.1) * height;
    let width = sqrt(saturate(height * 4.0)) * saturate(0.92 + 0.08 * sin(time * 0.8) - height) * 1.1;
    let inside = saturate((width - abs(place.x - sway)) * 9.0);
    let core = saturate((width * 0.75 - height * 0.3 - abs(place.x - sway)) * 5.0);
    return vec4f(1.0 + core * 0.5, 1.0 + core * 4.0, 1.0 + core * 7.0, 1.0) * inside;
}

// 1 in a band that runs `width` in from an edge, with soft sides.
fn edging(inward: f32, width: f32) -> f32 {
    return saturate(stroke(inward - width * 0.7, width * 0.7) * 1.8);
}

fn on_ground(form: u32, place: vec2f, size: f32, progress: f32) -> f32 {
    let out = length(place);
    switch form {
        case Form_Slam: {
            let inside = f32(out < 1.0);
            let line = max(0.025, 0.12 * view.from_above / size);
            return stroke(out - 1.0 + line, line) * 1.5 + (0.1 + 0.16 * f32(out < progress) + stroke(out - progress, line * 0.8)) * inside;
        }
        case Form_Teeth: {
            let tooth = abs(fract(atan2(place.y, place.x) / TAU * 9.0 + view.time * 0.6) - 0.5);
            return saturate((out - 0.62) * 20.0) * saturate((0.68 + tooth * 0.6 - out) * 20.0);
        }
        case Form_Hexagon: {
            let folded = abs(place);
            return stroke(max(folded.x * 0.866 + folded.y * 0.5, folded.y) - 0.76, 0.09);
        }
        case Form_Square: {
            let inward = (1.0 - abs(place)) * size;
            let at_corner = max(inward.x, inward.y) < min(0.5, size * 0.5);
            let line = edging(min(inward.x, inward.y), select(0.07, 0.13, at_corner)) * select(0.55, 1.0, at_corner);
            return max(line, 0.22 * progress);
        }
        case Form_Reach: {
            let inward = (1.0 - out) * size;
            return edging(inward, 0.1) + (0.018 + 0.07 * exp2(-inward * 1.6)) * f32(inward > 0.07);
        }
        case Form_Crescent: {
            let along = atan2(place.x, place.y) / 2.6 + 0.5;
            let thickness = 0.4 * saturate(along) * sqrt(saturate(1.0 - along) * 2.0);
            return saturate((0.98 - out) * 30.0) * saturate((out - 0.98 + thickness) * 5.0) * saturate((progress - along) * 12.0);
        }
        default: {
            return stroke(out - 0.96, 0.04) + progress * 0.3 * pow(out, 6.0) * f32(out < 0.96);
        }
    }
}

fn sprite_colour(quad: Quad) -> vec4f {
    // A multisampled edge is shaded at a point that may lie outside it.
    let place = clamp(quad.place, vec2f(-1.0), vec2f(1.0));
    let progress = f32(quad.form >> 16u) / 65535.0;
    let inward = saturate(1.0 - length(place));
    let form = quad.form & 0xffffu;
    switch form {
        case Form_Glow: {
            return quad.colour * inward * inward * inward;
        }
        case Form_Star: {
            let points = saturate(1.0 - sqrt(abs(place.x)) - sqrt(abs(place.y)) + 0.05);
            return quad.colour * (saturate(points * 4.0) * inward + pow(inward, 5.0));
        }
        case Form_Smoke: {
            let lumps = 0.14 * sin(place.x * 5.0 + progress * 40.0) * sin(place.y * 5.0 + progress * 23.0);
            return quad.colour * smoothstep(0.14, 0.6, inward + lumps);
        }
        case Form_Orb: {
            return (quad.colour + vec4f(vec3f(saturate(inward * 3.0 - 1.6) * quad.colour.r), 0.0)) * smoothstep(0.1, 0.3, inward);
        }
        case Form_Film: {
            let tears = saturate((sin(atan2(place.y, place.x) * 8.0) + 1.4 - progress * 2.2) * 3.0);
            return quad.colour * (stroke(inward - 0.13, 0.11) * tears + 0.12 * (1.0 - progress) * f32(inward > 0.13));
        }
        case Form_Beam: {
            let middle = 1.0 - abs(place.x);
            let core = pow(middle, 6.0) * 0.12 * (quad.colour.r + quad.colour.g + quad.colour.b);
            return (quad.colour * middle * middle + vec4f(vec3f(core), 0.0)) * mix(0.45, 1.0, place.y * 0.5 + 0.5) * mix(1.0, 0.5 - 0.5 * place.y, progress);
        }
        case Form_Flame: {
            return quad.colour * flame(place, progress);
        }
        case Form_Lane: {
            let along = place.y * 0.5 + 0.5;
            let arrows = step(0.62, fract((along * quad.length + abs(place.x)) * 0.22 - view.time * 2.5));
            // Dozens that meet at the hero would hide the hero.
            let parted = mix(1.0, smoothstep(1.4, 3.2, distance(quad.over_ground, view.focus + view.up.xy)), view.has_spells);
            return quad.colour * parted * (stroke(abs(place.x) - 0.88, 0.12) * 0.5 + arrows * 0.55 * f32(along < progress * 1.2)) * saturate((1.0 - along) * 2.0);
        }
        case Form_Disc, Form_Bubble, Form_Rays, Form_Chevron, Form_Zigzag, Form_Plus, Form_Diamond, Form_Flake: {
            return quad.colour * symbol(form, place);
        }
        case Form_Sigil, Form_Cracks, Form_Swirl, Form_Gauge, Form_Stitches, Form_Pool, Form_Halo, Form_Hazard: {
            return quad.colour * marking(form, place, quad.size, progress, quad.over_ground);
        }
        default: {
            return quad.colour * on_ground(form, place, quad.size, progress);
        }
    }
}

@fragment
fn sprite_fragment(quad: Quad) -> @location(0) vec4f {
    return sprite_colour(quad);
}

// In a game with spells, what a warning covers is dimmed, or the brightest of them would show through it.
@fragment
fn warning_fragment(quad: Quad) -> @location(0) vec4f {
    let colour = sprite_colour(quad);
    return vec4f(colour.rgb, max(colour.a, min(colour.a * 4.0, 1.0) * view.has_spells));
}

// Both lights and shadows are capsules. A shadow's `end` holds its caster's height.
@vertex
fn light_map_vertex(@builtin(vertex_index) vertex: u32, row: SpriteRow) -> Quad {
    let corner = corner_of(vertex);
    let start = row.start_size.xy;
    var size = row.start_size.w;
    var along = row.end.xy - start;
    if (row.form & 0xffffu) == Form_Shadow {
        let out = length(start) + 0.01;
        let from_fire = saturate(view.fire) * saturate(2.2 - out / 14.0);
        along = mix(view.shadow, start / out * min(0.6 + out * 0.12, 1.7), from_fire) * row.end.z;
        size *= 1.5;
    }
    let span = length(along);
    let way = select(along / span, vec2f(0.0, 1.0), span < 0.001);
    let at = start + along * 0.5 + way * corner.y * (span * 0.5 + size) + vec2f(way.y, -way.x) * corner.x * size;
    let place = vec2f(corner.x, corner.y * (span * 0.5 / size + 1.0) + span * 0.5 / size);
    return Quad(vec4f((at - view.map_centre) / view.map_reach, 0.0, 1.0), place, row.colour, row.form, span / size, size, at);
}

@fragment
fn light_map_fragment(quad: Quad) -> @location(0) vec4f {
    let along = clamp(quad.place.y, 0.0, quad.length);
    let inward = saturate(1.0 - length(quad.place - vec2f(0.0, along)));
    let far = along / max(quad.length, 0.01);
    let soft = smoothstep(0.0, 0.6, inward) * (0.9 - 0.75 * far);
    let sharp = smoothstep(0.15, 0.5, inward) * (0.95 - 0.3 * far);
    return vec4f(quad.colour.rgb * inward * inward, quad.colour.a * mix(soft, sharp, view.from_above));
}
