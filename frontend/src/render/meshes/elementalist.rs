//! The Elementalist and the summons.

use super::{BONE, IRON, LEATHER, STEEL, WHITE, hoop};
use crate::render::enums::Part;
use crate::render::palette::{Colour, GOLD, NATURE, SHADOW};
use crate::render::shape::{Joint, Shape, random, up};
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::TAU;

const ROBE: Colour = Colour::hex(0x3c48a8);
const SKIN: Colour = Colour::hex(0xf0b48c);
const BARK: Colour = Colour::hex(0x7c5434);
const SOCKET: Colour = Colour::hex(0x180c28);

pub fn elementalist(shape: &mut Shape) {
    shape.joint = Joint { pivot: up(1.0), swing: 0.1, sweep: 0.25, ..Joint::default() };
    shape.paint(ROBE).prism(8, (up(0.14), 0.46), (up(0.95), 0.24));
    shape.shining(GOLD, 0.06).prism(8, (up(0.06), 0.49), (up(0.16), 0.46));
    shape.as_part(Part::Cloth, |shape| {
        let cape = [vec3(0.16, -0.24, 1.42), vec3(0.27, -0.55, 0.3), vec3(0.0, -0.66, 0.12), vec3(0.0, -0.3, 1.45)];
        shape.paint(WHITE.shaded(0.6));
        shape.sheet(&cape, up(0.5)).sheet(&cape.map(|at| at * vec3(-1.0, 1.0, 1.0)), up(0.5));
    });
    shape.mirrored(|shape, side| {
        shape.joint = Joint { pivot: vec3(side * 0.14, 0.0, 0.7), swing: side * 0.6, ..Joint::default() };
        shape.paint(LEATHER).block(vec3(side * 0.14, 0.2, 0.06), vec3(0.08, 0.16, 0.06));
        let (pivot, hand) = (vec3(side * 0.27, 0.0, 1.36), vec3(side * 0.5, 0.26, 1.02));
        shape.joint =
            Joint { pivot, swing: if side < 0.0 { 0.5 } else { 0.0 }, raise: 1.1 - side * 0.5, ..Joint::default() };
        shape.paint(ROBE.shaded(1.2)).prism(5, (pivot, 0.1), (pivot.lerp(hand, 0.85), 0.17));
        shape.paint(SKIN).blob(hand, Vec3::splat(0.09));
    });
    shape.paint(ROBE).prism(8, (up(0.95), 0.24), (up(1.4), 0.28));
    shape.paint(SKIN).blob(vec3(0.0, 0.05, 1.62), Vec3::splat(0.2));
    shape.shining(WHITE, 0.04).prism(5, (vec3(0.0, 0.17, 1.56), 0.16), (vec3(0.0, 0.36, 1.0), 0.0));
    // The hat sits back, or its brim would hide the face from above.
    let hat = |height: f32, radius: f32| (vec3(0.0, -0.06, 1.74) + vec3(0.0, -0.2, 0.98) * height, radius);
    shape.shining(GOLD, 0.1).prism(8, (up(0.9), 0.27), (up(1.0), 0.27)).prism(8, hat(0.04, 0.26), hat(0.14, 0.23));
    shape.as_part(Part::Cloth, |shape| {
        shape.shining(WHITE.shaded(0.75), 0.02).prism(8, (up(1.25), 0.39), (up(1.5), 0.16));
        shape.prism(8, hat(-0.02, 0.47), hat(0.0, 0.47));
    });
    shape.shining(ROBE.shaded(1.25), 0.02).prism(8, hat(0.0, 0.41), hat(0.05, 0.24));
    shape.prism(6, hat(0.1, 0.23), hat(0.55, 0.1)).prism(6, hat(0.52, 0.11), (vec3(0.3, -0.2, 2.6), 0.0));
}

/// Its head is two metres up, and takes the instance's colour.
pub fn staff(shape: &mut Shape) {
    shape.paint(BARK).prism(5, (Vec3::ZERO, 0.035), (up(1.72), 0.055));
    for prong in 0..3 {
        let bend = (Vec2::from_angle(prong as f32 * TAU / 3.0) * 0.2).extend(1.92);
        shape.shining(GOLD, 0.06).limb((up(1.68), 0.05), (bend, 0.04)).spike(bend, 0.045, bend * vec3(0.5, 0.5, 1.17));
    }
    shape.as_part(Part::Cloth, |shape| _ = shape.shining(WHITE, 0.55).blob(up(2.0), vec3(0.14, 0.14, 0.19)));
}

