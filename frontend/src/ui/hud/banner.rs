//! The top of the screen: the wave, what to do next, the boss and the calls.

use super::{HudContext, toasts};
use crate::input::Action;
use crate::modes::{horde::hud as horde, siege::hud as siege, stair::hud as stair};
use crate::presentation::fading;
use crate::presentation::feedback::{TOAST_LASTS, Toast};
use crate::text::say;
use crate::ui::theme::{self, AMBER, DANGER, HEALTH, MARGIN, NIGHT, PANEL, PAPER, RED, bold, heading, plain};
use crate::ui::toolkit::painter::{Cut, Ui};
use egui::{Align2, Color32, Rect, Stroke, vec2};
use throng_core::modes::Course;
use throng_core::view::WardenView;
use throng_core::{Phase, Refusal};

/// Leaves the corners to the scoreboard and the hints.
const CORNER: f32 = 240.0;
const OVER_THE_HERO: f32 = 90.0;

fn night_lines(hud: &HudContext, warden: &WardenView) -> (String, String) {
    let (text, battle) = (hud.keys.text, hud.battle);
    let next =
        |key| say!(text, key, wave = battle.waves_held() + 1, seconds = battle.countdown().unwrap_or(0.0).ceil());
    let ready = || {
        if hud.is_replay {
            String::new()
        } else if warden.ready {
            text.get("banner-waiting")
        } else {
            say!(text, "banner-get_ready", key = hud.keys.of(Action::Ready))
        }
    };
    let left = say!(text, "banner-left", count = text.count(battle.monsters_left()));
    match battle.phase() {
        Phase::Gathering { .. } if warden.lines.is_empty() => (text.get("banner-gathering"), String::new()),
        Phase::Gathering { until: None } => (text.get("banner-gathering"), ready()),
        Phase::Gathering { .. } | Phase::Prelude { .. } => (next("banner-next"), text.get("banner-prelude")),
        Phase::Breather { .. } => (next("banner-next"), ready()),
        Phase::Wave if battle.wave() > battle.rules().waves() => {
            (say!(text, "banner-endless", wave = battle.wave()), left)
        }
        Phase::Wave => (say!(text, "banner-wave", wave = battle.wave(), of = battle.rules().waves()), left),
        Phase::Skirmish => (String::new(), left),
        _ => (say!(text, "banner-cleared", wave = battle.wave()), String::new()),
    }
}

fn lines(hud: &HudContext, warden: Option<&WardenView>) -> (String, String) {
    match (hud.battle.course(), warden) {
        _ if hud.battle.phase().is_end() => {
            (hud.keys.text.get(crate::ui::screens::end::title(hud.battle)), String::new())
        }
        (Course::Stair(stair), _) => stair::headline(hud, stair),
        (Course::Siege(siege), Some(warden)) => siege::headline(hud, siege, warden),
        (_, warden) => warden.map(|warden| night_lines(hud, warden)).unwrap_or_default(),
    }
}

pub fn refusal(hud: &HudContext, why: Refusal) -> String {
    hud.keys.text.get(match (why, hud.battle.course()) {
        (Refusal::TooFewCoins, Course::Siege(_)) => "refusal-scrap",
        (Refusal::TooFewCoins, Course::Stair(_)) => "refusal-gold",
        (Refusal::TooFewCoins, _) => "refusal-coins",
        (Refusal::NotNow, Course::Siege(_)) if matches!(hud.battle.phase(), Phase::Day { .. }) => "refusal-by_night",
        (Refusal::NotNow, Course::Siege(_)) => "refusal-by_day",
        (Refusal::NotHeld, Course::Horde(_)) => "run-none_left",
        (Refusal::NotNow, Course::Horde(_)) => "run-not_now",
        (Refusal::NotNow, Course::Stair(_)) => "refusal-wave_on",
        (Refusal::OffLimits, Course::Stair(_)) => "refusal-stair",
        (Refusal::OffLimits, _) => "refusal-edge",
        (Refusal::Taken, _) => "refusal-taken",
        (Refusal::NoRoom, _) => "refusal-no_room",
        (Refusal::NothingThere, _) => "refusal-nothing",
        (Refusal::FullyBraced, _) => "refusal-braced",
        (Refusal::TooFar, _) => "refusal-far",
        (Refusal::TopTier, _) => "refusal-top_tier",
        (Refusal::Sheltered, _) => "refusal-sheltered",
        (Refusal::Down, _) => "refusal-down",
        _ => "refusal-not_now",
    })
}

