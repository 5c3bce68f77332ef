// Rebuilds the cell entries and the used slots from the bodies alone, after a restore.

@compute @workgroup_size(GROUP)
fn restore_grid(thread: Thread) {
    let slot = thread_index(thread);
    if slot >= config.slot_count {
        return;
    }
    let flags = motion[slot].flags;
    if has(flags, PRESENT | KEPT) {
        bitset_insert(used_slots(), slot);
    }
    if has(flags, PRESENT) {
        let coarse_radius = coarse_radius_of(rules.kinds[flags & KIND_MASK].radius);
        add_cell_entry(slot, slot, flags, position_of(slot), select(0u, coarse_radius, has(flags, ALIVE)));
    } else {
        remove_cell_entry(slot);
    }
}
