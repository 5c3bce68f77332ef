// The sort's last step: copies the blended layers to where they are drawn from. The CPU's rows stay in front.

fn is_drawn_before(one: u32, other: u32) -> bool {
    let keys = vec2u(atomicLoad(&draws[SORT_KEYS + one]), atomicLoad(&draws[SORT_KEYS + other]));
    if keys.x != keys.y {
        return keys.x < keys.y;
    }
    // Two owners can share a key.
    let easts = bitcast<vec2u>(vec2f(sprites[one].start.x, sprites[other].start.x));
    return select(easts.x < easts.y, one < other, easts.x == easts.y);
}

@compute @workgroup_size(LANES)
fn sort_sprites(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    _ = &input;
    let copies = visuals.lists[LISTS - 1u].first + visuals.lists[LISTS - 1u].capacity;
    for (var layer = 0u; layer < SORTED_LAYERS; layer++) {
        let rows = gathered_rows(layer);
        for (var row = visuals.lists[MESHES + layer].first + id.x; row < rows.y; row += groups.x * LANES) {
            var place = row;
            if row >= rows.x {
                let bucket = bucket_of(layer, row);
                place = atomicLoad(&draws[BUCKET_STARTS + bucket]);
                for (var link = atomicLoad(&draws[BUCKET_HEADS + bucket]); link != 0u; link = atomicLoad(&draws[SORT_LINKS + link - 1u])) {
                    place += u32(is_drawn_before(link - 1u, row));
                }
            }
            sprites[copies + place] = sprites[row];
        }
    }
}
