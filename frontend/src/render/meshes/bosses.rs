//! The boss of each of the horde's arenas.

use super::monsters::{bent, head, legs, trappings};
use super::{BONE, hoop};
use crate::render::palette::{Colour, DANGER, EMBER, FROST, GOLD};
use crate::render::shape::{Joint, Shape};
use glam::{Vec3, vec3};

/// A hound the size of a cart, with a mane of embers.
pub fn cinder_hound(shape: &mut Shape, skin: Colour) {
    legs(shape.paint(skin.shaded(0.7)), vec3(0.7, 0.6, 1.7), 0.36, 0.6);
    legs(shape, vec3(0.55, -1.4, 1.5), 0.32, -0.6);
    shape.paint(skin).blob(vec3(0.0, 0.3, 2.15), vec3(1.1, 1.1, 1.0));
    shape.paint(skin.shaded(0.85)).blob(vec3(0.0, -1.1, 1.85), vec3(0.75, 1.1, 0.65));
    shape.paint(skin.shaded(0.6)).prism(4, (vec3(0.0, 1.6, 1.85), 0.36), (vec3(0.0, 2.5, 1.7), 0.2));
    for (y, z, size) in [(0.7, 2.9, 0.8), (0.2, 3.0, 1.1), (-0.4, 2.75, 1.0), (-1.0, 2.35, 0.8), (-1.6, 2.25, 0.6)] {
        shape.shining(EMBER, 0.35).spike(vec3(0.0, y, z), 0.36 * size, vec3(0.0, y - 0.6 * size, z + size));
    }
    shape.mirrored(|shape, side| {
        shape.shining(EMBER, 0.3).spike(vec3(side * 0.8, 0.5, 2.55), 0.34, vec3(side * 1.6, -0.3, 3.3));
        shape.paint(skin.shaded(0.6)).spike(vec3(side * 0.32, 1.3, 2.45), 0.2, vec3(side * 0.55, 1.1, 3.25));
        shape.paint(BONE).spike(vec3(side * 0.17, 2.3, 1.65), 0.09, vec3(side * 0.19, 2.35, 1.15));
    });
    shape.joint = Joint { pivot: vec3(0.0, -2.0, 2.0), sweep: 0.4, ..Joint::default() };
    shape.shining(EMBER, 0.3).spike(vec3(0.0, -2.0, 2.0), 0.3, vec3(0.0, -3.5, 2.9));
    shape.joint = Joint::default();
    head(shape, vec3(0.0, 1.4, 2.15), 0.58, skin);
    trappings(shape, vec3(0.0, 0.0, 2.6), 1.0);
}

/// A towering habit under a spiked halo, which swings a bell from each hand.
pub fn drowned_abbess(shape: &mut Shape, skin: Colour) {
    shape.paint(skin.shaded(0.7)).prism(8, (Vec3::ZERO, 1.5), (vec3(0.0, 0.0, 2.4), 0.7));
    shape.paint(skin).prism(6, (vec3(0.0, 0.0, 2.3), 0.65), (vec3(0.0, 0.05, 3.7), 0.9));
    shape.paint(BONE).prism(6, (vec3(0.0, 0.08, 3.45), 1.0), (vec3(0.0, 0.1, 3.9), 0.45));
    shape.paint(skin.shaded(0.45)).blob(vec3(0.0, 0.0, 4.25), vec3(0.62, 0.58, 0.68));
    for way in hoop(9) {
        let out = vec3(way.x, 0.0, way.y);
        shape.shining(Colour::hex(0x60f0d0), 0.4).spike(
            vec3(0.0, -0.45, 4.4) + out * 0.75,
            0.13,
            vec3(0.0, -0.45, 4.4) + out * 1.45,
        );
    }
    shape.mirrored(|shape, side| {
        let (pivot, hand) = (vec3(side * 0.85, 0.05, 3.5), vec3(side * 1.9, 0.6, 2.7));
        shape.joint = Joint { pivot, swing: -side * 0.3, raise: 1.8, ..Joint::default() };
        bent(shape.paint(skin), (pivot, 0.32), (vec3(side * 1.5, 0.0, 2.9), 0.3), (hand, 0.16));
        shape.shining(GOLD.shaded(0.7), 0.05).prism(7, (hand - Vec3::Z * 1.2, 0.62), (hand - Vec3::Z * 0.2, 0.28));
        shape.shining(DANGER, 0.6).blob(hand - Vec3::Z * 1.3, Vec3::splat(0.2));
    });
    head(shape, vec3(0.0, 0.34, 4.1), 0.48, skin);
    trappings(shape, vec3(0.0, -0.2, 3.4), 1.0);
}

/// A serpent that rears from its coils, with wings of ice.
pub fn winter_wyrm(shape: &mut Shape, skin: Colour) {
    let spine = [
        (0.0, 0.8, 3.8, 0.42),
        (0.0, 0.1, 3.0, 0.6),
        (0.0, 0.3, 1.8, 0.8),
        (0.0, 0.0, 0.8, 0.9),
        (0.8, -1.2, 0.6, 0.7),
        (-0.4, -2.3, 0.45, 0.5),
        (0.3, -3.7, 0.2, 0.1),
    ];
    let spine = spine.map(|(x, y, z, radius)| (vec3(x, y, z), radius));
    for (nth, pair) in spine.windows(2).enumerate() {
        shape.joint = Joint { pivot: spine[3].0, sweep: if nth > 2 { 0.25 } else { 0.0 }, ..Joint::default() };
        shape
            .paint(skin.shaded(if nth % 2 == 0 { 1.0 } else { 0.8 }))
            .prism(6, pair[0], pair[1])
            .blob(pair[0].0, Vec3::splat(pair[0].1));
        let (root, radius) = pair[1];
        shape.shining(FROST, 0.15).spike(root, radius * 0.5, root + vec3(0.0, -1.3, 1.7) * radius);
    }
    shape.mirrored(|shape, side| {
        let pivot = vec3(side * 0.4, 0.0, 2.9);
        shape.joint = Joint::default();
        shape.paint(BONE).spike(vec3(side * 0.28, 0.8, 4.2), 0.15, vec3(side * 0.7, -0.3, 5.1));
        shape.joint = Joint { pivot, flap: 0.2, raise: 0.5, ..Joint::default() };
        for (out, up, back) in [(3.1, 1.5, 0.3), (2.9, 0.5, 1.0), (2.1, -0.4, 1.3)] {
            shape.shining(FROST, 0.1).spike(pivot, 0.42, pivot + vec3(side * out, -back, up));
        }
    });
    shape.paint(skin.shaded(0.7)).spike(vec3(0.0, 1.1, 3.68), 0.34, vec3(0.0, 2.2, 3.5));
    head(shape, vec3(0.0, 1.0, 3.95), 0.52, skin);
    trappings(shape, vec3(0.0, -0.2, 2.8), 0.9);
}
