// New bodies take the lowest free slots: the children of the dead first, then those ordered.
// What does not fit waits.

struct Births {
    children: u32,
    ordered: u32,
}

fn births() -> Births {
    // The cell entries count too, since there is one for each body retired this tick.
    let room = config.slot_count - max(bitset_count(used_slots()), counter(SORTED_COUNT));
    let children = min(bitset_count(splitters()), room >> 1u) * 2u;
    // The last slots are kept for children, or a world full of dead parents would never clear.
    let ordered = min(input.frame.spawn_end - counter(HEAD_SPAWNED), sub_saturating(room - children, CHILD_SLOTS));
    return Births(children, ordered);
}

fn first_facing(place: vec2i) -> u32 {
    let south = vec2i(0, -UNIT);
    return pack_unit(select(south, unit_or(hero_place(0u) - place, south), input.frame.hero_count > 0u));
}

fn spawn_body(rank: u32, kind_and_flags: u32, wanted: vec2i, travelled: u32, health: u32, fighter: Fighter) {
    let slot = nth_vacancy(used_slots(), rank);
    let kind = rules.kinds[kind_and_flags & KIND_MASK];
    let flags = kind_and_flags | kind.flags | PRESENT | ALIVE;
    var position = inside_world(wanted);
    if HAS_TERRAIN {
        position = standing_position(mover_of(kind_and_flags & KIND_MASK, false), position);
    }
    var facing = first_facing(place_of(position));
    if has(flags, ON_PATH) {
        let start = on_path(travelled);
        position = start.position;
        facing = start.facing;
    }
    let id = counter(HEAD_NEXT_ID) + rank;
    let delay = kind.first_delay + wide_product(random(FOR_STAGGER, id), kind.stagger).y;
    motion[slot] = Motion(position.x, position.y, flags, facing, delay, 0u, id, travelled);
    var fresh = Vitals();
    fresh.greatest_health = select(health, kind.health, health == 0u);
    fresh.health = fresh.greatest_health;
    fresh.anchor_tick = select(0u, input.frame.tick, config.stuck_ticks != 0u);
    vitals[slot] = fresh;
    if input.frame.ails != 0u {
        clear_ailments(slot);
    }
    if input.frame.has_armies != 0u {
        store_Fighter(fighter_at(slot), fighter);
        count_into_team(flags, 1u);
    }
    // `scatter_bodies` marks the slot as used, because the bitset has to hold still here.
    add_cell_entry(counter(SORTED_COUNT) + rank, slot, flags | FRESH, position, coarse_radius_of(kind.radius));
}

fn find_order(ordinal: u32) -> u32 {
    var low = input.frame.first_spawn;
    var high = low + input.frame.spawn_orders;
    while high - low > 1u {
        let middle = (low + high) >> 1u;
        // Ordinals may wrap, so they are compared by their difference.
        if bitcast<i32>(ordinal - spawns[middle].first) >= 0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

// A sunflower's seeds, which cover a disc evenly for any count.
fn disc_offset(nth: u32, count: u32, radius: i32) -> vec2i {
    let area_share = long_quotient(vec4u(0u, 2u * nth + 1u, 0u, 0u), 2u * count).x;
    let distance = wide_product(root(area_share) << 16u, u32(radius)).y;
    let unit = direction((nth * GOLDEN_TURN) >> 16u);
    let size = vec2i(vec2u(wide_product(distance << 2u, magnitude(unit.x) << 16u).y, wide_product(distance << 2u, magnitude(unit.y) << 16u).y));
    return select(size, -size, unit < vec2i(0));
}

fn ordered_position(order: SpawnRow, nth: u32, id: u32) -> vec2i {
    let centre = vec2i(order.x, order.y);
    if order.placement == PLACE_LINE {
        return centre + vec2i(order.size_x, order.size_y) * i32(nth);
    }
    if order.placement == PLACE_DISC {
        return centre + disc_offset(nth, order.count, order.size_x);
    }
    if order.placement == PLACE_RECTANGLE {
        let half = vec2i(order.size_x, order.size_y);
        let corner_offset = vec2u(wide_product(random(FOR_EAST, id), 2u * u32(half.x)).y, wide_product(random(FOR_NORTH, id), 2u * u32(half.y)).y);
        return centre - half + vec2i(corner_offset);
    }
    if order.placement == PLACE_PATH {
        return centre;
    }
    var band = usual_band();
    if order.placement == PLACE_BAND {
        band = Band(order.x, order.y, u32(order.size_x), u32(order.size_y));
    }
    return rising_place(order.flags & KIND_MASK, id, band, true) * 64;
}

@compute @workgroup_size(GROUP)
fn spawn_bodies(thread: Thread) {
    let rank = thread_index(thread);
    let due = births();
    if rank == 0u {
        set_counter(BORN_CHILDREN, due.children);
        set_counter(BORN_ORDERED, due.ordered);
    }
    if rank >= due.children + due.ordered {
        return;
    }
    var flags: u32;
    var position: vec2i;
    var travelled = 0u;
    var health = 0u;
    var fighter = Fighter();
    if rank < due.children {
        let parent = nth_member(splitters(), rank >> 1u);
        let kind = rules.kinds[motion[parent].flags & KIND_MASK];
        let is_first = (rank & 1u) == 0u;
        let aside = stretched(left_of(unpack_unit(motion[parent].facing)), kind.child_offset) * 64;
        flags = select(kind.second_child, kind.first_child, is_first);
        position = position_of(parent) + select(-aside, aside, is_first);
        if REVISION > 1u {
            position = moved(mover_of(flags, input.frame.has_bulk != 0u), position_of(parent), position);
        }
        flags |= motion[parent].flags & TEAM_MASK;
        if input.frame.has_armies != 0u {
            fighter = Fighter(fighter_in(parent).role & ~HAS_STRUCK, fighter_in(parent).until, 0u, 0u);
        }
        if has(motion[parent].flags, ON_PATH) {
            let apart = u32(kind.child_offset) * PATH_PARTS;
            travelled = select(sub_saturating(motion[parent].travelled, apart), motion[parent].travelled + apart, is_first);
        }
        if is_first {
            motion[parent].flags &= ~SPLITS;
        }
    } else {
        let ordinal = counter(HEAD_SPAWNED) + rank - due.children;
        let order = spawns[find_order(ordinal)];
        flags = order.flags;
        position = ordered_position(order, ordinal - order.first, counter(HEAD_NEXT_ID) + rank);
        health = order.health;
        fighter = Fighter(order.role, select(0u, input.frame.tick + order.lasts, order.lasts != 0u), 0u, 0u);
    }
    spawn_body(rank, flags, position, travelled, health, fighter);
}
