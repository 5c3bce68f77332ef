//! The monsters. Each one's weak spot shines where the rules put it.

use super::{BONE, LEATHER, STEEL};
use crate::render::enums::Part;
use crate::render::palette::{Colour, DANGER, FROST, WEAK_SPOT};
use crate::render::shape::{Joint, Shape};
use glam::{Vec3, vec3};

/// A dark skull with a shining face.
pub(super) fn head(shape: &mut Shape, centre: Vec3, radius: f32, skin: Colour) {
    if shape.is_coarse {
        shape.shining(WEAK_SPOT, 0.12).blob(centre + Vec3::Y * radius * 0.2, Vec3::splat(radius * 0.48));
        return;
    }
    shape.paint(skin.shaded(0.6)).blob(centre + vec3(0.0, -0.15, 0.08) * radius, vec3(0.85, 0.85, 0.85) * radius);
    shape.shining(WEAK_SPOT, 0.2).blob(centre + vec3(0.0, 0.3, -0.08) * radius, vec3(0.6, 0.55, 0.62) * radius);
    shape.mirrored(|shape, side| {
        let socket = centre + vec3(side * 0.27, 0.66, 0.08) * radius;
        shape.paint(Colour::hex(0x0c1006)).spike(socket, radius * 0.26, socket + vec3(side * 0.1, 0.3, 0.0) * radius);
    });
}

/// What an elite wears on its back and shoulders, and the ice that a freeze leaves round the feet.
pub(super) fn trappings(shape: &mut Shape, back: Vec3, girth: f32) {
    shape.mirrored(|shape, side| {
        let at = |x: f32, y: f32, z: f32| back + vec3(side * x, y, z) * girth;
        shape.as_part(Part::Swift, |shape| {
            shape.shining(Colour::hex(0xffffff), 0.15).spike(at(0.3, 0.0, 0.0), girth * 0.3, at(1.3, -1.9, 1.5));
            shape.detail(|shape| _ = shape.spike(at(0.4, 0.0, -0.3), girth * 0.22, at(1.7, -1.6, 0.3)));
        });
        shape.as_part(Part::Armoured, |shape| {
            shape.shining(STEEL, 0.03).prism(
                4,
                (at(0.8, 0.25, -0.3), girth * 0.8),
                (at(0.95, 0.25, 0.35), girth * 0.4),
            );
            shape.detail(|shape| _ = shape.spike(at(0.95, 0.25, 0.3), girth * 0.25, at(1.3, 0.25, 1.3)));
        });
        shape.as_part(Part::Splitting, |shape| {
            shape.shining(Colour::hex(0xd98a70), 0.1).blob(at(0.75, -0.45, 0.5), Vec3::splat(girth * 0.68));
        });
        shape.as_part(Part::Ice, |shape| {
            let root = vec3(side * 0.6, side * 0.35, 0.0) * girth;
            shape.shining(FROST.shaded(0.85), 0.03).spike(root, girth * 0.65, root * 1.9 + Vec3::Z * back.z * 0.95);
            shape.detail(|shape| {
                let root = vec3(side * 0.4, -side * 0.65, 0.0) * girth;
                shape.spike(root, girth * 0.5, root * 2.0 + Vec3::Z * back.z * 0.6);
            });
        });
    });
}

/// A limb of two bones, or of one from afar.
pub(super) fn bent(shape: &mut Shape, root: (Vec3, f32), knee: (Vec3, f32), tip: (Vec3, f32)) {
    if shape.is_coarse {
        shape.limb(root, tip);
    } else {
        shape.limb(root, knee).limb(knee, tip);
    }
}

pub(super) fn legs(shape: &mut Shape, hip: Vec3, girth: f32, swing: f32) {
    shape.mirrored(|shape, side| {
        let pivot = hip * vec3(side, 1.0, 1.0);
        shape.joint = Joint { pivot, swing: side * swing, ..Joint::default() };
        let knee = pivot * vec3(1.2, 1.0, 0.52) + Vec3::Y * hip.z * 0.2;
        bent(shape, (pivot, girth), (knee, girth * 0.75), (pivot * vec3(1.2, 1.0, 0.0), girth * 0.8));
    });
}

