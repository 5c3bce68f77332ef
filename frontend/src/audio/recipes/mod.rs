//! What each cue is made of. The first number in a recipe is its loudness, so the balance can be read off them.

pub mod camp;
pub mod danger;
pub mod elements;
pub mod guns;
pub mod home;
pub mod horde;
pub mod interface;
pub mod night;
pub mod pickups;
pub mod prizes;
pub mod schools;
pub mod siege;
pub mod signatures;
pub mod stair;
pub mod weapons;
