//! The top left of a run: the hero's name, health, level and signature.

use super::{RunHud, signature};
use crate::modes::prelude::*;
use crate::ui::hud::health::{bar, meter};
use crate::ui::hud::performance::WIDTH;
use egui::Vec2;

const HEIGHT: f32 = 116.0;
const LEVEL_GLOWS_FOR: f32 = 0.9;

/// Along the whole top edge.
pub fn xp(ui: &mut Ui, hud: &HudContext, run: &RunHud) {
    let (strip, lit) = (ui.screen.with_max_y(7.0), fading(hud.now(), hud.scene.feedback.levelled, LEVEL_GLOWS_FOR));
    ui.painter.rect_filled(strip.expand2(vec2(0.0, 1.0)), 0.0, NIGHT);
    ui.meter(strip, run.view.xp, XP);
    ui.painter.rect_filled(strip, 0.0, PAPER.gamma_multiply(lit * hud.options.flashes));
}

/// Returns its lower edge.
pub fn paint(ui: &mut Ui, hud: &HudContext, run: &RunHud, top: f32) -> f32 {
    let (panel, colour) =
        (Rect::from_min_size(pos2(MARGIN, top), vec2(WIDTH, HEIGHT)), theme::of_seat(run.warden.seat));
    let mut area = ui.panel(panel, 10.0);
    let mut head = area.cut_top(36.0);
    let portrait = head.cut_left(40.0).left_center() + vec2(16.0, 0.0);
    let lit = fading(hud.now(), hud.scene.feedback.levelled, LEVEL_GLOWS_FOR);
    ui.glow(portrait, Vec2::splat(50.0), XP.gamma_multiply(lit));
    ui.badge(portrait, 18.0, content_icon("other", "elementalist").0, colour);
    let mut names = head.cut_top(20.0);
    let level = ui.line(names, &say!(ui.text, "run-level", level = run.view.level), bold(14.0).tinted(XP).right());
    names.max.x = level.left() - 5.0;
    ui.line(names, &hud.name_of(run.warden.seat), bold(14.0).tinted(colour));
    ui.line(head, &ui.text.title("arena", run.arena().name), muted(11.0));
    area.cut_top(4.0);
    bar(ui, area.cut_top(20.0), &run.warden);
    area.cut_top(5.0);
    signature::meter(ui, hud, area, &run.hero.signature);
    panel.bottom()
}

/// In a crowd the player has no time to look at the corner.
pub fn under_the_hero(ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
    if warden.health > 0.0 && (warden.health < warden.greatest_health || warden.shield > 0.0) {
        let rect = Rect::from_center_size(hud.anchor(ui.screen) + vec2(0.0, 28.0), vec2(44.0, 5.0));
        ui.painter.rect_filled(rect.expand(1.5), 3.0, NIGHT);
        meter(ui, rect, warden);
    }
}
