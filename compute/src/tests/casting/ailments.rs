//! Doses, their times, and what they do.

use super::*;

const HERE: Vec2 = Vec2::ZERO;

/// One ailment of one body, by the rules as they are written.
#[derive(Clone, Copy, Default)]
struct Model {
    level: u32,
    left: Ticks,
    rest: Ticks,
    seat: usize,
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn levels_times_and_beats_follow_the_rules(
        most in 1..12u32, permille in 0..2000u32, rest in prop_oneof![Just(0), 1..30u32], resets: bool,
        doses in prop::array::uniform2((1..4u32, 1..70u32)),
        ticks in prop::collection::vec(prop::collection::vec((0..4u8, 0..2usize), 0..3), 20),
    ) {
        let mut content = sturdy_content();
        let by_seat = [1, 10, 100, 1000].map(|flat| Potency { flat, ..Potency::default() });
        let id = content.add_ailment(Ailment { lasts_permille: [0, permille, 0, 0], rest, resets, by_seat, ..stacking(most) });
        let effects = doses.map(|(amount, ticks)| content.add_effect(pulse(METRE, 0, laying(&[dose(id, amount, ticks)]))));
        let mut world = populated(ailing(content), &[], dummies(&[HERE]));
        let (mut model, mut harm) = (Model::default(), 0);
        for now in 0..120 {
            let casts = if now % 6 == 0 { &ticks[now / 6][..] } else { &[] };
            harm += if now % 30 == 0 { model.level * by_seat[model.seat].flat } else { 0 };
            model.left = model.left.saturating_sub(1);
            model.rest = model.rest.saturating_sub(1);
            model.level *= u32::from(model.left > 0);
            let time = casts.iter().map(|cast| (doses[cast.1].1 * permille + 500) / 1000).max().unwrap_or(0);
            if time > 0 && model.rest == 0 {
                let level = most.min(model.level + casts.iter().map(|cast| doses[cast.1].0).sum::<u32>());
                let seat = casts.iter().map(|cast| cast.0.into()).min().unwrap();
                let (level, left) = if resets && level == most { (0, 0) } else { (level, model.left.max(time)) };
                model = Model { level, left, rest, seat };
            }
            let casts: Vec<Cast> = casts.iter().map(|&(seat, nth)| Cast { seat, ..at(effects[nth], HERE) }).collect();
            prop_assert_eq!(cast(&mut world, &[], &casts).work.hits, 0);
            if now % 3 == 0 {
                let body = bodies(&mut world)[0];
                prop_assert_eq!((body.ailments[0], STURDY - body.health), ((model.level, model.left), harm), "tick {}", now);
            }
        }
    }
}

#[test]
fn a_dose_holds_its_beats_whenever_it_is_laid() {
    let mut content = sturdy_content();
    content.kinds[0].health = 2100 * POINT;
    let by_seat = [Potency { label: 3, flat: 4 * POINT, share: 500_000, overload: None }; 4];
    let decay = content.add_ailment(Ailment { by_seat, ..stacking(1) });
    let curse = content.add_effect(pulse(METRE, 0, laying(&[dose(decay, 1, 360)])));
    let places = [metres(0, 0), metres(5, 0), metres(10, 0)];
    let mut world = populated(ailing(content), &[], dummies(&places));
    let mut dealt = 0;
    for now in 0..425 {
        let casts: Vec<Cast> = [0, 1, 29]
            .iter()
            .zip(places)
            .filter(|(when, _)| **when == now)
            .map(|(_, place)| at(curse, place))
            .collect();
        let damage = cast(&mut world, &[], &casts).damage;
        dealt += damage.iter().filter(|it| (it.by, it.label) == (Side::Hero(0), 3)).map(|it| it.amount).sum::<u64>();
    }
    assert_eq!((harm_taken(&mut world), dealt), (vec![174 * POINT; 3], u64::from(3 * 174 * POINT)));
}

#[test]
fn a_full_gauge_becomes_another_ailment_that_bars_it() {
    let mut content = sturdy_content();
    content.kinds.push(Kind { stature: Stature::Strong, ..content.kinds[0].clone() });
    let frozen = content.add_ailment(Ailment { lasts_permille: [1000, 1000, 600, 250], ..stacking(1) });
    let frost = content.add_ailment(Ailment {
        most: [100, 100, 250, 1000],
        resets: true,
        becomes: Some((frozen, 120)),
        barred_by: Some(frozen),
        ..stacking(0)
    });
    let staff = content.add_effect(pulse(9 * METRE, 0, laying(&[dose(frost, 20, 180)])));
    let mut world = populated(ailing(content), &[], vec![one_at(0, HERE), one_at(1, metres(3, 0))]);
    for hit in 1..=14u32 {
        cast(&mut world, &[], &[at(staff, HERE)]);
        for (body, (fills_at, lasts)) in bodies(&mut world).iter().zip([(5, 120), (13, 72)]) {
            let expected =
                if hit < fills_at { [(0, 0), (20 * hit, 180)] } else { [(1, lasts + fills_at - hit), (0, 0)] };
            assert_eq!(body.ailments[..2], expected, "hit {hit}");
        }
    }
}

