//! What is built while a world runs: things that attack, slow, or stand in the way.

use crate::content::{EffectId, MAX_RANGE, MAX_TICKS, Shape};
use crate::error::{Error, ensure, require};
use crate::math::Vec2;
use crate::setup::Setup;
use crate::units::{Length, METRE, Ticks};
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
}

/// Something built, that attacks, slows or stands in the way.
///
/// It has no health here: [reports](crate::StructureReport) say what it took, and its owner takes it down.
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
}

/// How a structure attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    /// A ray of one pellet, which strikes its target and no other body; an arrow; or a pulse, which lands on the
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
}

impl Weapon {
    /// One that takes the nearest body, and has no reserve.
    pub fn new(effect: EffectId, reach: Length, period: Ticks) -> Self {
        Self { effect, reach, period, target: Target::Nearest, reserve: None }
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
}

impl Build {
    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Error> {
        ensure(self.place < setup.structures, || {
            format!("there is no place {}: this world has {} for structures", self.place, setup.structures)
        })?;
        require("a structure's wait", self.wait.unwrap_or(0), 0..=MAX_TICKS)?;
        self.structure.map_or(Ok(()), |structure| structure.check(setup))
    }
}

impl Structure {
    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Error> {
        setup.check_place("a structure", self.at)?;
        if let Some(aura) = self.aura {
            ensure(matches!(setup.content.shape_of(aura)?, Shape::Zone { .. }), || "an aura must be a zone".into())?;
        }
        require("a structure's detour", self.bulk.map_or(0, |bulk| bulk.detour), 0..=Length::MAX)?;
        self.weapon.map_or(Ok(()), |weapon| weapon.check(setup))
    }
}

impl Weapon {
    fn check(&self, setup: &Setup) -> Result<(), Error> {
        let is_plain_ray = |id: EffectId| {
            let shape = setup.content.shape_of(id)?;
            Ok::<_, Error>(matches!(shape, Shape::Ray(ray) if (ray.pellets, ray.targets) == (1, 1)))
        };
        let is_pulse = matches!(setup.content.shape_of(self.effect)?, Shape::Pulse { .. });
        let is_arrow = matches!(setup.content.shape_of(self.effect)?, Shape::Arrow(_));
        ensure(is_pulse || is_arrow || is_plain_ray(self.effect)?, || {
            "a structure's weapon must be a pulse, an arrow, or a ray of one pellet and one target".into()
        })?;
        if is_arrow {
            setup.check_room_for_arrows()?;
        }
        require("a weapon's reach", self.reach, 0..=MAX_RANGE)?;
        require("a weapon's period", self.period, 1..=MAX_TICKS)?;
        let Some(reserve) = self.reserve else { return Ok(()) };
        ensure(is_plain_ray(reserve.effect)?, || "a reserve must be a ray of one pellet and one target".into())?;
        require("a reserve's shots", reserve.shots, 1..=u8::MAX.into())
    }
}
