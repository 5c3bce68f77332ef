// Sorts the bodies by cell. They were counted as they moved or rose; this scans the counts and
// scatters the bodies. No workgroup waits for another.

const QUADS_A_LANE = CELLS_A_LANE / 4u;

var<workgroup> block_sum: atomic<u32>;
var<workgroup> lane_sums: array<u32, GROUP>;
var<workgroup> octet_sums: array<u32, GROUP / 8u>;

fn quad_sum(quad: vec4u) -> u32 {
    return quad.x + quad.y + quad.z + quad.w;
}

fn lane_count(index: u32) -> u32 {
    var sum = vec4u(0u);
    for (var i = 0u; i < QUADS_A_LANE; i++) {
        sum += counters_quads[(plan.cell_counts >> 2u) + index * QUADS_A_LANE + i];
    }
    return quad_sum(sum);
}

fn sum_over_group(thread: Thread, part: u32) -> u32 {
    if thread.lane == 0u {
        atomicStore(&block_sum, 0u);
    }
    workgroupBarrier();
    if part != 0u {
        atomicAdd(&block_sum, part);
    }
    workgroupBarrier();
    return atomicLoad(&block_sum);
}

@compute @workgroup_size(GROUP)
fn sum_blocks(thread: Thread) {
    if group_index(thread) >= plan.block_count {
        return;
    }
    let sum = sum_over_group(thread, lane_count(thread_index(thread)));
    if thread.lane == 0u {
        grid[plan.block_sums + group_index(thread)] = sum;
    }
}

@compute @workgroup_size(GROUP)
fn scan_cells(thread: Thread) {
    let block = group_index(thread);
    if block >= plan.block_count {
        return;
    }
    let index = thread_index(thread);
    var earlier = 0u;
    for (var other = thread.lane; other < block; other += GROUP) {
        let word = plan.block_sums + other;
        earlier += grid_quads[word >> 2u][word & 3u];
    }
    let own = lane_count(index);
    lane_sums[thread.lane] = own;
    var start = sum_over_group(thread, earlier);
    var in_octet = 0u;
    for (var other = thread.lane & ~7u; other < thread.lane; other++) {
        in_octet += lane_sums[other];
    }
    if (thread.lane & 7u) == 7u {
        octet_sums[thread.lane >> 3u] = in_octet + own;
    }
    workgroupBarrier();
    start += in_octet;
    for (var octet = 0u; octet < (thread.lane >> 3u); octet++) {
        start += octet_sums[octet];
    }
    for (var i = 0u; i < QUADS_A_LANE; i++) {
        let quad = index * QUADS_A_LANE + i;
        let counts = counters_quads[(plan.cell_counts >> 2u) + quad];
        grid_quads[quad] = start + vec4u(0u, counts.x, counts.x + counts.y, counts.x + counts.y + counts.z);
        counters_quads[(plan.cell_counts >> 2u) + quad] = vec4u(0u);
        start += quad_sum(counts);
    }
}

// Tells the tiles round a large body how far their own bodies must look for neighbours.
fn announce_girth(place: vec2i, girth: u32) {
    let reach = i32((girth + input.frame.largest_girth) << 4u);
    let low = tile_of(place - reach);
    let high = tile_of(place + reach);
    for (var y = low.y; y <= high.y; y++) {
        for (var x = low.x; x <= high.x; x++) {
            atomicMax(&counters[plan.tile_girths + tile_index(vec2u(x, y))], girth);
        }
    }
}

fn spread_owed(slot: u32, tag: u32, place: vec2i) {
    for (var owed = tag & OWED; owed != 0u; owed &= owed - 1u) {
        let source = owed_source(slot, owed & (0u - owed));
        spread(area_of(place, source, area_amount(source_row(source), vitals[slot].greatest_health), slot, NONE));
    }
}

@compute @workgroup_size(GROUP)
fn scatter(thread: Thread) {
    let index = thread_index(thread);
    if index == 0u {
        set_counter(SPOT_COUNT, cell_start(plan.width * plan.width));
    }
    if index >= counter(HEAD_ROLL_LENGTH) {
        return;
    }
    let body = roll[index];
    if body.rank == NONE {
        return;
    }
    let offset = vec2u(body.x_girth & 0xffffffu, body.y);
    let girth = body.x_girth >> 24u;
    let slot = body.tag & SLOT_MASK;
    let cell = cell_index(offset);
    let start = cell_start(cell);
    let count = cell_start(cell + 1u) - start;
    let spot = start + select(body.rank, count - 1u - body.rank, REVERSED_CELLS);
    spots[spot] = Spot(body.x_girth, body.y, body.tag);
    grid[plan.neighbours + spot] = neighbour_word(offset, girth);

    if has(body.tag, FRESH) {
        join(used_slots(), slot);
    }
    if girth > COMMON_GIRTH {
        announce_girth(vec2i(offset) - plan.half_side, girth);
    }
    if count > CELL_LIMIT {
        let record = pile_record(start);
        atomicAdd(&counters[record], offset.x & 0x3ffu);
        atomicAdd(&counters[record + 1u], offset.y & 0x3ffu);
        if has(body.tag, OWED) && atomicExchange(&counters[record + 2u], 1u) == 0u {
            grid[plan.owing_piles + atomicAdd(&counters[OWING_PILE_COUNT], 1u)] = cell;
        }
    } else if has(body.tag, OWED) {
        spread_owed(slot, body.tag, vec2i(offset) - plan.half_side);
    }
}

// Rebuilds the roll and the used slots from the bodies alone, after a restore.
@compute @workgroup_size(GROUP)
fn recount(thread: Thread) {
    let slot = thread_index(thread);
    if slot >= plan.slot_count {
        return;
    }
    let look = motion[slot].look;
    if has(look, PRESENT | KEPT) {
        join(used_slots(), slot);
    }
    if has(look, PRESENT) {
        let girth = girth_of(rules.kinds[look & KIND_MASK].radius);
        enrol(slot, slot, look, position_of(slot), select(0u, girth, has(look, ALIVE)));
    } else {
        strike_off(slot);
    }
}
