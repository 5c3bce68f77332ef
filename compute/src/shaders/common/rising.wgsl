// Where a body rises.

const RISING_TRIES = 12u;
// Rounding can bring a place this much nearer than it was meant to be.
const RISING_SLACK = 64;

// A part of a ring round a hero. Its angles are in 1/65536 of a turn, anticlockwise.
struct Band {
    nearest: i32,
    furthest: i32,
    start: u32,
    width: u32,
}

fn usual_band() -> Band {
    return Band(config.rise_nearest, config.rise_furthest, 0u, 0x10000u);
}

// Every square metre of the band is as likely as any other.
fn band_offset(band: Band, angle: u32, depth: u32) -> vec2i {
    let ends = vec2u(vec2i(band.nearest, band.furthest)) >> vec2u(4u);
    let squares = ends * ends;
    let distance = i32(root(squares.x + wide_product(depth, squares.y - squares.x).y) << 4u);
    return stretched(direction(band.start + (((angle & 0xffffu) * band.width) >> 16u)), max(distance, band.nearest));
}

fn within_rising_limit(place: vec2i) -> vec2i {
    if within(place, config.rise_within) {
        return place;
    }
    return scale_down2(heading(place).unit * (config.rise_within >> 3u), 11u);
}

// A place in the band round one exposed hero. Of several tries, it takes the first that is in the world and no nearer
// than the band to any of them, or else the one that keeps the most distance. A place from which there is no way is
// the last choice. The first try of a new body follows on from the last body's, so that a crowd leaves no side bare.
fn rising_place(kind: u32, id: u32, band: Band, is_new: bool) -> vec2i {
    var seats = 0u;
    var exposed = 0u;
    for (var seat = 0u; seat < input.frame.hero_count; seat++) {
        if is_exposed(seat) {
            seats = (seats << 2u) | seat;
            exposed++;
        }
    }
    let enough = reach_key(select(max(band.nearest - RISING_SLACK, 1), band.nearest, REVISION == 1u));
    var chosen = vec2i(0);
    var widest = 0u;
    for (var attempt = 0u; attempt < RISING_TRIES && widest < enough; attempt++) {
        let turn = random(FOR_RISING + attempt, id);
        let host = shift_right(seats, (((turn >> 16u) * exposed) >> 16u) * 2u) & 3u;
        var wanted = select(vec2i(0), hero_place(host), exposed > 0u);
        if REVISION == 1u {
            wanted += ray_offset(band, turn);
        } else {
            let angle = select(turn, (id * GOLDEN_TURN + input.frame.seed_salt) >> 16u, is_new && attempt == 0u);
            wanted += band_offset(band, angle, scramble(turn));
        }
        var place = within_rising_limit(wanted);
        var gap = NONE;
        if REVISION > 1u {
            place = bounded2(place, config.half_side);
            gap = select(gap, enough - 1u, any(place != wanted));
        }
        for (var seat = 0u; seat < input.frame.hero_count; seat++) {
            gap = min(gap, select(NONE, distance_key(hero_place(seat) - place), is_exposed(seat)));
        }
        if HAS_TERRAIN {
            let way = way_at(kind, place);
            gap = select(gap, 0u, select(is_solid(place), way.state < WAY_FOLLOW, way.field != 0u));
            place = select(place, way.node, way.is_tight);
        }
        if gap >= widest {
            widest = gap;
            chosen = place;
        }
    }
    return chosen;
}
