//! Whether a dense crowd is dangerous, large, even, and killed by elements.

use throng_tests::crowd::{idle_seconds, sector_extremes, solo_wave, wave};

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
