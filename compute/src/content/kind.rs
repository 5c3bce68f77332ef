//! Kinds of body, and what they drop.

use super::{Chance, Guard};
use crate::constants::{POOL_0, POOL_1, POOL_2, POOL_3};
use crate::units::{FineLength, Health, Length, METRE, POINT, Ticks};
use serde::{Deserialize, Serialize};

/// An upright cylinder that chases the nearest hero or emitter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    pub radius: Length,
    pub height: Length,
    pub weak_spot: WeakSpot,
    pub health: Health,
    /// In a tick.
    pub speed: FineLength,
    /// It stops this far from a quarry that it can see. With 0 it closes in.
    pub hold: Length,
    /// In a second. With this it follows the world's [path](crate::Setup::path) through all else, never
    /// attacks, and [leaks](crate::Report::leaks) at the end.
    pub path_speed: Option<FineLength>,
    pub gait: Gait,
    pub attack: Option<Attack>,
    pub guard: Guard,
    /// The steps that fill its burn.
    pub full_burn: u32,
    pub full_chill: u32,
    /// How long it stays frozen, in thousandths of a status's time.
    pub freeze_permille: u32,
    pub split: Option<Split>,
    /// Reports describe one living boss, wherever it is.
    pub is_boss: bool,
    pub stature: Stature,
}

/// Indexes the tables of an [`Ailment`](super::Ailment).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stature {
    Small,
    #[default]
    Common,
    Strong,
    /// It ignores knock-back.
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
    pub height: Length,
    pub ahead: Length,
    pub radius: Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub style: AttackStyle,
    pub damage: Health,
    /// It attacks a quarry this near: between edges for a strike, and otherwise between centres.
    pub range: Length,
    /// It starts no attack on a quarry nearer than this, and backs away from it in place of holding.
    pub nearest: Length,
    /// From rising until it may first attack.
    pub first_delay: Ticks,
    /// It stands this long before the attack, with its aim locked.
    pub warning: Ticks,
    pub cooldown: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum AttackStyle {
    Strike,
    /// Flies level, through cover, at `speed` a tick. A freeze cancels its warning.
    Projectile {
        radius: Length,
        height: Length,
        speed: FineLength,
        lasts: Ticks,
    },
    /// Strikes every hero that it touches, shielded or not.
    Pulse {
        radius: Length,
    },
}

/// Two bodies rise where it dies, one to each side, or on the path the first ahead and the second behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub children: [u8; 2],
    pub offset: Length,
}

/// Where pickups lie. No pool takes another's places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    /// When full, it adds a drop's value to the nearest pickup. The others replace their oldest.
    Xp,
    Health,
    Special,
    Transient,
}

impl Pool {
    pub const ALL: [Self; 4] = [Self::Xp, Self::Health, Self::Special, Self::Transient];

    pub const fn capacity(self) -> u32 {
        [POOL_0, POOL_1, POOL_2, POOL_3][self as usize]
    }

    pub(crate) fn places(self) -> std::ops::Range<usize> {
        let first: u32 = Self::ALL[..self as usize].iter().map(|pool| pool.capacity()).sum();
        first as usize..(first + self.capacity()) as usize
    }
}

/// One roll that every death makes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DropRule {
    pub pool: Pool,
    /// It drops either, at even odds.
    pub items: [u8; 2],
    /// Until it can be taken.
    pub delay: Ticks,
    /// With 0 it stays until it is taken or replaced.
    pub lifetime: Ticks,
    /// By kind.
    pub odds: Vec<DropOdds>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DropOdds {
    pub chance: Chance,
    pub value: u32,
}
