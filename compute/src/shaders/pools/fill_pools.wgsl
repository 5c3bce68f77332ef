// The first workgroups merge the drops that found no place, the next place new zones, and the rest new projectiles.

@compute @workgroup_size(GROUP)
fn fill_pools(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    extended = input.frame.ails != 0u;
    begin_cooperating(group, local_index);
    let nth = workgroup_index(group);
    let first_launching = input.frame.merge_groups + input.frame.zone_groups;
    if nth < input.frame.merge_groups {
        merge_drops(nth);
    } else if nth < first_launching {
        spawn_zones((nth - input.frame.merge_groups) * GROUP + lane, input.frame.zone_groups * GROUP);
    } else {
        launch_projectiles((nth - first_launching) * GROUP + lane, (workgroup_count(group) - first_launching) * GROUP);
    }
    check_loops_ran();
}
