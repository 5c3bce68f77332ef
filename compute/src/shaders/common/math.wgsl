// The only home of division, run-time shifts, roots and trigonometry: the operations on which
// drivers disagree. `math/mod.rs` is its twin on the CPU.

fn divide(value: u32, divisor: u32) -> u32 {
    return value / max(divisor, 1u);
}

fn remainder(value: u32, divisor: u32) -> u32 {
    return value % max(divisor, 1u);
}

// Rounds toward zero.
fn divide_signed(value: i32, divisor: i32) -> i32 {
    let size = divide(magnitude(value), magnitude(divisor));
    return bitcast<i32>(select(size, 0u - size, (value < 0) != (divisor < 0)));
}

fn magnitude(value: i32) -> u32 {
    let bits = bitcast<u32>(value);
    return select(bits, 0u - bits, value < 0);
}

fn shift_left(value: u32, bits: u32) -> u32 {
    return value << (bits & 31u);
}

fn shift_right(value: u32, bits: u32) -> u32 {
    return value >> (bits & 31u);
}

// Divides by a power of two toward zero, so that mirrored inputs give mirrored results.
fn scale_down(value: i32, bits: u32) -> i32 {
    return (value + ((value >> 31u) & i32(shift_left(1u, bits) - 1u))) >> (bits & 31u);
}

fn scale_down2(value: vec2i, bits: u32) -> vec2i {
    return vec2i(scale_down(value.x, bits), scale_down(value.y, bits));
}

fn bounded(value: i32, low: i32, high: i32) -> i32 {
    return min(max(value, low), high);
}

fn bounded2(value: vec2i, limit: i32) -> vec2i {
    return min(max(value, vec2i(-limit)), vec2i(limit));
}

fn add_saturating(a: u32, b: u32) -> u32 {
    return a + min(b, ~a);
}

fn sub_saturating(a: u32, b: u32) -> u32 {
    return a - min(a, b);
}

fn root_bit(value: u32, so_far: u32, bit: u32) -> u32 {
    let trial = so_far | bit;
    return select(so_far, trial, trial * trial <= value);
}

fn root_nibble(value: u32, so_far: u32, low_bit: u32) -> u32 {
    let high = root_bit(value, root_bit(value, so_far, low_bit * 8u), low_bit * 4u);
    return root_bit(value, root_bit(value, high, low_bit * 2u), low_bit);
}

// Rounds down. It has no loop, because some drivers ration a thread's loop turns.
fn root(value: u32) -> u32 {
    let high = root_nibble(value, root_nibble(value, 0u, 0x1000u), 0x100u);
    return root_nibble(value, root_nibble(value, high, 0x10u), 1u);
}

// Two-word numbers are (low, high).
fn wide_product(a: u32, b: u32) -> vec2u {
    let low = (a & 0xffffu) * (b & 0xffffu);
    let cross_a = (a >> 16u) * (b & 0xffffu) + (low >> 16u);
    let cross_b = (a & 0xffffu) * (b >> 16u) + (cross_a & 0xffffu);
    return vec2u(a * b, (a >> 16u) * (b >> 16u) + (cross_a >> 16u) + (cross_b >> 16u));
}

fn wide_sum(a: vec2u, b: vec2u) -> vec2u {
    let low = a.x + b.x;
    return vec2u(low, a.y + b.y + u32(low < a.x));
}

// Rounds down. `parts` must be below 2^22.
fn thousandths_of(value: vec2u, parts: u32) -> vec2u {
    let upper = ((value.y % 1000u) << 16u) | (value.x >> 16u);
    let lower = ((upper % 1000u) << 16u) | (value.x & 0xffffu);
    let whole = wide_product(((upper / 1000u) << 16u) | (lower / 1000u), parts);
    return wide_sum(whole, vec2u((lower % 1000u) * parts / 1000u, (value.y / 1000u) * parts));
}

// Four-word numbers, lowest word first, keep a product of several factors exact.
fn long_product(value: vec4u, factor: u32) -> vec4u {
    let first = wide_product(value.x, factor);
    let second = wide_sum(wide_product(value.y, factor), vec2u(first.y, 0u));
    let third = wide_sum(wide_product(value.z, factor), vec2u(second.y, 0u));
    return vec4u(first.x, second.x, third.x, value.w * factor + third.y);
}

// The divisor must be below 2^24, which leaves room for one byte of the dividend at a time.
fn long_quotient(value: vec4u, divisor: u32) -> vec4u {
    var digits = value;
    var bytes = 16u;
    for (var word = 0u; word < 4u; word++) {
        bytes -= select(0u, 4u, digits.w == 0u);
        digits = select(digits, vec4u(0u, digits.xyz), digits.w == 0u);
    }
    var rest = 0u;
    for (; bytes > 0u; bytes--) {
        let part = (rest << 8u) | (digits.w >> 24u);
        let digit = divide(part, divisor);
        rest = part - digit * divisor;
        digits = (digits << vec4u(8u)) | vec4u(digit, digits.xyz >> vec3u(24u));
    }
    return digits;
}

