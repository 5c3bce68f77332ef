// An echo is a pulse that falls, now and then, on the body that an attacker hit last.

// Echoes come after an attacker's own weapons in hit order.
const ECHO_WEAPON = 3u;

@compute @workgroup_size(GROUP)
fn drop_echoes(thread: Thread) {
    let attacker = thread_index(thread);
    if attacker >= config.attacker_count {
        return;
    }
    let tick = input.frame.tick;
    let last_ray = counter(config.last_rays + attacker) & 0x3ffffffu;
    if last_ray != 0u {
        let effect = effects[source_row(rays[last_ray - 1u].source)];
        let slot = sorted_slot(rays[last_ray - 1u].last_body);
        attackers[attacker].echo = effect.echo;
        attackers[attacker].echo_period = effect.echo_period;
        attackers[attacker].echo_until = tick + effect.echo_window + 1u;
        attackers[attacker].victim_slot = slot;
        attackers[attacker].victim_id = motion[slot].id;
    }
    if attackers[attacker].echo_until <= tick {
        return;
    }
    let slot = attackers[attacker].victim_slot;
    let lives = has(motion[slot].flags, ALIVE) && motion[slot].id == attackers[attacker].victim_id;
    var place = vec2i(attackers[attacker].victim_x, attackers[attacker].victim_y);
    if lives {
        place = place_of(position_of(slot));
        attackers[attacker].victim_x = place.x;
        attackers[attacker].victim_y = place.y;
    }
    if attackers[attacker].echo_ready > tick {
        return;
    }
    attackers[attacker].echo_ready = tick + attackers[attacker].echo_period;
    let pulse = attackers[attacker].echo;
    spread(area_of(place, source_of(attacker, pulse), effects[pulse].damage, NONE, NONE));
    if effects[pulse].then != 0u {
        let source = source_of(attacker, effects[pulse].then);
        queue_chain(Chain(source, order_of(attacker, ECHO_WEAPON), place.x, place.y, select(NONE, slot, lives), 0u, NONE));
    }
}
