//! The performance panel.

use super::pen::{Cut, Pen};
use super::theme::{AMBER, EDGE, HEALTH, MARGIN, RED, WELL};
use crate::app::Pace;
use egui::{Rect, pos2, vec2};
use std::collections::VecDeque;
use throng_compute::Pool;

pub const WIDTH: f32 = 216.0;
const ROW: f32 = 14.0;
pub const FRAME_MS: f32 = 1000.0 / 60.0;
const SIZE: f32 = 11.0;

/// The line across it is a sixtieth of a second.
fn graph(pen: &mut Pen, room: &mut Rect, key: &str, samples: &VecDeque<f32>) {
    let mean = samples.iter().fold(0.0, |sum, ms| sum + ms) / samples.len().max(1) as f32;
    pen.figure(room.cut_top(ROW), &pen.text.get(key), &format!("{} ms", pen.text.decimal(mean)), SIZE);
    let plot = room.cut_top(24.0).shrink2(vec2(0.0, 2.0));
    pen.painter.rect_filled(plot, 0.0, WELL);
    let top = samples.iter().fold(FRAME_MS * 1.25, |top, &sample| top.max(sample));
    let height_of = |ms: f32| plot.bottom() - plot.height() * ms / top;
    pen.painter.hline(plot.x_range(), height_of(FRAME_MS), (1.0, EDGE));
    for (nth, &ms) in samples.iter().enumerate() {
        let bar = plot.column(nth, Pace::SAMPLES, 0.0).with_min_y(height_of(ms).min(plot.bottom() - 1.0));
        pen.painter.rect_filled(
            bar,
            0.0,
            if ms > FRAME_MS * 2.0 {
                RED
            } else if ms > FRAME_MS * 1.1 {
                AMBER
            } else {
                HEALTH
            },
        );
    }
}

/// Two to a row.
fn figures(pen: &mut Pen, room: &mut Rect, figures: &[(String, String)]) {
    for pair in figures.chunks(2) {
        let row = room.cut_top(ROW);
        pair.iter().enumerate().for_each(|(nth, (name, value))| pen.figure(row.column(nth, 2, 8.0), name, value, SIZE));
    }
}

/// Returns its bottom edge.
pub fn paint(pen: &mut Pen, pace: &Pace, alive: u32, is_software: bool) -> f32 {
    let (text, draw_stats) = (pen.text, &pace.draw_stats);
    let rows = 8 + pace.stages.len().div_ceil(2);
    let rect = Rect::from_min_size(pos2(MARGIN, MARGIN), vec2(WIDTH, 20.0 + 2.0 * (ROW + 24.0) + rows as f32 * ROW));
    let mut room = pen.panel(rect, 10.0);
    graph(pen, &mut room, "pace-frame", &pace.frames);
    graph(pen, &mut room, "pace-tick", &pace.ticks);
    let stages: Vec<_> = pace.stages.iter().map(|(name, ms)| ((*name).to_owned(), text.decimal(*ms))).collect();
    let total = if stages.is_empty() {
        "–".into()
    } else {
        format!("{} ms", text.decimal(pace.stages.iter().map(|stage| stage.1).sum()))
    };
    pen.figure(room.cut_top(ROW), &text.get(if is_software { "pace-software" } else { "pace-gpu" }), &total, SIZE);
    figures(pen, &mut room, &stages);
    pen.figure(
        room.cut_top(ROW),
        &text.get("pace-monsters"),
        &format!("{} / {}", text.count(draw_stats.monsters_drawn), text.count(alive)),
        SIZE,
    );
    let pools =
        ["pace-xp", "pace-health", "pace-special", "pace-transient"].into_iter().zip(draw_stats.pools).zip(Pool::ALL);
    let counts = [("pace-spit", draw_stats.projectiles), ("pace-clouds", draw_stats.zones)]
        .map(|(key, count)| (text.get(key), text.count(count)));
    let pools: Vec<_> =
        pools.map(|((key, used), pool)| (text.get(key), format!("{used}/{}", pool.capacity()))).chain(counts).collect();
    figures(pen, &mut room, &pools);
    pen.figure(room.cut_top(ROW), &text.get("pace-effects"), &text.percent(pace.thinning), SIZE);
    pen.figure(room.cut_top(ROW), &text.get("pace-dropped"), &text.count(draw_stats.effects_dropped), SIZE);
    pen.figure(room.cut_top(ROW), &text.get("pace-draws"), &text.count(pace.draw_calls), SIZE);
    rect.bottom()
}
