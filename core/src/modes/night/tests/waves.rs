//! Pace, counts and growth.

use super::*;

#[test]
fn counts_and_health_follow_the_table() {
    let rules = Rules::night().common;
    let sent = |wave, wardens| {
        let (boss, others) =
            wave_count(&Rules::night().share_own::<NightRules>().waves, wave, wardens, &Density::PLAIN);
        others + u32::from(boss)
    };
    let waves = || 1..=15;
    assert!(waves().map(|wave| sent(wave, 1)).eq([10, 13, 16, 19, 14, 26, 29, 32, 35, 24, 42, 45, 48, 51, 45]));
    let permille = [1000, 1035, 1070, 1105, 1140, 1175, 1210, 1245, 1280, 1315, 1447, 1592, 1751, 1926, 2119];
    assert!(waves().map(|wave| health_permille(&rules, wave)).eq(permille));
    let each =
        |wardens: usize| (f64::from(waves().map(|wave| sent(wave, wardens)).sum::<u32>()) / wardens as f64).round();
    assert_eq!([1, 2, 3, 4].map(each), [449.0, 391.0, 408.0, 390.0]);
}

#[test]
fn the_last_colossus_is_larger_and_endless_health_stops_at_a_million() {
    let last = |battle: &mut Battle| {
        battle.refresh_content();
        let spawns = battle.advance(&[]).0.spawns;
        battle.common.content.rows.kinds[usize::from(spawns[0].kind)].clone()
    };
    let colossus = last(&mut fighting(1, 14));
    assert_eq!((colossus.health, colossus.radius, colossus.attack.unwrap().damage), (6675 * POINT, 1731, 47 * POINT));
    let endless = last(&mut fighting(1, 899));
    assert_eq!((endless.health, endless.radius), (1_000_000 * POINT, 1331));
}

#[test]
fn monsters_are_drawn_by_weight_and_elites_by_wave() {
    let rules = Rules::night().common;
    let share = |wave: u32, is: &dyn Fn(Breed) -> bool| {
        let weights = weights(&rules, &Density::PLAIN, wave);
        (0..50_000)
            .filter(|&nth| {
                is(draw_breed(&rules, &weights, rules.elites.chance_in(wave, &Density::PLAIN), Dice::new(1, wave), nth))
            })
            .count() as f64
            / 50_000.0
    };
    let elites = [5, 6, 10, 30].map(|wave| {
        share(wave, &|breed| breed.variant != Variant::Plain) / share(wave, &|it| rules.monsters[it.monster].has_elites)
    });
    let kinds =
        [(2, 0), (3, 1), (5, 2), (5, 3), (5, 4)].map(|(wave, monster)| share(wave, &|breed| breed.monster == monster));
    let expected = [0.0, 0.12, 0.24, 0.4, 1.0, 5.0 / 15.0, 2.5 / 18.7, 1.2 / 18.7, 0.0];
    assert!(
        elites.iter().chain(&kinds).zip(expected).all(|(found, expected)| (found - expected).abs() < 0.008),
        "{elites:?} {kinds:?}"
    );
}

#[test]
fn batches_rise_at_their_pace_and_stop_at_forty_standing() {
    let mut battle = fighting(2, 7);
    let batch = |tick: u32| (tick, battle.advance(&[]).0.spawns.iter().map(|spawn| spawn.count).sum::<u32>());
    let batches: Vec<(u32, u32)> = (0..2000).map(batch).filter(|batch| batch.1 > 0).collect();
    // Wave 8: (2 + 2) x 1.4 monsters, every 3.4 - 0.8 s.
    assert_eq!(batches, [(0, 6), (156, 6), (312, 6), (468, 6), (624, 6), (780, 6), (936, 4)]);
}

#[test]
fn a_wave_is_held_only_when_nothing_is_alive_pending_or_waiting() {
    let mut battle = fighting(1, 0);
    wait(&mut battle, 20 * SECOND);
    report(&mut battle, |report| (report.alive, report.pending) = (0, 1));
    battle.apply(&Report::default(), 1);
    assert_eq!(battle.waves_held(), 0);
    battle.apply(&Report::default(), 0);
    assert_eq!(battle.waves_held(), 1);
}

