//! The heroes' instantaneous orders: casts and summonses.

use crate::content::EffectId;
use crate::math::Vec2;
use crate::units::{Health, Length, Ticks};
use serde::{Deserialize, Serialize};

/// One effect, this tick. Places outside the world are brought within range, not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast {
    pub seat: u8,
    /// A pulse at `at`, a chain that seeks its first target from `at`, or a lane or missile from `from` toward `at`.
    pub effect: EffectId,
    pub from: Vec2,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seek {
    #[default]
    None,
    Nearest(Length),
    /// The one with the most health left, or on a tie the lowest id.
    Healthiest(Length),
}

/// Fills one of the [places for minions](crate::Capacity::minions), or with `None` empties it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summons {
    pub place: u32,
    pub summoned: Option<Summoned>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summoned {
    pub seat: u8,
    /// A row of [`Content::minions`](crate::Content::minions).
    pub minion: u8,
    pub at: Vec2,
    /// It acts in this many ticks, starting with that of its summons.
    pub lasts: Option<Ticks>,
}

impl Cast {
    pub fn new(seat: u8, effect: EffectId, from: Vec2, at: Vec2) -> Self {
        Self { seat, effect, from, at, seek: Seek::None, count: 1, fan: 0, bonus: 0 }
    }
}
