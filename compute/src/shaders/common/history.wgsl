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

// A search of the past reads the cells this much further out. It finds the bodies that have come
// further than this, the "strays", in a list.
const STRAY_DISTANCE = 2048;

fn has_strayed(sample: HistorySample, place: vec2i) -> bool {
    return any(abs(vec2i(sample.x, sample.y) - place) > vec2i(STRAY_DISTANCE));
}

// Lists a body that has strayed since any of the ticks at which this tick's shots were aimed.
fn list_if_stray(sorted_index: u32, slot: u32, place: vec2i) {
    for (var backs = input.frame.backs; backs != 0u; backs &= backs - 1u) {
        let sample = history_sample(history_row(slot, firstTrailingBit(backs)));
        if sample.id != 0u && has_strayed(sample, place) {
            grid[config.strays + atomicAdd(&counters[STRAY_COUNT], 1u)] = sorted_index;
            return;
        }
    }
}
