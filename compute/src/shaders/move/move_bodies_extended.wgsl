// `move_bodies` for a world with ailments or minions. It also carries out knock-back.

// How far knock-back carries a body in a tick.
const SHOVE_STEP = 512;

// Carries a body one step of its knock-back, which ends if much of the step is lost. Returns its flags.
fn knocked_back(slot: u32, flags: u32, start: vec2i) -> u32 {
    let kind = flags & KIND_MASK;
    var state = ailment_state_of(slot);
    let bearing = unpack_unit(state.shove_bearing);
    let step = min(state.shove_left, SHOVE_STEP);
    let wanted = start + stretched(bearing, step * 64);
    var position: vec2i;
    if REVISION == 1u {
        position = revision_1_shove(kind, start, wanted);
    } else {
        position = moved(mover_of(kind, input.frame.has_bulk != 0u), start, wanted);
    }
    let is_stopped = along(place_of(wanted) - place_of(position), bearing) * 4 > step;
    state.shove_left = select(state.shove_left - step, 0, is_stopped);
    store_AilmentState(ailment_state_at(slot), state);
    motion[slot].x = position.x;
    motion[slot].y = position.y;
    return (flags & ~SHOVED) | select(0u, SHOVED, state.shove_left != 0) | select(0u, PINNED, is_stopped);
}

@compute @workgroup_size(GROUP)
fn move_bodies_extended(thread: Thread) {
    extended = true;
    move_share(begin_reporting(thread));
}
