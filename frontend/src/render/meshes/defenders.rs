//! The tower's party. From above each is known by its hat and what it holds.

use super::{IRON, LEATHER, STEEL, WHITE};
use crate::render::enums::Part;
use crate::render::palette::{Colour, EMBER, GOLD};
use crate::render::shape::{Joint, Shape, up};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

const SKIN: Colour = Colour::hex(0xf0b48c);
const IVORY: Colour = Colour::hex(0xf0e8d4);
const HAND: Vec3 = vec3(0.56, 0.3, 0.92);

/// A game piece's base, which sets a defender off from the floor.
fn plinth(shape: &mut Shape) {
    shape.as_part(Part::Cloth, |shape| _ = shape.shining(WHITE, 0.1).prism(12, (Vec3::ZERO, 0.8), (up(0.07), 0.78)));
    shape.paint(Colour::hex(0x34303c)).prism(12, (up(0.05), 0.7), (up(0.1), 0.68));
}

fn head(shape: &mut Shape) {
    shape.paint(SKIN).blob(vec3(0.0, 0.05, 1.52), vec3(0.26, 0.26, 0.26));
    shape.mirrored(|shape, side| {
        shape.paint(Colour::hex(0x1c1420)).block(vec3(side * 0.09, 0.27, 1.54), vec3(0.03, 0.03, 0.04));
    });
}

/// Both arms. The right one rises by `raise` radians, with what `holds` builds.
fn arms(shape: &mut Shape, (sleeve, part): (Colour, Part), raise: f32, holds: impl Fn(&mut Shape)) {
    shape.mirrored(|shape, side| {
        let (pivot, hand) = (vec3(side * 0.36, 0.0, 1.24), HAND * vec3(side, 1.0, 1.0));
        shape.joint = Joint { pivot, raise: if side > 0.0 { raise } else { raise * 0.2 }, ..Joint::default() };
        shape.as_part(part, |shape| _ = shape.paint(sleeve).prism(5, (pivot, 0.13), (pivot.lerp(hand, 0.85), 0.17)));
        shape.paint(SKIN).blob(hand, Vec3::splat(0.12));
        if side > 0.0 {
            holds(shape);
        }
    });
}

fn robe(shape: &mut Shape) {
    shape.prism(8, (up(0.1), 0.54), (up(0.85), 0.33)).prism(8, (up(0.85), 0.33), (up(1.3), 0.35));
}

pub fn fighter(shape: &mut Shape) {
    plinth(shape);
    shape.mirrored(|shape, side| {
        shape.paint(IRON).limb((vec3(side * 0.17, 0.0, 0.75), 0.18), (vec3(side * 0.24, 0.0, 0.1), 0.15));
        shape.paint(LEATHER).block(vec3(side * 0.24, 0.08, 0.17), vec3(0.12, 0.2, 0.08));
        shape.paint(STEEL).blob(vec3(side * 0.43, 0.0, 1.32), vec3(0.26, 0.26, 0.19));
    });
    shape.paint(STEEL.shaded(0.85)).prism(6, (up(0.85), 0.3), (up(1.34), 0.4));
    head(shape);
    shape.paint(STEEL).prism(6, (up(1.6), 0.31), (up(1.8), 0.17));
    shape.block(vec3(0.0, -0.1, 1.5), vec3(0.26, 0.15, 0.14));
    shape.as_part(Part::Cloth, |shape| {
        shape.paint(WHITE).prism(6, (up(0.55), 0.42), (up(0.9), 0.31));
        shape.slab((vec3(0.0, -0.56, 0.3), vec2(0.5, 0.04)), (vec3(0.0, -0.3, 1.38), vec2(0.3, 0.08)));
        shape.shining(WHITE, 0.05).blob(vec3(0.0, -0.1, 1.86), vec3(0.1, 0.36, 0.17));
    });
    let boss = |out: f32, radius: f32| (vec3(-0.56, 0.36, 0.98) + vec3(-0.45, 0.75, 0.48) * out, radius);
    shape.paint(GOLD).prism(8, boss(0.0, 0.46), boss(0.06, 0.46)).prism(6, boss(0.08, 0.13), boss(0.2, 0.05));
    shape.as_part(Part::Cloth, |shape| _ = shape.paint(WHITE).prism(8, boss(0.06, 0.38), boss(0.11, 0.32)));
    arms(shape, (IRON, Part::Body), 1.5, |shape| {
        let along = |length: f32| HAND + vec3(0.16, 0.8, 0.58) * length;
        shape.paint(GOLD).limb((along(0.14) - Vec3::X * 0.24, 0.06), (along(0.14) + Vec3::X * 0.24, 0.06));
        shape
            .shining(STEEL, 0.1)
            .limb((along(0.14), 0.1), (along(1.0), 0.1))
            .limb((along(1.0), 0.1), (along(1.25), 0.0));
    });
}

