//! An arena's eight sites and what lies about it. Their cloth is what goes dark once they are used.

use super::elementalist::skull;
use super::{BONE, IRON, SOOT, STEEL, WHITE, hoop};
use crate::render::enums::Part;
use crate::render::palette::{Colour, GOLD};
use crate::render::shape::{Shape, random, up};
use glam::{Vec3, vec2, vec3};

const STONE: Colour = Colour::hex(0x94949c);
const OAK: Colour = Colour::hex(0x8c5c34);
const PAGE: Colour = Colour::hex(0xf0e4c4);

fn lit(shape: &mut Shape, shine: f32, build: impl FnOnce(&mut Shape) -> &mut Shape) {
    shape.as_part(Part::Cloth, |shape| _ = build(shape.shining(WHITE, shine)));
}

fn dais(shape: &mut Shape) {
    shape.paint(STONE.shaded(0.65)).prism(8, (Vec3::ZERO, 1.75), (up(0.18), 1.65));
}

pub fn spring(shape: &mut Shape) {
    for (way, nth) in hoop(10).zip(0..) {
        shape.paint(STONE.shaded(0.8 + 0.2 * random(nth))).blob((way * 1.45).extend(0.15), vec3(0.5, 0.5, 0.4));
    }
    shape.paint(STONE).prism(6, (Vec3::ZERO, 0.35), (up(1.0), 0.18)).prism(8, (up(1.0), 0.2), (up(1.3), 0.62));
    lit(shape, 0.14, |shape| {
        shape.prism(10, (Vec3::ZERO, 1.4), (up(0.25), 1.4)).prism(8, (up(1.3), 0.5), (up(1.33), 0.5))
    });
    lit(shape, 0.3, |shape| shape.spike(up(1.3), 0.16, up(2.3)));
}

pub fn library(shape: &mut Shape) {
    dais(shape);
    shape
        .paint(OAK)
        .block(vec3(0.0, -1.0, 1.2), vec3(1.25, 0.25, 1.1))
        .limb((vec3(0.0, 0.5, 0.1), 0.3), (vec3(0.0, 0.5, 1.1), 0.14));
    for nth in 0..21 {
        let at = vec3((nth % 7) as f32 * 0.32 - 0.96, -0.75, 0.55 + (nth / 7) as f32 * 0.66);
        let binding = Colour::hex([0xb03c3c, 0x3c68b0, 0x4c9058, 0xd0a848][(random(nth) * 4.0) as usize]);
        shape.paint(binding).block(at, vec3(0.13, 0.1, 0.2 + 0.07 * random(nth + 30)));
    }
    shape.mirrored(|shape, side| {
        let leaf = |width: f32, lift: f32| {
            [(0.0, 0.0, 1.35), (width, 0.0, 1.55), (width, 1.0, 1.2), (0.0, 1.0, 1.0)]
                .map(|(x, y, z)| vec3(side * x, y, z + lift))
        };
        shape.shining(PAGE, 0.1).sheet(&leaf(0.7, 0.06), Vec3::ZERO);
        lit(shape, 0.3, |shape| shape.sheet(&leaf(0.85, 0.0), Vec3::ZERO));
    });
}

pub fn vault(shape: &mut Shape) {
    dais(shape);
    shape.paint(IRON).slab((up(0.1), vec2(1.25, 1.1)), (vec3(0.0, -0.3, 2.2), vec2(1.0, 0.55)));
    let door = |out: f32, radius: f32| (vec3(0.0, 0.65, 1.15) + vec3(0.0, 0.93, 0.37) * out, radius);
    shape.paint(STEEL).prism(10, door(0.0, 0.85), door(0.15, 0.8));
    for way in hoop(6) {
        let spoke = vec3(way.x, -way.y * 0.37, way.y * 0.93) * 0.62;
        lit(shape, 0.25, |shape| shape.limb(door(0.25, 0.08), (door(0.25, 0.0).0 + spoke, 0.08)));
    }
    lit(shape, 0.15, |shape| shape.block(vec3(0.0, -0.3, 2.25), vec3(1.08, 0.62, 0.07)));
}

pub fn market(shape: &mut Shape) {
    shape.paint(OAK).block(vec3(0.0, 0.6, 0.45), vec3(1.4, 0.45, 0.45));
    shape.mirrored(|shape, side| {
        for (y, height) in [(0.15, 2.2), (-1.2, 2.8)] {
            shape.paint(OAK).limb((vec3(side * 1.45, y, 0.0), 0.09), (vec3(side * 1.45, y, height), 0.09));
        }
    });
    for stripe in 0..7 {
        let awning = [(0.0, -1.3, 2.85), (1.0, -1.3, 2.85), (1.0, 0.3, 2.2), (0.5, 0.45, 1.95), (0.0, 0.3, 2.2)];
        let awning = awning.map(|(x, y, z)| vec3((stripe as f32 + x - 3.5) * 0.47, y, z));
        shape.paint(if stripe % 2 == 0 { Colour::hex(0xc83c3c) } else { PAGE }).sheet(&awning, Vec3::ZERO);
    }
    for x in [-0.9, -0.3, 0.3, 0.9] {
        lit(shape, 0.3, |shape| shape.blob(vec3(x, 0.75, 1.08), Vec3::splat(0.2)));
    }
}

