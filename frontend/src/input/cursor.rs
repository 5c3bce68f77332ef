//! Where a player points in a game that is seen from above, and what she means to build.

use glam::Vec2;
use throng_compute::PLOT;
use throng_compute::units::METRE;
use throng_core::Battle;
use throng_core::modes::siege::{BuildingView, Siege};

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

    /// Of the buildings beside her, the one that she points at, or else the nearest.
    pub fn building<'a>(&self, battle: &Battle, siege: &'a Siege, seat: usize) -> Option<BuildingView<'a>> {
        let beside = siege.beside(battle, seat);
        let plot = *beside.iter().find(|&&plot| Vec2::from(plot) == self.plot()).or(beside.first())?;
        siege.buildings(battle).into_iter().find(|building| building.part.at == plot)
    }
}