pub fn husk(shape: &mut Shape, skin: Colour) {
    legs(shape.paint(skin.shaded(0.65)), vec3(0.12, -0.12, 0.72), 0.1, 0.6);
    shape.paint(skin).prism(5, (vec3(0.0, -0.14, 0.62), 0.16), (vec3(0.0, -0.02, 1.18), 0.28));
    shape.blob(vec3(0.0, -0.1, 1.23), vec3(0.32, 0.27, 0.24));
    shape.mirrored(|shape, side| {
        let (pivot, hand) = (vec3(side * 0.3, 0.02, 1.2), vec3(side * 0.33, 0.36, 0.52));
        shape.joint = Joint { pivot, swing: -side * 0.4, raise: 1.5, ..Joint::default() };
        bent(shape.paint(skin), (pivot, 0.09), (vec3(side * 0.39, 0.08, 0.84), 0.06), (hand, 0.07));
        shape.detail(|shape| _ = shape.paint(BONE).spike(hand, 0.07, hand + vec3(0.0, 0.06, -0.24)));
    });
    shape.detail(|shape| {
        for (y, z) in [(-0.3, 1.05), (-0.26, 1.3)] {
            shape.paint(BONE).spike(vec3(0.0, y + 0.05, z), 0.07, vec3(0.0, y - 0.17, z + 0.17));
        }
    });
    head(shape, vec3(0.0, 0.18, 1.36), 0.24, skin);
    trappings(shape, vec3(0.0, -0.12, 1.25), 0.33);
}

pub fn skitter(shape: &mut Shape, skin: Colour) {
    shape.paint(skin).blob(vec3(0.0, -0.2, 0.48), vec3(0.25, 0.34, 0.24));
    shape.detail(|shape| {
        shape.paint(skin.shaded(0.7)).blob(vec3(0.0, 0.1, 0.35), vec3(0.19, 0.2, 0.15));
        shape.paint(BONE).spike(vec3(0.0, -0.35, 0.6), 0.08, vec3(0.0, -0.5, 0.9));
    });
    shape.mirrored(|shape, side| {
        for (ahead, beat) in [(0.2, 1.0), (0.0, -1.0), (-0.2, 1.0)] {
            let pivot = vec3(side * 0.12, ahead * 0.6, 0.38);
            let (knee, foot) = (vec3(side * 0.42, ahead * 1.5, 0.62), vec3(side * 0.6, ahead * 2.5, 0.0));
            shape.joint = Joint { pivot, sweep: beat * 0.45, raise: ahead.max(0.0) * 5.0, ..Joint::default() };
            shape.paint(skin.shaded(0.75)).spike(knee, 0.06, foot).spike(knee, 0.055, pivot);
        }
    });
    head(shape, vec3(0.0, 0.29, 0.31), 0.18, skin);
    trappings(shape, vec3(0.0, -0.15, 0.58), 0.26);
}

pub fn spitter(shape: &mut Shape, skin: Colour) {
    legs(shape.paint(skin.shaded(0.6)), vec3(0.2, -0.05, 0.42), 0.1, 0.7);
    shape.paint(skin).blob(vec3(0.0, -0.06, 0.76), vec3(0.55, 0.53, 0.52));
    shape.shining(DANGER, 0.12).blob(vec3(0.0, 0.3, 0.86), vec3(0.24, 0.22, 0.24));
    shape.detail(|shape| {
        shape.mirrored(|shape, side| {
            shape.shining(DANGER, 0.07).blob(vec3(side * 0.28, -0.3, 1.15), Vec3::splat(0.19));
            let pivot = vec3(side * 0.42, 0.1, 0.95);
            shape.joint = Joint { pivot, swing: -side * 0.4, raise: 1.8, ..Joint::default() };
            shape.paint(skin.shaded(0.7)).spike(pivot, 0.09, vec3(side * 0.62, 0.3, 0.55));
        });
        shape.paint(skin.shaded(0.7)).prism(5, (vec3(0.0, 0.3, 1.13), 0.06), (vec3(0.0, 0.55, 1.1), 0.11));
    });
    head(shape, vec3(0.0, 0.17, 1.27), 0.23, skin);
    trappings(shape, vec3(0.0, -0.15, 1.1), 0.38);
}

