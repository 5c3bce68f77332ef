// Bodies' new shots take their places in the pool.

// A shot that finds the pool full waits in its body.
fn launch_shots(first_rank: u32, stride: u32) {
    let count = min(bitset_count(launchers()), config.projectile_count - bitset_count(used_projectiles()));
    for (var rank = first_rank; rank < count; rank += stride) {
        let slot = nth_member(launchers(), rank);
        let flags = motion[slot].flags;
        let kind = rules.kinds[flags & KIND_MASK];
        let velocity = stretched(unpack_unit(motion[slot].facing), kind.shot_speed);
        projectiles[nth_vacancy(used_projectiles(), rank)] = Projectile(
            motion[slot].x, motion[slot].y, velocity.x, velocity.y,
            input.frame.tick + kind.shot_ticks, attack_damage(slot, flags & KIND_MASK), flags & KIND_MASK, motion[slot].id,
        );
        motion[slot].flags = flags & ~WINDING;
        motion[slot].timer = kind.cooldown;
        tally(WORK_PROJECTILES, 1u);
    }
}

@compute @workgroup_size(GROUP)
fn launch_projectiles(thread: Thread) {
    extended = input.frame.ails != 0u;
    launch_shots(begin_reporting(thread), group_count(thread) * GROUP);
    check_loops_ran();
}
