//! Building, upgrading, dismantling and fuel.

use super::*;
use crate::command::Play;

/// The hero stands beside the plot at [5, 7].
fn builder(scrap: f64) -> Battle {
    let mut battle = first_day(1);
    stand_at(&mut battle, 0, 5, 5);
    set_scrap(&mut battle, scrap);
    battle
}

fn ranges(battle: &Battle) -> Vec<f32> {
    let turrets = siege(battle).buildings(battle).into_iter().filter(|building| building.stage.is_turret);
    turrets.map(|turret| (turret.stage.reach * 100.0).round() / 100.0).collect()
}

#[test]
fn each_tier_has_its_price_health_and_light_and_there_is_none_past_the_top() {
    let tiers = [
        (BARRICADE, &[(10.0, 250.0, 2.0), (15.0, 500.0, 3.0)][..]),
        (TURRET, &[(50.0, 200.0, 4.0), (60.0, 200.0, 5.0)]),
        (TRAP, &[(15.0, 0.0, 0.0), (20.0, 0.0, 0.0)]),
        (BEACON, &[(30.0, 100.0, 7.0), (30.0, 100.0, 9.0), (45.0, 100.0, 11.0)]),
    ];
    for (design, tiers) in tiers {
        let mut battle = builder(500.0);
        for (tier, &figures) in tiers.iter().enumerate() {
            let before = scrap(&battle);
            obeyed(&mut battle, 0, if tier == 0 { build(design, 4, 6) } else { upgrade(5, 7) });
            let built = siege(&battle).buildings(&battle)[0];
            assert_eq!((before - scrap(&battle), built.part.health, built.stage.light), figures);
            assert_eq!((built.tier, built.part.at), (tier, [5.0, 7.0]));
        }
        check_refused(&battle, 0, upgrade(5, 7), Refusal::TopTier);
    }
}

#[test]
fn a_used_trap_upgrades_to_four_charges_and_half_a_heavy_turret_returns_27() {
    let mut battle = builder(20.0);
    let (trap, turret) = (put(&mut battle, TRAP, 0, 5, 7), put(&mut battle, TURRET, 1, 7, 5));
    spring(&mut battle, trap);
    obeyed(&mut battle, 0, upgrade(5, 7));
    let trap = &siege(&battle).state.buildings[0];
    assert_eq!((trap.charges, trap.stage(&siege(&battle).rules).damage), (4, 90 * POINT));
    harm(&mut battle, turret, 100);
    obeyed(&mut battle, 0, sell(7, 5));
    assert_eq!(scrap(&battle), 27.0);
    // Half of 35, for four charges of five.
    obeyed(&mut battle, 0, sell(5, 7));
    assert_eq!((scrap(&battle), siege(&battle).state.buildings.len()), (41.0, 0));
}

#[test]
fn a_trap_has_two_charges_or_five_and_vanishes_when_they_are_spent() {
    for (tier, charges) in [(0, 2), (1, 5)] {
        let mut battle = builder(0.0);
        let trap = put(&mut battle, TRAP, tier, 5, 7);
        (0..charges).for_each(|_| spring(&mut battle, trap));
        assert_eq!((siege(&battle).state.buildings.len(), siege(&battle).state.tonight.lost), (0, 0));
    }
}

#[test]
fn reinforcing_doubles_the_health_that_is_left() {
    let mut battle = builder(15.0);
    let barricade = put(&mut battle, BARRICADE, 0, 5, 7);
    harm(&mut battle, barricade, 149);
    obeyed(&mut battle, 0, upgrade(5, 7));
    assert_eq!(siege(&battle).health_of(barricade), (202 * POINT, 500 * POINT));
}

#[test]
fn the_best_fuelled_beacon_whose_light_reaches_a_turret_adds_to_its_range() {
    let mut battle = builder(0.0);
    put(&mut battle, TURRET, 0, 21, 21);
    for (tier, east, north, range) in [
        (0, 23, 21, 14.0),
        (1, 31, 21, 14.0),
        (1, 29, 21, 17.5),
        (1, 21, 23, 17.5),
        (2, 21, 33, 17.5),
        (2, 21, 31, 21.0),
    ] {
        put(&mut battle, BEACON, tier, east, north);
        assert_eq!(ranges(&battle), [range], "with tier {tier} at {east}, {north}");
    }
    with_siege(&mut battle, |siege, _| siege.state.omens = vec![Omen::Fog]);
    assert_eq!(ranges(&battle), [21.0]);
    // Fuel for all but the last.
    let due = siege(&battle).fuel_due();
    set_scrap(&mut battle, f64::from(due - 1));
    fall_dusk(&mut battle);
    assert_eq!(ranges(&battle), [17.5]);
}

#[test]
fn fuel_is_burnt_oldest_first_and_what_gets_none_is_off_until_dawn() {
    let mut battle = builder(9.5);
    for (design, east) in [(TURRET, 21), (TURRET, 23), (BEACON, 25), (BEACON, 27), (TRAP, 29)] {
        put(&mut battle, design, 0, east, 21);
    }
    fall_dusk(&mut battle);
    let off = |battle: &Battle| siege(battle).state.buildings.iter().map(|each| each.is_off).collect::<Vec<_>>();
    assert_eq!((off(&battle), scrap(&battle)), (vec![false, true, false, true, false], 0.5));
    see_dawn(&mut battle, 1);
    assert_eq!(off(&battle), [false; 5]);
}

