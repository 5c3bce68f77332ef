//! What the waves send, from where, and what it drops.

use super::*;
use throng_compute::Placement;
use throng_compute::math::Dice;

fn counts(battle: &Battle, night: u32) -> [u32; 4] {
    [1, 2, 3, 4].map(|wave| siege(battle).raid(&battle.common, (night - 1) * 4 + wave).raiders)
}

fn sent(night: u32, wave: u32) -> (Battle, Vec<Spawn>) {
    let mut battle = fighting(night, wave, None);
    let spawns = sweep_until(&mut battle, |battle| battle.phase() != Phase::Wave);
    (battle, spawns)
}

/// Plays on to the next dawn, with the last raider of each wave living for so many ticks.
fn clear_night_in(battle: &mut Battle, ticks: [u32; 4]) {
    for ticks in ticks {
        sweep_until(battle, |battle| battle.phase() == Phase::Wave);
        wait(battle, ticks - battle.common.clock.wave_time());
        report(battle, |report| report.alive = 0);
    }
    sweep_until(battle, is_day);
}

#[test]
fn the_first_night_sends_20_to_26_and_the_last_74_to_80_and_a_colossus() {
    for (night, counts, colossi) in
        [(1, [20, 22, 24, 26], 0), (5, [44, 46, 48, 50], 1), (9, [68, 70, 72, 74], 0), (10, [74, 76, 78, 80], 1)]
    {
        for (count, wave) in counts.into_iter().zip(1..) {
            let (battle, spawns) = sent(night, wave);
            let bosses = spawns.iter().filter(|spawn| spawn.kind == kind(&battle, "colossus")).count();
            assert_eq!((spawns.len() - bosses, bosses), (count, if wave == 4 { colossi } else { 0 }));
        }
    }
}

#[test]
fn clearing_the_first_night_in_155_seconds_cuts_the_second_by_15_percent() {
    let mut battle = first_day(1);
    clear_night_in(&mut battle, [35, 40, 40, 40].map(|seconds| seconds * SECOND));
    assert_eq!((siege(&battle).morning().unwrap().cut, counts(&battle, 2)), (0.15, [24, 24, 25, 27]));
}

#[test]
fn an_early_clear_counts_whole_steps_stops_at_a_fifth_and_lasts_one_night() {
    let mut battle = first_day(1);
    let cuts = [[2400, 2400, 2400, 2101], [1800; 4], [3000, 3000, 3000, 2821]].map(|ticks| {
        clear_night_in(&mut battle, ticks);
        (siege(&battle).state.cut.to_f64(), counts(&battle, siege(&battle).state.night))
    });
    assert_eq!(cuts, [(0.14, [24, 24, 25, 27]), (0.2, [25, 27, 28, 30]), (0.0, [38, 40, 42, 44])]);
}

#[test]
fn a_party_the_difficulty_and_the_density_multiply_the_counts() {
    let plain = GameOptions::default();
    for (options, first_night) in [
        (GameOptions { wardens: 2, ..plain }, [32, 35, 38, 41]),
        (GameOptions { wardens: 4, ..plain }, [56, 61, 67, 72]),
        (GameOptions { difficulty: Difficulty::Easy, ..plain }, [16, 17, 19, 20]),
        (GameOptions { difficulty: Difficulty::Hard, ..plain }, [25, 27, 30, 32]),
        (GameOptions { density: 100, ..plain }, [2000, 2200, 2400, 2600]),
    ] {
        assert_eq!(counts(&opened("", options), 1), first_night, "{options:?}");
    }
}

#[test]
fn health_grows_with_the_nights_and_the_difficulty() {
    for (difficulty, night, husk) in
        [(Difficulty::Easy, 1, 24.0), (Difficulty::Normal, 10, 70.5), (Difficulty::Hard, 3, 48.75)]
    {
        let mut battle = opened("", GameOptions { difficulty, ..GameOptions::default() });
        open_wave(&mut battle, night, 1, None);
        wait(&mut battle, 1);
        assert_eq!(f64::from(battle.kinds()[usize::from(kind(&battle, "husk"))].health) / f64::from(POINT), husk);
    }
}

#[test]
fn a_template_draws_by_its_weights_from_the_raiders_that_are_unlocked() {
    let battle = first_day(1);
    let kinds = ["husk", "skitter", "spitter", "sapper", "brute", "ink_wraith", "colossus"];
    for (night, wave, weights) in [
        (3, 3, [15, 20, 20, 20, 0, 0, 0]),
        (1, 4, [1, 1, 0, 0, 0, 0, 0]),
        (2, 2, [50, 25, 15, 0, 0, 0, 0]),
        (4, 2, [50, 25, 15, 5, 5, 0, 0]),
        (5, 4, [1, 1, 1, 1, 1, 0, 0]),
        (6, 1, [90, 10, 0, 0, 0, 0, 0]),
        (6, 3, [15, 20, 20, 20, 15, 10, 0]),
        (6, 4, [1, 1, 1, 1, 1, 1, 0]),
    ] {
        let raid = siege(&battle).raid(&battle.common, (night - 1) * 4 + wave);
        let draws: Vec<_> = (0..10_000)
            .map(|nth| siege(&battle).draw_raider(&battle.common, &raid, Dice::new(1, night), nth))
            .collect();
        for (monster, weight) in kinds.into_iter().zip(weights) {
            let kind = usize::from(kind(&battle, monster));
            check_odds(
                draws.iter().map(|&drawn| drawn == kind),
                f64::from(weight) / f64::from(weights.iter().sum::<u32>()),
            );
        }
    }
}

#[test]
fn raiders_come_from_the_announced_edges_one_then_two_then_all_four() {
    for (night, edges) in [(1, 1), (3, 1), (4, 2), (7, 2), (8, 4)] {
        let battle = fighting(night, 2, None);
        let announced = siege(&battle).raid_view(&battle).unwrap().edges;
        let used = sent(night, 2).1.into_iter().map(|spawn| {
            let Placement::Line { first, .. } = spawn.placement else { panic!("{spawn:?}") };
            let Vec2 { x, y } = first.to_place();
            [y, x, -y, -x].into_iter().position(|out| out >= 56 * METRE).unwrap()
        });
        let used = Vec::from_iter(used.collect::<std::collections::BTreeSet<_>>());
        assert_eq!((used.len(), used), (edges, announced));
    }
}

#[test]
fn drops_go_straight_to_the_stock_and_a_density_divides_all_but_a_bosss() {
    for (density, monster, dropped) in [
        (1, "husk", 0.5),
        (1, "skitter", 0.5),
        (1, "spitter", 1.0),
        (1, "sapper", 1.0),
        (1, "brute", 2.0),
        (1, "ink_wraith", 1.0),
        (1, "colossus", 30.0),
        (100, "husk", 0.5),
        (100, "colossus", 3000.0),
    ] {
        let mut battle = opened("", GameOptions { density, ..GameOptions::default() });
        open_wave(&mut battle, 1, 1, None);
        (0..density).for_each(|_| kill(&mut battle, monster, 1));
        assert_eq!(scrap(&battle), 150.0 + dropped, "{monster} at {density}");
    }
}

#[test]
fn the_stock_stops_at_a_thousand_million() {
    let mut battle = opened("raiders.husk.scrap = 10000", GameOptions::default());
    open_wave(&mut battle, 1, 4, None);
    (0..3).for_each(|_| kill(&mut battle, "husk", u32::MAX));
    sweep_until(&mut battle, is_day);
    assert!(scrap(&battle) == 1e9 && siege(&battle).state.fits(&siege(&battle).rules));
}
