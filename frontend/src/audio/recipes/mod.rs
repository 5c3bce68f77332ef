//! What each cue is made of. The first number in a recipe is its loudness, so the balance can be read off them.

pub mod arena;
pub mod camp;
pub mod danger;
pub mod elements;
pub mod fortress;
pub mod guns;
pub mod interface;
pub mod pickups;
pub mod prizes;
pub mod progress;
pub mod schools;
pub mod signatures;
pub mod tower;
pub mod waves;
pub mod weapons;
