//! A night's rules as a state machine: reports and commands in, orders out. It never touches the GPU.

mod awards;
mod check;
mod deck;
mod falls;
mod foresight;
mod muster;
mod phases;
mod purse;
mod shop;
mod tallies;
mod walking;
mod warden;

#[cfg(test)]
mod tests;

pub use awards::{Award, PairCount};
pub(crate) use deck::{Hand, Offer};
pub(crate) use muster::WaveRecord;
pub use phases::{Outcome, Phase};
pub(crate) use purse::Purse;
pub use shop::Counter;
pub(crate) use warden::Warden;

use crate::arena::Arena;
use crate::arsenal::{self, Armament};
use crate::bestiary::{self, Breed, Strength};
use crate::command::{Command, Notice, Play, Refusal, Trigger};
use crate::error::Error;
use crate::loadout::Loadout;
use crate::rules::{Book, Density, Item, Rules};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use throng_compute::limits::MAX_HEROES;
use throng_compute::math::Dice;
use throng_compute::units::{FULL_CHARGE, METRE, Ticks};
use throng_compute::{Aim, Capacity, Content, Hero, Orders, Sensed, Setup, Shot, Vec2};

/// By trigger: what she aims at, and how many ticks ago she saw it.
type Aims = [Option<(Aim, u8)>; 2];

/// All that changes as a night is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    pub seed: u64,
    pub density: u32,
    pub arena: Arena,
    pub has_waves: bool,
    pub tick: Ticks,
    pub phase: Phase,
    /// The wave being fought or last fought, and 1 before the first.
    pub wave: u32,
    pub waves_held: u32,
    pub saw_dawn: bool,
    pub deals: u32,
    pub muster: muster::Muster,
    pub waves: Vec<WaveRecord>,
    pub wardens: Vec<Warden>,
    pub fire_fed: u64,
    pub reactions: Vec<PairCount>,
    /// The monsters alive or still to rise, as far as reports have shown.
    pub standing: u64,
    pub alive: u32,
    pub boss: Option<Sensed>,
}

/// The CPU's side of a game of `night`.
#[derive(Clone, Debug)]
pub struct Night {
    pub(crate) rules: Rules,
    pub(crate) book: Arc<Book>,
    pub(crate) density: Density,
    pub(crate) breeds: Vec<Breed>,
    pub(crate) state: State,
    pub(crate) content: Content,
    armaments: Vec<Armament>,
    /// What `content` was made from: the wave, and each warden's loadout.
    content_of: (u32, Vec<Loadout>),
    notices: Vec<Notice>,
}

pub(crate) fn density(book: &Book, times: u32) -> Result<Density, String> {
    book.densities.iter().copied().find(|density| density.times == times).ok_or_else(|| {
        let known: Vec<String> = book.densities.iter().map(|density| density.times.to_string()).collect();
        format!("there is no density {times}; the rules have {}", known.join(", "))
    })
}

impl State {
    pub fn new(seed: u64, density: u32, arena: Arena, wardens: Vec<Warden>) -> Self {
        Self {
            seed,
            density,
            arena,
            has_waves: true,
            tick: 0,
            phase: Phase::Gathering { until: None },
            wave: 1,
            waves_held: 0,
            saw_dawn: false,
            deals: 0,
            muster: muster::Muster::default(),
            waves: Vec::new(),
            wardens,
            fire_fed: 0,
            reactions: Vec::new(),
            standing: 0,
            alive: 0,
            boss: None,
        }
    }
}

impl Night {
    /// A new run in the standard arena, with the wardens gathering.
    pub(crate) fn gather(rules: Rules, seed: u64, wardens: u32, times: u32) -> Result<Self, Error> {
        if !(1..=MAX_HEROES).contains(&wardens) {
            return Err(Error::Invalid(format!("a night takes 1 to {MAX_HEROES} wardens, not {wardens}")));
        }
        let book = &rules.book;
        let arena = Arena::standard(book, &density(book, times).map_err(Error::Invalid)?, seed);
        let wardens = (0..wardens as usize).map(|seat| Warden::choosing(book, seat)).collect();
        Self::resume(rules, State::new(seed, times, arena, wardens))
    }

