//! The host: the one whose clock a party plays by. It never waits for a guest.

mod congestion_window;
mod hearing;
pub(super) mod input_queue;
mod resuming;
mod seating;
mod send_queue;

use super::identity::Token;
use super::link::{self, BATCHES, CHANNEL_BYTES, MESSAGES, NetClock};
use super::party::{Member, Party, Plan, distinct_name};
use super::protocol::{Epoch, HostMessage, Ticket};
use super::{Code, Identity, Invite, NetEvent, own_addresses};
use crate::battle::Battle;
use crate::command::{Command, Play};
use crate::error::Error;
use crate::game::{Check, Game, Step};
use crate::notice::Payout;
use crate::packing::encode;
use input_queue::InputQueue;
use renet::{ClientId, RenetServer};
use renet_netcode::NetcodeServerTransport;
use send_queue::SendQueue;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;
use throng_compute::units::Ticks;

const TELLS_PINGS_EVERY: Duration = Duration::from_secs(2);
const CHECKS_KEPT: usize = 120;
/// Longer than a silent link lasts.
const LINGERS_FOR: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    AwaitingVersion,
    AwaitingHello,
    /// It has said who it is, but so has another link, which may be dead.
    Knocking,
    /// It asks for the place of a link that is welcome, whose guest is in a run of this epoch.
    Resuming(Option<Epoch>),
    Welcome,
    /// It is being told why, and will be dropped.
    Refused,
}

struct Link {
    id: ClientId,
    stage: Stage,
    /// When it reached that stage.
    since: Duration,
    name: String,
    level: u32,
    token: Token,
    ticket: Ticket,
    seat: Option<u8>,
    /// Whether the guest's hero has been told to join.
    has_joined: bool,
    wants_game: bool,
    /// When the guest was last given it.
    given: Option<Duration>,
    epoch: Epoch,
    send_queue: Option<SendQueue>,
    /// The last run's ticks and the guest's pay, until the guest is heard from in the next.
    end: Option<(Ticks, Payout)>,
    inputs: InputQueue,
    /// The guest's messages are charged to a clock, which may run only so far ahead.
    spoken_until: Duration,
}

struct Seat {
    member: Member,
    /// `None` for the host's and the bots'.
    token: Option<Token>,
}

pub struct Host {
    server: RenetServer,
    transport: NetcodeServerTransport,
    clock: NetClock,
    invite: Invite,
    version: String,
    own: Member,
    party: Party,
    /// When the guests are next to be told of it.
    tells_at: Duration,
    paused_by: Option<String>,
    links: Vec<Link>,
    /// Empty between runs.
    seats: Vec<Seat>,
    /// Comings and goings, for the next tick.
    plays: Vec<Play>,
    /// The tick at which the world's history was last empty. A guest is given the game only then.
    history_from: Ticks,
    checks: VecDeque<Check>,
    news: Vec<NetEvent>,
}

impl Host {
    /// Binds this address and no other.
    pub fn open(address: SocketAddr, code: Code, identity: &Identity, plan: Plan) -> Result<Self, Error> {
        let (server, transport, address) = link::listen(address, &code)?;
        let address = if address.ip().is_unspecified() { (own_addresses()[0], address.port()).into() } else { address };
        let own = Member { name: Some(distinct_name(&identity.name, &[])), level: identity.level, ping_ms: None };
        let (clock, tells_at, paused_by, links, seats, plays, checks, news) = Default::default();
        Ok(Self {
            party: Party { plan, members: vec![own.clone()], is_playing: false },
            invite: Invite { address, code },
            version: identity.version.clone(),
            server,
            transport,
            own,
            clock,
            tells_at,
            paused_by,
            links,
            seats,
            plays,
            history_from: 0,
            checks,
            news,
        })
    }

