//! `throng host`.

use super::args::{HostArgs, Shared};
use super::headless;
use super::play::{open_window, party_window};
use crate::app::{Hosting, Start};
use crate::platform::AppError;
use crate::window::WindowRequest;
use throng_core::GameOptions;
use throng_core::net::{Code, parse_address};

pub fn host(shared: &Shared, arguments: &HostArgs) -> Result<(), AppError> {
    let HostArgs { mode, seed, bots, mode_args, seat, .. } = arguments;
    let rules = shared.rules(mode)?;
    if rules.seats() == 1 {
        return Err(AppError::BadInput(format!("{} is for one player, so it cannot be hosted", rules.mode())));
    }
    let GameOptions { danger, difficulty, map, venture, .. } = mode_args.options(&rules, None)?;
    let hosting = Hosting {
        address: parse_address(&arguments.bind)?,
        code: seat.code.as_deref().map_or(Ok(Code::generate()), Code::parse)?,
        mode: rules.mode(),
        bots: *bots,
        danger,
        difficulty,
        map,
        density: mode_args.density,
        venture,
    };
    if seat.headless {
        return headless::host(shared, seat, &rules, hosting, seed.unwrap_or(1));
    }
    open_window(shared, WindowRequest { seed: *seed, ..party_window(shared, rules, seat, Start::Host(hosting))? })
}
