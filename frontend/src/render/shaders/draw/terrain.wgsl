// Walls, water and swamp. `terrain.rs` says what a tile's `look` holds.

const TILE_WALL = 1u;
const TILE_WATER = 2u;
// Of a wall, what stays when the rest dissolves to show the hero.
const STUMP = 0.35;

struct TileInstance { @location(0) corner_size: vec3f, @location(1) look: u32 }

struct TileVarying {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(perspective, centroid) at: vec3f,
    @location(1) @interpolate(flat) corner_size: vec3f,
    @location(2) @interpolate(flat) look: u32,
}

fn tile_of(look: u32) -> u32 {
    return (look >> 9u) & 3u;
}

fn stone_of(look: u32) -> u32 {
    return look >> 11u;
}

fn is_alike(look: u32, step: vec2i) -> bool {
    return ((look >> u32(step.y * 3 + step.x + 4)) & 1u) != 0u;
}

// Anticlockwise from the south-west.
fn tile_corner(nth: u32) -> vec2i {
    return vec2i(i32(((nth + 1u) >> 1u) & 1u), i32((nth >> 1u) & 1u));
}

fn random_at(at: vec2f) -> vec4f {
    let whole = vec2i(round(at * 8.0));
    return random(u32(whole.x * 7919 + whole.y * 104729));
}

// All four tiles at a corner work out the same top for it, so that they join.
fn wall_top(tile: TileInstance, nth: u32) -> vec3f {
    let corner = tile_corner(nth);
    let at = tile.corner_size.xy + vec2f(corner) * tile.corner_size.z;
    if stone_of(tile.look) == Stone_Masonry {
        return vec3f(at, 2.3);
    }
    var inward = vec2f(0.0);
    var walls = 0.0;
    for (var other = 0u; other < 4u; other++) {
        let share = f32(is_alike(tile.look, corner + tile_corner(other) - 1));
        inward += (vec2f(tile_corner(other)) - 0.5) * share;
        walls += share;
    }
    let rand = random_at(at);
    let shift = inward / walls * 0.5 + (rand.xy - 0.5) * 0.26;
    return vec3f(at + shift * min(tile.corner_size.z, 2.0), 1.0 + walls * 0.36 + rand.z * 0.7 + f32(walls == 4.0) * rand.w * 1.1);
}

// The floor, four sides and a top of four triangles. What is not shown shrinks to a point.
fn tile_point(vertex: u32, tile: TileInstance) -> vec3f {
    let of_quad = (0xe24u >> (vertex % 6u * 2u)) & 3u;
    if vertex < 6u {
        return vec3f(tile.corner_size.xy + vec2f(tile_corner(of_quad)) * tile.corner_size.z, 0.008);
    }
    let side = select((vertex - 30u) / 3u, vertex / 6u - 1u, vertex < 30u);
    let outward = tile_corner(side) + tile_corner(side + 1u) - 1;
    if tile_of(tile.look) != TILE_WALL || (vertex < 30u && is_alike(tile.look, outward)) {
        return vec3f(tile.corner_size.xy, 0.0);
    }
    if vertex >= 30u && vertex % 3u == 2u {
        let middle = (wall_top(tile, 0u) + wall_top(tile, 1u) + wall_top(tile, 2u) + wall_top(tile, 3u)) * 0.25;
        return middle + UP * random_at(middle.xy).x * 0.35 * f32(stone_of(tile.look) != Stone_Masonry);
    }
    let nth = side + select(vertex % 3u, u32(tile_corner(of_quad).x), vertex < 30u);
    if vertex < 30u && of_quad < 2u {
        return vec3f(tile.corner_size.xy + vec2f(tile_corner(nth)) * tile.corner_size.z, 0.0);
    }
    return wall_top(tile, nth);
}

@vertex
fn tile_vertex(@builtin(vertex_index) vertex: u32, tile: TileInstance) -> TileVarying {
    let at = tile_point(vertex, tile);
    return TileVarying(view.clip_from_world * vec4f(at, 1.0), at, tile.corner_size, tile.look);
}

