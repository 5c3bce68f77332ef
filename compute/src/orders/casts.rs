//! The heroes' instantaneous orders: casts and summonses.

use crate::content::{EffectId, MAX_RANGE, MAX_TICKS, Shape};
use crate::error::{Error, ensure, require};
use crate::math::Vec2;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::{CastRow, MinionAi, MinionRow};
use crate::units::{Health, Length, METRE, TURN, Ticks};
use serde::{Deserialize, Serialize};

const MAX_FAN: u32 = 4096;

/// One effect, this tick. Places outside the world are brought within range, not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast {
    /// The hero that it is tallied for.
    pub seat: u8,
    /// A pulse at `at`, a chain that seeks its first target from `at`, or a lane or missile from `from` toward `at`.
    pub effect: EffectId,
    /// Where it starts, in 1/1024 m.
    pub from: Vec2,
    /// What it is aimed at, in 1/1024 m.
    pub at: Vec2,
    /// Replaces `at` with a body's place, searched from `from`. If there is none the cast does nothing.
    pub seek: Seek,
    /// How many missiles, up to 4,096.
    pub count: u32,
    /// The angle between two missiles, in 1/65536 of a turn. They are centred on the aim.
    pub fan: u32,
    /// Added to a pulse's or lane's damage.
    pub bonus: Health,
}

/// Which body within a reach a [`Cast`] aims itself at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Seek {
    /// It keeps its aim.
    #[default]
    None,
    /// The nearest, or on a tie the lowest id.
    Nearest(Length),
    /// The one with the most health left, or on a tie the lowest id.
    Healthiest(Length),
}

/// Fills one of the [places for minions](crate::Capacity::minions), or with `None` empties it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summons {
    /// From 0. A minion that is there is replaced.
    pub place: u32,
    /// Who comes.
    pub summoned: Option<Summoned>,
}

/// A new minion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summoned {
    /// Its owner.
    pub seat: u8,
    /// A row of [`Content::minions`](crate::Content::minions).
    pub minion: u8,
    /// Where it rises, in 1/1024 m.
    pub at: Vec2,
    /// It acts in this many ticks, starting with that of its summons.
    pub lasts: Option<Ticks>,
}

impl Cast {
    /// One that does not seek, with one missile if it has any.
    pub fn new(seat: u8, effect: EffectId, from: Vec2, at: Vec2) -> Self {
        Self { seat, effect, from, at, seek: Seek::None, count: 1, fan: 0, bonus: 0 }
    }

    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Error> {
        require("a cast's seat", u32::from(self.seat), 0..=MAX_HEROES - 1)?;
        if let Seek::Nearest(reach) | Seek::Healthiest(reach) = self.seek {
            require("the reach of a cast's search", reach, 0..=MAX_RANGE)?;
        }
        match setup.content.shape_of(self.effect)? {
            Shape::Pulse { .. } | Shape::Lane { .. } | Shape::Chain(_) => Ok(()),
            Shape::Missile(_) => {
                require("the number of a cast's missiles", self.count, 1..=MAX_FAN)?;
                require("a cast's fan", self.fan, 0..=TURN)?;
                ensure(setup.capacity.missiles > 0, || "this world has no room for missiles".into())
            }
            Shape::Ray(_) | Shape::Zone { .. } | Shape::Arrow(_) => {
                Err(Error::Invalid("a cast must be a pulse, a lane, a chain or a missile".into()))
            }
        }
    }

    /// With no places yet for its missiles.
    pub(crate) fn row(&self, setup: &Setup) -> CastRow {
        let half_side = setup.half_side as i32 * METRE;
        let (from, at) = (self.from.bounded(half_side), self.at.bounded(half_side + FAR));
        let (seek_rank, seek_reach) = match self.seek {
            Seek::None => (RANK_NEAREST, -1),
            Seek::Nearest(reach) => (RANK_NEAREST, reach),
            Seek::Healthiest(reach) => (RANK_HEALTHIEST, reach),
        };
        CastRow {
            source: u32::from(self.seat) << 10 | self.effect.row(),
            from_x: from.x,
            from_y: from.y,
            x: at.x,
            y: at.y,
            bonus: self.bonus,
            seek_rank,
            seek_reach,
            count: setup.content.effect(self.effect).missile().map_or(0, |_| self.count),
            fan: self.fan as i32,
            ..CastRow::default()
        }
    }
}

impl Summoned {
    /// One that stays until it is killed or replaced.
    pub fn new(seat: u8, minion: u8, at: Vec2) -> Self {
        Self { seat, minion, at, lasts: None }
    }
}

impl Summons {
    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Error> {
        ensure(self.place < setup.capacity.minions, || {
            format!("there is no place {}: this world has {} for minions", self.place, setup.capacity.minions)
        })?;
        let Some(Summoned { seat, minion, lasts, .. }) = self.summoned else { return Ok(()) };
        require("a minion's seat", u32::from(seat), 0..=MAX_HEROES - 1)?;
        require("a minion's time", lasts.unwrap_or(1), 1..=MAX_TICKS)?;
        let kind = setup.content.minions.get(usize::from(minion));
        setup.content.check_minion(kind.ok_or_else(|| Error::Invalid(format!("there is no minion {minion}")))?)
    }

    pub(crate) fn rows(&self, setup: &Setup, tick: Ticks) -> (MinionRow, MinionAi) {
        let Some(Summoned { seat, minion, at, lasts, .. }) = self.summoned else { return Default::default() };
        let position = at.bounded(setup.half_side as i32 * METRE).to_position();
        let row = MinionRow {
            kind: u32::from(minion) + 1,
            seat: seat.into(),
            x: position.x,
            y: position.y,
            health: setup.content.minions[usize::from(minion)].health.unwrap_or(0),
            born: tick,
            until: lasts.map_or(0, |lasts| tick + lasts),
        };
        (row, MinionAi { facing: Vec2::new(0, -UNIT).packed(), ..MinionAi::default() })
    }
}
