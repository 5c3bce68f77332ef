// Aiming an arrow at a moving target. Speeds and gravity are in 1/65536 m a tick, and times in 1/64 of a tick.

struct Bow {
    speed: u32,
    gravity: u32,
    radius: u32,
    // The ticks that its arrow lasts.
    lasts: u32,
    lobs: bool,
}

struct Mark {
    offset: vec3i,
    // In 1/32768 m a tick.
    velocity: vec2i,
}

fn bow_of(effect: u32) -> Bow {
    let speed = u32(effects[effect].speed);
    let gravity = u32(effects[effect].spacing);
    let lasts = select(LONGEST_FLIGHT, divide(u32(effects[effect].reach) * 64u, speed) + 1u, gravity == 0u);
    return Bow(speed, gravity, u32(effects[effect].width), min(lasts, LONGEST_FLIGHT), has(effects[effect].flags, LOBS));
}

fn shoots_over_walls(kind: u32) -> bool {
    return rules.kinds[kind].attack == ATTACK_ARROW && effects[rules.kinds[kind].effect].spacing != 0;
}

// A product of up to 44 bits, without its last 12.
fn product_in_4096ths(a: u32, b: u32) -> u32 {
    let product = wide_product(a, b);
    return (product.y << 20u) | (product.x >> 12u);
}

// Where an arrow that flew straight would have to be after this time: ahead of the mark, and above it by the drop.
fn point_to_aim_at(bow: Bow, mark: Mark, time: u32) -> vec3i {
    let drop = product_in_4096ths((time * time) >> 7u, bow.gravity);
    return mark.offset + vec3i(scale_down2(mark.velocity * i32(time >> 2u), 9u), i32(drop));
}

fn length_of(offset: vec3i) -> i32 {
    return heading(vec2i(heading(offset.xy).length, offset.z)).length;
}

fn part_of_speed(speed: i32, unit: i32) -> i32 {
    return i32(product_in_4096ths(u32(speed), magnitude(unit)) >> 2u) * sign(unit);
}

// Two times of flight reach a mark, one on each side of the time that needs the least speed. Bisection finds the one
// wanted. A mark that is out of reach gets the shot that comes nearest.
fn first_step(bow: Bow, mark: Mark) -> vec3i {
    let longest = LONGEST_FLIGHT * 64u - 1u;
    var easiest = longest;
    if bow.gravity != 0u {
        easiest = min(root(divide(u32(length_of(mark.offset)) << 10u, bow.gravity) << 1u) << 4u, longest);
    }
    let is_high = bow.lobs && 2u * bow.speed < (LONGEST_FLIGHT - 64u) * bow.gravity;
    var time = easiest;
    var too_far = select(0u, longest, is_high);
    for (var nth = 0u; nth < 16u; nth++) {
        let middle = (time + too_far) >> 1u;
        let reaches = u32(length_of(point_to_aim_at(bow, mark, middle))) <= product_in_4096ths(bow.speed, middle);
        time = select(time, middle, reaches);
        too_far = select(middle, too_far, reaches);
    }
    let point = point_to_aim_at(bow, mark, time);
    let pitch = unit_or(vec2i(heading(point.xy).length, point.z), vec2i(UNIT, 0));
    let level = part_of_speed(i32(bow.speed), pitch.x);
    let bearing = unit_or(point.xy, NORTH);
    // Half a tick's fall makes whole ticks land on the true curve.
    return vec3i(part_of_speed(level, bearing.x), part_of_speed(level, bearing.y), part_of_speed(i32(bow.speed), pitch.y) - i32(bow.gravity >> 1u));
}
