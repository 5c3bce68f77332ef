//! Blows, healing, downs and latecomers.

use super::*;

fn health(battle: &Battle, seat: usize) -> f64 {
    f64::from(battle.common.party.heroes[seat].health) / f64::from(POINT)
}

#[test]
fn within_half_a_second_the_heaviest_blow_lands_whole_and_the_rest_by_half() {
    let mut battle = fighting(1, 0);
    strike(&mut battle, 0, 4);
    wait(&mut battle, 29);
    strike(&mut battle, 0, 20);
    assert_eq!(health(&battle, 0), 100.0 - 20.0 - 2.0);
    strike(&mut battle, 0, 6);
    assert_eq!(health(&battle, 0), 75.0);
    wait(&mut battle, 1);
    report(&mut battle, |report| {
        (report.blows[0], report.blow_totals) =
            (Blows { direct: 10 * POINT, pulse: 30 * POINT }, vec![(0, u64::from(18 * POINT))])
    });
    assert_eq!(health(&battle, 0), 75.0 - 30.0 - 10.0 - 4.0);
}

#[test]
fn cards_heal_nothing_for_a_second_and_a_half_after_a_blow() {
    let mut battle = fighting(1, 0);
    let second_wind = card(&battle.common.rules, Stat::Healing);
    battle.common.party.heroes[0].loadout.cards.push((second_wind, Rarity::Common));
    strike(&mut battle, 0, 50);
    wait(&mut battle, 90);
    assert_eq!(health(&battle, 0), 50.0);
    wait(&mut battle, SECOND);
    assert!((health(&battle, 0) - 51.2).abs() < 0.01);
}

#[test]
fn a_dash_goes_seven_metres_unhurt_and_is_ready_again_after_four_seconds() {
    let (mut battle, east) = (fighting(1, 0), Command::Dash { east: 5, north: 0 });
    stand_at(&mut battle, 0, 8, 0);
    check_refused(&battle, 0, Command::Dash { east: 0, north: 0 }, Refusal::NotNow);
    obeyed(&mut battle, 0, east);
    wait(&mut battle, 14);
    strike(&mut battle, 0, 50);
    wait(&mut battle, 1);
    strike(&mut battle, 0, 5);
    wait(&mut battle, 4 * SECOND - 17);
    let [x, y] = battle.warden(0).unwrap().at;
    assert!((x - (8.0 + 26.0 * 16.0 / 60.0)).abs() < 0.01 && (y, health(&battle, 0)) == (0.0, 95.0), "{x}");
    assert_eq!([refusal(&mut battle, 0, east), refusal(&mut battle, 0, east)], [Some(Refusal::CoolingDown), None]);
    strike(&mut battle, 0, 5);
    wait(&mut battle, 4 * SECOND);
    strike(&mut battle, 0, 100);
    check_refused(&battle, 0, east, Refusal::Down);
}

#[test]
fn a_teammate_raises_the_fallen_in_three_seconds_and_progress_drains() {
    let mut battle = fighting(2, 0);
    stand_at(&mut battle, 0, 10, 0);
    strike(&mut battle, 0, 100);
    obeyed(&mut battle, 0, Command::Walk { east: 1024, north: 0 });
    for (east, ticks) in [(12, 100), (13, 40)] {
        stand_at(&mut battle, 1, east, 0);
        wait(&mut battle, ticks);
    }
    stand_at(&mut battle, 1, 12, 0);
    assert_eq!(ticks_until(&mut battle, |battle| health(battle, 0) > 0.0), 120);
    assert_eq!((health(&battle, 0), battle.common.party.heroes[0].place()), (40.0, Vec2::new(10 * METRE, 0)));
    assert_eq!(
        battle.awards(),
        [Award::MostRevives { seat: 1, revives: 1 }, Award::LastOneStanding { seat: 1, ticks: 261 }]
    );

    wait(&mut battle, 118);
    strike(&mut battle, 0, 5);
    assert_eq!(health(&battle, 0), 40.0);
    wait(&mut battle, 1);
    strike(&mut battle, 0, 5);
    assert_eq!(health(&battle, 0), 35.0);
}

#[test]
fn a_field_medic_raises_1_6_times_as_fast() {
    let mut battle = fighting(2, 0);
    battle.common.party.heroes[1].loadout.cards.push((card(&battle.common.rules, Stat::Revive), Rarity::Common));
    battle.common.party.heroes[1].position = battle.common.party.heroes[0].position;
    strike(&mut battle, 0, 100);
    assert_eq!(ticks_until(&mut battle, |battle| health(battle, 0) > 0.0), 113);
}