@vertex
fn tile_shadow_vertex(@builtin(vertex_index) vertex: u32, tile: TileInstance) -> @builtin(position) vec4f {
    let at = tile_point(vertex, tile);
    return vec4f(map_place(at.xy + view.shadow * at.z) * f32(vertex >= 6u), 0.0, 1.0);
}

// From a place in a tile to the nearest tile of another sort, with the corners rounded off.
fn shore_distance(surface: TileVarying) -> f32 {
    let half = surface.corner_size.z * 0.5;
    let offset = surface.at.xy - surface.corner_size.xy - half;
    let side = select(vec2i(-1), vec2i(1), offset > vec2f(0.0));
    let gap = half - abs(offset);
    let is_shore = vec2(!is_alike(surface.look, vec2i(side.x, 0)), !is_alike(surface.look, vec2i(0, side.y)));
    let bend = min(half, 0.7) * f32(stone_of(surface.look) != Stone_Masonry);
    if all(is_shore) {
        return min(min(gap.x, gap.y), bend - length(max(bend - gap, vec2f(0.0))) + half * f32(any(gap >= vec2f(bend))));
    }
    let gaps = select(vec2f(half), gap, is_shore);
    return min(min(gaps.x, gaps.y), select(length(gap), half, is_alike(surface.look, side)));
}

fn masonry(surface: TileVarying, normal: vec3f) -> vec3f {
    let is_top = normal.z > 0.5;
    let course = select(vec2f(surface.at.x + surface.at.y, surface.at.z) / vec2f(1.0, 0.46), surface.at.xy, is_top);
    let place = course + vec2f(floor(course.y) * 0.5 * f32(!is_top), 0.0);
    let inward = 0.5 - abs(fract(place) - 0.5);
    let joint = 1.0 - smoothstep(0.02, 0.07, min(inward.x, inward.y * select(0.46, 1.0, is_top)));
    let moss = smoothstep(0.6, 0.95, mottled(surface.at.xy * 0.6 + surface.at.z) + 0.3 * saturate(0.8 - surface.at.z));
    let stone = mix(vec3f(0.2, 0.205, 0.2) * (0.8 + 0.4 * random_at(floor(place)).x), vec3f(0.075, 0.12, 0.06), moss * 0.6);
    return stone * (1.0 - 0.45 * joint) * select(0.55 + 0.17 * surface.at.z, 0.8 + 0.35 * f32(shore_distance(surface) < 0.16), is_top);
}

fn rock(surface: TileVarying, normal: vec3f) -> vec3f {
    let stone = stone_of(surface.look);
    if stone == Stone_Masonry {
        return masonry(surface, normal);
    }
    let band = 0.85 + 0.15 * step(0.5, fract(surface.at.z * 1.3 + mottled(surface.at.xy * 0.3)));
    let cap = smoothstep(0.66, 0.74, normal.z);
    let foot = 0.6 + 0.16 * surface.at.z;
    if stone == Stone_Snowy {
        return mix(vec3f(0.075, 0.085, 0.12) * band * foot, vec3f(0.3, 0.33, 0.39), cap);
    }
    if stone == Stone_Sandstone {
        return mix(vec3f(0.24, 0.11, 0.065) * band * foot, vec3f(0.31, 0.17, 0.095), cap);
    }
    return mix(vec3f(0.07, 0.06, 0.07) * band * foot, vec3f(0.14, 0.13, 0.135), cap);
}

// Deep and bright-edged, so that it is never taken for ground.
fn water(at: vec2f, shore: f32, stone: u32) -> Flooring {
    let ripple = mottled(at * vec2f(1.3, 3.1) + vec2f(view.time * 0.5 * view.motion, sin(view.time * 0.5 * view.motion + at.x * 0.4)));
    let deep = mix(vec3f(0.025, 0.11, 0.15), vec3f(0.006, 0.04, 0.1), saturate(shore * 1.1));
    let bank = select(select(vec3f(0.13, 0.1, 0.07), vec3f(0.26, 0.31, 0.38), stone == Stone_Snowy), vec3f(0.2, 0.205, 0.2), stone == Stone_Masonry);
    let is_bank = 1.0 - smoothstep(0.17, 0.2, shore);
    let gleam = 0.012 + smoothstep(0.84, 0.93, ripple) * 0.04 + stroke(shore - 0.26 - 0.05 * ripple, 0.035) * 0.05;
    return Flooring(mix(deep, bank, is_bank), vec3f(0.2, 0.6, 1.0) * gleam * (1.0 - is_bank));
}

