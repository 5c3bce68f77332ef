//! Kinds of body.

use super::{EffectId, Guard};
use crate::units::{FineLength, Health, Length, METRE, POINT, Ticks};
use serde::{Deserialize, Serialize};

/// A kind of body: an upright cylinder that chases the nearest hero, emitter or enemy body. By default it walks, and has no
/// attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    /// From 1/64 m to 3.5 m.
    pub radius: Length,
    /// Up to 32 m.
    pub height: Length,
    /// Where a ray deals its [weak damage](super::Ray::weak_damage).
    pub weak_spot: WeakSpot,
    /// What it rises with.
    pub health: Health,
    /// In a tick, and under 1 m.
    pub speed: FineLength,
    /// It stops this far from a quarry that it can see. With 0 it closes in.
    pub hold: Length,
    /// In a second. With this it follows the world's [path](crate::Setup::path) through all else, never attacks, and
    /// [leaks](crate::Report::leaks) at the end.
    pub path_speed: Option<FineLength>,
    /// How it gets past structures.
    pub gait: Gait,
    /// What it does to its quarry.
    pub attack: Option<Attack>,
    /// What it sets against a roll.
    pub guard: Guard,
    /// The thousandths that it stops of each ray, missile and arrow from within 60° of its front, but for a hit on its
    /// weak spot. With any, it turns slowly.
    pub shield_permille: u32,
    /// The steps that fill its burn, from 128 to under 2²⁴.
    pub full_burn: u32,
    /// The steps that fill its chill, in the same range.
    pub full_chill: u32,
    /// How long it stays frozen, in thousandths of a status's time.
    pub freeze_permille: u32,
    /// What rises where it dies.
    pub split: Option<Split>,
    /// Reports describe [one living boss](crate::Report::boss), wherever it is.
    pub is_boss: bool,
    /// How ailments and shoves take it.
    pub stature: Stature,
}

/// Indexes the tables of an [`Ailment`](super::Ailment).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stature {
    /// Row 0. Minions can [devour](super::Minion::devours) it.
    Small,
    /// Row 1.
    #[default]
    Common,
    /// Row 2.
    Strong,
    /// Row 3. It ignores knock-back.
    Boss,
}

impl Default for Kind {
    fn default() -> Self {
        Self {
            radius: METRE * 2 / 5,
            height: METRE * 3 / 2,
            weak_spot: WeakSpot::default(),
            health: 100 * POINT,
            speed: 3000,
            hold: 0,
            path_speed: None,
            gait: Gait::Walks,
            attack: None,
            guard: Guard::default(),
            shield_permille: 0,
            full_burn: 36_000,
            full_chill: 36_000,
            freeze_permille: 1000,
            split: None,
            is_boss: false,
            stature: Stature::Common,
        }
    }
}

impl Kind {
    pub(crate) fn slam_radius(&self) -> Option<Length> {
        if let AttackStyle::Pulse { radius } = self.attack?.style { Some(radius) } else { None }
    }

    /// The kernels look for what these do only once one has been spawned.
    pub(crate) fn is_special(&self) -> bool {
        let is_special = |attack: Attack| attack.self_destructs || matches!(attack.style, AttackStyle::Charge { .. });
        self.shield_permille > 0 || self.attack.is_some_and(is_special)
    }

    /// The furthest from its axis that a ray can meet it.
    pub(crate) fn overhang(&self) -> Length {
        self.radius.max(self.weak_spot.ahead.abs() + self.weak_spot.radius)
    }
}

/// How a body gets past [bulky](crate::Bulk) structures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Gait {
    /// Round them, or through what it breaks.
    #[default]
    Walks,
    /// Straight at the nearest prey, and over all else at half speed. With no prey left it walks.
    Climbs,
    /// Straight at the nearest goal, over everything.
    Flies,
}

/// A sphere. With radius 0 there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeakSpot {
    /// Of its centre, above the ground.
    pub height: Length,
    /// Of its centre, in front of the body's axis.
    pub ahead: Length,
    /// Up to 3.5 m.
    pub radius: Length,
}

/// How a body attacks its quarry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// How the damage gets there.
    pub style: AttackStyle,
    /// Of each attack.
    pub damage: Health,
    /// It attacks a quarry this near: between edges for a strike, and otherwise between centres.
    pub range: Length,
    /// It starts no attack on a quarry nearer than this, and backs away from it in place of holding.
    pub nearest: Length,
    /// From rising until it may first attack.
    pub first_delay: Ticks,
    /// It stands this long before the attack, with its aim locked.
    pub warning: Ticks,
    /// From an attack until it may start the next.
    pub cooldown: Ticks,
    /// Up to this much more before its first attack, at random, so that a line does not attack all at once.
    pub stagger: Ticks,
    /// A body that the attack strikes takes its damage under this effect's label, with the effect's statuses and payload.
    /// An [arrow](AttackStyle::Arrow) needs one of that shape, and a pulse may have only a pulse.
    pub effect: Option<EffectId>,
    /// Its first attack is its last: the body is gone, with no killer, drops or children. Only a pulse can have this, and
    /// that pulse spares enemy bodies.
    pub self_destructs: bool,
}

/// How an [`Attack`] reaches its quarry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum AttackStyle {
    /// At once, if the quarry is still in range.
    #[default]
    Strike,
    /// Flies level, through cover. A freeze cancels its warning. One that is aimed at a body flies as an
    /// [arrow](super::Arrow) with no gravity.
    Projectile {
        /// Up to 3.5 m.
        radius: Length,
        /// Above the ground.
        height: Length,
        /// In a tick, and under 1 m.
        speed: FineLength,
        /// How long it flies.
        lasts: Ticks,
    },
    /// Strikes every exposed hero that it touches, which is [reported apart](crate::Blows::pulse), and every enemy body
    /// whose centre is under it.
    Pulse {
        /// Round the body. Up to 64 m.
        radius: Length,
    },
    /// Launches the attack's [effect](Attack::effect). A freeze cancels its warning.
    Arrow {
        /// Where it starts, above the ground.
        height: Length,
    },
    /// Rushes the way that it faced as its warning began, and stops to strike its quarry if it meets it. The rush is
    /// the start of its cooldown, so it and any first delay must fit within that.
    Charge {
        /// In a tick, and under 1 m.
        speed: FineLength,
        /// How long it rushes.
        lasts: Ticks,
    },
}

/// Two bodies rise where it dies, one to each side, or on the path the first ahead and the second behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// Their kinds. A body and all that come of it may be 254 at most.
    pub children: [u8; 2],
    /// Of each from where it died.
    pub offset: Length,
}
