//! The `throng` program.

mod app;
mod audio;
mod cli;
mod content;
mod input;
mod modes;
mod options;
mod platform;
mod presentation;
mod render;
mod saves;
mod text;
mod ui;
mod window;
mod workloads;

use clap::Parser;
use cli::{Cli, CliCommand, Shared, bench, compare, doctor, kernels, party, replay, run, screenshot, sweep};
use platform::error::AppError;
use platform::{environment, log, output, signal};
use std::ffi::OsStr;
use std::process::ExitCode;

fn demonstrate(shared: &Shared) -> Result<(), AppError> {
    run::run(shared, &cli::Run { screenshot: Some(screenshot::unclaimed("night")), ..cli::Run::default() })?;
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
  {throng} run night --density 10 --bots 4 --screenshot horde.png
  {throng} bench combat --monsters 280,100000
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

fn work(cli: Cli) -> Result<(), AppError> {
    start_log(&cli);
    let shared = &cli.shared;
    match cli.command {
        None if shared.json => run::run(shared, &cli::Run::default()),
        None if window::why_no_window().is_some() => demonstrate(shared),
        None => window::play(shared, &cli::Play::default()),
        Some(CliCommand::Play(arguments)) => window::play(shared, &arguments),
        Some(CliCommand::Run(arguments)) => run::run(shared, &arguments),
        Some(CliCommand::Replay(arguments)) => replay::replay(shared, &arguments),
        Some(CliCommand::Host(arguments)) => party::host(shared, &arguments),
        Some(CliCommand::Join(arguments)) => party::join(shared, &arguments),
        Some(CliCommand::Bench(arguments)) => bench::bench(shared, &arguments),
        Some(CliCommand::Compare(arguments)) => compare::compare(shared, &arguments),
        Some(CliCommand::Sweep(arguments)) => sweep::sweep(shared, &arguments),
        Some(CliCommand::Doctor(arguments)) => doctor::doctor(shared, &arguments),
        Some(CliCommand::Kernels(arguments)) => kernels::kernels(shared, &arguments),
        Some(CliCommand::Rules { mode }) => {
            let rules = shared.rules(&mode)?;
            if shared.json { output::json(&rules.to_json()) } else { output::text(rules.to_toml()) }
        }
    }
}

/// With no desktop session, Mesa's layer for ordering adapters prints errors about Wayland that are
/// none of ours. Throng orders adapters itself.
#[allow(unsafe_code)]
fn quieten_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread has started.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

fn main() -> ExitCode {
    environment::remove_empty_variables();
    quieten_mesa();
    signal::outlive_size_limit();
    let outcome = match Cli::try_parse() {
        Ok(cli) => AppError::catch(|| work(cli)),
        Err(help) if !help.use_stderr() => output::printed(help.print()),
        Err(misuse) => Err(AppError::BadInput(misuse.to_string().trim_start_matches("error: ").trim_end().into())),
    };
    outcome.map_or_else(AppError::report, |()| ExitCode::SUCCESS)
}