pub fn wizard(shape: &mut Shape) {
    plinth(shape);
    head(shape);
    shape.paint(IVORY).prism(5, (vec3(0.0, 0.24, 1.44), 0.2), (vec3(0.0, 0.48, 0.8), 0.0));
    shape.paint(GOLD).prism(8, (up(0.8), 0.37), (up(0.9), 0.36));
    // The hat sits back, or its brim would hide the face from above.
    let hat = |height: f32, radius: f32| (vec3(0.0, -0.1, 1.66) + vec3(0.0, -0.4, 0.92) * height, radius);
    shape.prism(8, hat(0.05, 0.31), hat(0.16, 0.28));
    shape.as_part(Part::Cloth, |shape| {
        robe(shape.paint(WHITE.shaded(0.75)));
        shape.paint(WHITE).prism(8, hat(0.0, 0.55), hat(0.06, 0.3)).prism(6, hat(0.1, 0.28), hat(0.48, 0.13));
        shape.prism(6, hat(0.45, 0.14), (vec3(0.22, -0.5, 2.3), 0.0));
    });
    arms(shape, (WHITE.shaded(0.85), Part::Cloth), 0.7, |shape| {
        let along = |length: f32| HAND + vec3(0.12, 0.36, 0.92) * length;
        shape.paint(Colour::hex(0x8a5c38)).limb((along(-0.8), 0.05), (along(0.85), 0.07));
        shape.paint(GOLD).prism(5, (along(0.78), 0.06), (along(0.94), 0.17));
        shape.shining(EMBER, 0.7).blob(along(1.08), Vec3::splat(0.19));
    });
}

pub fn cleric(shape: &mut Shape) {
    plinth(shape);
    robe(shape.paint(IVORY));
    head(shape);
    shape.paint(IVORY).blob(vec3(0.0, -0.08, 1.57), vec3(0.31, 0.29, 0.3));
    shape.as_part(Part::Cloth, |shape| {
        shape.paint(WHITE).prism(8, (up(1.08), 0.54), (up(1.4), 0.24));
        shape.prism(8, (up(0.1), 0.56), (up(0.26), 0.52));
        shape.slab((vec3(0.0, 0.5, 0.2), vec2(0.15, 0.03)), (vec3(0.0, 0.33, 1.1), vec2(0.13, 0.03)));
    });
    let halo = |nth: u32| (Vec2::from_angle(nth as f32 * TAU / 8.0) * 0.33).extend(1.98);
    for nth in 0..8 {
        shape.shining(GOLD, 0.4).prism(3, (halo(nth), 0.045), (halo(nth + 1), 0.045));
    }
    shape.paint(Colour::hex(0x8a3030)).block(vec3(-0.58, 0.42, 1.02), vec3(0.22, 0.17, 0.04));
    shape.paint(IVORY).block(vec3(-0.58, 0.42, 1.06), vec3(0.19, 0.14, 0.02));
    arms(shape, (IVORY, Part::Body), 1.1, |shape| {
        let along = |length: f32| HAND + vec3(0.15, 0.62, 0.77) * length;
        shape.paint(LEATHER).limb((along(-0.2), 0.05), (along(0.6), 0.05));
        shape.shining(GOLD, 0.25).blob(along(0.68), Vec3::splat(0.17));
        for way in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::Z] {
            shape.spike(along(0.68), 0.12, along(0.68) + way * 0.33);
        }
    });
}
