//! The whole games behind `./run soak`.

mod balance;
mod crowd;
mod endurance;
mod hashes;
mod joining;
mod maze;
mod nights;

use std::process::ExitCode;
use throng_bench::balance::Played;
use throng_core::{GameOptions, Outcome, Rules};
use throng_tests::GPU;

const USAGE: &str = "usage: soak hashes | maze | endless | whole MODE | late MODE | balance MODE [DENSITY] | crowd CHECK | join MODE RULES WAVE...";

fn whole_game(rules: &Rules, options: GameOptions) -> Played {
    let played = Played::by_bots(&GPU, rules, &options).unwrap();
    assert_ne!(played.outcome, Outcome::Running, "this {} is stuck: {options:?}", rules.mode());
    played
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let holds = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["hashes"] => {
            hashes::print();
            true
        }
        ["maze"] => maze::is_crossed(),
        ["endless"] => endurance::endless_holds(),
        ["whole", mode] if Rules::MODES.contains(&mode) => endurance::whole_games_hold(mode),
        ["late", mode] if Rules::MODES.contains(&mode) => endurance::late_games_hold(mode),
        ["join", mode, changes, ref waves @ ..] if Rules::MODES.contains(&mode) && !waves.is_empty() => {
            joining::is_quick(mode, changes, waves.iter().map(|wave| wave.parse().expect("a wave is a number")))
        }
        ["crowd", "danger"] => crowd::is_dangerous(),
        ["crowd", "sides"] => [10, 100].map(crowd::is_even) == [true; 2],
        ["crowd", "tide"] => [10, 100].map(crowd::tide_is_large) == [true; 2],
        ["crowd", "elements"] => [10, 100].map(crowd::elements_matter) == [true; 2],
        ["balance", "stair"] => balance::is_stair_balanced(),
        ["balance", "siege"] => balance::is_siege_balanced(),
        ["balance", "horde"] => balance::is_horde_balanced(),
        ["balance", "night"] => [1, 10, 100].map(nights::are_balanced) == [true; 3],
        ["balance", "night", density] => nights::are_balanced(density.parse().expect("a density is a number")),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
