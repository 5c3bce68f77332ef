// A ring of where each slot's body stood as each recent tick began, for shots that were aimed then.

fn past_row(slot: u32, back: u32) -> u32 {
    return remainder(input.frame.tick - back, plan.history_depth) * plan.slot_count + slot;
}

fn past_in(row: u32) -> Past {
    let at = plan.history + row * PAST_WORDS;
    return Past(bitcast<i32>(grid[at]), bitcast<i32>(grid[at + 1u]), grid[at + 2u], grid[at + 3u]);
}

// It must come after the rays, since it writes over the oldest tick that they can read.
fn remember(spot: u32, slot: u32) {
    let place = bitcast<vec2u>(spot_place(spot));
    let at = plan.history + past_row(slot, 0u) * PAST_WORDS;
    grid[at] = place.x;
    grid[at + 1u] = place.y;
    grid[at + 2u] = motion[slot].facing;
    grid[at + 3u] = motion[slot].id + 1u;
}
