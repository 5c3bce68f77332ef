//! The whole games behind `./run soak`.

use std::process::ExitCode;
use throng_bench::balance::{Played, Sweep};
use throng_bench::workloads::{Circles, Fight};
use throng_bench::{Request, Times, Workload, measure};
use throng_core::{GameOptions, Outcome, Rules};
use throng_tests::GPU;

fn whole_night(seed: u64, density: u32) -> Played {
    let battle =
        Played::by_bots(&GPU, &Rules::night(), &GameOptions { seed, wardens: 2, density, ..GameOptions::default() })
            .unwrap();
    assert_ne!(battle.outcome, Outcome::Running, "the night of seed {seed} is stuck");
    battle
}

/// Prints what every driver must agree on.
fn hashes() -> bool {
    eprintln!("On {} ({}):", GPU.info().name, GPU.info().driver);
    let battle = whole_night(1, 1);
    println!("a night of {} waves and {} ticks: {}", battle.waves_held, battle.ticks, battle.hash);
    for (workload, monsters, ticks) in
        [(&Fight::combat(&Rules::night()) as &dyn Workload, 100_000, 300), (&Circles, 10_648, 200)]
    {
        let found =
            measure(&GPU, workload, &Request { ticks, repeats: 1, ..Request::new(monsters) }, |_, _| ()).unwrap();
        println!("{ticks} ticks of {} at {monsters}: {}", workload.name(), found.hash);
    }
    true
}

fn is_balanced(density: u32) -> bool {
    let nights: Vec<Played> = (1..=10).map(|seed| whole_night(seed, density)).collect();
    let sweep = &Sweep::all_of(&nights)[0];
    let coins = Times::of(sweep.coins_by_wave().into_iter().take(10).flatten().collect()).mean;
    let (wins, reactions) = (sweep.count(Outcome::Won), sweep.reactions());
    let held: Vec<u32> = nights.iter().map(|battle| battle.waves_held).collect();
    println!("Density {density}: {wins} of 10 won (2 to 8 wanted), with {held:?} waves held");
    println!("  {coins:.1} coins a wave over the first ten (30 to 55 wanted), {reactions:?} (each wanted)");
    (2..=8).contains(&wins) && (30.0..=55.0).contains(&coins) && reactions.values().all(|&count| count > 0.0)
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
