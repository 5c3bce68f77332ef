//! Dice as a rule of damage: a d20 decides whether a ray's hit does harm, and other dice how much.

use crate::constants::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub test: Test,
    /// Each pip is a point, added to the ray's own damage.
    pub dice: u8,
    pub sides: u8,
    /// A bit for each type of damage that it is.
    pub damage_types: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Test {
    /// It never misses.
    Sure,
    /// It hits if a d20 and the bonus meet the body's armour. A 1 misses, and a 20 hits with twice the dice.
    Attack { bonus: i8 },
    /// The body takes nothing if a d20 and its save meet the difficulty.
    Save { difficulty: i8 },
}

/// What a kind of body sets against a [`Roll`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guard {
    pub armour: i8,
    pub save: i8,
    /// The types of damage that it halves, down to a whole point.
    pub resists: u8,
    pub immune: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    Hit,
    Critical,
    Miss,
    Saved,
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
