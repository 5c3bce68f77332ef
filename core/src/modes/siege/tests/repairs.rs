//! Bracing, and repairs in the field and at dawn.

use super::*;

fn at_north_wall() -> Battle {
    let mut battle = fighting(1, 1, None);
    stand_at(&mut battle, 0, 0, 8);
    battle
}

fn buffer(battle: &Battle) -> f32 {
    siege(battle).walls()[0].buffer
}

#[test]
fn three_braces_cost_15_and_hold_175_of_200_damage() {
    let mut battle = at_north_wall();
    let buffers = [(); 3].map(|()| {
        obeyed(&mut battle, 0, Command::Brace);
        buffer(&battle)
    });
    assert_eq!((buffers, scrap(&battle)), ([100.0, 150.0, 175.0], 135.0));
    check_refused(&battle, 0, Command::Brace, Refusal::FullyBraced);
    harm(&mut battle, Part::Wall(1), 200);
    harm(&mut battle, NORTH_WALL, 200);
    assert_eq!((buffer(&battle), health(&battle, NORTH_WALL), health(&battle, Part::Wall(1))), (0.0, 775.0, 600.0));
}

#[test]
fn braces_end_ten_seconds_after_the_last_and_the_next_is_a_first_again() {
    let mut battle = at_north_wall();
    obeyed(&mut battle, 0, Command::Brace);
    wait(&mut battle, 9 * SECOND);
    obeyed(&mut battle, 0, Command::Brace);
    assert_eq!(ticks_until(&mut battle, |battle| buffer(battle) != 150.0), 10 * SECOND);
    obeyed(&mut battle, 0, Command::Brace);
    assert_eq!(buffer(&battle), 100.0);
}

#[test]
fn only_a_standing_wall_within_three_metres_is_braced_and_a_refusal_costs_nothing() {
    let refused_after = |change: fn(&mut Battle), why| {
        let mut battle = at_north_wall();
        change(&mut battle);
        check_refused(&battle, 0, Command::Brace, why);
    };
    refused_after(|battle| stand_at(battle, 0, 0, 6), Refusal::TooFar);
    refused_after(|battle| harm(battle, NORTH_WALL, 800), Refusal::TooFar);
    refused_after(|battle| set_scrap(battle, 4.9), Refusal::TooFewCoins);
    refused_after(|battle| strike(battle, 0, 100), Refusal::Down);
    refused_after(|battle| see_dawn(battle, 1), Refusal::NotNow);
    let mut battle = at_north_wall();
    put(&mut battle, BARRICADE, 0, 1, 17);
    stand_at(&mut battle, 0, 0, 16);
    check_refused(&battle, 0, Command::Brace, Refusal::TooFar);
    stand_at(&mut battle, 0, 0, 15);
    obeyed(&mut battle, 0, Command::Brace);
}

#[test]
fn a_field_repair_gives_40_health_a_second_at_10_a_scrap_while_both_are_wanted() {
    let mut battle = at_north_wall();
    harm(&mut battle, NORTH_WALL, 200);
    obeyed(&mut battle, 0, Command::Work(true));
    wait(&mut battle, 2 * SECOND - 1);
    assert_eq!((health(&battle, NORTH_WALL), scrap(&battle)), (680.0, 142.0));
    set_scrap(&mut battle, 2.5);
    wait(&mut battle, 2 * SECOND);
    assert_eq!((health(&battle, NORTH_WALL), scrap(&battle)), (705.0, 0.0));
    set_scrap(&mut battle, 20.0);
    wait(&mut battle, 5 * SECOND);
    assert_eq!((health(&battle, NORTH_WALL), scrap(&battle)), (800.0, 10.5));
}

#[test]
fn dawn_repairs_the_core_walls_turrets_beacons_and_barricades_in_turn_while_scrap_lasts() {
    let mut battle = fighting(1, 4, None);
    let [barricade, beacon, older, newer] = [(BARRICADE, 21), (BEACON, 23), (TURRET, 25), (TURRET, 27)]
        .map(|(design, east)| put(&mut battle, design, 0, east, 21));
    let turns = [Part::Core, Part::Wall(2), older, newer, beacon, barricade];
    let whole = turns.map(|part| health(&battle, part));
    turns.into_iter().for_each(|part| harm(&mut battle, part, 40));
    for paid in 0..turns.len() {
        let mut battle = battle.clone();
        set_scrap(&mut battle, 2.0 * paid as f64 + 0.5);
        sweep_until(&mut battle, is_day);
        let lacking = (0..turns.len()).map(|nth| whole[nth] - health(&battle, turns[nth]));
        let expected = std::iter::repeat_n(0.0, paid).chain([30.0]).chain(std::iter::repeat(40.0));
        assert_eq!((Vec::from_iter(lacking), scrap(&battle)), (expected.take(turns.len()).collect(), 0.0));
    }
}

#[test]
fn a_fallen_wall_stands_again_at_dawn_and_a_destroyed_structure_is_gone() {
    let mut battle = fighting(1, 4, None);
    let (turret, wall) = (put(&mut battle, TURRET, 0, 21, 21), place_of(&battle, NORTH_WALL) as usize);
    let standing = |battle: &Battle| siege(battle).structures(&battle.common.density).iter().flatten().count();
    let before = standing(&battle);
    harm(&mut battle, turret, 200);
    harm(&mut battle, NORTH_WALL, 5000);
    assert_eq!((before - standing(&battle), siege(&battle).structures(&battle.common.density)[wall]), (1 + 11, None));
    sweep_until(&mut battle, is_day);
    assert_eq!((before - standing(&battle), health(&battle, NORTH_WALL), scrap(&battle)), (1, 800.0, 110.0));
    assert_eq!(siege(&battle).morning().unwrap().lost, 1);
}

#[test]
fn a_wall_that_dawn_could_not_pay_for_is_raised_by_hand_and_only_by_day() {
    let mut battle = fighting(1, 4, None);
    stand_at(&mut battle, 0, 0, 8);
    harm(&mut battle, NORTH_WALL, 800);
    obeyed(&mut battle, 0, Command::Work(true));
    wait(&mut battle, SECOND);
    assert_eq!((health(&battle, NORTH_WALL), scrap(&battle)), (0.0, 150.0));
    set_scrap(&mut battle, 0.0);
    sweep_until(&mut battle, is_day);
    assert_eq!(health(&battle, NORTH_WALL), 0.0);
    set_scrap(&mut battle, 3.0);
    obeyed(&mut battle, 0, Command::Work(true));
    let builds: Vec<_> = (0..SECOND).flat_map(|_| battle.advance(&[]).0.builds).collect();
    assert_eq!(health(&battle, NORTH_WALL), 30.0);
    assert_eq!(builds.iter().filter(|build| build.structure.is_some()).count(), 11);
}
