//! Whether a dense crowd is dangerous, large, even, and killed by elements.

use throng_core::summary::Summary;
use throng_core::{GameOptions, Outcome, Rules};
use throng_tests::crowd::{idle_seconds, sector_extremes, solo_wave, wave};
use throng_tests::{BotGame, GPU};

const SEEDS: [u64; 5] = [1, 2, 3, 4, 5];

fn mean(of_seed: impl Fn(u64) -> f32) -> f32 {
    SEEDS.map(of_seed).iter().sum::<f32>() / SEEDS.len() as f32
}

pub fn is_dangerous() -> bool {
    let heroes = [("night", "at = [0, -4]"), ("horde", "schools = ['fire']")];
    let holds =
        heroes.into_iter().flat_map(|hero| [1, 4, 9, 14].map(|wave| (hero, wave))).map(|((mode, hero), wave)| {
            let opening =
                |density: u32, seed: u64| format!("mode = '{mode}'\nwave = {wave}\ndensity = {density}\nseed = {seed}");
            let lasts = [1, 10, 100].map(|density| mean(|seed| idle_seconds(&opening(density, seed), hero)));
            println!("An idle hero in wave {wave} of a {mode} lasts {lasts:.1?} s at densities 1, 10 and 100");
            lasts[1].max(lasts[2]) <= lasts[0]
        });
    holds.filter(|holds| !holds).count() == 0
}

pub fn elements_matter(density: u32) -> bool {
    let [none, storm, ember, frost] = [None, Some("storm"), Some("ember"), Some("frost")].map(|element| {
        let waves = SEEDS.map(|seed| solo_wave(&format!("wave = 4\ndensity = {density}\nseed = {seed}"), element));
        let (seconds, harm) = (mean(|seed| waves[seed as usize - 1].0), mean(|seed| waves[seed as usize - 1].1));
        println!(
            "Alone at density {density} with {}: {seconds:.1} s, and {harm:.0} harm",
            element.unwrap_or("no element")
        );
        (seconds, harm)
    });
    storm.0 < none.0 && ember.0 < none.0 && frost.1 <= none.1 * 2.0 / 3.0
}

fn whole_night(density: u32, seed: u64) -> Summary {
    let mut night =
        BotGame::new(&GPU, Rules::night(), &GameOptions { seed, wardens: 2, density, ..GameOptions::default() });
    while night.game.battle().outcome() == Outcome::Running {
        night.play(60);
    }
    night.game.finish().unwrap()
}

pub fn nights_hold(density: u32) -> bool {
    let (mut by_reactions, mut in_all) = (0.0, 0.0);
    let holds = SEEDS.map(|seed| {
        let night = whole_night(density, seed);
        let from = |first: u32| night.waves.iter().filter(move |wave| wave.wave >= first && wave.held);
        let longest_gap = from(3).map(|wave| wave.seconds / wave.reactions as f64).fold(0.0, f64::max);
        let mut medians = Vec::from_iter(from(5).map(|wave| wave.median_alive));
        medians.sort_unstable();
        let standing = medians.get(medians.len() / 2).copied();
        let dealt = || night.heroes.iter().flat_map(|hero| &hero.damage_by);
        by_reactions += dealt().filter(|by| night.reactions.contains_key(by.0)).map(|by| by.1).sum::<f64>();
        in_all += dealt().map(|by| by.1).sum::<f64>();
        println!("Night {seed} at density {density}: {standing:?} standing in its middle wave, and a reaction every {longest_gap:.2} s at most");
        standing.is_none_or(|standing| standing >= 30 * density) && longest_gap <= 5.0
    });
    println!("  Reactions dealt {:.2} of all their damage", by_reactions / in_all);
    holds == [true; SEEDS.len()] && (0.15..=0.4).contains(&(by_reactions / in_all))
}

/// A bot with a late build, who cannot fall.
pub fn tide_is_large(density: u32) -> bool {
    let opening = format!("mode = 'horde'\nwave = 15\nlevel = 40\ndensity = {density}\nrules.hero.health = 100000");
    let hero =
        "bot = true\nschools = ['fire', 'fire', 'fire', 'fire']\nweapons = { darts = 7, orbital_blades = 7, gust = 7 }";
    let most = wave(&opening, 36, hero, |_| false).0.finish().unwrap().waves[0].most_alive;
    println!("The horde's last tide at density {density} has {most} standing");
    most >= 1000 * density
}

pub fn is_even(density: u32) -> bool {
    let heroes = [("night", "at = [0, -4]", 5), ("horde", "schools = ['fire']\nweapons = {}", 12)];
    let holds = heroes.map(|(mode, hero, seconds)| {
        let extremes = SEEDS.map(|seed| {
            let rules = "rules = { hero.health = 100000, director.from_density = 1001 }";
            let opening = format!("mode = '{mode}'\nwave = 9\ndensity = {density}\nseed = {seed}\n{rules}");
            sector_extremes(&mut wave(&opening, seconds, hero, |_| false).0)
        });
        let (least, most) =
            extremes.into_iter().fold((1.0f32, 1.0f32), |all, one| (all.0.min(one.0), all.1.max(one.1)));
        println!("In a {mode} at density {density}, a sector holds from {least:.2} to {most:.2} of its share");
        least >= 0.5 && most <= 2.0
    });
    holds == [true; 2]
}
