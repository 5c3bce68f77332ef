//! The wasteland: litter that is plainly flat, inside a rim of crags and dead trees.

use super::outdoors::{DEAD_WOOD, USUAL_HALF_SIDE, crag, dead_tree, rim, strew, tuft};
use crate::render::items::Items;
use crate::render::palette::Colour;
use crate::render::shape::{Shape, random, up};
use glam::{Vec2, Vec3, vec2, vec3};

const CRAG: Colour = Colour::hex(0x7c6460);

/// A forked split in the dried mud.
fn crack(shape: &mut Shape, seed: u32) {
    shape.paint(Colour::hex(0x84603c));
    for arm in 0..3 {
        let way = Vec2::from_angle(arm as f32 * 2.1 + random(seed + 5 + arm));
        let knee = way * 0.55 + way.perp() * 0.16;
        let [across, tip] = [way.perp() * 0.045, way * (0.9 + 0.6 * random(seed + 8 + arm))];
        for end in [Vec2::ZERO, tip] {
            shape.sheet(&[end, knee + across, knee - across].map(|corner| corner.extend(0.015)), Vec3::NEG_Z);
        }
    }
}

fn litter(shape: &mut Shape, seed: u32) {
    match (random(seed + 4) * 100.0) as u32 {
        0..42 => tuft(shape, Colour::hex(if random(seed + 9) < 0.45 { 0x6c8440 } else { 0xa08c48 }), 0.25, seed),
        42..74 => {
            shape.paint(Colour::hex(0x94785c).shaded(0.8 + 0.2 * random(seed + 5)));
            shape.blob(Vec3::ZERO, vec3(0.2, 0.15, 0.1)).blob(vec3(0.3, 0.14, 0.0), vec3(0.1, 0.09, 0.06));
        }
        74..86 => crack(shape, seed),
        86..93 => {
            let scrap = if random(seed + 5) < 0.6 { Colour::hex(0x9c6440) } else { Colour::hex(0x78806c) };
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

pub fn build(shape: &mut Shape, fixtures: &mut Items, half_side: f32, is_low_detail: bool) {
    strew(shape, half_side, if is_low_detail { 0.35 } else { 0.55 }, litter);
    let count = (half_side.min(USUAL_HALF_SIDE) * 0.7) as u32 + 4;
    for stretch in rim(count, if is_low_detail { 3 } else { 4 }) {
        if stretch.stand(shape, fixtures, half_side, 0.25) {
            dead_tree(shape, stretch.seed);
        } else {
            crag(shape, CRAG, stretch.seed);
        }
    }
}