#[test]
fn a_held_wave_raises_the_fallen_to_half_and_all_down_ends_the_run() {
    let mut battle = fighting(2, 0);
    strike(&mut battle, 0, 100);
    hold_through(&mut battle, 1);
    assert_eq!(health(&battle, 0), 50.0);
    ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave);
    (0..2).for_each(|seat| strike(&mut battle, seat, 1000));
    assert_eq!((battle.outcome(), career_after(&mut battle, 0).xp), (Outcome::Lost, 10));
}

#[test]
fn a_lone_warden_rises_once_and_again_after_a_colossus() {
    let mut battle = fighting(1, 4);
    for outcome in [Outcome::Running, Outcome::Lost] {
        strike(&mut battle, 0, 1000);
        assert_eq!(ticks_until(&mut battle, |battle| health(battle, 0) > 0.0), 300);
        assert_eq!(health(&battle, 0), 40.0);
        if outcome == Outcome::Running {
            hold_through(&mut battle, 5);
            ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave);
        } else {
            wait(&mut battle, 120);
            strike(&mut battle, 0, 1000);
        }
        assert_eq!(battle.outcome(), outcome);
    }
}

#[test]
fn the_ring_heals_in_a_wave_only_once_fed_and_second_wind_anywhere() {
    let healed = |mut battle: Battle, fed: u64, east: i32, second_wind: bool| {
        with_night(&mut battle, |night, _| night.state.fire_fed = fed);
        stand_at(&mut battle, 0, east, 0);
        battle.common.party.heroes[0].health = POINT;
        battle.common.party.heroes[0].loadout.cards =
            second_wind.then_some((card(&battle.common.rules, Stat::Healing), Rarity::Common)).into_iter().collect();
        wait(&mut battle, 2 * SECOND);
        ((health(&battle, 0) - 1.0) * 50.0).round() / 100.0
    };
    let in_wave = [(20, 5, false), (30, 8, false), (30, 9, false), (150, 10, false), (0, 15, true)];
    assert_eq!(in_wave.map(|(fed, east, card)| healed(fighting(1, 0), fed, east, card)), [0.0, 1.5, 0.0, 4.5, 1.2]);
    assert_eq!([7, 8].map(|east| healed(in_breather(1, 1), 0, east, false)), [15.0, 0.0]);
}

#[test]
fn a_latecomer_is_sheltered_and_unarmed_while_choosing() {
    let mut battle = fighting(1, 3);
    assert_eq!(refusal(&mut battle, 2, Command::Join), Some(Refusal::NoSuchSeat));
    obeyed(&mut battle, 1, Command::Join);
    let fire = Command::fire(Trigger::Gun, Aim::Body { slot: 0 });
    assert_eq!((refusal(&mut battle, 1, fire), battle.hero_orders()[1].exposed), (Some(Refusal::Sheltered), false));
    obeyed(&mut battle, 1, Command::PickElement { element: 0 });
    for _ in 0..3 {
        assert!(battle.common.party.heroes[1].is_sheltered());
        obeyed(&mut battle, 1, Command::TakeCard { place: 2 });
    }
    obeyed(&mut battle, 1, fire);
    assert_eq!(battle.common.party.heroes[1].loadout.cards.len(), 3);

    obeyed(&mut battle, 2, Command::Join);
    assert_eq!(ticks_until(&mut battle, |battle| battle.hero_orders()[2].exposed), 20 * SECOND);
    let loadout = &battle.common.party.heroes[2].loadout;
    assert!(loadout.lines.len() == 1 && loadout.cards.len() + loadout.lines[0].points as usize >= 3);
}

#[test]
fn the_downed_the_sheltered_and_the_absent_earn_their_share() {
    let mut battle = fighting(3, 1);
    kill(&mut battle, 0, 22);
    obeyed(&mut battle, 3, Command::Join);
    obeyed(&mut battle, 2, Command::Leave);
    strike(&mut battle, 1, 100);
    kill(&mut battle, 0, 28);
    assert_eq!(battle.common.party.heroes.iter().map(|hero| hero.purse.coins).collect::<Vec<_>>(), [20, 20, 20, 10]);
}
