//! Bodies against bodies.

use super::*;

#[test]
fn a_duel_takes_as_many_blows_as_the_numbers_say_and_is_credited() {
    let mut setup = usual_field();
    setup.content.kinds.push(Kind { health: 100 * POINT, ..setup.content.kinds[0].clone() });
    let mut world = populated(setup, &[], vec![soldier(2, 3, metres(-10, 0)), soldier(SWORDSMAN, 1, metres(10, 0))]);
    let reports = run(&mut world, 5 * SECOND);
    let dealt = |team| {
        let all = reports.iter().flat_map(|report| &report.damage);
        all.filter(|dealt| dealt.by == Side::Team(team)).map(|dealt| dealt.amount).sum::<u64>()
    };
    // Three blows kill the weaker, which has struck as often by then, give or take the first.
    assert_eq!(dealt(3), u64::from(30 * POINT));
    assert!((20..=30).contains(&(dealt(1) / u64::from(POINT))));
    let deaths = Vec::from_iter(reports.iter().flat_map(|report| &report.deaths));
    assert!(matches!(deaths[..], [Death { id: 1, kind: SWORDSMAN, team: 1, killer: Some(Side::Team(3)), .. }]));
    assert!(deaths[0].at.is_within(METRE));
    let kills = Vec::from_iter(reports.iter().flat_map(|report| report.kills.clone()));
    assert_eq!(kills, [Kills { by: Side::Team(3), kind: SWORDSMAN, count: 1 }]);
}

#[test]
fn mirrored_armies_win_about_equally_often() {
    let wins = (0..40).filter(|&seed| {
        let side = |team, east: i32| {
            [(SWORDSMAN, 4), (ARCHER, 12)].map(|(kind, out)| army(kind, team, 30, metres(east * out, 0)))
        };
        let capacity = Capacity { bodies: 120, arrows: 120, ..Capacity::default() };
        let setup = Setup { seed, half_side: 24, capacity, ..usual_field() };
        let mut world = populated(setup, &[], [side(1, -1), side(2, 1)].concat());
        fight_out(&mut world, 120, 60 * SECOND).alive_in(1) > 0
    });
    // A fair coin falls outside this in 1 of 150 runs of forty.
    let wins = wins.count();
    assert!((12..=28).contains(&wins), "{wins}");
}

#[test]
fn archers_who_all_reach_each_other_obey_the_square_law() {
    let mut setup = battlefield(content_with(Arrow { speed: 2 * FINE_METRE, ..Arrow::default() }));
    setup.content.kinds[usize::from(ARCHER)].health = 60 * POINT;
    let spawns = vec![army(ARCHER, 1, 2000, metres(-26, 0)), army(ARCHER, 2, 1000, metres(19, 0))];
    setup.content.kinds[usize::from(ARCHER)].attack.as_mut().unwrap().range = 100 * METRE;
    setup.content.kinds[usize::from(ARCHER)].hold = 100 * METRE;
    let survivors = f64::from(fight_out(&mut populated(setup, &[], spawns), 3000, 60 * SECOND).alive_in(1));
    let expected = (2000_f64.powi(2) - 1000_f64.powi(2)).sqrt();
    assert!((survivors / expected - 1.0).abs() < 0.15, "{survivors}");
}

#[test]
fn four_teams_find_each_other_from_afar_until_one_is_left() {
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
    let spawns = (0..).zip(corners).map(|(team, (x, y))| army(SWORDSMAN, team, 20, metres(x * 30, y * 22)));
    let mut setup = Setup { half_side: 300, ..usual_field() };
    setup.content.kinds[0].speed = 10_000;
    fight_out(&mut populated(setup, &[], spawns.collect()), 80, 40 * SECOND);
}

#[test]
fn armies_meet_round_a_wall_and_archers_shoot_over_it() {
    let field = || Setup { terrain: Some(walled()), half_side: 24, ..usual_field() };
    let sides = |kind| vec![army(kind, 1, 30, metres(-12, -8)), army(kind, 2, 10, metres(-12, 8))];
    let mut world = populated(field(), &[], sides(SWORDSMAN));
    assert!(run(&mut world, 3 * SECOND).iter().all(|report| report.damage.is_empty()));
    assert_eq!(fight_out(&mut world, 40, 40 * SECOND).alive_in(2), 0);

    let mut setup = field();
    setup.content = content_with(Arrow { speed: FINE_METRE / 4, ..Arrow::default() });
    let mut world = populated(setup, &[], sides(ARCHER));
    assert_eq!(fight_out(&mut world, 40, 20 * SECOND).alive_in(2), 0);
    assert!(bodies(&mut world).iter().all(|body| body.position.y < 0));
}

