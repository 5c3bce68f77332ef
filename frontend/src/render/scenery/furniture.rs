//! What stands round the tower's room. Each piece has its back to a wall at y = 0, and keeps within the aisle.

use super::tower::MASONRY;
use crate::render::enums::{Form, Layer};
use crate::render::items::{Items, Sprite};
use crate::render::palette::{Colour, EMBER, FIRELIGHT, GOLD};
use crate::render::shape::{Shape, random, up};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::PI;

pub type Furnishing = fn(&mut Shape, &mut Items);

const OAK: Colour = Colour::hex(0x74502f);
const IRON: Colour = Colour::hex(0x3c3c48);
const PARCHMENT: Colour = Colour::hex(0xf0e0b8);
const MOONLIGHT: Colour = Colour::hex(0x5884f0);
const BREW: Colour = Colour::hex(0x50e0c0);
const BINDINGS: [Colour; 5] =
    [Colour::hex(0xb03c3c), Colour::hex(0x3c68b0), Colour::hex(0x4c9058), Colour::hex(0xd0a848), Colour::hex(0x8050a8)];

pub fn light(shape: &Shape, fixtures: &mut Items, at: Vec3, radius: f32, light: Vec3) {
    fixtures.light(shape.place.transform_point3(at), radius, light);
}

pub fn halo(shape: &Shape, fixtures: &mut Items, at: Vec3, size: f32, light: Vec3) {
    fixtures.effect(Sprite::new(Form::Glow, shape.place.transform_point3(at), size, light));
}

pub fn flame(shape: &Shape, fixtures: &mut Items, at: Vec3, height: f32) {
    let (root, seed) = (shape.place.transform_point3(at), shape.vertices.len() as u32);
    let tongue = Sprite::new(Form::Flame, root, height * 0.3, EMBER.linear() * 1.1);
    fixtures.effect(tongue.to(root + up(height)).hiding(0.6).at_progress(random(seed)));
    halo(shape, fixtures, at + up(height * 0.5), height * 1.3, FIRELIGHT.linear() * 0.5);
}

/// The outline of a round arch on the plane at `y`, from one foot over to the other.
pub fn arch(half_width: f32, y: f32, sill: f32, spring: f32) -> Vec<Vec3> {
    let curve =
        (0..=6).map(|nth| Vec2::from_angle(PI * nth as f32 / 6.0) * half_width).map(|at| vec3(at.x, y, spring + at.y));
    [vec3(half_width, y, sill)].into_iter().chain(curve).chain([vec3(-half_width, y, sill)]).collect()
}

pub fn frame(shape: &mut Shape, outline: &[Vec3], girth: f32) {
    for pair in outline.windows(2) {
        let overlap = (pair[1] - pair[0]).normalize() * girth * 0.15;
        shape.limb((pair[0] - overlap, girth), (pair[1] + overlap, girth));
    }
}

pub fn window(shape: &mut Shape, fixtures: &mut Items) {
    let outline = arch(0.9, 0.05, 1.3, 3.4);
    shape.shining(MOONLIGHT, 0.13).sheet(&outline, Vec3::NEG_Y);
    frame(shape.paint(MASONRY.shaded(1.25)), &outline, 0.2);
    shape.block(vec3(0.0, 0.15, 1.25), vec3(1.2, 0.25, 0.1));
    shape.paint(IRON).block(vec3(0.0, 0.08, 2.8), vec3(0.05, 0.03, 1.5));
    for z in [2.3, 3.3] {
        shape.block(vec3(0.0, 0.08, z), vec3(0.9, 0.03, 0.05));
    }
    let [near, far] = [1.8, 3.6].map(|y| shape.place.transform_point3(Vec3::Y * y));
    let pool = Sprite::new(Form::Light, near, 2.2, MOONLIGHT.linear() * 0.35);
    fixtures.sprite(Layer::Lights, pool.to(far));
}

