//! Cores and Essence, for damage in every run.

use super::Home;
use super::parts::{CORE, FADED, say_verdict, wallet};
use super::words::ascension_bonus;
use crate::modes::prelude::*;
use egui::Vec2;
use throng_core::progress::profile::{ProfileAction, ShopItem};

pub fn paint(ui: &mut Ui, mut area: Rect, home: &Home) -> Response {
    let (text, view, action) =
        (ui.text, home.standing.item(ShopItem::Ascension), ProfileAction::Buy(ShopItem::Ascension));
    let bonus = |level: u32| ascension_bonus(text, &home.standing, level);
    let (mut foot, mut head) = (area.cut_bottom(96.0), area.cut_top(76.0));
    let reached = say!(text, "ascension-level", level = view.level, most = view.most);
    let words = say!(text, "ascension-damage", bonus = bonus(view.level));
    ui.line(head.cut_top(44.0), &words, bold(32.0).tinted(CORE).centred());
    ui.line(head.cut_top(22.0), &reached, plain(16.0).centred());

    let stair = area.shrink2(vec2(area.width() * 0.16, 52.0)).translate(vec2(0.0, -12.0));
    let step = |level: u32| {
        let share = (level - 1) as f32 / (view.most - 1) as f32;
        pos2(stair.left() + stair.width() * share, stair.bottom() - stair.height() * share * share)
    };
    for level in 2..=view.most {
        ui.painter.line_segment([step(level - 1), step(level)], (3.0, if level <= view.level { CORE } else { EDGE }));
    }
    for level in 1..=view.most {
        let (centre, radius, is_reached) = (step(level), 24.0 + 3.0 * level as f32, level <= view.level);
        if is_reached {
            ui.rays(centre, Vec2::splat(radius * 2.1), CORE.gamma_multiply(0.6), 12, 0.5, level as f32);
        }
        let (icon, colour) =
            (if level == view.most { Icon::Crown } else { Icon::ChevronsUp }, if is_reached { CORE } else { FADED });
        ui.badge(centre, radius, icon, colour);
        let label = Rect::from_center_size(centre + vec2(0.0, radius + 15.0), vec2(80.0, 20.0));
        ui.line(label, &bonus(level), bold(15.0).tinted(colour).centred());
    }

    let Some(price) = view.price else {
        ui.label(foot, "ascension-complete", heading(18.0).tinted(HEALTH).centred());
        return None;
    };
    wallet(ui, foot.cut_top(28.0), price, bold(18.0).centred());
    let button = Rect::from_center_size(foot.cut_top(48.0).center(), vec2(260.0, 44.0));
    ui.label(foot, "ascension-cores", muted(13.0).centred());
    say_verdict(ui, home, action, text.get("home-ascension_about"));
    let can_buy = home.standing.check(action).is_ok();
    let label = text.get(if ui.focus.is_next_armed() { "common-sure" } else { "ascension-ascend" });
    let is_pressed = ui.button(button, &label, can_buy);
    (ui.focus.arms(is_pressed && can_buy) || !can_buy).then_some(UiAction::ProfileAction(action)).filter(|_| is_pressed)
}
