//! The top of the screen: the wave, what to do next, the boss and the toasts.

use crate::presentation::feedback::{TOAST_LASTS, Toast};
use crate::ui::prelude::*;
use throng_core::Notice;

/// Leaves the corners to the scoreboard and the hints.
const CORNER: f32 = 240.0;
const OVER_THE_HERO: f32 = 60.0;

pub fn refusal(hud: &HudContext, why: Refusal) -> String {
    hud.keys.text.get(hud.mode.refusal(hud.battle, why).unwrap_or(match why {
        Refusal::TooFewCoins => "refusal-coins",
        Refusal::OffLimits => "refusal-edge",
        Refusal::Taken => "refusal-taken",
        Refusal::NoRoom => "refusal-no_room",
        Refusal::NothingThere => "refusal-nothing",
        Refusal::FullyBraced => "refusal-braced",
        Refusal::TooFar => "refusal-far",
        Refusal::TopTier => "refusal-top_tier",
        Refusal::Sheltered => "refusal-sheltered",
        Refusal::Down => "refusal-down",
        _ => "refusal-not_now",
    }))
}

pub fn monsters_left(hud: &HudContext) -> String {
    say!(hud.keys.text, "banner-left", count = hud.keys.text.count(hud.battle.monsters_left()))
}

/// A school's rank is told as the spell that it teaches.
fn gained(hud: &HudContext, prize: Prize) -> Option<Named> {
    let Prize::School(school) = prize else { return Some(Named::prize(hud, prize)) };
    let (text, caster, spells) = (hud.keys.text, hud.battle.caster(hud.scene.seat)?, hud.battle.rules().spells());
    let is_its = |spell: usize| spells[spell].rank.is_some_and(|rank| rank.0 == school);
    let slot = caster.slots.iter().rposition(|slot| slot.is_some_and(|slot| is_its(slot.spell)))?;
    let spell = &spells[caster.slots[slot]?.spell];
    let how = if spell.is_charged { "toast-hold" } else { "toast-cast" };
    let about = if hud.is_replay { String::new() } else { say!(text, how, key = hud.keys.of(Action::SPELLS[slot])) };
    Some(Named { about, ..Named::on(text, "spell", spell.name) })
}

fn toast_lines(hud: &HudContext, toast: Toast) -> (String, String, Color32) {
    let (text, rules, own) = (hud.keys.text, hud.battle.rules(), hud.scene.seat);
    let alone = |words: String, colour| (words, String::new(), colour);
    let usual = || match toast {
        Toast::Notice(Notice::Gained { prize, .. }) => gained(hud, prize),
        Toast::Notice(Notice::Announced(_)) => hud.battle.event().map(|event| Named::on(text, "director", event.name)),
        _ => None,
    };
    if let Some(told) = hud.mode.toast(hud, toast).or_else(usual) {
        return (told.name, told.about, told.colour);
    }
    match toast {
        Toast::Level { seat, element, level } => {
            let (name, colour) = (rules.levels(element)[level - 1].0, theme::of_element(rules.elements()[element]));
            if seat == own {
                (text.name(name), text.about(name), colour)
            } else {
                alone(say!(text, "call-reached", name = hud.name_of(seat), level = text.name(name)), colour)
            }
        }
        Toast::Fell(seat) => alone(say!(text, "call-fell", name = hud.name_of(seat)), RED),
        Toast::Rose(seat) => alone(say!(text, "call-rose", name = hud.name_of(seat)), HEALTH),
        Toast::Joined(seat) => alone(say!(text, "call-joined", name = hud.name_of(seat)), theme::of_seat(seat)),
        Toast::Left(seat) => alone(say!(text, "call-left", name = hud.name_of(seat)), theme::MUTED),
        Toast::Notice(_) | Toast::Market(_) => alone(String::new(), PAPER),
        Toast::Item(item) => (text.name(rules.items()[item]), text.about(rules.items()[item]), HEALTH),

        Toast::Refused(why) => alone(refusal(hud, why), AMBER),
        Toast::Alarm(key) => alone(text.get(key), RED),
    }
}

/// A plate at the head of the column. Over the shoulder there is dark sky behind the words instead.
fn backing(ui: &Ui, hud: &HudContext, column: Rect, words: egui::Vec2) {
    if hud.is_from_above() {
        let size = vec2(words.x.min(column.width()) + 20.0, words.y);
        ui.plate(Align2::CENTER_TOP.anchor_size(column.center_top(), size), PANEL, Stroke::NONE);
    }
}

