//! A guest: it plays the host's ticks, and checks its game against the host's.

use super::link::{self, BATCHES, MESSAGES, NetClock};
use super::party::Party;
use super::pending_inputs::{PendingInputs, Prediction};
use super::protocol::{
    Batch, Epoch, GameTransfer, GuestMessage, HostMessage, MOST_SNAPSHOT_BYTES, MOST_TRANSFER_BYTES, Ticket, Turn,
    decode,
};
use super::redial::Redial;
use super::{Entry, Identity, Invite, NetEvent, Parting};
use crate::battle::Battle;
use crate::command::{Command, Play};
use crate::config::tidy_name;
use crate::error::Error;
use crate::game::{Check, Game, Step};
use crate::notice::Payout;
use crate::packing::{encode, unpack};
use crate::replay::{Library, Recorder, Remark, Replay, Tape};
use renet::RenetClient;
use renet_netcode::NetcodeClientTransport;
use std::collections::VecDeque;
use std::time::Duration;
use throng_compute::Gpu;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::{SECOND, Ticks};

/// From this many ticks behind, a snapshot is quicker than catching up, if it takes no time to come.
const HOPELESS: usize = 20 * SECOND as usize;
const MOST_TURNS: usize = 120 * SECOND as usize;
const MOST_CHECKS: usize = 128;

struct Run {
    id: String,
    epoch: Epoch,
    seat: u8,
    tape: Tape,
    pending: PendingInputs,
    /// The tick of the first turn.
    tick: Ticks,
    turns: VecDeque<Turn>,
    end: Option<(Ticks, Payout)>,
    /// The guest's own and the host's, each waiting for the other.
    checks: VecDeque<Check>,
    awaits_game: bool,
}

pub struct Guest {
    client: RenetClient,
    transport: NetcodeClientTransport,
    clock: NetClock,
    invite: Invite,
    ticket: Ticket,
    redial: Redial,
    version: String,
    library: Library,
    /// On this connection.
    has_been_answered: bool,
    party: Option<Party>,
    paused_by: Option<String>,
    /// Its length, and what has come of it.
    transfer: Option<(usize, Vec<u8>)>,
    /// When that began to come, and how many ticks the last one took. Another would leave the guest as far behind.
    transfer_since: Duration,
    transfer_took: usize,
    run: Option<Run>,
    /// It is told once the guest has played every tick that it has.
    parting: Option<Parting>,
}

fn garbled(cause: impl ToString) -> Parting {
    Parting::Garbled(cause.to_string())
}

impl Guest {
    /// Returns at once. [`NetEvent::Parted`] tells of a failure to connect.
    pub fn join(invite: &Invite, identity: &Identity, library: Library) -> Result<Self, Error> {
        let (mut client, transport) = link::dial(invite)?;
        let (name, token) = (tidy_name(&identity.name), identity.token(&invite.code));
        let ticket = renet_netcode::generate_random_bytes();
        client.send_message(MESSAGES, identity.version.clone());
        client.send_message(MESSAGES, encode(&GuestMessage::Hello { name, level: identity.level, token, ticket }));
        let (clock, redial, has_been_answered, party, paused_by, transfer, run, parting) = Default::default();
        let (invite, version) = (invite.clone(), identity.version.clone());
        Ok(Self {
            client,
            transport,
            clock,
            invite,
            ticket,
            redial,
            version,
            library,
            has_been_answered,
            party,
            paused_by,
            transfer,
            transfer_since: Duration::ZERO,
            transfer_took: 0,
            run,
            parting,
        })
    }

    pub(super) fn party(&self) -> Option<&Party> {
        self.party.as_ref()
    }

    pub(super) fn paused_by(&self) -> Option<&str> {
        self.paused_by.as_deref()
    }

    pub(super) fn pause(&mut self, is_paused: bool) {
        let own = self
            .run
            .as_ref()
            .zip(self.party.as_ref())
            .and_then(|(run, party)| party.members.get(usize::from(run.seat)));
        self.paused_by = own.and_then(|own| own.name.clone()).filter(|_| is_paused);
        self.client.send_message(MESSAGES, encode(&GuestMessage::Pause(is_paused)));
    }

    /// How much of a game that is on its way has come, from 0 to 1.
    pub fn loading(&self) -> Option<f32> {
        self.transfer.as_ref().map(|(length, bytes)| bytes.len() as f32 / *length as f32)
    }

    /// The ticks that the guest has and has not played.
    pub(crate) fn backlog(&self) -> usize {
        self.run.as_ref().map_or(0, |run| run.turns.len())
    }

