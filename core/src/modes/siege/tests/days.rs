//! Day and night, wrecks, cards, falls and the campaign's end.

use super::*;
use crate::heroes::warden::deck::Offer;

fn carried(battle: &Battle) -> f32 {
    siege(battle).crew(battle, 0).unwrap().carried
}

#[test]
fn ten_nights_of_four_waves_win_a_campaign() {
    let (mut battle, mut course) = (first_day(1), Vec::new());
    while !battle.phase().is_final() {
        let (phase, since) = (battle.phase(), battle.tick());
        sweep_until(&mut battle, |battle| battle.phase() != phase);
        course.push((phase.name(), (battle.tick() - since + SECOND / 2) / SECOND));
    }
    // A wave's last raider rises one gap before its 30 s are up.
    course.iter_mut().filter(|phase| phase.0 == "wave").for_each(|wave| wave.1 = wave.1.next_multiple_of(2));
    let (wave, lull) = (("wave", 30), ("lull", 8));
    assert_eq!(course, [("day", 90), ("dusk", 5), wave, lull, wave, lull, wave, lull, wave].repeat(10));
    assert_eq!((battle.outcome(), battle.waves_held()), (Outcome::Won, 40));
    assert!(payouts(&mut battle, 0).iter().map(|payout| (payout.xp, payout.won)).eq([(40 * 10 + 100, true)]));
}

#[test]
fn it_is_lost_when_the_core_falls_and_not_before() {
    let mut battle = fighting(1, 1, None);
    (0..WALLS).for_each(|wall| harm(&mut battle, Part::Wall(wall), 800));
    strike(&mut battle, 0, 100);
    harm(&mut battle, Part::Core, 999);
    wait(&mut battle, SECOND);
    assert_eq!(battle.outcome(), Outcome::Running);
    harm(&mut battle, Part::Core, 1);
    assert_eq!(battle.outcome(), Outcome::Lost);
}

#[test]
fn a_downed_warden_gets_up_whole_at_the_core_after_ten_seconds() {
    let mut battle = fighting(1, 1, None);
    stand_at(&mut battle, 0, 40, 40);
    strike(&mut battle, 0, 100);
    assert_eq!(ticks_until(&mut battle, |battle| !battle.common.party.heroes[0].is_down()), 10 * SECOND);
    let hero = &battle.common.party.heroes[0];
    assert!(hero.health == 100 * POINT && hero.place().is_within(4 * METRE));
}

#[test]
fn a_day_ends_early_once_all_who_are_there_are_ready() {
    let mut battle = first_day(3);
    obeyed(&mut battle, 0, Command::Ready(true));
    obeyed(&mut battle, 2, Command::Ready(true));
    assert!(is_day(&battle));
    obeyed(&mut battle, 1, Command::Leave);
    assert!(battle.common.notices.contains(&Notice::DuskFell(1)));
}

#[test]
fn a_wave_gives_way_at_ninety_seconds_but_dawn_waits_for_its_survivors() {
    let mut battle = fighting(1, 3, None);
    for wave in [3, 4] {
        wait(&mut battle, 90 * SECOND);
        assert_eq!((battle.phase(), battle.wave()), (Phase::Wave, wave));
        wait(&mut battle, 8 * SECOND);
    }
    wait(&mut battle, 60 * SECOND);
    assert!(battle.phase().is_fight() && battle.waves_held() == 4 && battle.monsters_left() == 24 + 26);
    report(&mut battle, |report| report.alive = 0);
    assert_eq!(ticks_until(&mut battle, is_day), 1);
}

#[test]
fn six_wrecks_lie_20_to_50_metres_out_and_the_further_are_worth_more() {
    let mut battle = first_day(1);
    let distances = (0..200).flat_map(|seed| {
        with_siege(&mut battle, |siege, common| siege.strew_wrecks(&common.arena, seed, 1));
        let wrecks = siege(&battle).wrecks();
        assert_eq!(wrecks.len(), 6);
        wrecks.into_iter().map(|wreck| {
            let distance = wreck.at[0].hypot(wreck.at[1]);
            assert!((wreck.scrap - (10.0 + distance / 2.0)).abs() < 0.01, "{wreck:?}");
            distance.round() as u32
        })
    });
    assert_eq!(distances.collect::<std::collections::BTreeSet<_>>(), (20..=50).collect());
}

