//! The HUD of a mode whose heroes are dealt hands of cards.

use super::{aim, banner, health, labels, scoreboard, spells};
use crate::presentation::feedback::CEREMONY_LASTS;
use crate::ui::cards::hand;
use crate::ui::prelude::*;
use egui::Vec2;

/// For a capstone.
fn ceremony(ui: &mut Ui, hud: &HudContext) {
    let ((element, start), now, rules) = (hud.scene.feedback.ceremony, hud.now(), hud.battle.rules());
    let Some(&(capstone, _)) = rules.levels(element).last() else { return };
    let (name, screen) = (rules.elements()[element], ui.screen);
    let colour = theme::of_element(name);
    ui.painter.rect_filled(screen, 0.0, colour.gamma_multiply(0.3 * fading(now, start, 1.4) * hud.options.flashes));
    ui.faded((fading(now, start, CEREMONY_LASTS) * 6.0).min(1.0), |ui| {
        let landed = ui.moving(eased(progress(now, start, 0.45)));
        let badge = pos2(screen.center().x, (screen.height() * 0.16).max(80.0));
        ui.glow(badge + vec2(0.0, 80.0), vec2(420.0, 150.0), NIGHT.gamma_multiply(0.8));
        ui.rays(badge, Vec2::splat(300.0 * landed), colour.gamma_multiply(0.5), 14, 0.45, now * 0.4 * ui.motion);
        ui.badge(badge, 46.0 * landed, theme::element_icon(name), colour);
        let mut area = Rect::from_center_size(badge + vec2(0.0, 122.0), vec2(560.0, 100.0));
        ui.claimed.push(area.with_min_y(0.0));
        let style = heading(54.0 - 12.0 * landed).tinted(colour).centred().shadowed();
        ui.line(area.cut_top(56.0), &ui.text.name(capstone), style);
        ui.paragraph(area, &ui.text.about(capstone), plain(17.0).centred().shadowed());
    });
}

/// `panels` paints the mode's own, and is given the box of the health panel.
pub fn paint(ui: &mut Ui, hud: &HudContext, panels: impl FnOnce(&mut Ui, &WardenView, Rect) -> Response) -> Response {
    let warden = hud.hero()?;
    // The cards, the prompts and the crosshair are only a player's.
    if hud.is_replay {
        spells::paint(ui, hud, hud.frame(ui.screen));
        scoreboard::paint(ui, hud, false);
        panels(ui, &warden, Rect::NOTHING);
        banner::paint(ui, hud);
        labels::paint(ui, hud, &warden);
        return None;
    }
    let deal = hand::in_the_middle(ui, hud);
    ui.dim(0.6 * deal);
    let landings = health::paint(ui, hud, &warden);
    scoreboard::paint(ui, hud, false);
    let is_ceremony = hud.scene.feedback.is_in_ceremony(hud.now());
    // A choice and a hand have the same keys, and the choice comes first.
    let mut action = if hud.scene.picker.is_open() { None } else { hand::paint(ui, hud, &warden, &landings) };
    if deal == 0.0 {
        if !is_ceremony {
            banner::paint(ui, hud);
        }
        action = panels(ui, &warden, landings.panel).or(action);
    }
    if is_ceremony {
        ceremony(ui, hud);
    }
    if deal == 0.0 {
        aim::paint(ui, hud, &warden);
        labels::paint(ui, hud, &warden);
    }
    action
}
