// Bodies that follow the world's path. How far one has travelled is its state, and its position follows.

struct OnPath {
    position: vec2i,
    facing: u32,
}

fn on_path(travelled: u32) -> OnPath {
    var leg = 0u;
    while leg + 1u < config.leg_count && rules.legs[leg + 1u].start <= travelled {
        leg++;
    }
    let along_leg = i32(divide(min(travelled, config.path_length) - rules.legs[leg].start, PATH_PARTS));
    let place = vec2i(rules.legs[leg].x, rules.legs[leg].y) + stretched(unpack_unit(rules.legs[leg].bearing), along_leg);
    return OnPath(place * 64, rules.legs[leg].bearing);
}

// Returns whether the body has reached the end.
fn follow_path(slot: u32, flags: u32) -> bool {
    var step = rules.kinds[flags & KIND_MASK].path_speed;
    if has(flags, SLOWED) {
        step = wide_product(step << 8u, (WHOLE - motion[slot].slow) << 8u).y;
    }
    let travelled = motion[slot].travelled + step;
    let now = on_path(travelled);
    motion[slot].travelled = travelled;
    motion[slot].x = now.position.x;
    motion[slot].y = now.position.y;
    motion[slot].facing = now.facing;
    return travelled >= config.path_length;
}
