fn update(agent: Agent) -> Agent {
    var centre = vec2f(0.0);
    var heading = vec2f(0.0);
    var away = vec2f(0.0);
    var count = 0.0;
    for other in neighbours {
        let push = other.offset * (-1.0 / (other.square + 0.01));
        let turn = other.velocity - agent.velocity;
        centre += other.offset;
        heading += turn;
        away += push;
        count += 1.0;
    }
    let steering = (COHESION * centre + ALIGNMENT * heading) / max(count, 1.0) + SEPARATION * away;
    let wanted = agent.velocity + steering;
    var next = agent;
    next.velocity = wanted * (SPEED / max(length(wanted), 0.01));
    next.position += next.velocity;
    return next;
}
