//! Kinds of summoned fighter.

use super::EffectId;
use crate::units::{FineLength, Health, Length, METRE, SECOND, Ticks};
use serde::{Deserialize, Serialize};

/// A kind of fighter that a hero [summons](crate::Summons).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Minion {
    /// With none it cannot be hurt, and bodies ignore it.
    pub health: Option<Health>,
    /// In a tick. With 0 it stands, and looks for prey within `range` of itself.
    pub speed: FineLength,
    /// Up to 3.5 m.
    pub radius: Length,
    /// It ignores cover, and only projectiles hurt it.
    pub flies: bool,
    /// It hunts the body nearest to itself among those this near its owner, or else follows its owner.
    pub leash: Length,
    /// How near the prey's edge it must be to attack.
    pub range: Length,
    /// From one attack to the next. Its first can come in the tick that it rises.
    pub period: Ticks,
    /// A ray strikes the prey surely, a pulse lands on it, and a missile is launched at it.
    pub weapon: EffectId,
    /// It stays with one prey while that lives and is in range.
    pub keeps_prey: bool,
    /// If above 0, this many strikes of a ray on one [small](super::Stature::Small) prey kill it outright.
    pub devours: u32,
    /// Means nothing to the simulation. Watchers see it.
    pub look: u8,
}

impl Default for Minion {
    fn default() -> Self {
        Self {
            health: None,
            speed: 0,
            radius: METRE * 2 / 5,
            flies: false,
            leash: 0,
            range: 0,
            period: SECOND,
            weapon: EffectId(0),
            keeps_prey: false,
            devours: 0,
            look: 0,
        }
    }
}
