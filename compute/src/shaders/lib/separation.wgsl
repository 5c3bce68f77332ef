// How a body's neighbours push it. Each is one word of `grid`: 14 bits of east, 10 of north within
// its cell, and its girth. The sums commute, since the order within a cell is arbitrary.

struct Pressure {
    push: vec2i,
    // The deepest overlap with a body in front. A body stops walking into it, which keeps a
    // crowd from crushing its own middle.
    jam: i32,
    // Bodies on this one's own point, itself included.
    stacked: u32,
}

struct Pressed {
    offset: vec2u,
    girth: u32,
    course: vec2i,
}

fn neighbour_word(offset: vec2u, girth: u32) -> u32 {
    return (offset.x & 0x3fffu) | ((offset.y & 0x3ffu) << 14u) | (girth << 24u);
}

fn press_from_spots(pressure: ptr<function, Pressure>, body: Pressed, row: u32, first: u32, end: u32) {
    let north_of_row = bitcast<i32>(body.offset.y - (row << 10u));
    for (var spot = first; spot < end; spot++) {
        let word = grid[plan.neighbours + spot];
        let girth = word >> 24u;
        let away = vec2i(bitcast<i32>((body.offset.x - word) << 18u) >> 18u, north_of_row - i32((word >> 14u) & 0x3ffu));
        let contact = i32((girth + body.girth) << 4u);
        let square = away.x * away.x + away.y * away.y;
        if square < contact * contact && girth != 0u {
            let apart = heading(away);
            let overlap = contact - apart.length;
            // The smaller body gives way.
            let give = 10u + u32(girth < body.girth) - u32(girth > body.girth);
            pressure.push += scale_down2(apart.unit * overlap, give);
            let in_front = girth >= body.girth && along(apart.unit, body.course) < -IN_FRONT;
            pressure.jam = max(pressure.jam, select(0, overlap, in_front));
            pressure.stacked += u32(square == 0);
        }
    }
}

// An overfull cell pushes as one body at its centroid.
fn press_from_pile(pressure: ptr<function, Pressure>, body: Pressed, cell: vec2u, first: u32, count: u32) {
    let away = bitcast<vec2i>(body.offset - pile_centroid(cell << vec2u(10u), first, count));
    if within(away, i32((body.girth + COMMON_GIRTH) << 4u)) {
        pressure.push += stretched(heading(away).unit, MAX_PUSH);
        pressure.jam = max(pressure.jam, JAMMED);
        pressure.stacked += 2u;
    }
}

fn pressure_on(body: Pressed, slot: u32) -> Pressure {
    let place = vec2i(body.offset) - plan.half_side;
    var largest = COMMON_GIRTH;
    if input.frame.largest_girth > COMMON_GIRTH {
        largest = max(largest, counter(plan.tile_girths + tile_index(tile_of(place))));
    }
    let reach = i32((body.girth + largest) << 4u);
    let low = grid_offset(place - reach) >> vec2u(10u);
    let high = grid_offset(place + reach) >> vec2u(10u);
    var pressure = Pressure();
    for (var row = low.y; row <= high.y; row++) {
        let cells = row * plan.width;
        let first = cell_start(cells + low.x);
        let end = cell_start(cells + high.x + 1u);
        let may_hold_pile = end - first > CELL_LIMIT;
        press_from_spots(&pressure, body, row, first, select(end, first, may_hold_pile));
        if may_hold_pile {
            for (var column = low.x; column <= high.x; column++) {
                let start = cell_start(cells + column);
                let count = cell_start(cells + column + 1u) - start;
                if count > CELL_LIMIT {
                    press_from_pile(&pressure, body, vec2u(column, row), start, count);
                } else {
                    press_from_spots(&pressure, body, row, start, start + count);
                }
            }
        }
    }
    if pressure.stacked > 1u {
        pressure.push += stretched(direction(random(FOR_PARTING, motion[slot].id)), MAX_PUSH);
    }
    pressure.push = bounded2(pressure.push, MAX_PUSH);
    return pressure;
}
