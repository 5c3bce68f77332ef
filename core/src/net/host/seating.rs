//! Who is let in, which seat each gets, and giving a guest the game.

use super::input_queue::InputQueue;
use super::send_queue::SendQueue;
use super::{Host, Link, Seat, Stage};
use crate::command::{Command, Play};
use crate::error::Error;
use crate::game::Game;
use crate::modes::GameOptions;
use crate::net::link::MESSAGES;
use crate::net::party::{Member, distinct_name};
use crate::net::protocol::{GameTransfer, HostMessage};
use crate::net::{HISTORY, NetEvent};
use crate::packing::{encode, pack};
use crate::replay::{Opening, Recorder, Remark, Seated, Tape};
use crate::rules::Rules;
use std::time::Duration;
use throng_compute::Gpu;
use throng_compute::limits::MAX_HEROES;

const SEATS: usize = MAX_HEROES as usize;
/// A link that has been silent this long gives way to its own player's new one.
const SILENCE_OF_THE_DEAD: Duration = Duration::from_millis(1500);
/// No guest can have the host take snapshots more often than this.
const GIVES_EVERY: Duration = Duration::from_secs(3);

impl Member {
    fn seated(&self) -> Seated {
        Seated { name: self.name.clone(), level: self.level }
    }
}

impl Link {
    pub(super) fn is_owed_game(&self, now: Duration) -> bool {
        self.wants_game && self.seat.is_some() && self.given.is_none_or(|at| now >= at + GIVES_EVERY)
    }
}

impl Host {
    pub(super) fn count_members(&mut self) {
        let welcome = || self.links.iter().filter(|link| link.stage == Stage::Welcome);
        let member = |link: &Link| Member {
            name: Some(link.name.clone()),
            level: link.level,
            ping_ms: Some((self.server.rtt(link.id) * 1000.0).round() as u32),
        };
        self.party.members = if self.party.is_playing {
            let in_seat = |seat: u8| welcome().find(|link| link.seat == Some(seat));
            self.seats.iter().zip(0..).map(|(held, seat)| in_seat(seat).map_or(held.member.clone(), member)).collect()
        } else {
            std::iter::once(self.own.clone()).chain(welcome().map(member)).collect()
        };
    }

    /// Lets in, or turns away, each guest that has given its name.
    pub(super) fn admit(&mut self) {
        let knocking: Vec<_> = self
            .links
            .iter()
            .filter(|link| link.stage == Stage::Knocking)
            .map(|link| (link.id, link.token, link.since))
            .collect();
        for (id, token, since) in knocking {
            let twins = self.links.iter().filter(|link| link.stage == Stage::Welcome && link.token == token);
            let silences =
                twins.filter_map(|twin| Some((twin.id, self.transport.time_since_last_received_packet(twin.id)?)));
            match silences.max_by_key(|twin| twin.1) {
                Some((twin, silence)) if silence >= SILENCE_OF_THE_DEAD => self.drop_link(twin),
                Some(_) if self.clock.now < since + SILENCE_OF_THE_DEAD => continue,
                _ => {}
            }
            if let Some(nth) = self.links.iter().position(|link| link.id == id) {
                self.welcome(nth);
            }
        }
    }

    fn welcome(&mut self, nth: usize) {
        let welcome = || self.links.iter().filter(|link| link.stage == Stage::Welcome);
        let is_own = |(held, seat): &(&Seat, u8)| {
            held.token == Some(self.links[nth].token) && welcome().all(|link| link.seat != Some(*seat))
        };
        let own_seat = self.seats.iter().zip(0..).find(is_own).map(|(held, seat)| (held.member.name.clone(), seat));
        let is_full = self.seats.len().max(1) + welcome().filter(|link| link.seat.is_none()).count() >= SEATS;
        let names =
            self.seats.iter().map(|held| &held.member).chain([&self.own]).filter_map(|member| member.name.as_deref());
        let name = distinct_name(
            &self.links[nth].name,
            &names.chain(welcome().map(|link| link.name.as_str())).collect::<Vec<_>>(),
        );
        let link = &mut self.links[nth];
        if is_full && own_seat.is_none() {
            link.enter(Stage::Refused, self.clock.now);
            return self.server.send_message(link.id, MESSAGES, encode(&HostMessage::Full));
        }
        link.enter(Stage::Welcome, self.clock.now);
        (link.seat, link.wants_game) = (own_seat.as_ref().map(|own| own.1), true);
        link.name = own_seat.and_then(|own| own.0).unwrap_or(name);
        self.server.send_message(link.id, MESSAGES, encode(&HostMessage::Paused(self.paused_by.clone())));
        self.news.push(NetEvent::Came(link.name.clone()));
        self.tells_at = Duration::ZERO;
    }

