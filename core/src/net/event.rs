//! What the network brings that a program has to act on or tell of.

use crate::game::Game;
use crate::notice::Payout;
use crate::replay::{Desync, Opening, Tape};
use std::net::SocketAddr;

/// A run that a guest is to play from now on, in place of any other.
pub struct Entry {
    pub game: Game,
    pub opening: Opening,
    pub seat: u8,
    pub tape: Tape,
    /// It is the run that the guest was in, put right.
    pub is_restored: bool,
}

/// Why a guest is alone again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Parting {
    #[error(
        "there was no answer from {0}. Check the address and the join code. The host's UDP port {port} must be open in its \
         firewall and, across the internet, forwarded by its router; a VPN that you are both on needs no forwarding",
        port = .0.port()
    )]
    NoAnswer(SocketAddr),
    #[error("the host runs Throng {host}, and this is {own}; both need the same version")]
    OtherVersion { host: String, own: String },
    #[error("the party is full: all four seats are taken")]
    Full,
    #[error("the host has left")]
    HostLeft,
    #[error("the connection to the host was lost")]
    Lost,
    #[error("the host sent something that cannot be used: {0}")]
    Garbled(String),
}

pub enum NetEvent {
    // For a host.
    Came(String),
    Went(String),
    TurnedAway {
        version: String,
    },
    Desync(Desync),
    // For a guest.
    Entered(Box<Entry>),
    /// The guest has played the run's last tick, and has earned this by the host's count.
    RunOver(Payout),
    Parted(Parting),
}
