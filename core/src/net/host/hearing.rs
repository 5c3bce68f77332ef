//! What guests say, and the limits on it. One who breaks a limit is dropped, and the others play on.

use super::send_queue::SendQueue;
use super::{Host, Link, Stage};
use crate::command::{Command, Play};
use crate::game::{Check, Game};
use crate::net::NetEvent;
use crate::net::link::{self, BATCHES, MESSAGES};
use crate::net::protocol::{Batch, Frame, GuestMessage, decode};
use crate::replay::{Desync, Remark};
use renet::{ClientId, ServerEvent};
use std::time::Duration;

/// Ten a second, and twenty at once.
const A_MESSAGE_TAKES: Duration = Duration::from_millis(100);
const MOST_SPOKEN_AHEAD: Duration = Duration::from_secs(2);
/// For a link that is not welcome by then.
const PATIENCE: Duration = Duration::from_secs(10);

impl Link {
    fn new(id: ClientId, now: Duration) -> Self {
        let (name, level, token, ticket, seat, has_joined, wants_game, given, epoch, send_queue, end, inputs) =
            Default::default();
        let (stage, since, spoken_until) = (Stage::AwaitingVersion, now, now);
        Self {
            id,
            stage,
            since,
            name,
            level,
            token,
            ticket,
            seat,
            has_joined,
            wants_game,
            given,
            epoch,
            send_queue,
            end,
            inputs,
            spoken_until,
        }
    }

    pub(super) fn enter(&mut self, stage: Stage, now: Duration) {
        (self.stage, self.since) = (stage, now);
    }
}

impl Host {
    pub(super) fn hear(&mut self, elapsed: Duration, mut game: Option<&mut Game>) {
        let elapsed = self.clock.advance(elapsed);
        self.server.update(elapsed);
        link::contained(|| self.transport.update(elapsed, &mut self.server));
        while let Some(event) = self.server.get_event() {
            match event {
                ServerEvent::ClientConnected { client_id } => {
                    self.server.send_message(client_id, MESSAGES, self.version.clone());
                    self.links.push(Link::new(client_id, self.clock.now));
                }
                ServerEvent::ClientDisconnected { client_id, .. } => self.drop_link(client_id),
            }
        }
        let mut faulty = Vec::new();
        for nth in 0..self.links.len() {
            let is_sound = self.hear_messages(nth, game.as_deref_mut()).and_then(|()| self.hear_frames(nth)).is_some();
            let link = &self.links[nth];
            let has_lingered = link.stage != Stage::Welcome && self.clock.now > link.since + PATIENCE;
            faulty.extend(
                (!is_sound || has_lingered || link.send_queue.as_ref().is_some_and(SendQueue::is_hopeless))
                    .then_some(link.id),
            );
        }
        faulty.into_iter().for_each(|id| self.drop_link(id));
    }

    /// The guest keeps its seat.
    pub(super) fn drop_link(&mut self, id: ClientId) {
        self.server.disconnect(id);
        let Some(link) = self.links.iter().position(|link| link.id == id).map(|nth| self.links.remove(nth)) else {
            return;
        };
        self.plays.extend(link.seat.map(|seat| Play { seat, command: Command::Leave }));
        if link.stage == Stage::Welcome {
            if self.paused_by.as_ref() == Some(&link.name) {
                self.set_pause(None);
            }
            self.tells_at = Duration::ZERO;
            self.news.push(NetEvent::Went(link.name));
        }
    }

    /// `None` if the guest has broken a limit.
    fn hear_messages(&mut self, nth: usize, mut game: Option<&mut Game>) -> Option<()> {
        let now = self.clock.now;
        // What the guest says after asking to resume waits until it has its place.
        while !matches!(self.links[nth].stage, Stage::Resuming(_))
            && let Some(bytes) = self.server.receive_message(self.links[nth].id, MESSAGES)
        {
            let link = &mut self.links[nth];
            link.spoken_until =
                Some(link.spoken_until.max(now) + A_MESSAGE_TAKES).filter(|&until| until <= now + MOST_SPOKEN_AHEAD)?;
            match link.stage {
                Stage::AwaitingVersion if bytes == self.version.as_bytes() => link.enter(Stage::AwaitingHello, now),
                Stage::AwaitingVersion => {
                    link.enter(Stage::Refused, now);
                    self.news.push(NetEvent::TurnedAway {
                        version: crate::net::tidy_name(&String::from_utf8_lossy(&bytes)),
                    });
                }
                Stage::Refused => {}
                stage => match (stage, decode(&bytes)?) {
                    (Stage::AwaitingHello, GuestMessage::Hello { name, level, token, ticket }) => {
                        (link.name, link.level, link.token, link.ticket) = (name, level, token, ticket);
                        link.enter(Stage::Knocking, now);
                    }
                    (Stage::AwaitingHello, GuestMessage::Resume(ticket, held)) => {
                        link.ticket = ticket;
                        link.enter(Stage::Resuming(held), now);
                    }
                    (Stage::Welcome, GuestMessage::Pause(is_paused)) => {
                        let by = is_paused.then(|| link.name.clone());
                        self.set_pause(by);
                    }
                    (Stage::Welcome, GuestMessage::Behind) => link.wants_game = true,
                    (Stage::Welcome, GuestMessage::Differs(check)) => {
                        self.note_desync(nth, &check, game.as_deref_mut())
                    }
                    _ => return None,
                },
            }
        }
        Some(())
    }

    fn note_desync(&mut self, nth: usize, theirs: &Check, game: Option<&mut Game>) {
        let link = &mut self.links[nth];
        let Some(seat) = link.seat.filter(|_| !std::mem::replace(&mut link.wants_game, true)) else { return };
        let own = self.checks.iter().find(|own| own.tick == theirs.tick);
        let desync = Desync {
            tick: theirs.tick,
            seat,
            parts: own.map(|own| own.against(theirs).join(", ")).unwrap_or_default(),
        };
        if let Some(recorder) = game.and_then(|game| game.recorder()) {
            recorder.remark(Remark::Desync(desync.clone()));
        }
        self.news.push(NetEvent::Desync(desync));
    }

    fn hear_frames(&mut self, nth: usize) -> Option<()> {
        let link = &mut self.links[nth];
        while let Some(bytes) = self.server.receive_message(link.id, BATCHES) {
            let batch: Batch<Frame> = decode(&bytes)?;
            let Some(send_queue) = link.send_queue.as_mut().filter(|send_queue| send_queue.epoch == batch.epoch) else {
                continue;
            };
            send_queue.acknowledge(batch.wanted);
            let Some(seat) = link.seat else { continue };
            link.end = None;
            // The hero of a guest that comes back is in danger only once the guest can see.
            if !std::mem::replace(&mut link.has_joined, true) {
                self.plays.push(Play { seat, command: Command::Join });
            }
            link.inputs.accept(batch);
        }
        Some(())
    }
}
