// The sort's second step: turns the buckets' counts into their first rows, a workgroup to each layer.

@compute @workgroup_size(LANES)
fn scan_buckets(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    _ = &input;
    let first = BUCKET_STARTS + group.x * BUCKETS + lane * (BUCKETS / LANES);
    var own = 0u;
    for (var word = first; word < first + BUCKETS / LANES; word++) {
        own += atomicLoad(&draws[word]);
    }
    var start = gathered_rows(group.x).x + sums_over_lanes(lane, own).x;
    for (var word = first; word < first + BUCKETS / LANES && own != 0u; word++) {
        start += atomicExchange(&draws[word], start);
    }
}