#[test]
fn penalties_add_up_and_act_from_the_tick_after_their_dose() {
    let mut content = sturdy_content();
    let penalties = [500, 300].map(|takes_more| content.add_ailment(Ailment { takes_more, ..stacking(1) }));
    let first = content.add_effect(pulse(METRE, 15 * POINT, laying(&penalties.map(|id| dose(id, 1, 2)))));
    let plain = content.add_effect(pulse(METRE, 15 * POINT, Payload::default()));
    let mut world = populated(ailing(content), &[], dummies(&[HERE]));
    for (effect, points) in [(first, 15), (plain, 27), (plain, 27), (plain, 15)] {
        let report = cast(&mut world, &[], &[at(effect, HERE)]);
        let hit = EventKind::Hit { by: Side::Hero(0), body: 0, label: 0, amount: points * POINT, weak: false };
        assert_eq!((report.damage[0].amount, report.events[0].kind), (u64::from(points * POINT), hit));
    }
    assert_eq!(harm_taken(&mut world), [84 * POINT]);
}

#[test]
fn a_stun_stops_all_and_a_root_only_walking_for_exactly_their_ticks() {
    for (hold, strikes_while_held) in [(Hold::Stunned, false), (Hold::Rooted, true)] {
        let attack = Some(Attack { cooldown: 1, ..claws(AttackStyle::Strike, 9, 60 * METRE) });
        let mut content = Content { kinds: vec![Kind { attack, ..Kind::default() }], ..Content::default() };
        let id = content.add_ailment(Ailment { hold, ..stacking(1) });
        let effect = content.add_effect(pulse(METRE, 0, laying(&[dose(id, 1, 20)])));
        let heroes = heroes_at(&[metres(30, 0)]);
        let mut world = populated(ailing(content), &heroes, vec![one_at(0, HERE)]);
        let mut reports = vec![cast(&mut world, &heroes, &[at(effect, HERE)])];
        reports.extend(wait(&mut world, &heroes, 19));
        assert!(reports.iter().all(|report| (report.blows[0].direct == 9) == strikes_while_held));
        assert_eq!(bodies(&mut world)[0].position, HERE);
        assert_eq!(cast(&mut world, &heroes, &[]).blows[0].direct, 9);
        assert_eq!(bodies(&mut world)[0].position, Vec2::new(Kind::default().speed, 0));
    }
}

#[test]
fn the_greatest_weakness_lessens_strikes_slams_and_shots() {
    for style in [AttackStyle::Strike, AttackStyle::Pulse { radius: 5 * METRE }, SPIT] {
        let kind = Kind { speed: 0, attack: Some(claws(style, 10 * POINT, 5 * METRE)), ..Kind::default() };
        let mut content = Content { kinds: vec![kind], ..Content::default() };
        let weaknesses = [100, 300].map(|deals_less| content.add_ailment(Ailment { deals_less, ..stacking(1) }));
        let effect = content.add_effect(pulse(METRE, 0, laying(&weaknesses.map(|id| dose(id, 1, 5)))));
        let heroes = heroes_at(&[metres(2, 0)]);
        let mut world = populated(ailing(content), &heroes, vec![one_at(0, HERE)]);
        let first = cast(&mut world, &heroes, &[at(effect, HERE)]);
        let reports = [vec![first], wait(&mut world, &heroes, 19)].concat();
        let blows = reports.iter().map(|report| report.blows[0].direct + report.blows[0].pulse);
        assert_eq!(blows.filter(|&blow| blow > 0).collect::<Vec<_>>(), [7 * POINT, 10 * POINT], "{style:?}");
    }
}

#[test]
fn each_hit_rolls_its_own_chance() {
    let mut content = sturdy_content();
    let id = content.add_ailment(stacking(5));
    let chancy = Affliction { chance: Chance::of(3, 10), ..dose(id, 1, 9) };
    let effect = content.add_effect(pulse(40 * METRE, 0, laying(&[chancy])));
    let crowd = Spawn { still: true, ..Spawn::new(0, 4000, Placement::Disc { centre: HERE, radius: 30 * FINE_METRE }) };
    let mut world = populated(ailing(content), &[], vec![crowd]);
    cast(&mut world, &[], &[at(effect, HERE); 2]);
    let levels = levels(&mut world, id);
    // The binomial's 49%, 42% and 9%, to within four deviations.
    for (level, expected) in [(0, 1960), (1, 1680), (2, 360)] {
        let count = levels.iter().filter(|&&found| found == level).count();
        assert!(count.abs_diff(expected) < 130, "{count} at level {level}");
    }
}

