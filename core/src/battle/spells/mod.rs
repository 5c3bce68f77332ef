//! The Elementalist's part of a battle: picking schools, casting, and the effects that follow.

pub(crate) mod apples;
pub(crate) mod casting;
mod check;
pub(crate) mod effects;
pub(crate) mod minions;
pub(crate) mod picks;
#[cfg(test)]
mod tests;

pub(crate) use apples::Apple;
pub(crate) use effects::{ActiveEffect, MOST_CASTS, PendingCasts};

use serde::{Deserialize, Serialize};

/// What spells have under way, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Effects {
    #[serde(rename = "workings")]
    pub active: Vec<ActiveEffect>,
    pub apples: Vec<Apple>,
}