pub fn brute(shape: &mut Shape, skin: Colour) {
    legs(shape.paint(skin.shaded(0.6)), vec3(0.3, -0.12, 0.9), 0.26, 0.5);
    shape.paint(skin.shaded(0.85)).prism(6, (vec3(0.0, -0.1, 0.75), 0.42), (vec3(0.0, -0.05, 1.5), 0.6));
    shape.paint(skin).blob(vec3(0.0, -0.1, 1.62), vec3(0.88, 0.55, 0.55));
    shape.mirrored(|shape, side| {
        shape.joint = Joint::default();
        shape.paint(BONE).spike(vec3(side * 0.26, 0.18, 2.1), 0.12, vec3(side * 0.6, 0.4, 2.55));
        let (pivot, fist) = (vec3(side * 0.78, -0.05, 1.75), vec3(side * 0.95, 0.3, 0.5));
        shape.joint = Joint { pivot, swing: -side * 0.35, raise: 1.9, ..Joint::default() };
        bent(shape.paint(skin), (pivot, 0.33), (vec3(side * 1.02, -0.05, 1.15), 0.22), (fist, 0.27));
        shape.paint(skin.shaded(0.55)).blob(fist, Vec3::splat(0.33));
    });
    head(shape, vec3(0.0, 0.26, 1.99), 0.37, skin);
    trappings(shape, vec3(0.0, -0.2, 1.9), 0.68);
}

pub fn colossus(shape: &mut Shape, skin: Colour) {
    legs(shape.paint(skin.shaded(0.7)), vec3(0.55, -0.2, 1.55), 0.46, 0.4);
    shape.paint(skin.shaded(0.55)).blob(vec3(0.0, -0.25, 1.8), vec3(0.85, 0.55, 0.6));
    shape.paint(skin).blob(vec3(0.0, -0.15, 2.95), vec3(1.35, 0.85, 0.92));
    shape.shining(WEAK_SPOT, 0.4).blob(vec3(0.0, 0.45, 1.85), Vec3::splat(0.42));
    shape.paint(skin.shaded(0.75)).blob(vec3(0.0, 0.35, 3.8), vec3(0.42, 0.45, 0.42));
    shape.mirrored(|shape, side| {
        shape.joint = Joint::default();
        shape.shining(DANGER, 0.8).spike(vec3(side * 0.17, 0.66, 3.82), 0.1, vec3(side * 0.22, 0.84, 3.84));
        let bend = vec3(side * 0.8, 0.25, 4.35);
        shape.paint(BONE).limb((vec3(side * 0.25, 0.3, 3.95), 0.16), (bend, 0.12)).spike(
            bend,
            0.14,
            vec3(side * 0.7, 0.5, 5.1),
        );
        shape.spike(vec3(side * 0.62, 0.15, 2.35), 0.16, vec3(side * 0.55, 0.7, 1.75));
        shape.paint(skin.shaded(0.6)).spike(vec3(side * 0.8, -0.5, 3.3), 0.42, vec3(side * 1.3, -0.9, 4.6));
        let (pivot, fist) = (vec3(side * 1.3, -0.1, 3.25), vec3(side * 1.6, 0.35, 1.0));
        shape.joint = Joint { pivot, swing: -side * 0.25, raise: 2.7, ..Joint::default() };
        bent(shape.paint(skin), (pivot, 0.5), (vec3(side * 1.7, -0.2, 2.15), 0.32), (fist, 0.45));
        shape.blob(pivot, Vec3::splat(0.62)).paint(skin.shaded(0.55)).blob(fist, Vec3::splat(0.58));
    });
    trappings(shape, vec3(0.0, -0.3, 3.2), 1.1);
}

