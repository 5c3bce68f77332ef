//! The achievements, and what each gives.

use super::Home;
use super::parts::{FADED, cell, say_note};
use super::words::{achievement_gift, achievement_goal, progress};
use crate::modes::prelude::*;
use throng_core::progress::profile::{AchievementView, ProfileAction};

const COLUMNS: usize = 5;

fn entry(ui: &Ui, tile: Rect, achievement: &AchievementView, gift: &Named) {
    let (radius, mut area) = ((tile.height() * 0.32).min(17.0), tile.shrink2(vec2(7.0, 4.0)));
    ui.badge(
        area.cut_left(radius * 2.0).center(),
        radius,
        gift.icon,
        if achievement.is_earned { gift.colour } else { FADED },
    );
    area.cut_left(7.0);
    let mut lines = Rect::from_center_size(area.center(), vec2(area.width(), area.height().min(34.0)));
    let (gauge, ink) = (lines.cut_bottom(10.0), if achievement.is_earned { GOLD } else { PAPER });
    ui.line(lines, &ui.text.title("feat", achievement.name), bold(13.0).tinted(ink));
    let (share, colour) =
        (achievement.progress as f32 / achievement.goal as f32, if achievement.is_earned { GOLD } else { HEALTH });
    ui.meter(gauge.shrink2(vec2(0.0, 3.0)), share, colour);
}

fn explain(ui: &Ui, home: &Home, achievement: &AchievementView, gift: Named) {
    let (text, &AchievementView { measure, goal, .. }) = (ui.text, achievement);
    let state = match (achievement.is_earned, achievement.card) {
        (false, _) => progress(text, measure, achievement.progress, goal),
        (true, Some(_)) => text.get(if achievement.is_equipped { "feat-equipped" } else { "feat-equip" }),
        (true, None) => text.get("talent-owned"),
    };
    let name = format!("{} · {state}", achievement_goal(text, achievement));
    Named { name, about: format!("{}. {}", gift.name, gift.about), ..gift }.describe(ui, home.note);
}

pub fn paint(ui: &mut Ui, area: Rect, home: &Home) -> Response {
    let (text, achievements, mut action, mut focused) = (ui.text, home.standing.achievements(), None, None);
    for (nth, each) in achievements.iter().enumerate() {
        let tile = cell(area, nth, [COLUMNS, achievements.len().div_ceil(COLUMNS).max(6)]);
        let (touch, gift) = (ui.tile(tile, each.is_equipped), achievement_gift(text, &home.standing, each));
        entry(ui, tile, each, &gift);
        focused = if touch.is_focused { Some((each, gift)) } else { focused };
        if touch.is_pressed && each.card.is_some() {
            action = Some(UiAction::ProfileAction(ProfileAction::Equip(Some(nth).filter(|_| !each.is_equipped))));
        }
    }
    match focused {
        Some((achievement, gift)) => explain(ui, home, achievement, gift),
        None => say_note(ui, home.note, &text.get("home-achievements_about")),
    }
    action
}
