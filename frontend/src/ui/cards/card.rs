//! The card that hands and choices both deal: its back, its turn and its frame. Its caller paints the face.

use crate::presentation::hand::TURN;
use crate::render::random;
use crate::ui::prelude::*;
use crate::ui::toolkit::painter::chamfered;
use egui::Vec2;
use egui::epaint::Mesh;
use std::f32::consts::{PI, TAU};
use throng_core::view::Rarity;

pub fn back(ui: &Ui, rect: Rect, ink: Color32) {
    ui.plate(rect, WELL, (1.5, ink));
    for share in [0.36, 0.22] {
        let corners =
            [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| rect.center() + way * rect.size() * share);
        ui.painter.add(Shape::convex_polygon(corners.into(), ink.gamma_multiply(0.14), (1.0, ink.gamma_multiply(0.7))));
    }
}

pub fn blank(ui: &Ui, rect: Rect, frame: Color32) {
    let mut mesh = Mesh::default();
    for corner in chamfered(rect) {
        mesh.colored_vertex(
            corner,
            NIGHT.lerp_to_gamma(frame, 0.05 + 0.24 * (rect.bottom() - corner.y) / rect.height()),
        );
    }
    (1..5).for_each(|corner| mesh.add_triangle(0, corner, corner + 1));
    ui.painter.add(mesh);
    ui.plate(rect, Color32::TRANSPARENT, (2.0, frame));
}

fn gilded_edge(ui: &Ui, rect: Rect, now: f32) {
    let corners = chamfered(rect);
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        for piece in 0..8 {
            let ends = [piece, piece + 1].map(|mark| from.lerp(*to, mark as f32 / 8.0));
            let gold = ((ends[0] - rect.center()).angle() * 2.0 - now * 3.0).sin() * 0.5 + 0.5;
            ui.painter.line_segment(ends, (3.0, theme::of_rarity(Rarity::Epic).lerp_to_gamma(GOLD, gold)));
        }
    }
}

/// What a rare or an epic throws off as it turns, from age 0 to 1.
fn reveal(ui: &Ui, hud: &HudContext, rect: Rect, rarity: Rarity, age: f32) {
    let (colour, reach) = if rarity == Rarity::Epic { (GOLD, 260.0) } else { (theme::of_rarity(rarity), 160.0) };
    let (centre, light) = (rect.center(), colour.gamma_multiply(1.0 - age));
    ui.painter.circle_stroke(centre, reach * eased(age), (4.0 * (1.0 - age), light));
    for spark in 0..24 {
        let place = centre + Vec2::angled(random(spark) * TAU) * reach * (0.5 + 0.7 * random(spark + 99)) * eased(age);
        ui.painter.circle_filled(place, 3.0 * (1.0 - age), light);
    }
    if rarity == Rarity::Epic {
        ui.rays(centre, Vec2::splat(420.0), light.gamma_multiply(0.7), 12, 0.4, age);
        ui.glow(centre, Vec2::splat(380.0), PAPER.gamma_multiply((1.0 - age * 3.0).max(0.0) * hud.options.flashes));
    }
}

fn band(ui: &mut Ui, rect: Rect, was_bought: bool) {
    let band = Rect::from_center_size(rect.lerp_inside(vec2(0.5, 0.66)), vec2(rect.width(), 30.0));
    ui.painter.rect_filled(band, 0.0, if was_bought { GOLD } else { HEALTH });
    let key = if was_bought { "card-bought" } else { "card-taken" };
    let written = ui.label(band.translate(vec2(10.0, 0.0)), key, heading(14.0).tinted(NIGHT).centred());
    ui.icon(written.left_center() - vec2(13.0, 0.0), Icon::Check, 17.0, NIGHT);
}

/// From 0 to 1, for a card that lies face up from `turns` on.
pub fn turned(ui: &Ui, now: f32, turns: f32) -> f32 {
    ui.moving(progress(now, turns - TURN / 2.0, TURN))
}

/// Where a taken card is on its way. `arc` is how far it rises.
pub fn flying(from: Rect, to: Pos2, flown: f32, arc: f32) -> Rect {
    let centre = from.center().lerp(to, flown * flown) - vec2(0.0, arc * flown * (1.0 - flown));
    Rect::from_center_size(centre, from.size() * (0.6 - 0.48 * flown))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Highlight {
    Hover,
    Focus,
}

pub struct CardWidget {
    pub rarity: Rarity,
    pub frame: Color32,
    pub back: Color32,
    pub turns: f32,
    /// From 0 to 1: the light round it while it is face down.
    pub gathered: f32,
    /// In points, as is `pressed`.
    pub shake: f32,
    /// How far it has shrunk since it was taken, which also ends its reveal.
    pub pressed: Option<f32>,
    pub is_greyed: bool,
    pub highlight: Option<Highlight>,
    /// For one that is gone: whether it cost anything.
    pub was_bought: Option<bool>,
}

impl CardWidget {
    pub fn paint(&self, ui: &mut Ui, hud: &HudContext, rect: Rect, now: f32, face: impl FnOnce(&mut Ui, Rect)) {
        let rect = rect.translate(vec2((now * 55.0).sin() * self.shake * ui.motion, 0.0));
        let (turned, age) = (turned(ui, now, self.turns), ui.moving(progress(now, self.turns, 0.7)));
        let edge_on =
            Rect::from_center_size(rect.center(), rect.size() * vec2((turned * PI).cos().abs().max(0.02), 1.0));
        if turned < 0.5 {
            ui.glow(rect.center(), rect.size() * 0.95, self.frame.gamma_multiply(self.gathered));
            return back(ui, edge_on, self.back);
        }
        if self.rarity > Rarity::Common && age < 1.0 && self.pressed.is_none() {
            reveal(ui, hud, rect, self.rarity, age);
        }
        if turned < 1.0 {
            return blank(ui, edge_on, self.frame);
        }
        let rect = rect.shrink(self.pressed.unwrap_or(0.0));
        if self.highlight == Some(Highlight::Focus) {
            ui.glow(rect.center(), rect.size() * 0.85, self.frame.gamma_multiply(0.5));
        }
        ui.plate(rect, NIGHT, Stroke::NONE);
        ui.faded(if self.is_greyed { 0.45 } else { 1.0 }, |ui| {
            blank(ui, rect, if self.is_greyed { MUTED } else { self.frame });
            if self.rarity == Rarity::Epic && !self.is_greyed {
                gilded_edge(ui, rect, now * ui.motion);
            }
            face(ui, rect);
        });
        if let Some(highlight) = self.highlight {
            let (gap, width) = if highlight == Highlight::Focus { (4.0, 2.0) } else { (3.0, 1.5) };
            ui.plate(rect.expand(gap), Color32::TRANSPARENT, (width, AMBER));
        }
        self.was_bought.into_iter().for_each(|was_bought| band(ui, rect, was_bought));
    }
}
