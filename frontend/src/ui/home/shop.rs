//! The permanent upgrades: buying, selling and disabling them.

use super::parts::{self, FADED, pips, say_verdict, wealth, well};
use super::words::{amounts, named};
use super::{Home, Spread};
use crate::text::{Text, say};
use crate::ui::pen::{Cut, Pen};
use crate::ui::theme::{HEALTH, PAPER, bold, heading, muted};
use crate::ui::{Wish, figures};
use egui::{Rect, vec2};
use throng_core::progress::profile::{ProfileAction, ShopItem, ShopItemView};
use throng_core::view::Gauge;

/// What this many levels give.
fn effect(text: &Text, home: &Home, ware: ShopItem, levels: u32) -> String {
    match home.standing.boon(ware, levels) {
        Some((boon, amount)) => figures::summary(text, &vec![(Gauge::Boon(boon), amount)], 1),
        None => say!(text, "shop-projectiles", count = levels),
    }
}

fn buy(
    pen: &mut Pen,
    tile: Rect,
    note: Rect,
    home: &Home,
    (ware, view): (ShopItem, ShopItemView),
) -> Option<ProfileAction> {
    let (text, deed) = (pen.text, ProfileAction::Buy(ware));
    let can_buy = home.standing.check(deed).is_ok();
    let (touch, room) = (pen.tile(tile, can_buy), tile.shrink2(vec2(10.0, 0.0)));
    match view.price {
        Some(price) => {
            let ink = if can_buy { PAPER } else { FADED };
            let taken = wealth(pen, room, price, bold(15.0).tinted(ink).right());
            pen.line(
                room.with_max_x(taken.left() - 4.0),
                &text.get("shop-buy").to_uppercase(),
                heading(12.0).tinted(ink),
            )
        }
        None => pen.line(room, &text.get("shop-top").to_uppercase(), heading(12.0).tinted(HEALTH).centred()),
    };
    if touch.is_focused {
        let next = say!(text, "shop-next", effect = effect(text, home, ware, view.level + 1));
        say_verdict(pen, note, &home.standing, deed, format!("{} {next}", named(text, &home.standing, ware).about));
    }
    touch.is_pressed.then_some(deed)
}

fn entry(pen: &mut Pen, rect: Rect, note: Rect, home: &Home, ware: ShopItem) -> Option<ProfileAction> {
    let (text, standing, view) = (pen.text, &home.standing, home.standing.ware(ware));
    let (thing, mut room) = (named(text, standing, ware), well(pen, rect, 4.0));
    let [switch, _, sale, _, purchase, _] = [62.0, 5.0, 84.0, 5.0, 168.0, 14.0].map(|width| room.cut_right(width));
    let colour = if view.is_enabled || view.level == 0 { thing.colour } else { FADED };
    pen.badge(room.cut_left(42.0).center(), 17.0, thing.icon, colour);
    pen.line(room.cut_left(room.width() * 0.3).shrink2(vec2(4.0, 0.0)), &thing.name, bold(15.0));
    pips(pen, Rect::from_center_size(room.cut_left(84.0).center(), vec2(84.0, 9.0)), view.level, view.most, colour);
    room.cut_left(12.0);
    match view.level {
        0 => pen.line(room, &say!(text, "shop-a_level", effect = effect(text, home, ware, 1)), muted(13.0)),
        level => pen.line(room, &effect(text, home, ware, level), bold(14.0).tinted(colour)),
    };
    let bought = buy(pen, purchase, note, home, (ware, view));

    let (selling, touch) = (ProfileAction::Sell(ware), pen.tile(sale, false));
    let ink = if standing.check(selling).is_ok() { PAPER } else { FADED };
    pen.line(sale.shrink(4.0), &text.get("shop-sell").to_uppercase(), heading(12.0).tinted(ink).centred());
    if touch.is_focused {
        let refund = say!(text, "shop-refund", refund = amounts(text, view.refund.unwrap_or_default()));
        say_verdict(pen, note, standing, selling, refund);
    }
    let sold = touch.is_pressed.then_some(selling);

    let (switching, touch) = (ProfileAction::Enable(ware, !view.is_enabled), pen.tile(switch, false));
    pen.faded(if view.level > 0 { 1.0 } else { 0.35 }, |pen| pen.toggle(switch.center(), view.is_enabled));
    if touch.is_focused {
        say_verdict(
            pen,
            note,
            standing,
            switching,
            text.get(if view.is_enabled { "shop-enabled" } else { "shop-disabled" }),
        );
    }
    bought.or(sold).or(touch.is_pressed.then_some(switching))
}

pub(super) fn paint(pen: &mut Pen, Spread { room, note }: Spread, home: &Home) -> Option<Wish> {
    let wares = home.standing.upgrades();
    let line = |nth| parts::row(room, nth, wares.len(), 4.0);
    (wares.iter().enumerate())
        .fold(None, |deed, (nth, &ware)| entry(pen, line(nth), note, home, ware).or(deed))
        .map(Wish::ProfileAction)
}
