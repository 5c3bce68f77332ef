//! Where the GPU draws a map's backing and its monsters.

use crate::ui::prelude::*;
use egui::{StrokeKind, Vec2};

pub fn lay(ui: &mut Ui, map: Rect) {
    let (corner, size) = (map.min.to_vec2() / ui.screen.size(), map.size() / ui.screen.size());
    ui.overlay.minimap = Some([corner.x, corner.y, size.x, size.y]);
    ui.claimed.push(map);
    ui.painter.rect_stroke(map, 0.0, (1.5, EDGE), StrokeKind::Outside);
}

/// Lays one in the bottom right of `frame`, and returns its box.
pub fn corner(ui: &mut Ui, frame: Rect) -> Rect {
    let side = if ui.screen.width() < 1000.0 { 136.0 } else { 176.0 };
    let map = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(side), frame);
    lay(ui, map);
    map
}
