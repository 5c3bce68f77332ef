// Turns each hero's shot into rays, a workgroup apiece.

fn weak_point(slot: u32) -> vec3i {
    let kind = rules.kinds[motion[slot].flags & KIND_MASK];
    return vec3i(place_of(position_of(slot)) + stretched(unpack_unit(motion[slot].facing), kind.weak_ahead), kind.weak_height);
}

// How far a line gets before it is just inside a body, or cover, the ground or its range ends it. It passes
// through walls, since a camera over the shoulder of a hero who stands beside one is inside it.
fn probe(line: Line, back: u32) -> i32 {
    search_along(line, back, false);
    let found = first_on_line();
    return select(found.inside, max(search.line.limit, 0), found.key == NONE);
}

// What the camera points at, leaving out all that is between it and the hero.
fn point_under_crosshair(shot: ShotRow) -> vec3i {
    let view = heading(vec2i(shot.toward_x, shot.toward_y));
    let bearing = select(view.unit, NORTH, view.length == 0);
    let pitch = pitch_of(view.length, shot.toward_z);
    let range = effects[shot.effect].reach + config.muzzle_ahead;
    let camera = line_of(vec3i(shot.x, shot.y, shot.z), bearing, pitch, range);
    let level_with_hero = bounded(relative_to(camera, hero_place(shot.seat)).x, 0, camera.limit);
    let line = line_of(point_at(camera, level_with_hero), bearing, pitch, range);
    return point_at(line, probe(line, shot.back));
}

fn aim_hero(shot: ShotRow) {
    let source = source_of(shot.seat, shot.effect);
    var point = vec3i(shot.x, shot.y, shot.z);
    if shot.aim == AIM_CAMERA {
        point = point_under_crosshair(shot);
    } else if shot.aim == AIM_BODY {
        point = body_point(shot.slot, config.muzzle_height);
    } else if shot.aim == AIM_WEAK_SPOT {
        point = weak_point(shot.slot);
    }
    if effects[shot.effect].shape == SHAPE_PULSE {
        if lane == 0u {
            spread(area_of(point.xy, source, effects[shot.effect].damage, NONE, NONE));
        }
        return;
    }
    let middle = vec3i(hero_place(shot.seat), config.muzzle_height);
    let bearing = unit_or(point.xy - middle.xy, NORTH);
    search_along(line_of(middle, bearing, vec2i(UNIT, 0), config.muzzle_ahead), shot.back, true);
    let body_in_barrel = first_on_line().key != NONE;
    let cramped = body_in_barrel || search.line.limit < config.muzzle_ahead
        || within(point.xy - middle.xy, config.muzzle_ahead + AIM_DEPTH);
    let muzzle = middle.xy + stretched(bearing, select(config.muzzle_ahead, 0, cramped));
    queue_rays(source, shot.weapon, vec3i(muzzle, middle.z), bearing, point, shot.back, NONE);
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
