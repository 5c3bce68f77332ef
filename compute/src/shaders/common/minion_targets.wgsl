// How bodies find minions and hurt them. Each tick every minion that can be hurt stamps the cells
// round it, so a body learns of the nearest in one read. Flyers stamp only the layer that shots see.

const MINION_AGGRO_RANGE = 3072;
const BLOW_LAYER = 0u;
const SHOT_LAYER = 1u;

fn minion_at(place: u32) -> u32 {
    return config.minions + place * MinionRow_WORDS;
}

fn minion_in(place: u32) -> MinionRow {
    return load_MinionRow(minion_at(place));
}

fn minion_place(minion: MinionRow) -> vec2i {
    return place_of(vec2i(minion.x, minion.y));
}

// The first and last corner of the cells that a minion stamps.
fn stamped_cells(minion: MinionRow) -> vec4u {
    let reach = MINION_AGGRO_RANGE + rules.minions[minion.kind].radius;
    return vec4u(grid_offset(minion_place(minion) - reach), grid_offset(minion_place(minion) + reach)) >> vec4u(10u);
}

// This is cheaper than clearing the whole table.
fn erase_stamps(minion: MinionRow) {
    let cells = stamped_cells(minion);
    for (var row = cells.y; row <= cells.w; row++) {
        for (var word = cells.x * 2u; word < cells.z * 2u + 2u; word++) {
            set_counter(config.cell_minions + row * config.width * 2u + word, 0u);
        }
    }
}

// All lanes share the work.
fn stamp_minion(place: u32, minion: MinionRow) {
    let kind = rules.minions[minion.kind];
    if !has(kind.flags, MORTAL) {
        return;
    }
    let centre = minion_place(minion);
    let low = stamped_cells(minion).xy;
    let size = stamped_cells(minion).zw - low + 1u;
    for (var i = lane; i < size.x * size.y; i += GROUP) {
        let row = divide(i, size.x);
        let corner = (low + vec2u(i - row * size.x, row)) << vec2u(10u);
        // Nearer is greater, so that a cleared word means none.
        let key = ~(((distance_key(vec2i(corner) + 512 - config.half_side - centre) >> 6u) << 8u) | place);
        let cell = config.cell_minions + cell_index(corner) * 2u;
        atomicMax(&counters[cell + SHOT_LAYER], key);
        if !has(kind.flags, FLYING) {
            atomicMax(&counters[cell + BLOW_LAYER], key);
        }
    }
}

// The minion that stamped this cell, if it is near, and nearer than the other quarry.
fn or_minion(other: Quarry, place: vec2i, layer: u32) -> Quarry {
    var quarry = other;
    if extended && input.frame.minion_bound != 0u {
        let stamp = counter(config.cell_minions + cell_index(grid_offset(place)) * 2u + layer);
        if stamp != 0u {
            let minion = minion_in(~stamp & 0xffu);
            let radius = rules.minions[minion.kind].radius;
            let key = distance_key(minion_place(minion) - place);
            if key < other.key && key <= reach_key(MINION_AGGRO_RANGE + radius) {
                quarry = Quarry(FIRST_MINION + (~stamp & 0xffu), minion_place(minion), radius, key);
            }
        }
    }
    return quarry;
}

fn harm_minion(place: u32, damage: u32) {
    add_wide(config.minion_harm + place * 2u, vec2u(damage, 0u));
}

fn slam_minions(centre: vec2i, radius: i32, damage: u32) {
    for (var place = 0u; place < input.frame.minion_bound; place++) {
        let minion = minion_in(place);
        let is_grounded = (rules.minions[minion.kind].flags & (MORTAL | FLYING)) == MORTAL;
        if is_grounded && within(minion_place(minion) - centre, radius + rules.minions[minion.kind].radius) && !is_hidden(centre, minion_place(minion)) {
            harm_minion(place, damage);
        }
    }
}