pub fn torch(shape: &mut Shape, fixtures: &mut Items) {
    shape
        .paint(MASONRY.shaded(1.1))
        .slab((vec3(0.0, 0.1, 0.0), vec2(0.4, 0.25)), (vec3(0.0, 0.05, 5.2), vec2(0.34, 0.2)));
    shape.paint(IRON).prism(5, (vec3(0.0, 0.3, 1.8), 0.06), (vec3(0.0, 0.7, 2.5), 0.2));
    flame(shape, fixtures, vec3(0.0, 0.72, 2.45), 1.3);
    light(shape, fixtures, Vec3::Y * 1.2, 6.5, FIRELIGHT.linear() * 1.3);
}

pub fn shelves(shape: &mut Shape, _: &mut Items) {
    shape.paint(OAK.shaded(0.45)).block(vec3(0.0, 0.08, 1.7), vec3(1.45, 0.08, 1.7));
    shape.mirrored(|shape, side| _ = shape.paint(OAK).block(vec3(side * 1.45, 0.3, 1.7), vec3(0.08, 0.3, 1.7)));
    for shelf in 0..4 {
        let z = 0.15 + shelf as f32 * 1.08;
        shape.paint(OAK).block(vec3(0.0, 0.3, z), vec3(1.5, 0.32, 0.06));
        for book in (0..10).filter(|_| shelf < 3) {
            let seed = shape.vertices.len() as u32 + book;
            let (foot, colour) = (vec3(book as f32 * 0.27 - 1.21, 0.45, z), BINDINGS[(random(seed) * 5.0) as usize]);
            if random(seed + 1) < 0.14 {
                shape.shining(colour, 0.5).blob(foot + vec3(0.0, 0.08, 0.25), vec3(0.15, 0.15, 0.22));
            } else {
                shape
                    .paint(colour)
                    .slab((foot, vec2(0.115, 0.17)), (foot + up(0.55 + 0.3 * random(seed + 2)), vec2(0.115, 0.17)));
            }
        }
    }
}

pub fn banner(shape: &mut Shape, _: &mut Items) {
    let shield = |half_width: f32, y: f32, tip: f32| {
        [(0.0, tip), (half_width, tip + 0.6), (half_width, 4.5), (-half_width, 4.5), (-half_width, tip + 0.6)]
            .map(|(x, z)| vec3(x, y, z))
    };
    shape.shining(GOLD.shaded(0.85), 0.03).sheet(&shield(0.7, 0.1, 0.9), Vec3::NEG_Y);
    shape.shining(Colour::hex(0xa82c44), 0.04).sheet(&shield(0.6, 0.12, 1.05), Vec3::NEG_Y);
    let star: Vec<Vec3> = (0..=8)
        .map(|nth| Vec2::from_angle(nth as f32 * PI / 4.0) * if nth % 2 == 0 { 0.48 } else { 0.16 })
        .map(|at| vec3(at.x, 0.14, 3.1 + at.y * 1.6))
        .collect();
    shape.shining(GOLD, 0.1).sheet(&[&[vec3(0.0, 0.14, 3.1)], &star[..]].concat(), Vec3::NEG_Y);
    shape.paint(OAK).limb((vec3(-0.9, 0.15, 4.5), 0.08), (vec3(0.9, 0.15, 4.5), 0.08));
}

pub fn brazier(shape: &mut Shape, fixtures: &mut Items) {
    let at = |z: f32| vec3(0.0, 0.5, z);
    shape.paint(IRON).prism(6, (at(0.0), 0.34), (at(0.7), 0.1)).prism(6, (at(0.7), 0.12), (at(1.1), 0.46));
    shape.shining(EMBER, 0.4).blob(at(1.1), vec3(0.36, 0.36, 0.14));
    flame(shape, fixtures, at(1.1), 1.5);
    light(shape, fixtures, Vec3::Y, 6.5, FIRELIGHT.linear() * 1.2);
}

pub fn candles(shape: &mut Shape, fixtures: &mut Items) {
    for (x, height) in [(-0.3, 0.25), (0.0, 0.45), (0.27, 0.32)] {
        let foot = vec3(x, -0.45 - x * x, 0.55);
        shape.shining(PARCHMENT, 0.1).prism(5, (foot, 0.1), (foot + up(height), 0.09));
        flame(shape, fixtures, foot + up(height), 0.45);
    }
    light(shape, fixtures, Vec3::Y * 0.2, 5.0, FIRELIGHT.linear() * 0.5);
}

