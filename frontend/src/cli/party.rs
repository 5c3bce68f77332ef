//! `throng host` and `throng join`.

use super::args::{HostArgs, JoinArgs, SeatArgs, Shared};
use super::headless;
use super::play::open_window;
use crate::app::{Hosting, Start};
use crate::options::DEFAULT_MODE;
use crate::platform::AppError;
use crate::window::{self, WindowRequest};
use throng_core::net::{Code, Invite, parse_address};
use throng_core::progress::CareerFile;
use throng_core::{GameOptions, Rules};

fn in_window(shared: &Shared, rules: Rules, seat: &SeatArgs, start: Start) -> Result<WindowRequest, AppError> {
    seat.name.as_deref().map(|name| CareerFile::new(&shared.data_dir()?, name).map_err(AppError::from)).transpose()?;
    if let Some(reason) = window::why_no_window() {
        return Err(AppError::Machine(format!("{reason}. With --headless, a bot takes the seat")));
    }
    Ok(WindowRequest { name: seat.name.clone(), is_verbose: seat.verbose, ..WindowRequest::new(rules, start) })
}

pub fn host(shared: &Shared, arguments: &HostArgs) -> Result<(), AppError> {
    let HostArgs { mode, seed, bots, mode_args, seat, .. } = arguments;
    let rules = shared.rules(mode)?;
    if rules.seats() == 1 {
        return Err(AppError::BadInput(format!("{} is for one player, so it cannot be hosted", rules.mode())));
    }
    let GameOptions { difficulty, venture, .. } = mode_args.options(&rules, None)?;
    let hosting = Hosting {
        address: parse_address(&arguments.bind)?,
        code: seat.code.as_deref().map_or(Ok(Code::generate()), Code::parse)?,
        mode: rules.mode(),
        bots: *bots,
        difficulty,
        density: mode_args.density,
        venture,
    };
    if seat.headless {
        return headless::host(shared, seat, &rules, hosting, seed.unwrap_or(1));
    }
    open_window(shared, WindowRequest { seed: *seed, ..in_window(shared, rules, seat, Start::Host(hosting))? })
}

pub fn join(shared: &Shared, JoinArgs { invite, seat }: &JoinArgs) -> Result<(), AppError> {
    shared.refuse_rules("a guest plays by the host's rules")?;
    let invite = Invite::parse(invite, seat.code.as_deref())?;
    if seat.headless {
        return headless::join(shared, seat, &invite);
    }
    open_window(shared, in_window(shared, shared.rules(DEFAULT_MODE)?, seat, Start::Join(invite))?)
}
