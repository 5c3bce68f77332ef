// Heroes' and minions' missiles. The ring's places come first, and then a few for each minion.

// A missile with more bodies than this round it is left to the whole workgroup.
const CROWDED = 128u;
// It ends this far short of a wall, so that its blast is on its own side.
const WALL_GAP = 64;

// One tick of a missile.
struct Flight {
    index: u32,
    source: u32,
    position: vec2i,
    left: i32,
    // The ids, counted from 1, of the bodies that it has struck.
    struck: vec4u,
    line: Line,
    // In 1/65536 m.
    travel: i32,
    ends: bool,
    // The sorted index of the body on which it ends, or `NONE`.
    last_body: u32,
    // The corners of the cells that hold every body it can touch.
    low: vec2u,
    high: vec2u,
}

var<workgroup> crowded: array<u32, GROUP>;
var<workgroup> crowded_count: atomic<u32>;
var<workgroup> crowded_flight: Flight;
var<workgroup> owed_chains: array<Chain, GROUP>;
var<workgroup> owed_chain_count: atomic<u32>;

// A lane holds back its missile's first hits, so that the workgroup can take their places in the queue at one go.
// `held_bodies` has their sorted indices.
var<private> held_hit: Hit;
var<private> held_bodies: vec4u;
var<private> held_count: u32;
// The held hits, and above `STILL_FLYING` the missiles that go on.
var<workgroup> flight_counts: atomic<u32>;
const STILL_FLYING = 0x10000u;

fn missile_at(index: u32) -> u32 {
    return config.missiles + index * MissileRow_WORDS;
}

fn launch_missile(index: u32, source: u32, place: vec2i, bearing: vec2i, aim: vec2i) {
    let effect = source_row(source);
    var range = effects[effect].reach;
    if has(effects[effect].flags, STOPS_AT_AIM) {
        range = min(range, heading(aim - place).length);
    }
    store_MissileRow(missile_at(index), MissileRow(source, place.x * 64, place.y * 64, pack_unit(bearing), range * 64, 0u, 0u, 0u, 0u));
}

fn flight_of(index: u32) -> Flight {
    let missile = load_MissileRow(missile_at(index));
    let effect = source_row(missile.source);
    var flight = Flight();
    flight.index = index;
    flight.source = missile.source;
    flight.position = vec2i(missile.x, missile.y);
    flight.left = missile.left;
    flight.struck = vec4u(missile.struck_0, missile.struck_1, missile.struck_2, missile.struck_3);
    flight.travel = min(effects[effect].speed, missile.left);
    flight.ends = flight.travel == missile.left;
    flight.last_body = NONE;
    let start = place_of(flight.position);
    flight.line = Line(vec3i(start, config.muzzle_height), unpack_unit(missile.bearing), vec2i(UNIT, 0), 0, (flight.travel + 63) >> 6u);
    for (var at = covers_near(start); lists_cover_within(at, flight.line.limit); at++) {
        let cover = rules.covers[listed_cover(at)];
        let entry = meet_cylinder(flight.line, relative_to(flight.line, vec2i(cover.x, cover.y)), cover.radius, cover.height).entry;
        if entry >= 0 {
            flight.line.limit = entry;
            flight.travel = min(flight.travel, entry * 64);
            flight.ends = true;
        }
    }
    if HAS_TERRAIN {
        let entry = wall_entry(flight.line, 0, flight.line.limit + WALL_GAP);
        if entry != NONE {
            flight.line.limit = max(i32(entry) - WALL_GAP, 0);
            flight.travel = min(flight.travel, flight.line.limit * 64);
            flight.ends = true;
        }
    }
    let end = start + stretched(flight.line.bearing, flight.line.limit);
    let margin = effects[effect].width + i32(input.frame.largest_radius << 4u) + 16;
    flight.low = grid_offset(min(start, end) - margin) >> vec2u(10u);
    flight.high = grid_offset(max(start, end) + margin) >> vec2u(10u);
    return flight;
}

fn bodies_round(flight: Flight) -> u32 {
    var count = 0u;
    for (var row = flight.low.y; row <= flight.high.y; row++) {
        let span = bodies_in_row(row, vec2u(flight.low.x, flight.high.x));
        count += span.y - span.x;
    }
    // With no bodies the grid was not sorted.
    return min(count, counter(SORTED_COUNT));
}

// The first body that it touches and has not struck, among every `stride`-th of those round it.
fn first_touched(flight: Flight, share: u32, stride: u32) -> Found {
    let radius = effects[source_row(flight.source)].width;
    let origin = flight.line.origin.xy + config.half_side;
    var first = NOTHING;
    for (var row = flight.low.y; row <= flight.high.y; row++) {
        let span = bodies_in_row(row, vec2u(flight.low.x, flight.high.x));
        for (var sorted_index = span.x + share; sorted_index < span.y; sorted_index += stride) {
            let x_radius = sorted_bodies[sorted_index].x_radius;
            let offset = vec2i(vec2u(x_radius, sorted_bodies[sorted_index].y_thaw) & vec2u(OFFSET_MASK)) - origin;
            let centre = vec2i(along(offset, flight.line.bearing), along(offset, left_of(flight.line.bearing)));
            let contact = radius + i32((x_radius >> 24u) << 4u);
            if abs(centre.y) <= contact && centre.x >= -contact && centre.x <= flight.line.limit + contact && is_enemy_of(0u, sorted_index) {
                let slot = sorted_slot(sorted_index);
                let entry = meet_cylinder(flight.line, centre, contact, FAR).entry;
                let found = Found(bitcast<u32>(entry), motion[slot].id, sorted_index, 0, 0u);
                let is_next = entry >= 0 && precedes(found, first) && all(flight.struck != vec4u(found.id + 1u));
                if is_next && !passes_under(flight.source, slot) && !is_hidden(flight.line.origin.xy, flight.line.origin.xy + offset) {
                    first = found;
                }
            }
        }
    }
    return first;
}

