//! How bodies, projectiles and pickups take their places, and what happens when there are none.

use super::*;
use crate::units::FINE_METRE;

fn deadly(mut content: Content, reach: i32) -> (Content, EffectId) {
    let effect = content.add_effect(Effect { reach, damage: u32::MAX, ..Effect::default() });
    (content, effect)
}

fn dropping(pool: Pool, items: &[u8]) -> Vec<DropRule> {
    let odds = vec![DropOdds { chance: Chance::ALWAYS, value: 5 }];
    items.iter().map(|&item| DropRule { pool, items: [item; 2], odds: odds.clone(), ..DropRule::default() }).collect()
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn drops_fill_their_pool_and_then_follow_its_rule(
        dying in places(20),
        lying in prop::collection::vec(place(20), 0..=260),
        pool in prop::sample::select(Pool::ALL.to_vec()),
        items in prop::sample::select(vec![vec![1], vec![1, 2]]),
    ) {
        let (content, kill) = deadly(Content { drops: dropping(pool, &items), ..sturdy_content() }, 40 * METRE);
        let capacity = pool.capacity() as usize;
        let mut expected: Vec<Pickup> = lying.iter().take(capacity).map(|&at| Pickup { pool, at, value: 1, ..Pickup::default() }).collect();
        let heroes = [Hero::default()];
        let mut world = populated(Setup { pickups: expected.clone(), ..setup_of(content) }, &heroes, dummies(&dying));
        let report = tick(&mut world, &heroes, vec![pulse_at(kill, Vec2::ZERO)]);
        prop_assert_eq!(report.work.pickups as usize, dying.len() * items.len());

        let mut oldest = (0..capacity).cycle();
        for drop in dying.iter().flat_map(|&at| items.iter().map(move |&item| Pickup { pool, item, at, value: 5, ..Pickup::default() })) {
            if expected.len() < capacity {
                expected.push(drop);
            } else if pool == Pool::Merging {
                expected.iter_mut().min_by_key(|pickup| (pickup.at - drop.at).square()).unwrap().value += 5;
            } else {
                expected[oldest.next().unwrap()] = drop;
            }
        }
        prop_assert_eq!(world.snapshot().unwrap().pickups().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_nearest_hero_in_reach_takes_a_pickup(lying in prop::collection::vec(place(6), 1..128), places in prop::collection::vec(place(6), 4)) {
        let pickups = lying.iter().map(|&at| Pickup { pool: Pool::Medium, item: 3, at, value: 2, ..Pickup::default() }).collect();
        let heroes: Vec<Hero> = heroes_at(&places).into_iter().map(|hero| Hero { pickup_reach: 3 * METRE, collects: 1 << 3, ..hero }).collect();
        let report = tick(&mut populated(Setup { pickups, ..Setup::default() }, &heroes, Vec::new()), &heroes, Vec::new());
        let taken = |seat: usize| lying.iter().filter(|&&at| nearest(&places, at, 3 * METRE, |_| true) == Some(seat)).count() as u32;
        let expected = (0..4).map(|seat| Collected { seat: seat as u8, item: 3, count: taken(seat), value: u64::from(taken(seat)) * 2 });
        prop_assert_eq!(report.collected, expected.filter(|row| row.count > 0).collect::<Vec<_>>());
    }

    #[test]
    fn spawns_take_the_lowest_free_slots_and_wait_for_room(turns in prop::collection::vec((0..30u32, place(8)), 12)) {
        const ROOM: usize = 60;
        let (content, kill) = deadly(sturdy_content(), 5 * METRE);
        let mut world = World::new(&GPU, Setup { capacity: Capacity { bodies: ROOM as u32, ..Capacity::default() }, ..setup_of(content) }).unwrap();
        let (mut slots, mut ordered, mut next_id): (Vec<Option<Body>>, u32, u32) = (vec![None; ROOM], 0, 0);
        for (count, at) in turns {
            let crowd = Spawn { still: true, ..Spawn::new(0, count, Placement::Square { centre: Vec2::ZERO, half_side: 8 * FINE_METRE }) };
            world.step(&Orders { heroes: vec![Hero::default()], shots: vec![pulse_at(kill, at)], spawns: vec![crowd], ..Orders::default() }).unwrap();
            world.drain().unwrap();
            ordered += count;
            // Room is counted before the tick's deaths.
            let born = (ordered - next_id).min(slots.iter().filter(|slot| slot.is_none()).count() as u32);
            slots.iter_mut().for_each(|slot| *slot = slot.filter(|body| !(body.position.to_place() - at).is_within(5 * METRE)));
            let mut expected: Vec<Option<u32>> = slots.iter().map(|slot| slot.map(|body| body.id)).collect();
            expected.iter_mut().filter(|slot| slot.is_none()).zip(next_id..next_id + born).for_each(|(slot, id)| *slot = Some(id));
            next_id += born;

            slots.fill(None);
            bodies(&mut world).into_iter().for_each(|body| slots[body.slot as usize] = Some(body));
            prop_assert_eq!(slots.iter().map(|slot| slot.map(|body| body.id)).collect::<Vec<_>>(), expected);
            prop_assert_eq!(world.waiting_spawns(), u64::from(ordered - next_id));
        }
    }

    #[test]
    fn bodies_rise_in_the_band_round_the_heroes(hero in place(10), mate in place(2)) {
        let rising = Rising { nearest: 16 * METRE, furthest: 22 * METRE, within: 40 * METRE, ..Rising::default() };
        let heroes = heroes_at(&[hero, hero + mate]);
        let mut world = populated(Setup { rising, ..setup_of(sturdy_content()) }, &heroes, vec![Spawn::new(0, 200, Placement::Rising)]);
        for body in bodies(&mut world) {
            let gap = heroes.iter().map(|hero| (body.position.to_place() - hero.at).heading().length).min().unwrap();
            // Rounding is allowed to bring a place 64 units nearer.
            prop_assert!((16 * METRE - 64..=22 * METRE + 8).contains(&gap));
        }
    }
}

#[test]
fn value_is_conserved_while_the_merging_pool_overflows_and_is_taken() {
    let odds = [1, u32::MAX].map(|value| DropOdds { chance: Chance::ALWAYS, value }).to_vec();
    let drops = vec![DropRule { odds: odds.clone(), ..dropping(Pool::Merging, &[0]).remove(0) }];
    let (content, kill) = deadly(Content { kinds: vec![Kind::default(); 2], drops, ..Content::default() }, 40 * METRE);
    let field = Placement::Disc { centre: Vec2::ZERO, radius: 12 * FINE_METRE };
    let mut world = World::new(&GPU, setup_of(content)).unwrap();
    let (mut dropped, mut taken) = (0, 0);
    for now in 0..60 {
        let is_fighting = now < 20;
        let hero = Hero { exposed: true, pickup_reach: 3 * METRE, collects: 1, ..Hero::default() };
        let orders = Orders {
            heroes: vec![Hero { pulls: (now % 10 == 5 || !is_fighting).into(), ..hero }],
            shots: vec![pulse_at(kill, Vec2::ZERO)],
            spawns: [(0, 900), (1, 100)]
                .map(|(kind, count)| Spawn::new(kind, count * u32::from(is_fighting), field))
                .to_vec(),
            ..Orders::default()
        };
        world.step(&orders).unwrap();
        let report = world.drain().unwrap().remove(0);
        let worth = |kills: &Kills| u64::from(kills.count) * u64::from(odds[usize::from(kills.kind)].value);
        dropped += report.kills.iter().map(worth).sum::<u64>();
        taken += report.collected.iter().map(|row| row.value).sum::<u64>();
        let values: Vec<u64> = world.snapshot().unwrap().pickups().map(|pickup| pickup.value).collect();
        assert_eq!(taken + values.iter().sum::<u64>(), dropped, "on tick {now}");
        assert!(values.len() == 260 || !(1..=20).contains(&now));
    }
    assert_eq!(taken, 20 * (900 + 100 * u64::from(u32::MAX)));
}

#[test]
fn a_disc_is_covered_evenly() {
    let centre = metres(5, -5);
    let crowd = Spawn::new(0, 4000, Placement::Disc { centre: centre.to_position(), radius: 40 * FINE_METRE });
    let standing = bodies(&mut populated(setup_of(sturdy_content()), &[], vec![crowd]));
    let count =
        |wanted: fn(Vec2) -> bool| standing.iter().filter(|body| wanted(body.position.to_place() - centre)).count();
    assert_eq!(count(|offset| offset.is_within(40 * METRE + 8)), 4000);
    assert!(count(|offset| offset.is_within(20 * METRE)).abs_diff(1000) <= 2);
    assert!(count(|offset| offset.x > 0 && offset.y > 0).abs_diff(1000) <= 5);
}

#[test]
fn every_child_rises_even_from_a_full_world() {
    let parent = Kind { split: Some(Split { children: [0, 0], offset: METRE }), ..Kind::default() };
    let (content, kill) = deadly(Content { kinds: vec![Kind::default(), parent], ..Content::default() }, 9 * METRE);
    let setup = Setup { capacity: Capacity { bodies: 50, ..Capacity::default() }, ..setup_of(content) };
    let parents =
        Spawn { still: true, ..Spawn::new(1, 50, Placement::Disc { centre: Vec2::ZERO, radius: FINE_METRE }) };
    let heroes = [Hero { at: metres(0, -50), ..Hero::default() }];
    let mut world = populated(setup, &heroes, vec![parents]);
    let mut kills = [0, 0];
    for nth in 0..40 {
        let report = tick(&mut world, &heroes, vec![pulse_at(kill, Vec2::ZERO)]);
        report.kills.iter().for_each(|row| kills[usize::from(row.kind)] += row.count);
        // Children stand a metre to each side of parents that faced south.
        assert!(nth > 0 || bodies(&mut world).iter().map(|body| body.position.x.signum()).eq([1, -1].repeat(4)));
    }
    assert_eq!(kills, [100, 50]);
}

#[test]
fn a_shot_waits_in_its_body_while_the_pool_is_full() {
    let style = AttackStyle::Projectile { radius: 100, height: METRE, speed: 6400, lasts: 10 };
    let attack = Some(Attack { style, damage: 9, range: 60 * METRE, warning: 2, cooldown: 600, ..Attack::default() });
    let content = Content { kinds: vec![Kind { attack, speed: 0, ..Kind::default() }], ..Content::default() };
    let setup = Setup {
        capacity: Capacity { bodies: 5, projectiles: 2, zones: 0, ..Capacity::default() },
        ..setup_of(content)
    };
    let heroes = heroes_at(&[Vec2::ZERO]);
    let mut world = populated(setup, &heroes, [50, 40, 30, 20, 1].map(|north| one_at(0, metres(0, north))).to_vec());
    let reports: Vec<Report> = (0..40).map(|_| tick(&mut world, &heroes, Vec::new())).collect();
    let launches = reports.iter().map(|report| (report.tick, report.work.projectiles)).filter(|launch| launch.1 > 0);
    assert_eq!(launches.collect::<Vec<_>>(), [(2, 2), (12, 2), (22, 1)]);
    // The last flies 100 a tick from 1,024 away, and touches at 441.
    assert_eq!(reports[23].senses[0].threat.map(|shot| shot.at), Some(Vec2::new(0, 924)));
    assert_eq!(
        reports.iter().filter(|report| report.blows[0].direct == 9).map(|report| report.tick).collect::<Vec<_>>(),
        [28]
    );
}
