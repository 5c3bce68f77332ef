//! Where the GPU draws a map's backing and its monsters.

use crate::ui::pen::Pen;
use crate::ui::theme::EDGE;
use egui::{Align2, Rect, StrokeKind, Vec2};

pub(super) fn lay(pen: &mut Pen, map: Rect) {
    let (corner, size) = (map.min.to_vec2() / pen.screen.size(), map.size() / pen.screen.size());
    pen.overlay.minimap = Some([corner.x, corner.y, size.x, size.y]);
    pen.claimed.push(map);
    pen.painter.rect_stroke(map, 0.0, (1.5, EDGE), StrokeKind::Outside);
}

/// Lays one in the bottom right of `frame`, and returns its box.
pub(super) fn corner(pen: &mut Pen, frame: Rect) -> Rect {
    let side = if pen.screen.width() < 1000.0 { 136.0 } else { 176.0 };
    let map = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(side), frame);
    lay(pen, map);
    map
}
