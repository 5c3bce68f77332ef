//! Arrows against the closed form, and against brute force.

use super::*;
use crate::shaders::rows::ArrowRow;
use crate::units::GRAVITY;

fn shooting(aim: Aim, count: usize) -> Orders {
    Orders { heroes: heroes_at(&[Vec2::ZERO]), shots: vec![Shot::new(0, ARROW, aim); count], ..Orders::default() }
}

fn arrow_in(world: &mut World) -> Option<ArrowRow> {
    world.snapshot().unwrap().army_state.arrows.first().copied()
}

#[test]
fn range_and_time_of_flight_match_the_closed_form() {
    // The last two are out of reach, and so fly as far as they can.
    for (speed, lobs, metres_away) in
        [(30, false, 40), (30, true, 40), (45, false, 150), (15, true, 12), (20, false, 200), (20, true, 90)]
    {
        let arrow = Arrow { speed: speed * FINE_METRE / 60, lobs, ..Arrow::default() };
        let hero = HeroShape { muzzle_height: 0, ..HeroShape::default() };
        let capacity = Capacity { arrows: 1, ..Capacity::default() };
        let mut world =
            World::new(&GPU, Setup { half_side: 160, hero, capacity, ..setup_of(content_with(arrow)) }).unwrap();
        obey(
            &mut world,
            shooting(Aim::Point(Vec2::new(metres_away * METRE * 3 / 5, metres_away * METRE * 4 / 5).at_height(0)), 1),
        );
        let (speed, gravity) = (f64::from(arrow.speed), f64::from(GRAVITY));
        let sine = (f64::from(metres_away * FINE_METRE) * gravity / speed.powi(2)).min(1.0);
        let angle = if lobs { (std::f64::consts::PI - sine.asin()) / 2.0 } else { sine.asin() / 2.0 };
        let (range, time) = (speed.powi(2) * sine / gravity, 2.0 * speed * angle.sin() / gravity);

        let before = (time * 0.98) as u32;
        run(&mut world, before);
        let (mut last, mut ticks) = (arrow_in(&mut world).unwrap(), f64::from(before));
        while let Some(now) =
            obey(&mut world, Orders::default()).work.in_flight.checked_sub(1).and_then(|_| arrow_in(&mut world))
        {
            (last, ticks) = (now, ticks + 1.0);
        }
        let part = f64::from(last.z) / f64::from(-last.step_z);
        let [east, north] =
            [(last.x, last.step_x), (last.y, last.step_y)].map(|(at, step)| f64::from(at) + part * f64::from(step));
        for (found, expected) in [(east, range * 0.6), (north, range * 0.8), (ticks + part, time)] {
            assert!((found / expected - 1.0).abs() < 0.01, "{arrow:?} at {metres_away} m: {found}, not {expected}");
        }
    }
}

/// How deep a straight piece goes into an upright cylinder at each of 512 points, in metres. It is negative outside.
fn depths(row: &ArrowRow, at: Vec2, radius: i32, height: i32) -> impl Iterator<Item = f64> {
    let margin = f64::from(row.shape >> 16);
    (0..=512).map(move |part| {
        let along = |start: i32, step: i32| (f64::from(start) + f64::from(step) * f64::from(part) / 512.0) / 64.0;
        let (x, y, z) = (along(row.x, row.step_x), along(row.y, row.step_y), along(row.z, row.step_z));
        let aside = (x - f64::from(at.x)).hypot(y - f64::from(at.y));
        (f64::from(radius) + margin - aside).min(f64::from(height) + margin - z).min(if z < 0.0 { z } else { 1e9 })
            / 1024.0
    })
}

fn any_arrow() -> impl Strategy<Value = ArrowRow> {
    let step = prop_oneof![-FINE_METRE..FINE_METRE, -11 * FINE_METRE..11 * FINE_METRE, Just(0)];
    let parts = (place(12), 1..4 * FINE_METRE, [step.clone(), step], -3 * FINE_METRE..FINE_METRE, 0..300u32, 0..3u32);
    parts.prop_map(|(at, z, [step_x, step_y], step_z, radius, team)| {
        let (Vec2 { x, y }, source) = (at.to_position(), (crate::shaders::constants::FIRST_TEAM + team) << 10 | 1);
        ArrowRow { until: 9, x, y, z, step_x, step_y, step_z, shape: radius << 16, source, damage: 0 }
    })
}

