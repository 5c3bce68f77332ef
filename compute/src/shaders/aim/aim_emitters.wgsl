// Each ready emitter fires at the nearest body, a workgroup apiece.

// How long an emitter that finds nothing waits before it looks again.
const IDLE_TICKS = 10;

fn aim_emitter(attacker: u32) {
    let place = attacker_place(attacker);
    let weapon = attackers[attacker].weapon;
    let rate = attackers[attacker].rate;
    search_round(place, ANY_BODY);
    let found = nearest(effects[weapon].reach);
    if found.key != NONE {
        fire_from(place, source_of(attacker, weapon), sorted_slot(found.sorted_index), NONE);
    }
    if lane == 0u {
        let after_shot = attackers[attacker].charge + rate - FULL_CHARGE;
        attackers[attacker].charge = select(after_shot, FULL_CHARGE - rate * IDLE_TICKS, found.key == NONE);
    }
}

// At most `config.emitter_shot_limit` emitters fire in a tick. The rest stay charged.
@compute @workgroup_size(GROUP)
fn aim_emitters(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    begin_searching(group, local_index);
    let attacker = shared_member(ready_attackers(), workgroup_index(group));
    if workgroup_index(group) < config.emitter_shot_limit && attacker != NONE {
        aim_emitter(attacker);
    }
    check_loops_ran();
}
