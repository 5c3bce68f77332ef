//! A map of tiles that never changes.

mod geometry;

use crate::error::{Error, ensure, require};
use crate::math::Vec2;
use crate::shaders::constants::{MAX_HALF_SIDE, MAX_TILES};
use crate::units::{Length, METRE};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One square of a [`Terrain`]. Flyers cross them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    /// Stops nothing.
    #[default]
    Open,
    /// Stops walkers, rays, chains, projectiles, missiles and areas, at any height.
    Wall,
    /// Stops walkers only.
    Water,
    /// Halves a walker's speed.
    Swamp,
}

impl Tile {
    /// Whether it stops walkers.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Water)
    }
}

/// A rectangle of tiles, centred on the world's centre. All beyond it counts as wall. Clones share the tiles.
///
/// Bodies find their way through it. Your program walks the heroes, for which there is [`swept`](Self::swept).
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Parts", into = "Parts")]
pub struct Terrain {
    size: Vec2,
    tile_size: Length,
    /// North first.
    tiles: Arc<[Tile]>,
}

#[derive(Serialize, Deserialize)]
struct Parts(u32, Length, Vec<Tile>);

impl TryFrom<Parts> for Terrain {
    type Error = Error;

    fn try_from(Parts(width, tile_size, tiles): Parts) -> Result<Self, Error> {
        Self::new(width, tile_size, tiles)
    }
}

impl From<Terrain> for Parts {
    fn from(terrain: Terrain) -> Self {
        Self(terrain.size.x as u32, terrain.tile_size, terrain.tiles.to_vec())
    }
}

impl std::fmt::Debug for Terrain {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Terrain({} by {} tiles of {})", self.size.x, self.size.y, self.tile_size)
    }
}

impl Terrain {
    /// From rows of `width` tiles, north first and each from the west. A tile's side is from 0.5 m to 8 m, and is
    /// rounded down by under 7 mm so that it splits evenly into its whole number of metres. The map has
    /// at most [`MAX_TILES`] tiles and 2,048 m along each side, and somewhere to stand.
    pub fn new(width: u32, tile_size: Length, tiles: Vec<Tile>) -> Result<Self, Error> {
        require("the map's width in tiles", width, 1..=MAX_TILES)?;
        require("a tile's size", tile_size, METRE / 2..=8 * METRE)?;
        let tile_size = tile_size - tile_size % (tile_size / METRE).max(1);
        ensure(tiles.len().is_multiple_of(width as usize), || "the map's last row is cut short".into())?;
        let height = tiles.len() / width as usize;
        require("the map's height in tiles", height, 1..=MAX_TILES as usize)?;
        ensure(!tiles.iter().all(|tile| tile.is_solid()), || "the map has no ground to stand on".into())?;
        let terrain = Self { size: Vec2::new(width as i32, height as i32), tile_size, tiles: tiles.into() };
        let (across, most) = (2 * terrain.half_side(), 2 * MAX_HALF_SIDE);
        ensure(across <= most, || format!("the map is {across} m across, and the limit is {most} m"))?;
        Ok(terrain)
    }

    /// In tiles, east and north.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The side of each tile.
    pub fn tile_size(&self) -> Length {
        self.tile_size
    }

    /// Its south-west corner, in 1/1024 m.
    pub fn corner(&self) -> Vec2 {
        -(self.size * self.tile_size).scaled_down(1)
    }

    /// The least [half side](crate::Setup::half_side) of a world that holds it.
    pub fn half_side(&self) -> u32 {
        ((self.size.x.max(self.size.y) * self.tile_size) as u32).div_ceil(2 * METRE as u32)
    }

    /// Counted east and north from the south-west one.
    pub fn tile(&self, square: Vec2) -> Tile {
        let is_inside = (0..self.size.x).contains(&square.x) && (0..self.size.y).contains(&square.y);
        if is_inside {
            self.tiles[((self.size.y - 1 - square.y) * self.size.x + square.x) as usize]
        } else {
            Tile::Wall
        }
    }

    /// The square that a place is in, as [`tile`](Self::tile) counts them.
    pub fn square_at(&self, at: Vec2) -> Vec2 {
        let offset = at - self.corner();
        Vec2::new(offset.x.div_euclid(self.tile_size), offset.y.div_euclid(self.tile_size))
    }

    /// The centre of a square, in 1/1024 m.
    pub fn centre_of(&self, square: Vec2) -> Vec2 {
        self.corner() + square * self.tile_size + Vec2::new(self.tile_size / 2, self.tile_size / 2)
    }

    /// The tile under a place.
    pub fn tile_at(&self, at: Vec2) -> Tile {
        self.tile(self.square_at(at))
    }

    /// Every square, row by row from the south.
    pub fn squares(&self) -> impl Iterator<Item = Vec2> + use<> {
        self.size.squares()
    }

    pub(crate) fn has(&self, tile: Tile) -> bool {
        self.tiles.contains(&tile)
    }
}
