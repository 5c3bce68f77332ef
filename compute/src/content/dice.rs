//! Dice as a rule of damage: a d20 decides whether a ray's hit does harm, and other dice how much.

use crate::shaders::constants::*;
use serde::{Deserialize, Serialize};

/// The dice of a ray's hit: a d20 decides whether it does harm, and others how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    /// What the d20 must do.
    pub test: Test,
    /// Up to 16. Each pip is a point, added to the ray's own damage.
    pub dice: u8,
    /// Of each die, from 1 to 100.
    pub sides: u8,
    /// A bit for each type of damage that it is.
    pub damage_types: u8,
}

impl Default for Roll {
    fn default() -> Self {
        Self { test: Test::Sure, dice: 0, sides: 6, damage_types: 0 }
    }
}

/// What a [`Roll`]'s d20 decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Test {
    /// It never misses.
    Sure,
    /// It hits if a d20 and the bonus meet the body's armour. A 1 misses, and a 20 hits with twice the dice.
    Attack {
        /// Added to the d20.
        bonus: i8,
    },
    /// The body takes nothing if a d20 and its save meet the difficulty.
    Save {
        /// What the body must meet.
        difficulty: i8,
    },
}

/// What a kind of body sets against a [`Roll`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guard {
    /// What an [attack](Test::Attack) must meet.
    pub armour: i8,
    /// Added to its d20 for a [save](Test::Save).
    pub save: i8,
    /// The types of damage that it halves, down to a whole point.
    pub resists: u8,
    /// The types of damage that it takes nothing from.
    pub immune: u8,
}

/// What came of a [`Roll`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It dealt its damage.
    #[default]
    Hit,
    /// A 20, with twice the dice.
    Critical,
    /// The attack fell short.
    Miss,
    /// The body made its save.
    Saved,
    /// The body takes nothing from that type of damage.
    Immune,
}

impl Test {
    /// Its code in the kernels, and its number.
    pub(super) fn words(self) -> (u32, i32) {
        match self {
            Self::Sure => (TEST_SURE, 0),
            Self::Attack { bonus } => (TEST_ATTACK, bonus.into()),
            Self::Save { difficulty } => (TEST_SAVE, difficulty.into()),
        }
    }
}

impl Verdict {
    pub(crate) fn from_code(code: u32) -> Option<Self> {
        Some(match code {
            VERDICT_HIT => Self::Hit,
            VERDICT_CRITICAL => Self::Critical,
            VERDICT_MISS => Self::Miss,
            VERDICT_SAVED => Self::Saved,
            VERDICT_IMMUNE => Self::Immune,
            _ => return None,
        })
    }
}
