// Writing the tick's report: tallies, events and faults.

// Workgroups add to different copies of the tallies, which `finish_tick` sums: one shared copy would
// make every thread of a large crowd queue for the same few words.
var<private> stripe: u32;

fn begin_reporting(thread: Thread) -> u32 {
    stripe = OUT_TALLIES + (group_index(thread) & (input.frame.stripes - 1u)) * TALLY_WORDS;
    return thread_index(thread);
}

fn add_wide(index: u32, amount: vec2u) {
    let before = atomicAdd(&counters[index], amount.x);
    let carry = amount.y + u32(before + amount.x < before);
    if carry != 0u {
        atomicAdd(&counters[index + 1u], carry);
    }
}

fn tally_wide(index: u32, amount: vec2u) {
    add_wide(stripe + index * 2u, amount);
}

fn tally(index: u32, amount: u32) {
    tally_wide(index, vec2u(amount, 0u));
}

// For the counts of one word.
fn add_count(word: u32, amount: u32) {
    atomicAdd(&counters[stripe + word], amount);
}

// Heroes are tallied by seat, all emitters together, and each team's bodies after those.
fn side_of(attacker: u32) -> u32 {
    if in_armies && attacker >= FIRST_TEAM {
        return SIDES + attacker - FIRST_TEAM;
    }
    return min(attacker, MAX_HEROES);
}

fn emit_event(kind: u32, side: u32, detail: u32, place: vec2i, amount: u32, body: u32) {
    tally(WORK_EVENTS, 1u);
    if counter(OUT_EVENT_COUNT) >= MAX_EVENTS {
        return;
    }
    if kind < EVENT_REACTION && (counter(COMMON_EVENTS) >= MAX_COMMON_EVENTS || atomicAdd(&counters[COMMON_EVENTS], 1u) >= MAX_COMMON_EVENTS) {
        return;
    }
    let index = atomicAdd(&counters[OUT_EVENT_COUNT], 1u);
    if index < MAX_EVENTS {
        let first = OUT_EVENTS + index * EVENT_WORDS;
        set_counter(first, kind | (side << 8u) | (detail << 16u));
        set_counter(first + 1u, bitcast<u32>(place.x));
        set_counter(first + 2u, bitcast<u32>(place.y));
        set_counter(first + 3u, amount);
        set_counter(first + 4u, body);
    }
}

fn strike_hero(seat: u32, damage: u32, is_pulse: bool, origin: vec2i, body: u32) {
    atomicMax(&counters[OUT_BLOWS + seat * 2u + u32(is_pulse)], damage);
    if REVISION > 1u && !is_pulse {
        add_wide(OUT_BLOW_TOTALS + seat * 2u, vec2u(damage, 0u));
    }
    emit_event(EVENT_BLOW, seat, u32(is_pulse), origin, damage, body);
}

// llvmpipe silently runs every loop just once after a thread's 65,535th turn. A loop that should
// turn twice, at the end of a long kernel, makes that an error instead of a wrong fight.
fn check_loops_ran() {
    var turns = 0u;
    var trail = 1u;
    while turns < config.two {
        turns++;
        trail *= 3u;
    }
    if trail != 9u {
        set_counter(OUT_FAULT, 1u);
    }
}
