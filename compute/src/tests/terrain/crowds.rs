//! Crowds at walls and doors.

use super::*;

fn disc(kind: u8, count: u32, at: Vec2, radius: i32) -> Spawn {
    Spawn::new(kind, count, Placement::Disc { centre: at.to_position(), radius: radius * 64 })
}

proptest! {
    #![proptest_config(cases(10))]

    /// The wall runs corner to corner, so its tiles only touch. Two are missing, which leaves a gap too narrow for all.
    #[test]
    fn no_crowd_shove_or_speed_passes_a_thin_wall_or_a_diagonal_gap(
        size in METRE / 2..METRE, is_diagonal: bool, gap in 0..2i32, is_water: bool, hero in place(2), seed: u64,
    ) {
        let is_wall = |x: i32, y: i32| if is_diagonal { x == y } else { x == 15 } && !(15..15 + gap).contains(&y);
        let tile = if is_water { Tile::Water } else { Tile::Wall };
        let terrain = drawn(Vec2::new(31, 31), size, |x, y| if is_wall(x, y) { tile } else { Tile::Open });
        // Half the gap's width, and a twentieth more.
        let least = (gap * size * if is_diagonal { 743 } else { 525 } / 1000).max(16);
        let kinds = [(least, 0xffff), (least + 200, 0xffff), (least + 100, SPEED), (2 * METRE, 30_000)];
        let mut setup = on_map(&terrain, kinds.map(|(radius, speed)| Kind { radius, speed, ..Kind::default() }).into());
        let payload = Payload { shove: 6 * METRE, ..Payload::default() };
        let shove = setup.content.add_effect(Effect { reach: 20 * METRE, payload, ..Effect::default() });
        (setup.ails, setup.casts, setup.seed) = (true, 1, seed);
        let (camp, hero) = (Vec2::new(-9, 9) * size, Vec2::new(5, -5) * size + hero.scaled_down(1));
        let spawns = vec![disc(0, 100, camp, METRE), disc(1, 60, camp, 0), disc(2, 100, camp, METRE), disc(3, 2, camp, 0)];
        let (mut world, mut touches) = (populated(setup, &[], spawns), 0);
        for tick in 0..70 {
            let from = camp + Vec2::direction(Dice::new(seed, tick).draw(0, 0)).stretched(2 * METRE);
            let casts = Vec::from_iter((tick % 16 == 8).then(|| Cast::new(0, shove, from, from)));
            obey(&mut world, Orders { heroes: heroes_at(&[hero]), casts, ..Orders::default() });
            for body in bodies(&mut world) {
                let (at, radius) = (body.position.to_place(), f64::from(kinds[usize::from(body.kind)].0));
                prop_assert!(at.x < if is_diagonal { at.y } else { 0 }, "{body:?} is through");
                prop_assert!(clearance(&terrain, at) > radius - 6.0, "{body:?} is in a tile");
                touches += u32::from(clearance(&terrain, at) < radius + 6.0);
            }
        }
        prop_assert!(touches > 100);
    }

    #[test]
    fn nothing_rises_where_it_does_not_fit(seed: u64, size in METRE / 2..3 * METRE, one_in in 3..9u32, radius in 16..500) {
        let terrain = rubble(seed, 40, size, one_in);
        let split = Some(Split { children: [1, 1], offset: 2 * METRE });
        let mut setup = on_map(&terrain, vec![Kind { split, health: 1, ..walker(radius) }, walker(radius), Kind { gait: Gait::Flies, ..walker(radius) }]);
        let blast = setup.content.add_effect(Effect { reach: 30 * METRE, damage: 1, ..Effect::default() });
        setup.half_side += 4;
        let hero = terrain.nearest_fit(Vec2::ZERO, 340, i32::MAX).unwrap();
        let everywhere = Placement::Square { centre: Vec2::ZERO, half_side: (setup.half_side as i32) << 16 };
        let spawns = vec![Spawn::new(0, 300, everywhere), Spawn::new(2, 30, everywhere), Spawn::new(0, 50, Placement::Rising), disc(0, 9, hero, 0)];
        let mut world = populated(setup, &heroes_at(&[hero]), spawns);
        prop_assert!(places_of(&mut world).iter().all(|&at| clearance(&terrain, at) > f64::from(radius - 6)));
        tick(&mut world, &heroes_at(&[hero]), vec![pulse_at(blast, hero)]);
        let children = Vec::from_iter(bodies(&mut world).into_iter().filter(|body| body.kind == 1));
        prop_assert!(!children.is_empty());
        prop_assert!(children.iter().all(|body| clearance(&terrain, body.position.to_place()) > f64::from(radius - 6)));
    }
}

#[test]
fn bodies_rise_round_a_hero_only_where_they_have_a_way_to_her() {
    let terrain = drawn(Vec2::new(60, 60), METRE, |x, _| wall_if(x == 36));
    let mut world = populated(on_map(&terrain, vec![walker(410)]), &[], vec![one_at(0, Vec2::ZERO)]);
    let spawns = vec![Spawn::new(0, 200, Placement::Rising)];
    obey(&mut world, Orders { heroes: heroes_at(&[Vec2::ZERO]), spawns, ..Orders::default() });
    assert!(places_of(&mut world).iter().all(|at| at.x < 6 * METRE));
}

