//! The scrapland: litter that is plainly flat, inside a rim of crags and dead trees.

use super::stand_at;
use crate::draw::items::Items;
use crate::draw::palette::Colour;
use crate::draw::shape::{Shape, chance, up};
use glam::{Vec2, Vec3, vec2, vec3};

const CRAG: Colour = Colour::hex(0x7c6460);
const DEAD_WOOD: Colour = Colour::hex(0x483830);
/// Litter and crags are no closer together on a larger field than on one of this half side.
const USUAL_HALF_SIDE: f32 = 60.0;

fn tuft(shape: &mut Shape, seed: u32) {
    let straw = if chance(seed + 9) < 0.45 { Colour::hex(0x6c8440) } else { Colour::hex(0xa08c48) };
    for blade in 0..4 {
        let lean = Vec2::from_angle(blade as f32 * 1.7).extend(0.0);
        shape.paint(straw).spike(lean * 0.05, 0.06, lean * 0.26 + up(0.2 + 0.16 * chance(seed + 5 + blade)));
    }
}

/// A forked split in the dried mud.
fn crack(shape: &mut Shape, seed: u32) {
    shape.paint(Colour::hex(0x84603c));
    for arm in 0..3 {
        let way = Vec2::from_angle(arm as f32 * 2.1 + chance(seed + 5 + arm));
        let knee = way * 0.55 + way.perp() * 0.16;
        let [across, tip] = [way.perp() * 0.045, way * (0.9 + 0.6 * chance(seed + 8 + arm))];
        for end in [Vec2::ZERO, tip] {
            shape.sheet(&[end, knee + across, knee - across].map(|corner| corner.extend(0.015)), Vec3::NEG_Z);
        }
    }
}

fn litter(shape: &mut Shape, seed: u32) {
    match (chance(seed + 4) * 100.0) as u32 {
        0..42 => tuft(shape, seed),
        42..74 => {
            shape.paint(Colour::hex(0x94785c).shaded(0.8 + 0.2 * chance(seed + 5)));
            shape.blob(Vec3::ZERO, vec3(0.2, 0.15, 0.1)).blob(vec3(0.3, 0.14, 0.0), vec3(0.1, 0.09, 0.06));
        }
        74..86 => crack(shape, seed),
        86..93 => {
            let scrap = if chance(seed + 5) < 0.6 { Colour::hex(0x9c6440) } else { Colour::hex(0x78806c) };
            shape.paint(scrap).slab((Vec3::ZERO, vec2(0.3, 0.18)), (up(0.03), vec2(0.26, 0.16)));
        }
        93..98 => {
            _ = shape.paint(DEAD_WOOD.shaded(1.6)).slab((Vec3::ZERO, vec2(0.5, 0.06)), (up(0.04), vec2(0.48, 0.05)))
        }
        _ => {
            for rib in [-0.16, 0.0, 0.16] {
                shape.paint(Colour::hex(0xd8ccb0)).spike(vec3(rib, -0.2, 0.0), 0.045, vec3(rib * 1.3, 0.22, 0.12));
            }
        }
    }
}

pub fn crag(shape: &mut Shape, rock: Colour, seed: u32) {
    let (waist, top) = ((up(0.45 + 0.3 * chance(seed + 6)), 0.92), (up(1.0), 0.45 + 0.25 * chance(seed + 7)));
    shape.paint(rock.shaded(0.7 + 0.2 * chance(seed + 5))).prism(5, (Vec3::ZERO, 1.1), waist);
    shape.paint(rock.shaded(0.85 + 0.25 * chance(seed + 5))).prism(5, waist, top);
    shape.prism(5, top, (top.0 + up(0.1), 0.0)).blob(vec3(-0.9, 0.4, 0.05), vec3(0.45, 0.4, 0.35));
}

pub fn dead_tree(shape: &mut Shape, seed: u32) {
    let fork = vec3(0.15, 0.0, 1.7);
    shape.paint(DEAD_WOOD).limb((Vec3::ZERO, 0.34), (fork, 0.2));
    for bough in 0..3 {
        let way = Vec2::from_angle(bough as f32 * 2.1 + chance(seed + 5 + bough));
        let elbow = fork + (way * 0.8).extend(0.5 + 0.4 * bough as f32);
        shape.limb((fork, 0.17), (elbow, 0.1)).spike(elbow, 0.1, elbow + (way * 0.3).extend(1.1));
        shape.spike(elbow, 0.08, elbow + (way * 0.7 + way.perp() * 0.5).extend(0.3));
    }
}

/// Each row stands further out and taller. No tree is in the first on the south, where it would hide the field.
fn rim(shape: &mut Shape, fixtures: &mut Items, half_side: f32, rows: u32) {
    let count = (half_side.min(USUAL_HALF_SIDE) * 0.7) as u32 + 4;
    for (outward, side) in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().zip(0..) {
        for (row, nth) in (0..rows).flat_map(|row| (0..count).map(move |nth| (row, nth))) {
            let seed = 900_000 + ((side * 8 + row) * 256 + nth) * 16;
            let size = (1.0 + 0.7 * row as f32) * (0.9 + 0.8 * chance(seed + 1));
            let out = half_side + 0.3 + size * 1.2 + row as f32 * (2.2 + 2.0 * chance(seed + 2));
            let at =
                outward * out + outward.perp() * out * ((nth as f32 + chance(seed + 3)) / count as f32 * 2.0 - 1.0);
            if chance(seed + 4) < 0.25 && (row > 0 || outward != Vec2::NEG_Y) {
                stand_at(shape, at, 1.0 + 0.5 * chance(seed + 1), seed);
                dead_tree(shape, seed);
                fixtures.shadow(at, 0.4, 3.5);
            } else {
                stand_at(shape, at, size, seed);
                crag(shape, CRAG, seed);
                fixtures.shadow(at, size * 0.9, size);
            }
        }
    }
}

pub fn build(shape: &mut Shape, fixtures: &mut Items, half_side: f32, is_sparse: bool) {
    shape.is_coarse = true;
    let count = half_side.min(USUAL_HALF_SIDE).powi(2) * if is_sparse { 0.35 } else { 0.55 };
    for seed in (0..count as u32).map(|nth| 10_000 + nth * 16) {
        let at = (vec2(chance(seed + 1), chance(seed + 2)) * 2.0 - 1.0) * half_side;
        stand_at(shape, at, 0.7 + 0.7 * chance(seed + 3), seed);
        litter(shape, seed);
    }
    rim(shape, fixtures, half_side, if is_sparse { 3 } else { 4 });
}
