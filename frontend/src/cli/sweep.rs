//! `throng sweep`: many games by bots, or the lines that earlier sweeps printed.

use super::args::{Shared, SweepArgs};
use super::target::ModeOrFile;
use super::{destination, reports};
use crate::platform::{AppError, output, signal};
use crate::text::table::counted;
use std::path::Path;
use throng_bench::Report;
use throng_bench::balance::Played;
use throng_core::GameOptions;

fn print_line(game: &Played) -> Result<(), AppError> {
    output::text(&(serde_json::to_string(game).expect("a game has only named fields") + "\n"))
}

/// Adds each game as it ends, so that they stand whatever ends the sweep.
fn play(shared: &Shared, arguments: &SweepArgs, mode: &str, games: &mut Vec<Played>) -> Result<(), AppError> {
    let rules = shared.rules(mode)?;
    let options = arguments.mode_args.options(&rules, arguments.bots)?;
    let gpu = shared.open_gpu()?;
    signal::listen();
    for seed in arguments.seeds.clone().unwrap_or(1..=10) {
        let (gpu, rules) = (gpu.clone(), rules.clone());
        let played = signal::unless_it_comes(move || Played::by_bots(&gpu, &rules, &GameOptions { seed, ..options }));
        let Some(game) = played.transpose()? else { break };
        output::note(format!("Seed {seed}: {:?}, {} held.", game.outcome, counted(game.waves_held.into(), "wave")));
        let printed = if shared.json { print_line(&game) } else { Ok(()) };
        games.push(game);
        printed?;
        if signal::has_come() || (output::reader_has_gone() && arguments.report.is_none()) {
            break;
        }
    }
    signal::check(&format!("after {}", counted(games.len() as u64, "game")))
}

fn load(shared: &Shared, arguments: &SweepArgs, path: &Path, games: &mut Vec<Played>) -> Result<(), AppError> {
    let for_modes = [
        ("--seeds", arguments.seeds.is_some()),
        ("--bots", arguments.bots.is_some()),
        ("--rules", shared.rules.is_some()),
    ];
    AppError::refuse_flags(
        arguments.mode_args.flags().chain(for_modes),
        "is for a mode; a file holds games already played",
    )?;
    super::model::refuse(path)?;
    *games = Played::load_all(path)?;
    games.iter().filter(|_| shared.json).try_for_each(print_line)
}

pub fn sweep(shared: &Shared, arguments: &SweepArgs) -> Result<(), AppError> {
    arguments.report.as_deref().map_or(Ok(()), destination::prepare_report)?;
    let mut games = Vec::new();
    let gathered = match ModeOrFile::of(&arguments.what) {
        ModeOrFile::Mode(mode) => play(shared, arguments, &mode, &mut games),
        ModeOrFile::File(path) => load(shared, arguments, path, &mut games),
    };
    if games.is_empty() {
        return gathered;
    }
    let report = Report::of_games(&games);
    let shown = if shared.json { Ok(()) } else { reports::print(&report) };
    AppError::gather([gathered, shown, reports::write(&report, arguments.report.as_deref())])
}