#[test]
fn an_overload_strikes_its_body_and_those_round_it_a_tick_later_even_in_a_pile() {
    for piled in [1, 500] {
        let mut content = sturdy_content();
        let shock = content.add_effect(pulse(3 * METRE, 25, Payload::default()));
        let mut by_seat = [Potency::default(); 4];
        by_seat[2].overload = Some(shock);
        let charge = content.add_ailment(Ailment { resets: true, by_seat, ..stacking(2) });
        let spark = content.add_effect(pulse(METRE, 0, laying(&[dose(charge, 2, 60)])));
        let places = [vec![metres(2, 0), metres(5, 0)], vec![HERE; piled]].concat();
        let mut world = populated(ailing(content), &[], dummies(&places));
        assert_eq!(cast(&mut world, &[], &[Cast { seat: 2, ..at(spark, HERE) }]).damage, []);
        let report = cast(&mut world, &[], &[]);
        assert_eq!((report.work.hits, report.damage[0].by), (piled as u64 + 1, Side::Hero(2)));
        wait(&mut world, &[], 2);
        let each = 25 * piled as u32;
        assert_eq!(harm_taken(&mut world), [vec![each, 0], vec![each; piled]].concat());
    }
}

#[test]
fn only_a_new_ailment_under_the_area_owes_its_pulse_even_if_the_body_dies() {
    let mut content = sturdy_content();
    let frozen = content.add_ailment(stacking(1));
    let blast = content.add_effect(Effect { label: 5, ..pulse(2 * METRE, 20, Payload::default()) });
    let storm =
        content.add_effect(pulse(15 * METRE, 0, Payload { on_onset: Some((frozen, blast)), ..Payload::default() }));
    let freeze = content.add_effect(pulse(METRE / 2, 1, laying(&[dose(frozen, 1, 99)])));
    let [old, new, outside, frail, beside_frail] = [0, 5, 20, -10, -11].map(|x| metres(x, 0));
    let mut spawns = dummies(&[old, new, outside, frail, beside_frail]);
    spawns[3].health = Some(1);
    let mut world = populated(ailing(content), &[], spawns);
    cast(&mut world, &[], &[at(freeze, old)]);
    let casts = [old, new, outside, frail].map(|place| at(freeze, place));
    cast(&mut world, &[], &[&casts[..], &[Cast { seat: 1, ..at(storm, HERE) }]].concat());
    assert_eq!(cast(&mut world, &[], &[]).damage, [Damage { by: Side::Hero(1), label: 5, amount: 40 }]);
    assert_eq!(harm_taken(&mut world), [2, 21, 1, 1, 20]);
}

#[test]
fn a_new_body_has_none_of_the_ailments_of_its_slots_last() {
    let mut content = sturdy_content();
    let id = content.add_ailment(Ailment { rest: 500, ..stacking(9) });
    let [deadly, mild] = [STURDY, 0].map(|damage| content.add_effect(pulse(METRE, damage, laying(&[dose(id, 2, 99)]))));
    let body = || vec![Spawn { kept: false, ..one_at(0, HERE) }];
    let mut world = populated(ailing(content), &[], body());
    assert_eq!(cast(&mut world, &[], &[at(deadly, HERE)]).alive, 0);
    obey(&mut world, Orders { spawns: body(), ..Orders::default() });
    assert_eq!((bodies(&mut world)[0].slot, levels(&mut world, id)), (0, vec![0]));
    cast(&mut world, &[], &[at(mild, HERE)]);
    assert_eq!(levels(&mut world, id), [2]);
}

#[test]
fn ailments_outlast_the_room_that_is_made_for_a_new_one() {
    let mut content = sturdy_content();
    let add = |content: &mut Content, amount| {
        let ailment = content.add_ailment(stacking(9));
        (ailment, content.add_effect(pulse(METRE, 0, laying(&[dose(ailment, amount, 100)]))))
    };
    let (first, lay_first) = add(&mut content, 2);
    let places = [metres(0, 0), metres(5, 0)];
    let mut world = populated(ailing(content.clone()), &[], dummies(&places));
    cast(&mut world, &[], &[at(lay_first, places[1])]);
    let (bytes, (second, lay_second)) = (world.gpu_bytes(), add(&mut content, 7));
    world.set_content(content).unwrap();
    cast(&mut world, &[], &[at(lay_second, places[0])]);
    assert!(world.gpu_bytes() > bytes);
    let mut restored = World::restore(&GPU, &world.snapshot().unwrap()).unwrap();
    assert_eq!([first, second].map(|ailment| levels(&mut restored, ailment)), [[0, 2], [7, 0]]);
    assert_eq!(restored.hash(), world.hash());
}
