//! One option's card, and what its face shows.

use super::wording::Wording;
use crate::presentation::picker::Card;
use crate::ui::cards::card::{CardWidget, Highlight};
use crate::ui::figures::FigureRow;
use crate::ui::prelude::*;
use egui::Vec2;

const ROW: f32 = 18.0;
const FIGURE_FROM: f32 = 122.0;

pub struct FaceState {
    /// What takes it.
    pub key: Option<String>,
    pub is_pointed_at: bool,
    /// It is one of two rows, so its picture is beside its name.
    pub is_short: bool,
}

fn row(ui: &mut Ui, area: Rect, row: &FigureRow) {
    let was = row.was.as_ref().map_or(String::new(), |was| format!("{was} → "));
    let runs = [(&*was, MUTED), (&*row.value, if row.was.is_some() { HEALTH } else { PAPER })];
    let written = ui.runs(area, &runs, bold(13.0).right());
    ui.line(area.with_max_x(written.left() - 5.0), &row.name, muted(13.0));
}

/// The figure that matters most, writ large.
fn headline(ui: &mut Ui, area: &mut Rect, row: &FigureRow, ink: Color32) {
    let was = row.was.as_ref().map_or(String::new(), |was| format!("{was} → "));
    let style = bold(if was.is_empty() { 30.0 } else { 25.0 }).centred();
    ui.runs(area.cut_top(34.0), &[(&was, MUTED), (&row.value, ink)], style);
    ui.line(area.cut_top(17.0), &row.name, bold(13.0).tinted(ink).centred());
}

pub fn price(ui: &mut Ui, area: Rect, card: &Card, size: f32) {
    let style = bold(size).tinted(if card.option.is_affordable { GOLD } else { RED }).right();
    match card.option.price {
        0 => {}
        price if card.option.prize == Prize::Revive => {
            ui.line(area, &say!(ui.text, "choice-essence", price = price), style);
        }
        price => _ = ui.price(area, price.into(), style),
    }
}

/// Cuts the picture and the name off the top of the card.
fn head(ui: &mut Ui, area: &mut Rect, wording: &Wording, state: &FaceState, now: f32) {
    let (ink, radius) = (wording.thing.colour, if state.is_short { 17.0 } else { 30.0 });
    let mut picture = area.cut_top(2.0 * radius + if state.is_short { 2.0 } else { 12.0 });
    if let Some(key) = &state.key {
        let corner = if state.is_short { picture.cut_right(ui.keycap_width(key)) } else { picture };
        ui.keycap(corner.left_top() + vec2(ui.keycap_width(key) / 2.0, 11.0), key);
    }
    let centre = if state.is_short { picture.cut_left(2.0 * radius + 4.0).center() } else { picture.center() };
    ui.glow(centre, Vec2::splat(radius * 2.3), ink.gamma_multiply(0.3));
    if state.is_pointed_at {
        ui.rays(centre, Vec2::splat(radius * 2.6), ink.gamma_multiply(0.5), 10, 0.4, now * 0.5 * ui.motion);
    }
    ui.badge(centre, radius, wording.thing.icon, ink);
    let name = &wording.thing.name;
    if state.is_short {
        ui.line(picture.shrink2(vec2(4.0, 0.0)), name, bold(17.0).tinted(ink));
    } else {
        let height = ui.height_of(name, bold(17.0), area.width());
        ui.paragraph(area.cut_top(height.min(42.0) + 3.0), name, bold(17.0).centred());
    }
    if let Some((level, most)) = wording.level.filter(|_| !state.is_short) {
        let pips =
            Rect::from_center_size(area.cut_top(12.0).center(), vec2((15.0 * most as f32).min(area.width()), 4.0));
        ui.pips(pips, level, most, ink);
        for gained in level - wording.steps..level {
            ui.painter.rect_filled(pips.column(gained as usize, most as usize, 2.0).expand(0.5), 1.0, PAPER);
        }
    }
}

fn face(ui: &mut Ui, rect: Rect, card: &Card, wording: &Wording, state: &FaceState, now: f32) {
    let (mut area, size) = (rect.shrink2(vec2(12.0, 8.0)), if state.is_short { 12.0 } else { 13.0 });
    head(ui, &mut area, wording, state, now);
    if !state.is_short || card.option.price > 0 {
        let (footer, style) = (area.cut_bottom(20.0), heading(10.0).tinted(wording.frame));
        let is_priced = card.option.price > 0 && !card.is_bought;
        ui.line(footer, &wording.footer, if is_priced { style } else { style.centred() });
        if is_priced {
            price(ui, footer, card, if card.option.prize == Prize::Revive { 13.0 } else { 17.0 });
        }
    }
    if card.is_bought {
        return;
    }
    let most = if wording.spell.is_some() || state.is_short { 3 - usize::from(state.is_short) } else { 4 };
    let mut rows = &wording.rows[..wording.rows.len().min(most)];
    if let Some((first, rest)) = rows.split_first().filter(|_| wording.spell.is_none() && !state.is_short) {
        // Every card's figure is at the same height, whether or not it has pips or a long name.
        area.min.y = area.top().max(rect.top() + FIGURE_FROM);
        headline(ui, &mut area, first, wording.thing.colour);
        rows = rest;
    }
    let lines = if wording.spell.is_some() { most + 1 } else { rows.len() };
    let mut table = area.cut_bottom(ROW * lines as f32 + 4.0);
    let rule = wording.frame.gamma_multiply(0.35 * f32::from(lines > 0));
    ui.painter.hline(table.x_range(), table.cut_top(4.0).top(), (1.0, rule));
    area.cut_top(if state.is_short { 2.0 } else { 6.0 });
    if let Some((spell, cost)) = &wording.spell {
        let style = muted(12.0).centred();
        ui.paragraph(area.cut_top(if state.is_short { 32.0 } else { 48.0 }), &wording.thing.about, style);
        ui.line(area.cut_top(21.0), &spell.name, bold(14.0).tinted(spell.colour).centred());
        ui.paragraph(area, &spell.about, plain(size).centred());
        ui.line(table.cut_top(ROW), cost, bold(12.0).tinted(MANA).centred());
    } else {
        ui.paragraph(area, &wording.thing.about, plain(size).centred());
    }
    rows.iter().for_each(|each| row(ui, table.cut_top(ROW), each));
}

pub fn paint(ui: &mut Ui, hud: &HudContext, rect: Rect, card: &Card, wording: &Wording, state: &FaceState) {
    let now = hud.scene.picker.now;
    let widget = CardWidget {
        rarity: card.rarity,
        frame: wording.frame,
        back: wording.frame,
        turns: card.turns,
        gathered: 0.0,
        shake: 5.0 * card.refused.map_or(0.0, |time| fading(now, time, 0.35)),
        pressed: None,
        is_greyed: card.is_bought || !card.option.is_affordable,
        highlight: state.is_pointed_at.then_some(Highlight::Focus),
        was_bought: card.is_bought.then_some(true),
    };
    widget.paint(ui, hud, rect, now, |ui, rect| face(ui, rect, card, wording, state, now));
}
