//! The Stress screen.

use crate::render::DrawStats;
use crate::ui::hud::performance::FRAME_MS;
use crate::ui::prelude::*;
use egui::ecolor::Hsva;
use std::collections::VecDeque;
use throng_bench::internal::Switches;
use throng_bench::{Measurement, Stage, TickProfile, WorkDone};

const SIZES: [u32; 15] =
    [280, 500, 1000, 2000, 3000, 5000, 10_000, 20_000, 30_000, 50_000, 100_000, 200_000, 300_000, 500_000, 1_000_000];
const PRESETS: [u32; 4] = [280, 10_000, 100_000, 1_000_000];
const SKIRMISH_PRESETS: [u32; 4] = [280, 1000, 10_000, 100_000];
/// The arena's room.
const MOST_IN_A_SKIRMISH: u32 = 100_000;
const KINDS: [(StressKind, &str); 4] = [
    (StressKind::Combat, "stress-combat"),
    (StressKind::Armies, "stress-armies"),
    (StressKind::Skirmish, "stress-skirmish"),
    (StressKind::Supreme, "stress-supreme"),
];
const WIDTH: f32 = 330.0;
const LINE: f32 = 16.0;
const SIZE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StressKind {
    Combat,
    Armies,
    Skirmish,
    Supreme,
}

