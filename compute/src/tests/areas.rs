//! Pulses, bursts and zones, and what they deal.

use super::*;
use crate::shaders::constants::CELL_LIMIT;
use crate::units::WHOLE;

/// Content in which the effect returned freezes all that it reaches, and the frozen burst as they die.
fn shattering(health: u32, burst: Effect, strike: Effect) -> (Content, EffectId) {
    let mut content = Content { kinds: vec![Kind { health, ..Kind::default() }], ..Content::default() };
    let trigger = Some(content.add_effect(burst));
    let freeze = Some(content.add_status(Status { freeze_ticks: 600, trigger, ..Status::default() }));
    let strike = content.add_effect(Effect { freeze, ..strike });
    (content, strike)
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn pulses_sum_and_the_largest_amount_takes_the_kill(
        places in places(30),
        pulses in prop::collection::vec((0..4u8, place(40), 0..40 * METRE, 1..6u32), 1..=16),
    ) {
        const HEALTH: u32 = 12;
        let mut content = Content { kinds: vec![Kind { health: HEALTH, ..Kind::default() }], ..Content::default() };
        let shot = |&(seat, at, reach, damage)| Shot { seat, ..pulse_at(content.add_effect(Effect { reach, damage, ..Effect::default() }), at) };
        let shots = pulses.iter().map(shot).collect();
        let heroes = heroes_at(&[Vec2::ZERO; 4]);
        let mut world = populated(setup_of(content), &heroes, dummies(&places));
        let report = tick(&mut world, &heroes, shots);

        let (mut harm, mut kills, mut dealt) = (Vec::new(), [0; 4], [0; 4]);
        for &body in &places {
            let amounts = pulses.iter().filter(|pulse| (pulse.1 - body).is_within(pulse.2)).map(|pulse| (usize::from(pulse.0), pulse.3));
            amounts.clone().for_each(|(seat, amount)| dealt[seat] += u64::from(amount));
            harm.push(amounts.clone().map(|(_, amount)| amount).sum::<u32>().min(HEALTH));
            if let (Some(&HEALTH), Some((seat, _))) = (harm.last(), amounts.min_by_key(|&(seat, amount)| (!amount, seat))) {
                kills[seat] += 1;
            }
        }
        prop_assert_eq!(harm_taken(&mut world), harm);
        for seat in 0..4 {
            prop_assert_eq!(report.kills.iter().filter(|row| row.by.seat() == Some(seat)).map(|row| row.count).sum::<u32>(), kills[seat]);
            prop_assert_eq!(report.damage.iter().filter(|row| row.by.seat() == Some(seat)).map(|row| row.amount).sum::<u64>(), dealt[seat]);
        }
        prop_assert_eq!(report.alive, places.len() as u32 - kills.iter().sum::<u32>());
    }

    /// Every other body dies frozen. Bursts from an overfull cell act together from its centroid.
    #[test]
    fn bursts_land_a_tick_later(mut places in places(10), reach in 0..9 * METRE, spread in 0..600) {
        places.iter_mut().zip(0..).for_each(|(at, nth)| at.x += nth * 37 % (spread + 1));
        let (content, strike) = shattering(STURDY, Effect { reach, damage: 1, ..Effect::default() }, Effect { reach: 30 * METRE, damage: 1, ..Effect::default() });
        let mut spawns = dummies(&places);
        spawns.iter_mut().step_by(2).for_each(|spawn| spawn.health = Some(1));
        let heroes = heroes_at(&[Vec2::ZERO]);
        let mut world = populated(setup_of(content), &heroes, spawns);
        let killed = tick(&mut world, &heroes, vec![pulse_at(strike, Vec2::ZERO)]);
        prop_assert_eq!((killed.pending as usize, harm_taken(&mut world)), (places.len().div_ceil(2), vec![1; places.len()]));
        prop_assert_eq!(tick(&mut world, &heroes, Vec::new()).pending, 0);

        let origin = |&at: &Vec2| {
            let mates: Vec<Vec2> = places.iter().copied().filter(|mate| (mate.x >> 10, mate.y >> 10) == (at.x >> 10, at.y >> 10)).collect();
            let mean = |part: fn(&Vec2) -> i32| mates.iter().map(part).sum::<i32>().div_euclid(mates.len() as i32);
            if mates.len() > CELL_LIMIT as usize { Vec2::new(mean(|at| at.x), mean(|at| at.y)) } else { at }
        };
        let origins: Vec<Vec2> = places.iter().step_by(2).map(origin).collect();
        for (&at, harm) in places.iter().zip(harm_taken(&mut world)).skip(1).step_by(2) {
            prop_assert_eq!(harm as usize, 1 + origins.iter().filter(|&&origin| (origin - at).is_within(reach)).count());
        }
    }

    #[test]
    fn gauges_fill_and_fade_tick_by_tick(doses in prop::collection::vec(prop::option::weighted(0.15, 1..900u32), 120)) {
        let clock = StatusClock { burn_delay: 5, burn_fades: 20, chill_delay: 3, chill_fades: 10, ..StatusClock::default() };
        let mut content = sturdy_content();
        (content.kinds[0].full_burn, content.kinds[0].full_chill) = (1000, 1280);
        let status = content.add_status(Status { freeze_ticks: 8, ..Status::default() });
        let dose = |steps| Effect { burn: Some(Dose { status, steps }), chill: Some(Dose { status, steps }), ..Effect::default() };
        let effects: Vec<Option<EffectId>> = doses.iter().map(|steps| steps.map(|steps| content.add_effect(dose(steps)))).collect();
        let heroes = heroes_at(&[Vec2::ZERO]);
        let mut world = populated(Setup { clock, ..setup_of(content) }, &heroes, dummies(&[Vec2::ZERO]));

        let (mut burn, mut burn_age, mut chill, mut chill_age, mut frozen_for) = (0u32, 0, 0u32, 0, 0u32);
        for (dose, effect) in doses.into_iter().zip(effects) {
            (burn_age, chill_age, frozen_for) = (burn_age + 1, chill_age + 1, frozen_for.saturating_sub(1));
            burn = burn.saturating_sub(if burn_age >= 5 { 50 } else { 0 });
            chill = chill.saturating_sub(if chill_age >= 3 { 128 } else { 0 });
            if let Some(steps) = dose {
                (burn, burn_age) = ((burn + steps).min(1000), 0);
                if frozen_for == 0 {
                    (chill, chill_age) = (chill + steps, 0);
                }
                if chill >= 1280 {
                    (chill, frozen_for) = (0, 8);
                }
            }
            tick(&mut world, &heroes, effect.map(|effect| pulse_at(effect, Vec2::ZERO)).into_iter().collect());
            let body = bodies(&mut world)[0];
            prop_assert_eq!((body.burn, body.chill, body.frozen), (burn, chill, frozen_for > 0));
            prop_assert!(body.slow.abs_diff(chill * WHOLE / 2 / 1280) <= 2);
        }
    }
}

