//! A [`Battle`] as a player sees it, in metres, seconds and points. Nothing here changes a game.
//!
//! Positions are `[east, north]`. Guns, elements and the rest are numbered from 0, as [`Rules`](crate::Rules) lists
//! them.
//! What stands in a siege or on the stair is in a game's [summary](crate::Game::summary).

#[doc(hidden)]
mod caster;
mod event;
#[doc(hidden)]
pub(crate) mod figures;
mod hazard;
mod hero;
mod names;
mod offer;
mod place;
pub(crate) mod precise;
#[doc(hidden)]
mod shown;

pub use crate::command::{ChoiceView, OptionView};
pub use crate::rules::{Rarity, Stat};
pub use hero::{LineView, WardenView};
pub use names::BreedView;
pub use offer::{CardFace, CardView, OfferView};
pub use place::{ArenaView, CoverView, StandView};
#[doc(hidden)]
pub use {
    crate::battle::{Award, CoverKind, PairCount},
    caster::*,
    event::EventView,
    figures::{Figures, Gauge},
    hazard::HazardView,
    shown::BuildView,
};

use crate::battle::{Battle, Outcome, Phase};
use crate::notice::Payout;
use crate::rules::Rules;
use throng_compute::units::{METRE, POINT, SECOND, Ticks};
use throng_compute::{Kind, Sensed, Vec2};

pub(crate) fn metres(length: i32) -> f32 {
    length as f32 / METRE as f32
}

pub(crate) fn in_metres(place: Vec2) -> [f32; 2] {
    [place.x, place.y].map(metres)
}

/// A position in metres, as the place that a command takes.
pub fn place(metres: [f32; 2]) -> Vec2 {
    let [x, y] = metres.map(|length| (length * METRE as f32).round() as i32);
    Vec2::new(x, y)
}

pub(crate) fn seconds(ticks: u32) -> f32 {
    ticks as f32 / SECOND as f32
}

pub(crate) fn points(health: impl Into<u64>) -> f32 {
    health.into() as f32 / POINT as f32
}

impl Battle {
    /// Those in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of ticks played.
    pub fn tick(&self) -> Ticks {
        self.common.clock.tick
    }

    /// What is going on.
    pub fn phase(&self) -> Phase {
        self.common.clock.phase
    }

    /// The wave being fought or last fought, and 1 before the first.
    pub fn wave(&self) -> u32 {
        self.common.clock.wave
    }

    /// How many are over.
    pub fn waves_held(&self) -> u32 {
        self.common.clock.waves_held
    }

    /// How many monsters there are, as of the last report.
    pub fn alive(&self) -> u32 {
        self.common.crowd.alive
    }

    /// What the run has come to so far.
    pub fn outcome(&self) -> Outcome {
        self.common.clock.outcome()
    }

    /// Whether a game that is lost was ended by its player, and not by the monsters.
    pub fn was_given_up(&self) -> bool {
        self.was_given_up
    }

    /// What a seat has earned since it was last paid.
    #[doc(hidden)]
    pub fn owed(&self, seat: usize) -> Payout {
        self.common.owed(seat)
    }

    /// The game's [seed](crate::GameOptions::seed).
    pub fn seed(&self) -> u64 {
        self.common.seed
    }

    /// The game's [density](crate::GameOptions::density).
    pub fn density(&self) -> u32 {
        self.common.density.times
    }

    /// How many of this density's monsters count as one.
    #[doc(hidden)]
    pub fn crowd_scale(&self) -> u32 {
        self.common.density.monsters
    }

    /// The monsters by `kind`, as strong as this wave makes them, in the world's own units.
    pub fn kinds(&self) -> &[Kind] {
        &self.common.content.rows.kinds
    }

    /// The seconds until the next wave opens or the day ends, where that is settled.
    pub fn countdown(&self) -> Option<f32> {
        let until = match self.common.clock.phase {
            Phase::Gathering { until } => until? + self.mode.first_wave_delay(),
            Phase::Prelude { until } | Phase::Breather { until } | Phase::Day { until } | Phase::Dusk { until } => {
                until
            }
            Phase::Lull { until } if until > self.common.clock.tick => until,
            _ => return None,
        };
        Some(seconds(until.saturating_sub(self.common.clock.tick)))
    }

    /// Those alive, and those that the wave has still to send.
    pub fn monsters_left(&self) -> u64 {
        self.common.crowd.standing + self.mode.unsent(&self.common)
    }

    /// A living boss, wherever it is, in the world's own units.
    pub fn boss(&self) -> Option<&Sensed> {
        self.common.crowd.boss.as_ref()
    }
}
