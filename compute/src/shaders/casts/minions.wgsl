// A minion's tick, a workgroup apiece. It writes only its own `MinionAi`, and `finish_tick` then moves it,
// so that all of them see each other where the tick began.

// It follows its owner to a post of its own, and rests this near to that.
const POST_SLACK = 512;
const NEAREST_POST = 1536;
const POST_SPACING = 256;
// It walks this far inside its range.
const RANGE_SLACK = 64;
const CUT_OFF = 8192;

var<workgroup> jostle: array<atomic<i32>, 2>;

fn minion_ai_at(place: u32) -> u32 {
    return config.minion_ais + place * MinionAi_WORDS;
}

fn owner_place(minion: MinionRow) -> vec2i {
    return select(minion_place(minion), hero_place(minion.seat), minion.seat < input.frame.hero_count);
}

fn own_direction(place: u32) -> vec2i {
    return direction((place * GOLDEN_TURN) >> 16u);
}

fn body_radius(slot: u32) -> i32 {
    return rules.kinds[motion[slot].flags & KIND_MASK].radius;
}

fn edge_is_within(slot: u32, place: vec2i, reach: i32) -> bool {
    return within(place_of(position_of(slot)) - place, reach + body_radius(slot));
}

// Sets the search for its prey up, and returns how far that goes, or -1 for none.
fn begin_prey_search(place: u32) -> i32 {
    let minion = minion_in(place);
    let kind = rules.minions[minion.kind];
    let ai = load_MinionAi(minion_ai_at(place));
    if minion.kind == 0u || (kind.speed == 0 && ai.ready > input.frame.tick) {
        return -1;
    }
    let here = minion_place(minion);
    let slot = ai.prey_slot;
    let lives = is_living(slot, ai.prey_id);
    if has(kind.flags, KEEPS_PREY) && lives && edge_is_within(slot, here, kind.range) && !is_hidden(here, place_of(position_of(slot))) {
        // Only the grid knows a body's sorted index.
        search_round(bounded2(place_of(position_of(slot)), config.half_side), ANY_BODY);
        search.favoured = slot;
        return 0;
    }
    search_round(here, ANY_BODY);
    search.is_grounded = has(effects[kind.weapon].flags, GROUNDED);
    if kind.speed == 0 {
        search.tether = Tether(TO_EDGE, here, kind.range);
        return kind.range + i32(input.frame.largest_radius << 4u) + 16;
    }
    search.tether = Tether(TO_CENTRE, owner_place(minion), kind.leash);
    return min(heading(owner_place(minion) - here).length + kind.leash + RANGE_SLACK, FAR);
}

// How the others on its level push it, in 1/65536 m.
fn jostling(place: u32, minion: MinionRow) -> vec2i {
    let kind = rules.minions[minion.kind];
    for (var other_place = lane; other_place < input.frame.minion_bound; other_place += GROUP) {
        let other = minion_in(other_place);
        let offset = minion_place(minion) - minion_place(other);
        let contact = kind.radius + rules.minions[other.kind].radius;
        let is_level = !has(kind.flags ^ rules.minions[other.kind].flags, FLYING);
        if other.kind != 0u && other_place != place && is_level && within(offset, contact) {
            let push = stretched(unit_or(offset, own_direction(place)), contact - heading(offset).length) * 32;
            atomicAdd(&jostle[0], push.x);
            atomicAdd(&jostle[1], push.y);
        }
    }
    workgroupBarrier();
    return bounded2(vec2i(atomicLoad(&jostle[0]), atomicLoad(&jostle[1])), kind.speed * 2);
}

// Where a minion ends up that means to walk `distance` of the way `toward`.
fn minion_walk(minion: MinionRow, toward: Heading, distance: i32, push: vec2i) -> vec2i {
    let kind = rules.minions[minion.kind];
    let here = minion_place(minion);
    let mover = Mover(kind.radius, -1, has(kind.flags, FLYING), false);
    let start = vec2i(minion.x, minion.y);
    let wanted = start + stretched(round_cover(mover, here, toward), bounded(distance * 64, 0, kind.speed)) + push;
    if REVISION == 1u {
        return inside_world(clear_of_cover(mover, start, wanted));
    }
    return moved(mover, start, wanted);
}

// It has no field to follow, so it is called to its owner's side when terrain parts them.
fn is_cut_off(minion: MinionRow) -> bool {
    let here = minion_place(minion);
    let offset = owner_place(minion) - here;
    let is_parted = !within(offset, FAR) || (!within(offset, CUT_OFF) && is_barred(here, here + offset));
    return HAS_TERRAIN && !has(rules.minions[minion.kind].flags, FLYING) && (is_parted || is_solid(here));
}