impl StressKind {
    pub fn is_skirmish(self) -> bool {
        matches!(self, Self::Skirmish | Self::Supreme)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    pub kind: StressKind,
    pub monsters: u32,
    /// Of `Combat` alone.
    pub switches: Switches,
}

/// What the screen shows and changes.
pub struct StressState {
    pub load: Load,
    pub is_drawn: bool,
    /// Recent ticks whose stages were timed, oldest first.
    pub timed: VecDeque<TickProfile>,
    /// Of each of the latest ticks, up to a second's.
    pub work: VecDeque<WorkDone>,
    pub draw_stats: DrawStats,
    /// Newest first.
    pub saved: Vec<Measurement>,
    /// The share that is done of a measurement under way.
    pub measured: Option<f32>,
}

impl StressState {
    pub const SAMPLES: usize = 90;
}

fn row(area: &mut Rect, height: f32) -> Rect {
    area.cut_top(height + 4.0).shrink2(vec2(0.0, 2.0))
}

fn set_load(ui: &mut Ui, area: &mut Rect, load: &mut Load) {
    let text = ui.text;
    for pair in KINDS.chunks(2) {
        let strip = row(area, 28.0);
        for (nth, &(kind, key)) in pair.iter().enumerate() {
            if ui.button(strip.column(nth, 2, 4.0), &text.get(key), kind == load.kind) && kind != load.kind {
                *load = Load { kind, monsters: PRESETS[0], ..*load };
            }
        }
    }
    let sizes = &SIZES[..SIZES.partition_point(|&size| !load.kind.is_skirmish() || size <= MOST_IN_A_SKIRMISH)];
    let presets = if load.kind.is_skirmish() { SKIRMISH_PRESETS } else { PRESETS };
    for pair in presets.chunks(2) {
        let strip = row(area, 28.0);
        for (nth, &preset) in pair.iter().enumerate() {
            if ui.button(strip.column(nth, 2, 4.0), &text.count(preset), preset == load.monsters) {
                load.monsters = preset;
            }
        }
    }
    let steps = (sizes.len() - 1) as f32;
    let share = sizes.partition_point(|&size| size < load.monsters) as f32 / steps;
    if let Some(share) =
        ui.slider(row(area, 30.0), &text.get("stress-monsters"), &text.count(load.monsters), share, steps)
    {
        load.monsters = sizes[(share * steps).round() as usize];
    }
}

/// A skirmish has no parts to switch off, and tells of its effects in their room.
fn set_parts(ui: &mut Ui, mut area: Rect, readings: &mut StressState, keys: Keys) {
    let (text, draw_stats) = (ui.text, &readings.draw_stats);
    let about = match readings.load.kind {
        StressKind::Skirmish => "stress-about_skirmish",
        StressKind::Supreme => "stress-about_supreme",
        StressKind::Armies => {
            area = area.shrink(8.0);
            let flying = readings.work.back().map_or(0, |work| work.in_flight as u64);
            ui.figure(area.cut_bottom(LINE), &text.get("stress-arrows"), &text.count(flying), SIZE);
            let walk =
                [Action::Forward, Action::Left, Action::Back, Action::Right].map(|action| keys.of(action)).join(" ");
            ui.paragraph(
                area,
                &say!(text, "stress-about_armies", walk = walk, look = keys.of(Action::Lance)),
                muted(13.0),
            );
            return;
        }
        StressKind::Combat => {
            for (name, is_on) in readings.load.switches.named() {
                ui.switch(row(&mut area, 26.0), &text.get(&format!("stress-{name}")), is_on);
            }
            return;
        }
    };
    area = area.shrink(8.0);
    for (key, count) in
        [("pace-dropped", draw_stats.effects_dropped), ("stress-effects_drawn", draw_stats.effects_drawn)]
    {
        ui.figure(area.cut_bottom(LINE), &text.get(key), &text.count(count), SIZE);
    }
    ui.paragraph(area, &text.get(about), muted(13.0));
}

/// A stage keeps its colour whichever others run.
fn ink_of(stage: &str) -> Color32 {
    let order = ["grid", "aim", "rays", "chains", "reactions", "hits", "move", "pools", "spawn"];
    let others = ["casts", "minions", "senses", "teams", "arrows"];
    let place = order.iter().chain(&others).position(|&known| known == stage);
    place.map_or(PAPER, |place| {
        Hsva::new(place as f32 * 0.3 % 1.0, 0.85, if place < order.len() { 0.9 } else { 0.3 }, 1.0).into()
    })
}

fn total(stages: &[Stage]) -> f64 {
    stages.iter().fold(0.0, |sum, stage| sum + stage.ms)
}

/// The line across it, when it is in range, is a sixtieth of a second.
fn graph(ui: &mut Ui, plot: Rect, readings: &StressState) {
    ui.painter.rect_filled(plot, 0.0, WELL);
    let mut totals: Vec<f64> = readings.timed.iter().map(|tick| total(&tick.stages)).collect();
    totals.sort_by(f64::total_cmp);
    // One long tick runs off the top instead of flattening the rest.
    let top = totals.get(totals.len() / 2).map_or(1.0, |median| median * 2.0);
    let height_of = |ms: f64| plot.bottom() - plot.height() * (ms / top).min(1.0) as f32;
    for (nth, tick) in readings.timed.iter().enumerate() {
        let bar = plot.column(nth, StressState::SAMPLES, 0.0);
        tick.stages.iter().fold(0.0, |below, stage| {
            let piece = bar.with_max_y(height_of(below)).with_min_y(height_of(below + stage.ms));
            ui.painter.rect_filled(piece, 0.0, ink_of(&stage.name));
            below + stage.ms
        });
    }
    if f64::from(FRAME_MS) < top {
        ui.painter.hline(plot.x_range(), height_of(FRAME_MS.into()), (1.0, PAPER));
    }
}

fn live(ui: &mut Ui, readings: &mut StressState, is_software: bool) {
    let (text, stages) = (ui.text, Stage::means(readings.timed.make_contiguous()));
    let legend = stages.len().div_ceil(3).max(4) as f32 * LINE;
    let rect =
        Align2::RIGHT_TOP.align_size_within_rect(vec2(WIDTH, 110.0 + legend + 4.0 * LINE), ui.screen.shrink(MARGIN));
    let mut area = ui.panel(rect, 12.0);
    let ms = |ms: f64| text.decimal(ms as f32);
    let title = text.get(if is_software { "pace-software" } else { "pace-gpu" });
    ui.figure(area.cut_top(LINE), &title, &format!("{} ms", ms(total(&stages))), SIZE);
    graph(ui, row(&mut area, 80.0), readings);
    let mut legend = area.cut_top(legend);
    for three in stages.chunks(3) {
        let strip = legend.cut_top(LINE);
        for (nth, stage) in three.iter().enumerate() {
            let mut cell = strip.column(nth, 3, 8.0);
            ui.painter.circle_filled(cell.cut_left(10.0).left_center() + vec2(3.5, 0.0), 3.5, ink_of(&stage.name));
            ui.figure(cell, &stage.name, &ms(stage.ms), SIZE);
        }
    }
    ui.painter.hline(area.x_range(), area.top(), (1.0, EDGE));
    let work = WorkDone::over(readings.work.make_contiguous());
    for (key, count) in
        [("stress-alive", work.alive as u64), ("stress-hits", work.hits), ("stress-deaths", work.deaths)]
    {
        ui.figure(area.cut_top(LINE), &text.get(key), &text.count(count), SIZE);
    }
}

fn saved(ui: &mut Ui, saved: &[Measurement]) {
    let pool_of = |found: &Measurement| found.drawing.as_ref()?.effects;
    let lines = saved.len().max(1) + saved.iter().filter_map(pool_of).count();
    let (text, size) = (ui.text, vec2(WIDTH, 46.0 + lines as f32 * LINE));
    let mut area = ui.panel(Align2::RIGHT_BOTTOM.align_size_within_rect(size, ui.screen.shrink(MARGIN)), 12.0);
    let top = area.cut_top(22.0);
    ui.label(top, "stress-saved", heading(12.0).tinted(AMBER));
    ui.label(top, "stress-figures", muted(12.0).right());
    if saved.is_empty() {
        ui.label(area, "stress-none", muted(12.0));
    }
    for found in saved {
        let [median, p99] = [found.tick_ms.median, found.tick_ms.p99].map(|ms| text.decimal(ms as f32));
        let name = format!("{}  {}", text.count(found.monsters), found.workload);
        ui.figure(area.cut_top(LINE), &name, &format!("{median} / {p99}"), SIZE);
        if let Some(pool) = pool_of(found) {
            let words = say!(text, "stress-pool", drawn = text.count(pool.drawn), dropped = text.count(pool.dropped));
            ui.line(area.cut_top(LINE), &words, muted(11.0).right());
        }
    }
}

pub fn paint(ui: &mut Ui, readings: &mut StressState, keys: Keys, is_software: bool) -> Response {
    let text = ui.text;
    let mut area =
        ui.panel(Align2::LEFT_TOP.align_size_within_rect(vec2(WIDTH, 534.0), ui.screen.shrink(MARGIN)), 12.0);
    ui.label(area.cut_top(34.0), "stress-title", heading(22.0).tinted(AMBER));
    set_load(ui, &mut area, &mut readings.load);
    set_parts(ui, area.cut_top(180.0), readings, keys);
    ui.switch(row(&mut area, 26.0), &text.get("stress-drawn"), &mut readings.is_drawn);
    area.cut_top(12.0);
    let label = match readings.measured {
        Some(share) => say!(text, "stress-measuring", done = text.percent(share)),
        None => text.get("stress-measure"),
    };
    let measure = ui.button(row(&mut area, 38.0), &label, true).then_some(UiAction::Measure);
    let back = ui.back_button(area.cut_bottom(34.0));
    live(ui, readings, is_software);
    saved(ui, &readings.saved);
    measure.or(back)
}
