//! The report of a benchmark.

use super::chart::{Chart, Line};
use super::model::{columns, label, setting, swept};
use super::{Part, Report, Table, grouped, ms};
use crate::results::measurement::{Measurement, Stage, TickProfile};
use crate::results::{Origin, Record, Results, SixtyHertz};
use std::collections::BTreeSet;

const SLOWEST_STAGES: usize = 3;

fn titled(key: &str) -> String {
    key[..1].to_uppercase() + &key[1..].replace('_', " ")
}

/// Picks the GPU's stages or the CPU's.
type Stages = fn(&Measurement) -> &[Stage];
const GPU: Stages = |found| &found.stages;
const CPU: Stages = |found| &found.cpu_stages;

fn stage_names(results: &Results, side: Stages) -> Vec<&str> {
    let fullest = results.measurements().map(side).max_by_key(|stages| stages.len());
    let (all, mut seen) = (fullest.into_iter().chain(results.measurements().map(side)).flatten(), BTreeSet::new());
    all.map(|stage| stage.name.as_str()).filter(|name| seen.insert(*name)).collect()
}

fn stage_ms(stages: &[Stage], name: &str) -> Option<f64> {
    stages.iter().find(|stage| stage.name == name).map(|stage| stage.ms)
}

/// A row for each figure that any size has, and a column for each size.
fn figures(results: &Results) -> Table {
    let mut rows = Vec::new();
    let mut row = |name: &str, cell: &dyn Fn(&Measurement) -> Option<String>| {
        if results.measurements().any(|found| cell(found).is_some()) {
            let cells = results.measurements().map(|found| cell(found).unwrap_or_else(|| "-".into()));
            rows.push(std::iter::once(name.into()).chain(cells).collect());
        }
    };
    let counted = |count: f64| (count > 0.0).then(|| grouped(count));
    // Those that are the same throughout are in the line above the table.
    for name in swept(results) {
        row(&format!("Set: {name}"), &|found| Some(setting(found, name)?.to_string()));
    }
    row("Ticks × repeats", &|found| Some(format!("{} × {}", found.ticks, found.repeats.len())));
    row("Median tick, ms", &|found| Some(ms(found.tick_ms.median)));
    row("Mean tick, ms", &|found| Some(ms(found.tick_ms.mean)));
    for name in stage_names(results, CPU) {
        row(&format!("  CPU: {name}"), &|found| stage_ms(CPU(found), name).map(ms));
    }
    row("p99 tick, ms", &|found| Some(ms(found.tick_ms.p99)));
    row("Slowest tick, ms", &|found| Some(ms(found.tick_ms.max)));
    row("Ticks that missed 60 Hz", &|found| Some(format!("{:.1}%", found.missed * 100.0)));
    row("Load from other programs", &|found| Some(format!("{:.0}%", found.load? * 100.0)));
    row("CPU crowd step, ms", &|found| Some(ms(found.baseline_ms.as_ref()?.median)));
    row("Tick / CPU step", &|found| Some(format!("{:.2}", found.tick_ms.median / found.baseline_ms.as_ref()?.median)));
    row("Encoding a frame, ms", &|found| Some(ms(found.drawing.as_ref()?.encode_ms.median)));
    row("Draw calls a frame", &|found| Some(found.drawing.as_ref()?.draw_calls.to_string()));
    row("Effects drawn", &|found| Some(found.drawing.as_ref()?.effects?.drawn.to_string()));
    row("Effects dropped", &|found| Some(found.drawing.as_ref()?.effects?.dropped.to_string()));
    row("Tick with timed stages, ms", &|found| found.stages.first().map(|_| ms(found.staged_tick_ms)));
    for name in stage_names(results, GPU) {
        row(&format!("  {name}"), &|found| stage_ms(GPU(found), name).map(ms));
    }
    row("Moved, GB/s", &|found| Some(format!("{:.2}", found.bandwidth?.gb_a_second)));
    row("A plain copy, GB/s", &|found| Some(format!("{:.2}", found.bandwidth?.copy_gb_a_second)));
    row("Mean alive", &|found| counted(found.work.alive));
    row("Mean walking", &|found| counted(found.work.walking));
    row("Mean in flight", &|found| counted(found.work.in_flight));
    for (nth, (key, _)) in crate::WorkDone::default().totals().into_iter().enumerate() {
        row(&titled(key), &|found| counted(found.work.totals()[nth].1 as f64));
    }
    row("Candidates read, each", &|found| Some(format!("{:.2}", found.model.as_ref()?.mean.candidates)));
    row("True neighbours, each", &|found| Some(format!("{:.2}", found.model.as_ref()?.mean.neighbours)));
    row("  at the end", &|found| Some(format!("{:.2}", found.model.as_ref()?.last.neighbours)));
    for name in columns(results) {
        row(&format!("Mean {name} at the end"), &|found| {
            Some(format!("{:.4}", found.model.as_ref()?.means.get(name)?))
        });
    }
    row("Difference from all pairs", &|found| Some(format!("{:.1e}", found.model.as_ref()?.all_pairs_difference)));
    row("Dispatches a tick", &|found| counted(found.dispatches.into()));
    row("Readback bytes a tick", &|found| counted(found.readback_bytes as f64));
    row("GPU bytes", &|found| counted(found.gpu_bytes as f64));
    row("Hash", &|found| Some(found.hash.clone()).filter(|hash| !hash.is_empty()));
    let sizes = results.measurements().map(|found| grouped(found.monsters.into()));
    let what = if results.measurements().any(|found| found.model.is_some()) { "<Agents" } else { "<Monsters" };
    Table { headings: std::iter::once(what.into()).chain(sizes).collect(), rows }
}

