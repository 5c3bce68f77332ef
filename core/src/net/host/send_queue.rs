//! What the host has still to get to one guest: the game as it stood, and every tick since.

use super::congestion_window::CongestionWindow;
use crate::command::Play;
use crate::net::protocol::{Batch, CHUNK_BYTES, Epoch, HostMessage, Turn};
use crate::packing::encode;
use std::collections::VecDeque;
use std::time::Duration;
use throng_compute::units::{SECOND, Ticks};

/// A guest who leaves this many ticks unacknowledged is dropped.
const MOST_TURNS: usize = 90 * SECOND as usize;

pub(in crate::net) struct SendQueue {
    pub epoch: Epoch,
    /// How many of the guest's frames the tick that is being played has used up.
    pub taken: u8,
    transfer: Vec<u8>,
    sent: usize,
    window: CongestionWindow,
    /// The tick of the first turn.
    first: Ticks,
    turns: VecDeque<Turn>,
}

impl SendQueue {
    pub fn new(epoch: Epoch, transfer: Vec<u8>, tick: Ticks) -> Self {
        Self {
            epoch,
            taken: 0,
            transfer,
            sent: 0,
            window: CongestionWindow::default(),
            first: tick,
            turns: VecDeque::new(),
        }
    }

    /// The messages that carry as much more of the transfer as the line has room for.
    pub fn chunks(&mut self, now: Duration, round_trip: Duration, in_flight: usize) -> Vec<Vec<u8>> {
        self.window.update(now, round_trip, in_flight);
        let mut messages = Vec::new();
        while self.window.has_room()
            && let Some(chunk) = self.transfer[self.sent..].chunks(CHUNK_BYTES).next()
        {
            let message = encode(&HostMessage::Chunk(chunk.into()));
            self.sent += chunk.len();
            self.window.add(message.len());
            messages.push(message);
        }
        if !self.is_transferring() {
            (self.transfer, self.sent) = (Vec::new(), 0);
        }
        messages
    }

    pub fn is_transferring(&self) -> bool {
        self.sent < self.transfer.len()
    }

    pub fn add(&mut self, plays: &[Play]) {
        self.turns.push_back(Turn { taken: std::mem::take(&mut self.taken), plays: plays.into() });
    }

    pub fn acknowledge(&mut self, wanted: Ticks) {
        let known = (wanted.saturating_sub(self.first) as usize).min(self.turns.len());
        self.turns.drain(..known);
        self.first += known as Ticks;
    }

    pub fn batch(&self, frames_wanted: u32) -> Batch<Turn> {
        Batch::of(self.epoch, frames_wanted, self.first, self.turns.iter())
    }

    pub fn is_delivered(&self) -> bool {
        self.turns.is_empty()
    }

    pub fn is_hopeless(&self) -> bool {
        self.turns.len() > MOST_TURNS
    }
}
