// A ring of where each slot's body stood as each recent tick began, for shots that were aimed then.

fn history_row(slot: u32, back: u32) -> u32 {
    return remainder(input.frame.tick - back, config.history_depth) * config.slot_count + slot;
}

fn history_sample(row: u32) -> HistorySample {
    return load_HistorySample(config.history + row * HistorySample_WORDS);
}

// It must come after the rays, since it writes over the oldest tick that they can read.
fn record_history(sorted_index: u32, slot: u32) {
    let place = sorted_place(sorted_index);
    store_HistorySample(config.history + history_row(slot, 0u) * HistorySample_WORDS, HistorySample(place.x, place.y, motion[slot].facing, motion[slot].id + 1u));
}
