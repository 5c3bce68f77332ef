// Moves that no speed, shove or crush carries through a tile, a plot or a cover, or through a gap narrower than the mover.

// The furthest that anything near an obstacle moves in a tick along each axis, in 1/65536 m.
const LONGEST_MOVE = 2 << 16u;
const MOST_PUSHES = 3u;
const STANDING_TRIES = 1000u;

struct Contact {
    // From the obstacle.
    away: vec2i,
    depth: i32,
}

fn deeper(contact: Contact, offset: vec2i, clearance: i32) -> Contact {
    let apart = heading(offset);
    if clearance - apart.length > contact.depth {
        return Contact(apart.unit, clearance - apart.length);
    }
    return contact;
}

// One that is built upon walks out of its own plot, which is `spared`.
fn deepest_contact(mover: Mover, place: vec2i, spared: vec2i) -> Contact {
    var near = NearSquare(NO_SQUARE, vec2i(0), NONE);
    if HAS_TERRAIN {
        near = nearest_square(tiles(config.solid_tiles), place, mover.radius, NO_SQUARE);
    }
    if mover.minds_plots {
        let plot = nearest_square(plots(), place, mover.radius, spared);
        if plot.key < near.key {
            near = plot;
        }
    }
    var contact = Contact();
    if near.square.x >= 0 {
        contact = deeper(contact, near.offset, mover.radius);
    }
    for (var at = covers_near(place); lists_cover_within(at, mover.radius); at++) {
        let cover = listed_cover(at);
        let offset = place - cover_place(cover);
        if obstructs(cover, mover) {
            contact = deeper(contact, offset + vec2i(i32(all(offset == vec2i(0))), 0), rules.covers[cover].radius + mover.radius);
        }
    }
    return contact;
}

// Goes in steps of at most half its radius. After each it is pushed out of what it overlaps. It stops where a few pushes
// do not free it, or where a second one would squeeze it onward.
fn swept(mover: Mover, start: vec2i, wanted: vec2i) -> vec2i {
    let run = bounded2(wanted - start, LONGEST_MOVE);
    let size = abs(run);
    let length = u32(max(size.x, size.y) + (min(size.x, size.y) >> 1u));
    var halvings = 0u;
    while shift_right(length, halvings) > u32(mover.radius) * 32u {
        halvings++;
    }
    let step = scale_down2(run, halvings);
    let spared = square_at(plots(), place_of(start));
    var steps = shift_left(1u, halvings);
    var position = start;
    var trial = start + run - step * i32(steps - 1u);
    var pushes = 0u;
    // Where it was stopped, and how deep it was there.
    var stop = vec3i(0);
    while steps != 0u {
        let contact = deepest_contact(mover, place_of(trial), spared);
        if stop.z != 0 {
            // One that was already deeper in takes what it can get.
            return select(position, stop.xy, contact.depth > stop.z && stop.z < mover.radius);
        }
        if contact.depth <= select(0, CONTACT_SLACK, pushes != 0u) {
            position = trial;
            trial += step;
            steps--;
            pushes = 0u;
        } else if pushes == MOST_PUSHES || (pushes != 0u && along(step, contact.away) > 0) {
            stop = vec3i(trial, contact.depth);
            trial = position;
        } else {
            trial += stretched(contact.away, contact.depth) * 64;
            pushes++;
        }
    }
    return position;
}

fn moved(mover: Mover, start: vec2i, wanted: vec2i) -> vec2i {
    var end = inside_world(wanted);
    if mover.flies {
        return inside_map(end);
    }
    if HAS_TERRAIN || config.cover_count != 0u || mover.minds_plots {
        end = swept(mover, start, end);
    }
    // A round edge gives way to a tile.
    return select(inside_world(end), end, HAS_TERRAIN);
}

// This position if the mover fits there, and otherwise one where it does, from a spiral of nodes round it. One that fits at
// none takes the first with the most room.
fn standing_position(mover: Mover, wanted: vec2i) -> vec2i {
    let centre = place_of(inside_map(wanted));
    let on_corners = (divide(u32(2 * mover.radius - 1), u32(config.node_size)) & 1u) == 1u;
    var position = wanted;
    var roomiest = vec3i(config.refuge_x * 64, config.refuge_y * 64, mover.radius);
    for (var nth = 1u; nth <= STANDING_TRIES && roomiest.z > CONTACT_SLACK; nth++) {
        let depth = deepest_contact(mover, place_of(position), NO_SQUARE).depth;
        roomiest = select(roomiest, vec3i(position, depth), depth < roomiest.z);
        let place = centre + scale_down2(direction((nth * GOLDEN_TURN) >> 16u) * i32(nth + ((nth * nth * nth) >> 15u)), 8u);
        // In a passage that is narrower than the mover, the most room may be between the nodes of its own kind.
        let is_corner = on_corners && (nth & 3u) != 0u;
        position = node_place(node_near(place, is_corner), is_corner) * 64;
    }
    return roomiest.xy;
}
