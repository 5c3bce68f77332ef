//! The story's subtitle.

use super::hud::Seen;
use super::pen::Pen;
use super::theme::{AMBER, PANEL, plain};
use egui::{Align2, Stroke, Vec2, vec2};

/// Of the screen's foot, which the spell bar has.
pub const OVER_THE_SPELLS: f32 = 130.0;
const WIDEST: f32 = 460.0;
const PADDING: Vec2 = vec2(14.0, 7.0);
const FADES_IN: f32 = 0.4;

/// `raised` is how far its lower edge is from the screen's.
pub fn paint(pen: &mut Pen, seen: &Seen, raised: f32) {
    let Some(line) = seen.show.story.line().filter(|_| seen.options.subtitles) else { return };
    let (words, style) = (pen.text.get(&line.key), plain(14.0).centred());
    let width = (pen.width_of(&words, style) + 2.0).min(WIDEST);
    let size = vec2(width, pen.height_of(&words, style, width) + 4.0) + 2.0 * PADDING;
    let rect = Align2::CENTER_BOTTOM.anchor_size(pen.screen.center_bottom() - vec2(0.0, raised + 4.0), size);
    pen.claimed.push(rect);
    pen.faded((line.age.min(line.lasts - line.age) / FADES_IN).min(1.0), |pen| {
        pen.plate(rect, PANEL, Stroke::new(1.0, AMBER.gamma_multiply(0.35)));
        pen.paragraph(rect.shrink2(PADDING).translate(vec2(0.0, 2.0)), &words, style);
    });
}
