// A ring of where each slot's body stood as each recent tick began, for shots that were aimed then.

fn past_row(slot: u32, back: u32) -> u32 {
    return remainder(input.frame.tick - back, plan.history_depth) * plan.slot_count + slot;
}

fn past_in(row: u32) -> Past {
    return load_Past(plan.history + row * Past_WORDS);
}

// It must come after the rays, since it writes over the oldest tick that they can read.
fn remember(spot: u32, slot: u32) {
    let place = spot_place(spot);
    store_Past(plan.history + past_row(slot, 0u) * Past_WORDS, Past(place.x, place.y, motion[slot].facing, motion[slot].id + 1u));
}
