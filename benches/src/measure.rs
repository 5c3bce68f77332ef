//! Times a workload.

use crate::baseline::Baseline;
use crate::field::{Field, Workload};
use crate::statistics::{Times, milliseconds};
use serde::Serialize;
use std::time::{Duration, Instant};
use throng_compute::units::Ticks;
use throng_compute::{Gpu, Report, World};
use throng_core::{Error, Rules};

/// Stages are timed apart from the ticks, since a pass for each costs time of its own.
const MOST_STAGE_TICKS: Ticks = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub workload: Workload,
    pub monsters: u32,
    /// After the warm-up.
    pub ticks: Ticks,
    pub seed: u64,
    /// Also times the `crowd` step on the CPU, at this size.
    pub baseline: bool,
}

/// What draws a workload after each of its ticks, and so makes another workload of it.
pub trait Onlooker {
    fn name(&self) -> &'static str;
    fn begin(&mut self, world: &World) -> Result<(), Error>;
    fn look(&mut self, world: &World) -> Result<FrameCost, Error>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameCost {
    /// The CPU's time to prepare and encode it.
    pub encoding: Duration,
    pub draw_calls: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Drawing {
    pub encode_ms: Times,
    /// The most in one frame.
    pub draw_calls: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Measurement {
    pub workload: &'static str,
    pub monsters: u32,
    pub ticks: Ticks,
    pub seed: u64,
    pub hash: String,
    /// Wall time from one finished tick to the next.
    pub tick_ms: Times,
    pub baseline_ms: Option<Times>,
    /// The hash that the CPU's `crowd` ended in.
    pub baseline_hash: Option<String>,
    pub stages: Vec<Stage>,
    /// The most in one tick.
    pub dispatches: u32,
    pub readback_bytes: u64,
    pub gpu_bytes: u64,
    pub work: WorkDone,
    pub drawing: Option<Drawing>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stage {
    pub name: &'static str,
    /// The mean for a tick.
    pub ms: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WorkDone {
    /// The mean. The rest are totals.
    pub alive: f64,
    pub rays: u64,
    pub projectiles: u64,
    pub hits: u64,
    pub arcs: u64,
    pub burn_ticks: u64,
    pub reactions: u64,
    pub deaths: u64,
    pub pickups: u64,
}

impl WorkDone {
    fn add(&mut self, report: &Report) {
        self.alive += f64::from(report.alive);
        self.rays += report.work.rays;
        self.projectiles += report.work.projectiles;
        self.hits += report.work.hits;
        self.arcs += report.work.arcs;
        self.burn_ticks += report.work.burn_ticks;
        self.reactions += report.reactions.iter().map(|made| u64::from(made.count)).sum::<u64>();
        self.deaths += report.kills.iter().map(|kills| u64::from(kills.count)).sum::<u64>();
        self.pickups += report.work.pickups;
    }
}

impl Request {
    fn field(&self, gpu: &Gpu, rules: &Rules) -> Result<Field, Error> {
        Field::new(gpu, rules, self.workload, self.monsters, self.seed)
    }

    fn total_ticks(&self) -> Ticks {
        self.workload.warm_up() + self.ticks
    }
}

fn time_stages(mut field: Field, ticks: Ticks) -> Result<Vec<Stage>, Error> {
    let mut stages: Vec<Stage> = Vec::new();
    field.world().time_stages(true);
    for _ in 0..ticks {
        field.step()?;
        for timed in field.world().stage_times()? {
            let ms = milliseconds(timed.time) / f64::from(ticks);
            match stages.iter_mut().find(|stage| stage.name == timed.name) {
                Some(stage) => stage.ms += ms,
                None => stages.push(Stage { name: timed.name, ms }),
            }
        }
    }
    Ok(stages)
}

fn time_baseline(gpu: &Gpu, rules: &Rules, request: &Request) -> Result<(Times, String), Error> {
    let crowd = Request { workload: Workload::Crowd, ..*request };
    let mut baseline = Baseline::new(crowd.field(gpu, rules)?.world().snapshot()?);
    let timed = (0..crowd.total_ticks()).map(|_| {
        let start = Instant::now();
        baseline.step();
        milliseconds(start.elapsed())
    });
    let mut samples: Vec<f64> = timed.collect();
    samples.drain(..crowd.workload.warm_up() as usize);
    Ok((Times::of(samples), format!("{:016x}", baseline.hash())))
}

/// `progress` is told of each tick submitted, and how many there will be.
pub fn measure(
    gpu: &Gpu,
    rules: &Rules,
    request: &Request,
    progress: impl FnMut(Ticks, Ticks),
) -> Result<Measurement, Error> {
    measure_watched(gpu, rules, request, None, progress)
}

/// With an onlooker, a tick's time includes its frame.
pub fn measure_watched(
    gpu: &Gpu,
    rules: &Rules,
    request: &Request,
    mut onlooker: Option<&mut dyn Onlooker>,
    mut progress: impl FnMut(Ticks, Ticks),
) -> Result<Measurement, Error> {
    if request.workload.warm_up() == 0 {
        // Some drivers compile a kernel when it first runs.
        time_stages(Request { monsters: request.monsters.min(5000), ..*request }.field(gpu, rules)?, 2)?;
    }
    let mut field = request.field(gpu, rules)?;
    if let Some(onlooker) = &mut onlooker {
        onlooker.begin(field.world())?;
    }
    let mut frames = Vec::new();
    let (mut samples, mut work, mut dispatches) = (Vec::new(), WorkDone::default(), 0);
    let mut last_finished = Instant::now();
    let mut note = |report: &Report| {
        let since_last = std::mem::replace(&mut last_finished, Instant::now()).elapsed();
        if report.tick >= request.workload.warm_up() {
            samples.push(milliseconds(since_last));
            work.add(report);
        }
    };
    for tick in 0..request.total_ticks() {
        field.step()?.iter().for_each(&mut note);
        dispatches = dispatches.max(field.world().dispatches());
        let cost = onlooker.as_mut().map(|onlooker| onlooker.look(field.world())).transpose()?;
        frames.extend(cost.filter(|_| tick >= request.workload.warm_up()));
        progress(tick + 1, request.total_ticks());
    }
    while let Some(report) = field.world().next_report()? {
        note(&report);
    }
    work.alive /= f64::from(request.ticks.max(1));
    let (hash, gpu_bytes) = (field.world().hash()?.total(), field.world().gpu_bytes());

    // A pile does not last, so its stages are timed on a new one.
    if request.workload == Workload::Pile {
        drop(field);
        field = request.field(gpu, rules)?;
    }
    let stages = time_stages(field, request.ticks.min(MOST_STAGE_TICKS))?;
    let (baseline_ms, baseline_hash) =
        request.baseline.then(|| time_baseline(gpu, rules, request)).transpose()?.unzip();
    Ok(Measurement {
        workload: onlooker.map_or(request.workload.name(), |onlooker| onlooker.name()),
        monsters: request.monsters,
        ticks: request.ticks,
        seed: request.seed,
        hash: format!("{hash:016x}"),
        tick_ms: Times::of(samples),
        baseline_ms,
        baseline_hash,
        stages,
        dispatches,
        readback_bytes: World::READBACK_BYTES,
        gpu_bytes,
        work,
        drawing: frames.iter().map(|frame| frame.draw_calls).max().map(|draw_calls| Drawing {
            encode_ms: Times::of(frames.iter().map(|frame| milliseconds(frame.encoding)).collect()),
            draw_calls,
        }),
    })
}
