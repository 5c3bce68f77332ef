//! The top left of a run: who he is, his health, his level and his signature.

use super::{Run, signature};
use crate::presentation::fading;
use crate::text::say;
use crate::ui::hud::Seen;
use crate::ui::hud::health::{bar, meter};
use crate::ui::icons::{XP, emblem};
use crate::ui::pen::{Cut, Pen};
use crate::ui::performance::WIDTH;
use crate::ui::theme::{self, MARGIN, NIGHT, PAPER, bold, muted};
use egui::{Rect, Vec2, pos2, vec2};
use throng_core::view::WardenView;

const HEIGHT: f32 = 116.0;
const LEVEL_GLOWS_FOR: f32 = 0.9;

/// Along the whole top edge.
pub(super) fn xp(pen: &mut Pen, seen: &Seen, run: &Run) {
    let (strip, lit) = (pen.screen.with_max_y(7.0), fading(seen.now(), seen.show.feedback.levelled, LEVEL_GLOWS_FOR));
    pen.painter.rect_filled(strip.expand2(vec2(0.0, 1.0)), 0.0, NIGHT);
    pen.meter(strip, run.view.xp, XP);
    pen.painter.rect_filled(strip, 0.0, PAPER.gamma_multiply(lit * seen.options.flashes));
}

/// Returns its lower edge.
pub(super) fn paint(pen: &mut Pen, seen: &Seen, run: &Run, top: f32) -> f32 {
    let (panel, colour) =
        (Rect::from_min_size(pos2(MARGIN, top), vec2(WIDTH, HEIGHT)), theme::of_seat(run.warden.seat));
    let mut room = pen.panel(panel, 10.0);
    let mut head = room.cut_top(36.0);
    let portrait = head.cut_left(40.0).left_center() + vec2(16.0, 0.0);
    let lit = fading(seen.now(), seen.show.feedback.levelled, LEVEL_GLOWS_FOR);
    pen.glow(portrait, Vec2::splat(50.0), XP.gamma_multiply(lit));
    pen.badge(portrait, 18.0, emblem("other", "elementalist").0, colour);
    let mut names = head.cut_top(20.0);
    let level = pen.line(names, &say!(pen.text, "run-level", level = run.view.level), bold(14.0).tinted(XP).right());
    names.max.x = level.left() - 5.0;
    pen.line(names, &seen.name_of(run.warden.seat), bold(14.0).tinted(colour));
    pen.line(head, &pen.text.title("arena", run.arena().name), muted(11.0));
    room.cut_top(4.0);
    bar(pen, room.cut_top(20.0), &run.warden);
    room.cut_top(5.0);
    signature::meter(pen, seen, room, &run.hero.signature);
    panel.bottom()
}

/// In a crowd he has no time to look at the corner.
pub(super) fn at_his_feet(pen: &mut Pen, seen: &Seen, warden: &WardenView) {
    if warden.health > 0.0 && (warden.health < warden.greatest_health || warden.shield > 0.0) {
        let rect = Rect::from_center_size(seen.hub(pen.screen) + vec2(0.0, 28.0), vec2(44.0, 5.0));
        pen.painter.rect_filled(rect.expand(1.5), 3.0, NIGHT);
        meter(pen, rect, warden);
    }
}