fn worst_tick(tick: &TickProfile) -> Vec<String> {
    // The CPU waits while the GPU's stages run, and a software driver runs them as they are submitted.
    let own = tick.cpu_stages.iter().filter(|stage| !["waiting", "submitting"].contains(&&*stage.name));
    let mut stages: Vec<_> = tick.stages.iter().chain(own).collect();
    stages.sort_by(|one, other| other.ms.total_cmp(&one.ms));
    let slowest: Vec<_> =
        stages.iter().take(SLOWEST_STAGES).map(|stage| format!("{} {}", stage.name, ms(stage.ms))).collect();
    let totals = tick.work.totals().into_iter().filter(|(_, total)| *total > 0);
    let work: Vec<_> =
        totals.map(|(key, total)| format!("{} {}", key.replace('_', " "), grouped(total as f64))).collect();
    vec![
        tick.tick.to_string(),
        ms(tick.ms),
        if tick.noise { "noise" } else { "" }.into(),
        grouped(tick.work.alive),
        slowest.join(", "),
        work.join(", "),
    ]
}

pub(super) fn provenance(results: &Results, origin: &Origin) -> String {
    format!("{}. Throng {} ({}). CPU: {}.", results.adapter.driver, origin.version, origin.commit, origin.cpu)
}

pub(super) fn data(results: &Results) -> Table {
    let settings = BTreeSet::from_iter(results.measurements().flat_map(Measurement::settings).map(|setting| setting.0));
    let (model_columns, stages) = (columns(results), [GPU, CPU].map(|side| stage_names(results, side)));
    let cells = |Record { measurement: found, origin }: &Record| {
        let (adapter, model) = (origin.adapter.as_ref().unwrap_or(&results.adapter), found.model.as_ref());
        let known = |value: Option<f64>| value.map(|value| value.to_string()).unwrap_or_default();
        let times = &found.tick_ms;
        let fixed = [
            ("workload", found.workload.clone()),
            ("monsters", found.monsters.to_string()),
            ("ticks", found.ticks.to_string()),
            ("seed", found.seed.to_string()),
            ("repeats", found.repeats.len().to_string()),
            ("median_ms", times.median.to_string()),
            ("mean_ms", times.mean.to_string()),
            ("p99_ms", times.p99.to_string()),
            ("max_ms", times.max.to_string()),
            ("baseline_ms", known(found.baseline_ms.as_ref().map(|times| times.median))),
            ("gb_a_second", known(found.bandwidth.map(|moved| moved.gb_a_second))),
            ("copy_gb_a_second", known(found.bandwidth.map(|moved| moved.copy_gb_a_second))),
            ("dispatches", found.dispatches.to_string()),
            ("readback_bytes", found.readback_bytes.to_string()),
            ("gpu_bytes", found.gpu_bytes.to_string()),
            ("hash", found.hash.clone()),
            ("adapter", adapter.name.clone()),
            ("driver", adapter.driver.clone()),
            ("software", adapter.software.to_string()),
            ("version", origin.version.clone()),
            ("commit", origin.commit.clone()),
            ("alive", found.work.alive.to_string()),
        ];
        let work = found.work.totals().into_iter().map(|(key, total)| (key, total.to_string()));
        let stages = [(GPU, "stage"), (CPU, "cpu")].into_iter().zip(&stages).flat_map(|((side, suffix), names)| {
            let cell = move |name| (format!("{name}_{suffix}_ms"), known(stage_ms(side(found), name)));
            names.iter().copied().map(cell)
        });
        let means = [("walking", found.work.walking), ("in_flight", found.work.in_flight), ("missed", found.missed)];
        let later = means.map(|(key, mean)| (key, Some(mean))).into_iter().chain([("load", found.load)]);
        let later = later.map(|(key, value)| (key.into(), known(value)));
        let census = [
            ("candidates", model.map(|model| model.mean.candidates)),
            ("neighbours", model.map(|model| model.mean.neighbours)),
        ];
        let census = census.into_iter().filter(|_| !settings.is_empty()).map(|(key, mean)| (key.into(), mean));
        let set = settings.iter().map(|name| (format!("set_{name}"), setting(found, name)));
        let means = model_columns
            .iter()
            .map(|&name| (format!("mean_{name}"), model.and_then(|model| model.means.get(name).copied())));
        let later = later.chain(census.chain(set).chain(means).map(|(key, value)| (key, known(value))));
        fixed.into_iter().chain(work).map(|(key, cell)| (key.into(), cell)).chain(stages).chain(later).unzip()
    };
    let (headings, rows): (Vec<Vec<String>>, _) = results.results.iter().map(cells).unzip();
    Table { headings: headings.into_iter().next().unwrap_or_default(), rows }
}

