//! `throng join`.

use super::args::{JoinArgs, Shared};
use super::headless;
use super::play::{open_window, party_window};
use crate::app::Start;
use crate::options::DEFAULT_MODE;
use crate::platform::AppError;
use throng_core::net::Invite;

pub fn join(shared: &Shared, JoinArgs { invite, seat }: &JoinArgs) -> Result<(), AppError> {
    shared.refuse_rules("a guest plays by the host's rules")?;
    let invite = Invite::parse(invite, seat.code.as_deref())?;
    if seat.headless {
        return headless::join(shared, seat, &invite);
    }
    open_window(shared, party_window(shared, shared.rules(DEFAULT_MODE)?, seat, Start::Join(invite))?)
}