pub fn skull(shape: &mut Shape, at: Vec3, size: f32) {
    shape.shining(BONE.shaded(0.9), 0.03).blob(at, vec3(1.1, 1.05, 0.9) * size);
    shape.block(at + vec3(0.0, 0.45, -0.6) * size, vec3(0.5, 0.4, 0.22) * size);
    for side in [-0.38, 0.0, 0.38] {
        shape.spike(at + vec3(side, 0.72, -0.8) * size, 0.19 * size, at + vec3(side, 0.72, -1.25) * size);
    }
    shape.paint(SOCKET).spike(at + vec3(0.0, 0.88, -0.55) * size, 0.2 * size, at + vec3(0.0, 0.95, -0.15) * size);
    for side in [-0.38, 0.38] {
        shape.paint(SOCKET).blob(at + vec3(side, 0.72, 0.12) * size, vec3(0.36, 0.33, 0.38) * size);
        shape.shining(SHADOW, 0.9).blob(at + vec3(side, 0.95, 0.18) * size, Vec3::splat(0.13 * size));
    }
}

/// `holds` builds what is in the hand on each side. It wears its owner's colour.
fn skeleton(shape: &mut Shape, raise: f32, holds: impl Fn(&mut Shape, Vec3)) {
    if shape.is_coarse {
        shape.as_part(Part::Cloth, |shape| _ = shape.shining(WHITE, 0.08).prism(4, (up(0.5), 0.22), (up(1.5), 0.34)));
        shape.shining(BONE, 0.06).limb((Vec3::ZERO, 0.12), (up(0.6), 0.16)).limb((up(1.5), 0.2), (up(1.9), 0.16));
        return;
    }
    shape.mirrored(|shape, side| {
        let (hip, knee) = (vec3(side * 0.13, 0.0, 0.85), vec3(side * 0.17, 0.1, 0.45));
        shape.joint = Joint { pivot: hip, swing: side * 0.7, ..Joint::default() };
        shape
            .shining(BONE, 0.06)
            .limb((hip, 0.07), (knee, 0.06))
            .limb((knee, 0.07), (vec3(side * 0.17, 0.0, 0.0), 0.06));
        let (pivot, hand) = (vec3(side * 0.3, 0.0, 1.38), vec3(side * 0.42, 0.32, 1.0));
        shape.joint = Joint { pivot, swing: -side * 0.3, raise: raise * (0.6 + 0.4 * side), ..Joint::default() };
        shape.limb((pivot, 0.07), (hand, 0.05)).blob(pivot, Vec3::splat(0.11));
        holds(shape, hand);
    });
    shape.shining(BONE, 0.06).limb((up(0.8), 0.06), (up(1.55), 0.06));
    for (height, radius) in [(1.05, 0.17), (1.19, 0.23), (1.33, 0.26)] {
        shape.prism(5, (up(height), radius), (up(height + 0.07), radius));
    }
    skull(shape, vec3(0.0, 0.05, 1.7), 0.23);
    shape.as_part(Part::Cloth, |shape| _ = shape.shining(WHITE, 0.08).prism(5, (up(0.58), 0.28), (up(0.92), 0.17)));
}

pub fn warrior(shape: &mut Shape, _: Colour) {
    skeleton(shape, 1.6, |shape, hand| {
        if hand.x > 0.0 {
            shape.shining(STEEL, 0.12).prism(4, (hand, 0.1), (hand + vec3(0.1, 0.95, 0.5), 0.02));
        } else {
            let boss = |out: f32, radius: f32| (hand + vec3(-0.5, 0.7, 0.5) * out, radius);
            shape.paint(IRON).prism(6, boss(0.0, 0.36), boss(0.06, 0.36));
            shape.as_part(Part::Cloth, |shape| {
                _ = shape.shining(WHITE, 0.08).prism(6, boss(0.06, 0.28), boss(0.12, 0.2))
            });
        }
    });
}

pub fn archer(shape: &mut Shape, _: Colour) {
    skeleton(shape, 0.5, |shape, hand| {
        if hand.x < 0.0 {
            let bow = [-1.0_f32, -0.5, 0.0, 0.5, 1.0]
                .map(|along| hand + vec3(along * 0.55 + 0.2, 0.35 - along * along * 0.4, along * 0.45));
            bow.windows(2)
                .for_each(|pair| _ = shape.shining(BARK.shaded(1.6), 0.06).limb((pair[0], 0.05), (pair[1], 0.05)));
            shape.shining(WHITE, 0.1).limb((bow[0], 0.02), (bow[4], 0.02));
        }
    });
    shape.as_part(Part::Cloth, |shape| {
        shape.shining(WHITE.shaded(0.7), 0.05).prism(5, (vec3(0.0, -0.08, 1.66), 0.3), (vec3(0.0, -0.35, 2.2), 0.0));
    });
}

