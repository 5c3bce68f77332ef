// Each arrow flies one tick's straight piece of its curve, and ends on the first thing that the piece touches.

// A piece is cut into this many parts.
const PIECE = 4096;
const CEILING = 1024 << 16u;
// `covers_near` lists all that a piece of this reach can touch.
const LISTED_REACH = 4096;

struct Piece {
    start: vec3i,
    bearing: vec2i,
    run: i32,
    rise: i32,
    radius: i32,
    team: u32,
}

// The least part wins, then what is not a body, and then the lowest id.
struct Impact {
    part: u32,
    id: u32,
    // With no id it is an attacker or `NONE`, and otherwise a sorted index.
    struck: u32,
}

fn arrow_at(index: u32) -> u32 {
    return config.arrows + index * ArrowRow_WORDS;
}

fn piece_place(piece: Piece, part: i32) -> vec2i {
    return piece.start.xy + stretched(piece.bearing, (piece.run * part) >> 12u);
}

// The first and last part at which it is no higher than this. The first is the greater if there is none.
fn parts_below(piece: Piece, height: i32) -> vec2i {
    let spare = height - piece.start.z;
    if spare >= max(piece.rise, 0) {
        return vec2i(0, PIECE);
    }
    if spare < min(piece.rise, 0) {
        return vec2i(1, 0);
    }
    let crossing = divide_signed(spare * PIECE, piece.rise);
    return select(vec2i(0, crossing), vec2i(crossing, PIECE), piece.rise < 0);
}

// The part at which it first touches an upright cylinder, or `NONE`.
fn part_touching(piece: Piece, centre: vec2i, radius: i32, height: i32) -> u32 {
    let offset = bounded2(centre - piece.start.xy, FAR >> 1u);
    let contact = radius + piece.radius;
    let aside = along(offset, left_of(piece.bearing));
    let ahead = along(offset, piece.bearing);
    if abs(aside) > contact || ahead < -contact || ahead > piece.run + contact {
        return NONE;
    }
    let half_chord = i32(root(u32(contact * contact - aside * aside)));
    let ends = vec2i(max(ahead - half_chord, 0), min(ahead + half_chord, piece.run));
    let low = parts_below(piece, height + piece.radius);
    let first = max(divide_signed(ends.x * PIECE, piece.run), low.x);
    let last = min(select(divide_signed(ends.y * PIECE, piece.run), PIECE, ends.y == piece.run), low.y);
    return select(NONE, u32(first), ends.x <= ends.y && first <= last);
}

fn sooner(impact: Impact, other: Impact) -> Impact {
    if other.part < impact.part || (other.part == impact.part && other.id < impact.id) {
        return other;
    }
    return impact;
}

// Where it first meets a filled square while it is below the top of a wall.
fn crossing_of(piece: Piece, squares: Squares, spares_start: bool) -> vec3i {
    let low = parts_below(piece, config.wall_height);
    if low.x > low.y {
        return vec3i(NO_SQUARE, -1);
    }
    let crossing = first_crossed(squares, piece_place(piece, low.x), piece_place(piece, low.y), spares_start);
    return vec3i(crossing.square, select(low.x + divide_signed(crossing.part * (low.y - low.x), crossing.whole), -1, crossing.square.x < 0));
}

// The ground, walls and cover.
fn scenery_impact(piece: Piece) -> Impact {
    let ground = parts_below(piece, 0);
    var part = select(NONE, u32(ground.x), piece.rise < 0 && ground.x <= ground.y);
    if HAS_TERRAIN {
        part = min(part, bitcast<u32>(crossing_of(piece, tiles(config.wall_tiles), false).z));
    }
    let is_short = piece.run + piece.radius <= LISTED_REACH;
    var at = covers_near(piece.start.xy);
    for (var nth = 0u; nth < config.cover_count && (!is_short || lists_cover_within(at, piece.run + piece.radius)); nth++) {
        let cover = select(nth, listed_cover(at), is_short);
        part = min(part, part_touching(piece, cover_place(cover), rules.covers[cover].radius, rules.covers[cover].height));
        at += u32(is_short);
    }
    return Impact(part, 0u, NONE);
}

// Heroes, emitters, minions and bulks, which only the other teams' arrows strike.
fn defender_impact(piece: Piece) -> Impact {
    let height = 2 * config.muzzle_height;
    var impact = Impact(NONE, 0u, NONE);
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        impact = sooner(impact, Impact(select(NONE, part_touching(piece, hero_place(seat), config.hero_radius, height), is_exposed(seat)), 0u, seat));
    }
    // Their tables give the one nearest to a cell, so each metre of the piece asks.
    let steps = u32(piece.run >> 10u) + 1u;
    for (var nth = 1u; nth <= steps && (input.frame.minion_bound != 0u || config.first_structure > MAX_HEROES); nth++) {
        let place = piece_place(piece, i32(divide(nth * u32(PIECE), steps)));
        let near = or_emitter(or_minion(Quarry(NONE, place, 0, NONE), place, SHOT_LAYER), place);
        impact = sooner(impact, Impact(select(part_touching(piece, near.place, near.radius, height), NONE, near.attacker == NONE), 0u, near.attacker));
    }
    if input.frame.has_bulk != 0u {
        let crossing = crossing_of(piece, plots(), false);
        if crossing.z >= 0 {
            impact = sooner(impact, Impact(u32(crossing.z), 0u, plot_attacker(crossing.xy)));
        }
    }
    return impact;
}

