//! How a game is set up.

use super::horde::Venture;
use super::siege::Difficulty;
use throng_compute::units::Ticks;

/// How a game is set up, beside its rules. Write it with `..GameOptions::default()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOptions {
    /// All that is random follows from it.
    pub seed: u64,
    /// How many play, from 1 to the mode's [seats](Rules::seats).
    pub wardens: u32,
    /// How many times the monsters there are: one of the rules' [densities](Rules::densities).
    pub density: u32,
    /// From 1 to one more than the rules' [dangers](crate::Rules::dangers). Each adds a rule to those before it.
    pub danger: u32,
    /// Only a siege heeds it.
    pub difficulty: Difficulty,
    /// One of the rules' [maps](crate::Rules::maps). Only a siege heeds it.
    pub map: u8,
    /// Only a horde run heeds it.
    pub venture: Venture,
    /// How many ticks old a report is when the rules act on it.
    pub lag: Ticks,
    /// How many ticks back a [shot](crate::Command::Fire) can be aimed.
    pub history: Ticks,
}

impl Default for GameOptions {
    fn default() -> Self {
        Self {
            seed: 1,
            wardens: 1,
            density: 1,
            danger: 1,
            difficulty: Difficulty::Normal,
            map: 0,
            venture: Venture::default(),
            lag: 2,
            history: 0,
        }
    }
}
