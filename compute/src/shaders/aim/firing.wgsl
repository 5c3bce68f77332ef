// How every kind of attacker queues its rays.

fn body_point(slot: u32, muzzle_height: i32) -> vec3i {
    let height = rules.kinds[motion[slot].flags & KIND_MASK].height;
    return vec3i(place_of(position_of(slot)), select(muzzle_height, (height * 3) >> 2u, height < muzzle_height));
}

fn queue_rays(source: u32, weapon: u32, origin: vec3i, bearing: vec2i, point: vec3i, back: u32, sure_body: u32) {
    let effect = source_row(source);
    let pellets = select(1u, effects[effect].pellets, sure_body == NONE);
    if lane < pellets {
        let is_flanker = pellets > 1u && min(lane, pellets - 1u - lane) < (effects[effect].flags >> FLANKERS_SHIFT);
        let pitch = select(pitch_of(heading(point.xy - origin.xy).length, point.z - origin.z), vec2i(UNIT, 0), is_flanker);
        let height = select(origin.z, (origin.z * 3) >> 2u, is_flanker);
        // Half-steps to the left of the aim, so that an even number of pellets straddles it.
        let aside = i32(pellets) - 1 - 2 * i32(lane);
        let turned = fanned(bearing, pellets, lane, effects[effect].fan);
        let start = origin.xy + stretched(left_of(bearing), scale_down(aside * effects[effect].spacing, 1u));
        let order = order_of(source_attacker(source), weapon) | (lane << 9u);
        rays[atomicAdd(&counters[RAY_COUNT], 1u)] =
            Ray(source, order, start.x, start.y, height, pack_unit(turned), pack_unit(pitch), 0, NONE, back, sure_body);
    }
}

fn fire_from(place: vec2i, source: u32, slot: u32, sure_body: u32) {
    let point = body_point(slot, config.muzzle_height);
    queue_rays(source, 0u, vec3i(place, config.muzzle_height), unit_or(point.xy - place, NORTH), point, 0u, sure_body);
}

// The member of this rank, or `NONE` if there are too few. One lane finds it for them all.
fn shared_member(bitset: vec2u, rank: u32) -> u32 {
    var member = NONE;
    if lane == 0u && rank < bitset_count(bitset) {
        member = nth_member(bitset, rank);
    }
    return broadcast(member);
}
