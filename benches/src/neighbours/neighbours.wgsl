@group(1) @binding(0) var<storage, read_write> found: array<vec2u>;

@compute @workgroup_size(GROUP)
fn find_neighbours(thread: Thread) {
    let index = thread_index(thread);
    if index >= plan.agent_count {
        return;
    }
    let own = sorted[index];
    let cell = cell_of(own);
    var sum = vec2u(0u);
    for (var row = 0; row < 9; row++) {
        let span = row_round(cell, row);
        for (var nth = span.x; nth < span.y; nth++) {
            let other = sorted[nth];
            let offset = other.xyz - own.xyz;
            let square = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
            sum += select(vec2u(0u), vec2u(1u, u32(other.w)), square < RADIUS * RADIUS && nth != index);
        }
    }
    found[own.w] = sum;
}