proptest! {
    #![proptest_config(cases(24))]

    /// Each arrow deals its own power of two, so a body's harm says which struck it.
    #[test]
    fn each_arrow_strikes_the_first_enemy_on_its_way_once(places in places(12), mut arrows in prop::collection::vec(any_arrow(), 24)) {
        const ROUNDING: f64 = 0.02;
        let mut setup = usual_field();
        setup.content.kinds = [(400, 1500), (900, 2600)].map(|(radius, height)| Kind { radius, height, health: STURDY, ..Kind::default() }).into();
        let kinds = setup.content.kinds.clone();
        let spawns = places.iter().zip(0u32..).map(|(&at, nth)| Spawn { still: true, ..soldier((nth % 5 == 0).into(), (nth % 3) as u8, at) });
        let mut snapshot = populated(setup, &[], spawns.collect()).snapshot().unwrap();
        arrows.iter_mut().zip(0..).for_each(|(arrow, nth)| arrow.damage = 1 << nth);
        snapshot.army_state.arrows = arrows.clone();
        let mut world = World::restore(&GPU, &snapshot).unwrap();
        obey(&mut world, Orders::default());
        let (after, flying) = (bodies(&mut world), world.snapshot().unwrap().army_state.arrows);
        for (nth, arrow) in arrows.iter().enumerate() {
            let first_at = |body: &Body, depth: f64| {
                let kind = &kinds[usize::from(body.kind)];
                let is_enemy = u32::from(body.team) != arrow.source >> 10 & 3;
                depths(arrow, body.position.to_place(), kind.radius, kind.height).position(|found| found > depth).filter(|_| is_enemy)
            };
            let surely = after.iter().filter_map(|body| first_at(body, ROUNDING)).min();
            let struck = Vec::from_iter(after.iter().filter(|body| (body.greatest_health - body.health) & arrow.damage != 0));
            match struck[..] {
                [] => prop_assert_eq!(surely, None, "{:?}", arrow),
                [body] => {
                    let touched = first_at(body, -ROUNDING);
                    prop_assert!(touched.is_some() && touched <= surely.or(touched), "{:?} {:?}", arrow, body);
                    prop_assert!(flying.get(nth).is_none_or(|row| row.until == 0));
                }
                _ => prop_assert!(false, "{:?} struck several", arrow),
            }
        }
    }
}

#[test]
fn an_arrow_leads_a_body_that_walks_across() {
    let mut setup = battlefield(content_with(Arrow::default()));
    setup.content.kinds[0].speed = 4000;
    let mut world = populated(setup, &[], vec![soldier(SWORDSMAN, 1, metres(-10, 30))]);
    let across = Tactic::March { from: metres(60, 30), to: metres(60, 30) };
    obey(&mut world, Orders { groups: vec![GroupOrder::new(0, across)], ..Orders::default() });
    run(&mut world, SECOND);
    obey(&mut world, shooting(Aim::Body { slot: 0 }, 1));
    // It walks nearly 4 m in the second that the arrow flies.
    run(&mut world, 2 * SECOND);
    assert_eq!(harm_taken(&mut world), [7 * POINT]);
}

#[test]
fn an_archer_leads_a_hero() {
    let hits = |is_told: bool| {
        let step = Vec2::new(5000, 0);
        let hero = |tick: u32| Hero {
            velocity: step * i32::from(is_told),
            ..heroes_at(&[(step * tick as i32).to_place()])[0]
        };
        let capacity = Capacity { bodies: 1, arrows: 8, ..Capacity::default() };
        let setup = Setup { capacity, ..setup_of(content_with(Arrow { radius: METRE / 8, ..Arrow::default() })) };
        let mut world = populated(setup, &[], vec![one_at(ARCHER, metres(10, 25))]);
        (0..5 * SECOND).filter(|&now| tick(&mut world, &[hero(now)], Vec::new()).blows[0].direct == 10 * POINT).count()
    };
    assert!(hits(true) >= 3 && hits(false) == 0);
}

