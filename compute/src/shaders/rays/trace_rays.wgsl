// Traces each ray through the bodies on its line, and queues the chains that follow from its hits.

var<workgroup> traced_ray: Ray;

fn queue_follow_up(effect: u32, chance: u32, hit: Hit) {
    if effect != 0u && (random(FOR_FOLLOW_UP + effect, hit.order) >> 1u) < chance {
        let place = sorted_place(hit.sorted_index);
        let source = source_of(source_attacker(hit.source), effect);
        queue_chain(Chain(source, hit.order, place.x, place.y, sorted_slot(hit.sorted_index), hit.amount, NONE));
    }
}

fn strike_body(ray: Ray, found: Found, struck: u32) -> Rolled {
    let row = source_row(ray.source);
    let order = ray.order | (struck << 4u);
    var roll = Rolled(VERDICT_HIT, 0u, select(effects[row].damage, effects[row].weak_damage, found.weak != 0u));
    if effects[row].test != 0u {
        let kind = rules.kinds[motion[sorted_slot(found.sorted_index)].flags & KIND_MASK];
        roll = rolled(effects[row], kind, roll.amount, input.frame.salt, order);
        let side = side_of(source_attacker(ray.source));
        emit_event(EVENT_ROLL, side, roll.verdict | (roll.d20 << 8u), sorted_place(found.sorted_index), roll.amount, found.id);
        if roll.verdict >= VERDICT_MISS {
            return roll;
        }
    }
    let hit = hit_of(found.sorted_index, ray.source, roll.amount, order, NONE, found.weak != 0u, -unpack_unit(ray.bearing));
    land_hit(hit);
    queue_follow_up(effects[row].first_follow_up, effects[row].first_chance, hit);
    queue_follow_up(effects[row].second_follow_up, effects[row].second_chance, hit);
    return roll;
}

fn end_ray(index: u32, ray: Ray, end: i32, last_harmed: u32) {
    add_count(COUNT_RAYS, 1u);
    rays[index].end = end;
    rays[index].last_body = last_harmed;
    if last_harmed != NONE && effects[source_row(ray.source)].echo != 0u {
        let weapon_and_pellet = (ray.order >> 9u) & 0x3fu;
        atomicMax(&counters[config.last_rays + source_attacker(ray.source)], (weapon_and_pellet << 26u) | (index + 1u));
    }
}

// A structure's ray, which needs no search.
fn strike_surely(index: u32, ray: Ray) {
    let sorted_index = ray.sure_body;
    let roll = strike_body(ray, Found(0u, motion[sorted_slot(sorted_index)].id, sorted_index, 0, 0u), 0u);
    report_roll(source_attacker(ray.source), roll);
    end_ray(index, ray, heading(sorted_place(sorted_index) - vec2i(ray.x, ray.y)).length, select(NONE, sorted_index, roll.verdict < VERDICT_MISS));
}

fn trace(index: u32, ray: Ray) {
    let effect = effects[source_row(ray.source)];
    search_along(line_of(vec3i(ray.x, ray.y, ray.z), unpack_unit(ray.bearing), unpack_unit(ray.pitch), effect.reach), ray.back, true);
    var last_harmed = NONE;
    var struck = 0u;
    for (; struck < effect.targets; struck++) {
        let found = find(search.line.limit, struck != 0u);
        if found.key == NONE {
            break;
        }
        search.after = found;
        if lane == 0u && strike_body(ray, found, struck).verdict < VERDICT_MISS {
            last_harmed = found.sorted_index;
        }
    }
    if lane == 0u {
        end_ray(index, ray, select(search.line.limit, i32(search.after.key), struck == effect.targets), last_harmed);
    }
}

@compute @workgroup_size(GROUP)
fn trace_rays(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_searching(group, local_index);
    let count = broadcast(counter(RAY_COUNT));
    for (var index = workgroup_index(group); index < count; index += workgroup_count(group)) {
        if lane == 0u {
            traced_ray = rays[index];
        }
        let ray = workgroupUniformLoad(&traced_ray);
        if ray.sure_body == NONE {
            trace(index, ray);
        } else if lane == 0u {
            strike_surely(index, ray);
        }
    }
    check_loops_ran();
}