    pub fn invite(&self) -> &Invite {
        &self.invite
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    /// For the next run.
    pub fn set_plan(&mut self, plan: Plan) {
        if std::mem::replace(&mut self.party.plan, plan) != self.party.plan {
            self.tells_at = Duration::ZERO;
        }
    }

    pub(super) fn paused_by(&self) -> Option<&str> {
        self.paused_by.as_deref()
    }

    pub(super) fn pause(&mut self, is_paused: bool) {
        self.set_pause(self.own.name.clone().filter(|_| is_paused));
    }

    fn set_pause(&mut self, by: Option<String>) {
        self.paused_by = by.filter(|_| self.party.is_playing);
        self.tell_all(&HostMessage::Paused(self.paused_by.clone()));
    }

    fn tell_all(&mut self, message: &HostMessage) {
        for link in self.links.iter().filter(|link| link.stage == Stage::Welcome) {
            self.server.send_message(link.id, MESSAGES, encode(message));
        }
    }

    pub(super) fn receive(&mut self, elapsed: Duration, game: Option<&mut Game>) -> Result<Vec<NetEvent>, Error> {
        let mut game = game.filter(|_| self.party.is_playing);
        self.hear(elapsed, game.as_deref_mut());
        self.resume_links();
        self.admit();
        if let Some(game) = game {
            self.seat_latecomers(game)?;
        }
        Ok(std::mem::take(&mut self.news))
    }

    fn owes_game(&self, battle: &Battle) -> bool {
        !battle.phase().is_final() && self.links.iter().any(|link| link.is_owed_game(self.clock.now))
    }

    pub(crate) fn has_arrivals(&self, battle: &Battle) -> bool {
        self.plays.iter().any(|play| play.command == Command::Join) || self.owes_game(battle)
    }

    /// The guests' plays for the next tick, which must then be [played](Self::played).
    pub(crate) fn plays(&mut self, battle: &Battle) -> Vec<Play> {
        let mut plays = std::mem::take(&mut self.plays);
        if self.owes_game(battle) {
            plays.push(Play::CLEAR_HISTORY);
        }
        for link in self.links.iter_mut().filter(|link| link.has_joined) {
            let (Some(seat), Some(send_queue)) = (link.seat, &mut link.send_queue) else { continue };
            let (commands, taken) = link.inputs.take(battle, seat, self.history_from);
            send_queue.taken = taken;
            plays.extend(commands.into_iter().map(|command| Play { seat, command }));
        }
        plays
    }

    pub(crate) fn played(&mut self, battle: &Battle, step: &Step) {
        if step.plays.contains(&Play::CLEAR_HISTORY) {
            self.history_from = battle.tick();
        }
        for link in self.links.iter_mut().filter(|link| link.seat.is_some()) {
            link.send_queue.iter_mut().for_each(|send_queue| send_queue.add(&step.plays));
        }
        if let Some(check) = &step.check {
            self.tell_all(&HostMessage::Check(check.clone()));
            self.checks.push_back(check.clone());
            self.checks.drain(..self.checks.len().saturating_sub(CHECKS_KEPT));
        }
    }

    pub(super) fn send(&mut self) {
        if !self.clock.may_send(false) {
            return;
        }
        if self.clock.now >= self.tells_at {
            self.tells_at = self.clock.now + TELLS_PINGS_EVERY;
            self.count_members();
            self.tell_all(&HostMessage::Party(self.party.clone()));
        }
        for link in &mut self.links {
            let Some(send_queue) = &mut link.send_queue else { continue };
            let in_flight = CHANNEL_BYTES - self.server.channel_available_memory(link.id, MESSAGES);
            for chunk in send_queue.chunks(self.clock.now, Duration::from_secs_f64(self.server.rtt(link.id)), in_flight)
            {
                self.server.send_message(link.id, MESSAGES, chunk);
            }
            if !send_queue.is_transferring() && (link.seat.is_some() || !send_queue.is_delivered()) {
                self.server.send_message(link.id, BATCHES, encode(&send_queue.batch(link.inputs.wanted)));
            }
        }
        self.transport.send_packets(&mut self.server);
    }

    fn has_delivered_all(&self) -> bool {
        self.links.iter().all(|link| {
            link.send_queue.as_ref().is_none_or(SendQueue::is_delivered)
                && self.server.channel_available_memory(link.id, MESSAGES) == CHANNEL_BYTES
        })
    }

    pub(super) fn close(mut self) {
        const STEP: Duration = Duration::from_millis(10);
        self.tell_all(&HostMessage::Farewell);
        let deadline = self.clock.now + LINGERS_FOR;
        self.tells_at = Duration::MAX;
        while !self.has_delivered_all() && self.clock.now < deadline {
            self.send();
            std::thread::sleep(STEP);
            self.hear(STEP, None);
        }
        self.transport.disconnect_all(&mut self.server);
    }
}
