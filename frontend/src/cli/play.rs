//! `throng play`, and the window that other commands open too.

use super::args::{PlayArgs, SeatArgs, Shared};
use super::target::ModeOrFile;
use crate::app::Start;
use crate::modes;
use crate::options::DEFAULT_MODE;
use crate::platform::AppError;
use crate::window::{self, WindowRequest};
use throng_core::progress::CareerFile;
use throng_core::{Rules, Scenario};

pub fn open_window(shared: &Shared, request: WindowRequest) -> Result<(), AppError> {
    if shared.json {
        return Err(AppError::BadInput("a window has no result to print, so it takes no --json".into()));
    }
    window::open(WindowRequest { adapter: shared.adapter.clone(), data_dir: shared.data_dir.clone(), ..request })
}

pub fn play(shared: &Shared, arguments: &PlayArgs) -> Result<(), AppError> {
    let (rules, start) = match arguments.what.as_deref().map(ModeOrFile::of) {
        None => (shared.rules(DEFAULT_MODE)?, Start::Menu),
        Some(ModeOrFile::Mode(mode)) => {
            let rules = shared.rules(&mode)?;
            (rules.clone(), Start::Play(rules.mode()))
        }
        Some(ModeOrFile::File(path)) => {
            let mut scenario = Scenario::load(path, shared.rules.as_deref())?;
            scenario.seed = arguments.seed.unwrap_or(scenario.seed);
            if scenario.hero_count() == 0 && modes::of(scenario.rules().kind()).features().has_heroes {
                return Err(AppError::BadInput("to be played, a scenario needs a [[hero]]".into()));
            }
            (shared.rules(scenario.rules().mode())?, Start::Scenario(Box::new(scenario)))
        }
    };
    open_window(
        shared,
        WindowRequest { seed: arguments.seed, is_verbose: arguments.verbose, ..WindowRequest::new(rules, start) },
    )
}

/// For a host or a guest.
pub fn party_window(shared: &Shared, rules: Rules, seat: &SeatArgs, start: Start) -> Result<WindowRequest, AppError> {
    seat.name.as_deref().map(|name| CareerFile::new(&shared.data_dir()?, name).map_err(AppError::from)).transpose()?;
    if let Some(reason) = window::why_no_window() {
        return Err(AppError::Machine(format!("{reason}. With --headless, a bot takes the seat")));
    }
    Ok(WindowRequest { name: seat.name.clone(), is_verbose: seat.verbose, ..WindowRequest::new(rules, start) })
}
