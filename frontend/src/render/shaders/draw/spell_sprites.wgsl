// The shapes of the sprites that spells add. Each gives the share of its colour that a place in it takes.

fn to_segment(place: vec2f, one: vec2f, other: vec2f) -> f32 {
    let along = other - one;
    return distance(place, one + along * saturate(dot(place - one, along) / dot(along, along)));
}

// The place, turned into the nearest of this many equal sectors round the x axis.
fn folded(place: vec2f, sectors: f32, turned: f32) -> vec2f {
    let angle = (fract((atan2(place.y, place.x) + turned) / TAU * sectors) - 0.5) * TAU / sectors;
    return direction_at(abs(angle)) * length(place);
}

// A mark has a dark edge, so that it reads on any body and in any blaze.
fn outlined(away: f32, width: f32) -> vec4f {
    return vec4f(vec3f(saturate((width - away) * 9.0 + 0.5)), saturate((width + 0.16 - away) * 9.0));
}

// Those that face the eye.
fn symbol(form: u32, place: vec2f) -> vec4f {
    let out = length(place);
    switch form {
        case Form_Disc: {
            return vec4f(saturate((1.0 - out) * 30.0));
        }
        case Form_Bubble: {
            let gleam = saturate(1.0 - distance(place, vec2f(-0.35, 0.5)) * 4.5);
            return vec4f((0.03 + pow(out, 9.0) + gleam * 0.6) * saturate((1.0 - out) * 30.0));
        }
        case Form_Rays: {
            let ray = folded(place, 14.0, view.time * 0.2 * view.motion);
            return vec4f(saturate((1.0 - out) * 0.14 - ray.y) * 12.0 * saturate(1.0 - out) + pow(saturate(1.0 - out), 3.0));
        }
        case Form_Chevron: {
            return outlined(to_segment(vec2f(abs(place.x), place.y), vec2f(0.0, -0.45), vec2f(0.6, 0.3)), 0.2);
        }
        case Form_Zigzag: {
            let upper = place * select(1.0, -1.0, place.y < place.x * 0.3);
            return outlined(min(to_segment(upper, vec2f(0.2, 0.7), vec2f(-0.3, 0.0)), to_segment(upper, vec2f(-0.3, 0.0), vec2f(0.3, 0.0))), 0.14);
        }
        case Form_Plus: {
            return outlined(to_segment(folded(place, 4.0, TAU / 8.0), vec2f(0.0), vec2f(0.55, 0.0)), 0.2);
        }
        case Form_Diamond: {
            return outlined((abs(place.x) * 1.4 + abs(place.y)) * 0.7, 0.52);
        }
        default: {
            let arm = folded(place, 6.0, 0.0);
            return outlined(min(to_segment(arm, vec2f(0.0), vec2f(0.72, 0.0)), to_segment(arm, vec2f(0.4, 0.0), vec2f(0.58, 0.18))), 0.08);
        }
    }
}

// Two rings with writing between them, round a rosette. It is drawn round as it progresses.
fn sigil(place: vec2f, size: f32, progress: f32) -> f32 {
    let out = length(place);
    let line = 0.09 / size + 0.006;
    let turned = view.time * 0.25 * view.motion;
    let bearing = fract((atan2(place.y, place.x) + turned) / TAU);
    let letters = floor(10.0 + size * 4.0);
    let rand = random(u32(bearing * letters)) * 2.0 - 1.0;
    let cell = vec2f((fract(bearing * letters) - 0.5) * TAU * 0.88 / letters, out - 0.88) / 0.045;
    let letter = min(to_segment(cell, vec2f(rand.x, -1.0), vec2f(rand.y, 1.0)), to_segment(cell, vec2f(-1.0, rand.z), vec2f(1.0, rand.w)));
    let rosette = min(abs(distance(folded(place, 8.0, -turned), direction_at(TAU / 16.0) * 0.5) - 0.28), abs(out - 0.2));
    let rings = min(abs(out - 0.98), abs(out - 0.78));
    let drawn = max(max(stroke(rings, line), stroke(letter * 0.045, line * 0.8)), stroke(rosette, line) * 0.35 * f32(out < 0.78));
    return drawn * saturate((progress * 1.05 - bearing) * 20.0) + 0.02 * progress * f32(out < 0.98);
}

// Those that lie level.
fn marking(form: u32, place: vec2f, size: f32, progress: f32, at: vec2f) -> vec4f {
    let out = length(place);
    switch form {
        case Form_Sigil: {
            return vec4f(sigil(place, size, progress));
        }
        // Its cracks are the ground's own, so that they stay put under a zone that moves. Progress fills their cells.
        case Form_Cracks: {
            let crack = cell_at(at * 0.8 + 0.12 * sin(at.yx * 2.3));
            let inside = saturate((1.0 - out) * size * 1.6 - crack.shade * 0.9);
            return vec4f(vec3f(stroke(crack.edge, 0.07) + progress * (0.5 + 0.5 * crack.shade)), 1.0) * inside;
        }
        case Form_Swirl: {
            let arm = fract(atan2(place.y, place.x) / TAU * 3.0 + out * 2.2 - view.time * 0.7 * view.motion);
            return vec4f(pow(arm, 5.0) * saturate((1.0 - arm) * 25.0) * saturate((1.0 - out) * 6.0) * out);
        }
        case Form_Gauge: {
            let band = edging((1.0 - out) * size, min(0.28, size * 0.22));
            return vec4f(band * f32(fract(atan2(place.x, place.y) / TAU) < progress));
        }
        case Form_Stitches: {
            let quilt = abs(fract(place * 1.5) - 0.5);
            let dashes = step(0.4, fract((place.x + place.y) * 7.0));
            let hem = edging((1.0 - out) * size, 0.12) * step(0.35, fract(atan2(place.y, place.x) / TAU * 22.0));
            let cloth = 0.1 * random(u32(floor(place.x * 1.5 + 3.5) + floor(place.y * 1.5 + 3.5) * 8.0)).x;
            return vec4f(vec3f(max(hem, stroke(min(quilt.x, quilt.y), 0.05) * dashes) + cloth), 1.0) * f32(out < 1.0);
        }
        // This and the next have dark edges, as marks do.
        case Form_Halo: {
            let away = abs(out - 0.84);
            return vec4f(vec3f(saturate((0.06 - away) * 30.0)), saturate((0.16 - away) * 30.0));
        }
        case Form_Hazard: {
            let inward = (1.0 - out) * size;
            let rim = saturate((0.11 - abs(inward - 0.17)) * 25.0);
            let stripes = step(0.5, fract((place.x + place.y) * size * 1.1)) * f32(out < progress * 0.85);
            return vec4f(vec3f(max(rim, stripes * 0.4)), select(0.08, 1.0, inward < 0.4) * saturate(inward * 25.0));
        }
        default: {
            return vec4f(smoothstep(0.0, 0.5, 1.0 - out));
        }
    }
}
