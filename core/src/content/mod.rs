//! Turns rules into the rows that the GPU reads.

#[doc(hidden)]
pub mod builder;
pub mod monsters;
pub mod spells;
pub mod weapons;

pub use builder::ContentBuilder;