    pub(super) fn receive(
        &mut self,
        gpu: &Gpu,
        elapsed: Duration,
        mut game: Option<&mut Game>,
    ) -> Result<Vec<NetEvent>, Error> {
        let elapsed = self.clock.advance(elapsed);
        link::update(&mut self.client, &mut self.transport, elapsed);
        self.redial_if_silent(elapsed);
        let mut news = Vec::new();
        let mut arrived = None;
        // What follows a transfer is about the run that it brings, and waits for the next call.
        while arrived.is_none()
            && let Some(bytes) = self.client.receive_message(MESSAGES)
        {
            arrived = self.hear(&bytes).map_err(|parting| self.parting.get_or_insert(parting)).unwrap_or_default();
        }
        // A run that has ended is over for the guest when the next one comes, whatever it has still to play of it.
        let ended = self.run.take_if(|run| run.end.is_some_and(|(end, _)| run.tick >= end || arrived.is_some()));
        news.extend(ended.and_then(|run| run.end).map(|(_, payout)| NetEvent::RunOver(payout)));
        if let Some(transfer) = arrived {
            self.transfer_took = ((self.clock.now - self.transfer_since) * SECOND).as_secs() as usize;
            match self.enter(gpu, &transfer, game.take()) {
                Ok(entry) => news.push(NetEvent::Entered(Box::new(entry))),
                Err(error) if error.is_machine_fault() => return Err(error),
                Err(error) => self.parting = Some(garbled(error)),
            }
        }
        self.hear_turns();
        if self.client.is_disconnected() {
            self.parting.get_or_insert(if self.has_been_answered || self.party.is_some() {
                Parting::Lost
            } else {
                Parting::NoAnswer(self.invite.address)
            });
        }
        self.paused_by.take_if(|_| self.parting.is_some());
        // After a farewell, the last ticks may still be on their way.
        let awaits_end =
            self.parting == Some(Parting::HostLeft) && self.run.is_some() && !self.client.is_disconnected();
        let has_ticks_left = self.backlog() > 0 && matches!(self.parting, Some(Parting::HostLeft | Parting::Lost));
        if !has_ticks_left && !awaits_end {
            news.extend(self.parting.clone().map(NetEvent::Parted));
        }
        Ok(news)
    }

    fn redial_if_silent(&mut self, elapsed: Duration) {
        if self.party.is_none() || self.parting.is_some() || self.client.is_disconnected() {
            return self.redial.hang_up();
        }
        let silence = self.transport.time_since_last_received_packet();
        let Some(connection) = self.redial.update(&self.invite, silence, elapsed) else { return };
        // The old one goes without a message, since the host would take one for a farewell.
        (self.client, self.transport) = connection;
        (self.has_been_answered, self.transfer) = (false, None);
        self.run.iter_mut().for_each(|run| run.awaits_game = false);
        let held = self.run.as_ref().map(|run| run.epoch);
        self.client.send_message(MESSAGES, self.version.clone());
        self.client.send_message(MESSAGES, encode(&GuestMessage::Resume(self.ticket, held)));
    }

    /// Gives a transfer that this message completes.
    fn hear(&mut self, bytes: &[u8]) -> Result<Option<Vec<u8>>, Parting> {
        if !std::mem::replace(&mut self.has_been_answered, true) {
            let (host, own) = (tidy_name(&String::from_utf8_lossy(bytes)), self.version.clone());
            return if bytes == own.as_bytes() { Ok(None) } else { Err(Parting::OtherVersion { host, own }) };
        }
        match decode(bytes).ok_or_else(|| garbled("a message is damaged"))? {
            HostMessage::Full => return Err(Parting::Full),
            HostMessage::Farewell => return Err(Parting::HostLeft),
            HostMessage::Party(mut party) => {
                party.members.truncate(MAX_HEROES as usize);
                let names = party.members.iter_mut().filter_map(|member| member.name.as_mut());
                names.chain([&mut party.plan.mode]).for_each(|name| *name = tidy_name(name));
                self.party = Some(party);
            }
            HostMessage::Paused(by) => self.paused_by = by.as_deref().map(tidy_name),
            HostMessage::GameTransfer(length) if length as usize > MOST_TRANSFER_BYTES => {
                return Err(garbled("the game is over 32 MiB"));
            }
            HostMessage::GameTransfer(length) => {
                (self.transfer, self.transfer_since) = (Some((length as usize, Vec::new())), self.clock.now)
            }
            HostMessage::Chunk(chunk) => self.transfer.iter_mut().for_each(|transfer| transfer.1.extend(&chunk)),
            HostMessage::Check(check) => self.compare(check),
            HostMessage::End(tick, payout) => {
                // A restore that the end has overtaken leaves the guest no more ticks to wait for.
                let is_cut_off = self.transfer.take().is_some();
                self.run
                    .iter_mut()
                    .for_each(|run| _ = run.end.get_or_insert((if is_cut_off { run.tick } else { tick }, payout)));
            }
        }
        Ok(self.transfer.take_if(|(length, bytes)| bytes.len() >= *length).map(|transfer| transfer.1))
    }