    pub(crate) fn resume(rules: Rules, state: State) -> Result<Self, Error> {
        let book = rules.book.clone();
        let mut night = Self {
            density: density(&book, state.density).map_err(Error::Invalid)?,
            breeds: bestiary::breeds(&book),
            content: Content::default(),
            armaments: Vec::new(),
            content_of: (0, Vec::new()),
            notices: Vec::new(),
            rules,
            book,
            state,
        };
        night.refresh_content();
        Ok(night)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of ticks played.
    pub fn tick(&self) -> Ticks {
        self.state.tick
    }

    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// The wave being fought or last fought, and 1 before the first.
    pub fn wave(&self) -> u32 {
        self.state.wave
    }

    pub fn waves_held(&self) -> u32 {
        self.state.waves_held
    }

    /// As of the last report.
    pub fn alive(&self) -> u32 {
        self.state.alive
    }

    pub(crate) fn dice(&self) -> Dice {
        Dice::new(self.state.seed, self.state.tick)
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The world that this night needs, with room for its waves.
    pub(crate) fn setup(&self) -> Setup {
        let arena = &self.state.arena;
        // Every monster standing may split in two, and its slot is held while it does.
        let bodies = self.most_standing().saturating_mul(3).saturating_add(16);
        Setup {
            seed: self.state.seed,
            half_side: arena.half_side,
            edge: arena.edge,
            capacity: Capacity { bodies, projectiles: bodies, zones: 128 + bodies / 16 },
            content: self.content.clone(),
            covers: arena.covers.clone(),
            hero: self.book.hero.shape,
            rising: arena.rising(&self.book, &self.density),
            clock: self.book.clock,
            ..Setup::default()
        }
    }

    /// Returns whether the content changed.
    pub(crate) fn refresh_content(&mut self) -> bool {
        let loadouts = || self.state.wardens.iter().map(|warden| &warden.loadout);
        if self.content_of.0 == self.state.wave && loadouts().eq(&self.content_of.1) {
            return false;
        }
        let wardens = self.state.wardens.len() as u32;
        let mut content = bestiary::content(
            &self.book,
            &Strength { wave: self.state.wave, wardens, has_waves: self.state.has_waves, density: self.density },
        );
        self.armaments =
            loadouts().map(|loadout| arsenal::arm(&mut content, &self.book, loadout, wardens, &self.density)).collect();
        self.content_of = (self.state.wave, loadouts().cloned().collect());
        self.content = content;
        true
    }

    fn obey(&mut self, seat: usize, command: Command, aims: &mut Aims) -> Result<(), Refusal> {
        if command == Command::Join {
            return self.join(seat);
        }
        let warden = self.state.wardens.get_mut(seat).filter(|warden| warden.connected).ok_or(Refusal::NoSuchSeat)?;
        if self.state.phase == Phase::Lost {
            return Err(Refusal::NotNow);
        }
        match command {
            Command::Walk { east, north } => warden.walk = Vec2::new(east.into(), north.into()),
            Command::Fire { .. } if warden.is_sheltered() => return Err(Refusal::Sheltered),
            Command::Fire { trigger: Trigger::Lance, .. } if !warden.loadout.has_lance(&self.book) => {
                return Err(Refusal::NotHeld);
            }
            Command::Fire { trigger, aim, back } => aims[trigger as usize] = Some((aim, back)),
            Command::Buy { gun } => return self.buy_at_rack(seat, gun.into()),
            Command::Feed { held } => return self.feed(seat, held),
            Command::PickElement { element } => return self.pick_element(seat, element.into()),
            Command::TakeCard { place } => return self.take_card(seat, place.into()),
            Command::Reroll => return self.reroll(seat),
            Command::Ready(ready) => warden.ready = ready,
            Command::Leave => {
                (warden.connected, warden.walk) = (false, Vec2::ZERO);
                self.notices.push(Notice::Left { seat: seat as u8 });
            }
            Command::Ping { at } => {
                let at = at.bounded(self.state.arena.half_side as i32 * METRE);
                self.notices.push(Notice::Pinged { seat: seat as u8, at });
            }
            Command::GiveUp if seat == 0 => self.lose(),
            Command::GiveUp => return Err(Refusal::NotNow),
            Command::Join => {}
        }
        Ok(())
    }

    pub(crate) fn heroes(&self) -> Vec<Hero> {
        let hero = |warden: &Warden| Hero {
            at: warden.place(),
            exposed: warden.is_exposed(),
            pickup_reach: self.book.hero.pickup_reach,
            // Health is left lying for when she needs it.
            collects: if warden.health < warden.greatest_health(&self.book) { u8::MAX } else { !Item::Health.bit() },
            pulls: warden.pulls,
        };
        self.state.wardens.iter().map(hero).collect()
    }

    fn shots(&mut self, aims: &[Aims]) -> Vec<Shot> {
        let mut shots = Vec::new();
        for (seat, (warden, armament)) in self.state.wardens.iter_mut().zip(&self.armaments).enumerate() {
            let mut shoot =
                |weapon: u8, effect, (aim, back)| shots.push(Shot { seat: seat as u8, weapon, effect, aim, back });
            for (trigger, effect) in [(Trigger::Gun, armament.gun), (Trigger::Lance, armament.lance)] {
                let aim = aims[seat][trigger as usize];
                if let (true, Some(aim)) = (warden.pull(&self.book, trigger, aim.is_some()), aim) {
                    shoot(trigger as u8, effect, aim);
                }
            }
            if warden.bombs > 0 {
                warden.bombs -= 1;
                shoot(2, armament.bomb, (Aim::Point(warden.place().at_height(0)), 0));
            }
        }
        shots
    }

    /// A trigger or key that is held between its shots does nothing, so it need not be stored or sent.
    pub(crate) fn is_idle(&self, play: &Play) -> bool {
        self.state.wardens.get(usize::from(play.seat)).is_some_and(|warden| match play.command {
            Command::Fire { trigger, .. } => warden.charges[trigger as usize] < FULL_CHARGE,
            Command::Feed { held } => held && self.state.tick < warden.next_feed,
            _ => false,
        })
    }

    /// Plays one tick. Returns its orders, and whether the content changed for it.
    pub(crate) fn advance(&mut self, plays: &[Play]) -> (Orders, bool) {
        let mut aims = [[None; 2]; MAX_HEROES as usize + 1];
        let mut in_seat_order = plays.to_vec();
        in_seat_order.sort_by_key(|play| play.seat);
        for Play { seat, command } in in_seat_order {
            if let Err(why) = self.obey(seat.into(), command, &mut aims[usize::from(seat).min(MAX_HEROES as usize)]) {
                self.notices.push(Notice::Refused { seat, why });
            }
        }
        self.walk();
        self.tend_wardens();
        self.move_phase_on();
        let changed = self.refresh_content();
        let orders =
            Orders { heroes: self.heroes(), shots: self.shots(&aims), spawns: self.send_batch(), ..Orders::default() };
        for warden in &mut self.state.wardens {
            warden.pulls = 0;
        }
        self.state.tick += 1;
        (orders, changed)
    }
}
