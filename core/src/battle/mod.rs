//! What all modes share, as a state machine: reports and commands in, orders out. It never touches the GPU.

pub mod arena;
#[doc(hidden)]
mod awards;
mod check;
mod content;
mod course;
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
mod tick;
mod walking;
mod warden;
mod works;

pub use awards::{Award, PairCount};
pub(crate) use check::{MOST_COUNTED, MOST_WAVES};
pub use course::Course;
pub(crate) use course::CourseState;
pub(crate) use deck::{Hand, Offer};
pub(crate) use mode::Mode;
pub(crate) use phases::WaveRecord;
pub use phases::{Outcome, Phase};
pub(crate) use purse::Purse;
pub(crate) use warden::{Record, Warden};
pub(crate) use works::vacant_place;

use crate::command::Notice;
use crate::content::weapons::Armament;
use crate::error::Error;
use crate::game::GameOptions;
use crate::heroes::elementalist::{Apple, Conjured, Working};
use crate::rules::{Book, Density, Rules};
use arena::Arena;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use throng_compute::math::Dice;
use throng_compute::units::Ticks;
use throng_compute::{Content, Sensed};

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
    content_of: Option<content::Sources>,
    /// Among the effects, where the Elementalists' start.
    pub(crate) first_art: usize,
    pub(crate) conjured: Conjured,
    works: works::Works,
    pub(crate) notices: Vec<Notice>,
    /// It only changes what the end is called, so it is no part of the state.
    was_given_up: bool,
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
            was_given_up: false,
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

    /// Where there are no wardens, the one player has seat 0.
    pub(crate) fn is_seated(&self, seat: usize) -> bool {
        self.state.wardens.get(seat).map_or(seat == 0 && !self.rules.has_wardens(), |warden| warden.connected)
    }
}
