//! Wardens, guns, pickups and pieces.

use super::{IRON, LEATHER, WHITE};
use crate::render::enums::{Mesh, Part};
use crate::render::palette::{Colour, FIRELIGHT, GOLD, HEALTH, STEAM, WEAK_SPOT};
use crate::render::shape::{Joint, Shape};
use glam::{Vec3, vec3};

fn warden(shape: &mut Shape) {
    shape.mirrored(|shape, side| {
        let (pivot, knee) = (vec3(side * 0.11, 0.0, 0.9), vec3(side * 0.13, 0.05, 0.46));
        shape.joint = Joint { pivot, swing: side * 0.7, ..Joint::default() };
        shape.paint(Colour::hex(0x39404e)).limb((pivot, 0.12), (knee, 0.09));
        shape.paint(LEATHER).limb((knee, 0.105), (vec3(side * 0.13, 0.0, 0.05), 0.08));
        shape.block(vec3(side * 0.13, 0.05, 0.05), vec3(0.07, 0.13, 0.05));
    });
    shape.mirrored(|shape, side| {
        let (shoulder, elbow) = (vec3(side * 0.25, 0.0, 1.38), vec3(0.04 + side * 0.27, 0.1, 1.08));
        shape.paint(Colour::hex(0x39404e)).limb((shoulder, 0.08), (elbow, 0.065));
        shape.paint(LEATHER).limb((elbow, 0.07), (vec3(0.26, 0.36 - side * 0.12, 0.95), 0.055));
        shape.paint(Colour::hex(0x9aa3b0)).blob(shoulder + Vec3::Z * 0.03, vec3(0.13, 0.13, 0.1));
    });
    shape.paint(LEATHER).prism(6, (vec3(0.0, 0.0, 0.9), 0.19), (vec3(0.0, 0.0, 1.0), 0.19));
    shape.paint(Colour::hex(0x14161c)).blob(vec3(0.0, 0.07, 1.62), vec3(0.12, 0.12, 0.13));
    shape.as_part(Part::Cloth, |shape| {
        shape.paint(WHITE.shaded(0.5)).prism(6, (vec3(0.0, 0.0, 0.98), 0.17), (vec3(0.0, 0.0, 1.44), 0.24));
        shape.prism(6, (vec3(0.0, -0.02, 0.62), 0.26), (vec3(0.0, 0.0, 0.92), 0.18));
        shape.paint(WHITE.shaded(0.72)).blob(vec3(0.0, -0.01, 1.64), vec3(0.18, 0.19, 0.2));
        shape.spike(vec3(0.0, -0.08, 1.7), 0.12, vec3(0.0, -0.34, 1.58));
        shape.prism(6, (vec3(0.0, -0.02, 1.3), 0.29), (vec3(0.0, 0.0, 1.52), 0.13));
        shape.shining(WHITE, 0.5).block(vec3(0.0, 0.18, 1.64), vec3(0.07, 0.015, 0.015));
        shape.blob(vec3(0.0, -0.27, 1.17), vec3(0.06, 0.05, 0.085));
    });
    shape.paint(IRON).block(vec3(0.0, -0.2, 1.16), vec3(0.11, 0.06, 0.13));
}

/// A gun points forward from its grip, and its lights take the holder's colour.
fn gun(shape: &mut Shape, length: f32, lights: impl FnOnce(&mut Shape)) {
    shape.paint(IRON).block(vec3(0.0, length * 0.2, 0.0), vec3(0.045, length * 0.3, 0.06));
    shape.paint(LEATHER).limb((vec3(0.0, 0.02, 0.0), 0.05), (vec3(0.0, -0.06, -0.17), 0.045));
    shape.limb((Vec3::ZERO, 0.05), (vec3(0.0, -length * 0.35, -0.04), 0.08));
    shape.as_part(Part::Cloth, |shape| lights(shape.shining(WHITE, 0.35)));
}