#[test]
fn walls_and_cover_stop_a_low_arrow_at_any_speed_and_a_high_one_clears_them() {
    let cover = Cover { at: metres(0, 9), radius: METRE / 16, height: 2 * METRE };
    let wall = map(&["...", "###", "...", "...", "...", "...", "...", "...", "...", "..."], 3);
    for (covers, terrain) in [(vec![cover], None), (Vec::new(), Some(wall))] {
        let level = |speed| Arrow { speed, gravity: 0, ..Arrow::default() };
        let lob = Arrow { speed: FINE_METRE / 4, lobs: true, ..Arrow::default() };
        for (arrow, harm) in [(level(FINE_METRE / 8), 0), (level(16 * FINE_METRE), 0), (lob, 7 * POINT)] {
            let mut setup = Setup {
                covers: covers.clone(),
                terrain: terrain.clone(),
                teams: false,
                ..battlefield(content_with(arrow))
            };
            setup.content.effects[0].reach = 100 * METRE;
            let mut world = populated(setup, &[], dummies(&[metres(0, 14)]));
            obey(&mut world, shooting(Aim::Body { slot: 0 }, 1));
            assert_eq!(run(&mut world, 3 * SECOND).last().unwrap().work.in_flight, 0);
            assert_eq!(harm_taken(&mut world), [harm], "{arrow:?}");
        }
    }
}

#[test]
fn a_full_pool_delays_the_shots_of_heroes_structures_and_bodies_and_loses_none() {
    let mut setup = Setup { structures: 3, ..usual_field() };
    setup.capacity.arrows = 2;
    let once = 60 * SECOND;
    setup.content.kinds[usize::from(ARCHER)].attack.as_mut().unwrap().cooldown = once;
    let tower = |place: u32| {
        let structure = Structure {
            at: metres(place as i32, -5),
            weapon: Some(Weapon::new(ARROW, 30 * METRE, once)),
            ..Structure::default()
        };
        Build { place, structure: Some(structure), wait: None }
    };
    let target = Spawn { health: Some(STURDY), ..dummies(&[metres(10, 0)])[0] };
    let mut world = populated(setup, &[], vec![target, army(ARCHER, 0, 5, metres(0, 8))]);
    let mut reports =
        vec![obey(&mut world, Orders { builds: (0..3).map(tower).collect(), ..shooting(Aim::Body { slot: 0 }, 9) })];
    reports.extend(run(&mut world, 4 * SECOND));
    assert!(reports.iter().all(|report| report.work.in_flight <= 2));
    let dealt = |by| {
        reports
            .iter()
            .flat_map(|report| &report.damage)
            .filter(|dealt| dealt.by == by)
            .map(|dealt| dealt.amount)
            .sum::<u64>()
    };
    assert_eq!(
        [Side::Hero(0), Side::Emitters, Side::Team(0)].map(dealt),
        [9 * 7, 3 * 7, 5 * 10].map(|points| points * u64::from(POINT))
    );
}

#[test]
fn a_shell_bursts_where_it_lands() {
    let mut setup = battlefield(content_with(Arrow {
        speed: FINE_METRE / 3,
        lobs: true,
        then: Some(EffectId(1)),
        ..Arrow::default()
    }));
    setup.content.add_effect(Effect { reach: 3 * METRE, damage: 2 * POINT, ..Effect::default() });
    let mut world = populated(setup, &[], dummies(&[metres(20, 2), metres(22, 0), metres(20, 4), metres(16, 0)]));
    obey(&mut world, shooting(Aim::Point(metres(20, 0).at_height(0)), 1));
    run(&mut world, 5 * SECOND);
    assert_eq!(harm_taken(&mut world), [2 * POINT, 2 * POINT, 0, 0]);
}
