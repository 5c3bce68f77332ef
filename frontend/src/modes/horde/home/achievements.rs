//! The achievements, and the Mystic Card that each gives.

use super::Home;
use super::parts::{FADED, GAP, middle, say_note};
use super::words::{goal, progress};
use crate::modes::prelude::*;
use egui::Vec2;
use throng_core::progress::profile::{AchievementView, ProfileAction};

fn mystic_card(ui: &Ui, rect: Rect, achievement: &AchievementView, passive: &str) {
    let (text, charm) = (ui.text, Named::on(ui.text, "greater_charm", passive));
    let (icon, colour) = if achievement.is_earned { (charm.icon, charm.colour) } else { (Icon::Lock, FADED) };
    ui.plate(rect, NIGHT.lerp_to_gamma(colour, 0.1), (2.0, colour));
    ui.plate(rect.shrink(6.0), egui::Color32::TRANSPARENT, (1.0, colour.gamma_multiply(0.4)));
    let mut area = rect.shrink(14.0);
    ui.label(area.cut_top(18.0), "feat-card", heading(11.0).tinted(MUTED).centred());
    let ink = if achievement.is_earned { PAPER } else { MUTED };
    middle(ui, area.cut_bottom(54.0), &say!(text, "feat-gives", charm = charm.name), plain(14.0).tinted(ink).centred());
    ui.line(area.cut_bottom(26.0), &text.title("mystic", achievement.name), bold(18.0).tinted(colour).centred());
    let radius = area.size().min_elem() * 0.3;
    if achievement.is_earned {
        ui.rays(area.center(), Vec2::splat(radius * 2.2), colour.gamma_multiply(0.7), 16, 0.5, 0.1);
    }
    ui.badge(area.center(), radius, icon, colour);
}

pub fn paint(ui: &mut Ui, area: Rect, home: &Home) -> Response {
    let (text, achievements, mut action) = (ui.text, home.standing.achievements(), None);
    for (nth, each) in achievements.iter().enumerate() {
        let tile = area.column(nth, achievements.len(), GAP);
        let (touch, mut inside) = (ui.tile(tile, each.is_equipped), tile.shrink(12.0));
        let mut title = inside.cut_top(26.0);
        let colour = if each.is_earned { GOLD } else { FADED };
        ui.icon(title.cut_left(28.0).left_center() + vec2(10.0, 0.0), Icon::Trophy, 19.0, colour);
        ui.line(title, &text.title("feat", each.name), bold(17.0));
        ui.line(inside.cut_top(22.0), &goal(text, each.measure, each.goal), muted(14.0));
        let mut gauge = inside.cut_top(24.0);
        ui.line(gauge.cut_right(48.0), &progress(text, each.measure, each.progress, each.goal), bold(13.0).right());
        ui.meter(gauge.shrink2(vec2(0.0, 9.0)), each.progress as f32 / each.goal as f32, HEALTH);
        let (state, ink) = match (each.is_earned, each.is_equipped) {
            (_, true) => ("feat-equipped", AMBER),
            (true, _) => ("feat-equip", PAPER),
            _ => ("feat-locked", FADED),
        };
        ui.label(inside.cut_bottom(22.0), state, heading(13.0).tinted(ink).centred());
        let width = inside.width().min(inside.height() * 0.68);
        let card = Rect::from_center_size(inside.center(), vec2(width, inside.height() - 20.0));
        mystic_card(ui, card, each, home.standing.catalogue().passives[each.card]);
        action = touch
            .is_pressed
            .then_some(UiAction::ProfileAction(ProfileAction::Equip(Some(nth).filter(|_| !each.is_equipped))))
            .or(action);
    }
    say_note(ui, home.note, &text.get("home-achievements_about"));
    action
}