fn by_size(results: &Results) -> Chart {
    let line = |name: &str, time: fn(&Measurement) -> Option<f64>| {
        let mut points: Vec<(f64, f64)> =
            results.measurements().filter_map(|found| Some((found.monsters.into(), time(found)?))).collect();
        points.sort_by(|one, other| one.0.total_cmp(&other.0));
        (name.into(), points)
    };
    let mut lines: Vec<Line> = vec![
        line("Median", |found| Some(found.tick_ms.median)),
        line("p99", |found| Some(found.tick_ms.p99)),
        line("CPU crowd step", |found| Some(found.baseline_ms.as_ref()?.median)),
        line("60 Hz", |_| Some(1000.0 / 60.0)),
    ];
    lines.retain(|line| !line.1.is_empty());
    Chart::logarithmic("A tick by size", ["Monsters", "ms"], lines)
}

impl Report {
    fn conclude(&mut self, results: &Results, workload: &str) {
        let size = |size: u32| grouped(size.into());
        let held = results.sixty_hertz.map(|held| match held {
            SixtyHertz::About(monsters) => format!("about {}", size(monsters)),
            SixtyHertz::AtLeast(monsters) => format!("at least {}", size(monsters)),
            SixtyHertz::Under(monsters) => format!("fewer than {}", size(monsters)),
        });
        if let Some(held) = held.filter(|_| !["scan", "grid", "rays", "copy", "idle"].contains(&workload)) {
            self.say(format!("This machine holds {held} monsters of {workload} at 60 Hz, in 99 ticks of 100."));
        }
        if results.measurements().any(|found| found.baseline_ms.is_some()) {
            self.say(match results.overtakes_cpu_at {
                Some(monsters) => format!("From {} on, its tick is quicker than the CPU's crowd step.", size(monsters)),
                None => "At the largest size, its tick is still no quicker than the CPU's crowd step.".into(),
            });
        }
    }

