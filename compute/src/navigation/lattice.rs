//! The nodes at which flow fields are worked out.

use super::plots::{plot_corner, plot_width};
use crate::math::Vec2;
use crate::setup::Setup;
use crate::shaders::constants::JAM_BLOCK_BITS;
use crate::units::{Length, METRE, Ticks};

/// A field has a tick for this many nodes, within limits.
const NODES_A_TICK: usize = 3000;

/// Nodes over the map, or over the whole world if it has none, with a border that is never walked. They are 1 m apart, or
/// from 0.5 m to 2 m where that suits the tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    /// Of the map.
    pub corner: Vec2,
    pub spacing: Length,
    /// In nodes.
    pub size: Vec2,
    /// Whether the nodes are at the corners of the cells that tiles are cut into, and not at their centres.
    pub on_corners: bool,
}

impl Lattice {
    pub fn of(setup: &Setup) -> Self {
        let (corner, spacing, cells) = match &setup.terrain {
            Some(terrain) => {
                let size = terrain.tile_size();
                let parts = (size / METRE).max(1);
                (terrain.corner(), size / parts, terrain.size() * parts)
            }
            None => (plot_corner(setup, Vec2::ZERO), METRE, Vec2::new(2, 2) * plot_width(setup) as i32),
        };
        Self { corner, spacing, size: cells + Vec2::new(3, 3), on_corners: false }
    }

    /// How many cells wide a body of this radius is.
    pub fn span(&self, radius: Length) -> i32 {
        (2 * radius - 1).max(0) / self.spacing + 1
    }

    /// With nodes along the middle of the narrowest passage that this radius fits.
    pub fn for_radius(self, radius: Length) -> Self {
        Self { on_corners: self.span(radius) % 2 == 0, ..self }
    }

    pub fn count(&self) -> usize {
        (self.size.x * self.size.y) as usize
    }

    /// The ticks from a survey until its fields are in force. It is above any lag, so that jams have been read back.
    pub fn period(&self) -> Ticks {
        (self.count() / NODES_A_TICK).clamp(12, 120) as Ticks
    }

    pub fn index(&self, node: Vec2) -> usize {
        (node.y * self.size.x + node.x) as usize
    }

    pub fn node(&self, index: usize) -> Vec2 {
        Vec2::new(index as i32 % self.size.x, index as i32 / self.size.x)
    }

    /// The index of the node that is this step away.
    pub fn beside(&self, index: usize, step: Vec2) -> usize {
        index.wrapping_add_signed((step.y * self.size.x + step.x) as isize)
    }

    pub fn place(&self, node: Vec2) -> Vec2 {
        let back = if self.on_corners { self.spacing } else { self.spacing / 2 };
        self.corner + node * self.spacing - Vec2::new(back, back)
    }

    /// Those within the border.
    pub fn nodes(&self) -> impl Iterator<Item = Vec2> + use<> {
        Vec2::new(1, 1).squares_to(self.size - Vec2::new(2, 2))
    }

    /// Those within the border, and within a square round a place.
    pub fn nodes_near(&self, place: Vec2, reach: Length) -> impl Iterator<Item = Vec2> + use<> {
        let offset = place - self.place(Vec2::ZERO);
        let first = |at: Length| (at - reach + self.spacing - 1).div_euclid(self.spacing).max(1);
        let last = |at: Length, size: i32| (at + reach).div_euclid(self.spacing).min(size - 2);
        Vec2::new(first(offset.x), first(offset.y))
            .squares_to(Vec2::new(last(offset.x, self.size.x), last(offset.y, self.size.y)))
    }

    /// The block in which a node's jams are counted.
    pub fn block(&self, node: Vec2) -> usize {
        ((node.y >> JAM_BLOCK_BITS) * ((self.size.x >> JAM_BLOCK_BITS) + 1) + (node.x >> JAM_BLOCK_BITS)) as usize
    }

    pub fn block_count(&self) -> usize {
        self.block(self.size) + 1
    }
}
