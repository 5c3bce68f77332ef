// Grids of squares that are filled or not, a bit apiece: the terrain's tiles, and the plots of structures. The CPU
// writes them, in `squares.rs`.
//
// Each has a border of one square. A word serves sixteen squares of a row, and also has the eight on either side, so
// that one read shows all of a row that a body can touch.

struct Squares {
    // Where its words start in `grid`.
    first: u32,
    // Of the border.
    corner: vec2i,
    size: i32,
    // The border's north-east square.
    last: vec2i,
}

fn square_at(squares: Squares, place: vec2i) -> vec2i {
    let offset = vec2u(max(place - squares.corner, vec2i(0)));
    return min(vec2i(vec2u(divide(offset.x, u32(squares.size)), divide(offset.y, u32(squares.size)))), squares.last);
}

fn row_word(squares: Squares, square: vec2i) -> u32 {
    return grid[squares.first + u32(bounded(square.y, 0, squares.last.y) * ((squares.last.x >> 4u) + 1) + (square.x >> 4u))];
}

fn bit_in_row(square: vec2i) -> u32 {
    return u32(square.x & 15) + 8u;
}

fn is_square_filled(squares: Squares, square: vec2i) -> bool {
    return has(shift_right(row_word(squares, square), bit_in_row(square)), 1u);
}

const NO_SQUARE = vec2i(-1);

struct NearSquare {
    square: vec2i,
    // From its nearest point to the place.
    offset: vec2i,
    key: u32,
}

// The nearest filled square but `spared`, if it is nearer than `reach`, which is eight squares at most.
fn nearest_square(squares: Squares, place: vec2i, reach: i32, spared: vec2i) -> NearSquare {
    let home = square_at(squares, place);
    let inside = place - squares.corner - home * squares.size;
    let bit = bit_in_row(home);
    var near = NearSquare(NO_SQUARE, vec2i(0), u32(reach * reach));
    // Rows are taken nearest first, north and south in turn.
    var row = home.y;
    var side = select(-1, 1, inside.y * 2 >= squares.size);
    let first_gap = max(min(inside.y, squares.size - inside.y), 0);
    var gaps = vec3i(0, first_gap, squares.size - first_gap);
    for (var hop = 1; u32(gaps.x * gaps.x) < near.key; hop++) {
        let bits = row_word(squares, vec2i(home.x, row)) & ~shift_left(u32(row == spared.y), bit + bitcast<u32>(spared.x - home.x));
        let to_east = i32(countTrailingZeros(shift_right(bits, bit)));
        let to_west = i32(countLeadingZeros(shift_left(bits, 31u - bit)));
        let east = bounded(to_east * squares.size - inside.x, 0, reach);
        let west = bounded((to_west - 1) * squares.size + inside.x, 0, reach);
        let offset = vec2i(select(west, -east, east < west), gaps.x * side);
        let key = u32(offset.x * offset.x + offset.y * offset.y);
        if key < near.key {
            near = NearSquare(vec2i(home.x + select(-to_west, to_east, east < west), row), offset, key);
        }
        row += side * hop;
        side = -side;
        gaps = vec3i(gaps.yz, gaps.y + squares.size);
    }
    return near;
}

struct Crossing {
    square: vec2i,
    // How far along the line it is entered, as a fraction.
    part: i32,
    whole: i32,
}

// The first filled square on a line of up to `FAR`. It steps along one axis at a time, so it never slips between
// two squares that meet at a corner.
fn first_crossed(squares: Squares, start: vec2i, end: vec2i, spares_start: bool) -> Crossing {
    var crossing = Crossing(square_at(squares, start), 0, 1);
    let last = square_at(squares, end);
    let run = abs(end - start);
    let step = select(vec2i(-1), vec2i(1), end >= start);
    var gaps = abs(squares.corner + (crossing.square + max(step, vec2i(0))) * squares.size - start);
    var lead = gaps.x * run.y - gaps.y * run.x;
    var is_spared = spares_start;
    while is_spared || !is_square_filled(squares, crossing.square) {
        if all(crossing.square == last) {
            return Crossing(NO_SQUARE, 0, 1);
        }
        let goes_east = crossing.square.y == last.y || (crossing.square.x != last.x && lead <= 0);
        let axis = select(vec2i(0, 1), vec2i(1, 0), goes_east);
        crossing = Crossing(crossing.square + step * axis, select(gaps.y, gaps.x, goes_east), select(run.y, run.x, goes_east));
        gaps += axis * squares.size;
        lead += select(-run.x, run.y, goes_east) * squares.size;
        is_spared = false;
    }
    return crossing;
}
