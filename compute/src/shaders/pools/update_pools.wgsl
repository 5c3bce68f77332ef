// The first workgroups each move a pool of pickups and place its drops. The rest move the projectiles.

@compute @workgroup_size(GROUP)
fn update_pools(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    extended = input.frame.ails != 0u;
    begin_cooperating(group, local_index);
    let nth = workgroup_index(group);
    if nth < input.frame.pickup_groups {
        update_pickups(nth);
        return;
    }
    let stride = (workgroup_count(group) - input.frame.pickup_groups) * GROUP;
    for (var index = (nth - input.frame.pickup_groups) * GROUP + lane; index < config.projectile_count; index += stride) {
        move_projectile(index);
    }
}
