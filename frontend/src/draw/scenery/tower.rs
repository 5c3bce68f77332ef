//! The room in the wizard's tower.

use crate::draw::items::Items;
use crate::draw::palette::Colour;
use crate::draw::shape::Shape;
use glam::{Vec2, Vec3};

pub fn build(shape: &mut Shape, _fixtures: &mut Items, half: Vec2, _corners: &[Vec2]) {
    shape.paint(Colour::hex(0x8c8078)).slab((Vec3::NEG_Z, half), (Vec3::ZERO, half));
}
