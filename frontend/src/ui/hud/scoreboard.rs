//! The team, at the top right.

use super::health::level_chip;
use crate::ui::prelude::*;
use throng_core::view::Rarity;

const WIDTH: f32 = 216.0;
const ROW: f32 = 32.0;
const EPIC_LASTS: f32 = 2.4;
const PING_WIDTH: f32 = 46.0;
/// From here on a player's shots are judged later than they were seen.
const HIGH_PING: u32 = 200;

fn has_pings(hud: &HudContext) -> bool {
    hud.members.iter().any(|member| member.ping_ms.is_some())
}

fn row(ui: &mut Ui, mut area: Rect, hud: &HudContext, warden: &WardenView, is_compact: bool) {
    let colour = theme::of_seat(warden.seat);
    let mut words = area.cut_top(21.0);
    ui.meter(area.cut_top(4.0), warden.health / warden.greatest_health, colour);
    if !is_compact {
        level_chip(ui, words.cut_left(34.0), hud.level_of(warden.seat));
        words.cut_left(6.0);
    }
    if has_pings(hud) {
        let ping = hud.members.get(warden.seat).and_then(|member| member.ping_ms);
        let style = plain(11.0).tinted(if ping.is_some_and(|ms| ms > HIGH_PING) { RED } else { MUTED }).right();
        ui.line(words.cut_right(PING_WIDTH), &ping.map(|ms| format!("{ms} ms")).unwrap_or_default(), style);
    }
    ui.line(words.cut_right(42.0), &ui.text.count(warden.kills), bold(12.0).right());
    let (icon, tint) = match () {
        () if !warden.is_present => (Icon::Unplug, RED),
        () if warden.health <= 0.0 => (Icon::HandHeart, RED),
        () if warden.ready && !hud.battle.phase().is_fight() => (Icon::Check, HEALTH),
        () => (Icon::Skull, MUTED),
    };
    ui.icon(words.cut_right(16.0).center(), icon, 12.0, tint);
    for line in warden.lines.iter().rev() {
        let element = hud.battle.rules().elements()[line.element];
        ui.icon(words.cut_right(15.0).center(), theme::element_icon(element), 13.0, theme::of_element(element));
    }
    let mut schools = hud.battle.caster(warden.seat).map_or(Vec::new(), |caster| caster.picks);
    schools.sort_unstable();
    schools.dedup();
    for school in schools.into_iter().rev() {
        let (icon, colour) = content_icon("school", hud.battle.rules().schools()[school].name);
        ui.icon(words.cut_right(13.0).center(), icon, 11.0, colour);
    }
    ui.line(words, &hud.name_of(warden.seat), bold(13.0).tinted(colour));
}

/// A compact one leaves out career levels, and room for a wide headline. Returns its box.
pub fn paint(ui: &mut Ui, hud: &HudContext, is_compact: bool) -> Rect {
    let wardens = hud.battle.wardens();
    let is_tight = is_compact && ui.screen.width() < 900.0;
    let widening = if is_tight { 6.0 } else { PING_WIDTH };
    let panel = Align2::RIGHT_TOP.align_size_within_rect(
        vec2(WIDTH + widening * f32::from(has_pings(hud)), 12.0 + ROW * wardens.len() as f32),
        ui.screen.shrink(MARGIN),
    );
    let mut area = ui.panel(panel, 9.0);
    let mut notice = Rect::from_min_size(panel.left_bottom() + vec2(0.0, 2.0), vec2(WIDTH, 22.0));
    let violet = theme::of_rarity(Rarity::Epic);
    for warden in &wardens {
        let (place, flash) = (area.cut_top(ROW), fading(hud.now(), hud.scene.feedback.epics[warden.seat], EPIC_LASTS));
        if flash > 0.0 {
            ui.painter.rect_filled(
                place.expand2(vec2(5.0, 0.0)).translate(vec2(0.0, -2.0)),
                3.0,
                violet.gamma_multiply(0.5 * flash),
            );
            if ui.claim(notice) {
                let words = say!(ui.text, "call-epic", name = hud.name_of(warden.seat));
                ui.line(notice, &words, bold(14.0).tinted(violet).right().shadowed());
            }
            notice = notice.translate(vec2(0.0, notice.height() + 1.0));
        }
        row(ui, place, hud, warden, is_compact);
    }
    panel
}
