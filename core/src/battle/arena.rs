//! The ground that a game is played on.

use serde::{Deserialize, Serialize};
use throng_compute::units::{Length, METRE};
use throng_compute::{Cover, Terrain, Tile, Vec2};

const NEAR_BY: Length = 16 * METRE;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arena {
    pub half_side: u32,
    /// 0 if the whole square is open.
    pub edge: Length,
    pub spawns_within: Length,
    pub covers: Vec<Cover>,
    /// A snapshot has it in its world's set-up, and it is too large to hash each second.
    #[serde(skip)]
    pub terrain: Option<Terrain>,
}

impl Arena {
    pub fn open(half_side: u32) -> Self {
        Self { half_side, edge: 0, spawns_within: half_side as Length * METRE, covers: Vec::new(), terrain: None }
    }

    /// It grows to hold the terrain.
    pub fn with_terrain(self, terrain: Option<&Terrain>) -> Self {
        let Some(terrain) = terrain else { return self };
        Self { half_side: self.half_side.max(terrain.half_side()), terrain: Some(terrain.clone()), ..self }
    }

    /// A place near by with this much room among the tiles, or else the nearest that is on ground at all.
    pub fn open_ground(&self, at: Vec2, room: Length) -> Vec2 {
        let nearest = |terrain: &Terrain| {
            terrain.nearest_fit(at, room, NEAR_BY).or_else(|| terrain.nearest_fit(at, 0, Length::MAX))
        };
        self.terrain.as_ref().and_then(nearest).unwrap_or(at)
    }

    /// Where a walker ends that means to move between two positions.
    pub fn moved(&self, start: Vec2, wanted: Vec2, radius: Length) -> Vec2 {
        let Some(terrain) = &self.terrain else { return self.cleared(wanted, radius) };
        let pace = if terrain.tile_at(start.to_place()) == Tile::Swamp { 1 } else { 0 };
        terrain.swept(start, self.cleared(start + (wanted - start).scaled_down(pace), radius), radius)
    }

    pub fn is_hidden(&self, from: Vec2, to: Vec2) -> bool {
        self.terrain.as_ref().is_some_and(|terrain| terrain.is_crossed(from, to, |tile| tile == Tile::Wall))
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

    /// Whether no wall, and no cover taller than `height`, stands between two places.
    pub fn is_clear_between(&self, from: Vec2, to: Vec2, height: Length) -> bool {
        let toward = (to - from).heading();
        !self.is_hidden(from, to)
            && !self.covers.iter().any(|cover| {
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
