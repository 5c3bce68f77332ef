//! Each mode's pinned fight.

pub mod horde;
mod night;
pub mod siege;
pub mod stair;

pub use night::{KNOWN_FIGHT, KNOWN_FIGHT_TOML};

use super::{ARMIES, COMBAT, MAZE, PinnedFight};

pub const PINNED_FIGHTS: [PinnedFight; 7] =
    [KNOWN_FIGHT, stair::FIGHT, siege::FIGHT, horde::FIGHT, COMBAT, MAZE, ARMIES];
