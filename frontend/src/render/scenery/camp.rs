//! The camp: its cover, and the grass, stones and forest round it.

use super::stand_at;
use crate::render::palette::{Colour, EMBER, FIRELIGHT};
use crate::render::shape::{Shape, random, up};
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::TAU;
use throng_core::view::{ArenaView, CoverKind, CoverView};

const STONE: Colour = Colour::hex(0x7b8089);
const BARK: Colour = Colour::hex(0x4e3a2c);
/// Grass and pebbles are strewn no further out than this.
const MEADOW_REACH: f32 = 70.0;

/// Its boughs start above the camera.
fn pine(shape: &mut Shape, radius: f32, height: f32, seed: u32) {
    shape.paint(BARK).prism(5, (Vec3::ZERO, radius * 1.1), (up(height * 0.5), radius * 0.7));
    let needles = Colour::hex(0x2f5a44).shaded(0.75 + 0.4 * random(seed + 1));
    for (from, width, to) in [(0.36, 0.27, 0.72), (0.56, 0.21, 0.9), (0.75, 0.14, 1.12)] {
        shape.paint(needles).prism(6, (up(height * from), height * width), (up(height * to), 0.0));
    }
}

fn hearth(shape: &mut Shape, radius: f32, height: f32) {
    let round = |nth: u32, of: u32| Vec2::from_angle(TAU * nth as f32 / of as f32).extend(0.0);
    for nth in 0..11 {
        let size = vec3(0.3, 0.3, height * (0.55 + 0.2 * random(nth)));
        shape.paint(STONE.shaded(0.6)).blob(round(nth, 11) * (radius - 0.22) + up(height * 0.3), size);
    }
    for nth in 0..5 {
        shape.paint(BARK.shaded(0.5)).prism(
            5,
            (round(nth, 5) * radius * 0.6, 0.13),
            (round(nth, 5) * 0.1 + up(0.95), 0.08),
        );
    }
    shape.shining(EMBER, 0.35).blob(Vec3::ZERO, vec3(radius * 0.7, radius * 0.7, 0.3));
}

fn cover(shape: &mut Shape, &CoverView { kind, radius, height, .. }: &CoverView, seed: u32) {
    match kind {
        CoverKind::Hearth => hearth(shape, radius, height),
        CoverKind::Tree => pine(shape, radius, height, seed),
        CoverKind::Rock => {
            shape.paint(STONE.shaded(0.85)).blob(up(height * 0.35), vec3(radius * 1.15, radius * 1.05, height * 0.7));
            shape.blob(vec3(radius * 0.8, 0.3, 0.05), Vec3::splat(radius * 0.4));
        }
        CoverKind::Stand => {
            shape.paint(STONE.shaded(0.8)).prism(6, (Vec3::ZERO, radius * 1.15), (up(height * 0.8), radius * 0.75));
            shape.prism(6, (up(height * 0.8), radius * 1.1), (up(height), radius * 1.1));
            shape.shining(FIRELIGHT, 0.2).prism(6, (up(height), radius * 0.7), (up(height + 0.02), radius * 0.7));
        }
        _ => {
            let waist = (up(height * 0.45), radius * 1.02);
            let shoulder = (vec3(0.06, 0.0, height * 0.9), radius * 0.82);
            shape.paint(STONE).prism(6, (Vec3::ZERO, radius * 1.1), waist).prism(6, waist, shoulder);
            shape.prism(6, shoulder, (vec3(0.2, 0.1, height * 1.03), radius * 0.4));
            shape.paint(Colour::hex(0x47623f)).blob(vec3(radius * 0.5, 0.0, 0.0), vec3(radius, radius * 0.9, 0.4));
            let band = |at: f32| (up(height * at), radius * 1.03);
            shape.shining(FIRELIGHT, 0.07).prism(6, band(0.45), band(0.46));
        }
    }
}

fn meadow(shape: &mut Shape, arena: &ArenaView, count: u32) {
    let reach = (arena.reach + 6.0).min(MEADOW_REACH);
    let has_hearth = arena.covers.iter().any(|cover| cover.kind == CoverKind::Hearth);
    for seed in (0..count).map(|nth| 10_000 + nth * 16) {
        let at = Vec2::from_angle(random(seed + 1) * TAU) * reach * random(seed + 2).powf(0.6);
        stand_at(shape, at, 0.7 + 0.8 * random(seed + 3), seed);
        let what = random(seed + 4);
        if has_hearth && at.length() < 6.5 {
            continue;
        } else if what < 0.08 {
            shape.paint(STONE.shaded(0.8)).prism(5, (Vec3::ZERO, 0.17), (up(0.08), 0.12));
            shape.prism(5, (up(0.08), 0.12), (up(0.11), 0.0));
        } else {
            shape.paint(Colour::hex(0x567850).shaded(0.8 + 0.35 * what));
            for blade in 0..3 {
                let lean = Vec2::from_angle(blade as f32 * 2.1).extend(0.0);
                shape.spike(lean * 0.04, 0.035, lean * 0.16 + up(0.18 + 0.2 * random(seed + 5 + blade)));
            }
        }
    }
}

fn forest(shape: &mut Shape, reach: f32, rows: u32) {
    for row in 0..rows {
        let radius = reach + 2.0 + row as f32 * 4.5;
        let trees = (radius * TAU / 4.2).min(160.0) as u32;
        for nth in 0..trees {
            let seed = 500_000 + (row * 256 + nth) * 8;
            let bearing = TAU * (nth as f32 + random(seed + 2)) / trees as f32;
            stand_at(shape, Vec2::from_angle(bearing) * (radius + 3.0 * random(seed + 3)), 1.0, seed);
            pine(shape, 0.35, 7.0 + 4.0 * random(seed + 4) + row as f32, seed);
            if row == 0 {
                shape.paint(Colour::hex(0x2c4a38)).blob(vec3(1.2, 0.0, 0.3), vec3(1.3, 1.1, 1.0));
            }
        }
    }
}

pub fn build(shape: &mut Shape, arena: &ArenaView, posts: impl Iterator<Item = Vec2>, is_low_detail: bool) {
    for (each, seed) in arena.covers.iter().zip(0..) {
        stand_at(shape, each.at.into(), 1.0, seed * 4);
        cover(shape, each, seed * 4);
    }
    shape.is_coarse = true;
    for at in posts {
        stand_at(shape, at, 1.0, 0);
        shape
            .paint(STONE)
            .limb((Vec3::ZERO, 0.4), (up(0.8), 0.2))
            .shining(FIRELIGHT, 0.4)
            .blob(up(1.0), Vec3::splat(0.2));
    }
    meadow(shape, arena, if is_low_detail { 420 } else { (arena.reach.min(MEADOW_REACH) * 80.0) as u32 });
    if arena.is_round {
        forest(shape, arena.reach, if is_low_detail { 2 } else { 4 });
    }
}
