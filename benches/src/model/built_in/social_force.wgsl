const EAST = vec2f(1.0, 0.0);

fn push_of_wall(gap: f32) -> f32 {
    return WALL_STRENGTH * exp(-max(gap, 0.0) / WALL_RANGE);
}

fn update(agent: Agent) -> Agent {
    var force = (agent.pace * EAST - agent.velocity) / RELAXATION;
    for other in neighbours {
        let gap = max(sqrt(other.square), 0.001);
        let toward = other.offset / gap;
        let felt = mix(FROM_BEHIND, 1.0, 0.5 + 0.5 * dot(toward, EAST));
        force -= toward * (STRENGTH * felt * exp(-gap / RANGE));
    }
    force.y += push_of_wall(agent.position.y) - push_of_wall(space_size().y - agent.position.y);
    var wanted = agent.velocity + force * TIME_STEP;
    // Without this, the pushes from in front would drive a dense crowd backward.
    wanted.x = max(wanted.x, 0.0);
    var next = agent;
    // Nobody goes over 1.3 times her own pace.
    next.velocity = wanted * min(1.0, 1.3 * abs(agent.pace) / max(length(wanted), 0.001));
    next.position += next.velocity * TIME_STEP;
    next.position.y = clamp(next.position.y, 0.0, space_size().y);
    return next;
}
