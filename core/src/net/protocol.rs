//! What travels between a host and a guest.
//!
//! Each side's first message is its version as plain text, so that any two versions can name each other.

use super::identity::Token;
use super::party::Party;
use crate::command::{Command, Play, Trigger};
use crate::game::Check;
use crate::notice::Payout;
use crate::packing::{encode, unpack};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use throng_compute::Aim;
use throng_compute::units::Ticks;

/// Each fits one datagram.
pub(super) const MOST_MESSAGE_BYTES: usize = 1100;
pub(super) const CHUNK_BYTES: usize = 1024;
pub(super) const MOST_TRANSFER_BYTES: usize = 32 << 20;
/// Unpacked.
pub(super) const MOST_SNAPSHOT_BYTES: usize = 192 << 20;

/// Counts the times that a guest has been given the game. Ticks and commands of an earlier one are ignored.
pub(super) type Epoch = u8;

/// A guest's secret for as long as it stays, by which a new connection takes the place of its old one.
pub(super) type Ticket = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum HostMessage {
    Full,
    Party(Party),
    Paused(Option<String>),
    /// A packed [`GameTransfer`] of this many bytes follows in chunks.
    GameTransfer(u32),
    Chunk(Vec<u8>),
    Check(Check),
    /// The run is over after this many ticks. What the guest has earned comes too, in case it never plays them all.
    End(Ticks, Payout),
    Farewell,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum GuestMessage {
    Hello {
        name: String,
        level: u32,
        token: Token,
        ticket: Ticket,
    },
    /// In place of a hello, with the epoch of the run that the guest is in.
    Resume(Ticket, Option<Epoch>),
    Pause(bool),
    /// The guest's hashes after some tick, which are not the host's.
    Differs(Check),
    /// The guest is too far behind to catch up by playing.
    Behind,
}

/// All that a guest needs to enter a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct GameTransfer {
    pub epoch: Epoch,
    pub seat: u8,
    pub replay: Vec<u8>,
    pub snapshot: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn {
    /// How many of this guest's frames the tick used up.
    pub taken: u8,
    pub plays: Vec<Play>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct AimedShot {
    pub trigger: Trigger,
    pub aim: Aim,
    /// How many ticks the world on the guest's screen had run.
    pub seen: Ticks,
}

/// What a guest did in one tick of its own clock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Frame {
    pub commands: Vec<Command>,
    pub shots: Vec<AimedShot>,
}

/// The oldest items that the other side has not acknowledged, sent again in every packet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Batch<T> {
    pub epoch: Epoch,
    /// The number of the next item wanted from the other side.
    pub wanted: u32,
    pub first: u32,
    pub items: Vec<T>,
}

impl<T: Clone + Serialize> Batch<T> {
    /// Takes as many of `items` as fit.
    pub fn of<'a>(epoch: Epoch, wanted: u32, first: u32, items: impl Iterator<Item = &'a T>) -> Self
    where
        T: 'a,
    {
        let mut size = 0;
        let fitting = items.take_while(|item| {
            size += encode(item).len();
            size <= CHUNK_BYTES
        });
        Self { epoch, wanted, first, items: fitting.cloned().collect() }
    }

    /// Those from number `next` on, or none if some before them are missing.
    pub fn items_from(self, next: u32) -> impl Iterator<Item = T> {
        self.items.into_iter().skip(next.checked_sub(self.first).map_or(usize::MAX, |known| known as usize))
    }
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (message, rest) = postcard::take_from_bytes(bytes.get(..MOST_MESSAGE_BYTES).unwrap_or(bytes)).ok()?;
    (rest.is_empty() && bytes.len() <= MOST_MESSAGE_BYTES).then_some(message)
}

/// Gives bytes to every decoder that the network can reach, and counts those that accept them. For fuzzing.
pub fn decode_all_ways(bytes: &[u8]) -> usize {
    let frames =
        decode::<Batch<Frame>>(bytes).map(|batch| super::host::input_queue::InputQueue::default().accept(batch));
    [
        decode::<HostMessage>(bytes).is_some(),
        decode::<GuestMessage>(bytes).is_some(),
        decode::<Batch<Turn>>(bytes).is_some(),
        frames.is_some(),
        unpack::<GameTransfer>(bytes, MOST_TRANSFER_BYTES).is_ok(),
        crate::game::snapshot::open(bytes, MOST_SNAPSHOT_BYTES).is_ok(),
    ]
    .into_iter()
    .filter(|&is_accepted| is_accepted)
    .count()
}
