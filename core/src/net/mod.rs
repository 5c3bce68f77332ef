//! Co-op over UDP. The host puts everyone's commands into ticks, and everyone simulates them.
//!
//! A program lets its [`NetSession`] receive, plays what is due with a [`Live`](crate::net::live::Live), and lets it
//! send.

mod event;
mod guest;
mod host;
mod identity;
mod invite;
mod link;
#[doc(hidden)]
pub mod live;
mod party;
mod pending_inputs;
pub mod prediction;
mod protocol;
mod redial;
#[doc(hidden)]
pub mod stand_in;
#[cfg(test)]
mod tests;

pub use live::{Live, Player};

pub use crate::config::tidy_name;
pub use event::{Entry, NetEvent, Parting};
pub use guest::Guest;
pub use host::Host;
pub use identity::Identity;
pub use invite::{Code, Invite, USUAL_PORT, own_addresses, parse_address};
pub use party::{Member, Party, Plan};
pub use pending_inputs::Prediction;
pub use protocol::decode_all_ways;

use crate::error::Error;
use crate::game::Game;
use std::thread::JoinHandle;
use std::time::Duration;
use throng_compute::Gpu;
use throng_compute::units::{SECOND, Ticks};

/// How far back a shot is judged, at most: 250 ms.
const HISTORY: Ticks = SECOND / 4;

/// Whom a game is played with.
#[derive(Default)]
pub enum NetSession {
    #[default]
    Alone,
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl NetSession {
    pub fn party(&self) -> Option<&Party> {
        match self {
            Self::Alone => None,
            Self::Host(host) => Some(host.party()),
            Self::Guest(guest) => guest.party(),
        }
    }

    /// Who has paused the party's game.
    pub fn paused_by(&self) -> Option<&str> {
        match self {
            Self::Alone => None,
            Self::Host(host) => host.paused_by(),
            Self::Guest(guest) => guest.paused_by(),
        }
    }

    /// Anyone can pause for all, and anyone can resume.
    pub fn pause(&mut self, is_paused: bool) {
        match self {
            Self::Alone => {}
            Self::Host(host) => host.pause(is_paused),
            Self::Guest(guest) => guest.pause(is_paused),
        }
    }

    /// `elapsed` is the time since the last call, and `game` the party's run, if one is being played.
    pub fn receive(&mut self, gpu: &Gpu, elapsed: Duration, game: Option<&mut Game>) -> Result<Vec<NetEvent>, Error> {
        match self {
            Self::Alone => Ok(Vec::new()),
            Self::Host(host) => host.receive(elapsed, game),
            Self::Guest(guest) => guest.receive(gpu, elapsed, game),
        }
    }

    pub fn send(&mut self) {
        match self {
            Self::Alone => {}
            Self::Host(host) => host.send(),
            Self::Guest(guest) => guest.send(),
        }
    }

    /// Tells the others, and leaves this one alone.
    pub fn part(&mut self) -> Farewell {
        match std::mem::take(self) {
            Self::Alone => {}
            Self::Host(host) => return Farewell(Some(std::thread::spawn(move || host.close()))),
            Self::Guest(guest) => guest.leave(),
        }
        Farewell::default()
    }
}

/// A host who has left keeps its port until each guest has every tick or has timed out. Dropping this waits for that.
#[derive(Default)]
pub struct Farewell(Option<JoinHandle<()>>);

impl Drop for Farewell {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}
