// The minimap, drawn on the finished screen in its own colours.

struct MinimapQuad { @builtin(position) clip: vec4f, @location(0) place: vec2f }

// From the charted square, -1 to 1 with north up.
fn on_minimap(place: vec2f) -> vec2f {
    let screen = view.minimap.xy + (place * vec2f(0.5, -0.5) + 0.5) * view.minimap.zw;
    return screen * view.screen;
}

fn minimap_quad(pixel: vec2f, place: vec2f) -> MinimapQuad {
    return MinimapQuad(vec4f((pixel / view.screen - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0), place);
}

@vertex
fn backing_vertex(@builtin(vertex_index) vertex: u32) -> MinimapQuad {
    return minimap_quad(on_minimap(corner_of(vertex)), corner_of(vertex));
}

@fragment
fn backing_fragment(backing: MinimapQuad) -> @location(0) vec4f {
    return vec4f(vec3f(0.05, 0.08, 0.17) * (1.0 - 0.25 * dot(backing.place, backing.place)), 1.0) * 0.84;
}

// A blip covers whole pixels, so that it is as bright wherever it is.
@vertex
fn blip_vertex(@builtin(vertex_index) vertex: u32, @location(0) at_size: vec4f) -> MinimapQuad {
    let pixels = max(round(view.minimap.z * view.screen.x * view.blip * at_size.w), 2.0);
    let first = round(on_minimap(clamp((at_size.xy - view.minimap_centre) / view.minimap_reach, vec2f(-0.98), vec2f(0.98))) - pixels / 2.0);
    return minimap_quad(first + (corner_of(vertex) * 0.5 + 0.5) * pixels, at_size.ww);
}

@fragment
fn blip_fragment(blip: MinimapQuad) -> @location(0) vec4f {
    // The common are dimmer, so that a crowd does not hide the large ones or the marks.
    return vec4f(pow(DANGER, vec3f(1.0 / 2.2)) * select(0.55, 1.0, blip.place.x > 1.0), 1.0);
}