    fn enter(&mut self, gpu: &Gpu, packed: &[u8], left: Option<&mut Game>) -> Result<Entry, Error> {
        let (GameTransfer { epoch, seat, replay, snapshot }, _) =
            unpack(packed, MOST_TRANSFER_BYTES).map_err(Error::Invalid)?;
        let (replay, mut game) =
            (Replay::from_bytes(replay)?, Game::restore_within(gpu, &snapshot, MOST_SNAPSHOT_BYTES)?);
        let (opening, tick) = (replay.opening.clone(), game.battle().tick());
        if replay.ticks != tick || replay.result.is_some() || game.battle().warden(seat.into()).is_none() {
            return Err(Error::Invalid("the game and its replay do not agree".into()));
        }
        // Its last write must reach the tape before the tape is replaced.
        left.filter(|_| self.run.as_ref().is_some_and(|run| run.id == opening.run))
            .into_iter()
            .for_each(Game::stop_recording);
        let (tape, pending) =
            self.run.take().filter(|run| run.id == opening.run).map(|run| (run.tape, run.pending)).unzip();
        let (is_restored, tape) = (tape.is_some(), tape.unwrap_or_else(|| self.library.tape(&opening, seat)));
        let mut recorder = Recorder::resume(replay, &tape);
        recorder.remark(Remark::Own(seat));
        game.record(recorder);
        let (turns, end, checks, awaits_game) = Default::default();
        let (id, pending) = (opening.run.clone(), PendingInputs::new(pending));
        self.run = Some(Run { id, epoch, seat, tape: tape.clone(), pending, tick, turns, end, checks, awaits_game });
        Ok(Entry { game, opening, seat, tape, is_restored })
    }

    fn hear_turns(&mut self) {
        while let Some(bytes) = self.client.receive_message(BATCHES) {
            let Some(batch) = decode::<Batch<Turn>>(&bytes) else {
                self.parting.get_or_insert(garbled("a tick is damaged"));
                return;
            };
            let Some(run) = self.run.as_mut().filter(|run| run.epoch == batch.epoch) else { continue };
            run.pending.acknowledge(batch.wanted);
            run.turns.extend(batch.items_from(run.tick + run.turns.len() as Ticks).take(MOST_TURNS - run.turns.len()));
        }
        if self.backlog() > HOPELESS + self.transfer_took {
            self.ask_for_game(&GuestMessage::Behind);
        }
    }

    fn ask_for_game(&mut self, message: &GuestMessage) {
        if self.run.as_mut().is_some_and(|run| !std::mem::replace(&mut run.awaits_game, true)) {
            self.client.send_message(MESSAGES, encode(message));
        }
    }

    /// Returns the other side's check of the same tick, or keeps this one until that comes.
    fn pair(&mut self, check: &Check) -> Option<Check> {
        let checks = &mut self.run.as_mut()?.checks;
        let other = checks.iter().position(|other| other.tick == check.tick).and_then(|nth| checks.remove(nth));
        checks.extend(other.is_none().then(|| check.clone()));
        checks.drain(..checks.len().saturating_sub(MOST_CHECKS));
        other
    }

    fn compare(&mut self, hosts: Check) {
        if let Some(own) = self.pair(&hosts).filter(|own| *own != hosts) {
            self.ask_for_game(&GuestMessage::Differs(own));
        }
    }

    /// One tick of the guest's own clock.
    pub(crate) fn act(&mut self, battle: &Battle, commands: &[Command]) -> Option<Prediction> {
        self.run.as_mut().map(|run| run.pending.add(battle, run.seat, commands))
    }

    pub(crate) fn next_plays(&self) -> Option<&[Play]> {
        Some(&self.run.as_ref()?.turns.front()?.plays)
    }

    pub(crate) fn played(&mut self, step: &Step) {
        if let Some(run) = &mut self.run {
            run.pending.use_up(run.turns.pop_front().map_or(0, |turn| turn.taken));
            run.tick += 1;
        }
        if let Some(own) = step.check.as_ref().filter(|&own| self.pair(own).is_some_and(|hosts| hosts != *own)) {
            self.ask_for_game(&GuestMessage::Differs(own.clone()));
        }
    }

    pub(super) fn send(&mut self) {
        if !self.client.is_connected()
            || !self.clock.may_send(self.run.as_ref().is_some_and(|run| run.pending.has_shot))
        {
            return;
        }
        if let Some(run) = &mut self.run {
            run.pending.has_shot = false;
            self.client
                .send_message(BATCHES, encode(&run.pending.batch(run.epoch, run.tick + run.turns.len() as Ticks)));
        }
        // A packet that cannot be sent is a packet lost.
        _ = self.transport.send_packets(&mut self.client);
    }

    pub(super) fn leave(mut self) {
        self.redial.hang_up();
        self.transport.disconnect();
    }
}
