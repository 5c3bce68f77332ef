//! `throng sweep`: many games by bots, or the lines that earlier sweeps printed.

use crate::cli::{Shared, Sweep};
use crate::fault::Fault;
use crate::run::{Subject, for_bots};
use crate::table::counted;
use crate::{output, reports};
use throng_bench::balance::Played;
use throng_bench::report::Report;
use throng_core::GameOptions;

fn print_line(game: &Played) -> Result<(), Fault> {
    output::text(&(serde_json::to_string(game).expect("a game has only named fields") + "\n"))
}

fn play(shared: &Shared, arguments: &Sweep, mode: &str) -> Result<Vec<Played>, Fault> {
    let rules = shared.rules(mode)?;
    let options = for_bots(&rules, arguments.bots, arguments.density, arguments.difficulty, &arguments.terms)?;
    let gpu = shared.open_gpu()?;
    let play = |seed| {
        let game = Played::by_bots(&gpu, &rules, &GameOptions { seed, ..options })?;
        output::note(format!("Seed {seed}: {:?}, {} held.", game.outcome, counted(game.waves_held.into(), "wave")));
        if shared.json {
            print_line(&game)?;
        }
        Ok(game)
    };
    arguments.seeds.clone().unwrap_or(1..=10).map(play).collect()
}

pub fn sweep(shared: &Shared, arguments: &Sweep) -> Result<(), Fault> {
    reports::prepare(arguments.report.as_deref())?;
    let games = match Subject::of(&arguments.what) {
        Subject::Mode(mode) => play(shared, arguments, &mode)?,
        Subject::File(_)
            if arguments.seeds.is_some()
                || arguments.bots.or(arguments.density).is_some()
                || arguments.difficulty.is_some()
                || shared.rules.is_some() =>
        {
            return Err(Fault::BadInput(
                "--seeds, --bots, --density, --difficulty and --rules are for a mode; a file holds games already played".into(),
            ));
        }
        Subject::File(path) => {
            if let Some(flag) = arguments.terms.given() {
                return Err(Fault::BadInput(format!("{flag} is for a mode; a file holds games already played")));
            }
            let games = Played::load_all(path)?;
            games.iter().filter(|_| shared.json).try_for_each(print_line)?;
            games
        }
    };
    let report = Report::of_games(&games);
    if !shared.json {
        reports::print(&report)?;
    }
    reports::write(&report, arguments.report.as_deref())
}
