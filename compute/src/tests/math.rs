use super::*;
use crate::math::Dice;
use crate::math::bits::scale_down;
use crate::units::{TURN, UNIT};

const EDGES: [u32; 20] = [
    0,
    1,
    2,
    3,
    31,
    32,
    33,
    0x7fff,
    0x8000,
    46_340,
    46_341,
    0xffff,
    0x1_0000,
    0xff_ffff,
    0x7fff_ffff,
    0x8000_0000,
    0x8000_0001,
    0xfffe_0001,
    0xffff_fffe,
    0xffff_ffff,
];

/// Every pair of edge values, and random pairs of every size.
fn pairs() -> Vec<(u32, u32)> {
    let random = |purpose: u32, nth: u32| Dice::new(1, 0).draw(purpose, nth) >> Dice::new(2, 0).below(purpose, nth, 32);
    let edges = EDGES.iter().flat_map(|&a| EDGES.map(|b| (a, b)));
    edges.chain((0..4000).map(|nth| (random(0, nth), random(1, nth)))).collect()
}

/// `wgsl` is an expression in `a` and `b` that gives a `vec4u`.
fn check(wgsl: &str, expected: impl Fn(u32, u32) -> [u32; 4]) {
    let pairs = pairs();
    let words: Vec<u32> = pairs.iter().flat_map(|&(a, b)| [a, b, 0, 0]).collect();
    let body = format!(
        "let a = counter(index * 4u); let b = counter(index * 4u + 1u); let out: vec4u = {wgsl};
         for (var i = 0u; i < 4u; i++) {{ set_counter(index * 4u + i, out[i]); }}"
    );
    for (&(a, b), found) in pairs.iter().zip(run_wgsl(&body, pairs.len() as u32, &words).chunks(4)) {
        assert_eq!(found, expected(a, b), "a = {a}, b = {b}");
    }
}

fn words(value: u128) -> [u32; 4] {
    [0, 32, 64, 96].map(|shift| (value >> shift) as u32)
}

#[test]
fn division_and_roots_are_exact() {
    check(
        "vec4u(divide(a, b), remainder(a, b), bitcast<u32>(divide_signed(bitcast<i32>(a), bitcast<i32>(b))), root(a))",
        |a, b| {
            let signed = i64::from(a as i32) / if b == 0 { 1 } else { i64::from(b as i32) };
            [a / b.max(1), a % b.max(1), signed as u32, a.isqrt()]
        },
    );
}

#[test]
fn shifts_are_masked_and_round_toward_zero() {
    check(
        "vec4u(shift_left(a, b), shift_right(a, b), bitcast<u32>(scale_down(bitcast<i32>(a), b & 31u)), add_saturating(a, b))",
        |a, b| {
            let toward_zero = (i64::from(a as i32) / (1 << (b & 31))) as i32;
            assert_eq!(scale_down(a as i32, b & 31), toward_zero);
            [a.wrapping_shl(b), a.wrapping_shr(b), toward_zero as u32, a.saturating_add(b)]
        },
    );
}

#[test]
fn long_products_and_quotients_are_exact() {
    check(
        "long_quotient(long_product(long_product(vec4u(wide_product(a, b), 0u, 0u), a), b), (b >> 8u) | 1u)",
        |a, b| words((u128::from(a) * u128::from(b)).pow(2) / u128::from(b >> 8 | 1)),
    );
}

#[test]
fn thousandths_are_exact() {
    check("vec4u(thousandths_of(vec2u(a, b >> 12u), b & 0x1fffffu), 0u, 0u)", |a, b| {
        words((u128::from(b >> 12) << 32 | u128::from(a)) * u128::from(b & 0x1f_ffff) / 1000)
    });
}

#[test]
fn burn_damage_is_the_exact_product_rounded_once() {
    let wgsl = "vec4u(burn_damage(StatusRow(0u, 0u, b, a >> 2u, 0u, 0u, 0u), a, remainder(b, (a >> 8u) | 128u), (a >> 8u) | 128u), share_of(a, b), 0u, 0u)";
    check(wgsl, |a, b| {
        let [flat, share, health, full] = [b, a >> 2, a, a >> 8 | 128].map(u128::from);
        let level = flat % full;
        let burn =
            (flat * 1024 * 10_000 + share * health) * level * (2 * full + 3 * level) / (100_000_000 * 5 * full * full);
        let clipped = |amount: u128| amount.try_into().unwrap_or(u32::MAX);
        [clipped(burn), clipped(health * flat / 100_000_000), 0, 0]
    });
}