fn long_clipped(value: vec4u) -> u32 {
    return select(value.x, NONE, (value.y | value.z | value.w) != 0u);
}

// Orders offsets by length: the exact square up to 45 m, and a coarser one beyond.
fn distance_key(offset: vec2i) -> u32 {
    let size = vec2u(magnitude(offset.x), magnitude(offset.y));
    let high = size >> vec2u(8u);
    let low = size & vec2u(0xffu);
    let rest = high.x * low.x + high.y * low.y + ((low.x * low.x + low.y * low.y) >> 9u);
    // The square without its last 13 bits.
    let coarse = ((high.x * high.x + high.y * high.y) << 3u) + (rest >> 4u);
    return select(0x80000000u + coarse, size.x * size.x + size.y * size.y, coarse < 0x40000u);
}

fn reach_key(reach: i32) -> u32 {
    return distance_key(vec2i(reach, 0));
}

fn within(offset: vec2i, reach: i32) -> bool {
    return distance_key(offset) <= reach_key(reach);
}

struct Heading {
    // Of length `UNIT`, or zero for a zero offset.
    unit: vec2i,
    length: i32,
}

// Direction and length to about one part in 5,000, by Newton's method, with no division.
// Components must be below 2^28.
fn heading(offset: vec2i) -> Heading {
    let size = vec2u(magnitude(offset.x), magnitude(offset.y));
    let zeros = countLeadingZeros(size.x | size.y | 1u);
    let scaled = (size << vec2u((zeros - 1u) & 31u)) >> vec2u(16u);
    let square = scaled.x * scaled.x + scaled.y * scaled.y;
    let halved = square >> 30u;
    // From 1 up to 4, with 14 bits of fraction; `inverse` approaches its inverse root, with 15.
    let area = shift_right(square, 14u + 2u * halved);
    var inverse = 43600u - ((area * (13300u - ((area * 1650u) >> 14u))) >> 14u);
    inverse = (inverse * (98304u - ((area * ((inverse * inverse) >> 15u)) >> 14u))) >> 16u;
    inverse = (inverse * (98304u - ((area * ((inverse * inverse) >> 15u)) >> 14u))) >> 16u;
    let unit = vec2i((((scaled * inverse) >> vec2u((14u + halved) & 31u)) + 1u) >> vec2u(1u));
    let length = (shift_right(area * inverse, zeros - 3u - halved) + 1u) >> 1u;
    return Heading(select(unit, -unit, offset < vec2i(0)), i32(length));
}

// The sine of 0 to `UNIT` parts of a quarter turn.
fn quarter_sine(part: u32) -> i32 {
    let square = (part * part) >> 14u;
    let factor = 102906u - ((square * (42086u - ((square * 4716u) >> 14u))) >> 14u);
    return i32((part * factor + 0x8000u) >> 16u);
}

// The unit vector at `angle`, in 1/65536 of a turn anticlockwise from east.
fn direction(angle: u32) -> vec2i {
    let part = angle & 0x3fffu;
    let first = vec2i(quarter_sine(0x4000u - part), quarter_sine(part));
    let half = select(first, left_of(first), has(angle, 0x4000u));
    return select(half, -half, has(angle, 0x8000u));
}

fn left_of(unit: vec2i) -> vec2i {
    return vec2i(-unit.y, unit.x);
}

// How far `offset` (under 128 m) runs along `unit`.
fn along(offset: vec2i, unit: vec2i) -> i32 {
    return scale_down(offset.x * unit.x + offset.y * unit.y, 14u);
}

// The offset of `distance` (under 128 m) in the direction of `unit`.
fn stretched(unit: vec2i, distance: i32) -> vec2i {
    return scale_down2(unit * distance, 14u);
}

fn rotated(unit: vec2i, turn: vec2i) -> vec2i {
    return scale_down2(unit * turn.x + left_of(unit) * turn.y, 14u);
}

// The `nth` of `count` directions, from the left, that are `fan` apart and centred on `unit`.
fn fanned(unit: vec2i, count: u32, nth: u32, fan: i32) -> vec2i {
    let half_steps = i32(count) - 1 - 2 * i32(nth);
    let turn = direction(u32(abs(half_steps) * fan) >> 1u);
    return rotated(unit, vec2i(turn.x, turn.y * sign(half_steps)));
}

fn scramble(value: u32) -> u32 {
    let first = (value ^ (value >> 16u)) * 0x7feb352du;
    let second = (first ^ (first >> 15u)) * 0x846ca68bu;
    return second ^ (second >> 16u);
}

fn draw(salt: u32, purpose: u32, subject: u32) -> u32 {
    return scramble(scramble(salt + purpose * 0x9e3779b9u) ^ subject);
}

const NORTH = vec2i(0, UNIT);
const GOLDEN_TURN = 0x61c88647u;
