//! The ground that a game is played on.

use serde::{Deserialize, Serialize};
use throng_compute::units::{Length, METRE};
use throng_compute::{Cover, Vec2};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arena {
    pub half_side: u32,
    /// 0 if the whole square is open.
    pub edge: Length,
    pub spawns_within: Length,
    pub covers: Vec<Cover>,
}

impl Arena {
    pub fn open(half_side: u32) -> Self {
        Self { half_side, edge: 0, spawns_within: half_side as Length * METRE, covers: Vec::new() }
    }

    /// The nearest position at which a body of this radius is inside the arena and outside its cover.
    pub fn cleared(&self, position: Vec2, radius: Length) -> Vec2 {
        let clear =
            self.covers.iter().fold(position, |position, cover| position.pushed_clear(cover.at, cover.radius + radius));
        if self.edge > 0 && !clear.to_place().is_within(self.edge - radius) {
            return clear.heading().unit.stretched((self.edge - radius) * 64);
        }
        clear.bounded(self.half_side as i32 * METRE * 64)
    }

    /// Whether no cover taller than `height` stands between two places.
    pub fn is_clear_between(&self, from: Vec2, to: Vec2, height: Length) -> bool {
        let toward = (to - from).heading();
        !self.covers.iter().any(|cover| {
            let offset = cover.at - from;
            let is_between = (0..toward.length).contains(&offset.along(toward.unit));
            cover.height > height && is_between && offset.along(toward.unit.left()).abs() < cover.radius
        })
    }
}

/// What a piece of cover looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum CoverKind {
    Hearth,
    Stand,
    Stone,
    Rock,
    Tree,
}
