//! A player's figure, and its two classes.

pub(crate) mod elementalist;
mod hero;
pub(crate) mod purse;
pub(crate) mod warden;

pub(crate) use hero::{Dash, Hero, Record};
pub(crate) use purse::Purse;
