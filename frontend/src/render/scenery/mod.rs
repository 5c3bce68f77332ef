//! All that stands still in an environment, as one mesh, and the lights that belong to it.

mod arena;
mod camp;
mod furniture;
mod landmarks;
mod outdoors;
mod staircase;
mod tower;
mod wasteland;

pub use landmarks::Landmark;

use super::environment::Environment;
use super::items::Items;
use super::shape::{Shape, Vertex, random};
use glam::{Affine3A, Quat, Vec2, Vec3};
use std::f32::consts::TAU;

fn stand_at(shape: &mut Shape, at: Vec2, scale: f32, seed: u32) {
    let turn = Quat::from_rotation_z(random(seed) * TAU);
    shape.place = Affine3A::from_scale_rotation_translation(Vec3::splat(scale), turn, at.extend(0.0));
}

/// What follows is built about `at`, with its y along `facing`.
fn face(shape: &mut Shape, at: Vec2, facing: Vec2) {
    shape.place = Affine3A::from_rotation_translation(Quat::from_rotation_z(Vec2::Y.angle_to(facing)), at.extend(0.0));
}

/// `posts` are where a camp's emitters stand. A sparse one is for a software driver.
pub fn build(
    environment: &Environment,
    posts: impl Iterator<Item = Vec2>,
    is_low_detail: bool,
) -> (Vec<Vertex>, Items) {
    let (mut shape, mut fixtures) = (Shape::new(false), Items::default());
    shape.fill = 0.25;
    match environment {
        Environment::Camp(arena) => camp::build(&mut shape, arena, posts, is_low_detail),
        Environment::Tower { half, corners } => tower::build(&mut shape, &mut fixtures, *half, corners),
        Environment::Wasteland { half_side } => wasteland::build(&mut shape, &mut fixtures, *half_side, is_low_detail),
        Environment::Arena { ground, plan, landmarks } => {
            arena::build(&mut shape, &mut fixtures, *ground, plan, landmarks, is_low_detail)
        }
    }
    (shape.vertices, fixtures)
}
