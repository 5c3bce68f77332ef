//! A [`Battle`] as a player sees it, in metres, seconds and points. Nothing here changes a game.
//!
//! Positions are `[east, north]`. Guns, elements and the rest are numbered from 0, as [`Rules`](crate::Rules) lists them.
//! What stands in a siege or on the stair is in a game's [summary](crate::Game::summary).

#[doc(hidden)]
pub(crate) mod caster;
mod choice;
#[doc(hidden)]
pub(crate) mod figures;
mod names;
mod offer;
mod place;
#[doc(hidden)]
pub(crate) mod shown;
mod warden;

#[doc(hidden)]
pub use crate::battle::{Award, PairCount};
#[doc(hidden)]
pub use {caster::*, figures::*, shown::*};

pub use crate::rules::{Rarity, Stat};
pub use choice::{ChoiceView, OptionView};
pub use names::BreedView;
pub use offer::{CardFace, CardView, OfferView};
pub use place::{ArenaView, CoverView, StandView};
pub use warden::{LineView, WardenView};

use crate::battle::{Battle, Phase};
use throng_compute::units::{METRE, POINT, SECOND};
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
    /// The game's [seed](crate::GameOptions::seed).
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// How many times the monsters there are.
    pub fn density(&self) -> u32 {
        self.state.density
    }

    /// The monsters by `kind`, as strong as this wave makes them, in the world's own units.
    pub fn kinds(&self) -> &[Kind] {
        &self.content.kinds
    }

    /// The seconds until the next wave opens or the day ends, where that is settled.
    pub fn countdown(&self) -> Option<f32> {
        let until = match self.state.phase {
            Phase::Gathering { until } => until? + self.book.pace.first_wave,
            Phase::Prelude { until } | Phase::Breather { until } | Phase::Day { until } | Phase::Dusk { until } => {
                until
            }
            Phase::Lull { until } if until > self.state.tick => until,
            _ => return None,
        };
        Some(seconds(until.saturating_sub(self.state.tick)))
    }

    /// Those alive, and those that the wave has still to send.
    pub fn monsters_left(&self) -> u64 {
        self.state.standing + self.mode().unsent(self)
    }

    /// A living boss, wherever it is, in the world's own units.
    pub fn boss(&self) -> Option<&Sensed> {
        self.state.boss.as_ref()
    }
}
