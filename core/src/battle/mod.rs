//! What all modes share, as a state machine: reports and commands in, orders out. It never touches the GPU.

mod arena;
#[doc(hidden)]
mod awards;
mod check;
mod clock;
mod common;
mod content;
mod crowd_counts;
pub(crate) mod damage;
pub(crate) mod director;
mod mode;
pub(crate) mod offers;
#[doc(hidden)]
mod party;
pub(crate) mod revival;
pub(crate) mod specials;
pub(crate) mod spells;
mod structures;
pub(crate) mod tallies;
#[cfg(test)]
pub(crate) mod test_support;
mod tick;
pub(crate) mod walking;

pub(crate) use arena::Arena;
pub use arena::CoverKind;
pub use awards::Award;
pub(crate) use check::{MOST_COUNTED, MOST_WAVES};
pub(crate) use clock::{Clock, WaveRecord};
pub use clock::{Outcome, Phase};
pub(crate) use common::{Common, CommonState, Crowd};
pub(crate) use mode::{Decision, Goal, Mode, Tactics};
pub use party::PairCount;
pub(crate) use party::Party;
pub(crate) use specials::Hazard;

use crate::error::Error;
use crate::notice::Notice;
use crate::rules::Rules;
use content::CompiledContent;
use std::any::Any;
use throng_compute::limits::MAX_MINIONS;
use throng_compute::{Capacity, Report, Setup};

/// Above what four Elementalists keep in flight.
const MISSILES: u32 = 1024;

/// The CPU's side of a game: its clock, its waves and its players. It knows the crowd by reports, which are two ticks
/// old.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(crate) rules: Rules,
    pub(crate) common: Common,
    pub(crate) mode: Box<dyn Mode>,
    /// It only changes what the end is called, so it is no part of the state.
    pub(crate) was_given_up: bool,
}

impl Battle {
    /// Its content is still to be [made](Self::refresh_content).
    pub(crate) fn new(rules: Rules, state: CommonState, mode: Box<dyn Mode>) -> Result<Self, Error> {
        let common = Common::new(rules.common.clone(), state).map_err(Error::Invalid)?;
        Ok(Self { rules, common, mode, was_given_up: false })
    }

    /// The mode, if it is this one.
    pub(crate) fn mode_as<T: Mode>(&self) -> Option<&T> {
        (&*self.mode as &dyn Any).downcast_ref()
    }

    /// For code that knows which mode this is.
    pub(crate) fn parts_mut<T: Mode>(&mut self) -> (&mut T, &mut Common) {
        ((&mut *self.mode as &mut dyn Any).downcast_mut().expect("it is this mode"), &mut self.common)
    }

    pub(crate) fn hash(&self) -> u64 {
        self.mode.hash(&self.common.state().into_hashed())
    }

    /// The world that this game needs, with room for its waves.
    pub(crate) fn setup(&self) -> Setup {
        let Common { rules, arena, .. } = &self.common;
        let mut setup = Setup {
            seed: self.common.seed,
            half_side: arena.half_side,
            edge: arena.edge,
            content: self.common.content.rows.clone(),
            terrain: arena.terrain.clone(),
            covers: arena.covers.clone(),
            hero: rules.hero.shape,
            clock: rules.clock,
            ..Setup::default()
        };
        if rules.spell_rules.is_some() {
            setup.capacity = Capacity { missiles: MISSILES, minions: MAX_MINIONS, ..setup.capacity };
            (setup.casts, setup.ails) = (spells::MOST_CASTS, true);
        }
        let (mut setup, troops) = (self.mode.setup(&self.common, setup), spells::minions::most_troops(&self.common));
        let has_archers = rules.monsters.iter().any(|monster| monster.arrow.is_some());
        setup.teams = troops > 0;
        setup.capacity.bodies += troops;
        setup.capacity.arrows += troops / 2 + if has_archers || setup.teams { setup.capacity.projectiles } else { 0 };
        setup
    }

    /// Returns whether the content changed.
    pub(crate) fn refresh_content(&mut self) -> bool {
        let is_stale = !self.common.content.is_current(&self.common, &*self.mode);
        if is_stale {
            self.common.content = CompiledContent::of(&self.common, &*self.mode);
        }
        is_stale
    }

    /// `waiting` is how many bodies have been ordered that the report does not show.
    pub(crate) fn apply(&mut self, report: &Report, waiting: u64) {
        tallies::apply(&mut self.common, report, waiting);
        self.mode.apply(&mut self.common, &tallies::of_waves(&self.rules, report));
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.common.notices)
    }
}
