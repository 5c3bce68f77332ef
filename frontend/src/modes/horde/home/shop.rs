//! The permanent upgrades: buying, selling and disabling them.

use super::Home;
use super::parts::{self, FADED, pips, say_verdict, wallet, well};
use super::words::{amounts, named};
use crate::modes::prelude::*;
use throng_core::progress::profile::{ProfileAction, ShopItem, ShopItemView};
use throng_core::view::Gauge;

/// What this many levels give.
fn effect(text: &Text, home: &Home, item: ShopItem, levels: u32) -> String {
    match home.standing.bonus(item, levels) {
        Some((stat, amount)) => figures::summary(text, &vec![(Gauge::Stat(stat), amount)], 1),
        None => say!(text, "shop-projectiles", count = levels),
    }
}

fn buy(ui: &mut Ui, tile: Rect, home: &Home, (item, view): (ShopItem, ShopItemView)) -> Option<ProfileAction> {
    let (text, action) = (ui.text, ProfileAction::Buy(item));
    let can_buy = home.standing.check(action).is_ok();
    let (touch, area) = (ui.tile(tile, can_buy), tile.shrink2(vec2(10.0, 0.0)));
    match view.price {
        Some(price) => {
            let ink = if can_buy { PAPER } else { FADED };
            let taken = wallet(ui, area, price, bold(15.0).tinted(ink).right());
            ui.label(area.with_max_x(taken.left() - 4.0), "shop-buy", heading(12.0).tinted(ink))
        }
        None => ui.label(area, "shop-top", heading(12.0).tinted(HEALTH).centred()),
    };
    if touch.is_focused {
        let next = say!(text, "shop-next", effect = effect(text, home, item, view.level + 1));
        say_verdict(ui, home, action, format!("{} {next}", named(text, &home.standing, item).about));
    }
    touch.is_pressed.then_some(action)
}

fn entry(ui: &mut Ui, rect: Rect, home: &Home, item: ShopItem) -> Option<ProfileAction> {
    let (text, standing, view) = (ui.text, &home.standing, home.standing.item(item));
    let (thing, mut area) = (named(text, standing, item), well(ui, rect, 4.0));
    let [switch, _, sale, _, purchase, _] = [62.0, 5.0, 84.0, 5.0, 168.0, 14.0].map(|width| area.cut_right(width));
    let colour = if view.is_enabled || view.level == 0 { thing.colour } else { FADED };
    ui.badge(area.cut_left(42.0).center(), 17.0, thing.icon, colour);
    ui.line(area.cut_left(area.width() * 0.3).shrink2(vec2(4.0, 0.0)), &thing.name, bold(15.0));
    pips(ui, Rect::from_center_size(area.cut_left(84.0).center(), vec2(84.0, 9.0)), view.level, view.most, colour);
    area.cut_left(12.0);
    match view.level {
        0 => ui.line(area, &say!(text, "shop-a_level", effect = effect(text, home, item, 1)), muted(13.0)),
        level => ui.line(area, &effect(text, home, item, level), bold(14.0).tinted(colour)),
    };
    let bought = buy(ui, purchase, home, (item, view));

    let (selling, touch) = (ProfileAction::Sell(item), ui.tile(sale, false));
    let ink = if standing.check(selling).is_ok() { PAPER } else { FADED };
    ui.label(sale.shrink(4.0), "shop-sell", heading(12.0).tinted(ink).centred());
    if touch.is_focused {
        let refund = say!(text, "shop-refund", refund = amounts(text, view.refund.unwrap_or_default()));
        say_verdict(ui, home, selling, refund);
    }
    let sold = touch.is_pressed.then_some(selling);

    let (switching, touch) = (ProfileAction::Enable(item, !view.is_enabled), ui.tile(switch, false));
    ui.faded(if view.level > 0 { 1.0 } else { 0.35 }, |ui| ui.toggle(switch.center(), view.is_enabled));
    if touch.is_focused {
        say_verdict(ui, home, switching, text.get(if view.is_enabled { "shop-enabled" } else { "shop-disabled" }));
    }
    bought.or(sold).or(touch.is_pressed.then_some(switching))
}

pub fn paint(ui: &mut Ui, area: Rect, home: &Home) -> Response {
    let items = home.standing.upgrades();
    let line = |nth| parts::row(area, nth, items.len(), 4.0);
    (items.iter().enumerate())
        .fold(None, |action, (nth, &item)| entry(ui, line(nth), home, item).or(action))
        .map(UiAction::ProfileAction)
}
