//! The top of the screen: the wave, what to do next, the boss and the calls.

use super::{Seen, horde, siege, stair, toasts};
use crate::input::Action;
use crate::presentation::fading;
use crate::presentation::feedback::{CALL_LASTS, Call};
use crate::text::say;
use crate::ui::pen::{Cut, Pen};
use crate::ui::theme::{self, AMBER, DANGER, HEALTH, MARGIN, NIGHT, PANEL, PAPER, RED, bold, heading, plain};
use egui::{Align2, Color32, Rect, Stroke, vec2};
use throng_core::modes::Course;
use throng_core::view::WardenView;
use throng_core::{Phase, Refusal};

/// Leaves the corners to the scoreboard and the hints.
const CORNER: f32 = 240.0;
const OVER_THE_HERO: f32 = 90.0;

fn night_lines(seen: &Seen, warden: &WardenView) -> (String, String) {
    let (text, battle) = (seen.keys.text, seen.battle);
    let next =
        |key| say!(text, key, wave = battle.waves_held() + 1, seconds = battle.countdown().unwrap_or(0.0).ceil());
    let ready = || {
        if seen.is_replay {
            String::new()
        } else if warden.ready {
            text.get("banner-waiting")
        } else {
            say!(text, "banner-get_ready", key = seen.keys.of(Action::Ready))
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

fn lines(seen: &Seen, warden: Option<&WardenView>) -> (String, String) {
    match (seen.battle.course(), warden) {
        _ if seen.battle.phase().is_end() => (seen.keys.text.get(crate::ui::end::title(seen.battle)), String::new()),
        (Course::Stair(stair), _) => stair::headline(seen, stair),
        (Course::Siege(siege), Some(warden)) => siege::headline(seen, siege, warden),
        (_, warden) => warden.map(|warden| night_lines(seen, warden)).unwrap_or_default(),
    }
}

pub(super) fn refusal(seen: &Seen, why: Refusal) -> String {
    seen.keys.text.get(match (why, seen.battle.course()) {
        (Refusal::TooFewCoins, Course::Siege(_)) => "refusal-scrap",
        (Refusal::TooFewCoins, Course::Stair(_)) => "refusal-gold",
        (Refusal::TooFewCoins, _) => "refusal-coins",
        (Refusal::NotNow, Course::Siege(_)) if matches!(seen.battle.phase(), Phase::Day { .. }) => "refusal-by_night",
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

fn call_lines(seen: &Seen, call: Call) -> (String, String, Color32) {
    let (text, rules, own) = (seen.keys.text, seen.battle.rules(), seen.show.seat);
    let alone = |words: String, colour| (words, String::new(), colour);
    match call {
        Call::Level { seat, element, level } => {
            let (name, colour) = (rules.levels(element)[level - 1].0, theme::of_name(rules.elements()[element]));
            if seat == own {
                (text.name(name), text.about(name), colour)
            } else {
                alone(say!(text, "call-reached", name = seen.name_of(seat), level = text.name(name)), colour)
            }
        }
        Call::Fell(seat) => alone(say!(text, "call-fell", name = seen.name_of(seat)), RED),
        Call::Rose(seat) => alone(say!(text, "call-rose", name = seen.name_of(seat)), HEALTH),
        Call::Joined(seat) => alone(say!(text, "call-joined", name = seen.name_of(seat)), theme::of_seat(seat)),
        Call::Left(seat) => alone(say!(text, "call-left", name = seen.name_of(seat)), theme::MUTED),
        Call::Item(item) if rules.items()[item] == "magnet" && seen.battle.horde().is_some() => {
            (text.name("magnet"), text.get("toast-magnet"), HEALTH)
        }
        Call::Tidings(notice) => {
            toasts::of(seen, notice).map_or(alone(String::new(), PAPER), |told| (told.name, told.about, told.colour))
        }
        Call::Item(item) => (text.name(rules.items()[item]), text.about(rules.items()[item]), HEALTH),
        Call::Market(site) => {
            let site = text.title("site", rules.catalogue().map_or("", |catalogue| catalogue.sites[site]));
            (text.get("toast-merchant"), say!(text, "toast-merchant_about", site = site), theme::GOLD)
        }
        Call::Refused(why) => alone(refusal(seen, why), AMBER),
        Call::Alarm(key) => alone(text.get(key), RED),
    }
}

/// A plate at the head of the column. Only over a night is there dark sky behind the words.
fn backing(pen: &Pen, seen: &Seen, column: Rect, words: egui::Vec2) {
    if seen.battle.night().is_none() {
        let size = vec2(words.x.min(column.width()) + 20.0, words.y);
        pen.plate(Align2::CENTER_TOP.anchor_size(column.center_top(), size), PANEL, Stroke::NONE);
    }
}

fn boss_bar(pen: &mut Pen, column: &mut Rect, seen: &Seen) {
    let Some(boss) = seen.battle.boss() else { return };
    let name = pen.text.name(seen.battle.rules().breeds()[usize::from(boss.kind)].monster);
    column.cut_top(4.0);
    pen.line(column.cut_top(20.0), &name.to_uppercase(), heading(14.0).tinted(DANGER).centred().shadowed());
    let bar = column.cut_top(10.0);
    pen.painter.rect_filled(bar.expand(2.0), 3.0, NIGHT);
    pen.meter(bar, boss.health as f32 / boss.greatest_health as f32, DANGER);
    column.cut_top(6.0);
}

pub fn paint(pen: &mut Pen, seen: &Seen, warden: Option<&WardenView>) {
    let width = (pen.screen.width() - 2.0 * CORNER).min(480.0);
    let whole = Align2::CENTER_TOP.align_size_within_rect(vec2(width, 380.0), pen.screen.shrink(MARGIN));
    let (mut column, now) = (whole, seen.now());
    if let Some(run) = horde::Run::of(seen) {
        horde::headline(pen, &mut column, seen, &run);
    // An open hand has a clock of its own.
    } else if !seen.show.hand.is_open() || seen.show.hand.is_bare_pick || seen.is_replay {
        let (title, advice) = lines(seen, warden);
        let opening = fading(now, seen.show.feedback.wave_opened, 1.2);
        let style = heading(22.0 + 8.0 * opening * opening * pen.motion).tinted(PAPER.lerp_to_gamma(AMBER, opening));
        let title = title.to_uppercase();
        if seen.battle.night().is_some() {
            pen.shade(column.with_max_y(column.top() + 60.0));
        } else {
            let wide = pen.width_of(&title, style).max(pen.width_of(&advice, plain(15.0)));
            backing(pen, seen, column, vec2(wide, 39.0 + pen.height_of(&advice, plain(15.0), width).min(40.0)));
        }
        pen.line(column.cut_top(34.0), &title, style.centred().shadowed());
        let written = pen.paragraph(
            column.with_max_y(column.top() + 40.0),
            &advice,
            plain(15.0).tinted(AMBER).centred().shadowed(),
        );
        column.cut_top(written.height() + 7.0);
    }
    if let Some(seconds) = warden.and_then(|warden| warden.shelter).filter(|_| !seen.is_replay) {
        let said = say!(pen.text, "banner-sheltered", seconds = seconds.ceil());
        pen.line(column.cut_top(28.0), &said, bold(16.0).tinted(HEALTH).centred().shadowed());
    }
    seen.battle.siege().into_iter().for_each(|siege| siege::tags(pen, &mut column, seen, siege));
    boss_bar(pen, &mut column, seen);
    for &(call, born) in &seen.show.feedback.calls {
        let (title, mut about, colour) = call_lines(seen, call);
        // A run's column is long already, and must end above the hero.
        let is_low = column.top() > pen.screen.center().y - OVER_THE_HERO;
        if seen.battle.horde().is_some() && (is_low || seen.show.feedback.calls.last() != Some(&(call, born))) {
            about.clear();
        }
        pen.faded((fading(now, born, CALL_LASTS) * 6.0).min(1.0), |pen| {
            backing(pen, seen, column, vec2(pen.width_of(&title, bold(18.0)), 25.0));
            pen.line(column.cut_top(26.0), &title, bold(18.0).tinted(colour).centred().shadowed());
            if !about.is_empty() {
                let written =
                    pen.paragraph(column.with_max_y(column.top() + 36.0), &about, plain(14.0).centred().shadowed());
                column.cut_top(written.height() + 4.0);
            }
        });
    }
    pen.claimed.push(whole.with_max_y(column.top()));
}
