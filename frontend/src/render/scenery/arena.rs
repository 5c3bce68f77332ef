//! An arena: its pillars, what grows and lies on its floor, and the wall that closes it.

use super::furniture::{arch, flame, frame, light};
use super::outdoors::{USUAL_HALF_SIDE, crag, dead_tree, rim, strew, tuft};
use super::{face, landmarks, stand_at};
use crate::render::enums::Ground;
use crate::render::items::Items;
use crate::render::looks::{EffectInstance, EffectLook};
use crate::render::palette::{Colour, EMBER, FIRELIGHT, FROST};
use crate::render::shape::{Shape, random, up};
use glam::{Vec2, Vec3, vec2, vec3};
use throng_core::view::{ArenaView, CoverView};

pub const BASALT: Colour = Colour::hex(0x5c5660);
pub const LIMESTONE: Colour = Colour::hex(0x98a09c);
pub const MOSS: Colour = Colour::hex(0x48703c);
pub const SNOW: Colour = Colour::hex(0xc4d0e8);
pub const ICE: Colour = Colour::hex(0x6ca4d0);

fn pillar(shape: &mut Shape, fixtures: &mut Items, ground: Ground, cover: &CoverView, seed: u32) {
    let CoverView { radius, height, .. } = *cover;
    let ring = |share: f32, girth: f32| (up(height * share), radius * girth);
    match ground {
        Ground::Heath => {
            let shoulder = (vec3(0.1, 0.0, height * 0.85), radius * 0.72);
            shape.paint(BASALT).prism(5, ring(0.0, 1.15), ring(0.45, 1.0)).prism(5, ring(0.45, 1.0), shoulder);
            shape.prism(5, shoulder, (vec3(0.3, 0.1, height * 1.05), radius * 0.3));
            shape.blob(vec3(radius, 0.3, 0.0), Vec3::splat(radius * 0.5));
            shape.shining(EMBER, 0.25).prism(5, ring(0.44, 1.03), ring(0.47, 1.01));
            light(shape, fixtures, Vec3::ZERO, 4.0, EMBER.linear() * 0.25);
        }
        Ground::Cloister => {
            let top = if random(seed + 1) < 0.4 { 0.55 + 0.2 * random(seed + 2) } else { 0.9 };
            face(shape, cover.at.into(), Vec2::Y);
            shape.paint(LIMESTONE.shaded(0.7)).block(up(0.2), vec3(radius, radius, 0.2));
            shape.paint(LIMESTONE).prism(8, ring(0.1, 0.85), ring(top, 0.72));
            shape.paint(MOSS).blob(vec3(radius * 0.6, -radius * 0.6, 0.3), vec3(0.6, 0.5, 0.3));
            if top < 0.9 {
                shape.paint(LIMESTONE.shaded(0.85)).prism(5, ring(top, 0.7), (vec3(0.3, 0.1, height * top + 0.6), 0.1));
            } else {
                shape.paint(LIMESTONE.shaded(0.85)).prism(4, ring(0.9, 0.95), ring(1.0, 1.3));
                flame(shape, fixtures, up(height), 1.3);
                light(shape, fixtures, Vec3::ZERO, 6.5, FIRELIGHT.linear() * 0.55);
            }
        }
        Ground::Summit => {
            shape.shining(ICE, 0.025).prism(5, ring(0.0, 0.9), ring(0.75, 0.75)).prism(
                5,
                ring(0.75, 0.75),
                ring(1.15, 0.0),
            );
            for nth in 0..4 {
                let way = Vec2::from_angle(nth as f32 * 1.6).extend(0.0) * radius;
                let tip = way * 1.35 + up(height * (0.3 + 0.3 * random(seed + nth)));
                shape.shining(ICE.shaded(1.15), 0.04).prism(4, (way * 0.6, radius * 0.5), (tip, 0.0));
            }
            shape.paint(SNOW.shaded(0.7)).blob(Vec3::ZERO, vec3(radius * 1.5, radius * 1.4, 0.35));
            light(shape, fixtures, Vec3::ZERO, 4.0, FROST.linear() * 0.2);
        }
    }
    fixtures.shadow(cover.at.into(), radius * 0.85, height);
}

/// Nothing here is as tall or as bright as a monster or a pickup.
fn litter(shape: &mut Shape, ground: Ground, seed: u32) {
    let stones = |shape: &mut Shape, colour: Colour| {
        shape.paint(colour).blob(Vec3::ZERO, vec3(0.22, 0.16, 0.12)).blob(vec3(0.3, 0.14, 0.0), Vec3::splat(0.09));
    };
    match (ground, (random(seed + 4) * 100.0) as u32) {
        (Ground::Heath, 0..35) => tuft(shape, Colour::hex(0x684874), 0.25, seed),
        (Ground::Heath, 35..62) => tuft(shape, Colour::hex(0x6c6048), 0.22, seed),
        (Ground::Heath, 62..92) => stones(shape, BASALT),
        (Ground::Heath, _) => _ = shape.paint(Colour::hex(0x2c2428)).limb((up(0.05), 0.1), (vec3(1.0, 0.0, 0.1), 0.05)),
        (Ground::Cloister, 0..40) => tuft(shape, MOSS.shaded(0.85), 0.3, seed),
        (Ground::Cloister, 40..60) => {
            let pad = [0.0, 1.0, 2.0, 3.0, 4.0, 5.2].map(|angle| (Vec2::from_angle(angle) * 0.25).extend(0.02));
            shape.paint(MOSS.shaded(0.8)).sheet(&pad, Vec3::NEG_Z);
        }
        (Ground::Cloister, 60..75) => stones(shape, LIMESTONE.shaded(0.55)),
        (Ground::Summit, 0..22) => stones(shape, Colour::hex(0x505468)),
        (Ground::Summit, 22..45) => stones(shape, SNOW.shaded(0.6)),
        (Ground::Summit, 45..60) => tuft(shape, ICE.shaded(0.8), 0.2, seed),
        _ => {}
    }
}

