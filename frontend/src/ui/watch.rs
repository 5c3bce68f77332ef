//! The controls under a replay.

use super::pen::{Cut, Pen};
use super::theme::{AMBER, MARGIN, muted, plain};
use super::{Keys, Wish};
use crate::app::Deck;
use crate::cli::summary::clock;
use crate::input::Action;
use crate::text::say;
use egui::{Align2, Rect, vec2};
use throng_compute::units::{SECOND, Ticks};

/// A step of the slider, in a long replay.
const STEP: Ticks = 5 * SECOND;

fn progress(pen: &mut Pen, mut room: Rect, deck: &Deck, key: &str) {
    pen.line(room.cut_top(36.0), &pen.text.get(key), plain(17.0).centred());
    pen.meter(room.cut_top(6.0), deck.tick as f32 / deck.sought.unwrap_or(1).max(1) as f32, AMBER);
}

fn time_slider(pen: &mut Pen, rect: Rect, deck: &mut Deck) {
    let time = |ticks: Ticks| clock(f64::from(ticks) / f64::from(SECOND));
    let (tick, steps) = (deck.sought.unwrap_or(deck.tick), (deck.ticks / STEP).max(12) as f32);
    if let Some(share) = pen.wide_slider(
        rect,
        &format!("{} / {}", time(tick), time(deck.ticks)),
        tick as f32 / deck.ticks.max(1) as f32,
        steps,
    ) {
        deck.sought = Some((share * deck.ticks as f32).round() as Ticks);
    }
}

fn camera_choice(pen: &mut Pen, rect: Rect, deck: &mut Deck) {
    let text = pen.text;
    let seats = deck.members.iter().enumerate();
    let names = seats.map(|(seat, member)| member.name.clone().unwrap_or_else(|| say!(text, "hud-bot", number = seat)));
    let (names, free): (Vec<String>, _) = (names.chain([text.get("watch-free")]).collect(), deck.members.len());
    if let Some(chosen) = pen.choice(rect, &text.get("watch-camera"), &names, deck.followed.unwrap_or(free).min(free)) {
        deck.followed = Some(chosen).filter(|&seat| seat < free);
    }
}

pub fn paint(pen: &mut Pen, deck: &mut Deck, keys: Keys) -> Option<Wish> {
    let text = pen.text;
    if deck.is_continuing {
        let mut room = pen.sheet(&text.get("menu-continue"), 520.0, 210.0);
        let strip = room.cut_bottom(38.0);
        progress(pen, room, deck, "watch-continuing");
        return pen.back_button(strip).then_some(Wish::Close);
    }
    if deck.sought.is_some() {
        progress(pen, Rect::from_center_size(pen.screen.center(), vec2(360.0, 60.0)), deck, "watch-seeking");
    }
    let panel = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(770.0, 110.0), pen.screen.shrink(MARGIN));
    let mut room = pen.panel(panel, 9.0);
    let (top, hint) = (room.cut_top(34.0), room.cut_bottom(18.0));
    let mut strip = room.shrink2(vec2(0.0, 3.0));
    let [play, speed, camera] = [116.0, 220.0, 248.0].map(|width| {
        let rect = strip.cut_left(width);
        strip.cut_left(6.0);
        rect
    });
    if pen.button(play, &text.get(if deck.is_paused { "watch-play" } else { "watch-pause" }), true) {
        deck.toggle_pause();
    }
    time_slider(pen, top, deck);
    let speeds = Deck::SPEEDS.map(|speed| text.percent(speed));
    deck.speed = pen.choice(speed, &text.get("watch-speed"), &speeds, deck.speed).unwrap_or(deck.speed);
    camera_choice(pen, camera, deck);
    let angles = if keys.is_pad { keys.looking() } else { keys.of(Action::Lance) };
    pen.line(hint, &say!(text, "watch-hint", walk = keys.walking(), angles = angles), muted(12.0).centred());
    pen.back_button(strip).then_some(Wish::Close)
}
