// Traces each ray through the bodies on its line, and queues the chains that follow from its hits.

fn queue_follow_up(effect: u32, chance: u32, hit: Hit) {
    if effect != 0u && (random(FOR_FOLLOW_UP + effect, hit.order) >> 1u) < chance {
        let place = spot_place(hit.spot);
        let source = source_of(source_attacker(hit.source), effect);
        queue_chain(Chain(source, hit.order, place.x, place.y, spot_slot(hit.spot), hit.amount, NONE));
    }
}

// Returns false if a roll spared the body.
fn strike_body(ray: Ray, found: Found, struck: u32) -> bool {
    let row = source_row(ray.source);
    let order = ray.order | (struck << 4u);
    var amount = select(effects[row].damage, effects[row].weak_damage, found.weak != 0u);
    if effects[row].test != 0u {
        let kind = rules.kinds[motion[spot_slot(found.spot)].look & KIND_MASK];
        let roll = rolled(effects[row], kind, amount, input.frame.salt, order);
        let side = side_of(source_attacker(ray.source));
        show(EVENT_ROLL, side, roll.verdict | (roll.d20 << 8u), spot_place(found.spot), roll.amount, found.id);
        if roll.verdict >= VERDICT_MISS {
            return false;
        }
        amount = roll.amount;
    }
    let hit = Hit(0u, found.spot, ray.source, amount, order, NONE, 0u, 0u);
    land_hit(hit.spot, hit.source, hit.amount, hit.order, NONE, found.weak != 0u, vec2i(0));
    queue_follow_up(effects[row].first_follow_up, effects[row].first_chance, hit);
    queue_follow_up(effects[row].second_follow_up, effects[row].second_chance, hit);
    return true;
}

fn trace(index: u32) {
    let ray = rays[index];
    let effect = effects[source_row(ray.source)];
    search_along(line_of(vec3i(ray.x, ray.y, ray.z), unpack_unit(ray.bearing), unpack_unit(ray.pitch), effect.reach), ray.back);
    var last = NOTHING;
    var last_harmed = NONE;
    var struck = 0u;
    for (; struck < effect.targets; struck++) {
        let found = next_on_line();
        if found.key == NONE {
            break;
        }
        last = found;
        if lane == 0u && strike_body(ray, found, struck) {
            last_harmed = found.spot;
        }
    }
    if lane == 0u {
        tally(WORK_RAYS, 1u);
        rays[index].end = select(search.line.limit, i32(last.key), struck == effect.targets);
        rays[index].last_spot = last_harmed;
        if last_harmed != NONE && effect.echo != 0u {
            let weapon_and_pellet = (ray.order >> 9u) & 0x3fu;
            atomicMax(&counters[plan.last_rays + source_attacker(ray.source)], (weapon_and_pellet << 26u) | (index + 1u));
        }
    }
}

@compute @workgroup_size(GROUP)
fn trace_rays(thread: Thread) {
    if group_index(thread) >= counter(RAY_COUNT) {
        return;
    }
    begin_searching(thread);
    for (var index = group_index(thread); index < counter(RAY_COUNT); index += group_count(thread)) {
        trace(index);
    }
    check_loops_ran();
}
