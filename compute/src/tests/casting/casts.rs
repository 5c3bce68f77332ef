//! Pulses, lanes, chains and searches that heroes cast.

use super::*;
use crate::units::WHOLE;

fn with_flyers() -> Content {
    let mut content = sturdy_content();
    content.kinds.push(Kind { gait: Gait::Flies, ..content.kinds[0].clone() });
    content
}

fn is_flyer(index: usize) -> bool {
    index % 3 == 1
}

fn mixed(places: &[Vec2]) -> Vec<Spawn> {
    dummies(places).into_iter().enumerate().map(|(nth, spawn)| Spawn { kind: is_flyer(nth).into(), ..spawn }).collect()
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn pulses_of_any_size_and_lanes_strike_what_they_cover(
        places in places(30), from in place(30), aim in place(40), reach in 0..64 * METRE, width in 0..12 * METRE, is_grounded: bool,
        stops_at_aim: bool,
    ) {
        prop_assume!(from != aim);
        let mut content = with_flyers();
        let round = content.add_effect(Effect { reach, damage: 1, is_grounded, ..Effect::default() });
        let lane = content.add_effect(Effect { shape: Shape::Lane { width, stops_at_aim }, reach, damage: 2, is_grounded, ..Effect::default() });
        let mut world = populated(Setup { casts: 2, ..setup_of(content) }, &[], mixed(&places));
        cast(&mut world, &[], &[at(round, aim), Cast { bonus: 8, ..Cast::new(1, lane, from, aim) }]);
        let angle = f64::from((aim - from).y).atan2((aim - from).x.into());
        for (index, harm) in harm_taken(&mut world).into_iter().enumerate() {
            let can_be_struck = !(is_grounded && is_flyer(index));
            prop_assert_eq!(harm % 2 == 1, can_be_struck && (places[index] - aim).is_within(reach));
            let (x, y) = (f64::from((places[index] - from).x), f64::from((places[index] - from).y));
            let (ahead, aside) = (x * angle.cos() + y * angle.sin(), y * angle.cos() - x * angle.sin());
            let inside_by = ahead.min(f64::from(reach) - ahead).min(f64::from(width) / 2.0 - aside.abs());
            let short_of_aim = f64::from((aim - from).heading().length) - x.hypot(y);
            let inside_by = if stops_at_aim { inside_by.min(short_of_aim) } else { inside_by };
            // A bearing is good to one part in 5,000.
            if inside_by.abs() > 20.0 {
                prop_assert_eq!(harm & !1, if can_be_struck && inside_by > 0.0 { 10 } else { 0 });
            }
        }
    }

    #[test]
    fn a_cast_seeks_the_nearest_or_the_healthiest(places in places(20), from in place(20), reach in 0..25 * METRE, is_grounded: bool) {
        let health = |index: usize| 1000 + (index as u32 * 7919) % 50;
        let mut content = with_flyers();
        let effects = [1, 2].map(|damage| content.add_effect(Effect { damage, is_grounded, ..Effect::default() }));
        let spawns = mixed(&places).into_iter().enumerate().map(|(nth, spawn)| Spawn { health: Some(health(nth)), ..spawn });
        let mut world = populated(ailing(content), &[], spawns.collect());
        let seeking = |effect, seek| Cast { seek, ..Cast::new(0, effect, from, places[0]) };
        cast(&mut world, &[], &[seeking(effects[0], Seek::Nearest(reach)), seeking(effects[1], Seek::Healthiest(reach))]);
        let wanted = |index: usize| !(is_grounded && is_flyer(index));
        let in_reach = (0..places.len()).filter(|&index| wanted(index) && (places[index] - from).is_within(reach));
        let sought = [nearest(&places, from, reach, wanted), in_reach.min_by_key(|&index| !health(index))];
        let is_under = |index: usize, nth: usize| wanted(index) && sought[nth].is_some_and(|found| places[found] == places[index]);
        let expected: Vec<u32> = (0..places.len()).map(|index| u32::from(is_under(index, 0)) + 2 * u32::from(is_under(index, 1))).collect();
        prop_assert_eq!(harm_taken(&mut world), expected);
    }

    #[test]
    fn a_chain_prefers_the_highest_level_and_then_the_nearest(
        places in places(12), start in place(12), charges in prop::collection::vec(place(12), 0..5), is_grounded: bool,
    ) {
        let mut content = with_flyers();
        let id = content.add_ailment(stacking(9));
        let charge = content.add_effect(pulse(5 * METRE, 0, laying(&[dose(id, 1, 9)])));
        let shape = Shape::Chain(Chain { targets: 5, prefers: Some(id), ..Chain::default() });
        let chain = content.add_effect(Effect { shape, reach: 6 * METRE, damage: 1, is_grounded, ..Effect::default() });
        let mut world = populated(ailing(content), &[], mixed(&places));
        cast(&mut world, &[], &charges.iter().map(|&place| at(charge, place)).collect::<Vec<_>>());
        cast(&mut world, &[], &[at(chain, start)]);
        let level = |index: usize| charges.iter().filter(|&&centre| (places[index] - centre).is_within(5 * METRE)).count();
        let (mut expected, mut here) = (vec![0; places.len()], start);
        for _ in 0..5 {
            let may_leap = |&index: &usize| expected[index] == 0 && !(is_grounded && is_flyer(index)) && (places[index] - here).is_within(6 * METRE);
            let Some(next) = (0..places.len()).filter(may_leap).min_by_key(|&index| (!level(index), (places[index] - here).square().isqrt())) else { break };
            (expected[next], here) = (1, places[next]);
        }
        prop_assert_eq!(harm_taken(&mut world), expected);
    }
}