/// About its own middle.
pub fn bone_dragon(shape: &mut Shape) {
    let spine = |along: f32| vec3(0.0, along, 0.25 * (along * 1.2).sin());
    for nth in 0..12 {
        let along = 1.4 - nth as f32 * 0.42;
        let girth = 0.2 - 0.012 * nth as f32;
        shape.joint = Joint { sweep: if along < 0.0 { along * 0.06 } else { 0.0 }, ..Joint::default() };
        shape.shining(BONE, 0.06).limb((spine(along), girth), (spine(along - 0.4), girth * 0.6));
        shape.spike(spine(along), girth * 0.7, spine(along - 0.25) + up(0.4));
        if (2..6).contains(&nth) {
            for side in [-1.0, 1.0] {
                let bend = spine(along) + vec3(side * 0.55, 0.0, -0.15);
                shape.limb((spine(along), 0.07), (bend, 0.07)).spike(bend, 0.07, bend + vec3(-side * 0.2, 0.0, -0.55));
            }
        }
    }
    shape.mirrored(|shape, side| {
        shape.joint = Joint { pivot: spine(0.4), flap: 0.4, ..Joint::default() };
        let wrist = vec3(side * 1.6, 1.0, 0.5);
        let tips = [(3.3, 0.3), (2.6, -0.9), (1.5, -1.2), (0.2, -0.7)].map(|(x, y)| vec3(side * x, y, 0.2));
        shape.shining(BONE, 0.06).limb((spine(0.4), 0.13), (wrist, 0.11));
        tips[..3].iter().for_each(|&tip| _ = shape.spike(wrist, 0.1, tip));
        for pair in tips.windows(2) {
            let scallop = pair[0].midpoint(pair[1]).lerp(wrist, 0.25);
            shape.shining(SHADOW.shaded(0.6), 0.12).sheet(&[wrist, pair[0], scallop, pair[1]], up(-9.0));
        }
        shape.joint = Joint::default();
        shape.shining(BONE, 0.06).spike(vec3(side * 0.2, 1.6, 0.5), 0.12, vec3(side * 0.55, 0.9, 0.95));
    });
    skull(shape, vec3(0.0, 1.7, 0.35), 0.38);
    shape.shining(BONE, 0.06).prism(4, (vec3(0.0, 1.9, 0.25), 0.3), (vec3(0.0, 2.7, 0.15), 0.14));
    shape.as_part(Part::Cloth, |shape| _ = shape.shining(WHITE, 0.6).blob(spine(0.0) - up(0.25), Vec3::splat(0.32)));
}

/// Its jaws gape as its arms would rise.
pub fn plant(shape: &mut Shape) {
    for leaf in 0..6 {
        let way = Vec2::from_angle(leaf as f32 * TAU / 6.0);
        let [left, right] = [0.3, -0.3].map(|aside| (way * 0.6 + way.perp() * aside).extend(0.3));
        shape.shining(NATURE.shaded(0.6), 0.03).sheet(&[up(0.05), left, (way * 1.25).extend(0.1), right], up(-9.0));
    }
    let (bend, hinge) = (vec3(0.0, -0.35, 0.9), vec3(0.0, -0.1, 1.6));
    shape.joint = Joint { sweep: 0.2, ..Joint::default() };
    shape.prism(5, (Vec3::ZERO, 0.2), (bend, 0.14)).prism(5, (bend, 0.14), (hinge, 0.17));
    shape.mirrored(|shape, jaw| {
        shape.joint = Joint { pivot: hinge, sweep: 0.2, raise: jaw * 0.55 + 0.25, ..Joint::default() };
        let middle = hinge + vec3(0.0, 0.55, 0.0);
        shape.shining(NATURE.shaded(0.85), 0.04).blob(middle + up(jaw * 0.2), vec3(0.58, 0.72, 0.26));
        shape.shining(Colour::hex(0xe03848), 0.15).blob(middle + up(jaw * 0.08), vec3(0.54, 0.68, 0.17));
        for tooth in 0..7 {
            let way = Vec2::from_angle((tooth as f32 + 0.25 * jaw) * 0.55 - 0.08) * Vec2::new(0.55, 0.68);
            let root = middle + way.extend(jaw * 0.12);
            shape.shining(WHITE, 0.12).spike(root, 0.08, root + (way * 0.25).extend(-jaw * 0.28));
        }
    });
}

pub fn tree(shape: &mut Shape) {
    let fork = vec3(0.1, 0.0, 1.7);
    shape.paint(BARK).prism(6, (Vec3::ZERO, 0.42), (fork, 0.24));
    for (way, nth) in hoop(5).zip(0..) {
        let bough = fork + (way * 1.0).extend(0.9 + 0.4 * random(nth));
        shape.paint(BARK).spike(up(0.3), 0.25, way.extend(0.0)).limb((fork, 0.16), (bough, 0.1));
        shape.shining(NATURE.shaded(0.65 + 0.25 * random(nth + 7)), 0.03).blob(bough, vec3(0.9, 0.9, 0.7));
        shape.shining(Colour::hex(0xff4038), 0.25).blob(bough + (way * 0.6).extend(0.42), Vec3::splat(0.17));
    }
    shape.shining(NATURE.shaded(0.95), 0.04).blob(up(3.5), vec3(1.0, 1.0, 0.75));
}

pub fn apple(shape: &mut Shape) {
    shape.shining(Colour::hex(0xff4038), 0.2).blob(Vec3::ZERO, vec3(0.3, 0.3, 0.27));
    shape.paint(BARK).spike(up(0.2), 0.04, vec3(-0.04, 0.0, 0.45));
    shape.shining(NATURE, 0.2).blob(vec3(0.15, 0.0, 0.35), vec3(0.15, 0.08, 0.04));
}
