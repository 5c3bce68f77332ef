//! The command line.

mod against;
mod args;
mod bench;
mod compare;
mod destination;
mod doctor;
mod dump;
mod dump_file;
mod examples;
mod headless;
mod host;
mod join;
mod kernels;
mod model;
mod paired;
mod play;
mod replaced_kernels;
mod replay;
mod reports;
mod run;
mod saves;
mod screenshot;
mod shared;
mod summary;
mod sweep;
mod target;
mod values;

pub use args::Cli;

use crate::options::DEFAULT_MODE;
use crate::platform::{AppError, log, output};
use crate::window;
use args::{CliCommand, PictureArgs, PlayArgs, RunArgs, Shared};
use std::ffi::OsStr;

fn demonstrate(shared: &Shared) -> Result<(), AppError> {
    let picture = PictureArgs { screenshot: Some(screenshot::unclaimed(DEFAULT_MODE)), ..PictureArgs::default() };
    run::run(shared, &RunArgs { picture, ..RunArgs::default() })?;
    // As it was called, which works whether or not it is installed.
    let throng = std::env::args_os().next().unwrap_or("throng".into()).to_string_lossy().into_owned();
    let why = if cfg!(feature = "desktop") {
        "There is no display here, so bots played. On a desktop the same command opens the game."
    } else {
        "This build has no window, so bots played."
    };
    output::note(format!(
        "
{why} Next, try:
  {throng} run {DEFAULT_MODE} --density 10 --bots 4 --screenshot horde.png
  {throng} bench battle --monsters 280,100000
  {throng} --help"
    ));
    Ok(())
}

fn start_log(cli: &Cli) {
    let command = match cli.command {
        // Their arguments may hold a join code, and a log is for sharing.
        Some(CliCommand::Host(_)) => "host".into(),
        Some(CliCommand::Join(_)) => "join".into(),
        _ => Vec::from_iter(std::env::args_os().skip(1)).join(OsStr::new(" ")),
    };
    _ = cli.shared.data_dir().map(|folder| log::start(&folder, &command.to_string_lossy()));
}

pub fn work(cli: Cli) -> Result<(), AppError> {
    start_log(&cli);
    let shared = &cli.shared;
    match cli.command {
        None if shared.json => run::run(shared, &RunArgs::default()),
        None if window::why_no_window().is_some() => demonstrate(shared),
        None => play::play(shared, &PlayArgs::default()),
        Some(CliCommand::Play(arguments)) => play::play(shared, &arguments),
        Some(CliCommand::Run(arguments)) => run::run(shared, &arguments),
        Some(CliCommand::Replay(arguments)) => replay::replay(shared, &arguments),
        Some(CliCommand::Host(arguments)) => host::host(shared, &arguments),
        Some(CliCommand::Join(arguments)) => join::join(shared, &arguments),
        Some(CliCommand::Bench(arguments)) => bench::bench(shared, &arguments),
        Some(CliCommand::Compare(arguments)) => compare::compare(shared, &arguments),
        Some(CliCommand::Report(arguments)) => reports::report(shared, &arguments),
        Some(CliCommand::Model(arguments)) => model::model(shared, &arguments),
        Some(CliCommand::Sweep(arguments)) => sweep::sweep(shared, &arguments),
        Some(CliCommand::Doctor(arguments)) => doctor::doctor(shared, &arguments),
        Some(CliCommand::Kernels(arguments)) => kernels::kernels(shared, &arguments),
        Some(CliCommand::Rules { mode }) => {
            let rules = shared.rules(&mode)?;
            if shared.json { output::json(&rules.to_json()) } else { output::text(rules.to_toml()) }
        }
    }
}
