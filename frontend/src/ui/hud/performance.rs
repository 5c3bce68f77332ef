//! The performance panel.

use super::frame_stats::FrameStats;
use crate::ui::prelude::*;
use std::collections::VecDeque;
use throng_compute::Pool;

pub const WIDTH: f32 = 216.0;
const ROW: f32 = 14.0;
pub const FRAME_MS: f32 = 1000.0 / 60.0;
const SIZE: f32 = 11.0;

/// The line across it is a sixtieth of a second.
fn graph(ui: &mut Ui, area: &mut Rect, key: &str, samples: &VecDeque<f32>) {
    let mean = samples.iter().fold(0.0, |sum, ms| sum + ms) / samples.len().max(1) as f32;
    ui.figure(area.cut_top(ROW), &ui.text.get(key), &format!("{} ms", ui.text.decimal(mean)), SIZE);
    let plot = area.cut_top(24.0).shrink2(vec2(0.0, 2.0));
    ui.painter.rect_filled(plot, 0.0, WELL);
    let top = samples.iter().fold(FRAME_MS * 1.25, |top, &sample| top.max(sample));
    let height_of = |ms: f32| plot.bottom() - plot.height() * ms / top;
    ui.painter.hline(plot.x_range(), height_of(FRAME_MS), (1.0, EDGE));
    for (nth, &ms) in samples.iter().enumerate() {
        let bar = plot.column(nth, FrameStats::SAMPLES, 0.0).with_min_y(height_of(ms).min(plot.bottom() - 1.0));
        let lateness = usize::from(ms > FRAME_MS * 1.1) + usize::from(ms > FRAME_MS * 2.0);
        ui.painter.rect_filled(bar, 0.0, [HEALTH, AMBER, RED][lateness]);
    }
}

/// Two to a row.
fn figures(ui: &mut Ui, area: &mut Rect, figures: &[(String, String)]) {
    for pair in figures.chunks(2) {
        let row = area.cut_top(ROW);
        pair.iter().enumerate().for_each(|(nth, (name, value))| ui.figure(row.column(nth, 2, 8.0), name, value, SIZE));
    }
}

/// Returns its bottom edge.
pub fn paint(ui: &mut Ui, stats: &FrameStats, alive: u32, is_software: bool) -> f32 {
    let (text, draw_stats) = (ui.text, &stats.draw_stats);
    let rows = 8 + stats.stages.len().div_ceil(2);
    let rect = Rect::from_min_size(pos2(MARGIN, MARGIN), vec2(WIDTH, 20.0 + 2.0 * (ROW + 24.0) + rows as f32 * ROW));
    let mut area = ui.panel(rect, 10.0);
    graph(ui, &mut area, "pace-frame", &stats.frames);
    graph(ui, &mut area, "pace-tick", &stats.ticks);
    let stages: Vec<_> = stats.stages.iter().map(|(name, ms)| ((*name).to_owned(), text.decimal(*ms))).collect();
    let total = if stages.is_empty() {
        "–".into()
    } else {
        format!("{} ms", text.decimal(stats.stages.iter().map(|stage| stage.1).sum()))
    };
    ui.figure(area.cut_top(ROW), &text.get(if is_software { "pace-software" } else { "pace-gpu" }), &total, SIZE);
    figures(ui, &mut area, &stages);
    let value = format!("{} / {}", text.count(draw_stats.monsters_drawn), text.count(alive));
    ui.figure(area.cut_top(ROW), &text.get("pace-monsters"), &value, SIZE);
    let pools =
        ["pace-xp", "pace-health", "pace-special", "pace-transient"].into_iter().zip(draw_stats.pools).zip(Pool::ALL);
    let counts = [("pace-spit", draw_stats.projectiles), ("pace-clouds", draw_stats.zones)]
        .map(|(key, count)| (text.get(key), text.count(count)));
    let pools: Vec<_> =
        pools.map(|((key, used), pool)| (text.get(key), format!("{used}/{}", pool.capacity()))).chain(counts).collect();
    figures(ui, &mut area, &pools);
    ui.figure(area.cut_top(ROW), &text.get("pace-effects"), &text.percent(stats.thinning), SIZE);
    ui.figure(area.cut_top(ROW), &text.get("pace-dropped"), &text.count(draw_stats.effects_dropped), SIZE);
    ui.figure(area.cut_top(ROW), &text.get("pace-draws"), &text.count(stats.draw_calls), SIZE);
    rect.bottom()
}
