// Reading the flow fields, which the CPU works out in `navigation/`. There is one for each class of body.
//
// `fields` starts with a word for each kind: where its field starts, under the `FIELD_` flags, or 0 if it needs none.
// Rows of such words follow for each team and each group. A field has a word for each node of a lattice.

struct Way {
    // The kind's word.
    field: u32,
    state: u32,
    // A seat, or `MAX_HEROES` and a structure's place: the first thing in the way, which may be its end.
    label: u32,
    is_tight: bool,
    node: vec2i,
    // The offset of where to walk.
    onward: vec2i,
}

// A body that is an even number of nodes wide walks along the corners of their cells, and any other along the centres.
fn node_place(node: vec2i, on_corners: bool) -> vec2i {
    return vec2i(config.map_x, config.map_y) + node * config.node_size - select(config.node_size >> 1u, config.node_size, on_corners);
}

fn node_near(place: vec2i, on_corners: bool) -> vec2i {
    let offset = vec2u(max(place - node_place(vec2i(0), on_corners) + (config.node_size >> 1u), vec2i(0)));
    let node = vec2i(vec2u(divide(offset.x, u32(config.node_size)), divide(offset.y, u32(config.node_size))));
    return min(max(node, vec2i(1)), vec2i(config.nodes_wide, config.nodes_high) - 2);
}

fn node_word(field: u32, node: vec2i) -> u32 {
    return fields[(field & FIELD_START) + u32(node.y * config.nodes_wide + node.x)];
}

fn way_at(kind: u32, place: vec2i) -> Way {
    var way = Way();
    if input.frame.has_fields != 0u {
        way.field = fields[kind];
    }
    if way.field == 0u {
        return way;
    }
    let on_corners = has(way.field, FIELD_ON_CORNERS);
    let node = node_near(place, on_corners);
    var word = node_word(way.field, node);
    way.node = node_place(node, on_corners);
    way.is_tight = has(word, WAY_TIGHT);
    // Beside an obstacle it aims at a point, and elsewhere keeps its distance from the line of nodes.
    let step = bitcast<vec2i>(vec2u(word << 24u, word << 16u)) >> vec2u(24u);
    way.onward = select(step * 64, way.node - place + scale_down2(step * config.node_size, 6u), way.is_tight);
    if word >> WAY_STATE == WAY_BLOCKED {
        // It stands where it fits, so it makes for the nearest of the other three nodes round it that is free.
        let offset = place - way.node;
        let side = select(vec2i(-1), vec2i(1), offset >= vec2i(0));
        let first = select(vec2i(0, 1), vec2i(1, 0), abs(offset.x) > abs(offset.y));
        for (var nth = 0u; nth < 3u && word >> WAY_STATE == WAY_BLOCKED; nth++) {
            let other = node + side * select(select(first, 1 - first, nth == 1u), vec2i(1), nth == 2u);
            let found = node_word(way.field, other);
            if found >> WAY_STATE != WAY_BLOCKED {
                word = select(found, (found & ((1u << WAY_STATE) - 1u)) | (WAY_FOLLOW << WAY_STATE), found >> WAY_STATE == WAY_CLEAR);
                way.node = node_place(other, on_corners);
                way.onward = way.node - place;
            }
        }
    }
    way.state = word >> WAY_STATE;
    way.label = (word >> WAY_LABEL) & LABEL_MASK;
    return way;
}

// Adds a body that is held up on its way to its block's count, which makes later fields lead round it.
fn count_jammed(place: vec2i) {
    let block = node_near(place, false) >> vec2u(JAM_BLOCK_BITS);
    atomicAdd(&counters[config.jams + u32(block.y * ((config.nodes_wide >> JAM_BLOCK_BITS) + 1) + block.x)], 1u);
}
