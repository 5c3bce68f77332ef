//! The story's subtitle.

use crate::modes::horde::story::Story;
use crate::modes::prelude::*;
use egui::Vec2;

/// Left to the hints and to a party's choices.
const SIDE: f32 = 246.0;
const WIDEST: f32 = 520.0;
const PADDING: Vec2 = vec2(14.0, 7.0);
const FADES_IN: f32 = 0.4;

/// The words on show, and how far they have faded in.
pub fn line(ui: &Ui, hud: &HudContext, story: &Story) -> Option<(String, f32)> {
    let line = story.line().filter(|_| hud.options.subtitles)?;
    Some((ui.text.get(&line.key), (line.age.min(line.lasts - line.age) / FADES_IN).min(1.0)))
}

/// `foot` is the middle of its lower edge.
pub fn paint(ui: &mut Ui, hud: &HudContext, story: &Story, foot: Pos2) {
    let (Some((words, shown)), style) = (line(ui, hud, story), plain(14.0).centred()) else { return };
    let widest = (ui.screen.width() - 2.0 * (SIDE + PADDING.x)).min(WIDEST);
    let width = (ui.width_of(&words, style) + 2.0).min(widest);
    let size = vec2(width, ui.height_of(&words, style, width) + 4.0) + 2.0 * PADDING;
    let rect = Align2::CENTER_BOTTOM.anchor_size(foot, size);
    ui.claimed.push(rect);
    ui.faded(shown, |ui| {
        ui.plate(rect, PANEL, Stroke::new(1.0, AMBER.gamma_multiply(0.35)));
        ui.paragraph(rect.shrink2(PADDING).translate(vec2(0.0, 2.0)), &words, style);
    });
}