/// Its sectors must be those of its short length, or bodies would read other areas' lists twice.
#[test]
fn a_long_lane_cut_short_leaves_other_areas_alone() {
    let mut content = sturdy_content();
    let shape = Shape::Lane { width: 12 * METRE, stops_at_aim: true };
    let lane = content.add_effect(Effect { shape, ..pulse(40 * METRE, 100, Payload::default()) });
    let [broad, small] = [60, 1].map(|reach| content.add_effect(pulse(reach * METRE, 1, Payload::default())));
    let places: Vec<Vec2> = (0..400).map(|nth| metres(nth % 20 * 2 - 3, nth / 20 * 2 - 3)).collect();
    let mut world = populated(ailing(content), &[], dummies(&places));
    cast(&mut world, &[], &[at(broad, Vec2::ZERO), at(small, metres(9, 9)), at(lane, metres(3, 2))]);
    let in_lane = [(1, 1), (3, 1), (1, 3), (-1, 3), (1, -1), (3, -1)].map(|(x, y)| metres(x, y));
    let harm = |place: &Vec2| 1 + u32::from(*place == metres(9, 9)) + 100 * u32::from(in_lane.contains(place));
    assert_eq!(harm_taken(&mut world), places.iter().map(harm).collect::<Vec<_>>());
}

#[test]
fn the_strongest_slow_lasts_its_tick_and_the_largest_of_once_areas_strikes() {
    let mut content = sturdy_content();
    let mut once =
        |damage, slow| content.add_effect(pulse(METRE, damage, Payload { slow, is_once: true, ..Payload::default() }));
    let (small, large) = (once(3, WHOLE / 2), once(5, WHOLE / 4));
    let heroes = heroes_at(&[metres(30, 0)]);
    let mut world = populated(ailing(content), &heroes, vec![one_at(0, Vec2::ZERO)]);
    let casts = [(0, small), (3, large), (2, large), (2, large)].map(|(seat, it)| Cast { seat, ..at(it, Vec2::ZERO) });
    assert_eq!(cast(&mut world, &heroes, &casts).damage, [Damage { by: Side::Hero(2), label: 0, amount: 5 }]);
    wait(&mut world, &heroes, 1);
    assert_eq!(bodies(&mut world)[0].position.x, Kind::default().speed * 3 / 2);
}

#[test]
fn kills_are_watched_by_the_label_of_the_largest_amount() {
    let mut content = Content { kinds: vec![Kind { health: 10, ..Kind::default() }], ..Content::default() };
    content.watched_label = Some(4);
    let mut blow = |label, damage| content.add_effect(Effect { label, ..pulse(METRE, damage, Payload::default()) });
    let (watched, lesser, greater) = (blow(4, 7), blow(1, 6), blow(1, 8));
    let places = [metres(0, 0), metres(5, 0)];
    let mut world = populated(Setup { casts: 4, ..setup_of(content) }, &[], dummies(&places));
    let casts = [(watched, 0), (lesser, 0), (watched, 1), (greater, 1)];
    let report = cast(&mut world, &[], &casts.map(|(effect, nth)| Cast { seat: 3, ..at(effect, places[nth]) }));
    assert_eq!((report.kills[0].count, report.watched_kills), (2, vec![(3, 1)]));
}

#[test]
fn a_shy_body_backs_away_before_it_shoots() {
    let attack = Some(Attack { nearest: 4 * METRE, ..claws(SPIT, 1, 9 * METRE) });
    let kind = Kind { speed: FINE_METRE / 8, hold: 8 * METRE, attack, ..Kind::default() };
    let heroes = heroes_at(&[Vec2::ZERO]);
    let content = Content { kinds: vec![kind], ..Content::default() };
    let mut world = populated(setup_of(content), &heroes, vec![one_at(0, metres(2, 0))]);
    let first_shot = wait(&mut world, &heroes, 30).iter().position(|report| report.work.projectiles > 0);
    assert_eq!((first_shot, bodies(&mut world)[0].position), (Some(16), metres(4, 0).to_position()));
}