fn body_impact(piece: Piece, source: u32) -> Impact {
    var impact = Impact(NONE, 0u, NONE);
    let parts = parts_below(piece, input.frame.tallest + piece.radius);
    // With no bodies the grid was not sorted.
    if parts.x > parts.y || counter(SORTED_COUNT) == 0u {
        return impact;
    }
    let ends = vec4i(piece_place(piece, parts.x), piece_place(piece, parts.y));
    let margin = piece.radius + i32(input.frame.largest_radius << 4u) + 32;
    let low = grid_offset(min(ends.xy, ends.zw) - margin) >> vec2u(10u);
    let high = grid_offset(max(ends.xy, ends.zw) + margin) >> vec2u(10u);
    for (var row = low.y; row <= high.y; row++) {
        let span = bodies_in_row(row, vec2u(low.x, high.x));
        for (var other = span.x; other < span.y; other++) {
            if is_enemy_of(piece.team, other) {
                let slot = sorted_slot(other);
                let kind = motion[slot].flags & KIND_MASK;
                let part = part_touching(piece, sorted_place(other), rules.kinds[kind].radius, rules.kinds[kind].height);
                if part != NONE && !passes_under(source, slot) {
                    impact = sooner(impact, Impact(part, motion[slot].id + 1u, other));
                }
            }
        }
    }
    return impact;
}

fn burst(index: u32, source: u32, place: vec2i, team: u32) {
    let blast = effects[source_row(source)].then;
    if team == 0u || input.frame.has_armies != 0u {
        spread(area_of(place, source_of(source_attacker(source), blast), effects[blast].damage, BY_ARROW | index, NONE));
    }
    for (var seat = 0u; seat < input.frame.hero_count && team != 0u; seat++) {
        if is_exposed(seat) && within(hero_place(seat) - place, effects[blast].reach + config.hero_radius) && !is_hidden(place, hero_place(seat)) {
            strike_hero(seat, effects[blast].damage, true, place, NONE);
        }
    }
}

fn land_arrow(index: u32, arrow: ArrowRow, piece: Piece, impact: Impact) {
    let back = stretched(piece.bearing, -1024);
    let place = piece_place(piece, i32(impact.part));
    if impact.id != 0u {
        land_hit(hit_of(impact.struck, arrow.source, arrow.damage, BY_ARROW | index, NONE, false, back));
    } else if impact.struck < MAX_HEROES {
        strike_hero(impact.struck, arrow.damage, false, place + back * 4, NONE);
    } else if impact.struck != NONE {
        harm_non_hero(impact.struck, arrow.damage);
    }
    if effects[source_row(arrow.source)].shape == SHAPE_ARROW && effects[source_row(arrow.source)].then != 0u {
        // Short of a wall, so that the blast is on its own side.
        burst(index, arrow.source, place + stretched(piece.bearing, -WALL_GAP), piece.team);
    }
}

fn fly_arrow(index: u32) {
    var arrow = load_ArrowRow(arrow_at(index));
    // A new one joins here, because the bitset had to hold still while places were handed out.
    if !bitset_contains(used_arrows(), index) {
        bitset_insert(used_arrows(), index);
    }
    let start = vec3i(arrow.x, arrow.y, arrow.z);
    let end = start + vec3i(arrow.step_x, arrow.step_y, arrow.step_z);
    let team = attacker_team(source_attacker(arrow.source));
    let run = (end >> vec3u(6u)) - (start >> vec3u(6u));
    let toward = heading(run.xy);
    let piece = Piece(start >> vec3u(6u), select(toward.unit, NORTH, toward.length == 0), toward.length, run.z, i32(arrow.shape >> 16u), team);
    var impact = scenery_impact(piece);
    if team != 0u {
        impact = sooner(impact, defender_impact(piece));
    }
    if team == 0u || input.frame.has_armies != 0u {
        impact = sooner(impact, body_impact(piece, arrow.source));
    }
    if impact.part != NONE {
        land_arrow(index, arrow, piece, impact);
    }
    if impact.part != NONE || arrow.until <= input.frame.tick || end.z > CEILING || any(end.xy != bounded2(end.xy, config.half_side * 64)) {
        arrow = ArrowRow();
        bitset_remove(used_arrows(), index);
    } else {
        arrow = ArrowRow(arrow.until, end.x, end.y, end.z, arrow.step_x, arrow.step_y, arrow.step_z - i32(arrow.shape & 0xffffu), arrow.shape, arrow.source, arrow.damage);
    }
    store_ArrowRow(arrow_at(index), arrow);
    check_loops_ran();
}

@compute @workgroup_size(GROUP)
fn fly_arrows(thread: Thread) {
    extended = true;
    let index = begin_reporting(thread);
    if index < config.arrow_count && grid[arrow_at(index)] != 0u {
        fly_arrow(index);
    }
}
