//! What attackers do to bodies: a shape, a payload, and what follows.

use super::{AilmentId, Chance, Dose, Marks, Payload, Roll, StatusId};
use crate::units::{FINE_METRE, FineLength, GRAVITY, Health, Length, Ticks};
use serde::{Deserialize, Serialize};

/// An index into [`Content::effects`](super::Content::effects).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EffectId(pub u16);

/// What an attacker does to bodies: a shape, its damage, and what else it lays. By default it is a pulse that does
/// nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    /// How it finds the bodies.
    pub shape: Shape,
    /// The range of a ray, a missile or an arrow with no gravity, or a chain's leap, up to 100 m. Or a lane's length or
    /// another area's radius, up to 64 m.
    pub reach: Length,
    /// Which damage tally it counts in, below [`MAX_LABELS`](crate::limits::MAX_LABELS).
    pub label: u8,
    /// To each body that it strikes.
    pub damage: Health,
    /// Added to an area's damage: this share of the greatest health of the body that it came from, out of
    /// [`WHOLE_SHARE`](crate::units::WHOLE_SHARE).
    pub share: u32,
    /// For a reaction or a full burn's trigger: the share of its own greatest health that the body takes.
    pub origin_share: u32,
    /// It misses bodies that [fly](super::Gait::Flies), and they do not set it off. A hero's or emitter's ray ignores this.
    pub is_grounded: bool,
    /// Added to the burn of each body that it strikes.
    pub burn: Option<Dose>,
    /// Added to the chill of each body that it strikes. A full chill freezes.
    pub chill: Option<Dose>,
    /// Freezes outright, and builds no mark.
    pub freeze: Option<StatusId>,
    /// The reaction that a ray's or chain's hit sets off on a settled blazing mark.
    pub on_blazing: Option<EffectId>,
    /// The same for a settled frozen mark. A reaction is a chain, a pulse or a zone.
    pub on_frozen: Option<EffectId>,
    /// For a reaction: the marks that it spends on the bodies that it reaches.
    pub spends: Marks,
    /// For a reaction: which tally it counts in. A zone renews a standing one of the same tally.
    pub reaction: u8,
    /// Ailments, a slow and a shove.
    pub payload: Payload,
    /// Means nothing to the simulation. Watchers see it.
    pub look: u8,
}

/// How an [`Effect`] finds the bodies that it strikes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Shape {
    /// For shots, emitters, structures and minions.
    Ray(Ray),
    /// For casts, and to follow from other effects.
    Chain(Chain),
    /// Strikes every body within reach, once.
    Pulse {
        /// A chain that starts from it, when it is an [`Echo`].
        then: Option<EffectId>,
    },
    /// Slows the bodies within reach, and strikes them on every beat. It is a reaction or an
    /// [aura](crate::Structure::aura).
    Zone {
        /// How long a reaction's stands. At least 1.
        duration: Ticks,
        /// The part of their speed that they lose, out of [`WHOLE`](crate::units::WHOLE).
        slow: u32,
    },
    /// Strikes every body in the rectangle that runs `reach` from a [cast](crate::Cast)'s start toward its aim, once.
    Lane {
        /// From side to side. Up to 64 m.
        width: Length,
        /// It strikes nothing that is further from its start than its aim is.
        stops_at_aim: bool,
    },
    /// For casts and minions.
    Missile(Missile),
    /// For shots, structures and [bodies](super::AttackStyle::Arrow).
    Arrow(Arrow),
}

impl Default for Shape {
    fn default() -> Self {
        Self::Pulse { then: None }
    }
}

/// Flies level for `reach`, through structures, until cover or the world's edge stops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missile {
    /// In a tick, and under 1 m.
    pub speed: FineLength,
    /// Up to 3.5 m.
    pub radius: Length,
    /// How many bodies it strikes, up to 5, and never one twice.
    pub targets: u32,
    /// It flies no further than its aim.
    pub stops_at_aim: bool,
    /// A pulse or chain where it ends, in the same tick.
    pub then: Option<EffectId>,
}

impl Default for Missile {
    fn default() -> Self {
        Self { speed: FINE_METRE / 2, radius: 0, targets: 1, stops_at_aim: false, then: None }
    }
}

