// Separation is part of `move_bodies`. This does that part alone so that it can be timed, and changes nothing.

@compute @workgroup_size(GROUP)
fn separate_bodies(thread: Thread) {
    let sorted_index = thread_index(thread);
    if sorted_index >= counter(SORTED_COUNT) {
        return;
    }
    let slot = sorted_slot(sorted_index);
    let flags = motion[slot].flags;
    if (flags & (ALIVE | FROZEN | STUNNED | STILL | ON_PATH)) != ALIVE {
        return;
    }
    let radius = coarse_radius_of(rules.kinds[flags & KIND_MASK].radius);
    let pressure = pressure_on(Pressed(sorted_offset(sorted_index), radius, unpack_unit(motion[slot].facing)), slot);
    // This is never true, but a compiler cannot know that, and so it keeps the work.
    if (pressure.push.x ^ pressure.push.y ^ pressure.jam) == config.half_side + 0x40000000 {
        set_counter(SORTED_COUNT, 0u);
    }
}
