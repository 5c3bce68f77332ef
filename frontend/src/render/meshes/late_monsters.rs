//! The monsters that change how a hero moves. Each one's outline says what it does.

use super::monsters::{bent, head, legs, trappings};
use super::{BONE, IRON, LEATHER, STEEL};
use crate::render::palette::{Colour, DANGER, SHADOW};
use crate::render::shape::{Joint, Shape};
use glam::{Vec3, vec3};

/// Low on four legs, behind two long horns.
pub fn charger(shape: &mut Shape, skin: Colour) {
    legs(shape.paint(skin.shaded(0.55)), vec3(0.28, 0.25, 0.65), 0.14, 0.7);
    legs(shape, vec3(0.24, -0.55, 0.6), 0.12, -0.7);
    shape.paint(skin).blob(vec3(0.0, 0.1, 0.92), vec3(0.5, 0.5, 0.48));
    shape.paint(skin.shaded(0.8)).blob(vec3(0.0, -0.45, 0.78), vec3(0.36, 0.46, 0.33));
    shape.mirrored(|shape, side| {
        let bend = vec3(side * 0.55, 0.72, 0.85);
        shape.shining(BONE, 0.05).limb((vec3(side * 0.18, 0.55, 0.88), 0.12), (bend, 0.1));
        shape.spike(bend, 0.12, vec3(side * 0.42, 1.45, 1.0));
    });
    shape.detail(|shape| {
        for (y, z) in [(0.1, 1.35), (-0.2, 1.22), (-0.5, 1.05)] {
            shape.paint(skin.shaded(0.45)).spike(vec3(0.0, y, z - 0.08), 0.13, vec3(0.0, y - 0.22, z + 0.28));
        }
    });
    head(shape, vec3(0.0, 0.6, 0.75), 0.27, skin);
    trappings(shape, vec3(0.0, -0.1, 1.1), 0.42);
}

/// A glowing sac with a fuse, on thin legs.
pub fn bomber(shape: &mut Shape, skin: Colour) {
    legs(shape.paint(skin), vec3(0.2, 0.0, 0.5), 0.08, 0.9);
    shape.shining(Colour::hex(0xff7028), 0.22).blob(vec3(0.0, -0.08, 0.85), Vec3::splat(0.48));
    shape.paint(skin.shaded(0.5)).prism(6, (vec3(0.0, -0.08, 0.78), 0.5), (vec3(0.0, -0.08, 0.92), 0.5));
    shape.paint(IRON).prism(5, (vec3(0.0, -0.08, 1.25), 0.15), (vec3(0.0, -0.08, 1.42), 0.12));
    shape.detail(|shape| _ = shape.paint(LEATHER).limb((vec3(0.0, -0.08, 1.4), 0.04), (vec3(0.12, -0.2, 1.62), 0.03)));
    shape.shining(DANGER, 0.8).blob(vec3(0.12, -0.2, 1.65), Vec3::splat(0.11));
    head(shape, vec3(0.0, 0.42, 0.62), 0.2, skin);
    trappings(shape, vec3(0.0, -0.1, 1.0), 0.34);
}

/// Only its head shows over the shield.
pub fn shield_bearer(shape: &mut Shape, skin: Colour) {
    legs(shape.paint(skin.shaded(0.6)), vec3(0.2, -0.1, 0.9), 0.16, 0.4);
    shape.paint(skin).prism(5, (vec3(0.0, -0.1, 0.8), 0.28), (vec3(0.0, -0.05, 1.65), 0.45));
    shape.shining(STEEL, 0.04).block(vec3(0.0, 0.55, 0.88), vec3(0.42, 0.07, 0.76));
    shape.paint(IRON).spike(vec3(0.0, 0.6, 0.95), 0.2, vec3(0.0, 0.92, 0.95));
    shape.mirrored(|shape, side| {
        shape.paint(STEEL.shaded(0.7)).block(vec3(side * 0.56, 0.45, 0.88), vec3(0.15, 0.1, 0.68));
        bent(
            shape.paint(skin),
            (vec3(side * 0.42, -0.05, 1.52), 0.15),
            (vec3(side * 0.55, 0.1, 1.1), 0.11),
            (vec3(side * 0.3, 0.45, 1.0), 0.1),
        );
    });
    shape.paint(IRON).spike(vec3(0.0, 0.02, 2.05), 0.22, vec3(0.0, -0.05, 2.45));
    head(shape, vec3(0.0, 0.1, 1.92), 0.26, skin);
    trappings(shape, vec3(0.0, -0.15, 1.6), 0.45);
}

/// A tall robe with antlers, which holds up a light.
pub fn summoner(shape: &mut Shape, skin: Colour) {
    shape.paint(skin).prism(6, (Vec3::ZERO, 0.55), (vec3(0.0, 0.0, 1.7), 0.2));
    shape.paint(skin.shaded(0.6)).blob(vec3(0.0, -0.05, 1.6), vec3(0.42, 0.28, 0.2));
    shape.mirrored(|shape, side| {
        let fork = vec3(side * 0.35, 0.05, 2.3);
        shape.paint(BONE).limb((vec3(side * 0.12, 0.1, 2.0), 0.05), (fork, 0.05)).spike(
            fork,
            0.06,
            vec3(side * 0.3, 0.05, 2.75),
        );
        shape.detail(|shape| _ = shape.spike(fork, 0.06, vec3(side * 0.72, 0.05, 2.5)));
    });
    let (pivot, hand) = (vec3(0.32, 0.0, 1.55), vec3(0.62, 0.35, 1.3));
    shape.joint = Joint { pivot, swing: 0.1, raise: 0.6, ..Joint::default() };
    shape.paint(skin).limb((pivot, 0.12), (hand, 0.09));
    shape.paint(LEATHER).limb((hand - Vec3::Z * 1.1, 0.04), (hand + Vec3::Z * 1.1, 0.05));
    shape.shining(SHADOW, 0.7).blob(hand + Vec3::Z * 1.3, Vec3::splat(0.26));
    shape.joint = Joint::default();
    head(shape, vec3(0.0, 0.15, 1.85), 0.25, skin);
    trappings(shape, vec3(0.0, -0.1, 1.6), 0.35);
}
