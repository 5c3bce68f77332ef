//! What lies over a siege: the stock and the fort, the things to build, and the news of each wave and dawn.

mod map;
mod news;
mod prompts;

pub(super) use news::{headline, tags};

use super::{Seen, spells};
use crate::render::palette::FROST;
use crate::text::say;
use crate::ui::Wish;
use crate::ui::hand::choice;
use crate::ui::pen::{Cut, Pen};
use crate::ui::theme::{self, AMBER, EDGE, GOLD, HEALTH, MARGIN, MUTED, PAPER, RED, WELL, bold, muted};
use egui::{Align2, Color32, Rect, pos2, vec2};
use lucide_icons::Icon;
use throng_core::Phase;
use throng_core::modes::siege::{PartView, Siege};

const SLOT: egui::Vec2 = vec2(112.0, 66.0);
/// Clockwise from the north.
const SIDES: [&str; 4] = ["siege-north", "siege-east", "siege-south", "siege-west"];

fn health_colour(part: &PartView) -> Color32 {
    if part.health < part.greatest_health / 3.0 { RED } else { HEALTH }
}

fn health_meter(pen: &Pen, rect: Rect, part: &PartView) {
    pen.meter(rect, part.health / part.greatest_health, health_colour(part));
}

/// The stock, the core and the walls. Returns its lower edge.
pub(super) fn standing(pen: &mut Pen, seen: &Seen, siege: &Siege, top: f32) -> f32 {
    let (text, panel) = (pen.text, Rect::from_min_size(pos2(MARGIN, top), vec2(216.0, 104.0)));
    let mut room = pen.panel(panel, 10.0);
    let mut stock = room.cut_top(34.0);
    let mut aside = stock.cut_right(96.0);
    pen.scrap(stock, siege.scrap(), bold(25.0).tinted(GOLD));
    if let Some(crew) = siege.crew(seen.battle, seen.show.seat).filter(|crew| crew.carried > 0.0) {
        let carried = say!(text, "siege-carried", carried = crew.carried.floor(), most = crew.most_carried);
        pen.line(aside.cut_top(17.0), &carried, bold(12.0).tinted(AMBER).right());
    }
    if matches!(seen.battle.phase(), Phase::Day { .. }) && siege.fuel_due() > 0 {
        let colour = if siege.scrap() < siege.fuel_due().into() { RED } else { MUTED };
        pen.line(aside, &say!(text, "siege-fuel", scrap = siege.fuel_due()), muted(12.0).tinted(colour).right());
    }
    let (mut row, core) = (room.cut_top(24.0), siege.core());
    pen.line(row.cut_left(52.0), &text.get("siege-core"), bold(13.0));
    pen.line(row.cut_right(42.0), &text.count(core.health.ceil() as u64), bold(13.0).right());
    health_meter(pen, row.shrink2(vec2(0.0, 7.0)), &core);
    for (nth, wall) in siege.walls().iter().enumerate() {
        let mut cell = room.column(nth, SIDES.len(), 6.0);
        let icon = [Icon::ArrowUp, Icon::ArrowRight, Icon::ArrowDown, Icon::ArrowLeft][nth];
        let tint = if wall.buffer > 0.0 {
            theme::colour(FROST)
        } else if wall.part.health > 0.0 {
            MUTED
        } else {
            RED
        };
        pen.icon(cell.cut_left(15.0).center() - vec2(2.0, 0.0), icon, 12.0, tint);
        health_meter(pen, cell.shrink2(vec2(0.0, 10.0)), &wall.part);
    }
    panel.bottom()
}

