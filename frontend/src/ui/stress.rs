//! The Stress screen.

use super::Wish;
use super::pen::{Cut, Pen};
use super::performance::FRAME_MS;
use super::theme::{AMBER, EDGE, MARGIN, PAPER, WELL, heading, muted};
use crate::app::{Contest, Load, Readings};
use crate::text::say;
use egui::ecolor::Hsva;
use egui::{Align2, Color32, Rect, vec2};
use throng_bench::{Measurement, Stage, WorkDone};

const SIZES: [u32; 15] =
    [280, 500, 1000, 2000, 3000, 5000, 10_000, 20_000, 30_000, 50_000, 100_000, 200_000, 300_000, 500_000, 1_000_000];
const PRESETS: [u32; 4] = [280, 10_000, 100_000, 1_000_000];
const HORDE_PRESETS: [u32; 4] = [280, 1000, 10_000, 100_000];
const CONTESTS: [(Contest, &str); 3] =
    [(Contest::Combat, "stress-combat"), (Contest::Skirmish, "stress-skirmish"), (Contest::Supreme, "stress-supreme")];
const WIDTH: f32 = 330.0;
const LINE: f32 = 16.0;
const SIZE: f32 = 12.0;

fn row(room: &mut Rect, height: f32) -> Rect {
    room.cut_top(height + 4.0).shrink2(vec2(0.0, 2.0))
}

fn set_load(pen: &mut Pen, room: &mut Rect, load: &mut Load) {
    let (text, strip) = (pen.text, row(room, 28.0));
    for (nth, (contest, key)) in CONTESTS.into_iter().enumerate() {
        if pen.button(strip.column(nth, CONTESTS.len(), 4.0), &text.get(key), contest == load.contest)
            && contest != load.contest
        {
            *load = Load { contest, monsters: PRESETS[0], ..*load };
        }
    }
    let sizes = &SIZES[..SIZES.partition_point(|&size| size <= load.contest.most_monsters())];
    let presets = if load.contest == Contest::Combat { PRESETS } else { HORDE_PRESETS };
    for pair in presets.chunks(2) {
        let strip = row(room, 28.0);
        for (nth, &preset) in pair.iter().enumerate() {
            if pen.button(strip.column(nth, 2, 4.0), &text.count(preset), preset == load.monsters) {
                load.monsters = preset;
            }
        }
    }
    let steps = (sizes.len() - 1) as f32;
    let share = sizes.partition_point(|&size| size < load.monsters) as f32 / steps;
    if let Some(share) =
        pen.slider(row(room, 30.0), &text.get("stress-monsters"), &text.count(load.monsters), share, steps)
    {
        load.monsters = sizes[(share * steps).round() as usize];
    }
}

/// A horde has no parts to switch off, and tells of its effects in their room.
fn set_parts(pen: &mut Pen, mut room: Rect, readings: &mut Readings) {
    let (text, draw_stats) = (pen.text, &readings.draw_stats);
    let about = match readings.load.contest {
        Contest::Skirmish => "stress-about_skirmish",
        Contest::Supreme => "stress-about_supreme",
        Contest::Combat => {
            for (name, is_on) in readings.load.switches.named() {
                pen.switch(row(&mut room, 26.0), &text.get(&format!("stress-{name}")), is_on);
            }
            return;
        }
    };
    room = room.shrink(8.0);
    for (key, count) in
        [("pace-dropped", draw_stats.effects_dropped), ("stress-effects_drawn", draw_stats.effects_drawn)]
    {
        pen.figure(room.cut_bottom(LINE), &text.get(key), &text.count(count), SIZE);
    }
    pen.paragraph(room, &text.get(about), muted(13.0));
}

/// A stage keeps its colour whichever others run.
fn ink_of(stage: &str) -> Color32 {
    let order = ["grid", "aim", "rays", "chains", "reactions", "settle", "advance", "projectiles", "pickups", "spawn"];
    let of_spells = ["casts", "minions", "senses"];
    let place = order.iter().chain(&of_spells).position(|&known| known == stage);
    place.map_or(PAPER, |place| {
        Hsva::new(place as f32 * 0.3 % 1.0, 0.85, if place < order.len() { 0.9 } else { 0.3 }, 1.0).into()
    })
}

fn total(stages: &[Stage]) -> f64 {
    stages.iter().fold(0.0, |sum, stage| sum + stage.ms)
}