/// Bent under a keg of powder, with a pick in its hand.
pub fn sapper(shape: &mut Shape, skin: Colour) {
    legs(shape.paint(skin.shaded(0.6)), vec3(0.18, -0.12, 0.55), 0.11, 0.8);
    shape.paint(skin).blob(vec3(0.0, 0.02, 0.76), vec3(0.3, 0.38, 0.27));
    let keg = |x: f32, radius: f32| (vec3(x, -0.22, 1.06), radius);
    shape.paint(Colour::hex(0xb0402c)).prism(6, keg(-0.36, 0.27), keg(0.36, 0.27));
    shape.shining(DANGER, 0.25).prism(6, keg(-0.06, 0.29), keg(0.06, 0.29));
    shape.mirrored(|shape, side| {
        let (pivot, hand) = (vec3(side * 0.28, 0.18, 0.86), vec3(side * 0.42, 0.48, 0.5));
        shape.joint = Joint { pivot, swing: -side * 0.5, raise: 1.4, ..Joint::default() };
        bent(shape.paint(skin), (pivot, 0.09), (vec3(side * 0.48, 0.16, 0.58), 0.07), (hand, 0.08));
        if side > 0.0 {
            let top = hand + vec3(0.08, 0.42, 0.5);
            shape.paint(LEATHER).limb((hand, 0.045), (top, 0.045));
            shape.paint(STEEL).spike(top, 0.1, top + vec3(0.42, 0.0, -0.16)).spike(
                top,
                0.1,
                top + vec3(-0.42, 0.0, -0.16),
            );
        }
    });
    head(shape, vec3(0.0, 0.38, 0.95), 0.22, skin);
    trappings(shape, vec3(0.0, -0.1, 1.05), 0.33);
}

/// A hooded rag with wide sleeves, which trails its ink above the height of a wall.
pub fn ink_wraith(shape: &mut Shape, skin: Colour) {
    shape.paint(skin).blob(vec3(0.0, 0.0, 2.15), vec3(0.36, 0.36, 0.36));
    shape.spike(vec3(0.0, 0.05, 2.42), 0.26, vec3(0.0, -0.55, 2.68));
    for (x, length) in [(-0.2, 0.95), (0.0, 1.35), (0.2, 0.95)] {
        let pivot = vec3(x, -0.1, 2.05);
        shape.joint = Joint { pivot, swing: 0.12, sweep: 0.3, ..Joint::default() };
        shape.paint(skin.shaded(0.65)).spike(pivot, 0.24, vec3(x * 2.2, -length, 1.5));
    }
    shape.mirrored(|shape, side| {
        let (pivot, wrist) = (vec3(side * 0.25, 0.05, 2.25), vec3(side * 0.85, 0.25, 2.3));
        shape.joint = Joint { pivot, swing: 0.2, sweep: side * 0.25, raise: 0.9, ..Joint::default() };
        shape.paint(skin).limb((pivot, 0.2), (wrist, 0.1));
        shape.shining(Colour::hex(0x8c78f0), 0.04).spike(wrist, 0.15, vec3(side * 1.15, -0.6, 1.9));
        shape.detail(|shape| {
            shape.paint(skin.shaded(0.8)).spike(pivot.midpoint(wrist), 0.2, vec3(side * 0.72, -0.6, 1.8));
            shape.paint(BONE).spike(wrist, 0.07, wrist + vec3(0.0, 0.34, -0.1));
        });
    });
    head(shape, vec3(0.0, 0.24, 2.36), 0.25, skin);
    trappings(shape, vec3(0.0, -0.1, 2.25), 0.33);
}