// On the summit it is deep snow.
fn swamp(at: vec2f, stone: u32) -> Flooring {
    if stone == Stone_Snowy {
        let furrow = fract(at.y * 0.9 + at.x * 0.3 + mottled(at * 0.7) * 0.8);
        return Flooring(vec3f(0.2, 0.22, 0.27) * (0.85 + 0.35 * furrow), vec3f(0.0));
    }
    let pools = cell_at(at * 0.9 + 0.2 * sin(at.yx * 2.3));
    let wet = smoothstep(0.1, 0.16, pools.edge) * step(0.35, pools.shade);
    let reeds = vec3f(0.07, 0.1, 0.025) * (0.7 + 0.6 * mottled(at * vec2f(9.0, 3.0)));
    return Flooring(mix(reeds, vec3f(0.018, 0.04, 0.025), wet), vec3f(0.1, 0.2, 0.12) * 0.02 * wet);
}

// A wall dissolves where it is between the eye and the hero.
fn wall_opacity(at: vec3f) -> f32 {
    let sight = vec3f(view.hero, 0.8) - view.eye;
    let part = dot(at - view.eye, sight) / dot(sight, sight);
    let aside = distance(at, view.eye + sight * saturate(part));
    let behind = dot(at.xy - view.hero, normalize(sight.xy + 0.0001));
    return max(max((aside - 1.3) * 1.4, behind * 2.0 + 0.2), (STUMP + 0.15 - at.z) * 7.0);
}

@fragment
fn tile_fragment(surface: TileVarying) -> @location(0) vec4f {
    let at = surface.at;
    let normal = normalize(cross(dpdy(at), dpdx(at)));
    let shore = shore_distance(surface);
    var flooring = Flooring(vec3f(0.025), vec3f(0.0));
    var opacity = 1.0;
    if tile_of(surface.look) == TILE_WATER {
        flooring = water(at.xy, shore, stone_of(surface.look));
        opacity = step(0.0, shore);
    } else if tile_of(surface.look) != TILE_WALL {
        flooring = swamp(at.xy, stone_of(surface.look));
        opacity = step(0.22 * min(surface.corner_size.z, 2.0) * mottled(at.xy * 2.2), shore);
    } else if at.z > 0.01 || normal.z < 0.99 {
        flooring.albedo = rock(surface, normal);
        opacity = wall_opacity(at);
    }
    if opacity <= fract(dot(surface.clip.xy, vec2f(0.75487767, 0.56984029))) {
        discard;
    }
    return vec4f(mix(view.haze, flooring.albedo * light_on(at, normal) + flooring.shine, fog_visibility(at)), 1.0);
}

struct MappedTile { @builtin(position) clip: vec4f, @location(0) @interpolate(flat) colour: vec4f }

@vertex
fn mapped_tile_vertex(@builtin(vertex_index) vertex: u32, tile: TileInstance) -> MappedTile {
    let place = clamp((tile_point(vertex, tile).xy - view.minimap_centre) / view.minimap_reach, vec2f(-1.0), vec2f(1.0));
    let wet = select(vec3f(0.13, 0.2, 0.16), vec3f(0.08, 0.24, 0.46), tile_of(tile.look) == TILE_WATER);
    return MappedTile(minimap_quad(on_minimap(place), place).clip, vec4f(select(wet, vec3f(0.36, 0.4, 0.48), tile_of(tile.look) == TILE_WALL), 1.0));
}

@fragment
fn mapped_tile_fragment(tile: MappedTile) -> @location(0) vec4f {
    return tile.colour;
}