pub fn build(shape: &mut Shape, mesh: Mesh) {
    let ahead = |y: f32| Vec3::Y * y;
    match mesh {
        Mesh::Warden => warden(shape),
        Mesh::Blaster => {
            gun(shape, 0.55, |shape| _ = shape.prism(6, (ahead(0.3), 0.065), (ahead(0.36), 0.065)));
            shape.paint(IRON).prism(6, (ahead(0.25), 0.045), (ahead(0.52), 0.035));
        }
        Mesh::Scattergun => {
            gun(shape, 0.65, |shape| _ = shape.prism(6, (ahead(0.6), 0.125), (ahead(0.63), 0.125)));
            shape.paint(Colour::hex(0xb08850)).prism(6, (ahead(0.25), 0.05), (ahead(0.6), 0.12));
            shape.paint(IRON).prism(6, (vec3(-0.07, 0.17, -0.07), 0.1), (vec3(0.07, 0.17, -0.07), 0.1));
        }
        Mesh::Rail => {
            gun(shape, 0.8, |shape| _ = shape.limb((ahead(0.35), 0.022), (ahead(0.9), 0.022)));
            shape.mirrored(|shape, side| {
                _ = shape.paint(STEAM).block(vec3(0.0, 0.65, side * 0.045), vec3(0.025, 0.33, 0.016))
            });
        }
        Mesh::Coin => _ = shape.shining(GOLD, 0.28).prism(8, (ahead(-0.025), 0.15), (ahead(0.025), 0.15)),
        Mesh::Gem => {
            shape.is_coarse = true;
            shape.as_part(Part::Cloth, |shape| _ = shape.shining(WHITE, 0.16).blob(Vec3::ZERO, vec3(0.1, 0.1, 0.2)));
        }
        Mesh::Health => {
            shape
                .shining(HEALTH, 0.3)
                .block(Vec3::ZERO, vec3(0.28, 0.08, 0.09))
                .block(Vec3::ZERO, vec3(0.09, 0.081, 0.28));
        }
        Mesh::Magnet => shape.mirrored(|shape, side| {
            let [bend, pole, tip] = [-0.12, 0.14, 0.3].map(|z| (vec3(side * 0.2, 0.0, z), 0.1));
            shape.shining(Colour::hex(0xe04848), 0.15).limb((Vec3::Z * -0.26, 0.1), bend).limb(bend, pole);
            shape.shining(STEAM, 0.4).limb(pole, tip);
        }),
        Mesh::Beacon => {
            shape.paint(IRON).prism(6, (Vec3::Z * -0.35, 0.24), (Vec3::Z * -0.2, 0.14)).prism(
                6,
                (Vec3::Z * 0.2, 0.24),
                (Vec3::Z * 0.42, 0.0),
            );
            shape.shining(HEALTH, 0.5).blob(Vec3::ZERO, vec3(0.17, 0.17, 0.24));
        }
        Mesh::Bomb => {
            shape
                .paint(IRON)
                .blob(Vec3::ZERO, Vec3::splat(0.3))
                .limb((Vec3::Z * 0.2, 0.07), (vec3(0.08, 0.0, 0.42), 0.03));
            shape.shining(FIRELIGHT, 1.0).blob(vec3(0.1, 0.0, 0.46), Vec3::splat(0.07));
        }
        Mesh::Shard => shape.as_part(Part::Cloth, |shape| {
            shape.paint(WHITE).spike(Vec3::Z * -0.5, 0.7, vec3(0.2, 0.0, 1.1));
        }),
        // One metre tall, and scaled to the monster that it stands for.
        _ => {
            shape.is_coarse = true;
            shape.as_part(Part::Cloth, |shape| _ = shape.paint(WHITE).spike(Vec3::Z * 0.72, 0.3, Vec3::Z * -0.25));
            shape.as_part(Part::Cloth, |shape| _ = shape.spike(Vec3::Z * 0.72, 0.3, Vec3::Z * 0.92));
            shape.shining(WEAK_SPOT, 0.12).spike(vec3(0.0, 0.12, 0.8), 0.12, vec3(0.0, 0.14, 1.02));
        }
    }
}
