//! What the Elementalist is asked to choose between.

use serde::{Deserialize, Serialize};

/// Why the Elementalist has a [choice](crate::Battle::choice).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occasion {
    /// The Elementalist opens a school, or ranks one up.
    School,
    /// The party has gained a level.
    LevelUp,
    /// The Elementalist has opened a chest.
    Chest,
    /// The Elementalist can buy, for coins.
    Merchant,
    /// The Elementalist is down, and can pay to rise.
    Revive,
}

/// What the Elementalist can gain. Each holds a place in one of the rules' lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Prize {
    /// A school's next spell.
    School(usize),
    /// A weapon, or its next level.
    Weapon(usize),
    /// A passive, or its next level.
    Passive(usize),
    /// This spell's path to greater amounts.
    Might(usize),
    /// This spell's path to a greater size and duration.
    Breadth(usize),
    /// More damage, for a level with nothing else to give.
    Transcendence,
    /// Half a step of this passive.
    LesserCharm(usize),
    /// A whole step of this passive.
    GreaterCharm(usize),
    /// One more to [use](crate::Command::Use).
    Consumable(usize),
    /// It casts by itself, and replaces any other.
    Relic(usize),
    /// It adds an ailment to the Elementalist's weapons.
    Rune(usize),
    /// The Elementalist rises.
    Revive,
}

/// One thing that the Elementalist can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionView {
    /// What it is.
    pub prize: Prize,
    /// The rank or level that it would reach, or how many the Elementalist would then hold.
    pub level: u32,
    /// How many levels it gives: 2 for a rare card, and 3 for an epic one.
    pub steps: u32,
    /// In coins at the merchant's, and in Essence for a revive.
    pub price: u32,
    /// The Elementalist can pay for it.
    pub is_affordable: bool,
}

/// What the Elementalist is asked. It is answered with [`Choose`](crate::Command::Choose).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChoiceView {
    /// Why the Elementalist is asked.
    pub occasion: Occasion,
    /// By the place that the answer names.
    pub options: Vec<OptionView>,
    /// The Elementalist can [take none](crate::Command::Pass).
    pub can_pass: bool,
    /// The Elementalist can have it [dealt again](crate::Command::Reroll).
    pub can_reroll: bool,
    /// How many of its cards the Elementalist can still [banish](crate::Command::Banish).
    pub banishes: u32,
    /// How many more wait behind it.
    pub queued: u32,
}
