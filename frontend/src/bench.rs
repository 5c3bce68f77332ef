//! `throng bench`.

use crate::cli::{Bench, Shared};
use crate::fault::Fault;
use crate::frame_workload::Frames;
use crate::output;
use crate::table::{grouped, table};
use serde::Serialize;
use throng_bench::{Drawing, Measurement, Onlooker, Request, Workload};
use throng_compute::AdapterInfo;

#[derive(Serialize)]
struct Results<'a> {
    format: u32,
    version: &'static str,
    adapter: &'a AdapterInfo,
    results: Vec<Named<'a>>,
}

/// A result that still says where it came from when it is taken out of its file.
#[derive(Serialize)]
struct Named<'a> {
    #[serde(flatten)]
    measurement: &'a Measurement,
    commit: &'static str,
    cpu: &'a str,
    bounds_checks: bool,
}

fn cpu() -> String {
    let system = sysinfo::System::new_with_specifics(
        sysinfo::RefreshKind::nothing().with_cpu(sysinfo::CpuRefreshKind::nothing()),
    );
    let brand = system.cpus().first().map_or("unknown", |cpu| cpu.brand().trim());
    format!("{brand}, {} threads", std::thread::available_parallelism().map_or(1, usize::from))
}

fn ms(time: f64) -> String {
    format!("{time:.3}")
}

/// A row for each figure and a column for each size.
fn describe(results: &[Measurement]) -> String {
    let row = |name: &str, cell: &dyn Fn(&Measurement) -> String| {
        std::iter::once(name.to_owned()).chain(results.iter().map(cell)).collect::<Vec<_>>()
    };
    let count = |name: &str, count: fn(&Measurement) -> u64| row(name, &|result| grouped(count(result) as f64));
    let mut rows = vec![
        count("Ticks", |result| result.ticks.into()),
        row("Median tick, ms", &|result| ms(result.tick_ms.median)),
        row("p99 tick, ms", &|result| ms(result.tick_ms.p99)),
        row("Slowest tick, ms", &|result| ms(result.tick_ms.max)),
    ];
    if results.iter().any(|result| result.baseline_ms.is_some()) {
        let baseline = |result: &Measurement| result.baseline_ms.as_ref().map_or(f64::NAN, |times| times.median);
        rows.push(row("CPU crowd step, ms", &|result| ms(baseline(result))));
        rows.push(row("Tick / CPU step", &|result| format!("{:.2}", result.tick_ms.median / baseline(result))));
    }
    if results.iter().any(|result| result.drawing.is_some()) {
        let drawn =
            |cell: fn(&Drawing) -> String| move |result: &Measurement| result.drawing.as_ref().map_or("-".into(), cell);
        rows.push(row("Encoding a frame, ms", &drawn(|drawing| ms(drawing.encode_ms.median))));
        rows.push(row("Draw calls a frame", &drawn(|drawing| drawing.draw_calls.to_string())));
    }
    let most_stages = results.iter().map(|result| &result.stages).max_by_key(|stages| stages.len());
    for name in most_stages.into_iter().flatten().map(|stage| stage.name) {
        let time = |result: &Measurement| {
            result.stages.iter().find(|stage| stage.name == name).map_or("-".into(), |stage| ms(stage.ms))
        };
        rows.push(row(&format!("  {name}, ms"), &time));
    }
    rows.extend([
        row("Mean alive", &|result| grouped(result.work.alive)),
        count("Rays", |result| result.work.rays),
        count("Projectiles", |result| result.work.projectiles),
        count("Hits", |result| result.work.hits),
        count("Arcs", |result| result.work.arcs),
        count("Burn ticks", |result| result.work.burn_ticks),
        count("Reactions", |result| result.work.reactions),
        count("Deaths", |result| result.work.deaths),
        count("Pickups", |result| result.work.pickups),
        count("Dispatches a tick", |result| result.dispatches.into()),
        count("Readback bytes a tick", |result| result.readback_bytes),
        count("GPU bytes", |result| result.gpu_bytes),
        row("Hash", &|result| result.hash.clone()),
    ]);
    let headings = row("<Monsters", &|result| grouped(result.monsters.into()));
    table(&headings.iter().map(String::as_str).collect::<Vec<_>>(), rows)
}

pub fn bench(shared: &Shared, arguments: &Bench) -> Result<(), Fault> {
    let rules = shared.rules("night")?;
    let gpu = shared.open_gpu()?;
    let Bench { workload: (name, workload), seed, baseline, .. } = *arguments;
    let mut frames = (name == Frames::NAME).then(|| Frames::new(&gpu, &rules)).transpose()?;
    if let Some(&wanted) = arguments.monsters.iter().find(|&&monsters| monsters > gpu.most_bodies()) {
        return Err(throng_compute::Error::TooLarge { wanted, most: gpu.most_bodies() }.into());
    }
    let mut results = Vec::new();
    for &monsters in &arguments.monsters {
        let ticks = arguments.ticks.unwrap_or(if monsters > 10_000 { 120 } else { 600 });
        let bar = output::progress_bar(1).with_message(format!("{name} at {}", grouped(monsters.into())));
        results.push(throng_bench::measure_watched(
            &gpu,
            &rules,
            &Request { workload, monsters, ticks, seed, baseline },
            frames.as_mut().map(|frames| frames as &mut dyn Onlooker),
            |done, all| {
                bar.set_length(all.into());
                bar.set_position(done.into());
            },
        )?);
    }

    let (adapter, cpu) = (gpu.info(), &cpu());
    if shared.json {
        let named = |measurement| Named { measurement, commit: env!("THRONG_COMMIT"), cpu, bounds_checks: true };
        output::json(&Results {
            format: 1,
            version: env!("CARGO_PKG_VERSION"),
            adapter,
            results: results.iter().map(named).collect(),
        })?;
    } else {
        let kind = if adapter.software { "a software driver" } else { "a GPU" };
        output::text(&format!("{name} on {}, {kind}. CPU: {cpu}.\n\n{}", adapter.name, describe(&results)))?;
    }
    let differs = |result: &&Measurement| {
        workload == Workload::Crowd && result.baseline_hash.as_ref().is_some_and(|hash| *hash != result.hash)
    };
    match results.iter().find(differs) {
        Some(result) => {
            Err(Fault::Failed(format!("at {} monsters the CPU and the GPU ended in different states", result.monsters)))
        }
        None => Ok(()),
    }
}