#[test]
fn sums_past_a_word_neither_wrap_nor_spare() {
    let huge = u32::MAX / 2 + 1;
    let (content, strike) = shattering(
        1,
        Effect { reach: METRE, damage: huge, ..Effect::default() },
        Effect { damage: 1, ..Effect::default() },
    );
    let pile = Spawn { still: true, ..Spawn::new(0, 3000, Placement::Disc { centre: Vec2::ZERO, radius: 0 }) };
    let giant = Spawn { health: Some(u32::MAX), still: true, ..one_at(0, metres(1, 0)) };
    let heroes = heroes_at(&[Vec2::ZERO]);
    let mut world = populated(setup_of(content), &heroes, vec![pile, giant]);
    let killed = tick(&mut world, &heroes, vec![pulse_at(strike, Vec2::ZERO)]);
    assert_eq!((killed.kills[0].count, killed.events.len() as u64 + killed.events_left_out), (3000, 3000));
    let burst = tick(&mut world, &heroes, Vec::new());
    assert_eq!((burst.alive, burst.damage[0].amount), (0, 3000 * u64::from(huge)));
}

#[test]
fn zones_that_find_the_pool_full_act_for_one_tick() {
    let mut content = sturdy_content();
    let status = content.add_status(Status { freeze_ticks: 600, ..Status::default() });
    let frost = content.add_effect(Effect {
        reach: 60 * METRE,
        chill: Some(Dose { status, steps: 1 << 20 }),
        ..Effect::default()
    });
    let on_frozen = Some(content.add_effect(Effect {
        shape: Shape::Zone { duration: 3, slow: WHOLE / 2 },
        reach: METRE,
        damage: 1,
        ..Effect::default()
    }));
    let ray = content.add_effect(Effect {
        shape: Shape::Ray(Ray { targets: 4, ..Ray::default() }),
        reach: 60 * METRE,
        on_frozen,
        ..Effect::default()
    });
    let setup = Setup {
        clock: StatusClock { beat: 1, mark_settles_for_builder: 1, ..StatusClock::default() },
        capacity: Capacity { bodies: 4, projectiles: 0, zones: 2, ..Capacity::default() },
        ..setup_of(content)
    };
    // The slots run against the order along the ray, and it is the slots that take the places.
    let heroes = heroes_at(&[Vec2::ZERO]);
    let mut world = populated(setup, &heroes, dummies(&[20, 15, 10, 5].map(|north| metres(0, north))));
    tick(&mut world, &heroes, vec![pulse_at(frost, Vec2::ZERO)]);
    tick(&mut world, &heroes, vec![Shot::new(0, ray, Aim::Body { slot: 0 })]);
    for _ in 0..5 {
        tick(&mut world, &heroes, Vec::new());
    }
    assert_eq!(harm_taken(&mut world), [3, 3, 1, 1]);
}

