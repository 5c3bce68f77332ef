//! The team, at the top right.

use super::Seen;
use super::health::level_chip;
use crate::presentation::fading;
use crate::text::say;
use crate::ui::icons::emblem;
use crate::ui::pen::{Cut, Pen};
use crate::ui::theme::{self, HEALTH, MARGIN, MUTED, RED, bold, plain};
use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;
use throng_core::view::{Rarity, WardenView};

const WIDTH: f32 = 216.0;
const ROW: f32 = 32.0;
const EPIC_LASTS: f32 = 2.4;
const PING_WIDTH: f32 = 46.0;
/// From here on her shots are judged later than she saw them.
const HIGH_PING: u32 = 200;

fn has_pings(seen: &Seen) -> bool {
    seen.members.iter().any(|member| member.ping_ms.is_some())
}

fn row(pen: &mut Pen, mut room: Rect, seen: &Seen, warden: &WardenView) {
    let colour = theme::of_seat(warden.seat);
    let mut words = room.cut_top(21.0);
    pen.meter(room.cut_top(4.0), warden.health / warden.greatest_health, colour);
    // In a horde, a career's level would be taken for the run's.
    if seen.battle.horde().is_none() {
        level_chip(pen, words.cut_left(34.0), seen.level_of(warden.seat));
        words.cut_left(6.0);
    }
    if has_pings(seen) {
        let ping = seen.members.get(warden.seat).and_then(|member| member.ping_ms);
        let style = plain(11.0).tinted(if ping.is_some_and(|ms| ms > HIGH_PING) { RED } else { MUTED }).right();
        pen.line(words.cut_right(PING_WIDTH), &ping.map(|ms| format!("{ms} ms")).unwrap_or_default(), style);
    }
    pen.line(words.cut_right(42.0), &pen.text.count(warden.kills), bold(12.0).right());
    let (icon, tint) = match () {
        () if !warden.is_present => (Icon::Unplug, RED),
        () if warden.health <= 0.0 => (Icon::HandHeart, RED),
        () if warden.ready && !seen.battle.phase().is_fight() => (Icon::Check, HEALTH),
        () => (Icon::Skull, MUTED),
    };
    pen.icon(words.cut_right(16.0).center(), icon, 12.0, tint);
    for line in warden.lines.iter().rev() {
        let element = seen.battle.rules().elements()[line.element];
        pen.icon(words.cut_right(15.0).center(), theme::element_icon(element), 13.0, theme::of_name(element));
    }
    let mut schools = seen.battle.caster(warden.seat).map_or(Vec::new(), |caster| caster.picks);
    schools.sort_unstable();
    schools.dedup();
    for school in schools.into_iter().rev() {
        let (icon, colour) = emblem("school", seen.battle.rules().schools()[school].name);
        pen.icon(words.cut_right(13.0).center(), icon, 11.0, colour);
    }
    pen.line(words, &seen.name_of(warden.seat), bold(13.0).tinted(colour));
}

/// Returns its box.
pub fn paint(pen: &mut Pen, seen: &Seen) -> Rect {
    let wardens = seen.battle.wardens();
    // A run's headline leaves no room for a wider one on a narrow screen.
    let is_tight = seen.battle.horde().is_some() && pen.screen.width() < 900.0;
    let widening = if is_tight { 6.0 } else { PING_WIDTH };
    let panel = Align2::RIGHT_TOP.align_size_within_rect(
        vec2(WIDTH + widening * f32::from(has_pings(seen)), 12.0 + ROW * wardens.len() as f32),
        pen.screen.shrink(MARGIN),
    );
    let mut room = pen.panel(panel, 9.0);
    let mut notice = Rect::from_min_size(panel.left_bottom() + vec2(0.0, 2.0), vec2(WIDTH, 22.0));
    let violet = theme::of_rarity(Rarity::Epic);
    for warden in &wardens {
        let (place, flash) = (room.cut_top(ROW), fading(seen.now(), seen.show.feedback.epics[warden.seat], EPIC_LASTS));
        if flash > 0.0 {
            pen.painter.rect_filled(
                place.expand2(vec2(5.0, 0.0)).translate(vec2(0.0, -2.0)),
                3.0,
                violet.gamma_multiply(0.5 * flash),
            );
            if pen.claim(notice) {
                let words = say!(pen.text, "call-epic", name = seen.name_of(warden.seat));
                pen.line(notice, &words, bold(14.0).tinted(violet).right().shadowed());
            }
            notice = notice.translate(vec2(0.0, notice.height() + 1.0));
        }
        row(pen, place, seen, warden);
    }
    panel
}
