//! The burn and chill gauges, and the marks that they leave when they fill.

use super::EffectId;
use crate::shaders::constants::{MARK_BLAZING, MARK_FROZEN, WHOLE};
use crate::units::Ticks;
use serde::{Deserialize, Serialize};

/// An index into [`Content::statuses`](super::Content::statuses).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatusId(pub u16);

/// An amount for a gauge, in the same steps as [`Kind::full_burn`](super::Kind::full_burn).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dose {
    /// How the gauge acts if this dose owns it.
    pub status: StatusId,
    /// How many it adds.
    pub steps: u32,
}

/// How a burn or a chill acts, in the name of whoever laid it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// Of one tick's doses the highest rank, then the first attacker, owns the gauge. Up to 15.
    pub rank: u8,
    /// Which tally a burn's damage counts in.
    pub label: u8,
    /// What a full burn deals each beat, in 1/10,000 of a point. One filled to `b` deals `b × (0.4 + 0.6 b)` of that.
    pub flat: u32,
    /// Added to `flat`: this share of the body's greatest health, out of [`WHOLE_SHARE`](crate::units::WHOLE_SHARE).
    pub share: u32,
    /// How long its freeze lasts.
    pub freeze_ticks: Ticks,
    /// A pulse that lands a tick after this burn fills (which empties it), or after a body dies in
    /// this freeze.
    pub trigger: Option<EffectId>,
    /// A pulse that lands a tick after a body dies in this burn. It takes the place of that tick's trigger.
    pub on_death: Option<EffectId>,
}

impl Status {
    pub(crate) fn pulses(&self) -> impl Iterator<Item = EffectId> {
        [self.trigger, self.on_death].into_iter().flatten()
    }
}

/// What a full gauge leaves on a body. Once it has [settled](crate::StatusClock::mark_settles), a hit can set off a
/// reaction on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mark {
    /// Of a full burn.
    Blazing,
    /// Of a full chill, for as long as the freeze.
    Frozen,
}

impl Mark {
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        match bits {
            MARK_BLAZING => Some(Self::Blazing),
            MARK_FROZEN => Some(Self::Frozen),
            _ => None,
        }
    }
}

/// A set of marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// [`Mark::Blazing`].
    pub blazing: bool,
    /// [`Mark::Frozen`].
    pub frozen: bool,
}

/// The timing of statuses and marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatusClock {
    /// Burns and zones deal damage on ticks whose number divides by this.
    pub beat: Ticks,
    /// From the last dose until a burn starts to fade.
    pub burn_delay: Ticks,
    /// How long a full burn takes to fade.
    pub burn_fades: Ticks,
    /// From the last dose until a chill starts to fade.
    pub chill_delay: Ticks,
    /// How long a full chill takes to fade.
    pub chill_fades: Ticks,
    /// How much a full chill would slow a body, out of [`WHOLE`](crate::units::WHOLE).
    pub chill_slow: u32,
    /// From a mark's building until another attacker can set it off.
    pub mark_settles: Ticks,
    /// From a mark's building until its builder can set it off.
    pub mark_settles_for_builder: Ticks,
    /// After its mark is spent, a body takes no other for this long.
    pub mark_rest: Ticks,
    /// How long a blazing mark outlasts a full burn.
    pub blazing_lasts: Ticks,
}

impl Default for StatusClock {
    fn default() -> Self {
        Self {
            beat: 30,
            burn_delay: 120,
            burn_fades: 360,
            chill_delay: 90,
            chill_fades: 200,
            chill_slow: WHOLE / 2,
            mark_settles: 15,
            mark_settles_for_builder: 60,
            mark_rest: 240,
            blazing_lasts: 300,
        }
    }
}
