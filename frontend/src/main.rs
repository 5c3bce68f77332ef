//! The `throng` program.

mod app;
mod bench;
mod cli;
mod compare;
mod doctor;
mod draw;
mod fault;
mod film;
mod frame_workload;
mod headless;
mod input;
mod ledger;
mod modes;
mod options;
mod output;
mod party;
mod profiler;
mod replay;
mod reports;
mod run;
mod saves;
mod screenshot;
mod show;
mod signal;
mod sound;
mod story;
mod sweep;
mod table;
mod text;
mod ui;
mod window;

use clap::Parser;
use cli::{Cli, Job, Shared};
use fault::Fault;
use std::process::ExitCode;
use throng_compute::{Gpu, GpuOptions};
use throng_core::Rules;

impl Shared {
    fn rules(&self, mode: &str) -> Result<Rules, Fault> {
        let rules = Rules::of_mode(mode)?;
        let Some(path) = self.rules.as_deref() else { return Ok(rules) };
        rules.with_file(path).map_err(|error| {
            // A pipe that is read again is empty, which would fit any mode.
            let fits =
                |mode: &&&str| path.is_file() && Rules::of_mode(mode).is_ok_and(|other| other.with_file(path).is_ok());
            let advice =
                Rules::MODES.iter().find(fits).map(|other| format!("\nThese rules fit `{other}`: name that mode."));
            Fault::BadInput(format!("{error}{}", advice.unwrap_or_default()))
        })
    }

    fn open_gpu(&self) -> Result<Gpu, Fault> {
        open_gpu(self.adapter.clone())
    }
}

fn open_gpu(adapter: Option<String>) -> Result<Gpu, Fault> {
    let gpu = Gpu::open(&GpuOptions { adapter, ..GpuOptions::default() })?;
    if gpu.info().software {
        output::note(format!(
            "note: {} is a software driver. The results are the same as a GPU's, but the times are not.",
            gpu.info().name
        ));
    }
    Ok(gpu)
}

const WITHOUT_A_DISPLAY: &str = "
There is no display here, so bots played. On a desktop the same command opens the game. Next, try:
  ./run run night --density 10 --bots 4 --screenshot horde.png
  ./run bench combat --monsters 280,100000
  ./run --help";

fn demonstrate(shared: &Shared) -> Result<(), Fault> {
    run::run(shared, &cli::Run { screenshot: Some("night.png".into()), ..cli::Run::default() })?;
    output::note(WITHOUT_A_DISPLAY);
    Ok(())
}

fn work(cli: Cli) -> Result<(), Fault> {
    let shared = &cli.shared;
    match cli.job {
        None if shared.json => run::run(shared, &cli::Run::default()),
        None if !window::has_display() => demonstrate(shared),
        None => window::play(shared, &cli::Play::default()),
        Some(Job::Play(arguments)) => window::play(shared, &arguments),
        Some(Job::Run(arguments)) => run::run(shared, &arguments),
        Some(Job::Replay(arguments)) => replay::replay(shared, &arguments),
        Some(Job::Host(arguments)) => party::host(shared, &arguments),
        Some(Job::Join(arguments)) => party::join(shared, &arguments),
        Some(Job::Bench(arguments)) => bench::bench(shared, &arguments),
        Some(Job::Compare(arguments)) => compare::compare(shared, &arguments),
        Some(Job::Sweep(arguments)) => sweep::sweep(shared, &arguments),
        Some(Job::Doctor) => doctor::doctor(shared),
        Some(Job::Rules { mode }) => {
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
    quieten_mesa();
    work(Cli::parse()).map_or_else(Fault::report, |()| ExitCode::SUCCESS)
}
