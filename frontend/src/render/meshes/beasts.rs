//! The bubble-beasts: a plain ball, a tailed drop, a star and a horned flame.

use super::WHITE;
use crate::render::palette::Colour;
use crate::render::shape::{Joint, Shape};
use glam::{Affine3A, Quat, Vec3, vec3};

const INK: Colour = Colour::hex(0x120c24);
/// A face is tipped up by this many radians, toward a camera above.
const UPTURN: f32 = 0.72;

/// Builds the ball and its face. What follows is built on a ball of radius 1, whose face is along y.
fn ball(shape: &mut Shape, skin: Colour, height: f32, frown: f32) {
    let radius = height * 0.5;
    let upturn = Quat::from_rotation_x(UPTURN);
    shape.place = Affine3A::from_scale_rotation_translation(Vec3::splat(radius), upturn, Vec3::Z * radius);
    shape.paint(skin).bubble(Vec3::ZERO, 1.0);
    shape.mirrored(|shape, side| {
        shape.detail(|shape| _ = shape.shining(WHITE, 0.22).blob(vec3(side * 0.35, 0.86, 0.08), vec3(0.3, 0.16, 0.35)));
        shape.paint(INK).blob(vec3(side * 0.32, 0.99, 0.04), vec3(0.17, 0.1, 0.23));
        if frown > 0.0 {
            let (inner, outer) = (vec3(side * 0.06, 1.0, 0.4 - frown), vec3(side * 0.62, 0.76, 0.46));
            shape.detail(|shape| _ = shape.limb((inner, 0.1), (outer, 0.08)));
        }
    });
    shape.detail(|shape| {
        shape.paint(INK).blob(vec3(0.0, 0.86, -0.46), vec3(0.2 + frown, 0.1, 0.13));
        shape.shining(WHITE, 0.5).blob(vec3(0.42, 0.52, 0.72), vec3(0.17, 0.1, 0.1));
    });
}

pub fn mote(shape: &mut Shape, skin: Colour) {
    ball(shape, skin, 0.7, 0.0);
}

pub fn wisp(shape: &mut Shape, skin: Colour) {
    ball(shape, skin, 0.9, 0.0);
    shape.joint = Joint { pivot: Vec3::Z * 0.45, sweep: 0.3, ..Joint::default() };
    let bend = vec3(0.12, -0.1, 1.35);
    shape.shining(skin, 0.13).prism(6, (vec3(0.0, -0.05, 0.75), 0.62), (bend, 0.26));
    shape.prism(6, (bend - Vec3::Z * 0.08, 0.28), (vec3(0.62, -0.1, 1.85), 0.0));
    shape.mirrored(|shape, side| {
        shape.joint = Joint { pivot: Vec3::Z * 0.45, sweep: side * 0.3, ..Joint::default() };
        shape.spike(vec3(side * 0.8, 0.0, -0.2), 0.3, vec3(side * 1.4, 0.0, -0.6));
    });
}

pub fn glimmer(shape: &mut Shape, skin: Colour) {
    ball(shape, skin, 1.1, 0.1);
    for point in 0..5 {
        let outward = Quat::from_rotation_y(point as f32 * std::f32::consts::TAU / 5.0) * Vec3::Z;
        shape.shining(skin, 0.22).prism(4, (outward * 0.85, 0.42), (outward * 1.62, 0.0));
    }
}

pub fn ember(shape: &mut Shape, skin: Colour) {
    ball(shape, skin, 1.3, 0.22);
    shape.mirrored(|shape, side| {
        let bend = vec3(side * 1.15, 0.1, 0.85);
        shape.shining(Colour::hex(0xffe0b0), 0.08).limb((vec3(side * 0.68, 0.1, 0.52), 0.28), (bend, 0.2));
        shape.spike(bend - vec3(0.0, 0.0, 0.08), 0.24, vec3(side * 1.0, 0.15, 1.55));
    });
    for (x, top, sweep) in [(-0.32, 1.4, 0.4), (0.0, 1.75, -0.3), (0.32, 1.4, 0.4)] {
        shape.joint = Joint { pivot: Vec3::Z * 0.65, sweep, ..Joint::default() };
        shape.shining(Colour::hex(0xff8c28), 0.35).spike(vec3(x, -0.1, 0.82), 0.3, vec3(x * 1.3, -0.2, top));
    }
}
