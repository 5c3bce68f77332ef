//! The solid parts of spells. Those that are cloth take their emitter layer's colour.

use super::{STEEL, WHITE, hoop};
use crate::render::enums::Part;
use crate::render::palette::{Colour, EMBER, GOLD, HOLY, NATURE};
use crate::render::shape::{Joint, Shape, up};
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::PI;

/// A long diamond that shows from both sides.
fn feather(shape: &mut Shape, root: Vec3, tip: Vec3, half_width: f32, flat_to: Vec3) {
    let across = (tip - root).cross(flat_to).normalize() * half_width;
    let outline = [root, root.lerp(tip, 0.6) + across, tip, root.lerp(tip, 0.6) - across];
    shape.sheet(&outline, root - flat_to).sheet(&outline, root + flat_to);
}

/// One metre tall, as is a thorn.
pub fn crystal(shape: &mut Shape) {
    shape.is_coarse = true;
    shape.as_part(Part::Cloth, |shape| {
        shape.shining(WHITE.shaded(0.8), 0.06).prism(4, (Vec3::ZERO, 0.13), (up(0.62), 0.2));
        shape.shining(WHITE, 0.13).prism(4, (up(0.62), 0.2), (up(1.0), 0.0));
    });
}

pub fn thorn(shape: &mut Shape) {
    shape.is_coarse = true;
    let bends = [
        (Vec3::ZERO, 0.13),
        (vec3(0.08, 0.2, 0.38), 0.1),
        (vec3(-0.06, 0.1, 0.75), 0.07),
        (vec3(0.0, -0.25, 1.0), 0.0),
    ];
    shape.as_part(Part::Cloth, |shape| {
        bends.windows(2).for_each(|pair| _ = shape.shining(WHITE.shaded(0.7), 0.04).limb(pair[0], pair[1]));
        shape.shining(WHITE, 0.1).spike(bends[1].0, 0.07, vec3(0.38, 0.3, 0.5)).spike(
            bends[2].0,
            0.06,
            vec3(-0.33, 0.2, 0.85),
        );
    });
}

/// Three curved edges round a hub, one metre in radius.
pub fn blade(shape: &mut Shape) {
    for way in hoop(3) {
        let edge = [(0.0, 0.0), (0.45, -0.28), (0.85, -0.05), (1.0, 0.45), (0.62, 0.16), (0.15, 0.22)];
        shape.shining(STEEL, 0.16).sheet(&edge.map(|(x, y)| way.rotate(Vec2::new(x, y)).extend(0.0)), up(-1.0));
    }
    shape.as_part(Part::Cloth, |shape| _ = shape.shining(WHITE, 0.4).blob(Vec3::ZERO, vec3(0.22, 0.22, 0.1)));
}

/// A breaker that runs along y, two metres wide.
pub fn wave(shape: &mut Shape) {
    let profile = [(-1.6, 0.0), (-0.7, 0.2), (-0.2, 0.55), (0.1, 0.8), (0.38, 0.72), (0.25, 0.0)];
    let point = |column: usize, row: usize| {
        let x = column as f32 / 4.0 - 1.0;
        let swell = 1.0 - 0.6 * x.powi(4) + 0.08 * (column % 2) as f32;
        vec3(x, profile[row].0 * swell - 0.35 * x * x, profile[row].1 * swell)
    };
    for (column, row) in (0..8).flat_map(|column| (0..5).map(move |row| (column, row))) {
        let quad = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|step| point(column + step.0, row + step.1));
        let colour = [0x1c58b0, 0x2c80d8, 0x58b0f0, 0xe0f4ff, 0x2c80d8][row];
        shape.shining(Colour::hex(colour), 0.09).sheet(&quad, vec3(0.0, -0.3, -0.1));
    }
}

/// About its own middle, and two metres from tip to tip.
pub fn phoenix(shape: &mut Shape) {
    const HEART: Colour = Colour::hex(0xffd060);
    const BLOOD: Colour = Colour::hex(0xe83818);
    shape
        .shining(HEART, 0.4)
        .blob(Vec3::ZERO, vec3(0.11, 0.27, 0.1))
        .limb((Vec3::Y * 0.2, 0.07), (vec3(0.0, 0.42, 0.08), 0.045));
    shape.blob(vec3(0.0, 0.45, 0.09), vec3(0.06, 0.08, 0.06));
    shape.shining(WHITE, 0.4).spike(vec3(0.0, 0.5, 0.09), 0.035, vec3(0.0, 0.66, 0.05));
    for nth in -2..=2 {
        let spread = nth as f32;
        shape.joint = Joint { sweep: 0.12, swing: 0.1, ..Joint::default() };
        let tip = vec3(spread * 0.19, -1.2 + spread.abs() * 0.17, 0.0);
        feather(shape.shining(if nth % 2 == 0 { EMBER } else { BLOOD }, 0.3), Vec3::Y * -0.15, tip, 0.055, Vec3::Z);
        feather(shape.shining(HEART, 0.45), tip * 0.8 + up(0.01), tip * 1.08 + up(0.01), 0.05, Vec3::Z);
        shape.joint = Joint::default();
        shape.shining(BLOOD, 0.3).spike(vec3(0.0, 0.44, 0.12), 0.02, vec3(spread * 0.05, 0.26, 0.24));
    }
    shape.mirrored(|shape, side| {
        shape.joint = Joint { flap: 0.45, sweep: side * 0.08, ..Joint::default() };
        for nth in 0..8 {
            let out = nth as f32 / 7.0;
            let root = vec3(side * (0.06 + 0.5 * out), 0.12 + 0.2 * (out * 2.2).sin(), 0.03);
            let way = Vec2::from_angle(-1.45 + 1.5 * out * out) * Vec2::new(side, 1.0);
            for (colour, shine, length, lift) in
                [(BLOOD, 0.28, 0.54, 0.0), (EMBER, 0.36, 0.4, 0.012), (HEART, 0.4, 0.22, 0.024)]
            {
                let root = root + up(lift + 0.001 * nth as f32);
                feather(shape.shining(colour, shine), root, root + (way * length).extend(0.0), 0.06, Vec3::Z);
            }
        }
    });
}

