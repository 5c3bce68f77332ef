//! What every square field is dressed with: litter on its floor, and rows of crags and trees round it.

use super::stand_at;
use crate::render::items::Items;
use crate::render::palette::Colour;
use crate::render::shape::{Shape, random, up};
use glam::{Vec2, Vec3, vec2, vec3};

pub const DEAD_WOOD: Colour = Colour::hex(0x483830);
/// A larger field has no more litter and crags than one of this half side.
pub const USUAL_HALF_SIDE: f32 = 60.0;

pub fn tuft(shape: &mut Shape, colour: Colour, height: f32, seed: u32) {
    for blade in 0..4 {
        let lean = Vec2::from_angle(blade as f32 * 1.7).extend(0.0);
        shape.paint(colour).spike(lean * 0.05, 0.06, lean * 0.24 + up(height * (0.6 + random(seed + 5 + blade))));
    }
}

pub fn crag(shape: &mut Shape, rock: Colour, seed: u32) {
    let (waist, top) = ((up(0.45 + 0.3 * random(seed + 6)), 0.92), (up(1.0), 0.45 + 0.25 * random(seed + 7)));
    shape.paint(rock.shaded(0.7 + 0.2 * random(seed + 5))).prism(5, (Vec3::ZERO, 1.1), waist);
    shape.paint(rock.shaded(0.85 + 0.25 * random(seed + 5))).prism(5, waist, top);
    shape.prism(5, top, (top.0 + up(0.1), 0.0)).blob(vec3(-0.9, 0.4, 0.05), vec3(0.45, 0.4, 0.35));
}

pub fn dead_tree(shape: &mut Shape, seed: u32) {
    let fork = vec3(0.15, 0.0, 1.7);
    shape.paint(DEAD_WOOD).limb((Vec3::ZERO, 0.34), (fork, 0.2));
    for bough in 0..3 {
        let way = Vec2::from_angle(bough as f32 * 2.1 + random(seed + 5 + bough));
        let elbow = fork + (way * 0.8).extend(0.5 + 0.4 * bough as f32);
        shape.limb((fork, 0.17), (elbow, 0.1)).spike(elbow, 0.1, elbow + (way * 0.3).extend(1.1));
        shape.spike(elbow, 0.08, elbow + (way * 0.7 + way.perp() * 0.5).extend(0.3));
    }
}

/// All that is built from here on is coarse.
pub fn strew(shape: &mut Shape, half_side: f32, thickness: f32, litter: impl Fn(&mut Shape, u32)) {
    shape.is_coarse = true;
    let count = half_side.min(USUAL_HALF_SIDE).powi(2) * thickness;
    for seed in (0..count as u32).map(|nth| 10_000 + nth * 16) {
        let at = (vec2(random(seed + 1), random(seed + 2)) * 2.0 - 1.0) * half_side;
        stand_at(shape, at, 0.7 + 0.7 * random(seed + 3), seed);
        litter(shape, seed);
    }
}

/// A stretch of one of the rows along one side of a field.
pub struct Stretch {
    pub outward: Vec2,
    pub row: u32,
    pub seed: u32,
    nth: u32,
    count: u32,
}

/// With `count` in each row of each side.
pub fn rim(count: u32, rows: u32) -> impl Iterator<Item = Stretch> {
    (0..4 * rows * count).map(move |index| {
        let (side, row, nth) = (index / count / rows, index / count % rows, index % count);
        let outward = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][side as usize];
        Stretch { outward, row, nth, count, seed: 900_000 + ((side * 8 + row) * 256 + nth) * 16 }
    })
}

impl Stretch {
    /// Anything tall here would hide the field.
    pub fn is_low(&self) -> bool {
        self.row == 0 && self.outward == Vec2::NEG_Y
    }

    /// This share of the way along the stretch, on a square of half side 1.
    pub fn toward(&self, share: f32) -> Vec2 {
        self.outward + self.outward.perp() * ((self.nth as f32 + share) / self.count as f32 * 2.0 - 1.0)
    }

    /// Places what is built next, further out and larger with each row. Returns whether that is to be a tree.
    pub fn stand(&self, shape: &mut Shape, fixtures: &mut Items, half_side: f32, share_of_trees: f32) -> bool {
        let (row, draw) = (self.row as f32, |nth| random(self.seed + nth));
        let size = (1.0 + 0.7 * row) * (0.9 + 0.8 * draw(1));
        let at = self.toward(draw(3)) * (half_side + 0.3 + size * 1.2 + row * (2.2 + 2.0 * draw(2)));
        let is_tree = draw(4) < share_of_trees && !self.is_low();
        let (scale, radius, height) = if is_tree { (1.0 + 0.5 * draw(1), 0.5, 3.5) } else { (size, size * 0.9, size) };
        stand_at(shape, at, scale, self.seed);
        fixtures.shadow(at, radius, height);
        is_tree
    }
}
