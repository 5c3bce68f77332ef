use super::*;
use crate::shaders::constants::{AREA_COUNT, RAY_COUNT};
use crate::units::{FINE_METRE, WHOLE};
use std::cmp::Reverse;

const FIREPROOF: Guard = Guard { armour: 0, save: 0, resists: 0, immune: FIRE };

fn strike_of(report: &Report, place: u32) -> Option<Strike> {
    report.structures.iter().find(|report| report.place == place)?.strike
}

fn dummy(kind: u8, at: Vec2, health: u32) -> Spawn {
    Spawn { still: true, health: Some(health), ..one_at(kind, at) }
}

/// Kind 1 is immune to fire, and kind 2 flies.
fn three_kinds() -> Content {
    let plain = Kind { health: STURDY, ..Kind::default() };
    let kinds = vec![plain.clone(), Kind { guard: FIREPROOF, ..plain.clone() }, Kind { gait: Gait::Flies, ..plain }];
    Content { kinds, ..Content::default() }
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn every_ray_strikes_only_the_nearest_body_that_it_can_harm(
        places in places(12), posts in prop::collection::vec((place(14), 0..9 * METRE, any::<bool>()), 1..150), every in 1..4usize,
    ) {
        let mut content = three_kinds();
        let [plain, fiery] = [0, FIRE].map(|types| content.add_effect(bolt(POINT, types)));
        // Half stand on the lattice, where there are ties.
        let at = |at: Vec2| if at.x & 1 == 0 { at.scaled_down(10) * METRE } else { at };
        let structures: Vec<Structure> =
            posts.iter().map(|&(post, reach, burns)| armed(at(post), Weapon::new(if burns { fiery } else { plain }, reach, 5))).collect();
        let is_immune = |body: usize| body.is_multiple_of(every);
        let spawns = places.iter().enumerate().map(|(body, &at)| dummy(is_immune(body).into(), at, STURDY)).collect();
        let covers = vec![Cover { at: Vec2::ZERO, radius: 5 * METRE, height: 9 * METRE }];
        let mut world = built(Setup { covers, ..setup_of(content) }, &structures, spawns);
        let report = idle(&mut world);

        let mut harm = vec![0; places.len()];
        for (&(post, reach, burns), place) in posts.iter().zip(0..) {
            let is_harmed = |body: usize| !(burns && is_immune(body));
            let target = nearest(&places, at(post), reach, is_harmed).or(nearest(&places, at(post), reach, |_| true));
            let expected = target.map(|body| {
                let (verdict, amount) = if is_harmed(body) { (Verdict::Hit, POINT) } else { (Verdict::Immune, 0) };
                harm[body] += amount;
                let kind = is_immune(body).into();
                Strike { body: body as u32, kind, at: places[body], verdict, amount, ..Strike::default() }
            });
            prop_assert_eq!(strike_of(&report, place), expected);
        }
        prop_assert_eq!(world.read::<u32>("counters", RAY_COUNT, 1).unwrap(), [report.structures.len() as u32]);
        prop_assert!(report.damage.iter().all(|dealt| dealt.by == Side::Emitters));
        prop_assert_eq!(harm_taken(&mut world), harm);
    }

    #[test]
    fn a_weapon_takes_the_furthest_along_the_path_and_of_those_the_lowest_id(
        groups in prop::collection::vec((1..9, 0..2u8, 1..70u32), 1..12),
        posts in prop::collection::vec((place(8), METRE..10 * METRE), 1..40),
    ) {
        let kind = |&(pace, is_immune, _): &(i32, u8, u32)| Kind {
            path_speed: Some(pace * 6 * FINE_METRE), ..three_kinds().kinds[usize::from(is_immune)].clone()
        };
        let mut content = Content { kinds: groups.iter().map(kind).collect(), ..Content::default() };
        let fiery = content.add_effect(bolt(POINT, FIRE));
        let path = [(-8, -4), (6, -4), (6, 3), (-8, 3)].map(|(x, y)| metres(x, y)).to_vec();
        let spawns = groups.iter().zip(0..).map(|(group, kind)| Spawn::new(kind, group.2, Placement::Path)).collect();
        let mut world = populated(Setup { path, structures: 40, ..setup_of(content) }, &[], spawns);
        (0..35).for_each(|_| drop(idle(&mut world)));
        let before = bodies(&mut world);
        let post = |&(at, reach): &(Vec2, i32)| armed(at, Weapon { target: Target::Furthest, ..Weapon::new(fiery, reach, 9) });
        let report = build(&mut world, put_all(&posts.iter().map(post).collect::<Vec<_>>()));
        for (&(at, reach), place) in posts.iter().zip(0..) {
            let in_reach = before.iter().filter(|body| (body.position.to_place() - at).is_within(reach));
            let expected = in_reach.min_by_key(|body| {
                let (pace, is_immune, _) = groups[usize::from(body.kind)];
                (is_immune, Reverse(pace), body.id)
            });
            prop_assert_eq!(strike_of(&report, place).map(|strike| strike.body), expected.map(|body| body.id));
        }
    }

    #[test]
    fn attacks_keep_their_waits_and_periods_and_are_held_until_a_body_comes(
        clocks in prop::collection::vec((1..9u32, 0..12u32), 1..100), arrives in 0..10u32, rebuilt in 1..20u32,
    ) {
        let mut content = sturdy_content();
        let ray = content.add_effect(bolt(1, 0));
        let mut world = World::new(&GPU, Setup { structures: 100, ..setup_of(content) }).unwrap();
        for now in 0..30 {
            // Building it again with no wait leaves its clock alone.
            let builds = clocks.iter().zip(0..).filter(|_| now == 0 || now == rebuilt).map(|(&(period, wait), place)| Build {
                wait: (now == 0).then_some(wait), ..put(place, armed(Vec2::ZERO, Weapon::new(ray, 3 * METRE, period)))
            });
            let spawns = if now == arrives { dummies(&[metres(3, 0)]) } else { Vec::new() };
            let report = obey(&mut world, Orders { builds: builds.collect(), spawns, ..Orders::default() });
            let is_due = |&(period, wait): &(u32, u32)| now.checked_sub(wait.max(arrives + 1)).is_some_and(|since| since % period == 0);
            let expected: Vec<u32> = clocks.iter().zip(0..).filter(|(clock, _)| is_due(clock)).map(|(_, place)| place).collect();
            prop_assert_eq!(report.structures.iter().map(|report| report.place).collect::<Vec<_>>(), expected, "tick {}", now);
        }
    }

    #[test]
    fn grounded_traps_and_auras_act_on_all_but_flyers(
        places in places(8), posts in prop::collection::vec((place(8), any::<bool>()), 1..30), radius in METRE..20 * METRE,
    ) {
        let mut content = three_kinds();
        let pulses = [false, true].map(|is_grounded| content.add_effect(Effect { reach: radius, damage: POINT, is_grounded, ..Effect::default() }));
        let auras = [(false, WHOLE / 4), (true, WHOLE / 2)]
            .map(|(is_grounded, slow)| content.add_effect(Effect { is_grounded, damage: 1, ..zone(3 * METRE, slow) }));
        let post = |&(at, is_grounded): &(Vec2, bool)| Structure {
            aura: Some(auras[usize::from(is_grounded)]), ..armed(at, Weapon::new(pulses[usize::from(is_grounded)], METRE, 60))
        };
        let flies = |body: usize| body.is_multiple_of(2);
        let spawns = places.iter().enumerate().map(|(body, &at)| dummy(2 * u8::from(flies(body)), at, STURDY)).collect();
        let setup = Setup { capacity: Capacity { zones: 0, ..Setup::default().capacity }, ..setup_of(content) };
        let mut world = built(setup, &posts.iter().map(post).collect::<Vec<_>>(), spawns);
        let report = idle(&mut world);

        let (mut harm, mut slows) = (vec![0; places.len()], vec![0; places.len()]);
        for (&(at, is_grounded), place) in posts.iter().zip(0..) {
            let is_open = |body: usize| !(is_grounded && flies(body));
            let trigger = nearest(&places, at, METRE, is_open);
            let strike = strike_of(&report, place).map(|strike| (strike.body as usize, strike.amount));
            prop_assert_eq!(strike, trigger.map(|body| (body, POINT)));
            for body in (0..places.len()).filter(|&body| is_open(body)) {
                harm[body] += u32::from(trigger.is_some() && (places[body] - at).is_within(radius)) * POINT;
                if (places[body] - at).is_within(3 * METRE) {
                    harm[body] += 1;
                    slows[body] = slows[body].max(if is_grounded { WHOLE / 2 } else { WHOLE / 4 });
                }
            }
        }
        prop_assert_eq!(world.read::<u32>("counters", AREA_COUNT, 1).unwrap(), [(posts.len() + report.structures.len()) as u32]);
        // Between beats an aura only slows.
        (0..3).for_each(|_| drop(idle(&mut world)));
        prop_assert_eq!(harm_taken(&mut world), harm);
        prop_assert_eq!(bodies(&mut world).iter().map(|body| body.slow).collect::<Vec<_>>(), slows);
        build(&mut world, (0..posts.len() as u32).map(take_down).collect());
        prop_assert!(bodies(&mut world).iter().all(|body| body.slow == 0));
    }
}

