//! Missiles: what they strike, where they end, and their ring.

use super::*;

fn in_flight(world: &mut World) -> Vec<Vec2> {
    world.snapshot().unwrap().missiles().collect()
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn a_missile_strikes_the_first_bodies_on_its_line_once_each(
        places in places(8), angle in 0..crate::units::TURN, aside in -METRE..METRE, targets in 1..=5u32, is_grounded: bool,
    ) {
        let radius = METRE / 2;
        let kinds = [Gait::Walks, Gait::Flies].map(|gait| Kind { radius, gait, ..Kind::default() }).to_vec();
        let mut content = Content { kinds, ..Content::default() };
        let effect = content.add_effect(Effect { is_grounded, ..flying(missile(targets, None), 1) });
        // It passes the first place, where there may be a pile.
        let aim = places[0] + Vec2::new(aside / 2, 0);
        let from = aim - Vec2::direction(angle).stretched(4 * METRE);
        let angle = f64::from((aim - from).y).atan2((aim - from).x.into());
        let contact = f64::from(radius + METRE / 4);
        let entry = |index: usize, slack: f64| {
            let (x, y) = (f64::from((places[index] - from).x), f64::from((places[index] - from).y));
            let (ahead, aside) = (x * angle.cos() + y * angle.sin(), y * angle.cos() - x * angle.sin());
            let half_chord = ((contact + slack).powi(2) - aside * aside).sqrt();
            (ahead + half_chord >= 0.0 && !(is_grounded && index % 3 == 1)).then_some((ahead - half_chord).max(0.0))
        };
        let spawns = dummies(&places).into_iter().enumerate().map(|(nth, it)| Spawn { kind: (nth % 3 == 1).into(), ..it });
        let mut world = populated(ailing(content), &[], spawns.collect());
        cast(&mut world, &[], &[Cast::new(0, effect, from, aim)]);
        wait(&mut world, &[], 49);
        prop_assert_eq!(in_flight(&mut world), []);

        // To within rounding: all that it struck lie on its line, and none that it spared comes sooner.
        let harm = harm_taken(&mut world);
        let struck: Vec<usize> = (0..places.len()).filter(|&index| harm[index] > 0).collect();
        prop_assert!(struck.len() <= targets as usize && struck.iter().all(|&index| harm[index] == 1 && entry(index, 8.0).is_some()));
        let last = struck.iter().filter_map(|&index| entry(index, 8.0)).fold(0.0, f64::max);
        for index in (0..places.len()).filter(|&index| harm[index] == 0) {
            if let Some(entry) = entry(index, -8.0) {
                prop_assert!(struck.len() == targets as usize && entry >= last);
                prop_assert!(struck.iter().all(|&other| other < index || places[other] != places[index]));
            }
        }
    }
}

#[test]
fn a_missile_bursts_at_its_body_its_aim_its_range_cover_or_the_edge() {
    let mut content = sturdy_content();
    let burst = content.add_effect(pulse(METRE * 11 / 10, 7, Payload::default()));
    let plain = content.add_effect(flying(missile(1, Some(burst)), 0));
    let lobbed = content.add_effect(flying(Missile { stops_at_aim: true, ..missile(1, Some(burst)) }, 0));
    let covers = vec![Cover { at: metres(11, 15), radius: METRE, height: 3 * METRE }];
    // Each flies east in a row of its own, and a witness stands a metre from where it should end.
    let flights = [(plain, 0, 6), (lobbed, 0, 3), (plain, 0, 25), (plain, 0, 10), (plain, 20, 30)];
    let rows = || flights.into_iter().zip((0..).step_by(5));
    let places: Vec<Vec2> = rows().map(|((_, _, end), y)| metres(end, y + 1)).chain([metres(6, 0)]).collect();
    let mut world = populated(Setup { covers, half_side: 30, ..ailing(content) }, &[], dummies(&places));
    let casts: Vec<Cast> = rows().map(|((it, x, _), y)| Cast::new(0, it, metres(x, y), metres(x + 3, y))).collect();
    assert_eq!(cast(&mut world, &[], &casts).work.projectiles, 5);
    wait(&mut world, &[], 48);
    assert_eq!(in_flight(&mut world), [Vec2::new(49 * FINE_METRE / 2, 10 * FINE_METRE)]);
    wait(&mut world, &[], 1);
    assert_eq!(harm_taken(&mut world), [7; 6]);
}

#[test]
fn a_missile_starts_a_chain_that_spares_its_body() {
    let mut content = sturdy_content();
    let shape = Shape::Chain(Chain { targets: 2, ..Chain::default() });
    let arc = content.add_effect(Effect { shape, reach: 3 * METRE, damage: 5, ..Effect::default() });
    let effect = content.add_effect(flying(missile(1, Some(arc)), 100));
    let mut world = populated(ailing(content), &[], dummies(&[0, 2, 4, 6].map(|y| metres(2, y))));
    cast(&mut world, &[], &[Cast { count: 200, ..at(effect, metres(9, 0)) }]);
    wait(&mut world, &[], 4);
    assert_eq!(harm_taken(&mut world), [20_000, 1000, 1000, 0]);
}

#[test]
fn a_fan_is_centred_on_its_aim_and_a_full_ring_loses_its_oldest() {
    let mut content = Content::default();
    let effect = content.add_effect(flying(missile(1, None), 1));
    let capacity = Capacity { missiles: 4, ..Capacity::default() };
    let mut world = World::new(&GPU, Setup { capacity, ..ailing(content) }).unwrap();
    let fan = |count| Cast { count, fan: crate::units::TURN / 4, ..at(effect, Vec2::new(i32::MAX, 0)) };
    let halves = |steps: [(i32, i32); 4]| steps.map(|(x, y)| Vec2::new(x, y) * (FINE_METRE / 2));
    cast(&mut world, &[], &[fan(3)]);
    cast(&mut world, &[], &[fan(1), fan(1)]);
    assert_eq!(in_flight(&mut world), halves([(1, 0), (2, 0), (0, -2), (1, 0)]));
    cast(&mut world, &[], &[fan(3), fan(3)]);
    assert_eq!(in_flight(&mut world), halves([(0, -1), (0, -1), (0, 1), (1, 0)]));
}

#[test]
fn a_missile_flies_its_whole_range_though_new_content_shortens_and_slows_it() {
    for is_restored in [false, true] {
        let mut content = sturdy_content();
        let effect = content.add_effect(flying(missile(1, None), 7));
        let mut world = populated(ailing(content.clone()), &[], dummies(&[metres(20, 0)]));
        cast(&mut world, &[], &[Cast::new(0, effect, metres(0, 0), metres(3, 0))]);
        let slow = Missile { speed: FINE_METRE / 4, ..missile(1, None) };
        *content.effects.last_mut().unwrap() = Effect { reach: METRE, ..flying(slow, 7) };
        world.set_content(content).unwrap();
        if is_restored {
            world = World::restore(&GPU, &world.snapshot().unwrap()).unwrap();
        }
        wait(&mut world, &[], 60);
        assert_eq!(in_flight(&mut world), [Vec2::new(31 * FINE_METRE / 2, 0)]);
        wait(&mut world, &[], 20);
        assert_eq!(harm_taken(&mut world), [7]);
    }
}