fn first_missile_of(place: u32) -> u32 {
    return config.ring_length + place * MISSILES_A_MINION;
}

fn minion_attack(place: u32, minion: MinionRow, ai: ptr<function, MinionAi>, prey: Found) {
    let kind = rules.minions[minion.kind];
    let source = source_of(minion.seat, kind.weapon);
    let shape = effects[kind.weapon].shape;
    let slot = sorted_slot(prey.sorted_index);
    let here = minion_place(minion);
    let there = sorted_place(prey.sorted_index);
    ai.strikes = select(0u, ai.strikes, ai.prey_id == prey.id + 1u) + 1u;
    ai.prey_slot = slot;
    ai.prey_id = prey.id + 1u;
    ai.ready = input.frame.tick + kind.period;
    ai.attacked = input.frame.tick + 1u;
    var amount = effects[kind.weapon].damage;
    if shape == SHAPE_MISSILE {
        // The lane that flies a missile launches it.
        if lane == (ai.shots & (MISSILES_A_MINION - 1u)) {
            launch_missile(first_missile_of(place) + lane, source, here, unit_or(there - here, NORTH), there);
            add_count(COUNT_PROJECTILES, 1u);
        }
        ai.shots++;
    } else if shape == SHAPE_PULSE && lane == 0u {
        spread(area_of(there, source, amount, BY_MINION | place, NONE));
    } else if shape == SHAPE_RAY && lane == 0u {
        let is_small = rules.kinds[motion[slot].flags & KIND_MASK].stature == STATURE_SMALL;
        if kind.devours != 0u && ai.strikes >= kind.devours && is_small {
            amount = max(amount, vitals[slot].health);
        }
        land_hit(hit_of(prey.sorted_index, source, amount, BY_MINION | place, NONE, false, here - there));
    }
}

fn command_minion(place: u32, prey: Found) {
    let minion = minion_in(place);
    if broadcast(minion.kind) == 0u {
        return;
    }
    let kind = rules.minions[minion.kind];
    let here = minion_place(minion);
    var ai = load_MinionAi(minion_ai_at(place));
    // Every lane has read the row before one writes it.
    storageBarrier();
    stamp_minion(place, minion);
    let push = jostling(place, minion);
    let post = owner_place(minion) + stretched(own_direction(place), NEAREST_POST + i32(place & 7u) * POST_SPACING);
    var toward = heading(post - here);
    var distance = select(0, toward.length - POST_SLACK, kind.speed != 0 && minion.seat < input.frame.hero_count);
    if prey.key != NONE {
        let slot = sorted_slot(prey.sorted_index);
        toward = heading(sorted_place(prey.sorted_index) - here);
        distance = toward.length - body_radius(slot) - kind.range + RANGE_SLACK;
        if ai.ready <= input.frame.tick && edge_is_within(slot, here, kind.range) {
            minion_attack(place, minion, &ai, prey);
        }
    }
    if lane != 0u {
        return;
    }
    if toward.length != 0 && (prey.key != NONE || distance > 0) {
        ai.facing = pack_unit(toward.unit);
    }
    var step = vec2i(0);
    if kind.speed != 0 {
        step = select(minion_walk(minion, toward, distance, push), owner_place(minion) * 64, is_cut_off(minion)) - vec2i(minion.x, minion.y);
    }
    ai.step_x = step.x;
    ai.step_y = step.y;
    store_MinionAi(minion_ai_at(place), ai);
}

// One thread moves it and hurts it, and tells the report whether it lives.
fn end_minions_tick(place: u32) {
    var minion = minion_in(place);
    if minion.kind == 0u {
        return;
    }
    if has(rules.minions[minion.kind].flags, MORTAL) {
        erase_stamps(minion);
    }
    let at = config.minion_harm + place * 2u;
    let hurt = select(counter(at), NONE, counter(at + 1u) != 0u);
    if (hurt != 0u && hurt >= minion.health) || (minion.until != 0u && minion.until <= input.frame.tick + 1u) {
        minion = MinionRow();
    } else {
        let ai = load_MinionAi(minion_ai_at(place));
        minion.x += ai.step_x;
        minion.y += ai.step_y;
        minion.health -= hurt;
        atomicOr(&counters[OUT_MINIONS + (place >> 5u)], shift_left(1u, place));
    }
    store_MinionRow(minion_at(place), minion);
}
