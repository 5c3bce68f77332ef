//! Rolls on the GPU against their exact odds.

use super::*;
use crate::shaders::constants::{TEST_ATTACK, TEST_SAVE, TEST_SURE, VERDICT_MISS};
use crate::units::FULL_CHARGE;

const ROLLS: u32 = 100_000;
const FIRE: u8 = 1;
const COLD: u8 = 2;

/// Each with its hit points.
const BEASTS: [(Guard, u32); 4] = [
    (Guard { armour: 10, save: 0, resists: 0, immune: 0 }, 2),
    (Guard { armour: 11, save: 1, resists: COLD, immune: 0 }, 4),
    (Guard { armour: 13, save: 3, resists: 0, immune: 0 }, 5),
    (Guard { armour: 12, save: 1, resists: 0, immune: FIRE }, 7),
];

/// The test and its number, the dice and their sides, the flat points and the type of damage.
type Weapon = (u32, i32, u32, u32, u32, u8);
const LONGSWORD: Weapon = (TEST_ATTACK, 5, 1, 8, 3, 0);
const FIRE_BOLT: Weapon = (TEST_ATTACK, 5, 1, 10, 0, FIRE);
const SACRED_FLAME: Weapon = (TEST_SAVE, 13, 1, 8, 0, 0);

/// Each roll's points, or `None` if it did no harm.
fn rolls((test, number, dice, sides, flat, types): Weapon, guard: Guard) -> Vec<Option<u32>> {
    let body = "var effect = EffectRow(); var kind = KindRow();
        effect.test = counter(0u); effect.test_number = bitcast<i32>(counter(1u)); effect.dice = counter(2u);
        effect.sides = counter(3u); effect.damage_types = counter(5u); kind.armour = bitcast<i32>(counter(6u));
        kind.save = bitcast<i32>(counter(7u)); kind.resists = counter(8u); kind.immune = counter(9u);
        let roll = rolled(effect, kind, counter(4u) * POINT, scramble(index >> 7u), order_of(index & 127u, 0u));
        set_counter(10u + index, (roll.amount << 4u) | roll.verdict);";
    let Guard { armour, save, resists, immune, .. } = guard;
    let mut words = vec![
        test,
        number as u32,
        dice,
        sides,
        flat,
        types.into(),
        armour as u32,
        save as u32,
        resists.into(),
        immune.into(),
    ];
    words.resize(10 + ROLLS as usize, 0);
    run_wgsl(body, ROLLS, &words)[10..]
        .iter()
        .map(|word| (word & 15 < VERDICT_MISS).then_some((word >> 4) / POINT))
        .collect()
}

#[track_caller]
fn check_odds(rolls: &[Option<u32>], at_least: u32, (times, out_of): (u32, u32)) {
    let found = rolls.iter().flatten().filter(|&&points| points >= at_least).count() as f64 / rolls.len() as f64;
    let chance = f64::from(times) / f64::from(out_of);
    let four_deviations = 4.0 * (chance * (1.0 - chance) / rolls.len() as f64).sqrt();
    assert!((found - chance).abs() <= four_deviations, "{found} is not {times}/{out_of}");
}

#[test]
fn attacks_and_saves_land_and_pop_at_their_exact_odds() {
    let lands = [
        [(4, 5), (3, 4), (13, 20), (7, 10)],
        [(4, 5), (3, 4), (13, 20), (0, 1)],
        [(3, 5), (11, 20), (9, 20), (11, 20)],
    ];
    let pops = [
        [(4, 5), (3, 4), (23, 40), (581, 1280)],
        [(29, 40), (1077, 2000), (407, 1000), (0, 1)],
        [(21, 40), (11, 32), (9, 40), (11, 80)],
    ];
    for (nth, weapon) in [LONGSWORD, FIRE_BOLT, SACRED_FLAME].into_iter().enumerate() {
        for (beast, (guard, hit_points)) in BEASTS.into_iter().enumerate() {
            let found = rolls(weapon, guard);
            check_odds(&found, 0, lands[nth][beast]);
            check_odds(&found, hit_points, pops[nth][beast]);
        }
    }
}

#[test]
fn darts_never_miss_naturals_always_decide_and_resistance_rounds_down() {
    check_odds(&rolls((TEST_SURE, 0, 3, 4, 3, 0), BEASTS[3].0), 7, (63, 64));
    check_odds(&rolls((TEST_SURE, 0, 2, 4, 2, 0), BEASTS[3].0), 7, (5, 8));
    check_odds(&rolls(LONGSWORD, Guard { armour: -20, ..Guard::default() }), 0, (19, 20));
    // Only a 20 hits, and with 2d8 + 3.
    let criticals = rolls(LONGSWORD, Guard { armour: 99, ..Guard::default() });
    check_odds(&criticals, 5, (1, 20));
    assert_eq!((criticals.iter().flatten().min(), criticals.iter().flatten().max()), (Some(&5), Some(&19)));
    let halved = rolls((TEST_SURE, 0, 1, 7, 0, COLD), BEASTS[1].0);
    [(1, 6), (2, 4), (3, 2), (4, 0)].into_iter().for_each(|(points, faces)| check_odds(&halved, points, (faces, 7)));
}

#[test]
fn an_emitters_roll_is_what_the_body_takes_and_a_miss_lays_nothing() {
    let mut content = sturdy_content();
    content.kinds[0].guard = BEASTS[2].0;
    let roll = Some(Roll { test: Test::Attack { bonus: 5 }, dice: 1, sides: 8, damage_types: 0 });
    let shape = Shape::Ray(Ray { roll, ..Ray::default() });
    let weapon = Some(content.add_effect(Effect { shape, reach: 5 * METRE, damage: 3 * POINT, ..Effect::default() }));
    let emitters = vec![Emitter { at: metres(0, 0), weapon, rate: FULL_CHARGE, charge: FULL_CHARGE }];
    let mut world = populated(Setup { emitters, ..setup_of(content) }, &[], dummies(&[metres(3, 0)]));
    let (mut total, mut faces) = (0, std::collections::BTreeSet::new());
    for _ in 0..200 {
        let report = tick(&mut world, &[], Vec::new());
        let [Event { kind: EventKind::Roll { d20, verdict, amount, .. }, .. }] = report.events[..] else {
            panic!("{report:?}")
        };
        let (expected, points) = match d20 {
            20 => (Verdict::Critical, 5..=19),
            8.. => (Verdict::Hit, 4..=11),
            _ => (Verdict::Miss, 0..=0),
        };
        assert!(verdict == expected && points.contains(&(amount / POINT)) && report.work.hits == u64::from(d20 >= 8));
        total += amount;
        faces.insert(d20);
    }
    assert_eq!((harm_taken(&mut world), Vec::from_iter(faces)), (vec![total], Vec::from_iter(1..=20)));
}