fn leaves_hits(flight: Flight) -> bool {
    let effect = source_row(flight.source);
    return effects[effect].damage != 0u || has(effects[effect].flags, HAS_PAYLOAD | LAYS_STATUS);
}

fn missile_hit(flight: Flight, sorted_index: u32) -> Hit {
    let damage = effects[source_row(flight.source)].damage;
    return hit_of(sorted_index, flight.source, damage, BY_MISSILE | (flight.index << 4u), NONE, false, stretched(flight.line.bearing, -1024));
}

fn pierce(flight: ptr<function, Flight>, found: Found) {
    let effect = source_row(flight.source);
    let earlier = min(flight.struck, vec4u(1u));
    if earlier.x + earlier.y + earlier.z + earlier.w + 1u >= effects[effect].targets {
        flight.last_body = found.sorted_index;
        flight.ends = true;
    }
    flight.struck = vec4u(found.id + 1u, flight.struck.xyz);
}

fn owe_chain(chain: Chain) {
    owed_chains[atomicAdd(&owed_chain_count, 1u)] = chain;
}

// Returns whether it flies on.
fn finish_flight(flight: Flight) -> bool {
    let wanted = flight.position + stretched(flight.line.bearing, flight.travel);
    let position = inside_world(wanted);
    if !flight.ends && all(position == wanted) {
        let struck = flight.struck;
        store_MissileRow(missile_at(flight.index), MissileRow(
            flight.source, position.x, position.y, pack_unit(flight.line.bearing), flight.left - flight.travel,
            struck.x, struck.y, struck.z, struck.w,
        ));
        return true;
    }
    store_MissileRow(missile_at(flight.index), MissileRow());
    let effect = source_row(flight.source);
    let then = effects[effect].then;
    if then == 0u {
        return false;
    }
    var place = place_of(position);
    var body = NONE;
    if flight.last_body != NONE {
        place = sorted_place(flight.last_body);
        body = sorted_slot(flight.last_body);
    }
    let source = source_of(source_attacker(flight.source), then);
    let cause = BY_MISSILE | (flight.index << 4u);
    if effects[then].shape == SHAPE_CHAIN {
        owe_chain(Chain(source, cause, place.x, place.y, body, effects[effect].damage, NONE));
    } else {
        spread(area_of(place, source, effects[then].damage, cause, NONE));
    }
    return false;
}

// Returns whether it was flown, and flies on.
fn fly_alone(index: u32) -> bool {
    var flight = flight_of(index);
    // New content may have made its row something else.
    if effects[source_row(flight.source)].shape != SHAPE_MISSILE {
        store_MissileRow(missile_at(index), MissileRow());
        return false;
    }
    let count = bodies_round(flight);
    if count > CROWDED {
        crowded[atomicAdd(&crowded_count, 1u)] = index;
        return false;
    }
    while count != 0u && flight.last_body == NONE {
        let found = first_touched(flight, 0u, 1u);
        if found.key == NONE {
            break;
        }
        if leaves_hits(flight) {
            held_hit = missile_hit(flight, found.sorted_index);
            if held_count < 4u {
                held_bodies = vec4u(found.sorted_index, held_bodies.xyz);
                held_count++;
            } else {
                land_hit(held_hit);
            }
        }
        pierce(&flight, found);
    }
    return finish_flight(flight);
}

fn fly_together(index: u32) {
    // Lane 0 rewrites the row, so no other reads it.
    if lane == 0u {
        crowded_flight = flight_of(index);
    }
    var flight = workgroupUniformLoad(&crowded_flight);
    while flight.last_body == NONE {
        best = first_touched(flight, lane, GROUP);
        let found = pick(NOTHING);
        if found.key == NONE {
            break;
        }
        if lane == 0u && leaves_hits(flight) {
            land_hit(missile_hit(flight, found.sorted_index));
        }
        pierce(&flight, found);
    }
    if lane == 0u && finish_flight(flight) {
        add_count(COUNT_IN_FLIGHT, 1u);
    }
}

// `earlier` is how many the other lanes held before this one. All lanes must call it.
fn land_held_hits(earlier: u32) {
    let counts = atomicLoad(&flight_counts);
    var first = 0u;
    if lane == 0u && counts != 0u {
        first = atomicAdd(&counters[HIT_COUNT], counts & (STILL_FLYING - 1u));
        add_count(COUNT_IN_FLIGHT, counts >> 16u);
    }
    first = broadcast(first) + earlier;
    for (var nth = 0u; nth < held_count; nth++) {
        held_hit.sorted_index = held_bodies.x;
        held_bodies = held_bodies.yzwx;
        place_hit(first + nth, held_hit);
    }
}

// Flies each lane's missile, if it has one, and then leaps the chains owed. All lanes must call it.
fn fly_missiles(index: u32) {
    held_count = 0u;
    var earlier = 0u;
    if index != NONE && load_MissileRow(missile_at(index)).source != 0u {
        let flies_on = fly_alone(index);
        earlier = atomicAdd(&flight_counts, held_count + select(0u, STILL_FLYING, flies_on)) & (STILL_FLYING - 1u);
    }
    storageBarrier();
    workgroupBarrier();
    land_held_hits(earlier);
    let crowded_missiles = broadcast(atomicLoad(&crowded_count));
    for (var i = 0u; i < crowded_missiles; i++) {
        fly_together(crowded[i]);
    }
    let chain_count = broadcast(atomicLoad(&owed_chain_count));
    for (var i = 0u; i < chain_count; i++) {
        follow_chain(owed_chains[i]);
    }
}