/// The line across it, when it is in range, is a sixtieth of a second.
fn graph(pen: &mut Pen, plot: Rect, readings: &Readings) {
    pen.painter.rect_filled(plot, 0.0, WELL);
    let mut totals: Vec<f64> = readings.timed.iter().map(|tick| total(&tick.stages)).collect();
    totals.sort_by(f64::total_cmp);
    // One long tick runs off the top instead of flattening the rest.
    let top = totals.get(totals.len() / 2).map_or(1.0, |median| median * 2.0);
    let height_of = |ms: f64| plot.bottom() - plot.height() * (ms / top).min(1.0) as f32;
    for (nth, tick) in readings.timed.iter().enumerate() {
        let bar = plot.column(nth, Readings::SAMPLES, 0.0);
        tick.stages.iter().fold(0.0, |below, stage| {
            let piece = bar.with_max_y(height_of(below)).with_min_y(height_of(below + stage.ms));
            pen.painter.rect_filled(piece, 0.0, ink_of(&stage.name));
            below + stage.ms
        });
    }
    if f64::from(FRAME_MS) < top {
        pen.painter.hline(plot.x_range(), height_of(FRAME_MS.into()), (1.0, PAPER));
    }
}

fn live(pen: &mut Pen, readings: &mut Readings, is_software: bool) {
    let (text, stages) = (pen.text, Stage::means(readings.timed.make_contiguous()));
    let legend = stages.len().div_ceil(3).max(4) as f32 * LINE;
    let rect =
        Align2::RIGHT_TOP.align_size_within_rect(vec2(WIDTH, 110.0 + legend + 4.0 * LINE), pen.screen.shrink(MARGIN));
    let mut room = pen.panel(rect, 12.0);
    let ms = |ms: f64| text.decimal(ms as f32);
    let title = text.get(if is_software { "pace-software" } else { "pace-gpu" });
    pen.figure(room.cut_top(LINE), &title, &format!("{} ms", ms(total(&stages))), SIZE);
    graph(pen, row(&mut room, 80.0), readings);
    let mut legend = room.cut_top(legend);
    for three in stages.chunks(3) {
        let strip = legend.cut_top(LINE);
        for (nth, stage) in three.iter().enumerate() {
            let mut cell = strip.column(nth, 3, 8.0);
            pen.painter.circle_filled(cell.cut_left(10.0).left_center() + vec2(3.5, 0.0), 3.5, ink_of(&stage.name));
            pen.figure(cell, &stage.name, &ms(stage.ms), SIZE);
        }
    }
    pen.painter.hline(room.x_range(), room.top(), (1.0, EDGE));
    let work = WorkDone::over(readings.work.make_contiguous());
    for (key, count) in
        [("stress-alive", work.alive as u64), ("stress-hits", work.hits), ("stress-deaths", work.deaths)]
    {
        pen.figure(room.cut_top(LINE), &text.get(key), &text.count(count), SIZE);
    }
}

fn saved(pen: &mut Pen, saved: &[Measurement]) {
    let pool_of = |found: &Measurement| found.drawing.as_ref()?.effects;
    let lines = saved.len().max(1) + saved.iter().filter_map(pool_of).count();
    let (text, size) = (pen.text, vec2(WIDTH, 46.0 + lines as f32 * LINE));
    let mut room = pen.panel(Align2::RIGHT_BOTTOM.align_size_within_rect(size, pen.screen.shrink(MARGIN)), 12.0);
    let top = room.cut_top(22.0);
    pen.line(top, &text.get("stress-saved").to_uppercase(), heading(12.0).tinted(AMBER));
    pen.line(top, &text.get("stress-figures"), muted(12.0).right());
    if saved.is_empty() {
        pen.line(room, &text.get("stress-none"), muted(12.0));
    }
    for found in saved {
        let [median, p99] = [found.tick_ms.median, found.tick_ms.p99].map(|ms| text.decimal(ms as f32));
        let name = format!("{}  {}", text.count(found.monsters), found.workload);
        pen.figure(room.cut_top(LINE), &name, &format!("{median} / {p99}"), SIZE);
        if let Some(pool) = pool_of(found) {
            let words = say!(text, "stress-pool", drawn = text.count(pool.drawn), dropped = text.count(pool.dropped));
            pen.line(room.cut_top(LINE), &words, muted(11.0).right());
        }
    }
}

pub fn paint(pen: &mut Pen, readings: &mut Readings, is_software: bool) -> Option<Wish> {
    let text = pen.text;
    let mut room =
        pen.panel(Align2::LEFT_TOP.align_size_within_rect(vec2(WIDTH, 502.0), pen.screen.shrink(MARGIN)), 12.0);
    pen.line(room.cut_top(34.0), &text.get("stress-title").to_uppercase(), heading(22.0).tinted(AMBER));
    set_load(pen, &mut room, &mut readings.load);
    set_parts(pen, room.cut_top(180.0), readings);
    pen.switch(row(&mut room, 26.0), &text.get("stress-drawn"), &mut readings.is_drawn);
    room.cut_top(12.0);
    let label = match readings.measured {
        Some(share) => say!(text, "stress-measuring", done = text.percent(share)),
        None => text.get("stress-measure"),
    };
    let measure = pen.button(row(&mut room, 38.0), &label, true).then_some(Wish::Measure);
    let back = pen.back_button(room.cut_bottom(34.0)).then_some(Wish::Close);
    live(pen, readings, is_software);
    saved(pen, &readings.saved);
    measure.or(back)
}
