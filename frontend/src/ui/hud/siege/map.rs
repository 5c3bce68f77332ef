//! The minimap. The GPU draws its backing and the raiders that are lit, and the rest is painted over them here.

use super::health_colour;
use crate::show::fort::TRIMS;
use crate::ui::hud::Seen;
use crate::ui::pen::Pen;
use crate::ui::theme::{self, DANGER, EDGE, GOLD, MARGIN, MUTED, NIGHT};
use egui::{Align2, Pos2, Rect, StrokeKind, Vec2, vec2};
use throng_core::Siege;

/// Returns its box.
pub(super) fn paint(pen: &mut Pen, seen: &Seen, siege: &Siege) -> Rect {
    let (screen, side) = (pen.screen, if pen.screen.width() < 1000.0 { 136.0 } else { 176.0 });
    let map = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(side), screen.shrink(MARGIN));
    let (corner, size) = (map.min.to_vec2() / screen.size(), map.size() / screen.size());
    pen.overlay.minimap = Some([corner.x, corner.y, size.x, size.y]);
    pen.claimed.push(map);
    let scale = side / 2.0 / siege.extent().0;
    let on_map = |[x, y]: [f32; 2]| -> Pos2 { map.center() + vec2(x, -y) * scale };
    let block = |at: [f32; 2], metres: f32, colour| {
        pen.painter.rect_filled(Rect::from_center_size(on_map(at), Vec2::splat(metres * scale)), 0.0, colour)
    };

    pen.painter.rect_stroke(map, 0.0, (1.5, EDGE), StrokeKind::Outside);
    let corners = [map.left_top(), map.right_top(), map.right_bottom(), map.left_bottom()];
    for edge in siege.raid_view(seen.battle).into_iter().flat_map(|raid| raid.edges) {
        let [from, to] = [corners[edge], corners[(edge + 1) % corners.len()]];
        pen.painter.line_segment([from.lerp(to, 0.25), from.lerp(to, 0.75)], (4.0, DANGER));
    }
    for wall in siege.walls().iter().filter(|wall| wall.part.health > 0.0) {
        let colour = if wall.part.health < wall.part.greatest_health / 3.0 { health_colour(&wall.part) } else { MUTED };
        wall.plots.iter().for_each(|&plot| _ = block(plot, 2.0, colour));
    }
    block([0.0; 2], 4.0, health_colour(&siege.core()));
    for building in siege.buildings(seen.battle) {
        block(building.part.at, 2.0, theme::colour(TRIMS[building.tier.min(TRIMS.len() - 1)]));
    }
    for wreck in siege.wrecks() {
        pen.painter.circle(on_map(wreck.at), 3.5, GOLD, (1.0, NIGHT));
    }
    for warden in seen.battle.wardens().iter().filter(|warden| warden.is_present) {
        let edge = if warden.seat == seen.show.seat { theme::PAPER } else { NIGHT };
        pen.painter.circle(on_map(warden.at), 3.5, theme::of_seat(warden.seat), (1.5, edge));
    }
    map
}
