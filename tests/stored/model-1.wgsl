fn is_sound(other: Neighbour) -> bool {
    return other.square == dot(other.offset, other.offset) && other.same.y == 2 && other.id < agent_count();
}

fn update(agent: Agent) -> Agent {
    var next = agent;
    var faults = u32(random(0u) >= 1.0 || random_bits(1u) != random_bits(1u));
    for other in neighbours {
        faults += u32(!is_sound(other));
    }
    next.seen = vec4u(agent.seen.x + faults, current_step(), u32(STRIDE), u32(round(f32(space_size().y) / UNIT)));
    return next;
}
