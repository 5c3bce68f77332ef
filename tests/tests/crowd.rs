//! A crowd is dangerous, comes from all round, and fits the GPU. The soak checks more waves, densities and seeds.

use throng_compute::units::SECOND;
use throng_compute::{Gpu, GpuOptions};
use throng_core::{Difficulty, Game, GameOptions, Rules, Venture};
use throng_tests::crowd::{idle_seconds, sector_extremes, wave};

#[test]
fn an_idle_hero_falls_no_later_in_a_denser_wave() {
    for (mode, hero) in [("night", "at = [0, -4]"), ("horde", "schools = ['fire']")] {
        let lasts =
            [1, 10].map(|density| idle_seconds(&format!("mode = '{mode}'\nwave = 4\ndensity = {density}"), hero));
        assert!(lasts[1] <= lasts[0] && lasts[0] < 60.0, "{mode}: {lasts:?}");
    }
}

/// Each card has an epic's step, and the fire starts fully fed.
#[test]
fn no_cards_or_fire_keep_an_idle_warden_up_for_a_minute() {
    let rules = "rules = { deck.common.step = 2.4, fire = { first_level = 1, level_step = 1, feed = 100 } }";
    let hero = "at = [0, -2]\ncoins = 100\ncards = { second_wind = 8, iron_heart = 14 }\n[[action]]\nfeed = 1";
    let lasts = [1, 10].map(|density| idle_seconds(&format!("wave = 1\ndensity = {density}\n{rules}"), hero));
    assert!(lasts[1] < lasts[0] && lasts[0] < 60.0, "{lasts:?}");
}

#[test]
fn the_horde_closes_in_from_all_round() {
    let opening = "mode = 'horde'\nwave = 12\ndensity = 10";
    let (least, most) = sector_extremes(&mut wave(opening, 7, "schools = ['fire']\nweapons = {}", |_| false).0);
    assert!(least >= 0.5 && most <= 2.0, "{least} and {most}");
}

/// Co-op keeps every body's place for a quarter of a second, so its worlds are the largest.
#[test]
fn the_largest_party_of_each_mode_fits_the_default_limits() {
    let gpu = Gpu::open(&GpuOptions { default_limits: true, ..GpuOptions::default() }).unwrap();
    let party = GameOptions { wardens: 4, density: 100, history: SECOND / 4, ..GameOptions::default() };
    let night = [(Rules::night(), GameOptions { danger: 5, ..party })];
    let sieges = [0, 1].map(|map| (Rules::siege(), GameOptions { map, difficulty: Difficulty::Hard, ..party }));
    let flood = Rules::horde().with_changes("a flood", "run.a_second = 20").unwrap();
    let hordes = [(0, Rules::horde()), (1, Rules::horde()), (2, Rules::horde()), (2, flood)].map(|(arena, rules)| {
        (rules, GameOptions { danger: 5, venture: Venture { arena, infinity: true, rupture: true }, ..party })
    });
    for (rules, options) in night.into_iter().chain(sieges).chain(hordes) {
        let refusal = Game::new(&gpu, rules, &options).err();
        assert!(refusal.is_none(), "{options:?}: {refusal:?}");
    }
}