fn offset(a: u32, b: u32) -> Vec2 {
    Vec2::new(a as i32 >> 4, b as i32 >> 4)
}

#[test]
fn headings_directions_and_draws_match_the_cpu() {
    let heading = "heading(bitcast<vec2i>(vec2u(a, b)) >> vec2u(4u))";
    check(
        &format!("vec4u(pack_unit({heading}.unit), u32({heading}.length), pack_unit(direction(a)), draw(a, b, a))"),
        |a, b| {
            let heading = offset(a, b).heading();
            [heading.unit.packed(), heading.length as u32, Vec2::direction(a).packed(), Dice { salt: a }.draw(b, a)]
        },
    );
}

#[test]
fn headings_and_directions_are_close_to_the_true_ones() {
    for offset in pairs().into_iter().map(|(a, b)| offset(a, b)).filter(|&offset| offset != Vec2::ZERO) {
        let (heading, length) = (offset.heading(), (offset.square() as f64).sqrt());
        assert!((f64::from(heading.length) - length).abs() <= 0.5 + length / 5000.0, "{offset:?}");
        for (unit, part) in [(heading.unit.x, offset.x), (heading.unit.y, offset.y)] {
            assert!((f64::from(unit) - f64::from(part) / length * f64::from(UNIT)).abs() <= 3.5, "{offset:?}");
        }
    }
    for angle in 0..TURN {
        let (unit, (sine, cosine)) =
            (Vec2::direction(angle), (f64::from(angle) / f64::from(TURN) * std::f64::consts::TAU).sin_cos());
        assert!(
            (f64::from(unit.x) - cosine * f64::from(UNIT)).abs() <= 3.0
                && (f64::from(unit.y) - sine * f64::from(UNIT)).abs() <= 3.0
        );
    }
}

#[test]
fn distance_keys_are_squares_up_to_45_metres_and_keep_their_order_beyond() {
    check("vec4u(distance_key(bitcast<vec2i>(vec2u(a, b)) >> vec2u(10u)))", |a, b| {
        let square = Vec2::new(a as i32 >> 10, b as i32 >> 10).square();
        [if square < 1 << 31 { square } else { (1 << 31) + (square >> 13) } as u32; 4]
    });
}

#[test]
fn a_bitset_ranks_and_selects_across_blocks_and_tiers() {
    const WORDS: u32 = 3200;
    const SIZE: u32 = WORDS * 32;
    let first_answer = WORDS + WORDS / 32 + 1 + 4;
    // Runs that are full, empty and mixed.
    let is_member = |index: u32| [true, false, Dice::new(3, 0).below(0, index, 3) == 0][(index / 5000 % 3) as usize];
    let (members, vacancies): (Vec<u32>, Vec<u32>) = (0..SIZE).partition(|&index| is_member(index));
    let mut words = vec![0; first_answer as usize];
    words.extend((0..SIZE).flat_map(|index| [is_member(index).into(), 0, 0]));
    let prelude = format!("let bitset = vec2u(0u, {WORDS}u); let own = {first_answer}u + index * 3u;");
    let joined = run_wgsl(
        &format!("{prelude} bitset_insert(bitset, index); if counter(own) == 0u {{ bitset_remove(bitset, index); }}"),
        SIZE,
        &words,
    );
    let ask = "set_counter(own, rank_in(bitset, index)); set_counter(own + 1u, nth_member(bitset, index)); set_counter(own + 2u, nth_vacancy(bitset, index));";
    let answers = run_wgsl(&format!("{prelude} {ask}"), SIZE, &joined);
    for (index, answer) in answers[first_answer as usize..].chunks(3).enumerate() {
        assert_eq!(answer[0] as usize, members.partition_point(|&member| (member as usize) < index));
        assert!(members.get(index).is_none_or(|&member| member == answer[1]));
        assert!(vacancies.get(index).is_none_or(|&vacancy| vacancy == answer[2]));
    }
}

#[test]
fn the_longest_offsets_have_headings() {
    let (heading, corner) = (Vec2::new(3 << 28, -4 << 28).heading(), Vec2::new(i32::MIN, i32::MIN).heading());
    assert!(heading.length.abs_diff(5 << 28) < (5 << 28) / 5000, "{heading:?}");
    assert!((heading.unit - Vec2::new(UNIT * 3 / 5, -UNIT * 4 / 5)).is_within(6), "{heading:?}");
    assert!(corner.length == i32::MAX && corner.unit.x == corner.unit.y && corner.unit.x < 0, "{corner:?}");
}
