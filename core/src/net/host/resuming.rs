//! Moving a guest to its new connection, when a change of network has cut the old one.
//!
//! Ticks and commands are repeated until they are acknowledged, so they go on from where they stopped. Messages that were
//! on their way are lost, and those that still matter are said again.

use super::{Host, Link, Stage};
use crate::net::link::MESSAGES;
use crate::net::protocol::{Epoch, HostMessage};
use crate::packing::encode;
use renet::ClientId;
use std::time::Duration;

impl Link {
    /// `held` is the epoch of the run that the guest is in. Gives the end of that run, if it has ended.
    fn resume(&mut self, id: ClientId, held: Option<Epoch>) -> Option<HostMessage> {
        self.id = id;
        // A transfer that was cut off is begun again.
        self.send_queue.take_if(|send_queue| Some(send_queue.epoch) != held);
        self.wants_game |= self.send_queue.is_none();
        let is_in_next_run = self.seat.is_some() && self.send_queue.is_some();
        let (tick, payout) = self.end.filter(|_| held.is_some() && !is_in_next_run)?;
        // With no send queue, no more ticks are coming for the guest to wait for.
        Some(HostMessage::End(if self.send_queue.is_some() { tick } else { 0 }, payout))
    }
}

impl Host {
    pub(super) fn resume_links(&mut self) {
        while let Some((nth, held)) = self.links.iter().enumerate().find_map(|(nth, link)| match link.stage {
            Stage::Resuming(held) => Some((nth, held)),
            _ => None,
        }) {
            let Link { id, ticket, .. } = self.links.remove(nth);
            let Some(link) = self.links.iter_mut().find(|link| link.stage == Stage::Welcome && link.ticket == ticket)
            else {
                self.server.disconnect(id);
                continue;
            };
            self.server.disconnect(link.id);
            for message in link.resume(id, held).into_iter().chain([HostMessage::Paused(self.paused_by.clone())]) {
                self.server.send_message(id, MESSAGES, encode(&message));
            }
            self.tells_at = Duration::ZERO;
        }
    }
}
