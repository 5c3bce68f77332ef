//! What the window shows until the game is ready.

use super::menu;
use crate::ui::prelude::*;

/// `share` runs from 0 to 1, and `seconds` keeps the screen alive while a driver takes its time.
pub fn paint(ui: &mut Ui, share: f32, seconds: f32) {
    ui.painter.rect_filled(ui.screen, 0.0, NIGHT);
    let mut column = Rect::from_center_size(ui.screen.center(), vec2(520.0, 200.0));
    menu::title(ui, column.cut_top(84.0));
    column.cut_top(28.0);
    let bar = column.cut_top(8.0).shrink2(vec2(90.0, 0.0));
    let pulse = 0.3 + 0.15 * (seconds * 3.0).sin() * ui.motion;
    ui.glow(bar.lerp_inside(vec2(share, 0.5)), vec2(40.0, 18.0), AMBER.gamma_multiply(pulse));
    ui.meter(bar, share, AMBER);
    column.cut_top(18.0);
    ui.label(column.cut_top(24.0), "loading-title", plain(16.0).centred());
    ui.label(column.cut_top(22.0), "loading-note", muted(13.0).centred());
}
