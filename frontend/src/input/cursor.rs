//! Where a player points in a game that is seen from above, and what is about to be built.

use glam::Vec2;
use throng_compute::PLOT;
use throng_compute::units::METRE;

/// The side of a tile or a plot.
pub const TILE: f32 = (PLOT / METRE) as f32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cursor {
    /// On the ground.
    pub at: Vec2,
    /// The centre of the tile that the tower's cards are about.
    pub chosen: Vec2,
    /// The class or structure whose ghost is shown.
    pub design: Option<usize>,
}

impl Cursor {
    /// The centre of the plot that it is in.
    pub fn plot(&self) -> Vec2 {
        ((self.at / TILE).floor() + 0.5) * TILE
    }
}
