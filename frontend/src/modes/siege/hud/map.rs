//! The minimap. The GPU draws its backing and the raiders that are lit, and the rest is painted over them here.

use super::health_colour;
use crate::modes::prelude::*;
use crate::modes::siege::scene::TRIMS;
use crate::ui::hud::minimap;
use egui::Vec2;
use throng_core::modes::siege::Siege;

/// Returns its box.
pub fn paint(ui: &mut Ui, hud: &HudContext, siege: &Siege) -> Rect {
    let map = minimap::corner(ui, ui.screen.shrink(MARGIN));
    let scale = map.width() / 2.0 / siege.extent().0;
    let on_map = |[x, y]: [f32; 2]| -> Pos2 { map.center() + vec2(x, -y) * scale };
    let block = |at: [f32; 2], metres: f32, colour| {
        ui.painter.rect_filled(Rect::from_center_size(on_map(at), Vec2::splat(metres * scale)), 0.0, colour)
    };

    let corners = [map.left_top(), map.right_top(), map.right_bottom(), map.left_bottom()];
    for edge in siege.raid_view(hud.battle).into_iter().flat_map(|raid| raid.edges) {
        let [from, to] = [corners[edge], corners[(edge + 1) % corners.len()]];
        ui.painter.line_segment([from.lerp(to, 0.25), from.lerp(to, 0.75)], (4.0, DANGER));
    }
    for wall in siege.walls().iter().filter(|wall| wall.part.health > 0.0) {
        let colour = if wall.part.health < wall.part.greatest_health / 3.0 { health_colour(&wall.part) } else { MUTED };
        wall.plots.iter().for_each(|&plot| _ = block(plot, 2.0, colour));
    }
    block([0.0; 2], 4.0, health_colour(&siege.core()));
    for building in siege.buildings(hud.battle) {
        block(building.part.at, 2.0, theme::colour(TRIMS[building.tier.min(TRIMS.len() - 1)]));
    }
    for wreck in siege.wrecks() {
        ui.painter.circle(on_map(wreck.at), 3.5, GOLD, (1.0, NIGHT));
    }
    for warden in hud.battle.wardens().iter().filter(|warden| warden.is_present) {
        let edge = if warden.seat == hud.scene.seat { theme::PAPER } else { NIGHT };
        ui.painter.circle(on_map(warden.at), 3.5, theme::of_seat(warden.seat), (1.5, edge));
    }
    map
}
