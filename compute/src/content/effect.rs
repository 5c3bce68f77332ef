//! What attackers do to bodies: a shape, a payload, and what follows.

use super::{AilmentId, Chance, Payload, Roll};
use crate::constants::{MARK_BLAZING, MARK_FROZEN};
use crate::units::{FineLength, Health, Length, Ticks};
use serde::{Deserialize, Serialize};

/// An index into [`Content::effects`](super::Content::effects).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EffectId(pub u16);

/// An index into [`Content::statuses`](super::Content::statuses).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatusId(pub u16);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    pub shape: Shape,
    /// A ray's or missile's range, a chain's leap, a lane's length, or another area's radius.
    pub reach: Length,
    /// Which damage tally it counts in.
    pub label: u8,
    pub damage: Health,
    /// Added to an area's damage: this share of the greatest health of the body that it came from.
    pub share: u32,
    /// For a reaction or an eruption: the share of its own greatest health that the body takes.
    pub origin_share: u32,
    /// It misses bodies that [fly](super::Gait::Flies), and they do not set it off. A hero's or emitter's ray ignores this.
    pub is_grounded: bool,
    pub burn: Option<Dose>,
    pub chill: Option<Dose>,
    /// Freezes outright, and builds no mark.
    pub freeze: Option<StatusId>,
    /// The reaction that a ray's or chain's hit sets off on a settled blazing mark.
    pub on_blazing: Option<EffectId>,
    pub on_frozen: Option<EffectId>,
    /// For a reaction: the marks that it spends on the bodies that it reaches.
    pub spends: Marks,
    /// For a reaction: which tally it counts in. A zone renews a standing one of the same tally.
    pub reaction: u8,
    pub payload: Payload,
    /// Means nothing to the simulation. Watchers see it.
    pub look: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Shape {
    Ray(Ray),
    Chain(Chain),
    /// Strikes every body within reach, once. As an echo, it then starts the chain `then`.
    Pulse {
        then: Option<EffectId>,
    },
    /// Stands for `duration`, slows the bodies within reach, and strikes them on every beat.
    Zone {
        duration: Ticks,
        slow: u32,
    },
    /// Strikes every body in the rectangle that runs `reach` from a [cast](crate::Cast)'s start toward its aim, once.
    Lane {
        width: Length,
        /// It strikes nothing that is further from its start than its aim is.
        stops_at_aim: bool,
    },
    Missile(Missile),
}

impl Default for Shape {
    fn default() -> Self {
        Self::Pulse { then: None }
    }
}

/// Flies level for `reach`, through structures, until cover or the world's edge stops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missile {
    /// In a tick.
    pub speed: FineLength,
    pub radius: Length,
    /// How many bodies it strikes, up to 5, and never one twice.
    pub targets: u32,
    pub stops_at_aim: bool,
    /// A pulse or chain where it ends, in the same tick.
    pub then: Option<EffectId>,
}

/// An instant line, which cover and the ground stop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ray {
    /// How many bodies each pellet strikes.
    pub targets: u32,
    pub pellets: u32,
    /// The angle between pellets, in 1/65536 of a turn.
    pub fan: u32,
    /// The distance between parallel pellets.
    pub spacing: Length,
    /// Dealt in place of the damage when the ray meets a weak spot.
    pub weak_damage: Health,
    /// Chains that may start from each hit. At most two.
    pub follow_ups: Vec<FollowUp>,
    pub echo: Option<Echo>,
    /// Made for each body that it strikes. One that does no harm lays no status and starts no chain or echo.
    pub roll: Option<Roll>,
}

impl Default for Ray {
    fn default() -> Self {
        Self {
            targets: 1,
            pellets: 1,
            fan: 0,
            spacing: 0,
            weak_damage: 0,
            follow_ups: Vec::new(),
            echo: None,
            roll: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FollowUp {
    pub chain: EffectId,
    pub chance: Chance,
}

/// A pulse that falls every `period` on the body last hit, while that hit is at most `window` old.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Echo {
    pub pulse: EffectId,
    pub period: Ticks,
    pub window: Ticks,
}

/// Leaps from body to nearest body, and never to one twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    pub targets: u32,
    /// Whether the body that it starts from is its first target. Otherwise that body is spared.
    pub strikes_origin: bool,
    pub seeks_frozen: bool,
    /// Each leap deals half of the hit before it, in place of the damage.
    pub halves: bool,
    /// It leaps to the highest level of this ailment within reach, and among equals to the nearest.
    pub prefers: Option<AilmentId>,
    /// A chain that carries on from its last body.
    pub then: Option<EffectId>,
}

/// An amount for a gauge, in the same steps as [`Kind::full_burn`](super::Kind::full_burn).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dose {
    pub status: StatusId,
    pub steps: u32,
}

/// How a burn or a chill acts, in the name of whoever laid it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// Of one tick's doses the highest rank, then the first attacker, owns the gauge. Up to 15.
    pub rank: u8,
    pub label: u8,
    /// What a full burn deals each beat: 1/10,000 points, and a share of greatest health.
    pub flat: u32,
    pub share: u32,
    pub freeze_ticks: Ticks,
    /// A pulse that lands a tick after this burn fills (which empties it), or after a body dies in
    /// this freeze.
    pub trigger: Option<EffectId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Blazing,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub blazing: bool,
    pub frozen: bool,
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

    pub(crate) fn reactions(&self) -> impl Iterator<Item = EffectId> {
        [self.on_blazing, self.on_frozen].into_iter().flatten()
    }
}

impl EffectId {
    pub(crate) fn row(self) -> u32 {
        u32::from(self.0) + 1
    }
}
