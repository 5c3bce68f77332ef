// First in a frame: decides how far from the eye each list reaches.
// There is a workgroup for each quota. The lists then hold only the CPU's rows.

@compute @workgroup_size(LANES)
fn admit_bands(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    _ = &input;
    let quota = group.x;
    var capacity = AILMENT_INSTANCES;
    if quota < LISTS {
        capacity = visuals.lists[quota].capacity - list_length(quota);
    }
    var offers: array<u32, BANDS / LANES>;
    var own = 0u;
    for (var nth = 0u; nth < BANDS / LANES; nth++) {
        offers[nth] = atomicExchange(&draws[OFFERS + quota * BANDS + lane * (BANDS / LANES) + nth], 0u);
        own += offers[nth];
    }
    let sums = sums_over_lanes(lane, own);
    if lane == 0u {
        atomicStore(&draws[CPU_ROWS + quota], list_length(min(quota, LISTS - 1u)));
        if sums.y <= capacity {
            atomicStore(&draws[ADMITTED_BANDS + quota], BANDS);
        }
    }
    // Some room is left for this frame to offer more than the last. The nearest are admitted however many they are.
    let limit = capacity - capacity / 32u;
    var nearer = sums.x;
    for (var nth = 0u; nth < BANDS / LANES; nth++) {
        if sums.y > capacity && nearer <= limit && nearer + offers[nth] > limit {
            atomicStore(&draws[ADMITTED_BANDS + quota], lane * (BANDS / LANES) + nth + u32(nearer == 0u));
        }
        nearer += offers[nth];
    }
}
