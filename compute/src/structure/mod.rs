//! What is built while a world runs: things that attack, slow, or stand in the way.

mod check;
pub(crate) mod flow;
mod news;
pub(crate) mod plots;
mod standing;

pub(crate) use standing::Standing;

use crate::content::{EffectId, Verdict};
use crate::math::Vec2;
use crate::more::More;
use crate::units::{Health, Length, METRE, Ticks};
use serde::{Deserialize, Serialize};

/// The side of the squares that [bulky](Bulk) structures fill. One of their corners is the world's centre.
pub const PLOT: Length = 2 * METRE;

/// Fills, changes or empties one of the world's [places](crate::Setup::structures), as the tick starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    /// From 0.
    pub place: u32,
    /// What stands there from now on.
    pub structure: Option<Structure>,
    /// Its next attack comes this many ticks from now, or later. Otherwise it keeps the place's clock.
    pub wait: Option<Ticks>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _more: More,
}

/// Something built, that attacks, slows or stands in the way.
///
/// It has no health here: [reports](StructureReport) say what it took, and its owner takes it down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Structure {
    /// In 1/1024 m. No two bulky ones may stand in one plot.
    pub at: Vec2,
    /// What it attacks with.
    pub weapon: Option<Weapon>,
    /// A zone that stands on it for as long as it does.
    pub aura: Option<EffectId>,
    /// Without one, bodies pass through it and never attack it.
    pub bulk: Option<Bulk>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _more: More,
}

/// How a structure attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    /// A ray of one pellet, which strikes its target and no other body, or a pulse, which lands on the
    /// structure itself.
    pub effect: EffectId,
    /// Between centres, in place of a ray's own range. With no body this near, it holds its attack.
    pub reach: Length,
    /// From one attack to the next.
    pub period: Ticks,
    /// Which body within reach it takes.
    pub target: Target,
    /// For a target that is immune.
    pub reserve: Option<Reserve>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _more: More,
}

impl Weapon {
    /// One that takes the nearest body, and has no reserve.
    pub fn new(effect: EffectId, reach: Length, period: Ticks) -> Self {
        Self { effect, reach, period, target: Target::Nearest, reserve: None, _more: More }
    }
}

/// Which body a [`Weapon`] takes.
///
/// Ties go to the lowest id. With no [`Reserve`], a weapon takes a body that is immune to it only if there is no
/// other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// Between centres.
    Nearest,
    /// Along the [path](crate::Setup::path).
    Furthest,
}

/// What a weapon fires instead at a target that is immune to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reserve {
    /// A ray.
    pub effect: EffectId,
    /// One a tick, at the same body while it lives and then at the next target. Once begun, they
    /// all come, even if the reserve is taken away or they must wait for a target. Only losing the
    /// weapon ends them.
    pub shots: u32,
}

/// It fills the [`PLOT`] that it stands in. Bodies take the cheapest way to a goal, and strike what blocks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bulk {
    /// Bodies go round it, unless that is longer by more than this.
    pub detour: Length,
    /// Bodies make for it in place of the heroes.
    pub is_goal: bool,
    /// [Climbers](crate::Gait::Climbs) go for the nearest of these before any goal.
    pub is_prey: bool,
    #[doc(hidden)]
    #[serde(skip)]
    pub _more: More,
}

/// A tick's news of one structure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StructureReport {
    /// Which structure.
    pub place: u32,
    /// All that bodies dealt it. The sum stops at the greatest word.
    pub harm: Health,
    /// Its attack, if it made one.
    pub strike: Option<Strike>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _more: More,
}

/// A structure's attack. For a pulse, the body is the one that set it off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    /// The body's id.
    pub body: u32,
    /// The body's kind.
    pub kind: u8,
    /// Where the body stood, in 1/1024 m.
    pub at: Vec2,
    /// Which of the reserve's shots it was, counted from 1, or 0 for the weapon's own.
    pub reserve_shot: u8,
    /// 0 if none was rolled.
    pub d20: u8,
    /// A hit, if none was rolled.
    pub verdict: Verdict,
    /// The damage, after resistance.
    pub amount: Health,
    /// It harmed the body, which died in this tick, whoever else struck it too.
    pub is_fatal: bool,
    #[doc(hidden)]
    #[serde(skip)]
    pub _more: More,
}
