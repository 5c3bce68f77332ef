//! A capstone's ceremony.

use super::Seen;
use crate::presentation::feedback::CEREMONY_LASTS;
use crate::presentation::{eased, fading, progress};
use crate::ui::pen::{Cut, Pen};
use crate::ui::theme::{self, NIGHT, heading, plain};
use egui::{Rect, Vec2, pos2, vec2};

pub fn paint(pen: &mut Pen, seen: &Seen) {
    let ((element, start), now, rules) = (seen.show.feedback.ceremony, seen.now(), seen.battle.rules());
    let Some(&(capstone, _)) = rules.levels(element).last() else { return };
    let (name, screen) = (rules.elements()[element], pen.screen);
    let colour = theme::of_name(name);
    pen.painter.rect_filled(screen, 0.0, colour.gamma_multiply(0.3 * fading(now, start, 1.4) * seen.options.flashes));
    pen.faded((fading(now, start, CEREMONY_LASTS) * 6.0).min(1.0), |pen| {
        let landed = pen.moving(eased(progress(now, start, 0.45)));
        let badge = pos2(screen.center().x, (screen.height() * 0.16).max(80.0));
        pen.glow(badge + vec2(0.0, 80.0), vec2(420.0, 150.0), NIGHT.gamma_multiply(0.8));
        pen.rays(badge, Vec2::splat(300.0 * landed), colour.gamma_multiply(0.5), 14, 0.45, now * 0.4 * pen.motion);
        pen.badge(badge, 46.0 * landed, theme::element_icon(name), colour);
        let mut room = Rect::from_center_size(badge + vec2(0.0, 122.0), vec2(560.0, 100.0));
        pen.claimed.push(room.with_min_y(0.0));
        pen.line(
            room.cut_top(56.0),
            &pen.text.name(capstone).to_uppercase(),
            heading(54.0 - 12.0 * landed).tinted(colour).centred().shadowed(),
        );
        pen.paragraph(room, &pen.text.about(capstone), plain(17.0).centred().shadowed());
    });
}
