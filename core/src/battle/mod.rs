//! What all modes share, as a state machine: reports and commands in, orders out. It never touches the GPU.

#[doc(hidden)]
mod awards;
mod check;
mod deck;
mod falls;
mod foresight;
mod mode;
mod offers;
mod phases;
mod purse;
#[cfg(test)]
pub(crate) mod rehearsal;
pub(crate) mod revival;
mod tallies;
mod walking;
mod warden;
mod works;

pub use awards::{Award, PairCount};
pub(crate) use check::{MOST_COUNTED, MOST_WAVES};
pub(crate) use deck::{Hand, Offer};
pub use mode::Course;
pub(crate) use mode::{CourseState, Mode};
pub(crate) use phases::WaveRecord;
pub use phases::{Outcome, Phase};
pub(crate) use purse::Purse;
pub(crate) use warden::{Record, Warden};
pub(crate) use works::vacant_place;

use crate::arena::Arena;
use crate::arsenal::{self, Armament};
use crate::caster::{Apple, Boon, Caster, Conjured, Kit, MOST_CASTS, Working};
use crate::command::{Command, Notice, Play, Refusal, Trigger};
use crate::error::Error;
use crate::game::GameOptions;
use crate::loadout::Loadout;
use crate::rules::{Book, Density, Item, Rules};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use throng_compute::limits::{MAX_HEROES, MAX_MINIONS};
use throng_compute::math::Dice;
use throng_compute::units::{FULL_CHARGE, Length, METRE, Ticks};
use throng_compute::{Aim, Capacity, Content, Hero, Orders, Sensed, Setup, Shot, Vec2};

/// Above what four Elementalists keep in flight.
const MISSILES: u32 = 1024;
const FURTHEST_PICKUP: Length = 100 * METRE;

/// By trigger: what she aims at, and how many ticks ago she saw it.
type Aims = [Option<(Aim, u8)>; 2];
type Arms = (Loadout, Option<Kit>);

/// All that changes as a game is played, but for what is its mode's own.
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
    /// The game has been won.
    pub saw_dawn: bool,
    pub deals: u32,
    pub waves: Vec<WaveRecord>,
    pub wardens: Vec<Warden>,
    pub reactions: Vec<PairCount>,
    /// The monsters alive or still to rise, as far as reports have shown.
    pub standing: u64,
    pub alive: u32,
    pub boss: Option<Sensed>,
    /// Oldest first, as are the apples.
    pub workings: Vec<Working>,
    pub apples: Vec<Apple>,
}

/// The CPU's side of a game: its clock, its waves and its players. It knows the crowd by reports, which are two ticks
/// old.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(crate) rules: Rules,
    pub(crate) book: Arc<Book>,
    pub(crate) density: Density,
    pub(crate) state: State,
    pub(crate) content: Content,
    armaments: Vec<Armament>,
    /// What `content` was made from: the mode's mark, and what each hero fights with.
    content_of: Option<(u32, Vec<Arms>)>,
    /// Among the effects, where the Elementalists' start.
    pub(crate) first_art: usize,
    pub(crate) conjured: Conjured,
    works: works::Works,
    pub(crate) notices: Vec<Notice>,
    /// `None` only while it [acts](Self::with_mode) on the rest.
    course: Option<Course>,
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
            waves: Vec::new(),
            wardens,
            reactions: Vec::new(),
            standing: 0,
            alive: 0,
            boss: None,
            workings: Vec::new(),
            apples: Vec::new(),
        }
    }
}

impl Battle {
    /// A new run on the mode's own map.
    pub(crate) fn gather(rules: Rules, options: &GameOptions) -> Result<Self, Error> {
        let (book, seats) = (&rules.book, rules.seats());
        if !(1..=seats).contains(&options.wardens) {
            let (mode, most) =
                (rules.mode(), if seats > 1 { format!("1 to {seats} players") } else { "1 player".into() });
            return Err(Error::Invalid(format!("{mode} takes {most}, not {}", options.wardens)));
        }
        rules.check_venture(options.venture)?;
        let course = Course::new(&rules, options.difficulty, options.venture);
        let arena = course.mode().arena(book, &density(book, options.density).map_err(Error::Invalid)?, options.seed);
        let seats = 0..if rules.has_wardens() { options.wardens as usize } else { 0 };
        let wardens = seats.map(|seat| Warden::choosing(book, seat)).collect();
        let mut battle = Self::resume(rules, State::new(options.seed, options.density, arena, wardens), course)?;
        battle.with_mode(|mode, battle| mode.begin(battle));
        // Guests are sent the game before its first tick, and check its content against its state.
        battle.refresh_content();
        Ok(battle)
    }

