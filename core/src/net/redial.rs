//! A second connection, tried beside a silent one.
//!
//! A host knows a guest by its address, and ignores it once a change of network has given it another.

use super::{Invite, link};
use renet::RenetClient;
use renet_netcode::NetcodeClientTransport;
use std::time::Duration;

/// Longer than a stall of the guest's own can count for.
const DIALS_AFTER: Duration = Duration::from_millis(1500);
/// A handshake is stuck if the guest's address changes in the middle of it.
const DIALS_EVERY: Duration = Duration::from_secs(3);

type Connection = (RenetClient, NetcodeClientTransport);

#[derive(Default)]
pub(super) struct Redial {
    attempt: Option<Connection>,
    /// Until the next.
    wait: Duration,
}

impl Redial {
    /// Gives a connection that the host has accepted while the old one was still silent.
    pub fn update(&mut self, invite: &Invite, silence: Duration, elapsed: Duration) -> Option<Connection> {
        if silence < DIALS_AFTER {
            self.hang_up();
            return None;
        }
        self.wait = self.wait.saturating_sub(elapsed);
        if self.wait.is_zero() {
            self.hang_up();
            // With no network there may be no socket to be had, until the next try.
            (self.attempt, self.wait) = (link::dial(invite).ok(), DIALS_EVERY);
        }
        self.attempt.iter_mut().for_each(|(client, transport)| link::update(client, transport, elapsed));
        self.attempt.take_if(|(client, _)| client.is_connected())
    }

    pub fn hang_up(&mut self) {
        std::mem::take(self).attempt.into_iter().for_each(|(_, mut transport)| transport.disconnect());
    }
}
