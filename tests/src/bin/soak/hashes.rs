//! Prints what every driver must agree on.

use crate::whole_game;
use throng_bench::workloads::{Circles, Fight};
use throng_bench::{Request, Workload, measure};
use throng_core::{GameOptions, Rules, Venture};
use throng_tests::GPU;

/// Three nights, which have hazards, events, every raider and a colossus between them.
const SHORT_SIEGE: &str = "raids = { nights = 3, boss_every = 3 }\nevents.blood_moon.chance = 0.5\n\
    raiders = { brute.from_night = 2, ink_wraith.from_night = 3 }";

/// Three waves in which every monster and a climax come, and the picks come early.
const SHORT_HORDE: &str = "run = { waves = 3, a_second = 4 }\nclimax.every = 2\nelementalist.picks = [1, 3, 5, 7]\n\
    spawns = { spitter.from_wave = 1, brute.from_wave = 2, ink_wraith.from_wave = 2, charger.from_wave = 2, \
    bomber.from_wave = 2, shield_bearer.from_wave = 3, summoner.from_wave = 3 }";

pub fn print() {
    eprintln!("On {} ({}):", GPU.info().name, GPU.info().driver);
    let short_siege = Rules::siege().with_changes("a short siege", SHORT_SIEGE).unwrap();
    let party = GameOptions { wardens: 2, ..GameOptions::default() };
    let short_horde = Rules::horde().with_changes("a short horde run", SHORT_HORDE).unwrap();
    for game in [
        whole_game(&Rules::night(), party),
        whole_game(&Rules::stair(), GameOptions::default()),
        whole_game(&short_siege, party),
        whole_game(&short_siege, GameOptions { map: 1, ..party }),
        whole_game(
            &short_horde,
            GameOptions { seed: 3, wardens: 4, venture: Venture { arena: 1, ..Venture::default() }, ..party },
        ),
    ] {
        println!("a {} of {} waves and {} ticks: {}", game.setting.mode, game.waves_held, game.ticks, game.hash);
    }
    for (workload, monsters, ticks) in
        [(&Fight::combat(&Rules::night()) as &dyn Workload, 100_000, 300), (&Circles, 10_648, 200)]
    {
        let found =
            measure(&GPU, workload, &Request { ticks, repeats: 1, ..Request::new(monsters) }, |_, _| ()).unwrap();
        println!("{ticks} ticks of {} at {monsters}: {}", workload.name(), found.hash);
    }
}
