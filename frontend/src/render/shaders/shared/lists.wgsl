// The lists that are drawn. Threads append to them in any order, and that order must not show.
//
// When more is offered to a list than it holds, distance decides what is kept. Each offer is counted
// into a band of distance, and the next frame admits only as many bands as would have fitted.
// The layers that blend are sorted before they are drawn, by a key that names each sprite's owner.

// After the lists' own quotas comes that of the instances for ailments, which leave room for all others.
const AILMENT_QUOTA = LISTS;
const AILMENT_INSTANCES = 6000u;

// Later ones are drawn over earlier.
const BY_THING = 0u;
const BY_BODY = 1u;
const BY_PARTICLE = 2u;
const BY_SPELL = 3u;

// Of the next sprite that this thread adds. Its top 12 bits are its bucket.
var<private> sort_key: u32;

var<workgroup> lane_totals: array<u32, LANES>;

fn thread_of(id: vec3u, groups: vec3u) -> u32 {
    return select(id.x, groups.x * LANES - 1u - id.x, REVERSED);
}

// `owner` must be the same in the next frame. One owner's sprites keep the order in which it adds them.
fn begin_adding(owner_kind: u32, owner: u32) {
    sort_key = (owner_kind << 30u) | ((owner & 0x3ffu) << 20u) | (((owner >> 10u) & 0xffu) << 12u);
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

fn bucket_of(layer: u32, row: u32) -> u32 {
    return layer * BUCKETS + (atomicLoad(&draws[SORT_KEYS + row]) >> 20u);
}

// The first of a layer's rows that the GPU filled, and the one after its last.
fn gathered_rows(layer: u32) -> vec2u {
    return visuals.lists[MESHES + layer].first + vec2u(atomicLoad(&draws[CPU_ROWS + MESHES + layer]), list_length(MESHES + layer));
}