pub fn barrels(shape: &mut Shape, _: &mut Items) {
    for (x, height) in [(-0.5, 1.15), (0.45, 0.9)] {
        let ring = |share: f32, radius: f32| (vec3(x, 0.5, height * share), radius);
        shape.paint(OAK).prism(8, ring(0.0, 0.36), ring(0.5, 0.45)).prism(8, ring(0.5, 0.45), ring(1.0, 0.37));
        shape.paint(IRON).prism(8, ring(0.72, 0.43), ring(0.82, 0.415));
    }
}

pub fn cauldron(shape: &mut Shape, fixtures: &mut Items) {
    let ring = |z: f32, radius: f32| (vec3(0.0, 0.48, z), radius);
    shape.paint(IRON).prism(8, ring(0.0, 0.3), ring(0.4, 0.54)).prism(8, ring(0.4, 0.54), ring(0.8, 0.47));
    shape.shining(BREW, 0.12).prism(8, ring(0.8, 0.39), ring(0.82, 0.39));
    light(shape, fixtures, Vec3::Y * 0.7, 2.6, BREW.linear() * 0.35);
}

pub fn desk(shape: &mut Shape, fixtures: &mut Items) {
    shape.paint(OAK).block(vec3(0.0, 0.48, 0.9), vec3(1.0, 0.45, 0.06));
    shape.mirrored(|shape, side| {
        shape.paint(OAK.shaded(0.7)).block(vec3(side * 0.82, 0.48, 0.42), vec3(0.08, 0.38, 0.42));
        shape.paint(PARCHMENT).block(vec3(-0.4 + side * 0.19, 0.55, 0.99), vec3(0.17, 0.24, 0.03));
    });
    shape.shining(Colour::hex(0xb088ff), 0.4).blob(vec3(0.55, 0.48, 1.22), Vec3::splat(0.27));
    halo(shape, fixtures, vec3(0.55, 0.48, 1.4), 1.1, Colour::hex(0xb088ff).linear() * 0.4);
}

/// A porch that stands out from the wall, with what is seen through it.
fn porch(shape: &mut Shape, stone: Colour, (inside, shine): (Colour, f32)) {
    shape
        .paint(MASONRY.shaded(0.85))
        .slab((vec3(0.0, -0.45, 0.0), vec2(1.75, 0.6)), (vec3(0.0, -0.45, 3.0), vec2(1.7, 0.6)));
    shape.slab((vec3(0.0, -0.45, 3.0), vec2(1.85, 0.7)), (vec3(0.0, -0.45, 3.9), vec2(0.3, 0.6)));
    shape.shining(inside, shine).sheet(&arch(1.15, 0.27, 0.0, 2.0), Vec3::NEG_Y);
    frame(shape.paint(stone), &arch(1.3, 0.3, 0.0, 2.0), 0.3);
}

pub fn cellar_door(shape: &mut Shape, fixtures: &mut Items) {
    porch(shape, MASONRY, (Colour::hex(0x0c2c38), 0.2));
    shape.mirrored(|shape, side| {
        let leaf = |z: f32| (vec3(side * 1.2, 0.65, z), vec2(0.07, 0.35));
        shape.paint(OAK).slab(leaf(0.0), leaf(2.0));
    });
    for x in [-0.7, -0.23, 0.23, 0.7] {
        shape.paint(Colour::hex(0x8890a0)).spike(vec3(x, 0.34, 3.0), 0.09, vec3(x, 0.34, 1.7));
    }
    halo(shape, fixtures, vec3(0.0, 0.9, 0.8), 2.0, BREW.linear() * 0.5);
    light(shape, fixtures, Vec3::Y * 0.8, 4.2, BREW.linear() * 0.9);
}

pub fn doorway(shape: &mut Shape, fixtures: &mut Items) {
    porch(shape, PARCHMENT.shaded(0.55), (Colour::hex(0xffc860), 0.3));
    shape.shining(GOLD, 0.4).blob(vec3(0.0, 0.2, 4.1), vec3(0.25, 0.25, 0.42));
    halo(shape, fixtures, vec3(0.0, 1.2, 1.6), 2.8, GOLD.linear() * 0.35);
    light(shape, fixtures, Vec3::Y * 1.5, 5.5, GOLD.linear() * 1.1);
}