    /// Of a benchmark. Each workload has a section, and so does each adapter unless they shared a sweep.
    pub fn of_results(results: &Results) -> Self {
        let (mut sections, is_sweep) = (Vec::<Results>::new(), !swept(results).is_empty());
        let load = |Record { measurement: found, .. }: &Record| {
            (found.workload.clone(), found.model.as_ref().map(|model| model.source.clone()))
        };
        for record in &results.results {
            let adapter = record.origin.adapter.as_ref().unwrap_or(&results.adapter);
            let is_its = |section: &Results| {
                (is_sweep || section.adapter == *adapter) && load(&section.results[0]) == load(record)
            };
            match sections.iter_mut().find(|section| is_its(section)) {
                Some(section) => section.results.push(record.clone()),
                None => sections.push(Results { results: vec![record.clone()], ..Results::new(adapter) }),
            }
        }
        sections.iter_mut().for_each(Results::conclude);
        let names = BTreeSet::from_iter(results.measurements().map(|found| found.workload.as_str()));
        let parts = sections.iter().flat_map(|section| Self::of_workload(section).parts).collect();
        Self { title: format!("Throng: {}", Vec::from_iter(names).join(", ")), parts, data: data(results) }
    }

    fn of_workload(results: &Results) -> Self {
        let Some(Record { measurement: largest, origin }) =
            results.results.iter().max_by_key(|record| record.measurement.monsters)
        else {
            return Self::default();
        };
        let (workload, adapter, mut report) = (&largest.workload, &results.adapter, Self::default());
        let kind = if adapter.software { "a software driver, whose times are not a GPU's" } else { "a GPU" };
        report.say(format!("{workload} on {}, {kind}.", adapter.name));
        report.say(provenance(results, origin));
        let swept = swept(results);
        if let Some(model) = &largest.model {
            let fixed =
                Vec::from_iter(model.parameters.keys().map(String::as_str).filter(|name| !swept.contains(name)));
            report.say(format!(
                "The model's files have the hash {}{}.",
                model.source,
                label(largest, &fixed).replacen(',', ", and it has", 1)
            ));
        }
        if results.results.iter().flat_map(|record| &record.origin.adapter).any(|other| other != adapter) {
            report.say("Some of these ran on other adapters, so their times cannot be compared. The CSV names each.");
        }
        report.parts.push(Part::Table(figures(results)));
        results.load_warning().into_iter().for_each(|warning| report.say(warning));
        if !swept.is_empty() {
            report.chart_sweep(results, &swept);
        } else if results.results.len() > 1 {
            report.conclude(results, workload);
            report.parts.push(Part::Chart(by_size(results)));
        }
        for found in results.measurements().filter(|found| !found.worst_ticks.is_empty()) {
            let size =
                if found.monsters > 0 { format!(" at {}", grouped(found.monsters.into())) } else { String::new() };
            report.say(format!("The worst ticks{size}, with their stages timed:"));
            let headings = ["Tick", "ms", "<", "Alive", "<Slowest stages, ms", "<Work"];
            report.parts.push(Part::Table(Table::new(&headings, found.worst_ticks.iter().map(worst_tick))));
            if found.worst_ticks.iter().any(|tick| tick.noise) {
                report.say(
                    "A tick marked as noise was far quicker in another run, so its work does not explain its time.",
                );
            }
        }
        report.chart_steps(results, &swept);
        let size = grouped(largest.monsters.into()) + &label(largest, &swept);
        // The chart shows the run that the worst ticks came from.
        let ticks = if largest.worst_ticks.is_empty() || largest.profile.is_empty() {
            (0..).map(f64::from).zip(largest.tick_ms.samples.iter().copied()).collect()
        } else {
            largest.profile.iter().map(|tick| (tick.tick.into(), tick.ms)).collect()
        };
        report.parts.push(Part::Chart(Chart::lines(
            format!("Each tick at {size}"),
            ["Tick", "ms"],
            vec![("Wall time".into(), ticks)],
        )));
        if !largest.stages.is_empty() {
            let stages = largest.stages.iter().map(|stage| (stage.name.clone(), stage.ms)).collect();
            report.parts.push(Part::Chart(Chart::bars(format!("Stages at {size}"), "ms", stages)));
        }
        let animations =
            largest.model.iter().map(|model| &model.animation).filter(|animation| !animation.frames.is_empty());
        report.parts.extend(animations.map(|animation| Part::Animation(animation.title(&size), animation.clone())));
        report
    }
}