/// In this world the table of sectors wraps round every 128 m.
#[test]
fn pulses_whose_sectors_share_an_entry_each_reach_only_their_own_bodies() {
    let mut content = sturdy_content();
    let pulses = [1, 10].map(|damage| content.add_effect(Effect { reach: 3 * METRE, damage, ..Effect::default() }));
    let (heroes, places) = (heroes_at(&[Vec2::ZERO]), [metres(-127, 2), metres(1, 2), metres(129, 2), metres(1, 130)]);
    let mut world = populated(Setup { half_side: 256, ..setup_of(content) }, &heroes, dummies(&places));
    assert_eq!(world.layout.config.sector_width, 32);
    tick(&mut world, &heroes, vec![pulse_at(pulses[0], metres(-1, 1)), pulse_at(pulses[1], metres(127, 1))]);
    assert_eq!(harm_taken(&mut world), [0, 1, 10, 0]);
}

/// A resting body carries only the low ten bits of the tick on which it thaws.
#[test]
fn a_body_frozen_for_over_1024_ticks_walks_again_on_its_own_tick() {
    let mut content = sturdy_content();
    content.kinds[0].speed = 1000;
    let freeze = Some(content.add_status(Status { freeze_ticks: 1030, ..Status::default() }));
    let (frost, heroes) =
        (content.add_effect(Effect { reach: METRE, freeze, ..Effect::default() }), heroes_at(&[Vec2::ZERO]));
    let mut world = populated(setup_of(content), &heroes, vec![one_at(0, metres(10, 0)), one_at(0, metres(-30, 0))]);
    let mut walking = vec![tick(&mut world, &heroes, vec![pulse_at(frost, metres(10, 0))]).work.walking];
    walking.extend((0..1032).map(|_| tick(&mut world, &heroes, Vec::new()).work.walking));
    assert_eq!(walking, [vec![1; 1030], vec![2; 3]].concat());
}
