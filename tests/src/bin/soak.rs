//! The whole games behind `./run soak`.

use std::collections::BTreeMap;
use std::process::ExitCode;
use throng_bench::{Request, Workload, measure};
use throng_compute::units::SECOND;
use throng_core::summary::Summary;
use throng_core::{GameOptions, Outcome, Phase, Rules};
use throng_tests::{BotGame, GPU};

const LONGEST_NIGHT: u32 = 3600 * SECOND;

fn whole_night(seed: u64, density: u32) -> Summary {
    let mut played = BotGame::new(&GPU, Rules::night(), &GameOptions { seed, wardens: 2, density });
    while !matches!(played.game.night().phase(), Phase::Dawn | Phase::Lost) {
        assert!(played.game.night().tick() < LONGEST_NIGHT, "the night of seed {seed} is stuck");
        played.play(1);
    }
    played.game.finish().unwrap().0
}

/// Prints what every driver must agree on.
fn hashes() -> bool {
    eprintln!("On {} ({}):", GPU.info().name, GPU.info().driver);
    let night = whole_night(1, 1);
    println!("a night of {} waves and {} ticks: {}", night.waves.len(), night.ticks, night.hash);
    let request = Request { workload: Workload::Combat, monsters: 100_000, ticks: 300, seed: 1, baseline: false };
    println!("300 ticks of combat at 100,000: {}", measure(&GPU, &Rules::night(), &request, |_, _| ()).unwrap().hash);
    true
}

fn is_balanced(density: u32) -> bool {
    println!("Density {density}:");
    let (mut wins, mut reactions, mut coins) = (0, BTreeMap::new(), Vec::new());
    for seed in 1..=10 {
        let night = whole_night(seed, density);
        let early: Vec<f64> = night.waves.iter().take(10).filter(|wave| wave.held).map(|wave| wave.coins).collect();
        let a_wave = early.iter().sum::<f64>() / early.len().max(1) as f64;
        println!(
            "seed {seed:2}: {:?}, {} waves held, {a_wave:.1} coins a wave, {:?}",
            night.outcome, night.waves_held, night.reactions
        );
        wins += u32::from(night.outcome == Outcome::Won);
        coins.extend(early);
        night.reactions.into_iter().for_each(|(name, count)| *reactions.entry(name).or_insert(0) += count);
    }
    let a_wave = coins.iter().sum::<f64>() / coins.len() as f64;
    println!(
        "{wins} of 10 won (2 to 8 wanted), {a_wave:.1} coins a wave (30 to 55 wanted), {reactions:?} (each wanted)"
    );
    (2..=8).contains(&wins) && (30.0..=55.0).contains(&a_wave) && reactions.values().all(|&count| count > 0)
}

fn main() -> ExitCode {
    let holds = match std::env::args().nth(1).as_deref() {
        Some("hashes") => hashes(),
        Some("balance") => [1, 10, 100].map(is_balanced) == [true; 3],
        _ => {
            eprintln!("usage: soak hashes|balance");
            return ExitCode::from(2);
        }
    };
    if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