/// One that burns every 6 ticks, and has four darts of a point for the fireproof.
fn caster(spawns: Vec<Spawn>) -> (World, Structure) {
    let mut content = three_kinds();
    let plain = Weapon::new(content.add_effect(bolt(POINT, FIRE)), 10 * METRE, 6);
    let reserve = Some(Reserve { effect: content.add_effect(bolt(POINT, 0)), shots: 4 });
    let world = built(setup_of(content), &[armed(Vec2::ZERO, Weapon { reserve, ..plain })], spawns);
    (world, armed(Vec2::ZERO, plain))
}

fn shot_of(report: Report) -> Option<(u32, u8, bool)> {
    strike_of(&report, 0).map(|strike| (strike.body, strike.reserve_shot, strike.is_fatal))
}

#[test]
fn a_reserve_keeps_to_its_body_until_it_dies_and_all_its_shots_come() {
    let (mut world, spent) = caster(vec![dummy(1, metres(5, 0), 2 * POINT), dummy(0, metres(7, 0), STURDY)]);
    // A nearer body rises after the first shot, and the reserve is then taken away.
    let mut shots =
        vec![shot_of(obey(&mut world, Orders { spawns: vec![dummy(1, metres(0, 2), STURDY)], ..Orders::default() }))];
    shots.push(shot_of(build(&mut world, vec![put(0, spent)])));
    let mut world =
        World::restore(&GPU, &Snapshot::from_bytes(&world.snapshot().unwrap().to_bytes()).unwrap()).unwrap();
    shots.extend((2..7).map(|_| shot_of(idle(&mut world))));
    let darts = [(0, 1, false), (0, 2, true), (2, 3, false), (2, 4, false)].map(Some);
    assert_eq!(shots, [&darts[..], &[None, None, Some((1, 0, false))]].concat());
    assert_eq!(harm_taken(&mut world), [2 * POINT, POINT, 2 * POINT]);
}