    /// Gives the next seat to each guest who has none, and returns those seats.
    fn seat_guests(&mut self) -> std::ops::Range<u8> {
        let first = self.seats.len() as u8;
        for link in self.links.iter_mut().filter(|link| link.stage == Stage::Welcome && link.seat.is_none()) {
            (link.seat, link.has_joined, link.wants_game) = (Some(self.seats.len() as u8), true, true);
            (link.given, link.send_queue) = (None, None);
            let member = Member { name: Some(link.name.clone()), level: link.level, ping_ms: None };
            self.seats.push(Seat { member, token: Some(link.token) });
            self.tells_at = Duration::ZERO;
        }
        first..self.seats.len() as u8
    }

    pub(super) fn seat_latecomers(&mut self, game: &mut Game) -> Result<(), Error> {
        if game.battle().phase().is_final() {
            return Ok(());
        }
        for seat in self.seat_guests() {
            self.plays.push(Play { seat, command: Command::Join });
            let remark = Remark::Seated(seat, self.seats[usize::from(seat)].member.seated());
            game.recorder().into_iter().for_each(|recorder| recorder.remark(remark.clone()));
        }
        if game.battle().tick() != self.history_from {
            return Ok(());
        }
        let (now, wardens) = (self.clock.now, game.battle.common.party.heroes.len());
        for link in self.links.iter_mut().filter(|link| link.is_owed_game(now)) {
            let Some(seat) = link.seat.filter(|&seat| usize::from(seat) < wardens) else { continue };
            let Some(replay) = game.recorder().map(|recorder| recorder.so_far()) else { continue };
            (link.epoch, link.wants_game, link.given) = (link.epoch.wrapping_add(1), false, Some(now));
            let transfer = pack(&GameTransfer { epoch: link.epoch, seat, replay, snapshot: game.snapshot()? });
            self.server.send_message(link.id, MESSAGES, encode(&HostMessage::GameTransfer(transfer.len() as u32)));
            (link.send_queue, link.inputs) =
                (Some(SendQueue::new(link.epoch, transfer, game.battle().tick())), InputQueue::default());
        }
        Ok(())
    }

    /// The party's next run, as its plan says.
    pub fn opening(&mut self, rules: &Rules, seed: u64) -> Opening {
        self.count_members();
        let plan = &self.party.plan;
        let wardens = (self.party.members.len() as u32).saturating_add(plan.bots).min(MAX_HEROES);
        let options = GameOptions {
            seed,
            wardens,
            density: plan.density,
            danger: plan.danger.min(rules.dangers().len() as u32 + 1),
            difficulty: plan.difficulty,
            map: plan.map,
            venture: plan.venture,
            history: HISTORY,
            ..GameOptions::default()
        };
        let mut opening = Opening::new(rules, &options);
        opening.is_shared = true;
        opening
    }

    /// Seats the host, the guests and then bots, and gives the game and the bots' seats. The last run must have been
    /// ended.
    pub fn start(&mut self, gpu: &Gpu, opening: &Opening, tape: &Tape) -> Result<(Game, std::ops::Range<u8>), Error> {
        let mut game = opening.start(gpu)?;
        self.seats = vec![Seat { member: self.own.clone(), token: None }];
        let bots = self.seat_guests().end..opening.wardens as u8;
        self.seats.extend(bots.clone().map(|_| Seat { member: Member::default(), token: None }));
        game.record(Recorder::new(opening, tape).with_seats(self.seats.iter().map(|held| held.member.seated())));
        (self.party.is_playing, self.tells_at, self.history_from) = (true, Duration::ZERO, game.battle().tick());
        self.count_members();
        Ok((game, bots))
    }

    /// The guests play on to the same tick, and the party is back in its lobby.
    pub fn end_run(&mut self, game: &Game, own_level: u32) {
        (self.party.is_playing, self.tells_at, self.own.level) = (false, Duration::ZERO, own_level);
        self.set_pause(None);
        for link in &mut self.links {
            let Some(seat) = link.seat.take() else { continue };
            let (tick, payout) = (game.battle().tick(), game.battle().owed(seat.into()));
            self.server.send_message(link.id, MESSAGES, encode(&HostMessage::End(tick, payout)));
            link.end = Some((tick, payout));
            link.send_queue.take_if(|send_queue| send_queue.is_transferring());
        }
        (self.seats, self.plays, self.checks) = Default::default();
        self.count_members();
    }
}
