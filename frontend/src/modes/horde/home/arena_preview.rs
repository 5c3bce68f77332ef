//! An arena's picture: a night sky, its skyline, and eyes in the dark.

use crate::modes::prelude::*;
use crate::render::palette::WEAK_SPOT;
use egui::Direction;
use egui::epaint::Mesh;

const STEPS: u32 = 240;

/// From 0 to 1.
fn scatter(nth: u32) -> f32 {
    let mixed = nth.wrapping_add(7).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65_536.0
}

/// The share of the picture's height that a layer reaches, `along` heights from its left. Layer 0 is the furthest.
fn skyline(arena: &str, layer: u32, along: f32) -> f32 {
    let (depth, wave) = (layer as f32, |turns: f32| (along * turns + layer as f32 * 2.1).sin());
    let repeated = |times: f32| {
        let place = along * times + depth * 0.37;
        (scatter(place as u32 + layer * 50), (place.fract() - 0.5).abs() * 2.0)
    };
    match (arena, layer) {
        (_, 2) => 0.27 + 0.015 * wave(3.0),
        ("pale_summit", _) => {
            let (size, from_peak) = repeated(1.5 + depth * 0.6);
            0.42 - 0.12 * depth + (0.42 - 0.14 * depth) * (0.5 + size / 2.0) * (1.0 - from_peak) + 0.012 * wave(31.0)
        }
        ("drowned_cloister", _) => {
            let (size, from_axis) = repeated(5.0 - depth * 2.2);
            let top = 0.45 + size * (0.25 + 0.15 * depth);
            if from_axis < 0.3 {
                top - 0.03 * from_axis * depth
            } else {
                0.33 - 0.03 * depth + f32::from(from_axis < 0.42) * 0.04
            }
        }
        _ => {
            let (size, from_trunk) = repeated(4.0 + depth);
            let stump = (1.0 - from_trunk * 6.0).max(0.0) * size * (0.12 + 0.2 * depth);
            0.5 - 0.13 * depth + 0.05 * wave(2.6) + 0.015 * wave(7.0) + stump
        }
    }
}

/// One that is not known is grey and empty.
pub fn paint(ui: &Ui, rect: Rect, arena: &str, is_known: bool) {
    let tint = if is_known { content_icon("arena", arena).1 } else { EDGE };
    let (at, mixed) = (|x: f32, y: f32| rect.lerp_inside(vec2(x, y)), |share: f32| NIGHT.lerp_to_gamma(tint, share));
    let painter = ui.painter.with_clip_rect(rect);
    painter.add(Shape::gradient_rect(rect, Direction::TopDown, [mixed(0.06), mixed(0.85)]));
    for star in 0..26 {
        let place = at(scatter(star * 3), scatter(star * 3 + 1) * 0.5);
        painter.circle_filled(place, 0.5 + scatter(star * 3 + 2) * 0.6, PAPER.gamma_multiply(0.6));
    }
    for (radius, opacity) in [(0.17, 0.05), (0.125, 0.1), (0.085, 0.9)] {
        painter.circle_filled(
            at(0.8, 0.22),
            rect.height() * radius,
            PAPER.lerp_to_gamma(tint, 0.3).gamma_multiply(opacity),
        );
    }
    for (layer, (top, foot)) in (0..).zip([(0.26, 0.5), (0.1, 0.24), (0.04, 0.0)]) {
        let mut mesh = Mesh::default();
        for step in 0..=STEPS {
            let across = step as f32 / STEPS as f32;
            mesh.colored_vertex(at(across, 1.0 - skyline(arena, layer, across * rect.aspect_ratio())), mixed(top));
            mesh.colored_vertex(at(across, 1.0), mixed(foot));
        }
        for corner in 0..STEPS * 2 {
            mesh.add_triangle(corner, corner + 1, corner + 2);
        }
        painter.add(mesh);
    }
    for pair in (100..118).filter(|_| is_known) {
        let nearness = scatter(pair * 2 + 1);
        let (place, size) = (at(0.03 + scatter(pair * 2) * 0.94, 0.78 + nearness * 0.18), 0.7 + nearness * 0.8);
        for side in [-2.0, 2.0] {
            painter.circle_filled(place + vec2(side * size, 0.0), size, colour(WEAK_SPOT).gamma_multiply(0.8));
        }
    }
}