#[test]
fn a_reserves_shots_wait_for_a_body_but_end_with_their_structure() {
    let (mut world, spent) = caster(vec![dummy(1, metres(5, 0), POINT)]);
    assert_eq!(shot_of(idle(&mut world)), Some((0, 1, true)));
    assert_eq!(shot_of(obey(&mut world, Orders { spawns: dummies(&[metres(1, 0)]), ..Orders::default() })), None);
    assert_eq!(shot_of(idle(&mut world)), Some((1, 2, false)));
    assert_eq!(shot_of(build(&mut world, vec![take_down(0), put(0, spent)])), None);
}

#[test]
fn a_strike_is_fatal_for_all_that_harmed_a_body_that_died_though_its_slot_is_taken_at_once() {
    let mut content = three_kinds();
    let effects =
        [bolt(1, 0), bolt(POINT, 0), bolt(POINT, FIRE), Effect { reach: 2 * METRE, damage: 1, ..Effect::default() }];
    let mut structures =
        effects.map(|effect| armed(Vec2::ZERO, Weapon::new(content.add_effect(effect), 2 * METRE, 9))).to_vec();
    structures.push(Structure { at: metres(20, 0), ..structures[1] });
    let victim = Spawn { kept: false, ..dummy(1, metres(1, 0), POINT) };
    let mut world = built(setup_of(content), &structures, vec![victim, dummy(0, metres(21, 0), STURDY)]);
    let report = obey(&mut world, Orders { spawns: vec![victim], ..Orders::default() });
    assert_eq!(bodies(&mut world)[0].id, 2);
    let fatal: Vec<bool> = (0..5).map(|place| strike_of(&report, place).unwrap().is_fatal).collect();
    assert_eq!(fatal, [true, true, false, true, false]);
}

