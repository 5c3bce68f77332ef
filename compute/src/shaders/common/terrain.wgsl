// The map's tiles, and the plots that structures fill. A "solid" tile stops walkers, and a wall stops shots too.

const PLOT = 2048;
const PLOT_ROOM = 1024;

fn tiles(first: u32) -> Squares {
    let corner = vec2i(config.map_x, config.map_y) - config.tile_size;
    return Squares(first, corner, config.tile_size, vec2i(config.map_width, config.map_height) + 1);
}

fn is_on_tile(first: u32, place: vec2i) -> bool {
    return is_square_filled(tiles(first), square_at(tiles(first), place));
}

fn is_solid(place: vec2i) -> bool {
    return HAS_TERRAIN && is_on_tile(config.solid_tiles, place);
}

fn is_in_wall(place: vec2i) -> bool {
    return HAS_TERRAIN && is_on_tile(config.wall_tiles, place);
}

fn is_swamp(place: vec2i) -> bool {
    return HAS_TERRAIN && config.swamp_tiles != 0u && is_on_tile(config.swamp_tiles, place);
}

// Whether a wall stands between two places.
fn is_hidden(start: vec2i, end: vec2i) -> bool {
    return HAS_TERRAIN && first_crossed(tiles(config.wall_tiles), start, end, false).square.x >= 0;
}

// Whether a wall or water lies between two places.
fn is_barred(start: vec2i, end: vec2i) -> bool {
    return HAS_TERRAIN && first_crossed(tiles(config.solid_tiles), start, end, false).square.x >= 0;
}

// The distance at which a short length of a line first meets a wall, or `NONE`.
fn wall_entry(line: Line, begin: i32, end: i32) -> u32 {
    let crossing = first_crossed(tiles(config.wall_tiles), point_at(line, begin).xy, point_at(line, end).xy, false);
    return select(u32(begin) + divide(u32(crossing.part * (end - begin)), u32(crossing.whole)), NONE, crossing.square.x < 0);
}

fn inside_map(position: vec2i) -> vec2i {
    if !HAS_TERRAIN {
        return position;
    }
    let corner = vec2i(config.map_x, config.map_y);
    return min(max(position, corner * 64), (corner + vec2i(config.map_width, config.map_height) * config.tile_size) * 64 - 1);
}

fn plots() -> Squares {
    let width = i32(config.plot_width);
    return Squares(config.plot_bits, vec2i(-(width >> 1u) - 1) * PLOT, PLOT, vec2i(width + 1));
}

// Whether no filled plot is within `PLOT_ROOM` of a place along either axis, which spares most bodies all other tests.
fn has_room(place: vec2i) -> bool {
    let low = square_at(plots(), place - PLOT_ROOM);
    return !has(shift_right(row_word(plots(), low) | row_word(plots(), low + vec2i(0, 1)), bit_in_row(low)), 3u);
}

// The attacker that fills one of the squares of `plots`.
fn plot_attacker(square: vec2i) -> u32 {
    return config.first_structure + grid[config.plots + u32(square.y - 1) * config.plot_width + u32(square.x - 1)];
}

// The nearest point of a plot, less a border.
fn point_in_plot(corner: vec2i, place: vec2i, border: i32) -> vec2i {
    return min(max(place, corner + border), corner + PLOT - border);
}
