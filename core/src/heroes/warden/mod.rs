//! The hero who fights with guns, elements and cards.

pub mod deck;
pub mod loadout;
