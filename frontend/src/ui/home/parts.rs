//! What several pages are made of.

use super::words::denial;
use crate::ui::pen::{Cut, Pen};
use crate::ui::prizes::Named;
use crate::ui::theme::{AMBER, EDGE, GOLD, MUTED, PAPER, RED, Type, WELL, bold, heading, hex, muted, plain};
use egui::{Align, Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};
use lucide_icons::Icon;
use throng_core::progress::profile::{ProfileAction, Standing, Wallet};

pub const ESSENCE: Color32 = hex(0xc9a2ff);
pub const CORE: Color32 = hex(0x6ff0dc);
pub const FADED: Color32 = hex(0x66718f);
pub const UNKNOWN: &str = "???";
pub const GAP: f32 = 8.0;

impl Named {
    /// Until it is seen, it only says how to find it.
    pub fn hidden_unless(self, is_seen: bool, hint: String) -> Self {
        if is_seen { self } else { Self { icon: Icon::Lock, colour: FADED, name: UNKNOWN.into(), about: hint } }
    }

    /// Its badge, with its name over what it is.
    pub fn describe(&self, pen: &Pen, mut room: Rect) {
        let badge = room.cut_left(54.0);
        pen.badge(badge.left_top() + vec2(21.0, 24.0), 22.0, self.icon, self.colour);
        pen.line(room.cut_top(22.0).translate(vec2(0.0, 2.0)), &self.name, bold(16.0).tinted(self.colour));
        pen.paragraph(room.translate(vec2(0.0, 3.0)), &self.about, plain(14.0));
    }

    /// Its badge and name, on a tile.
    pub fn label(&self, pen: &Pen, tile: Rect) {
        let (radius, mut room) = ((tile.height() * 0.36).min(19.0), tile.shrink2(vec2(7.0, 3.0)));
        pen.badge(room.cut_left(radius * 2.0).center(), radius, self.icon, self.colour);
        room.cut_left(6.0);
        let ink = if self.colour == FADED { FADED } else { PAPER };
        middle(pen, room, &self.name, bold(if tile.width() < 170.0 { 13.0 } else { 15.0 }).tinted(ink));
    }
}

/// A paragraph, half way down its box.
pub fn middle(pen: &Pen, room: Rect, words: &str, style: Type) {
    let spare = (room.height() - pen.height_of(words, style, room.width())).max(0.0);
    pen.paragraph(room.with_min_y(room.top() + (spare / 2.0 - 1.0).max(0.0)), words, style);
}

pub fn row(room: Rect, nth: usize, of: usize, gap: f32) -> Rect {
    let pitch = (room.height() + gap) / of as f32;
    Rect::from_min_size(room.min + vec2(0.0, pitch * nth as f32), vec2(room.width(), pitch - gap))
}

/// In reading order.
pub fn cell(room: Rect, nth: usize, [columns, rows]: [usize; 2]) -> Rect {
    row(room, nth / columns, rows, GAP).column(nth % columns, columns, GAP)
}

/// A plate that takes no focus. Returns the room inside.
pub fn well(pen: &Pen, rect: Rect, padding: f32) -> Rect {
    pen.plate(rect, WELL.gamma_multiply(0.55), Stroke::NONE);
    rect.shrink(padding)
}

pub fn caption(pen: &Pen, room: Rect, key: &str) {
    pen.line(room, &pen.text.get(key).to_uppercase(), heading(12.0).tinted(AMBER));
}

/// A name at the left, and its value at the right.
pub fn figure(pen: &Pen, row: Rect, key: &str, value: &str) {
    let written = pen.line(row, value, bold(15.0).right());
    pen.line(row.with_max_x(written.left() - 8.0), &pen.text.get(key), muted(14.0));
}

pub fn pips(pen: &Pen, room: Rect, lit: u32, of: u32, colour: Color32) {
    for nth in 0..of {
        let pip = room.column(nth as usize, of as usize, 3.0);
        let slant = vec2(pip.height() * 0.25, 0.0);
        let corners = vec![pip.left_top() + slant, pip.right_top(), pip.right_bottom() - slant, pip.left_bottom()];
        pen.painter.add(Shape::convex_polygon(corners, if nth < lit { colour } else { EDGE }, Stroke::NONE));
    }
}

/// Those of the three that `is_shown`, side by side. Returns the box that they took.
fn currencies(pen: &Pen, room: Rect, wealth: Wallet, style: Type, is_shown: fn(u64) -> bool) -> Rect {
    let all = [
        (wealth.coins, None, GOLD),
        (wealth.essence, Some(Icon::Sparkle), ESSENCE),
        (wealth.cores, Some(Icon::Hexagon), CORE),
    ];
    let shown = || all.into_iter().filter(|each| is_shown(each.0));
    let width = |amount: u64| style.size + pen.width_of(&pen.text.count(amount), style) + 2.0;
    let gap = style.size * 0.7;
    let wanted = (shown().map(|each| width(each.0) + gap).sum::<f32>() - gap).max(0.0);
    if wanted > room.width() && style.size > 9.0 {
        return currencies(pen, room, wealth, Type { size: style.size - 1.0, ..style }, is_shown);
    }
    let whole = Align2([style.align, Align::Center]).align_size_within_rect(vec2(wanted, room.height()), room);
    let mut left = whole;
    for (amount, icon, colour) in shown() {
        let sign = |centre: Pos2| match icon {
            Some(icon) => pen.icon(centre, icon, style.size * 0.9, colour),
            None => pen.coin(centre, style.size * 0.38),
        };
        let ink = if style.colour == PAPER { colour } else { style.colour };
        pen.amount(left.cut_left(width(amount) + gap), amount, Type { align: Align::Min, ..style.tinted(ink) }, sign);
    }
    whole
}

/// A price or a reward, in its own colours unless the style is tinted. Returns the box that it took.
pub fn wealth(pen: &Pen, room: Rect, wealth: Wallet, style: Type) -> Rect {
    currencies(pen, room, wealth, style, |amount| amount > 0)
}

/// All three, even those that she has none of. Returns the box that they took.
pub fn balances(pen: &Pen, room: Rect, balance: Wallet, style: Type) -> Rect {
    currencies(pen, room, balance, style, |_| true)
}

pub fn say_note(pen: &Pen, note: Rect, words: &str) {
    middle(pen, note, words, muted(14.0));
}

/// What a deed would do, or else why it cannot be done.
pub fn verdict(pen: &Pen, standing: &Standing, deed: ProfileAction, allowed: String) -> (String, Color32) {
    match standing.check(deed) {
        Ok(_) => (allowed, MUTED),
        Err(why) => (denial(pen.text, standing, why), RED.lerp_to_gamma(PAPER, 0.3)),
    }
}

pub fn say_verdict(pen: &Pen, note: Rect, standing: &Standing, deed: ProfileAction, allowed: String) {
    let (words, colour) = verdict(pen, standing, deed, allowed);
    middle(pen, note, &words, plain(14.0).tinted(colour));
}
