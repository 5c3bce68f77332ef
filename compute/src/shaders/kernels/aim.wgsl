// Turns each hero's shot and each ready emitter into rays, a workgroup apiece.

// How long an emitter that finds nothing waits before it looks again.
const IDLE_TICKS = 10;
const NORTH = vec2i(0, UNIT);

fn body_point(slot: u32, muzzle_height: i32) -> vec3i {
    let height = rules.kinds[motion[slot].look & KIND_MASK].height;
    return vec3i(place_of(position_of(slot)), select(muzzle_height, (height * 3) >> 2u, height < muzzle_height));
}

fn weak_point(slot: u32) -> vec3i {
    let kind = rules.kinds[motion[slot].look & KIND_MASK];
    return vec3i(place_of(position_of(slot)) + stretched(unpack_unit(motion[slot].facing), kind.weak_ahead), kind.weak_height);
}

// How far a line gets before it is just inside a body, or cover, the ground or its range ends it.
fn probe(line: Line, back: u32) -> i32 {
    search_along(line, back);
    let found = next_on_line();
    return select(found.inside, max(search.line.limit, 0), found.key == NONE);
}

// What the camera points at, leaving out all that is between it and the hero.
fn point_under_crosshair(shot: ShotRow) -> vec3i {
    let look = heading(vec2i(shot.toward_x, shot.toward_y));
    let bearing = select(look.unit, NORTH, look.length == 0);
    let pitch = pitch_of(look.length, shot.toward_z);
    let range = effects[shot.effect].reach + plan.muzzle_ahead;
    let camera = line_of(vec3i(shot.x, shot.y, shot.z), bearing, pitch, range);
    let level_with_hero = bounded(relative_to(camera, hero_place(shot.seat)).x, 0, camera.limit);
    let line = line_of(point_at(camera, level_with_hero), bearing, pitch, range);
    return point_at(line, probe(line, shot.back));
}

fn queue_rays(source: u32, weapon: u32, origin: vec3i, bearing: vec2i, point: vec3i, back: u32, sure_spot: u32) {
    let effect = source_row(source);
    let pellets = select(1u, effects[effect].pellets, sure_spot == NONE);
    let pitch = pitch_of(heading(point.xy - origin.xy).length, point.z - origin.z);
    if lane < pellets {
        // Half-steps to the left of the aim, so that an even number of pellets straddles it.
        let aside = i32(pellets) - 1 - 2 * i32(lane);
        let turned = fanned(bearing, pellets, lane, effects[effect].fan);
        let start = origin.xy + stretched(left_of(bearing), scale_down(aside * effects[effect].spacing, 1u));
        let order = order_of(source_attacker(source), weapon) | (lane << 9u);
        rays[atomicAdd(&counters[RAY_COUNT], 1u)] =
            Ray(source, order, start.x, start.y, origin.z, pack_unit(turned), pack_unit(pitch), 0, NONE, back, sure_spot);
    }
}

fn aim_hero(shot: ShotRow) {
    let source = source_of(shot.seat, shot.effect);
    var point = vec3i(shot.x, shot.y, shot.z);
    if shot.aim == AIM_CAMERA {
        point = point_under_crosshair(shot);
    } else if shot.aim == AIM_BODY {
        point = body_point(shot.slot, plan.muzzle_height);
    } else if shot.aim == AIM_WEAK_SPOT {
        point = weak_point(shot.slot);
    }
    if effects[shot.effect].shape == SHAPE_PULSE {
        if lane == 0u {
            spread(area_of(point.xy, source, effects[shot.effect].damage, NONE, NONE));
        }
        return;
    }
    let middle = vec3i(hero_place(shot.seat), plan.muzzle_height);
    let bearing = unit_or(point.xy - middle.xy, NORTH);
    search_along(line_of(middle, bearing, vec2i(UNIT, 0), plan.muzzle_ahead), shot.back);
    let body_in_barrel = next_on_line().key != NONE;
    let cramped = body_in_barrel || search.line.limit < plan.muzzle_ahead
        || within(point.xy - middle.xy, plan.muzzle_ahead + AIM_DEPTH);
    let muzzle = middle.xy + stretched(bearing, select(plan.muzzle_ahead, 0, cramped));
    queue_rays(source, shot.weapon, vec3i(muzzle, middle.z), bearing, point, shot.back, NONE);
}

fn fire_from(place: vec2i, source: u32, slot: u32, sure_spot: u32) {
    let point = body_point(slot, plan.muzzle_height);
    queue_rays(source, 0u, vec3i(place, plan.muzzle_height), unit_or(point.xy - place, NORTH), point, 0u, sure_spot);
}

// The member of this rank, or `NONE` if there are too few. One lane finds it for them all.
fn shared_member(roster: vec2u, rank: u32) -> u32 {
    var member = NONE;
    if lane == 0u && rank < roster_size(roster) {
        member = nth_member(roster, rank);
    }
    return broadcast(member);
}

fn aim_emitter(attacker: u32) {
    let place = attacker_place(attacker);
    let weapon = attackers[attacker].weapon;
    let rate = attackers[attacker].rate;
    search_round(place, ANY_BODY);
    let found = nearest(effects[weapon].reach);
    if found.key != NONE {
        fire_from(place, source_of(attacker, weapon), spot_slot(found.spot), NONE);
    }
    if lane == 0u {
        let after_shot = attackers[attacker].charge + rate - FULL_CHARGE;
        attackers[attacker].charge = select(after_shot, FULL_CHARGE - rate * IDLE_TICKS, found.key == NONE);
    }
}

@compute @workgroup_size(GROUP)
fn aim_heroes(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    if workgroup_index(group) < input.frame.shot_count {
        begin_searching(group, local_index);
        workgroupBarrier();
        aim_hero(input.shots[workgroup_index(group)]);
        check_loops_ran();
    }
}

// At most `plan.volley` emitters fire in a tick. The rest stay charged.
@compute @workgroup_size(GROUP)
fn aim_emitters(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_searching(group, local_index);
    let attacker = shared_member(ready_attackers(), workgroup_index(group));
    if workgroup_index(group) < plan.volley && attacker != NONE {
        aim_emitter(attacker);
    }
    check_loops_ran();
}
