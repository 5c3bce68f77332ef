// The sort's first step: counts the blended sprites in each bucket, and links them into a list.

@compute @workgroup_size(LANES)
fn count_buckets(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    _ = &input;
    for (var layer = 0u; layer < SORTED_LAYERS; layer++) {
        let rows = gathered_rows(layer);
        for (var row = rows.x + id.x; row < rows.y; row += groups.x * LANES) {
            let bucket = bucket_of(layer, row);
            atomicAdd(&draws[BUCKET_STARTS + bucket], 1u);
            atomicStore(&draws[SORT_LINKS + row], atomicExchange(&draws[BUCKET_HEADS + bucket], row + 1u));
        }
    }
}