#[test]
fn each_warden_past_the_first_adds_three_wrecks() {
    assert_eq!([2, 3, 4].map(|wardens| siege(&first_day(wardens)).wrecks().len()), [9, 12, 15]);
}

#[test]
fn salvaging_takes_three_unbroken_seconds_and_a_hero_carries_sixty_home() {
    let mut battle = first_day(1);
    let wrecks = [30, 40].map(|north| Wreck { at: at(0, north), scrap: 35 * SCRAP });
    with_siege(&mut battle, |siege, _| siege.state.wrecks = wrecks.into());
    stand_at(&mut battle, 0, 0, 30);
    obeyed(&mut battle, 0, Command::Work(true));
    wait(&mut battle, 2 * SECOND);
    obeyed(&mut battle, 0, Command::Work(false));
    obeyed(&mut battle, 0, Command::Work(true));
    assert_eq!(1 + ticks_until(&mut battle, |battle| carried(battle) == 35.0), 3 * SECOND);
    stand_at(&mut battle, 0, 0, 40);
    wait(&mut battle, 10 * SECOND);
    assert_eq!((carried(&battle), siege(&battle).wrecks()[0].scrap, siege(&battle).wrecks().len()), (60.0, 10.0, 1));
    let stocks = [13, 11].map(|north| {
        stand_at(&mut battle, 0, 0, north);
        wait(&mut battle, 1);
        (carried(&battle), scrap(&battle))
    });
    assert_eq!(stocks, [(60.0, 150.0), (0.0, 210.0)]);
}

#[test]
fn a_hero_reaches_the_nearest_wreck_from_three_metres_off_its_side() {
    let mut battle = first_day(1);
    let wrecks = [30, 35].map(|north| Wreck { at: at(0, north), scrap: SCRAP });
    with_siege(&mut battle, |siege, _| siege.state.wrecks = wrecks.into());
    let chores = [25, 26, 33].map(|north| siege(&battle).chore(&battle.common, at(0, north)));
    assert_eq!(chores, [None, Some(Chore::Salvage(0)), Some(Chore::Salvage(1))]);
}

#[test]
fn a_warden_picks_an_element_and_each_dawn_heals_and_gives_one_free_card() {
    let mut battle = first_day(1);
    obeyed(&mut battle, 0, Command::PickElement { element: 2 });
    for night in 1..=6 {
        open_wave(&mut battle, night, 4, None);
        strike(&mut battle, 0, 60);
        sweep_until(&mut battle, is_day);
        let hero = &battle.common.party.heroes[0];
        assert!(
            matches!(hero.offer, Some(Offer::Cards(_))) && hero.health == hero.greatest_health(&battle.common.rules)
        );
        check_refused(&battle, 0, Command::Reroll, Refusal::NotNow);
        obeyed(&mut battle, 0, Command::TakeCard { place: 0 });
        check_refused(&battle, 0, Command::TakeCard { place: 1 }, Refusal::NotNow);
    }
    let loadout = &battle.common.party.heroes[0].loadout;
    assert_eq!((loadout.gun, loadout.tier, loadout.lines.len(), scrap(&battle)), (0, 0, 1, 150.0));
}

#[test]
fn fog_halves_every_light_and_nothing_that_the_world_is_told() {
    let mut battle = fighting(2, 1, None);
    put(&mut battle, TURRET, 0, 21, 21);
    put(&mut battle, BEACON, 2, 21, 31);
    let lights = |battle: &Battle| {
        let built = siege(battle).buildings(battle);
        [built[0].stage.light, built[1].stage.light, siege(battle).own_lights().0, siege(battle).own_lights().1]
    };
    let world =
        |battle: &Battle| (siege(battle).structures(&battle.common.density), siege(battle).content(&battle.common));
    let (clear, told) = (lights(&battle), world(&battle));
    with_siege(&mut battle, |siege, _| siege.state.omens = vec![Omen::Fog]);
    assert_eq!((lights(&battle), world(&battle)), (clear.map(|radius| radius / 2.0), told));
}
