//! Conditions that stack on a body and end by the clock, and the payloads that lay them.

use super::{Chance, EffectId};
use crate::shaders::constants::MAX_HEROES;
use crate::units::{Health, Length, Ticks};
use serde::{Deserialize, Serialize};

/// An index into [`Content::ailments`](super::Content::ailments).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AilmentId(pub u8);

/// A level and a time. A dose adds to the level and renews the time, and when the time ends the level clears.
///
/// A dose of T ticks holds a body in its own tick and the next T - 1. It hurts on the beats, and
/// adds to the damage, of the T ticks after its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ailment {
    /// Its greatest level, by [stature](super::Stature). Up to 4,095.
    pub most: [u32; 4],
    /// Scales a dose's ticks, by stature. With 0 the body is immune.
    pub lasts_permille: [u32; 4],
    /// On reaching `most` it clears, lays `becomes` at once, and owes its owner's [overload](Potency::overload).
    pub resets: bool,
    /// Another ailment, of one level for this long.
    pub becomes: Option<(AilmentId, Ticks)>,
    /// No dose lands while the body has that one.
    pub barred_by: Option<AilmentId>,
    /// Once it is laid, no further dose lands for this long.
    pub rest: Ticks,
    /// What it keeps the body from doing.
    pub hold: Hold,
    /// Thousandths added to all the damage that the body takes, summed over its ailments.
    pub takes_more: u32,
    /// Thousandths taken off the body's attacks. The largest counts.
    pub deals_less: u32,
    /// That of its owner is used, who is the lowest seat among the latest tick's doses.
    pub by_seat: [Potency; MAX_HEROES as usize],
}

/// What an [`Ailment`] keeps a body from doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hold {
    /// Nothing.
    #[default]
    Free,
    /// It cannot walk.
    Rooted,
    /// It cannot act, and a shot's warning is cancelled.
    Stunned,
}

/// What an ailment does in one hero's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Potency {
    /// Which damage tally it counts in.
    pub label: u8,
    /// Dealt on each beat, for each level.
    pub flat: Health,
    /// Of the body's greatest health on each beat, out of [`WHOLE_SHARE`](crate::units::WHOLE_SHARE).
    pub share: u32,
    /// A pulse that lands at the body a tick after it resets, and strikes it too.
    pub overload: Option<EffectId>,
}

/// A dose of an ailment, rolled for each hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Affliction {
    /// Which it lays.
    pub ailment: AilmentId,
    /// The levels that it adds. Up to 4,095.
    pub amount: u32,
    /// How long it lasts. Up to 4,095.
    pub ticks: Ticks,
    /// That it lands.
    pub chance: Chance,
}

/// What an effect does to a body besides damage. It needs a world that [ails](crate::Setup::ails).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payload {
    /// At most four.
    pub afflictions: Vec<Affliction>,
    /// Of an area, for this tick, out of [`WHOLE`](crate::units::WHOLE). Only the strongest counts.
    pub slow: u32,
    /// Knock-back over the next few ticks, from a pulse's centre or along a lane. Up to 16 m, and the largest wins.
    pub shove: Length,
    /// Laid if cover, a bulky structure or the world's edge stops the shove short.
    pub when_pinned: Option<Affliction>,
    /// A body under this area that gains the ailment in this tick, from any source, owes the pulse next tick.
    pub on_onset: Option<(AilmentId, EffectId)>,
    /// Of all such areas over a body in a tick only the largest strikes, or on a tie the lowest attacker's.
    pub is_once: bool,
}
