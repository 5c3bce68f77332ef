//! A world's terrain, as one instance for each tile that is not open ground.

use super::enums::{Ground, Stone};
use super::environment::Environment;
use super::shape::Vertex;
use super::vertex_buffer;
use bytemuck::{Pod, Zeroable};
use std::ops::Range;
use throng_compute::units::METRE;
use throng_compute::{Gpu, Terrain, Tile, Vec2};
use throng_core::view::place;

/// Of a tile's floor, and of the floor, sides and top together.
pub const FLOOR_VERTICES: u32 = 6;
pub const TILE_VERTICES: u32 = 42;
const LITTER_HEIGHT: f32 = 0.8;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct TileInstance {
    /// The south-west one.
    corner: [f32; 2],
    size: f32,
    /// A bit for each of the nine tiles round it that is like it, row by row from the south. Then two bits of tile, and
    /// its stone.
    look: u32,
}

pub struct TerrainMesh {
    instances: wgpu::Buffer,
    /// From the south: each row's north, and its first instance.
    rows: Vec<(f32, u32)>,
    count: u32,
    tile_size: f32,
}

fn stone_of(environment: &Environment) -> Stone {
    match environment {
        Environment::Arena { ground: Ground::Summit, .. } => Stone::Snowy,
        Environment::Arena { ground: Ground::Heath, .. } => Stone::Basalt,
        Environment::Wasteland { .. } => Stone::Sandstone,
        _ => Stone::Masonry,
    }
}

impl TerrainMesh {
    /// A map that ends short of its environment's own bounds gets a wall round it.
    pub fn new(gpu: &Gpu, terrain: &Terrain, environment: &Environment) -> Option<Self> {
        let (size, tile_size) = (terrain.size(), terrain.tile_size() as f32 / METRE as f32);
        let (mut instances, mut rows) = (Vec::new(), Vec::new());
        let centre_of = |square| super::in_metres(terrain.centre_of(square));
        let shown = |square: Vec2| {
            let is_near = (-1..=size.x).contains(&square.x) && (-1..=size.y).contains(&square.y);
            (is_near && centre_of(square).abs().max_element() < environment.reach()).then(|| terrain.tile(square))
        };
        for y in -1..=size.y {
            rows.push((centre_of(Vec2::new(0, y)).y, instances.len() as u32));
            for square in (-1..=size.x).map(|x| Vec2::new(x, y)) {
                let Some(tile) = shown(square).filter(|&tile| tile != Tile::Open) else { continue };
                let is_alike = |bit: i32| shown(square + Vec2::new(bit % 3 - 1, bit / 3 - 1)) == Some(tile);
                let around: u32 = (0..9).map(|bit| u32::from(is_alike(bit)) << bit).sum();
                let look = around | (tile as u32) << 9 | (stone_of(environment) as u32) << 11;
                instances.push(TileInstance {
                    corner: (centre_of(square) - tile_size / 2.0).into(),
                    size: tile_size,
                    look,
                });
            }
        }
        let count = instances.len() as u32;
        (count > 0).then(|| Self {
            instances: vertex_buffer(gpu, "tiles", bytemuck::cast_slice(&instances)),
            rows,
            count,
            tile_size,
        })
    }

    fn within(&self, north: f32, reach: f32) -> Range<u32> {
        let first_beyond =
            |north: f32| self.rows.get(self.rows.partition_point(|row| row.0 < north)).map_or(self.count, |row| row.1);
        first_beyond(north - reach - self.tile_size)..first_beyond(north + reach + self.tile_size)
    }

    /// Draws the rows that come within reach of this line.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, vertices: u32, (north, reach): (f32, f32)) {
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..vertices, self.within(north, reach));
    }
}

/// Takes out the tufts and stones of the scenery that would float on water.
pub fn clear_water(scenery: &mut Vec<Vertex>, terrain: &Terrain) {
    let floats = |vertex: &Vertex| {
        let [east, north, up] = vertex.at;
        up < LITTER_HEIGHT && terrain.tile_at(place([east, north])) == Tile::Water
    };
    *scenery = scenery.chunks(3).filter(|triangle| !triangle.iter().all(floats)).flatten().copied().collect();
}