#[test]
fn a_blow_lays_its_statuses_and_their_kills_are_its_teams() {
    let mut setup = Setup { ails: true, ..usual_field() };
    let content = &mut setup.content;
    let by_seat = [Potency { label: 5, flat: 8 * POINT, ..Potency::default() }; 4];
    let ailment =
        content.add_ailment(Ailment { by_seat, most: [1; 4], lasts_permille: [1000; 4], ..Ailment::default() });
    let afflictions = vec![Affliction { ailment, amount: 1, ticks: 10 * SECOND, chance: Chance::ALWAYS }];
    let effect =
        content.add_effect(Effect { payload: Payload { afflictions, ..Payload::default() }, ..Effect::default() });
    let sting = Attack { damage: 1, range: METRE, cooldown: 60 * SECOND, effect: Some(effect), ..Attack::default() };
    content.kinds[0].attack = Some(sting);
    let victim = Spawn { still: true, ..soldier(SWORDSMAN, 1, metres(1, 0)) };
    let mut world = populated(setup, &[], vec![soldier(SWORDSMAN, 3, Vec2::ZERO), victim]);
    let report = fight_out(&mut world, 2, 5 * SECOND);
    assert!(matches!(report.deaths[..], [Death { id: 1, killer: Some(Side::Team(3)), label: 5, .. }]));
}

#[test]
fn a_slam_and_a_level_shot_strike_only_enemies() {
    let level = AttackStyle::Projectile { radius: METRE / 4, height: METRE, speed: FINE_METRE / 2, lasts: SECOND };
    for style in [AttackStyle::Pulse { radius: 6 * METRE }, level] {
        let mut setup = usual_field();
        let attack = Attack { style, damage: POINT, range: 6 * METRE, cooldown: 60 * SECOND, ..Attack::default() };
        (setup.content.kinds[0].attack, setup.content.kinds[0].speed) = (Some(attack), 0);
        let others =
            [(2, 2), (0, 4), (0, 9)].map(|(team, east)| Spawn { still: true, ..soldier(0, team, metres(east, 0)) });
        let mut world = populated(setup, &[], [&[soldier(0, 2, Vec2::ZERO)], &others[..]].concat());
        run(&mut world, SECOND);
        assert_eq!(harm_taken(&mut world), [0, 0, POINT, 0], "{style:?}");
    }
}

#[test]
fn heroes_and_their_own_bodies_spare_each_other_and_share_the_credit() {
    let mut setup = usual_field();
    let harmless = Effect { reach: 30 * METRE, damage: POINT, ..Effect::default() };
    let ray = setup.content.add_effect(Effect { shape: Shape::Ray(Ray::default()), ..harmless.clone() });
    let pulse = setup.content.add_effect(harmless);
    let heroes = heroes_at(&[Vec2::ZERO, metres(0, -9)]);
    let ally = Spawn { owner: Some(1), lasts: Some(4 * SECOND), ..soldier(SWORDSMAN, 0, metres(2, 0)) };
    let mut world = populated(setup, &heroes, vec![ally, Spawn { still: true, ..soldier(SWORDSMAN, 1, metres(8, 0)) }]);
    let shots = vec![Shot::new(0, ray, Aim::Point(metres(9, 0).at_height(METRE))), pulse_at(pulse, Vec2::ZERO)];
    let report = tick(&mut world, &heroes, shots);
    assert_eq!(Vec::from_iter(report.senses[0].nearest.iter().map(|body| body.id)), [1]);
    assert_eq!(harm_taken(&mut world), [0, 2 * POINT]);

    let reports = Vec::from_iter((0..4 * SECOND).map(|_| tick(&mut world, &heroes, Vec::new())));
    let deaths =
        reports.iter().flat_map(|report| report.deaths.iter().map(|death| (report.tick, death.id, death.killer)));
    assert!(matches!(Vec::from_iter(deaths)[..], [(_, 1, Some(Side::Hero(1))), (240, 0, None)]));
    assert!(reports.iter().all(|report| report.blow_totals.is_empty()));
    assert_eq!(reports.last().unwrap().alive, 0);
}

#[test]
fn children_stay_on_their_parents_team() {
    let mut setup = usual_field();
    setup.content.kinds.push(Kind { split: Some(Split { children: [0; 2], offset: METRE }), ..Kind::default() });
    let bomb = setup.content.add_effect(Effect { reach: METRE, damage: 100 * POINT, ..Effect::default() });
    let heroes = heroes_at(&[metres(30, 0)]);
    let mut world = populated(setup, &heroes, vec![Spawn { group: 7, kept: false, ..soldier(2, 3, Vec2::ZERO) }]);
    let report = tick(&mut world, &heroes, vec![pulse_at(bomb, Vec2::ZERO)]);
    assert_eq!((report.alive_in(3), report.deaths.len()), (2, 1));
    assert_eq!(Vec::from_iter(bodies(&mut world).iter().map(|body| (body.team, body.group))), [(3, 7); 2]);
}

#[test]
fn two_piles_on_one_point_spread_out_and_fight() {
    let pile = |team| Spawn { team, ..Spawn::new(SWORDSMAN, 500, Placement::Disc { centre: Vec2::ZERO, radius: 0 }) };
    let mut world = populated(usual_field(), &[], vec![pile(1), pile(2)]);
    assert!(run(&mut world, 4 * SECOND).last().unwrap().alive < 900);
}