/// Raised behind their wearer, and two metres from tip to tip.
pub fn wings(shape: &mut Shape) {
    let slant = |at: Vec2| vec3(at.x, -at.y * 0.6, at.y * 0.8);
    shape.mirrored(|shape, side| {
        shape.joint = Joint { flap: 0.12, ..Joint::default() };
        for nth in 0..8 {
            let out = nth as f32 / 7.0;
            let root = Vec2::new(side * (0.05 + 0.42 * out), 0.42 * (out * 1.7).sin());
            let way = Vec2::from_angle(-1.1 + 1.75 * out) * Vec2::new(side, 1.0);
            for (colour, length, lift) in [(GOLD, 0.36 + 0.28 * out, 0.0), (HOLY, 0.24 + 0.18 * out, 0.02)] {
                let [root, tip] = [root, root + way * length].map(|at| slant(at) + up(lift + 0.002 * nth as f32));
                feather(shape.shining(colour, 0.3), root, tip, 0.055, vec3(0.0, 0.8, 0.6));
            }
        }
    });
}

/// An arch with its doors thrown open, two metres wide. It leans back, to face a camera above.
pub fn gate(shape: &mut Shape) {
    let slant = |x: f32, z: f32| vec3(x, -z * 0.5, z * 0.87);
    let curve = |nth: u32, radius: f32| {
        let way = Vec2::from_angle(PI * nth as f32 / 8.0) * radius;
        slant(way.x, 0.9 + way.y)
    };
    let opening: Vec<Vec3> =
        [slant(0.55, 0.0)].into_iter().chain((0..=8).map(|nth| curve(nth, 0.55))).chain([slant(-0.55, 0.0)]).collect();
    shape.shining(HOLY, 0.55).sheet(&opening, Vec3::NEG_Y);
    opening
        .windows(2)
        .for_each(|pair| _ = shape.shining(GOLD.shaded(0.85), 0.1).limb((pair[0], 0.11), (pair[1], 0.11)));
    (0..=8).for_each(|nth| {
        _ = shape.shining(GOLD, 0.3).spike(curve(nth, 0.62), 0.07, curve(nth, 0.85 + 0.2 * (1 - nth % 2) as f32))
    });
    shape.mirrored(|shape, side| {
        for bar in 1..5 {
            let [foot, top] = [0.0, 0.85 + 0.08 * bar as f32]
                .map(|z| slant(side * (0.6 + 0.12 * bar as f32), z) + Vec3::Y * 0.07 * bar as f32);
            shape.shining(GOLD, 0.18).limb((foot, 0.03), (top, 0.03)).spike(top, 0.055, top + slant(0.0, 0.15));
        }
        for z in [0.12, 0.7] {
            shape.limb((slant(side * 0.6, z), 0.03), (slant(side * 1.1, z) + Vec3::Y * 0.3, 0.03));
        }
    });
}

/// Boughs that grow from their wearer's shoulders, and roots to walk on.
pub fn avatar(shape: &mut Shape) {
    const WOOD: Colour = Colour::hex(0x9c7044);
    shape.mirrored(|shape, side| {
        let bough = [(0.2, 1.3, 0.17), (0.75, 1.9, 0.13), (0.9, 2.7, 0.09), (0.55, 3.4, 0.0)];
        let bough = bough.map(|(x, z, girth)| (vec3(side * x, -0.25 - 0.15 * z, z), girth));
        bough.windows(2).for_each(|pair| _ = shape.shining(WOOD, 0.04).limb(pair[0], pair[1]));
        for (&(fork, _), size) in bough[1..].iter().zip([0.42, 0.5, 0.4]) {
            let twig = fork + vec3(side * 0.55, -0.1, 0.3) * (size * 4.0 - 1.0);
            shape.shining(WOOD, 0.04).spike(fork, 0.09, twig);
            shape.shining(NATURE.shaded(0.4 + size), 0.08).blob(twig, vec3(size, size, size * 0.7));
            shape.shining(Colour::hex(0xffe8f0), 0.3).blob(twig + vec3(0.1, 0.2, size * 0.6), Vec3::splat(0.1));
        }
    });
    for way in hoop(7) {
        let knee = (way * 0.65).extend(0.3);
        shape.shining(WOOD, 0.04).limb((up(0.25), 0.14), (knee, 0.11)).spike(
            knee,
            0.11,
            (way * 1.3 + way.perp() * 0.3).extend(0.0),
        );
    }
}