fn boss_bar(ui: &mut Ui, column: &mut Rect, hud: &HudContext) {
    let Some(boss) = hud.battle.boss() else { return };
    let name = ui.text.name(hud.battle.rules().breeds()[usize::from(boss.kind)].monster);
    let mut strip = column.cut_top(24.0).shrink2(vec2(0.0, 2.0));
    let colour = if hud.battle.is_boss_enraged() { RED } else { DANGER };
    let style = heading(13.0).tinted(colour);
    ui.plate(strip, PANEL, Stroke::NONE);
    strip = strip.shrink2(vec2(8.0, 0.0));
    ui.line(strip.cut_left(ui.width_of(&name, style).min(strip.width() / 2.0) + 8.0), &name, style);
    ui.meter(strip.shrink2(vec2(0.0, 6.0)), boss.health as f32 / boss.greatest_health as f32, colour);
}

/// A title over a line of advice, which `lines` gives until the run has ended.
pub fn headline(ui: &mut Ui, column: &mut Rect, hud: &HudContext, lines: impl FnOnce() -> Option<(String, String)>) {
    // An open hand has a clock of its own.
    if hud.scene.hand.is_open() && !hud.scene.hand.is_bare_pick && !hud.is_replay {
        return;
    }
    let (title, advice) =
        if hud.battle.phase().is_end() { (hud.end_title(), String::new()) } else { lines().unwrap_or_default() };
    let opening = fading(hud.now(), hud.scene.feedback.wave_opened, 1.2);
    let style = heading(22.0 + 8.0 * opening * opening * ui.motion).tinted(PAPER.lerp_to_gamma(AMBER, opening));
    if !hud.is_from_above() {
        ui.shade(column.with_max_y(column.top() + 60.0));
    }
    let wide = ui.width_of(&title, style).max(ui.width_of(&advice, plain(15.0)));
    backing(ui, hud, *column, vec2(wide, 39.0 + ui.height_of(&advice, plain(15.0), width(ui)).min(40.0)));
    ui.line(column.cut_top(34.0), &title, style.centred().shadowed());
    let area = column.with_max_y(column.top() + 40.0);
    column.cut_top(ui.paragraph(area, &advice, plain(15.0).tinted(AMBER).centred().shadowed()).height() + 7.0);
}

fn width(ui: &Ui) -> f32 {
    (ui.screen.width() - 2.0 * CORNER).min(480.0)
}

pub fn paint(ui: &mut Ui, hud: &HudContext) {
    let whole = Align2::CENTER_TOP.align_size_within_rect(vec2(width(ui), 380.0), ui.screen.shrink(MARGIN));
    let (mut column, now) = (whole, hud.now());
    hud.mode.headline(ui, &mut column, hud);
    if let Some(seconds) = hud.hero().and_then(|hero| hero.shelter).filter(|_| !hud.is_replay) {
        let said = say!(ui.text, "banner-sheltered", seconds = seconds.ceil());
        ui.line(column.cut_top(28.0), &said, bold(16.0).tinted(HEALTH).centred().shadowed());
    }
    hud.mode.banner_tags(ui, &mut column, hud);
    boss_bar(ui, &mut column, hud);
    // From above, all of it lies over the fight. So a fight has only the latest toast, and none that reaches the hero.
    let (toasts, is_over_fight) = (&hud.scene.feedback.toasts, hud.is_from_above() && hud.battle.phase().is_fight());
    for &(toast, born) in &toasts[if is_over_fight { toasts.len().saturating_sub(1) } else { 0 }..] {
        let (title, mut about, colour) = toast_lines(hud, toast);
        let room = hud.anchor(ui.screen).y - OVER_THE_HERO - column.top();
        if title.is_empty() || (is_over_fight && room < 0.0) {
            continue;
        }
        if is_over_fight && room < 40.0 {
            about.clear();
        }
        ui.faded((fading(now, born, TOAST_LASTS) * 6.0).min(1.0), |ui| {
            let under =
                if about.is_empty() { 0.0 } else { ui.height_of(&about, plain(14.0), column.width()).min(36.0) + 4.0 };
            let wide = ui.width_of(&title, bold(18.0)).max(ui.width_of(&about, plain(14.0)));
            backing(ui, hud, column, vec2(wide, 25.0 + under));
            ui.line(column.cut_top(26.0), &title, bold(18.0).tinted(colour).centred().shadowed());
            if !about.is_empty() {
                let written =
                    ui.paragraph(column.with_max_y(column.top() + 36.0), &about, plain(14.0).centred().shadowed());
                column.cut_top(written.height() + 4.0);
            }
        });
    }
    ui.claimed.push(whole.with_max_y(column.top()));
}