fn toast_lines(hud: &HudContext, toast: Toast) -> (String, String, Color32) {
    let (text, rules, own) = (hud.keys.text, hud.battle.rules(), hud.scene.seat);
    let alone = |words: String, colour| (words, String::new(), colour);
    match toast {
        Toast::Level { seat, element, level } => {
            let (name, colour) = (rules.levels(element)[level - 1].0, theme::of_name(rules.elements()[element]));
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
        Toast::Item(item) if rules.items()[item] == "magnet" && hud.battle.horde().is_some() => {
            (text.name("magnet"), text.get("toast-magnet"), HEALTH)
        }
        Toast::Notice(notice) => {
            toasts::of(hud, notice).map_or(alone(String::new(), PAPER), |told| (told.name, told.about, told.colour))
        }
        Toast::Item(item) => (text.name(rules.items()[item]), text.about(rules.items()[item]), HEALTH),
        Toast::Market(site) => {
            let site = text.title("site", rules.catalogue().map_or("", |catalogue| catalogue.sites[site]));
            (text.get("toast-merchant"), say!(text, "toast-merchant_about", site = site), theme::GOLD)
        }
        Toast::Refused(why) => alone(refusal(hud, why), AMBER),
        Toast::Alarm(key) => alone(text.get(key), RED),
    }
}

/// A plate at the head of the column. Only over a night is there dark sky behind the words.
fn backing(ui: &Ui, hud: &HudContext, column: Rect, words: egui::Vec2) {
    if hud.battle.night().is_none() {
        let size = vec2(words.x.min(column.width()) + 20.0, words.y);
        ui.plate(Align2::CENTER_TOP.anchor_size(column.center_top(), size), PANEL, Stroke::NONE);
    }
}

fn boss_bar(ui: &mut Ui, column: &mut Rect, hud: &HudContext) {
    let Some(boss) = hud.battle.boss() else { return };
    let name = ui.text.name(hud.battle.rules().breeds()[usize::from(boss.kind)].monster);
    column.cut_top(4.0);
    ui.line(column.cut_top(20.0), &name.to_uppercase(), heading(14.0).tinted(DANGER).centred().shadowed());
    let bar = column.cut_top(10.0);
    ui.painter.rect_filled(bar.expand(2.0), 3.0, NIGHT);
    ui.meter(bar, boss.health as f32 / boss.greatest_health as f32, DANGER);
    column.cut_top(6.0);
}

pub fn paint(ui: &mut Ui, hud: &HudContext, warden: Option<&WardenView>) {
    let width = (ui.screen.width() - 2.0 * CORNER).min(480.0);
    let whole = Align2::CENTER_TOP.align_size_within_rect(vec2(width, 380.0), ui.screen.shrink(MARGIN));
    let (mut column, now) = (whole, hud.now());
    if let Some(run) = horde::RunHud::of(hud) {
        horde::headline(ui, &mut column, hud, &run);
    // An open hand has a clock of its own.
    } else if !hud.scene.hand.is_open() || hud.scene.hand.is_bare_pick || hud.is_replay {
        let (title, advice) = lines(hud, warden);
        let opening = fading(now, hud.scene.feedback.wave_opened, 1.2);
        let style = heading(22.0 + 8.0 * opening * opening * ui.motion).tinted(PAPER.lerp_to_gamma(AMBER, opening));
        let title = title.to_uppercase();
        if hud.battle.night().is_some() {
            ui.shade(column.with_max_y(column.top() + 60.0));
        } else {
            let wide = ui.width_of(&title, style).max(ui.width_of(&advice, plain(15.0)));
            backing(ui, hud, column, vec2(wide, 39.0 + ui.height_of(&advice, plain(15.0), width).min(40.0)));
        }
        ui.line(column.cut_top(34.0), &title, style.centred().shadowed());
        let written = ui.paragraph(
            column.with_max_y(column.top() + 40.0),
            &advice,
            plain(15.0).tinted(AMBER).centred().shadowed(),
        );
        column.cut_top(written.height() + 7.0);
    }
    if let Some(seconds) = warden.and_then(|warden| warden.shelter).filter(|_| !hud.is_replay) {
        let said = say!(ui.text, "banner-sheltered", seconds = seconds.ceil());
        ui.line(column.cut_top(28.0), &said, bold(16.0).tinted(HEALTH).centred().shadowed());
    }
    hud.battle.siege().into_iter().for_each(|siege| siege::tags(ui, &mut column, hud, siege));
    boss_bar(ui, &mut column, hud);
    for &(toast, born) in &hud.scene.feedback.toasts {
        let (title, mut about, colour) = toast_lines(hud, toast);
        // A run's column is long already, and must end above the hero.
        let is_low = column.top() > ui.screen.center().y - OVER_THE_HERO;
        if hud.battle.horde().is_some() && (is_low || hud.scene.feedback.toasts.last() != Some(&(toast, born))) {
            about.clear();
        }
        ui.faded((fading(now, born, TOAST_LASTS) * 6.0).min(1.0), |ui| {
            backing(ui, hud, column, vec2(ui.width_of(&title, bold(18.0)), 25.0));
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
