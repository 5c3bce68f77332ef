//! What went wrong with a save, a device or a party.

use super::pen::{Cut, Pen};
use super::theme::{RED, plain};
use egui::vec2;
use lucide_icons::Icon;

const WIDTH: f32 = 620.0;
/// What the sheet takes besides its message.
const FRAME: egui::Vec2 = vec2(90.0, 146.0);
const TALLEST: f32 = 560.0;

/// Returns whether it was dismissed.
pub fn paint(pen: &mut Pen, title: &str, message: &str) -> bool {
    let height = FRAME.y + pen.height_of(message, plain(16.0), WIDTH - FRAME.x).max(40.0);
    let mut room = pen.sheet(&pen.text.get(title), WIDTH, height.min(TALLEST));
    let strip = room.cut_bottom(38.0);
    pen.icon(room.cut_left(50.0).left_top() + vec2(18.0, 22.0), Icon::TriangleAlert, 30.0, RED);
    pen.paragraph(room.shrink2(vec2(0.0, 6.0)), message, plain(16.0));
    pen.leaving_button(strip, "common-ok")
}
