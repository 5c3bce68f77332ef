//! The replays that are kept, a page at a time.

use super::ModeList;
use crate::text::table::game_clock;
use crate::ui::prelude::*;
use std::time::SystemTime;
use throng_core::replay::{Library, Replay, SavedReplay};

const A_PAGE: usize = 6;

fn age(text: &Text, started: u64) -> String {
    let minutes = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().saturating_sub(started) / 60;
    match minutes {
        0..60 => say!(text, "replays-minutes", count = minutes),
        60..2880 => say!(text, "replays-hours", count = minutes / 60),
        _ => say!(text, "replays-days", count = minutes / 1440),
    }
}

fn headline(text: &Text, modes: &ModeList, replay: &Replay) -> (String, Color32) {
    let Some(result) = &replay.result else { return (text.get("replays-unfinished"), MUTED) };
    let waves = say!(text, "end-waves", count = result["waves_held"].as_u64().unwrap_or(0));
    match result["outcome"].as_str() {
        Some("won") => (format!("{} · {waves}", text.get(modes.of(&replay.opening.mode).screens.win_label())), AMBER),
        Some("lost") if result["given_up"] == true => (format!("{} · {waves}", text.get("replays-given_up")), PAPER),
        Some("lost") => (format!("{} · {waves}", text.get("replays-lost")), RED.lerp_to_gamma(PAPER, 0.4)),
        _ => (waves, PAPER),
    }
}

fn entry(
    ui: &mut Ui,
    modes: &ModeList,
    place: Rect,
    nth: usize,
    SavedReplay { replay, is_pinned, .. }: &SavedReplay,
) -> Response {
    let (text, opening) = (ui.text, &replay.opening);
    let edge = if *is_pinned { Stroke::new(1.0, AMBER.gamma_multiply(0.6)) } else { Stroke::NONE };
    ui.plate(place, WELL.gamma_multiply(0.55), edge);
    let mut area = place.shrink2(vec2(12.0, 7.0));
    let [pin, _, watch] = [112.0, 6.0, 112.0].map(|width| area.cut_right(width).shrink2(vec2(0.0, 3.0)));
    area.cut_right(12.0);
    let ((title, colour), mut top) = (headline(text, modes, replay), area.cut_top(22.0));
    ui.line(top.cut_right(130.0), &age(text, opening.started), muted(13.0).right());
    ui.line(top, &title, bold(16.0).tinted(colour));
    let names: Vec<&str> = replay.seats.iter().filter_map(|seated| seated.name.as_deref()).collect();
    let length = game_clock(replay.ticks);
    let words = format!("{} ×{} · {length} · {}", text.name(&opening.mode), opening.density, names.join(", "));
    ui.line(area, &words, muted(13.0));
    let watches = ui.button(watch, &text.get("replays-watch"), true).then_some(UiAction::Watch(nth));
    ui.button(pin, &text.get(if *is_pinned { "replays-unpin" } else { "replays-pin" }), false)
        .then_some(UiAction::Pin(nth))
        .or(watches)
}

pub fn paint(ui: &mut Ui, modes: &ModeList, latest: &[SavedReplay]) -> Response {
    let text = ui.text;
    ui.focus.is_spatial = true;
    let mut area = ui.dialog(&text.get("replays-title"), 740.0, 540.0);
    let mut strip = area.cut_bottom(38.0);
    ui.line(area.cut_top(24.0), &say!(text, "replays-about", count = Library::MOST_UNPINNED), muted(14.0));
    area.cut_top(8.0);
    if latest.is_empty() {
        ui.label(area, "replays-none", plain(17.0).centred());
    }
    let pages = latest.len().div_ceil(A_PAGE).max(1);
    let (page, mut action) = (ui.focus.tab.min(pages - 1), None);
    for (nth, kept) in latest.iter().enumerate().skip(page * A_PAGE).take(A_PAGE) {
        action = entry(ui, modes, area.cut_top(62.0).shrink2(vec2(0.0, 3.0)), nth, kept).or(action);
    }
    if pages > 1 {
        let names: Vec<String> = (1..=pages).map(|page| format!("{page} / {pages}")).collect();
        if let Some(turned) = ui.choice(strip.cut_left(260.0), &text.get("replays-page"), &names, page) {
            // The focus stays on this row, however many are above it.
            (ui.focus.tab, ui.focus.index) = (turned, 2 * (latest.len() - turned * A_PAGE).min(A_PAGE));
        }
    }
    ui.back_button(strip).or(action)
}
