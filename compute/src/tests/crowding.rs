//! Where a crowd rises, what it does to a hero, how she gets through it, and how fire runs through it.

use super::*;
use crate::units::TURN;
use std::f64::consts::TAU;

fn places_of(world: &mut World) -> Vec<Vec2> {
    bodies(world).iter().map(|body| body.position.to_place()).collect()
}

/// As a share of a turn, anticlockwise from east.
fn bearing(offset: Vec2) -> f64 {
    (f64::from(offset.y).atan2(offset.x.into()) / TAU).rem_euclid(1.0)
}

fn risen(rising: Rising, heroes: &[Vec2], count: u32, placement: Placement) -> Vec<Vec2> {
    let setup = Setup { half_side: 64, rising, ..setup_of(sturdy_content()) };
    places_of(&mut populated(setup, &heroes_at(heroes), vec![Spawn::new(0, count, placement)]))
}

#[test]
fn a_crowd_that_rises_at_one_distance_leaves_no_side_bare() {
    let rising = Rising { nearest: 30 * METRE, furthest: 30 * METRE, ..Rising::default() };
    let mut sectors = [0; 72];
    risen(rising, &[Vec2::ZERO], 720, Placement::Rising)
        .iter()
        .for_each(|&at| sectors[(bearing(at) * 72.0) as usize] += 1);
    assert!(sectors.iter().all(|count| (8..=12).contains(count)), "{sectors:?}");
}

#[test]
fn a_hero_at_the_worlds_side_has_none_rise_beside_her() {
    let (hero, rising) = (metres(63, 0), Rising { within: 100 * METRE, ..Rising::default() });
    let places = risen(rising, &[hero], 300, Placement::Rising);
    let near = places.iter().filter(|&&at| (at - hero).is_within(15 * METRE));
    assert_eq!(near.count(), 0);
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn a_band_is_filled_evenly_and_nothing_rises_outside_it(
        hero in place(10), nearest in 5..20, depth in 2..30, middle in 0..TURN, width in TURN / 16..=TURN,
    ) {
        let band = Band { nearest: nearest * METRE, furthest: (nearest + depth) * METRE, bearing: middle, width };
        let places = risen(Rising { within: 90 * METRE, ..Rising::default() }, &[hero], 800, Placement::Band(band));
        let [inner, outer] = [nearest, nearest + depth].map(f64::from);
        let (mut in_inner_half, mut to_the_left) = (0, 0);
        for offset in places.iter().map(|&at| at - hero) {
            let distance = (offset.square() as f64).sqrt() / f64::from(METRE);
            let aside = (bearing(offset) - f64::from(middle) / f64::from(TURN) + 0.5).rem_euclid(1.0) - 0.5;
            prop_assert!((inner - 0.05..outer + 0.05).contains(&distance), "{distance}");
            prop_assert!(aside.abs() <= f64::from(width) / f64::from(TURN) / 2.0 + 0.001, "{aside}");
            in_inner_half += i32::from(2.0 * distance * distance < inner * inner + outer * outer);
            to_the_left += i32::from(aside > 0.0);
        }
        prop_assert!((340..460).contains(&in_inner_half) && (390..410).contains(&to_the_left));
    }
}

#[test]
fn every_blow_of_a_tick_is_added_up() {
    let clawing =
        |damage| Kind { attack: Some(Attack { damage, range: METRE, ..Attack::default() }), ..Kind::default() };
    let content = Content { kinds: vec![clawing(7), clawing(u32::MAX)], ..Content::default() };
    let spawns = Vec::from_iter(
        [(0, 1, 0), (0, -1, 0), (1, 0, 1), (1, 0, -1), (0, 9, 9)].map(|(kind, x, y)| one_at(kind, metres(x, y))),
    );
    let heroes = heroes_at(&[metres(-20, 0), Vec2::ZERO]);
    let report = tick(&mut populated(setup_of(content), &heroes, spawns), &heroes, Vec::new());
    assert_eq!((report.blows[1].direct, report.blow_totals), (u32::MAX, vec![(1, 14 + 2 * u64::from(u32::MAX))]));
}

#[test]
fn a_dash_throws_walkers_to_their_own_side_of_its_line_and_leaves_a_boss() {
    let idle = Kind { speed: 0, radius: METRE / 4, ..Kind::default() };
    let content = Content { kinds: vec![idle.clone(), Kind { is_boss: true, ..idle }], ..Content::default() };
    let stood = [Vec2::new(100, 2048), Vec2::new(-300, 4096), Vec2::new(3072, 3072), Vec2::new(1024, 6144)];
    let spawns = stood.iter().zip([0, 0, 0, 1]).map(|(&at, kind)| one_at(kind, at)).collect();
    let mut world = populated(setup_of(content), &[], spawns);
    for step in 0..20 {
        let at = Vec2::new(0, step * 400);
        tick(&mut world, &[Hero { at, parts: 3 * METRE / 2, heading: metres(0, 1), ..Hero::default() }], Vec::new());
    }
    let ends = places_of(&mut world);
    assert!(ends[0].x > 3 * METRE / 2 && ends[1].x < -3 * METRE / 2 && ends[2..] == stood[2..], "{ends:?}");
}

#[test]
fn a_fire_passes_from_the_dead_down_a_row_and_stops_at_a_gap() {
    let mut content =
        Content { kinds: vec![Kind { health: POINT, full_burn: 1000, ..Kind::default() }], ..Content::default() };
    let burn = Some(Dose { status: StatusId(0), steps: 1000 });
    let spread = content.add_effect(Effect { reach: 3 * METRE / 2, burn, ..Effect::default() });
    let spark = content.add_effect(Effect { reach: 100, burn, ..Effect::default() });
    content.add_status(Status { flat: 20_000, on_death: Some(spread), ..Status::default() });
    let (heroes, row) = (heroes_at(&[metres(0, -9)]), [0, 1, 2, 3, 5].map(|x| metres(x, 0)));
    let mut world = populated(setup_of(content), &heroes, dummies(&row));
    tick(&mut world, &heroes, vec![pulse_at(spark, row[0])]);
    (0..130).for_each(|_| drop(tick(&mut world, &heroes, Vec::new())));
    let deaths = Vec::from_iter(bodies(&mut world).iter().map(|body| body.died));
    assert_eq!(deaths, [Some(0), Some(30), Some(60), Some(90), None]);
}