#[test]
fn a_strike_on_a_body_that_leaks_is_not_fatal() {
    let kinds = vec![Kind { path_speed: Some(45 * FINE_METRE), ..Kind::default() }];
    let mut content = Content { kinds, ..Content::default() };
    let post = armed(Vec2::ZERO, Weapon::new(content.add_effect(bolt(1, 0)), METRE, 1));
    let setup = Setup { path: vec![Vec2::ZERO, Vec2::new(METRE / 2, 0)], ..setup_of(content) };
    let runner = vec![Spawn::new(0, 1, Placement::Path)];
    let mut world = built(setup, &[post], runner.clone());
    let report = obey(&mut world, Orders { spawns: runner, ..Orders::default() });
    assert_eq!((report.leaks.len(), shot_of(report)), (1, Some((0, 0, false))));
}

#[test]
fn a_structures_roll_is_reported_as_it_fell_and_its_hits_start_chains() {
    let mut content = sturdy_content();
    content.kinds[0].guard.armour = 13;
    let shape = Shape::Chain(Chain { targets: 1, ..Chain::default() });
    let chain = content.add_effect(Effect { shape, reach: 3 * METRE, damage: 1, ..Effect::default() });
    let shape = Shape::Ray(Ray {
        roll: Some(Roll { test: Test::Attack { bonus: 5 }, dice: 1, sides: 8, damage_types: 0 }),
        follow_ups: vec![FollowUp { chain, chance: Chance::ALWAYS }],
        ..Ray::default()
    });
    let post = armed(Vec2::ZERO, Weapon::new(content.add_effect(Effect { shape, ..Effect::default() }), 2 * METRE, 1));
    let mut world = built(setup_of(content), &[post], dummies(&[metres(1, 0), metres(3, 0)]));
    let strikes: Vec<Strike> = (0..100).map(|_| strike_of(&idle(&mut world), 0).unwrap()).collect();
    for strike in &strikes {
        let (verdict, points) = match strike.d20 {
            20 => (Verdict::Critical, 2..=16),
            8..20 => (Verdict::Hit, 1..=8),
            _ => (Verdict::Miss, 0..=0),
        };
        assert!(strike.d20 > 0 && strike.verdict == verdict && points.contains(&(strike.amount / POINT)), "{strike:?}");
    }
    let landed = strikes.iter().filter(|strike| strike.d20 >= 8).count() as u32;
    assert_eq!(harm_taken(&mut world), [strikes.iter().map(|strike| strike.amount).sum(), landed]);
}

#[test]
fn the_most_structures_all_fire_in_one_tick_beside_an_emitter() {
    let mut content = sturdy_content();
    let ray = content.add_effect(Effect { reach: 9 * METRE, ..bolt(1, 0) });
    let full = crate::units::FULL_CHARGE;
    let emitters = vec![Emitter { at: metres(0, 3), weapon: Some(ray), rate: 1, charge: full }];
    let setup = Setup { emitters, structures: limits::MAX_STRUCTURES, ..setup_of(content) };
    let mut world = populated(setup, &[], dummies(&[Vec2::ZERO]));
    let post = armed(metres(5, 0), Weapon::new(ray, 5 * METRE, 600));
    let report = build(&mut world, put_all(&vec![post; limits::MAX_STRUCTURES as usize]));
    assert_eq!(report.structures.len() as u32, limits::MAX_STRUCTURES);
    assert_eq!(harm_taken(&mut world), [limits::MAX_STRUCTURES + 1]);
}