/// Flies a parabola, aimed at where its target will be, and ends on the first thing that it touches.
///
/// That may be an enemy body, a cover, the ground, or a wall below its [top](crate::Setup::wall_height). It passes
/// through its own team. Those of teams 1 to 3 also strike heroes, emitters, minions and bulks. One whose target is out of
/// reach falls short, and none flies for more than [`LONGEST_FLIGHT`](crate::limits::LONGEST_FLIGHT) ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrow {
    /// As it sets out, in a tick. Up to 16 m.
    pub speed: FineLength,
    /// What its rise loses in each tick, up to 2,048. By default the Earth's [`GRAVITY`].
    pub gravity: FineLength,
    /// Up to 3.5 m.
    pub radius: Length,
    /// It takes the higher of the two curves that reach its target. Otherwise it does so only if a wall is in the way.
    pub lobs: bool,
    /// A pulse where it lands, in the same tick.
    pub then: Option<EffectId>,
}

impl Default for Arrow {
    fn default() -> Self {
        Self { speed: FINE_METRE / 2, gravity: GRAVITY, radius: 0, lobs: false, then: None }
    }
}

/// An instant line, which cover and the ground stop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ray {
    /// How many bodies each pellet strikes.
    pub targets: u32,
    /// How many lines it is, up to [`MAX_PELLETS`](crate::limits::MAX_PELLETS).
    pub pellets: u32,
    /// So many of them on each side ignore the aim's height. They fly level at three quarters of the muzzle's, and so
    /// sweep through a crowd.
    pub flankers: u32,
    /// The angle between pellets, in 1/65536 of a turn.
    pub fan: u32,
    /// The distance between parallel pellets.
    pub spacing: Length,
    /// Dealt in place of the damage when the ray meets a weak spot.
    pub weak_damage: Health,
    /// Chains that may start from each hit. At most two.
    pub follow_ups: Vec<FollowUp>,
    /// Falls on the last body that it hit.
    pub echo: Option<Echo>,
    /// Made for each body that it strikes. One that does no harm lays no status and starts no chain or echo.
    pub roll: Option<Roll>,
}

impl Default for Ray {
    fn default() -> Self {
        Self {
            targets: 1,
            pellets: 1,
            flankers: 0,
            fan: 0,
            spacing: 0,
            weak_damage: 0,
            follow_ups: Vec::new(),
            echo: None,
            roll: None,
        }
    }
}

/// A chain that may start from a ray's hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FollowUp {
    /// An effect of that shape.
    pub chain: EffectId,
    /// For each hit.
    pub chance: Chance,
}

/// A pulse that falls every `period` on the body last hit, while that hit is at most `window` old.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Echo {
    /// An effect of that shape.
    pub pulse: EffectId,
    /// From one to the next.
    pub period: Ticks,
    /// How long after a hit they go on.
    pub window: Ticks,
}

/// Leaps from body to nearest body, and never to one twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    /// How many bodies it strikes. At least 1.
    pub targets: u32,
    /// Whether the body that it starts from is its first target. Otherwise that body is spared.
    pub strikes_origin: bool,
    /// It leaps only to frozen bodies.
    pub seeks_frozen: bool,
    /// Each leap deals half of the hit before it, in place of the damage.
    pub halves: bool,
    /// It leaps to the highest level of this ailment within reach, and among equals to the nearest.
    pub prefers: Option<AilmentId>,
    /// A chain that carries on from its last body.
    pub then: Option<EffectId>,
}

impl Effect {
    pub(crate) fn is_area(&self) -> bool {
        matches!(self.shape, Shape::Pulse { .. } | Shape::Zone { .. } | Shape::Lane { .. })
    }

    pub(crate) fn ray(&self) -> Option<&Ray> {
        if let Shape::Ray(ray) = &self.shape { Some(ray) } else { None }
    }

    pub(crate) fn missile(&self) -> Option<&Missile> {
        if let Shape::Missile(missile) = &self.shape { Some(missile) } else { None }
    }

    pub(crate) fn arrow(&self) -> Option<&Arrow> {
        if let Shape::Arrow(arrow) = &self.shape { Some(arrow) } else { None }
    }

    pub(crate) fn reactions(&self) -> impl Iterator<Item = EffectId> {
        [self.on_blazing, self.on_frozen].into_iter().flatten()
    }
}

impl EffectId {
    pub(crate) fn row(self) -> u32 {
        u32::from(self.0) + 1
    }
}
