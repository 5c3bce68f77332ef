//! Bodies that follow a path.

use super::*;
use crate::units::{FINE_METRE, SECOND};

/// Twenty-eight tiles of 2 m.
fn spiral() -> Vec<Vec2> {
    [(-1, 14), (6, 14), (6, 4), (14, 4), (14, 12), (20, 12), (20, 2), (27, 2)].map(|(x, y)| metres(x, y)).into()
}

fn climber(speed: i32) -> Kind {
    Kind { path_speed: Some(speed), health: POINT, ..Kind::default() }
}

fn on_the_path(path: Vec<Vec2>, content: Content, spawns: &[(u8, u32)]) -> World {
    let spawns = spawns.iter().map(|&(kind, count)| Spawn::new(kind, count, Placement::Path)).collect();
    populated(Setup { path, ..setup_of(content) }, &[], spawns)
}

/// In metres.
fn point_along(path: &[Vec2], mut distance: f64) -> [f64; 2] {
    let corners: Vec<[f64; 2]> =
        path.iter().map(|corner| [corner.x, corner.y].map(|part| f64::from(part) / 1024.0)).collect();
    for ends in corners.windows(2) {
        let length = f64::hypot(ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]);
        if distance <= length {
            return [0, 1].map(|axis| ends[0][axis] + (ends[1][axis] - ends[0][axis]) * distance / length);
        }
        distance -= length;
    }
    corners[corners.len() - 1]
}

fn is_near(body: &Body, [x, y]: [f64; 2]) -> bool {
    f64::hypot(f64::from(body.position.x) / 65536.0 - x, f64::from(body.position.y) / 65536.0 - y) < 0.02
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn a_crowd_is_as_far_along_as_its_speed_takes_it_and_never_jostles(
        path in prop::collection::vec(place(20), 6..12), speed in 1..20 * FINE_METRE, ticks in 1..40u32,
    ) {
        let content = Content { kinds: vec![climber(speed)], ..Content::default() };
        let mut world = on_the_path(path.clone(), content, &[(0, 30)]);
        (0..ticks).for_each(|_| drop(tick(&mut world, &heroes_at(&[Vec2::ZERO]), Vec::new())));
        let expected = point_along(&path, f64::from(speed) / 65536.0 * f64::from(ticks) / 60.0);
        let found = bodies(&mut world);
        prop_assert!(found.len() == 30 && found.iter().all(|body| is_near(body, expected)), "{:?} {expected:?}", found.first());
    }
}

#[test]
fn a_body_leaks_on_the_very_tick_that_its_speed_gives_and_leaves_no_children() {
    let glimmer = Kind {
        split: Some(Split { children: [0, 0], offset: 0 }),
        ..climber((FINE_METRE as u32 * 16).div_ceil(5) as i32)
    };
    let content = Content { kinds: vec![climber(2 * FINE_METRE), glimmer], ..Content::default() };
    let mut world = on_the_path(spiral(), content, &[(0, 2), (1, 1)]);
    let reports = (1..=29 * SECOND).map(|nth| (nth, tick(&mut world, &[], Vec::new())));
    let leaks: Vec<_> = reports
        .filter(|(_, report)| !report.leaks.is_empty())
        .map(|(nth, report)| (nth, report.leaks, report.alive))
        .collect();
    assert_eq!(leaks, [(1050, vec![Leaks { kind: 1, count: 1 }], 2), (1680, vec![Leaks { kind: 0, count: 2 }], 0)]);
    assert_eq!(bodies(&mut world), []);
}

#[test]
fn children_rise_ahead_and_behind_round_a_corner_and_one_body_of_four_layers_takes_eleven_pops() {
    let splitting = |children| Kind { split: Some(Split { children, offset: METRE / 4 }), ..climber(7 * FINE_METRE) };
    let kinds = vec![climber(7 * FINE_METRE), splitting([0, 0]), splitting([1, 1]), splitting([2, 1])];
    let mut content = Content { kinds, ..Content::default() };
    let blast = content.add_effect(Effect { reach: 60 * METRE, damage: POINT, ..Effect::default() });
    let (mut world, heroes) = (on_the_path(spiral(), content, &[(3, 1)]), heroes_at(&[Vec2::ZERO]));
    (0..SECOND).for_each(|_| drop(tick(&mut world, &heroes, Vec::new())));
    let pop = |world: &mut World| {
        tick(world, &heroes, vec![pulse_at(blast, Vec2::ZERO)]).kills.iter().map(|kills| kills.count).sum::<u32>()
    };
    let first = pop(&mut world);
    let [ahead, behind] = bodies(&mut world)[..] else { panic!() };
    assert!((ahead.kind, behind.kind) == (2, 1) && is_near(&ahead, [6.0, 13.75]) && is_near(&behind, [5.75, 14.0]));
    let mut world = World::restore(&GPU, &world.snapshot().unwrap()).unwrap();
    assert_eq!(first + (0..8).map(|_| pop(&mut world)).sum::<u32>(), 11);
}

#[test]
fn a_freeze_stops_a_body_on_the_path_and_a_chill_slows_it() {
    let mut content = Content { kinds: vec![Kind { health: STURDY, ..climber(2 * FINE_METRE) }], ..Content::default() };
    let status = content.add_status(Status { freeze_ticks: 30, ..Status::default() });
    let frost = content.add_effect(Effect { reach: 60 * METRE, freeze: Some(status), ..Effect::default() });
    let chill = Some(Dose { status, steps: content.kinds[0].full_chill / 2 });
    let cold = content.add_effect(Effect { reach: 60 * METRE, chill, ..Effect::default() });
    let (mut world, heroes) = (on_the_path(spiral(), content, &[(0, 1)]), heroes_at(&[Vec2::ZERO]));
    // Half a second frozen, then a second at half of a full chill, which takes a quarter of its speed.
    for nth in 0..90 {
        let shots =
            [(0, frost), (30, cold)].into_iter().filter(|shot| shot.0 == nth).map(|shot| pulse_at(shot.1, Vec2::ZERO));
        tick(&mut world, &heroes, shots.collect());
    }
    assert!(is_near(&bodies(&mut world)[0], [0.5, 14.0]));
}

#[test]
fn a_path_that_cannot_be_followed_is_refused_by_name() {
    let content = Content { kinds: vec![climber(1), Kind::default()], ..Content::default() };
    for (path, cause) in
        [(vec![], "two corners"), (vec![Vec2::ZERO; 2], "a leg"), (vec![metres(0, 0), metres(65, 0)], "outside")]
    {
        let refusal = World::new(&GPU, Setup { path, ..setup_of(content.clone()) }).err().unwrap();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    let mut world = on_the_path(spiral(), content, &[]);
    for spawn in [Spawn::new(0, 1, Placement::Rising), Spawn::new(1, 1, Placement::Path)] {
        assert!(world.step(&Orders { spawns: vec![spawn], ..Orders::default() }).is_err());
    }
}
