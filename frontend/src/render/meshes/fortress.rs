//! The fortress's walls and core, and the wrecks round it.

use super::{CORNERS, IRON, RUST, SOOT, STEEL, WHITE, square};
use crate::render::enums::Part;
use crate::render::palette::{Colour, GOLD};
use crate::render::shape::{Shape, random, up};
use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

const STONE: Colour = Colour::hex(0x80848c);

/// What `build` makes lies at `at`, turned by these angles about z, x and y.
fn tumbled(shape: &mut Shape, at: Vec3, [yaw, pitch, roll]: [f32; 3], build: impl FnOnce(&mut Shape)) {
    shape.place = Affine3A::from_rotation_translation(Quat::from_euler(EulerRot::ZXY, yaw, pitch, roll), at);
    build(shape);
    shape.place = Affine3A::IDENTITY;
}

/// Its corner merlons join those of its neighbours on any side.
pub fn wall(shape: &mut Shape) {
    shape.paint(STONE.shaded(0.62)).slab(square(0.0, 1.0), square(0.45, 1.0));
    shape.paint(STONE.shaded(0.8)).slab(square(0.45, 0.96), square(0.85, 0.96));
    shape.paint(STONE.shaded(0.72)).slab(square(0.85, 1.0), square(1.08, 1.0));
    shape.paint(STONE.shaded(0.88)).slab(square(1.08, 0.58), square(1.13, 0.54));
    for corner in CORNERS {
        let merlon = |height: f32, half: f32| ((corner * (1.0 - half)).extend(height), Vec2::splat(half));
        shape.paint(STONE).slab(merlon(1.08, 0.24), merlon(1.4, 0.22));
    }
    shape.as_part(Part::Cloth, |shape| {
        shape.shining(WHITE, 0.12).prism(4, (up(1.13), 0.2), (up(1.17), 0.14));
        shape.shining(WHITE, 0.06).slab(square(0.76, 0.975), square(0.85, 0.975));
    });
}

pub fn rubble(shape: &mut Shape) {
    shape.paint(STONE.shaded(0.62)).slab(square(0.0, 0.95), square(0.08, 0.8));
    for piece in 0..7 {
        let [way, size, yaw, pitch] = [0, 1, 2, 3].map(|draw| random(piece * 4 + draw));
        let at = Vec2::from_angle((piece as f32 + way) * TAU / 6.0) * if piece == 6 { 0.0 } else { 0.62 };
        tumbled(shape, at.extend(0.12), [yaw * TAU, pitch * 0.7, 0.2], |shape| {
            shape.paint(STONE.shaded(0.85 + 0.3 * way)).block(Vec3::ZERO, vec3(0.3, 0.2, 0.15) * (0.6 + 0.6 * size));
        });
    }
}

/// A crystal that four claws hold over a well of its own light.
pub fn core(shape: &mut Shape) {
    shape.paint(STONE.shaded(0.6)).slab(square(0.0, 2.0), square(0.25, 1.9));
    shape.paint(IRON).prism(8, (up(0.25), 1.75), (up(0.7), 1.5));
    shape.paint(SOOT).prism(8, (up(0.7), 1.12), (up(0.95), 0.9));
    for corner in CORNERS {
        let [foot, knee, tip] =
            [(1.5, 0.2), (1.25, 1.7), (0.72, 2.9)].map(|(out, height)| (corner * out).extend(height));
        shape.paint(IRON).limb((foot, 0.42), (knee, 0.28)).limb((knee - up(0.1), 0.28), (tip, 0.05));
        shape.as_part(Part::Cloth, |shape| {
            _ = shape.shining(WHITE, 0.3).blob(knee + (corner * 0.1).extend(0.1), Vec3::splat(0.22))
        });
    }
    shape.as_part(Part::Cloth, |shape| {
        shape.shining(WHITE, 0.25).prism(8, (up(0.7), 1.3), (up(0.74), 1.27)).prism(
            8,
            (up(0.95), 0.6),
            (up(0.97), 0.6),
        );
        // Each facet has a shine of its own, or the crystal would be one flat patch of light.
        let girdle =
            |nth: u32, radius: f32, height: f32| (Vec2::from_angle(nth as f32 * TAU / 6.0) * radius).extend(height);
        for (nth, shine) in (0..).zip([0.1, 0.3, 0.16, 0.42, 0.22, 0.06]) {
            let [a, b] = [nth, nth + 1].map(|nth| girdle(nth, 0.62, 1.75));
            let [c, d] = [nth, nth + 1].map(|nth| girdle(nth, 0.78, 2.9));
            shape.shining(WHITE, shine * 0.6).sheet(&[up(1.05), a, b], up(2.3)).sheet(&[a, b, d, c], up(2.3));
            shape.shining(WHITE, shine * 1.6).sheet(&[up(4.0), c, d], up(2.3));
        }
    });
}

/// A dead hauler, half sunk, with the glint of what is worth taking.
pub fn wreck(shape: &mut Shape) {
    let (paintwork, tyre) = (Colour::hex(0x3f8c8c), |x: f32, y: f32| (vec3(x, y, 0.0), 0.42));
    shape.paint(Colour::hex(0x54443c)).prism(7, (Vec3::ZERO, 1.55), (up(0.22), 1.1));
    tumbled(shape, vec3(-0.1, 0.1, 0.4), [0.9, 0.14, -0.2], |shape| {
        shape.paint(RUST).block(Vec3::ZERO, vec3(0.6, 1.2, 0.24));
        shape
            .paint(paintwork)
            .slab((vec3(0.0, 0.55, 0.24), vec2(0.58, 0.55)), (vec3(0.0, 0.45, 0.9), vec2(0.48, 0.34)));
        shape.paint(SOOT).slab((vec3(0.0, 0.55, 0.48), vec2(0.56, 0.4)), (vec3(0.0, 0.48, 0.76), vec2(0.52, 0.28)));
        shape.prism(7, tyre(0.58, -0.7), tyre(0.85, -0.7)).prism(7, tyre(0.58, 0.7), tyre(0.85, 0.7));
        shape.prism(7, tyre(-0.58, -0.7), tyre(-0.85, -0.7));
        shape.paint(STEEL).prism(5, (vec3(0.3, -0.2, 0.2), 0.1), (vec3(0.5, -0.5, 1.4), 0.1));
        shape.shining(GOLD, 0.14).block(vec3(-0.15, -0.7, 0.42), vec3(0.28, 0.3, 0.2));
    });
    shape.paint(Colour::hex(0xb8402c)).prism(7, (vec3(-1.0, -0.8, 0.0), 0.33), (vec3(-1.1, -0.85, 0.8), 0.33));
    tumbled(shape, vec3(0.85, 0.85, 0.35), [-0.5, 0.6, 0.0], |shape| {
        _ = shape.paint(STEEL.shaded(0.8)).block(Vec3::ZERO, vec3(0.5, 0.45, 0.03))
    });
    shape.paint(IRON).limb((vec3(-0.4, -1.35, 0.1), 0.1), (vec3(1.3, -0.9, 0.35), 0.1));
    shape.as_part(Part::Cloth, |shape| {
        for at in [vec3(0.2, -1.0, 0.35), vec3(-1.2, 0.0, 0.25), vec3(1.25, 0.1, 0.25)] {
            shape.shining(WHITE, 0.25).blob(at, Vec3::splat(0.16));
        }
    });
}