#[test]
fn a_newcomer_to_a_place_takes_none_of_the_harm_that_was_dealt_before_it() {
    let mut battle = builder(100.0);
    obeyed(&mut battle, 0, build(BARRICADE, 5, 7));
    let place = place_of(&battle, Part::Building(0));
    battle.advance(&[sell(5, 7), build(BEACON, 5, 7)].map(|command| Play { seat: 0, command }));
    let row = StructureReport { place, harm: 50 * POINT, ..StructureReport::default() };
    report(&mut battle, |report| (report.tick, report.structures) = (0, vec![row]));
    assert_eq!((place_of(&battle, Part::Building(0)), health(&battle, Part::Building(0))), (place, 100.0));
}

#[test]
fn difficulty_scales_prices_down_to_whole_scrap_and_never_below_one() {
    for (difficulty, prices) in [(Difficulty::Easy, [1, 4, 12, 36, 40]), (Difficulty::Hard, [1, 6, 18, 54, 60])] {
        let mut battle = opened("", GameOptions { difficulty, ..GameOptions::default() });
        assert_eq!([1, 5, 15, 45, 50].map(|listed| siege(&battle).price(listed)), prices);
        obeyed(&mut battle, 0, build(TURRET, 5, 7));
        assert_eq!(scrap(&battle), f64::from(150 - prices[4]));
    }
}

#[test]
fn nothing_is_built_upgraded_or_dismantled_from_dusk_to_dawn() {
    let mut battle = builder(500.0);
    obeyed(&mut battle, 0, build(TURRET, 5, 7));
    fall_dusk(&mut battle);
    let phases: [fn(&Battle) -> bool; 3] =
        [|_| true, |battle| battle.phase() == Phase::Wave, |battle| matches!(battle.phase(), Phase::Lull { .. })];
    for has_come in phases {
        sweep_until(&mut battle, has_come);
        for command in [build(TRAP, 7, 5), upgrade(5, 7), sell(5, 7)] {
            check_refused(&battle, 0, command, Refusal::NotNow);
        }
    }
}

#[test]
fn the_stock_is_shared_and_the_first_seat_to_ask_gets_the_plot() {
    let mut battle = first_day(3);
    (0..3).for_each(|seat| stand_at(&mut battle, seat, 0, 0));
    let wishes = [(2, build(TURRET, 3, 5)), (1, build(TURRET, 5, 5)), (0, build(BEACON, 5, 5))];
    battle.advance(&wishes.map(|(seat, command)| Play { seat, command }));
    assert!(battle.common.notices.contains(&Notice::Refused { seat: 1, why: Refusal::Taken }));
    assert_eq!(scrap(&battle), 70.0);
}

#[test]
fn each_refusal_says_why_and_costs_nothing() {
    let mut battle = builder(49.9);
    put(&mut battle, TURRET, 0, 5, 7);
    put(&mut battle, TRAP, 0, -5, 7);
    with_siege(&mut battle, |siege, _| siege.state.wrecks[0].at = at(7, 3));
    for (command, why) in [
        (build(TURRET, 7, 5), Refusal::TooFewCoins),
        (upgrade(5, 7), Refusal::TooFewCoins),
        (build(TRAP, 5, 7), Refusal::Taken),
        (build(TRAP, 1, -1), Refusal::Taken),
        (build(TRAP, 11, 11), Refusal::Taken),
        (build(TRAP, 7, 3), Refusal::Taken),
        (build(TRAP, 5, 19), Refusal::TooFar),
        (upgrade(-5, 7), Refusal::TooFar),
        (sell(-5, 7), Refusal::TooFar),
        (build(TRAP, 5, 57), Refusal::OffLimits),
        (upgrade(7, 5), Refusal::NothingThere),
        (sell(1, 1), Refusal::NothingThere),
        (build(5, 7, 5), Refusal::NotOffered),
        (build(u8::MAX, 7, 5), Refusal::NotOffered),
        (Command::Buy { gun: 1 }, Refusal::NotOffered),
        (Command::Feed { held: false }, Refusal::NotOffered),
        (Command::StartWave, Refusal::NotOffered),
    ] {
        check_refused(&battle, 0, command, why);
    }
    for at in ABSURD_PLACES {
        check_refused(&battle, 0, Command::Build { design: TRAP, at }, Refusal::OffLimits);
        check_refused(&battle, 0, Command::Upgrade { at }, Refusal::NothingThere);
        check_refused(&battle, 0, Command::Sell { at }, Refusal::NothingThere);
    }
    for seat in [1, 4, u8::MAX] {
        check_refused(&battle, seat, Command::Work(true), Refusal::NoSuchSeat);
    }
    battle.common.party.heroes[0].health = 0;
    [build(TRAP, 7, 5), sell(5, 7)].into_iter().for_each(|command| check_refused(&battle, 0, command, Refusal::Down));
}

#[test]
fn the_thousand_and_first_structure_finds_no_room() {
    let mut battle = builder(100.0);
    (0..1000).for_each(|nth| _ = put(&mut battle, BARRICADE, 0, nth % 50 * 2 - 49, 15 + nth / 50 * 2));
    check_refused(&battle, 0, build(TRAP, 5, 7), Refusal::NoRoom);
}
