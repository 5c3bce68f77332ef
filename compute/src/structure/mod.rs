//! What players build while a world runs: things that attack, slow, or stand in the way.

mod check;
pub(crate) mod flow;
mod news;
pub(crate) mod plots;
mod standing;

pub(crate) use standing::Standing;

use crate::content::{EffectId, Verdict};
use crate::math::Vec2;
use crate::units::{Health, Length, METRE, Ticks};
use serde::{Deserialize, Serialize};

/// The side of the squares that [bulky](Bulk) structures fill. One of their corners is the world's centre.
pub const PLOT: Length = 2 * METRE;

/// Fills, changes or empties one of the world's [places](crate::Setup::structures), as the tick starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub place: u32,
    pub structure: Option<Structure>,
    /// Its next attack comes this many ticks from now, or later. Otherwise it keeps the place's clock.
    pub wait: Option<Ticks>,
}

/// It has no health here: [reports](StructureReport) say what it took, and its owner takes it down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Structure {
    pub at: Vec2,
    pub weapon: Option<Weapon>,
    /// A zone that stands on it for as long as it does.
    pub aura: Option<EffectId>,
    /// Without one, bodies pass through it and never attack it.
    pub bulk: Option<Bulk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    /// A ray of one pellet, which strikes its target and no other body, or a pulse, which lands on the
    /// structure itself.
    pub effect: EffectId,
    /// Between centres, in place of a ray's own range. With no body this near, it holds its attack.
    pub reach: Length,
    /// From one attack to the next.
    pub period: Ticks,
    pub target: Target,
    pub reserve: Option<Reserve>,
}

/// Ties go to the lowest id. With no [`Reserve`], a weapon takes a body that is immune to it only if there is no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Target {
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
    pub is_goal: bool,
    /// [Climbers](crate::Gait::Climbs) go for the nearest of these before any goal.
    pub is_prey: bool,
}

/// A tick's news of one structure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StructureReport {
    pub place: u32,
    /// All that bodies dealt it. The sum stops at the greatest word.
    pub harm: Health,
    pub strike: Option<Strike>,
}

/// A structure's attack. For a pulse, the body is the one that set it off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub body: u32,
    pub kind: u8,
    pub at: Vec2,
    /// Which of the reserve's shots it was, counted from 1, or 0 for the weapon's own.
    pub reserve_shot: u8,
    /// 0 if none was rolled.
    pub d20: u8,
    pub verdict: Verdict,
    pub amount: Health,
    /// It harmed the body, which died in this tick, whoever else struck it too.
    pub is_fatal: bool,
}
