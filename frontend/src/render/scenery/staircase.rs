//! The tower's staircase: a runner over shallow steps, which seem to climb and stay level.

use super::face;
use super::tower::AISLE;
use crate::render::palette::{Colour, GOLD};
use crate::render::shape::Shape;
use glam::{Vec2, Vec3, vec2};

const MARBLE: Colour = Colour::hex(0xa8a094);
const RUNNER: Colour = Colour::hex(0x3c3078);
const RUNNER_HALF_WIDTH: f32 = 0.8;
const TRIM: f32 = 0.07;
const TREAD: f32 = 2.0 / 3.0;

/// A level rectangle. Each layer lies a hair above the last.
fn patch(shape: &mut Shape, low: Vec2, high: Vec2, layer: u32) {
    let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y)];
    shape.sheet(&corners.map(|corner| corner.extend(0.008 + 0.004 * layer as f32)), Vec3::NEG_Z);
}

fn band(shape: &mut Shape, from: f32, to: f32, shade: f32) {
    let layers = [(MARBLE, 1.0), (GOLD.shaded(0.85), RUNNER_HALF_WIDTH), (RUNNER, RUNNER_HALF_WIDTH - TRIM)];
    for ((colour, half_width), layer) in layers.into_iter().zip(0..) {
        patch(shape.paint(colour.shaded(shade)), vec2(-half_width, from), vec2(half_width, to), layer);
    }
}

fn chevron(shape: &mut Shape, y: f32) {
    shape.mirrored(|shape, side| {
        let corners = [vec2(0.0, 0.24), vec2(side * 0.4, -0.08), vec2(side * 0.4, -0.24), vec2(0.0, 0.06)];
        shape
            .shining(GOLD.shaded(0.8), 0.06)
            .sheet(&corners.map(|corner| (corner + Vec2::Y * y).extend(0.024)), Vec3::NEG_Z);
    });
}

/// Along y. Each step has a bright nose, and darkens under the next.
fn flight(shape: &mut Shape, from: f32, to: f32) {
    let steps = ((to - from) / TREAD).round().max(0.0) as u32;
    let tread = (to - from) / steps as f32;
    for step in 0..steps {
        let at = |share: f32| from + (step as f32 + share) * tread;
        for (near, far, shade) in [(0.0, 0.14, 1.15), (0.14, 0.8, 0.96), (0.8, 1.0, 0.68)] {
            band(shape, at(near), at(far), shade);
        }
        if step % 3 == 1 {
            chevron(shape, at(0.45));
        }
    }
}

/// About a corner, with the way onward along y. `back` points the way that the staircase came.
fn landing(shape: &mut Shape, back: Vec2) {
    patch(shape.paint(MARBLE), Vec2::NEG_ONE, Vec2::ONE, 0);
    for (colour, half_width, layer) in
        [(GOLD.shaded(0.85), RUNNER_HALF_WIDTH, 1), (RUNNER, RUNNER_HALF_WIDTH - TRIM, 2)]
    {
        let square = Vec2::splat(half_width);
        patch(shape.paint(colour), -square, square, layer);
        for way in [back, Vec2::Y] {
            let [near, far] = [way * half_width - way.perp() * half_width, way + way.perp() * half_width];
            patch(shape, near.min(far), near.max(far), layer);
        }
    }
    chevron(shape, 0.0);
}

pub fn build(shape: &mut Shape, corners: &[Vec2]) {
    let mut came = None;
    for (nth, leg) in corners.windows(2).enumerate() {
        let Some(way) = (leg[1] - leg[0]).try_normalize() else { continue };
        face(shape, leg[0], way);
        if let Some(came) = came.replace(way) {
            landing(shape, -vec2(came.dot(-way.perp()), came.dot(way)));
        }
        let (length, is_first, is_last) = (leg[0].distance(leg[1]), nth == 0, nth + 2 == corners.len());
        flight(shape, if is_first { 0.0 } else { 1.0 }, length - if is_last { 0.0 } else { 1.0 });
        if is_first {
            band(shape, -AISLE, 0.0, 0.6);
        }
        if is_last {
            band(shape, length, length + AISLE, 1.15);
        }
    }
}
