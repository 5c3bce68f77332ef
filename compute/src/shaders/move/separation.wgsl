// How a body's neighbours push it. Each is one word of `grid`: 14 bits of east, 10 of north within
// its cell, and its coarse radius. The sums commute, since the order within a cell is arbitrary.

struct Pressure {
    push: vec2i,
    // The deepest overlap with a body in front. A body stops walking into it, which keeps a
    // crowd from crushing its own middle.
    jam: i32,
    // Bodies on this one's own point, itself included.
    stacked: u32,
    is_in_pile: bool,
}

struct Pressed {
    offset: vec2u,
    coarse_radius: u32,
    course: vec2i,
}

fn neighbour_word(offset: vec2u, coarse_radius: u32) -> u32 {
    return (offset.x & 0x3fffu) | ((offset.y & 0x3ffu) << 14u) | (coarse_radius << 24u);
}

fn four_neighbours(sorted_index: u32, end: u32) -> vec4u {
    let at = config.neighbours + sorted_index;
    return select(vec4u(0u), vec4u(grid[at], grid[at + 1u], grid[at + 2u], grid[at + 3u]), sorted_index + vec4u(0u, 1u, 2u, 3u) < vec4u(end));
}

// Bits 0 to 3 say which of four neighbours touch, and bits 8 to 11 which are on the very point.
fn contacts_among(four: vec4u, body: Pressed, north_of_row: i32) -> u32 {
    let east = bitcast<vec4i>((body.offset.x - four) << vec4u(18u)) >> vec4u(18u);
    let north = north_of_row - vec4i((four >> vec4u(14u)) & vec4u(0x3ffu));
    let coarse_radius = four >> vec4u(24u);
    let contact = vec4i((coarse_radius + body.coarse_radius) << vec4u(4u));
    let square = east * east + north * north;
    let places = select(vec4u(1u, 2u, 4u, 8u), vec4u(0x100u, 0x200u, 0x400u, 0x800u), square == vec4i(0));
    let bits = select(vec4u(0u), places, (square < contact * contact) & (coarse_radius != vec4u(0u)));
    return bits.x | bits.y | bits.z | bits.w;
}

// Takes eight bodies of one row. It first picks out those that touch, so that lanes do not all work
// out a push whenever one of them has a contact.
fn press_from_eight(pressure: ptr<function, Pressure>, body: Pressed, row: u32, first: u32, end: u32) {
    let north_of_row = bitcast<i32>(body.offset.y - (row << 10u));
    let low = four_neighbours(first, end);
    let high = four_neighbours(first + 4u, end);
    let contacts = contacts_among(low, body, north_of_row) | (contacts_among(high, body, north_of_row) << 4u);
    pressure.stacked += countOneBits(contacts >> 8u);
    for (var left = contacts & 0xffu; left != 0u; left &= left - 1u) {
        let bit = left & (0u - left);
        let four = select(low, high, has(bit, 0xf0u));
        let two = select(four.xy, four.zw, has(bit, 0xccu));
        let word = select(two.x, two.y, has(bit, 0xaau));
        let coarse_radius = word >> 24u;
        let apart = heading(vec2i(bitcast<i32>((body.offset.x - word) << 18u) >> 18u, north_of_row - i32((word >> 14u) & 0x3ffu)));
        let overlap = i32((coarse_radius + body.coarse_radius) << 4u) - apart.length;
        // The smaller body gives way.
        let give = 10u + u32(coarse_radius < body.coarse_radius) - u32(coarse_radius > body.coarse_radius);
        pressure.push += scale_down2(apart.unit * overlap, give);
        let in_front = (coarse_radius >= body.coarse_radius) & (along(apart.unit, body.course) < -IN_FRONT);
        pressure.jam = max(pressure.jam, select(0, overlap, in_front));
    }
}

// An overfull cell pushes those outside it as one body at its centroid.
fn press_from_pile(pressure: ptr<function, Pressure>, body: Pressed, cell: vec2u, first: u32, count: u32) {
    let away = bitcast<vec2i>(body.offset - pile_centroid(cell << vec2u(10u), first, count));
    if within(away, i32((body.coarse_radius + COMMON_RADIUS) << 4u)) {
        pressure.push += stretched(heading(away).unit, MAX_PUSH);
        pressure.jam = max(pressure.jam, JAMMED);
    }
    pressure.is_in_pile |= all(cell == (body.offset >> vec2u(10u)));
}

fn count_at(place: vec2i) -> i32 {
    let cell = cell_index(grid_offset(place));
    let span = bodies_in(cell, cell);
    return i32(span.y - span.x);
}

// Inside a pile, centroids alone would herd bodies into the gaps between them. So they flow toward
// the emptier cells instead.
fn downhill(place: vec2i) -> vec2i {
    let east = vec2i(1024, 0);
    let north = vec2i(0, 1024);
    return heading(vec2i(count_at(place - east) - count_at(place + east), count_at(place - north) - count_at(place + north))).unit;
}

// Eight at a time, and cell by cell if the row may hold a pile.
fn press_from_row(pressure: ptr<function, Pressure>, body: Pressed, row: u32, columns: vec2u) {
    var span = bodies_in_row(row, columns);
    var column = columns.y + 1u;
    if span.y - span.x > CELL_LIMIT {
        column = columns.x;
        span.y = span.x;
    }
    loop {
        if span.x >= span.y && column <= columns.y {
            span = bodies_in_row(row, vec2u(column));
            if span.y - span.x > CELL_LIMIT {
                press_from_pile(pressure, body, vec2u(column, row), span.x, span.y - span.x);
                span.y = span.x;
            }
            column++;
        }
        if span.x < span.y {
            press_from_eight(pressure, body, row, span.x, span.y);
        }
        span.x += 8u;
        if span.x >= span.y && column > columns.y {
            break;
        }
    }
}

fn pressure_on(body: Pressed, slot: u32) -> Pressure {
    let place = vec2i(body.offset) - config.half_side;
    var largest = COMMON_RADIUS;
    if input.frame.largest_radius > COMMON_RADIUS {
        largest = max(largest, counter(config.sector_radii + sector_index(sector_of(place))));
    }
    let reach = i32((body.coarse_radius + largest) << 4u);
    var pressure = Pressure();
    // Rows are taken nearest first, north and south in turn, so that lanes meet their crowded rows together.
    let from_south = i32(body.offset.y & 0x3ffu);
    var row = body.offset.y >> 10u;
    var side = select(-1, 1, from_south >= 512);
    var next_gaps = vec3i(0, min(from_south, 1024 - from_south), max(from_south, 1024 - from_south));
    for (var hop = 1; next_gaps.x <= reach; hop++) {
        // Only the cells under an octagon round the reach.
        let aside = min(reach, ((reach * 363) >> 8u) + 1 - next_gaps.x);
        if row < config.width {
            press_from_row(&pressure, body, row, grid_offset(place.x + vec2i(-aside, aside)) >> vec2u(10u));
        }
        row += bitcast<u32>(side * hop);
        side = -side;
        next_gaps = vec3i(next_gaps.yz, next_gaps.y + 1024);
    }
    if pressure.is_in_pile {
        pressure.push = stretched(downhill(place), MAX_PUSH);
        pressure.jam = JAMMED;
    }
    if pressure.stacked > 1u || pressure.is_in_pile {
        pressure.push += stretched(direction(random(FOR_PARTING, motion[slot].id)), MAX_PUSH);
    }
    pressure.push = bounded2(pressure.push, MAX_PUSH);
    return pressure;
}