/// How many are east of a wall along the middle, after each two seconds. They make for a hero far beyond it.
fn through_by_time(is_door: impl Fn(i32) -> bool, kind: Kind, count: u32, spells: u32) -> Vec<Vec<Vec2>> {
    let terrain = drawn(Vec2::new(90, 40), METRE, |x, y| wall_if(x == 45 && !is_door(y - 20)));
    let camp = disc(0, count, metres(-15, 0), 14 * METRE);
    let mut world = populated(on_map(&terrain, vec![kind]), &[], vec![camp]);
    let through = |_| {
        run(&mut world, &[metres(40, 0)], 120);
        places_of(&mut world).into_iter().filter(|at| at.x > METRE).collect()
    };
    (0..spells).map(through).collect()
}

#[test]
fn the_flow_through_a_door_grows_with_its_width_and_never_stops() {
    let flows = [2, 4, 6, 8].map(|width| {
        let through = through_by_time(|y| (-width / 2..width / 2).contains(&y), Kind::default(), 900, 8);
        let steady = Vec::from_iter(through[2..].windows(2).map(|pair| pair[1].len() - pair[0].len()));
        let mean = steady.iter().sum::<usize>() as f64 / steady.len() as f64;
        assert!(through[7].len() < 800 && steady.iter().all(|&flow| flow as f64 > mean / 2.0), "{width} m: {steady:?}");
        mean / f64::from(width)
    });
    let (least, most) = (flows.into_iter().fold(f64::MAX, f64::min), flows.into_iter().fold(0.0, f64::max));
    assert!(most < 1.3 * least, "for each metre of width: {flows:?}");
}

#[test]
fn large_bodies_file_through_a_door_that_fits_only_one() {
    for (radius, width) in [(1331, 3), (768, 2), (410, 1), (METRE, 2)] {
        let through = through_by_time(|y| (0..width).contains(&y), walker(radius), 12, 6);
        assert_eq!(through[5].len(), 12, "{radius}");
    }
}

#[test]
fn a_jam_at_one_door_sends_some_round_by_another() {
    let went_round = |count| {
        let terrain = drawn(Vec2::new(60, 40), METRE, |x, y| wall_if(x == 30 && y != 20 && !(36..40).contains(&y)));
        let camp = disc(0, count, metres(-8, -4), 7 * METRE);
        let mut world = populated(on_map(&terrain, vec![walker(410)]), &[], vec![camp]);
        let at_far_door = |_| {
            run(&mut world, &[metres(20, 0)], 30);
            places_of(&mut world).iter().filter(|at| at.y > 15 * METRE).count()
        };
        (0..16).map(at_far_door).max().unwrap()
    };
    assert_eq!(went_round(4), 0);
    assert!(went_round(250) >= 10);
}

proptest! {
    #![proptest_config(cases(8))]

    /// More than four posts are near any place on the ring, and each gap is a tenth narrower than the smallest body.
    #[test]
    fn no_crowd_shove_or_speed_passes_a_ring_of_covers(posts in 30..60u32, turn in 0..0x1000u32, speed in prop_oneof![Just(0xffff), 2000..0xffff]) {
        let covers = Vec::from_iter((0..posts).map(|nth| Cover { at: Vec2::direction(turn + nth * 0x10000 / posts).stretched(3 * METRE), radius: 80, height: 9 * METRE }));
        let least = ((covers[0].at - covers[1].at).heading().length - 160) * 11 / 20;
        let mut setup = setup_of(Content { kinds: [least, least + 500].map(|radius| Kind { radius, speed, ..Kind::default() }).into(), ..Content::default() });
        let payload = Payload { shove: 6 * METRE, ..Payload::default() };
        let shove = setup.content.add_effect(Effect { reach: 20 * METRE, payload, ..Effect::default() });
        let spawns = vec![disc(0, 200, metres(0, 7), 2 * METRE), disc(1, 30, metres(0, 7), METRE)];
        let mut world = populated(Setup { covers: covers.clone(), ails: true, casts: 1, half_side: 16, ..setup }, &[], spawns);
        let mut touches = 0;
        for tick in 0..60 {
            let casts = Vec::from_iter((tick % 30 == 5).then(|| Cast::new(0, shove, metres(0, 12), metres(0, 12))));
            obey(&mut world, Orders { heroes: heroes_at(&[Vec2::ZERO]), casts, ..Orders::default() });
            for at in places_of(&mut world) {
                prop_assert!(!at.is_within(3 * METRE) && covers.iter().all(|cover| !(at - cover.at).is_within(80 + least - 6)), "{at:?}");
                touches += u32::from(at.is_within(3 * METRE + 80 + least + 20));
            }
        }
        prop_assert!(touches > 20);
    }
}
