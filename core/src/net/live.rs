//! A game in real time, at sixty ticks a second: alone, as a host or as a guest.

use super::{Guest, Host, NetSession, Prediction};
use crate::battle::Battle;
use crate::bot::Bot;
use crate::command::{Command, Play, WhileChoosing};
use crate::error::Error;
use crate::game::{Game, Step};
use std::mem::discriminant;
use std::time::{Duration, Instant};
use throng_compute::units::{SECOND, Ticks};

/// A machine that falls further behind than this many ticks plays slower instead.
const MOST_BEHIND: f32 = 8.0;
/// A report that is late is waited for only from this many ticks behind.
const WAITS_FROM: f32 = 2.0;
/// A guest keeps up to this many ticks in hand against jitter, and plays any more at once.
const TICKS_IN_HAND: usize = 2;
/// So that one who is catching up still draws, and still answers the host.
const CATCHES_UP_FOR: Duration = Duration::from_millis(100);

/// Whoever is in this machine's seat.
pub trait Player {
    /// For one tick.
    fn commands(&mut self, battle: &Battle) -> Vec<Command>;

    /// After each tick, which took this long.
    fn observe(&mut self, game: &Game, step: &Step, took: Duration) -> Result<(), Error>;

    /// For a guest, after each call of [`commands`](Self::commands).
    fn predict(&mut self, _battle: &Battle, _own: Prediction) {}

    /// Whether a game with no other people in it stands still while the player has a [choice](Battle::choice) to make.
    /// The player is then asked for commands on every frame.
    fn takes_time_to_choose(&self) -> bool {
        false
    }
}

pub struct Live {
    seat: u8,
    bots: Vec<Bot>,
    /// Those of a tick that had to wait for its report.
    unplayed: Option<Vec<Play>>,
    /// Given while the game stood still for a choice.
    given: Vec<Command>,
    /// In ticks.
    behind: f32,
    /// A guest's last tick did not come in time.
    is_starved: bool,
    last_tick: Ticks,
    stops_at_the_end: bool,
}

impl Live {
    pub fn new(seat: u8, bots: impl IntoIterator<Item = u8>) -> Self {
        let bots = bots.into_iter().map(|seat| Bot::new(seat).with_endless(true)).collect();
        Self {
            seat,
            bots,
            unplayed: None,
            given: Vec::new(),
            behind: 0.0,
            is_starved: false,
            last_tick: Ticks::MAX,
            stops_at_the_end: false,
        }
    }

    /// It plays no more once the game has run this many ticks, nor past a win or a defeat if it `stops_at_the_end`.
    pub fn stop_at(&mut self, last_tick: Ticks, stops_at_the_end: bool) {
        (self.last_tick, self.stops_at_the_end) = (last_tick, stops_at_the_end);
    }

    pub fn has_stopped(&self, battle: &Battle) -> bool {
        battle.tick() >= self.last_tick || (self.stops_at_the_end && battle.phase().is_end())
    }

    pub fn seat(&self) -> u8 {
        self.seat
    }

    /// How far the clock is from the last tick to the next.
    pub fn blend(&self) -> f32 {
        if self.is_starved { 1.0 } else { self.behind.min(1.0) }
    }

    /// Plays the ticks that these seconds bring due.
    pub fn advance(
        &mut self,
        game: &mut Game,
        company: &mut NetSession,
        seconds: f32,
        player: &mut impl Player,
    ) -> Result<(), Error> {
        let is_paused = company.paused_by().is_some();
        self.behind = (self.behind + seconds * SECOND as f32 * f32::from(!is_paused)).min(MOST_BEHIND);
        let mut host = match company {
            NetSession::Guest(guest) => return self.follow(game, guest, player),
            NetSession::Host(host) => Some(&mut **host),
            NetSession::Alone => None,
        };
        // One who comes during a pause is seated by a single tick.
        if is_paused && host.as_ref().is_some_and(|host| host.has_arrivals(game.battle())) {
            self.behind = self.behind.max(1.0);
        }
        let waits = host.is_none() && player.takes_time_to_choose();
        while self.behind >= 1.0 && !self.has_stopped(game.battle()) {
            if waits && self.is_choosing(game.battle(), player) {
                self.behind = 1.0;
                break;
            }
            if !self.lead(game, host.as_deref_mut(), player, self.behind >= WAITS_FROM)? {
                break;
            }
            self.behind -= 1.0;
        }
        Ok(())
    }

    /// The player has a choice, and has not answered it yet.
    fn is_choosing(&mut self, battle: &Battle, player: &mut impl Player) -> bool {
        if self.unplayed.is_some() || battle.choice(self.seat.into()).is_none() {
            return false;
        }
        for command in player.commands(battle) {
            match command.while_choosing() {
                WhileChoosing::Answers => {}
                WhileChoosing::IsKept => self.given.retain(|earlier| discriminant(earlier) != discriminant(&command)),
                WhileChoosing::IsDropped => continue,
            }
            self.given.push(command);
        }
        !self.given.iter().any(|command| command.while_choosing() == WhileChoosing::Answers)
    }

    /// Ends the run at once, so that it pays. A guest cannot.
    pub fn give_up(
        &mut self,
        game: &mut Game,
        company: &mut NetSession,
        player: &mut impl Player,
    ) -> Result<(), Error> {
        let host = match company {
            NetSession::Guest(_) => return Ok(()),
            NetSession::Host(host) => Some(&mut **host),
            NetSession::Alone => None,
        };
        self.unplayed.get_or_insert_default().push(Play { seat: self.seat, command: Command::GiveUp });
        self.lead(game, host, player, true).map(drop)
    }

    /// Returns false if the tick's report is late and it may not wait.
    fn lead(
        &mut self,
        game: &mut Game,
        mut host: Option<&mut Host>,
        player: &mut impl Player,
        may_wait: bool,
    ) -> Result<bool, Error> {
        let (start, battle) = (Instant::now(), game.battle());
        let plays = self.unplayed.take().unwrap_or_else(|| {
            let own =
                self.given.drain(..).chain(player.commands(battle)).map(|command| Play { seat: self.seat, command });
            let guests = host.iter_mut().flat_map(|host| host.plays(battle));
            own.chain(guests).chain(self.bots.iter_mut().flat_map(|bot| bot.play(battle))).collect()
        });
        let Some(step) = (if may_wait { Some(game.step_waiting(&plays)?) } else { game.step(&plays)? }) else {
            self.unplayed = Some(plays);
            return Ok(false);
        };
        host.into_iter().for_each(|host| host.played(game.battle(), &step));
        player.observe(game, &step, start.elapsed()).map(|()| true)
    }

    fn follow(&mut self, game: &mut Game, guest: &mut Guest, player: &mut impl Player) -> Result<(), Error> {
        let due = self.behind as usize;
        self.behind -= due as f32;
        // The player acts first, on the world that the screen shows.
        for _ in 0..due {
            if let Some(own) = guest.act(game.battle(), &player.commands(game.battle())) {
                player.predict(game.battle(), own);
            }
        }
        let (began, mut played) = (Instant::now(), 0);
        while (played < due || guest.backlog() > TICKS_IN_HAND)
            && began.elapsed() < CATCHES_UP_FOR
            && !self.has_stopped(game.battle())
            && let Some(plays) = guest.next_plays()
        {
            let start = Instant::now();
            let step = game.step_waiting(plays)?;
            guest.played(&step);
            player.observe(game, &step, start.elapsed())?;
            played += 1;
        }
        self.is_starved = played == 0 && (due > 0 || self.is_starved);
        Ok(())
    }
}
