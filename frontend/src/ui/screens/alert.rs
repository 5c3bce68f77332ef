//! What went wrong with a save, a device or a party.

use crate::ui::prelude::*;

const WIDTH: f32 = 620.0;
/// What the dialog takes besides its message.
const FRAME: egui::Vec2 = vec2(90.0, 146.0);
const TALLEST: f32 = 560.0;

pub fn paint(ui: &mut Ui, title: &str, message: &str) -> Response {
    let height = FRAME.y + ui.height_of(message, plain(16.0), WIDTH - FRAME.x).max(40.0);
    let mut area = ui.dialog(&ui.text.get(title), WIDTH, height.min(TALLEST));
    let strip = area.cut_bottom(38.0);
    ui.icon(area.cut_left(50.0).left_top() + vec2(18.0, 22.0), Icon::TriangleAlert, 30.0, RED);
    ui.paragraph(area.shrink2(vec2(0.0, 6.0)), message, plain(16.0));
    ui.leaving_button(strip, "common-ok")
}
