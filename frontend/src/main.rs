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
use cli::Cli;
use platform::{AppError, environment, output, signal};
use std::process::ExitCode;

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
        Ok(cli) => AppError::catch(|| cli::work(cli)),
        Err(help) if !help.use_stderr() => output::printed(help.print()),
        Err(misuse) => Err(AppError::BadInput(misuse.to_string().trim_start_matches("error: ").trim_end().into())),
    };
    outcome.map_or_else(AppError::report, |()| ExitCode::SUCCESS)
}
