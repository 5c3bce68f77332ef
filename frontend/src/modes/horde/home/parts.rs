//! What several pages are made of.

use super::Home;
use super::words::purchase_error;
use crate::modes::prelude::*;
use egui::Align;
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
    pub fn describe(&self, ui: &Ui, mut area: Rect) {
        let badge = area.cut_left(54.0);
        ui.badge(badge.left_top() + vec2(21.0, 24.0), 22.0, self.icon, self.colour);
        ui.line(area.cut_top(22.0).translate(vec2(0.0, 2.0)), &self.name, bold(16.0).tinted(self.colour));
        ui.paragraph(area.translate(vec2(0.0, 3.0)), &self.about, plain(14.0));
    }

    /// Its badge and name, on a tile.
    pub fn label(&self, ui: &Ui, tile: Rect) {
        let (radius, mut area) = ((tile.height() * 0.36).min(19.0), tile.shrink2(vec2(7.0, 3.0)));
        ui.badge(area.cut_left(radius * 2.0).center(), radius, self.icon, self.colour);
        area.cut_left(6.0);
        let ink = if self.colour == FADED { FADED } else { PAPER };
        middle(ui, area, &self.name, bold(if tile.width() < 170.0 { 13.0 } else { 15.0 }).tinted(ink));
    }
}

/// A paragraph, half way down its box.
pub fn middle(ui: &Ui, area: Rect, words: &str, style: Type) {
    let spare = (area.height() - ui.height_of(words, style, area.width())).max(0.0);
    ui.paragraph(area.with_min_y(area.top() + (spare / 2.0 - 1.0).max(0.0)), words, style);
}

pub fn row(area: Rect, nth: usize, of: usize, gap: f32) -> Rect {
    let pitch = (area.height() + gap) / of as f32;
    Rect::from_min_size(area.min + vec2(0.0, pitch * nth as f32), vec2(area.width(), pitch - gap))
}

/// In reading order.
pub fn cell(area: Rect, nth: usize, [columns, rows]: [usize; 2]) -> Rect {
    row(area, nth / columns, rows, GAP).column(nth % columns, columns, GAP)
}

/// A plate that takes no focus. Returns the room inside.
pub fn well(ui: &Ui, rect: Rect, padding: f32) -> Rect {
    ui.plate(rect, WELL.gamma_multiply(0.55), Stroke::NONE);
    rect.shrink(padding)
}

pub fn caption(ui: &Ui, area: Rect, key: &str) {
    ui.label(area, key, heading(12.0).tinted(AMBER));
}

/// A name at the left, and its value at the right.
pub fn figure(ui: &Ui, row: Rect, key: &str, value: &str) {
    let written = ui.line(row, value, bold(15.0).right());
    ui.label(row.with_max_x(written.left() - 8.0), key, muted(14.0));
}

pub fn pips(ui: &Ui, area: Rect, lit: u32, of: u32, colour: Color32) {
    for nth in 0..of {
        let pip = area.column(nth as usize, of as usize, 3.0);
        let slant = vec2(pip.height() * 0.25, 0.0);
        let corners = vec![pip.left_top() + slant, pip.right_top(), pip.right_bottom() - slant, pip.left_bottom()];
        ui.painter.add(Shape::convex_polygon(corners, if nth < lit { colour } else { EDGE }, Stroke::NONE));
    }
}

/// Those of the three that `is_shown`, side by side. Returns the box that they took.
fn currencies(ui: &Ui, area: Rect, wallet: Wallet, style: Type, is_shown: fn(u64) -> bool) -> Rect {
    let all = [
        (wallet.coins, None, GOLD),
        (wallet.essence, Some(Icon::Sparkle), ESSENCE),
        (wallet.cores, Some(Icon::Hexagon), CORE),
    ];
    let shown = || all.into_iter().filter(|each| is_shown(each.0));
    let width = |amount: u64| style.size + ui.width_of(&ui.text.count(amount), style) + 2.0;
    let gap = style.size * 0.7;
    let wanted = (shown().map(|each| width(each.0) + gap).sum::<f32>() - gap).max(0.0);
    if wanted > area.width() && style.size > 9.0 {
        return currencies(ui, area, wallet, Type { size: style.size - 1.0, ..style }, is_shown);
    }
    let whole = Align2([style.align, Align::Center]).align_size_within_rect(vec2(wanted, area.height()), area);
    let mut left = whole;
    for (amount, icon, colour) in shown() {
        let sign = |centre: Pos2| match icon {
            Some(icon) => ui.icon(centre, icon, style.size * 0.9, colour),
            None => ui.coin(centre, style.size * 0.38),
        };
        let ink = if style.colour == PAPER { colour } else { style.colour };
        ui.amount(left.cut_left(width(amount) + gap), amount, Type { align: Align::Min, ..style.tinted(ink) }, sign);
    }
    whole
}

/// A price or a reward, in its own colours unless the style is tinted. Returns the box that it took.
pub fn wallet(ui: &Ui, area: Rect, wallet: Wallet, style: Type) -> Rect {
    currencies(ui, area, wallet, style, |amount| amount > 0)
}

/// All three, even those that the player has none of. Returns the box that they took.
pub fn balances(ui: &Ui, area: Rect, balance: Wallet, style: Type) -> Rect {
    currencies(ui, area, balance, style, |_| true)
}

pub fn say_note(ui: &Ui, note: Rect, words: &str) {
    middle(ui, note, words, muted(14.0));
}

/// What an action would do, or else why it cannot be done.
pub fn verdict(ui: &Ui, standing: &Standing, action: ProfileAction, allowed: String) -> (String, Color32) {
    match standing.check(action) {
        Ok(_) => (allowed, MUTED),
        Err(why) => (purchase_error(ui.text, standing, why), RED.lerp_to_gamma(PAPER, 0.3)),
    }
}

pub fn say_verdict(ui: &Ui, home: &Home, action: ProfileAction, allowed: String) {
    let (words, colour) = verdict(ui, &home.standing, action, allowed);
    middle(ui, home.note, &words, plain(14.0).tinted(colour));
}