pub fn forge(shape: &mut Shape) {
    dais(shape);
    shape
        .paint(Colour::hex(0x84544c))
        .slab((vec3(0.0, -0.9, 0.0), vec2(1.0, 0.6)), (vec3(0.0, -1.0, 1.5), vec2(0.8, 0.5)));
    shape.slab((vec3(0.0, -1.0, 1.5), vec2(0.6, 0.45)), (vec3(0.0, -1.1, 2.9), vec2(0.35, 0.3)));
    lit(shape, 0.5, |shape| {
        shape.block(vec3(0.0, -0.38, 0.75), vec3(0.5, 0.06, 0.35)).block(vec3(0.0, -1.1, 2.9), vec3(0.24, 0.2, 0.03))
    });
    shape.paint(IRON).slab((vec3(0.0, 0.8, 0.1), vec2(0.55, 0.35)), (vec3(0.0, 0.8, 0.75), vec2(0.22, 0.15)));
    shape.paint(STEEL).block(vec3(0.0, 0.8, 0.9), vec3(0.6, 0.28, 0.17)).prism(
        4,
        (vec3(0.6, 0.8, 0.92), 0.25),
        (vec3(1.35, 0.8, 1.0), 0.0),
    );
    lit(shape, 0.5, |shape| shape.block(vec3(-0.1, 0.8, 1.1), vec3(0.4, 0.07, 0.03)));
}

pub fn altar(shape: &mut Shape) {
    dais(shape);
    shape.paint(SOOT.shaded(1.5)).slab((Vec3::ZERO, vec2(0.8, 0.5)), (up(1.0), vec2(1.15, 0.7)));
    lit(shape, 0.18, |shape| shape.block(vec3(0.0, 0.1, 0.7), vec3(0.45, 0.68, 0.33)));
    skull(shape, up(1.55), 0.48);
    shape.mirrored(|shape, side| {
        let bend = vec3(side * 1.5, -0.6, 1.7);
        shape.paint(SOOT.shaded(1.8)).limb((vec3(side * 1.1, -0.6, 0.0), 0.4), (bend, 0.28)).spike(
            bend,
            0.3,
            vec3(side * 0.7, -0.6, 3.1),
        );
        lit(shape, 0.5, |shape| shape.spike(vec3(side * 0.85, 0.3, 1.0), 0.12, vec3(side * 0.85, 0.3, 1.6)));
    });
}

pub fn lair(shape: &mut Shape) {
    for (x, y, size) in [(0.0, -0.7, 1.7), (-1.2, -0.1, 1.1), (1.25, -0.2, 1.2)] {
        shape.paint(Colour::hex(0x6c5c54)).blob(vec3(x, y, 0.3), Vec3::splat(size));
    }
    shape.paint(Colour::hex(0x080408)).blob(vec3(0.0, 0.5, 0.45), vec3(0.95, 0.7, 0.95));
    shape.mirrored(|shape, side| {
        lit(shape, 0.9, |shape| shape.blob(vec3(side * 0.28, 1.08, 0.85), vec3(0.15, 0.08, 0.09)));
        let bend = vec3(side * 1.35, 1.3, 1.0);
        shape.paint(BONE).limb((vec3(side * 1.2, 1.0, 0.0), 0.2), (bend, 0.16)).spike(
            bend,
            0.17,
            vec3(side * 0.7, 1.4, 1.9),
        );
    });
}

pub fn resonator(shape: &mut Shape) {
    dais(shape);
    for way in hoop(3) {
        let along = |height: f32, girth: f32| ((way.perp() * (1.3 - 0.17 * height)).extend(height), girth);
        shape.paint(STONE).limb(along(0.0, 0.42), along(2.3, 0.2));
        lit(shape, 0.35, |shape| shape.limb(along(1.2, 0.33), along(1.4, 0.31)));
    }
    lit(shape, 0.3, |shape| shape.prism(4, (up(2.0), 0.45), (up(3.1), 0.0)).prism(4, (up(2.0), 0.45), (up(1.1), 0.0)));
}

pub fn chest(shape: &mut Shape) {
    let lid = |x: f32, radius: f32| (vec3(x, 0.0, 0.55), radius);
    shape.shining(OAK, 0.03).block(up(0.28), vec3(0.7, 0.42, 0.28)).prism(8, lid(-0.7, 0.44), lid(0.7, 0.44));
    for x in [-0.55, 0.0, 0.55] {
        shape.shining(GOLD, 0.2).block(vec3(x, 0.0, 0.28), vec3(0.08, 0.45, 0.28)).prism(
            8,
            lid(x - 0.08, 0.48),
            lid(x + 0.08, 0.48),
        );
    }
}

/// A stone about a metre tall with a shining mark on each face: a rune, and larger an inscription.
pub fn tablet(shape: &mut Shape) {
    shape.paint(STONE.shaded(0.7)).slab((up(-0.45), vec2(0.38, 0.12)), (up(0.55), vec2(0.28, 0.09)));
    shape.mirrored(|shape, side| {
        let mark = [(-0.1, -0.3), (-0.1, 0.42), (0.16, 0.2), (-0.1, 0.02), (0.17, -0.28)]
            .map(|(x, z)| vec3(x, side * 0.11, z));
        mark.windows(2).for_each(|pair| lit(shape, 0.6, |shape| shape.limb((pair[0], 0.05), (pair[1], 0.05))));
    });
}