fn slot(pen: &mut Pen, seen: &Seen, siege: &Siege, rect: Rect, design: usize) -> Option<Wish> {
    let (name, stage) = (seen.battle.rules().designs()[design], siege.stage(design, 0, [0.0; 2])?);
    let is_held = seen.show.cursor.is_some_and(|cursor| cursor.design == Some(design));
    let (is_affordable, edge) =
        (siege.scrap() >= stage.price.into(), if is_held || pen.focus.is_over(rect) { AMBER } else { EDGE });
    pen.plate(rect, if is_held { WELL.lerp_to_gamma(AMBER, 0.25) } else { WELL }, (1.0, edge));
    let mut room = rect.shrink(5.0);
    let (mut top, ink) = (room.cut_top(26.0), if is_affordable { PAPER } else { MUTED });
    pen.key_before(&mut top, &seen.keys.of_design(design));
    pen.scrap(top, stage.price.into(), bold(15.0).tinted(if is_affordable { GOLD } else { RED }).right());
    if room.width() > 90.0 {
        pen.icon(room.cut_left(22.0).left_center() + vec2(10.0, 0.0), theme::icon_of(name), 16.0, ink);
    }
    pen.line(room, &pen.text.name(name), bold(14.0).tinted(ink).centred());
    pen.focus.clicks(rect).then_some(Wish::Design((!is_held).then_some(design)))
}

/// Between her health and the minimap, with what the one in hand is for.
fn build_bar(pen: &mut Pen, seen: &Seen, siege: &Siege, gap: Rect) -> Option<Wish> {
    let designs = seen.battle.rules().designs();
    let size = vec2((SLOT.x * designs.len() as f32 + 12.0).min(gap.width()), SLOT.y + 8.0);
    let left = (pen.screen.center().x - size.x / 2.0).clamp(gap.left(), gap.right() - size.x);
    let bar = Rect::from_min_size(pos2(left, gap.bottom() - size.y), size);
    let (room, mut wish, mut explained) =
        (pen.console(bar, 6.0), None, seen.show.cursor.and_then(|cursor| cursor.design));
    for design in 0..designs.len() {
        let rect = room.column(design, designs.len(), 5.0);
        wish = slot(pen, seen, siege, rect, design).or(wish);
        explained = pen.focus.is_over(rect).then_some(design).or(explained);
    }
    if let Some(about) =
        explained.map(|design| prompts::about(pen.text, designs[design])).filter(|about| !about.is_empty())
    {
        let height = pen.height_of(&about, muted(13.0), size.x - 16.0) + 16.0;
        let is_caster = seen.battle.warden(seen.show.seat).is_some_and(|warden| warden.is_caster);
        let foot = bar.center_top() - vec2(0.0, 5.0 + (spells::HEIGHT + 28.0) * f32::from(is_caster));
        let room = pen.panel(Align2::CENTER_BOTTOM.anchor_size(foot, vec2(size.x, height)), 7.0);
        pen.paragraph(room, &about, muted(13.0).tinted(PAPER).centred());
    }
    wish
}

/// `health` is her own panel. An open hand takes the whole foot of the screen.
pub(super) fn paint(pen: &mut Pen, seen: &Seen, siege: &Siege, health: Rect, is_ceremony: bool) -> Option<Wish> {
    let mut wish = None;
    if !seen.show.hand.is_open() || seen.show.choosing.is_open() {
        let map = map::paint(pen, seen, siege);
        let gap = Rect::from_x_y_ranges(health.right() + 8.0..=map.left() - 8.0, health.y_range());
        // A folded hand's chip has the bar's place.
        let mut gap = gap.translate(vec2(0.0, if seen.show.hand.offer.is_some() { -60.0 } else { 0.0 }));
        if !siege.is_barred(seen.battle, seen.show.seat) {
            wish = build_bar(pen, seen, siege, gap);
            gap = gap.translate(vec2(0.0, -SLOT.y - 12.0));
        }
        spells::paint(pen, seen, gap);
        wish = choice::queue::paint(pen, seen, map.top() - 8.0).or(wish);
    }
    if !is_ceremony {
        news::morning(pen, seen, siege);
    }
    prompts::paint(pen, seen, siege);
    wish
}