fn fir(shape: &mut Shape, seed: u32) {
    shape.paint(Colour::hex(0x3c3434)).limb((Vec3::ZERO, 0.25), (up(1.2), 0.2));
    for (from, width, to) in [(0.7, 1.5, 2.9), (1.9, 1.15, 3.9), (3.0, 0.8, 4.9)] {
        shape.paint(Colour::hex(0x2c4c50).shaded(0.8 + 0.3 * random(seed + 5))).prism(
            6,
            (up(from), width),
            (up(to), 0.0),
        );
        shape.paint(SNOW.shaded(0.8)).prism(6, (up(from + 0.7), width * 0.72), (up(to + 0.05), 0.0));
    }
}

/// One bay of the cloister's walk, `width` wide and facing along y. On the south only its footing is left.
fn bay(shape: &mut Shape, fixtures: &mut Items, width: f32, is_low: bool, seed: u32) {
    let half = width / 2.0;
    shape
        .paint(LIMESTONE.shaded(0.62))
        .slab((vec3(0.0, -0.7, 0.0), vec2(half, 0.7)), (vec3(0.0, -0.7, 0.8), vec2(half, 0.6)));
    let height = if is_low { 1.4 } else { 5.4 };
    shape.paint(LIMESTONE.shaded(0.85)).block(vec3(half, -0.7, height / 2.0), vec3(0.5, 0.75, height / 2.0));
    if !is_low && random(seed + 4) < 0.8 {
        frame(shape.paint(LIMESTONE.shaded(0.75)), &arch(half - 0.6, -0.7, 0.8, 2.6), 0.4);
        shape.block(vec3(0.0, -0.7, 5.0), vec3(half, 0.55, 0.3));
        shape.paint(MOSS).blob(vec3(half * (random(seed + 5) - 0.5), -0.6, 5.3), vec3(1.1, 0.7, 0.35));
    }
    if random(seed + 6) < 0.3 {
        flame(shape, fixtures, vec3(half, -0.7, height), 1.3);
        light(shape, fixtures, vec3(half, 0.0, 0.0), 7.0, FIRELIGHT.linear() * 0.55);
    }
}

fn wall(shape: &mut Shape, fixtures: &mut Items, ground: Ground, half_side: f32, rows: u32) {
    let count = (half_side.min(USUAL_HALF_SIDE) * if ground == Ground::Cloister { 0.4 } else { 0.7 }) as u32 + 2;
    for stretch in rim(count, rows) {
        let seed = stretch.seed;
        if ground == Ground::Cloister && stretch.row == 0 {
            face(shape, stretch.toward(0.5) * half_side, -stretch.outward);
            bay(shape, fixtures, 2.0 * half_side / count as f32, stretch.is_low(), seed);
            continue;
        }
        match (ground, stretch.stand(shape, fixtures, half_side, 0.4)) {
            (Ground::Summit, true) => fir(shape, seed),
            (_, true) => dead_tree(shape, seed),
            (Ground::Heath, _) => crag(shape, BASALT, seed),
            (Ground::Cloister, _) => crag(shape, MOSS.shaded(0.7), seed),
            (Ground::Summit, _) => crag(shape, SNOW.shaded(0.7), seed),
        }
    }
}

/// Sparks, fireflies or snow, in patches that together cover the arena.
fn air(fixtures: &mut Items, ground: Ground, half_side: f32) {
    const PATCHES: u32 = 8;
    let phase = EffectLook::named(&format!("air_of_{ground:?}").to_lowercase()).stands;
    let side = 2.0 * half_side / PATCHES as f32;
    for seed in 0..PATCHES * PATCHES {
        let at = (vec2((seed % PATCHES) as f32, (seed / PATCHES) as f32) + 0.5) * side - half_side;
        fixtures.instance(EffectInstance { seed, ..EffectInstance::new(phase, at, side * 0.65) });
    }
}

pub fn build(
    shape: &mut Shape,
    fixtures: &mut Items,
    ground: Ground,
    plan: &ArenaView,
    landmarks: &[(landmarks::Landmark, Vec2)],
    is_low_detail: bool,
) {
    for (cover, seed) in plan.covers.iter().zip((0..).step_by(8)) {
        if landmarks.iter().all(|landmark| landmark.1.distance(cover.at.into()) > 0.5) {
            stand_at(shape, cover.at.into(), 1.0, seed);
            pillar(shape, fixtures, ground, cover, seed);
        }
    }
    for (landmark, at) in landmarks {
        face(shape, *at, Vec2::NEG_Y);
        landmarks::build(shape, fixtures, *landmark);
        fixtures.shadow(*at, 1.4, 4.5);
    }
    wall(shape, fixtures, ground, plan.reach, if is_low_detail { 2 } else { 4 });
    air(fixtures, ground, plan.reach);
    strew(shape, plan.reach, if is_low_detail { 0.3 } else { 0.55 }, |shape, seed| litter(shape, ground, seed));
}
