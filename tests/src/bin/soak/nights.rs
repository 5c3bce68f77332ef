//! Whole nights of two bots: how often they win, how large the crowd stands, and how much reactions do.

use throng_core::summary::Summary;
use throng_core::{GameOptions, Outcome, Rules};
use throng_tests::{BotGame, GPU};

fn whole_night(density: u32, seed: u64) -> Summary {
    let mut night =
        BotGame::new(&GPU, Rules::night(), &GameOptions { seed, wardens: 2, density, ..GameOptions::default() });
    while night.game.battle().outcome() == Outcome::Running {
        night.play(60);
    }
    night.game.finish().unwrap()
}

fn reaction_share(nights: &[Summary]) -> f64 {
    let dealt = || nights.iter().flat_map(|night| &night.heroes).flat_map(|hero| &hero.damage_by);
    let by_reactions: f64 = dealt().filter(|by| nights[0].reactions.contains_key(by.0)).map(|by| by.1).sum();
    by_reactions / dealt().map(|by| by.1).sum::<f64>()
}

fn is_crowded(night: &Summary, density: u32) -> bool {
    let from = |first: u32| night.waves.iter().filter(move |wave| wave.wave >= first && wave.held);
    let longest_gap = from(3).map(|wave| wave.seconds / wave.reactions as f64).fold(0.0, f64::max);
    let mut medians = Vec::from_iter(from(5).map(|wave| wave.median_alive));
    medians.sort_unstable();
    let (least, middle) = (medians.first(), medians.get(medians.len() / 2));
    let share = reaction_share(std::slice::from_ref(night));
    println!("  seed {}: {middle:?} standing in its middle wave, and {least:?} in its thinnest", night.seed);
    println!("    a reaction every {longest_gap:.2} s at most, and {share:.2} of the damage from them");
    middle.is_none_or(|&standing| standing >= 30 * density) && longest_gap <= 5.0
}

fn crowds_hold(nights: &[Summary], density: u32) -> bool {
    let (thin, share) = (nights.iter().filter(|night| !is_crowded(night, density)).count(), reaction_share(nights));
    println!("  reactions dealt {share:.2} of all the damage (0.15 to 0.4 wanted)");
    thin == 0 && (0.15..=0.4).contains(&share)
}

pub fn are_balanced(density: u32) -> bool {
    let nights = Vec::from_iter((1..=10).map(|seed| whole_night(density, seed)));
    let wins = nights.iter().filter(|night| night.outcome == Outcome::Won).count();
    let held = Vec::from_iter(nights.iter().map(|night| night.waves_held));
    let early = nights.iter().flat_map(|night| &night.waves).filter(|wave| wave.held && wave.wave <= 10);
    let coins = early.clone().map(|wave| wave.coins).sum::<f64>() / early.count() as f64;
    let total = |name: &String| nights.iter().map(|night| night.reactions[name]).sum::<u64>();
    let reactions = Vec::from_iter(nights[0].reactions.keys().map(|name| (name, total(name))));
    println!("Density {density}: {wins} of 10 won (2 to 8 wanted), with {held:?} waves held");
    println!("  {coins:.1} coins a wave over the first ten (30 to 55 wanted), {reactions:?} (each wanted)");
    (density == 1 || crowds_hold(&nights, density))
        && (2..=8).contains(&wins)
        && (30.0..=55.0).contains(&coins)
        && reactions.iter().all(|reaction| reaction.1 > 0)
}