    pub(crate) fn resume(rules: Rules, state: State, course: Course) -> Result<Self, Error> {
        let book = rules.book.clone();
        let mut battle = Self {
            density: density(&book, state.density).map_err(Error::Invalid)?,
            content: Content::default(),
            armaments: Vec::new(),
            content_of: None,
            first_art: 0,
            conjured: Conjured::default(),
            works: works::Works::default(),
            notices: Vec::new(),
            course: Some(course),
            rules,
            book,
            state,
        };
        battle.refresh_content();
        Ok(battle)
    }

    /// Those in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of ticks played.
    pub fn tick(&self) -> Ticks {
        self.state.tick
    }

    /// What is going on.
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// The wave being fought or last fought, and 1 before the first.
    pub fn wave(&self) -> u32 {
        self.state.wave
    }

    /// How many are over.
    pub fn waves_held(&self) -> u32 {
        self.state.waves_held
    }

    /// How many monsters there are, as of the last report.
    pub fn alive(&self) -> u32 {
        self.state.alive
    }

    pub(crate) fn dice(&self) -> Dice {
        Dice::new(self.state.seed, self.state.tick)
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The world that this game needs, with room for its waves.
    pub(crate) fn setup(&self) -> Setup {
        let arena = &self.state.arena;
        let shared = Setup {
            seed: self.state.seed,
            half_side: arena.half_side,
            edge: arena.edge,
            content: self.content.clone(),
            covers: arena.covers.clone(),
            hero: self.book.hero.shape,
            clock: self.book.clock,
            ..Setup::default()
        };
        let with_schools = |shared: Setup| Setup {
            capacity: Capacity { missiles: MISSILES, minions: MAX_MINIONS, ..shared.capacity },
            casts: MOST_CASTS,
            ails: true,
            ..shared
        };
        self.mode().setup(self, if self.book.lore.is_some() { with_schools(shared) } else { shared })
    }

    /// Returns whether the content changed.
    pub(crate) fn refresh_content(&mut self) -> bool {
        let kit = |warden: &Warden| (warden.loadout.clone(), warden.caster.as_deref().map(Caster::kit));
        let wanted = Some((self.mode().content_mark(self), self.state.wardens.iter().map(kit).collect()));
        if self.content_of == wanted {
            return false;
        }
        let (mut content, wardens) = (self.mode().content(self), self.state.wardens.len() as u32);
        let own_rows = content.effects.len();
        self.armaments = (self.state.wardens.iter())
            .map(|warden| arsenal::arm(&mut content, &self.book, &warden.loadout, wardens, &self.density))
            .collect();
        // Room is left for a full party, so that a latecomer moves no row of an effect in flight.
        self.first_art = own_rows + (content.effects.len() - own_rows) / wardens.max(1) as usize * MAX_HEROES as usize;
        self.add_arts(&mut content);
        self.content_of = wanted;
        self.content = content;
        true
    }

    /// Where there are no wardens, the one player has seat 0.
    pub(crate) fn is_seated(&self, seat: usize) -> bool {
        self.state.wardens.get(seat).map_or(seat == 0 && !self.rules.has_wardens(), |warden| warden.connected)
    }

    fn obey(&mut self, seat: usize, command: Command, aims: &mut Aims) -> Result<(), Refusal> {
        if command == Command::Join {
            return self.join(seat);
        }
        if !self.is_seated(seat) {
            return Err(Refusal::NoSuchSeat);
        }
        if self.state.phase.is_final() {
            return Err(Refusal::NotNow);
        }
        let offers_school = self.offers_school(seat);
        match (command, self.state.wardens.get_mut(seat)) {
            (Command::Walk { east, north }, Some(warden)) => warden.walk = Vec2::new(east.into(), north.into()),
            (Command::Fire { .. }, Some(warden)) if warden.is_sheltered() => return Err(Refusal::Sheltered),
            (Command::Fire { trigger: Trigger::Lance, .. }, Some(warden)) if !warden.loadout.has_lance(&self.book) => {
                return Err(Refusal::NotHeld);
            }
            (Command::Fire { trigger, aim, back }, Some(_)) => aims[trigger as usize] = Some((aim, back)),
            (Command::PickElement { element }, Some(_)) => return self.pick_element(seat, element.into()),
            (Command::TakeCard { place }, Some(_)) => return self.take_card(seat, place.into()),
            (Command::Reroll, Some(_)) if self.rules.has_guns() => return self.reroll(seat),
            (Command::Attune(gifts), Some(_)) => return self.attune(seat, gifts),
            (Command::Choose { place }, Some(_)) if offers_school => {
                return self.choose_school(seat, place.into());
            }
            (Command::Cast { slot, at }, Some(_)) => return self.cast(seat, slot.into(), at),
            (Command::Release, Some(_)) => self.release(seat),
            (Command::Carry, Some(_)) => return self.carry(seat),
            (Command::Ready(ready), Some(warden)) => warden.ready = ready,
            (Command::Leave, Some(warden)) => {
                (warden.connected, warden.walk) = (false, Vec2::ZERO);
                self.notices.push(Notice::Left { seat: seat as u8 });
            }
            (Command::Ping { at }, _) => {
                let at = at.bounded(self.state.arena.half_side as i32 * METRE);
                self.notices.push(Notice::Pinged { seat: seat as u8, at });
            }
            (Command::GiveUp, _) if seat == 0 => self.end(Phase::Lost),
            (Command::GiveUp, _) => return Err(Refusal::NotNow),
            _ => return self.with_mode(|mode, battle| mode.obey(battle, seat, command)),
        }
        Ok(())
    }

    pub(crate) fn heroes(&self) -> Vec<Hero> {
        let hero = |warden: &Warden| Hero {
            at: warden.place(),
            exposed: warden.is_exposed(),
            pickup_reach: (self.book.hero.pickup_reach
                + warden.boon(&self.book, Boon::PickupReach).length().min(FURTHEST_PICKUP))
            .min(FURTHEST_PICKUP),
            // Health is left lying for when she needs it.
            collects: if warden.health < warden.greatest_health(&self.book) { u8::MAX } else { !Item::Health.bit() },
            pulls: warden.pulls,
            ..Hero::default()
        };
        self.state.wardens.iter().map(hero).collect()
    }

    fn shots(&mut self, aims: &[Aims]) -> Vec<Shot> {
        let mut shots = Vec::new();
        for (seat, (warden, armament)) in self.state.wardens.iter_mut().zip(&self.armaments).enumerate() {
            let mut shoot = |weapon: u8, effect, (aim, back)| {
                shots.push(Shot { weapon, back, ..Shot::new(seat as u8, effect, aim) })
            };
            let guns =
                warden.caster.is_none().then_some([(Trigger::Gun, armament.gun), (Trigger::Lance, armament.lance)]);
            for (trigger, effect) in guns.into_iter().flatten() {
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
        let spawns = if self.state.phase.is_final() {
            Vec::new()
        } else {
            self.count_last_standing();
            self.with_mode(|mode, battle| mode.advance(battle))
        };
        self.end_shelters();
        self.work_magic(aims.iter().map(|aims| aims[Trigger::Gun as usize].map(|aim| aim.0)));
        let changed = self.refresh_content();
        let Conjured { casts, summons, .. } = std::mem::take(&mut self.conjured);
        let orders = Orders {
            heroes: self.heroes(),
            shots: self.shots(&aims),
            spawns,
            builds: self.builds(),
            casts,
            summons,
            ..Orders::default()
        };
        for warden in &mut self.state.wardens {
            warden.pulls = 0;
        }
        self.state.tick += 1;
        (orders, changed)
    }
}
