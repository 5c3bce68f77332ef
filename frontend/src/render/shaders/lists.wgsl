// The lists that are drawn. Threads append to them in any order, and that order must not show.
//
// When more is offered to a list than it holds, distance decides what is kept. Each offer is counted
// into a band of distance, and the next frame admits only as many bands as would have fitted.
// The layers that blend are sorted before they are drawn, by a key that names each sprite's maker.

@group(1) @binding(5) var<storage, read_write> models: array<Model>;
@group(1) @binding(6) var<storage, read_write> sprites: array<Sprite>;

// After the lists' own quotas comes that of the displays for ailments, which leave room for all others.
const AILMENT_QUOTA = LISTS;
const AILING_DISPLAYS = 6000u;

// Later ones are drawn over earlier.
const BY_THING = 0u;
const BY_BODY = 1u;
const BY_FLARE = 2u;
const BY_SPELL = 3u;

// Of the next sprite that this thread adds. Its top 12 bits are its bucket.
var<private> sort_key: u32;

var<workgroup> lane_totals: array<u32, LANES>;

fn thread_of(id: vec3u, groups: vec3u) -> u32 {
    return select(id.x, groups.x * LANES - 1u - id.x, REVERSED);
}

// `maker` must be the same in the next frame. One maker's sprites keep the order in which it adds them.
fn begin_adding(family: u32, maker: u32) {
    sort_key = (family << 30u) | ((maker & 0x3ffu) << 20u) | (((maker >> 10u) & 0xffu) << 12u);
}

fn list_length(list: u32) -> u32 {
    return atomicLoad(&draws[list * 4u + 1u]);
}

// There are 64 bands for each doubling of distance from 2 m, which a float's own bits count.
fn is_admitted(quota: u32, at: vec3f) -> bool {
    let band = min((bitcast<u32>(max(distance(at.xy, view.eye.xy), 2.0)) - 0x40000000u) >> 17u, BANDS - 1u);
    atomicAdd(&draws[OFFERS + quota * BANDS + band], 1u);
    return band < atomicLoad(&draws[ADMITTED_BANDS + quota]);
}

// A row of a list, or `NONE` if it is full.
fn take_row(list: u32) -> u32 {
    let index = atomicAdd(&draws[list * 4u + 1u], 1u);
    if index < visuals.lists[list].capacity {
        return visuals.lists[list].first + index;
    }
    atomicSub(&draws[list * 4u + 1u], 1u);
    return NONE;
}

fn put_model(mesh: u32, model: Model) -> bool {
    let row = take_row(mesh);
    if row != NONE {
        models[row] = model;
    }
    return row != NONE;
}

fn add_model(mesh: u32, model: Model) -> bool {
    return is_admitted(mesh, model.at) && put_model(mesh, model);
}

fn sprite_of(form: u32, start: vec3f, end: vec3f, size: f32, colour: vec4f, progress: f32) -> Sprite {
    return Sprite(start, size, end, form | (u32(saturate(progress) * 65535.0) << 16u), colour);
}

fn put_sprite(layer: u32, sprite: Sprite) {
    var row = NONE;
    if is_admitted(MESHES + layer, sprite.end) {
        row = take_row(MESHES + layer);
    }
    if row == NONE {
        count(Tally_Dropped);
        return;
    }
    sprites[row] = sprite;
    if layer < SORTED_LAYERS {
        atomicStore(&draws[SORT_KEYS + row], sort_key);
        sort_key++;
    }
}

fn add_sprite(layer: u32, form: u32, start: vec3f, end: vec3f, size: f32, colour: vec4f, progress: f32) {
    put_sprite(layer, sprite_of(form, start, end, size, colour, progress));
}

// The sum of the lanes before this one, and of all.
fn sums_over_lanes(lane: u32, own: u32) -> vec2u {
    lane_totals[lane] = own;
    workgroupBarrier();
    var sums = vec2u(0u);
    for (var other = 0u; other < LANES; other++) {
        sums += vec2u(u32(other < lane), 1u) * lane_totals[other];
    }
    return sums;
}

// First in a frame, a workgroup to each quota. The lists then hold only the CPU's rows.
@compute @workgroup_size(LANES)
fn admit_bands(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    _ = &input;
    let quota = group.x;
    var room = AILING_DISPLAYS;
    if quota < LISTS {
        room = visuals.lists[quota].capacity - list_length(quota);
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
        if sums.y <= room {
            atomicStore(&draws[ADMITTED_BANDS + quota], BANDS);
        }
    }
    // Some room is left for this frame to offer more than the last. The nearest are admitted however many they are.
    let limit = room - room / 32u;
    var nearer = sums.x;
    for (var nth = 0u; nth < BANDS / LANES; nth++) {
        if sums.y > room && nearer <= limit && nearer + offers[nth] > limit {
            atomicStore(&draws[ADMITTED_BANDS + quota], lane * (BANDS / LANES) + nth + u32(nearer == 0u));
        }
        nearer += offers[nth];
    }
}

fn bucket_of(layer: u32, row: u32) -> u32 {
    return layer * BUCKETS + (atomicLoad(&draws[SORT_KEYS + row]) >> 20u);
}

// The first of a layer's rows that the GPU filled, and the one after its last.
fn gathered_rows(layer: u32) -> vec2u {
    return visuals.lists[MESHES + layer].first + vec2u(atomicLoad(&draws[CPU_ROWS + MESHES + layer]), list_length(MESHES + layer));
}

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

// Turns the buckets' counts into their first rows, a workgroup to each layer.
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

fn is_drawn_before(one: u32, other: u32) -> bool {
    let keys = vec2u(atomicLoad(&draws[SORT_KEYS + one]), atomicLoad(&draws[SORT_KEYS + other]));
    if keys.x != keys.y {
        return keys.x < keys.y;
    }
    // Two makers can share a key.
    let easts = bitcast<vec2u>(vec2f(sprites[one].start.x, sprites[other].start.x));
    return select(easts.x < easts.y, one < other, easts.x == easts.y);
}

// Copies the blended layers to where they are drawn from. The CPU's rows stay in front, as they came.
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