#[test]
fn the_pace_from_gathering_to_the_second_wave() {
    let mut battle = gathered(2);
    obeyed(&mut battle, 0, Command::PickElement { element: 2 });
    obeyed(&mut battle, 0, Command::Ready(true));
    wait(&mut battle, 1000);
    obeyed(&mut battle, 1, Command::Ready(true));
    assert_eq!(ticks_until(&mut battle, |battle| matches!(battle.phase(), Phase::Prelude { .. })), 5 * SECOND);
    assert_eq!(ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave), 8 * SECOND);
    assert!(
        battle.common.party.heroes[0].loadout.holds_element(2)
            && battle.common.party.heroes.iter().all(|hero| hero.loadout.lines.len() == 1)
    );

    hold_through(&mut battle, 1);
    // The tick on which it is held counts as the first.
    assert_eq!(ticks_until(&mut battle, |battle| battle.common.party.heroes[0].offer.is_some()), 91);
    assert_eq!(ticks_until(&mut battle.clone(), |battle| battle.phase() == Phase::Wave), 20 * SECOND);
    stand_at(&mut battle, 1, 3, 0);
    obeyed(&mut battle, 0, Command::Ready(true));
    // By the fire the hero is ready only once it has its free card.
    assert_eq!(ticks_until(&mut battle.clone(), |battle| battle.phase() == Phase::Wave), 20 * SECOND - 1);
    obeyed(&mut battle, 1, Command::TakeCard { place: 0 });
    assert_eq!(ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave), 3 * SECOND);
}

#[test]
fn density_multiplies_the_count_and_divides_coins_and_xp() {
    let rules =
        Rules::night().with_changes("the test's rules", "densities.100 = { monsters = 500, coins = 2 }").unwrap();
    let mut battle = Battle::start(rules, &GameOptions { density: 100, ..GameOptions::default() }).unwrap();
    with_night(&mut battle, Night::open_wave);
    kill(&mut battle, 0, 1750);
    let hero = battle.warden(0).unwrap();
    assert_eq!((battle.common.clock.waves[0].monsters, hero.coins, hero.xp), (12 * 4 * 100, 7, 3));
}

#[test]
fn a_new_run_starts_with_nothing() {
    let played = in_breather(2, 3);
    let battle = Battle::start(played.rules().clone(), &GameOptions { wardens: 2, ..GameOptions::default() }).unwrap();
    let is_bare = |hero: &Hero| (&hero.loadout, &hero.purse) == (&Loadout::default(), &Purse::default());
    assert!(battle.common.party.heroes.iter().all(is_bare) && !played.common.party.heroes.iter().any(is_bare));
    assert_eq!((battle.night().unwrap().state.fire_fed, battle.waves_held()), (0, 0));
}

#[test]
fn the_arena_has_its_stones_stands_and_edge() {
    let mut battle = gathered(1);
    let covers = &battle.common.arena.covers;
    let is_at = |east: f64, north: f64| {
        covers
            .iter()
            .any(|cover| (f64::from(cover.at.x) / 1024.0 - east).hypot(f64::from(cover.at.y) / 1024.0 - north) < 0.01)
    };
    assert!(is_at(0.0, 5.6) && is_at(2.283, 5.113) && is_at(-2.283, 5.113) && is_at(6.026, 18.546) && is_at(19.5, 0.0));
    assert_eq!((covers.len(), covers.iter().filter(|cover| !cover.at.is_within(26 * METRE)).count()), (38, 24));
    obeyed(&mut battle, 0, Command::Walk { east: i16::MAX, north: i16::MAX });
    wait(&mut battle, 59);
    assert!((battle.common.party.heroes[0].place().heading().length - METRE * 23 / 2).abs() < 8);
    wait(&mut battle, 20 * SECOND);
    assert!(battle.common.party.heroes[0].place().is_within(32 * METRE));
}

#[test]
fn standing_by_the_fire_counts_as_ready_only_after_the_free_pick() {
    let mut battle = in_breather(1, 1);
    stand_at(&mut battle, 0, 0, 2);
    wait(&mut battle, 5 * SECOND);
    assert!(matches!(battle.phase(), Phase::Breather { .. }));
    obeyed(&mut battle, 0, Command::TakeCard { place: 0 });
    let ticks = ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave);
    assert!(ticks.abs_diff(3 * SECOND) <= 1, "{ticks}");
}

#[test]
fn endless_can_be_played_and_restored_to_its_last_wave_and_ends_there() {
    let rules = Rules::night().with_changes("", "waves = { first = 1, more = 0 }\npace = { cards = 0, breather = 0 }");
    let options = GameOptions { wardens: 4, density: 100, ..GameOptions::default() };
    let gathered = Battle::start(rules.unwrap(), &options).unwrap();
    for held in [29, 200, 9998] {
        let mut battle = gathered.clone();
        (battle.common.clock.waves_held, battle.common.party.deals, battle.common.clock.is_won) = (held, held, true);
        with_night(&mut battle, Night::open_wave);
        hold_through(&mut battle, held + 2);
        assert!(
            battle.common.content.rows.check().is_ok()
                && battle.common.state().fits(&battle.common.rules, battle.kinds().len()),
            "{held}"
        );
        assert_eq!(battle.phase() == Phase::Won, held + 2 == 10_000, "{held}");
    }
}
