//! The middle of the screen: the crosshair and its markers, where blows came from, and the subtitles.

use crate::presentation::feedback::{BLOW_LASTS, SUBTITLE_LASTS, Striker};
use crate::render::palette::WEAK_SPOT;
use crate::ui::prelude::*;
use egui::Vec2;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

/// For a hit, a weak spot and a kill.
const MARKERS_LAST: [f32; 3] = [0.18, 0.25, 0.35];
const BLOWS_AT: f32 = 120.0;
const OVER_SPELLS_AND_STORY: f32 = 206.0;

/// Four strokes round a point, with a dark edge that keeps them seen against a flash.
fn strokes(ui: &Ui, centre: Pos2, turn: f32, [near, far]: [f32; 2], width: f32, colour: Color32) {
    for quarter in 0..4 {
        let way = Vec2::angled(turn + quarter as f32 * FRAC_PI_2);
        let ends = [centre + way * near, centre + way * far];
        ui.painter.line_segment(ends, (width + 2.0, Color32::from_black_alpha(colour.a() / 2)));
        ui.painter.line_segment(ends, (width, colour));
    }
}

fn crosshair(ui: &mut Ui, hud: &HudContext) {
    let (now, feedback) = (hud.now(), &hud.scene.feedback);
    let centre = match hud.scene.cursor {
        Some(cursor) if cursor.design.is_some() || ui.focus.holds_pointer => return,
        Some(cursor) => hud.on_screen(ui.screen, cursor.at.extend(0.5)).unwrap_or(ui.screen.center()),
        None if hud.is_from_above() => return,
        None => ui.screen.center(),
    };
    let gap = 5.0 + 4.0 * fading(now, feedback.last_shot, 0.14) * ui.motion;
    strokes(ui, centre, 0.0, [gap, gap + 6.0], 2.0, PAPER);
    ui.painter.circle(centre, 1.4, PAPER, (0.8, Color32::from_black_alpha(130)));
    let [hit, weak, kill] = std::array::from_fn(|nth| fading(now, feedback.markers[nth], MARKERS_LAST[nth]));
    strokes(ui, centre, FRAC_PI_4, [8.0, 14.0], 2.0, PAPER.gamma_multiply(hit));
    strokes(ui, centre, FRAC_PI_4, [8.0, 19.0], 3.0, theme::colour(WEAK_SPOT).gamma_multiply(weak));
    ui.painter.circle_stroke(centre, 26.0 - 8.0 * kill, (2.5, RED.gamma_multiply(kill)));
    ui.claimed.push(Rect::from_center_size(centre, Vec2::splat(30.0)));
}

/// On the screen, with ahead at the top.
pub fn way_to(hud: &HudContext, warden: &WardenView, place: glam::Vec2) -> Vec2 {
    let (offset, angles) = (place - glam::Vec2::from(warden.at), hud.camera.angles);
    vec2(offset.dot(angles.right()), -offset.dot(angles.ahead())).normalized()
}

pub fn arrow(ui: &Ui, tip: Pos2, way: Vec2, size: f32, colour: Color32) {
    let corners = vec![tip, tip - way * size + way.rot90() * size * 0.7, tip - way * size - way.rot90() * size * 0.7];
    ui.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
}

fn blows(ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
    for blow in hud.scene.feedback.blows.iter().rev() {
        let (centre, way) = (hud.anchor(ui.screen), way_to(hud, warden, blow.from));
        let name = match blow.striker {
            Striker::Monster(kind) => ui.text.name(hud.battle.rules().breeds()[usize::from(kind)].monster),
            Striker::Spit => ui.text.get("hud-spit"),
            Striker::Slam => ui.text.get("hud-slam"),
        };
        ui.faded((fading(hud.now(), blow.born, BLOW_LASTS) * 2.0).min(1.0), |ui| {
            let arc = (-6..=6).map(|step| centre + Vec2::angled(way.angle() + step as f32 * 0.05) * BLOWS_AT).collect();
            ui.painter.add(Shape::line(arc, (5.0, DANGER)));
            arrow(ui, centre + way * (BLOWS_AT + 15.0), way, 14.0, DANGER);
            let label = Rect::from_center_size(centre + way * vec2(BLOWS_AT + 62.0, BLOWS_AT + 28.0), vec2(92.0, 20.0));
            if ui.claim(label) {
                ui.shade(label);
                ui.line(label, &name, bold(14.0).tinted(DANGER.lerp_to_gamma(PAPER, 0.6)).centred().shadowed());
            }
        });
    }
}

fn subtitles(ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
    let raised = if warden.is_caster { OVER_SPELLS_AND_STORY } else { 40.0 };

    for (subtitle, nth) in hud.scene.feedback.subtitles.iter().zip(0..) {
        let way = way_to(hud, warden, subtitle.at);
        let side = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => "side-right",
            (true, false, _) => "side-left",
            (false, _, true) if hud.is_from_above() => "side-below",
            (false, _, false) if hud.is_from_above() => "side-above",
            (false, _, true) => "side-behind",
            (false, _, false) => "side-ahead",
        };
        let words = say!(ui.text, subtitle.key, side = ui.text.get(side));
        let size = vec2((ui.width_of(&words, plain(15.0)) + 20.0).min(310.0), 25.0);
        let rect = Rect::from_center_size(
            pos2(
                ui.screen.center().x + 30.0 * f32::from(ui.screen.width() < 900.0),
                ui.screen.bottom() - raised - 28.0 * nth as f32,
            ),
            size,
        );
        if ui.claim(rect) {
            ui.faded((fading(hud.now(), subtitle.born, SUBTITLE_LASTS) * 5.0).min(1.0), |ui| {
                ui.painter.rect_filled(rect, 4.0, PANEL);
                ui.line(rect.shrink(4.0), &words, plain(15.0).centred());
            });
        }
    }
}

fn downed(ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
    let mut area = Rect::from_center_size(ui.screen.center() + vec2(0.0, 85.0), vec2(300.0, 76.0));
    ui.claimed.push(area);
    ui.shade(area);
    ui.label(area.cut_top(34.0), "hud-down", heading(24.0).tinted(RED).centred().shadowed());
    let advice = if warden.rising > 0.0 || hud.battle.wardens().len() == 1 { "hud-rising" } else { "hud-hold_on" };
    ui.label(area.cut_top(24.0), advice, plain(15.0).centred().shadowed());
    ui.meter(area.shrink2(vec2(50.0, 5.0)), warden.rising, HEALTH);
}

/// Only while it recharges.
fn dash(ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
    let Some(charge) = warden.dash.filter(|&charge| charge < 1.0) else { return };
    let rect = Rect::from_center_size(hud.anchor(ui.screen) + vec2(0.0, 38.0), vec2(44.0, 3.0));
    ui.painter.rect_filled(rect.expand(1.5), 3.0, NIGHT);
    ui.meter(rect, charge, PAPER);
}

pub fn paint(ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
    crosshair(ui, hud);
    dash(ui, hud, warden);
    if warden.health <= 0.0 {
        downed(ui, hud, warden);
    }
    if hud.options.subtitles {
        subtitles(ui, hud, warden);
    }
    blows(ui, hud, warden);
}
