//! Times a workload.

mod load;
#[doc(hidden)]
pub mod size_sweep;

use crate::results::SIXTIETH_MS;
use crate::results::compare::LEAST_REPEATS;
use crate::results::measurement::{Bandwidth, Measurement, Repeat, Stage, TickProfile, WorkDone};
use crate::results::statistics::{Times, milliseconds};
use crate::workload::{Costs, IN_FLIGHT, Progress, Run, Workload};
use crate::workloads::Fight;
use crate::workloads::kernels::PlainCopy;
use load::LoadMeter;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use throng_compute::Gpu;
use throng_compute::limits::LAST_TICK;
use throng_compute::units::Ticks;
use throng_core::Error;

/// Stages are timed apart from the ticks, since a pass for each costs time of its own.
const USUAL_STAGED_TICKS: Ticks = 30;
const WORST_TICKS: usize = 10;
const USUAL_REPEATS: u32 = 5;
/// Unless a number was asked for, no repeat starts that would end after this.
const REPEATING: Duration = Duration::from_secs(3);
/// Those that a comparison needs may take this long.
const REPEATING_TO_COMPARE: Duration = Duration::from_secs(30);
/// A tick is noise if it took this many times as long as in another run.
const NOISE_FACTOR: f64 = 1.5;
const COPIES: Ticks = 20;
/// How far timestamps may run past the wall clock before they are disbelieved.
const CLOCK_SLACK: f64 = 1.05;

/// How to [`measure`] a workload.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The size. The workload may [round](Workload::size_near) it.
    pub monsters: u32,
    /// After the warm-up. With 0, the workload's usual number.
    pub ticks: Ticks,
    /// For the workload's random numbers.
    pub seed: u64,
    /// Each is a new run with its own warm-up. With 0, as many up to five as fit in a few seconds.
    pub repeats: u32,
    /// With 0 `repeats`, goes on for longer to get the three that a [comparison](crate::Comparison) needs.
    pub to_compare: bool,
    /// Times the CPU's step of this fight's crowd too.
    pub baseline: Option<&'a Fight>,
    /// Times the stages of every tick, in two runs of their own, and lists the worst.
    pub profiles_all: bool,
    /// Setting it from another thread ends the measurement with an error.
    pub stop: Option<&'a AtomicBool>,
}

impl Request<'_> {
    /// The usual ticks and repeats at this size, with seed 1.
    pub fn new(monsters: u32) -> Self {
        Self {
            monsters,
            ticks: 0,
            seed: 1,
            repeats: 0,
            to_compare: false,
            baseline: None,
            profiles_all: false,
            stop: None,
        }
    }
}

/// One repeat.
struct Lap {
    times: Times,
    work: WorkDone,
    costs: Costs,
    cpu_stages: Vec<Stage>,
}

/// What the CPU did in a tick of `tick_ms`, from the run's totals before and after some ticks.
fn cpu_stages(before: &[Stage], after: Vec<Stage>, ticks: Ticks, tick_ms: f64) -> Vec<Stage> {
    let mean = |(after, before): (Stage, &Stage)| Stage { ms: (after.ms - before.ms) / f64::from(ticks), ..after };
    let known = Vec::from_iter(after.into_iter().zip(before).map(mean));
    let rest = (tick_ms - known.iter().map(|stage| stage.ms).sum::<f64>()).max(0.0);
    let rules = (!known.is_empty()).then(|| Stage { name: "rules".into(), ms: rest });
    rules.into_iter().chain(known).collect()
}

fn lap(run: &mut dyn Run, warm_up: Ticks, ticks: Ticks, progress: Progress) -> Result<Lap, Error> {
    let (mut samples, mut work, mut last_finished) = (Vec::new(), Vec::new(), Instant::now());
    let (all, mut dispatches) = (warm_up + ticks, 0);
    let mut cpu_before = run.cpu_times();
    for tick in 0..all + IN_FLIGHT {
        // The clock is read before the next submission, which on some drivers waits for the last.
        if let Some(due) = tick.checked_sub(IN_FLIGHT) {
            work.push(run.wait(due)?);
            samples.push(milliseconds(std::mem::replace(&mut last_finished, Instant::now()).elapsed()));
            if due + 1 == warm_up {
                cpu_before = run.cpu_times();
            }
        }
        if tick < all {
            run.step()?;
            dispatches = dispatches.max(run.costs().dispatches);
            progress(tick + 1, all)?;
        }
    }
    let times = Times::of(samples.split_off(warm_up as usize));
    Ok(Lap {
        cpu_stages: cpu_stages(&cpu_before, run.cpu_times(), ticks, times.mean),
        times,
        work: WorkDone::over(&work[warm_up as usize..]),
        costs: Costs { dispatches, ..run.costs() },
    })
}

fn profile(run: &mut dyn Run, ticks: std::ops::Range<Ticks>) -> Result<Vec<TickProfile>, Error> {
    let profiled = ticks.map(|tick| {
        let (cpu_before, start) = (run.cpu_times(), Instant::now());
        let (work, stages) = run.step_timed()?;
        let ms = milliseconds(start.elapsed());
        let (stages, cpu_stages) =
            (stages.iter().map(Stage::from).collect(), cpu_stages(&cpu_before, run.cpu_times(), 1, ms));
        Ok(TickProfile { tick, ms, stages, cpu_stages, work, noise: false })
    });
    profiled.collect()
}

/// The quicker of two runs. A spike of the fight's is in both, and one of the machine's seldom is.
fn with_noise_marked(mut runs: [Vec<TickProfile>; 2]) -> Vec<TickProfile> {
    let total = |ticks: &[TickProfile]| ticks.iter().map(|tick| tick.ms).sum::<f64>();
    runs.sort_by(|one, other| total(one).total_cmp(&total(other)));
    let [mut ticks, again] = runs;
    ticks.iter_mut().zip(again).for_each(|(tick, twin)| tick.noise = tick.ms > twin.ms * NOISE_FACTOR);
    ticks
}

fn bandwidth(gpu: &Gpu, moved_bytes: u64, tick_ms: f64) -> Result<Bandwidth, Error> {
    let size = PlainCopy::size_that_moves(moved_bytes).min(gpu.most_bodies());
    let copy = lap(&mut *PlainCopy.start(gpu, size, 0)?, PlainCopy.warm_up(), COPIES, &mut |_, _| Ok(()))?;
    let rate = |bytes: u64, ms: f64| bytes as f64 / ms / 1e6;
    Ok(Bandwidth {
        moved_bytes,
        gb_a_second: rate(moved_bytes, tick_ms),
        copy_gb_a_second: rate(copy.costs.moved_bytes, copy.times.median),
    })
}

impl Measurement {
    fn add_profile(&mut self, profile: Vec<TickProfile>, lists_worst: bool) {
        self.staged_tick_ms = profile.iter().map(|tick| tick.ms).sum::<f64>() / profile.len().max(1) as f64;
        self.stages = Stage::means(&profile);
        if self.stages.iter().map(|stage| stage.ms).sum::<f64>() > self.staged_tick_ms * CLOCK_SLACK {
            self.stages.clear();
        }
        if lists_worst {
            self.worst_ticks.clone_from(&profile);
            self.worst_ticks.sort_by(|one, other| other.ms.total_cmp(&one.ms));
            self.worst_ticks.truncate(WORST_TICKS);
        }
        self.profile = profile;
    }

    fn add_laps(&mut self, mut laps: Vec<Lap>) {
        self.repeats = laps.iter().map(|lap| Repeat { median: lap.times.median, p99: lap.times.p99 }).collect();
        laps.sort_by(|one, other| one.times.median.total_cmp(&other.times.median));
        let Lap { times, work, costs, cpu_stages } = laps.swap_remove(laps.len() / 2);
        self.missed = times.samples.iter().filter(|&&ms| ms > SIXTIETH_MS).count() as f64 / times.samples.len() as f64;
        (self.tick_ms, self.work, self.cpu_stages) = (times, work, cpu_stages);
        (self.dispatches, self.readback_bytes, self.gpu_bytes) =
            (costs.dispatches, costs.readback_bytes, costs.gpu_bytes);
    }
}

/// Times a workload at one size.
///
/// `progress` is told of each tick submitted, and how many its repeat has. The repeats of an
/// [exact](Workload::is_exact) workload must end in one hash. In a fight, it is a fault of the device if they do not.
pub fn measure(
    gpu: &Gpu,
    workload: &dyn Workload,
    request: &Request,
    mut progress: impl FnMut(Ticks, Ticks),
) -> Result<Measurement, Error> {
    let (monsters, seed, warm_up) = (workload.admit(gpu, request.monsters)?, request.seed, workload.warm_up());
    let ticks = if request.ticks == 0 { workload.usual_ticks(monsters) } else { request.ticks };
    if u64::from(warm_up) + u64::from(ticks) > LAST_TICK.into() {
        return Err(Error::Invalid(format!("a measurement has at most {LAST_TICK} ticks, its warm-up included")));
    }
    let mut found = Measurement { workload: workload.name().into(), monsters, ticks, seed, ..Measurement::default() };
    let mut progress = |done, all| {
        progress(done, all);
        let is_stopped = request.stop.is_some_and(|stop| stop.load(Relaxed));
        if is_stopped { Err(Error::Invalid("the measurement was stopped".into())) } else { Ok(()) }
    };
    found.model = workload.observe(gpu, (monsters, seed, ticks), &mut progress)?;
    let start = || workload.start(gpu, monsters, seed);
    let staged_ticks = if request.profiles_all { ticks } else { ticks.min(USUAL_STAGED_TICKS) };
    // What has no warm-up changes as it goes, so its stages are those of its first ticks.
    let profiles_apart = request.profiles_all || warm_up == 0;
    let profile_apart = || {
        let mut run = start()?;
        profile(&mut *run, 0..warm_up).and_then(|_| profile(&mut *run, warm_up..warm_up + staged_ticks))
    };
    let first_profile = if request.profiles_all { profile_apart()? } else { Vec::new() };
    if warm_up == 0 && !request.profiles_all && found.model.is_none() {
        // Some drivers compile a kernel when it first runs.
        profile(&mut *workload.start(gpu, monsters.min(5000), seed)?, 0..staged_ticks)?;
    }

    let (mut laps, began, load) = (Vec::new(), Instant::now(), LoadMeter::start());
    let limit = |done: u32| {
        if request.to_compare && (done as usize) < LEAST_REPEATS { REPEATING_TO_COMPARE } else { REPEATING }
    };
    let wants_more = |done: u32| match request.repeats {
        0 => done == 0 || (done < USUAL_REPEATS && began.elapsed() / done * (done + 1) < limit(done)),
        repeats => done < repeats,
    };
    while wants_more(laps.len() as u32) {
        let mut run = start()?;
        laps.push(lap(&mut *run, warm_up, ticks, &mut progress)?);
        let hash = if workload.is_exact() { format!("{:016x}", run.hash()?) } else { String::new() };
        if laps.len() == 1 {
            (found.hash, found.drawing) = (hash, run.drawing());
            if !profiles_apart {
                // The first may wait for a kernel that only timed stages need.
                let first = warm_up + ticks;
                found.add_profile(profile(&mut *run, first..first + 1 + staged_ticks)?.split_off(1), false);
            }
        } else if hash != found.hash {
            let fault = format!("two runs of the same {} ended in {} and {hash}", found.workload, found.hash);
            return Err(match run.world() {
                Some(_) => throng_compute::Error::Device(fault).into(),
                None => Error::Mismatch(format!(
                    "{fault}. Its result may depend on the order of threads, as a sum of floats does. A model can set \
                     `ordered = true`, and a `Workload` can say that it is not exact"
                )),
            });
        }
    }
    found.load = load.read();
    let moved_bytes = laps[0].costs.moved_bytes;
    found.add_laps(laps);
    if request.profiles_all {
        found.add_profile(with_noise_marked([first_profile, profile_apart()?]), true);
    } else if profiles_apart {
        found.add_profile(profile_apart()?, false);
    }
    found.bandwidth = (moved_bytes > 0).then(|| bandwidth(gpu, moved_bytes, found.tick_ms.median)).transpose()?;
    let on_cpu = request.baseline.map(|fight| fight.time_on_cpu(gpu, monsters, seed, ticks));
    (found.baseline_ms, found.baseline_hash) = on_cpu.transpose()?.unzip();
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tick(tick: Ticks, ms: f64, stages: &[(&str, f64)]) -> TickProfile {
        let stages = stages.iter().map(|&(name, ms)| Stage { name: name.into(), ms }).collect();
        TickProfile { tick, ms, stages, ..TickProfile::default() }
    }

    #[test]
    fn the_worst_ticks_are_one_runs_and_a_spike_that_the_other_lacks_is_noise() {
        let run = |times: [f64; 4]| Vec::from_iter(times.into_iter().zip(0..).map(|(ms, nth)| tick(nth, ms, &[])));
        let marked = with_noise_marked([run([30.0, 9.0, 1.0, 1.0]), run([1.0, 10.0, 8.0, 1.2])]);
        let found = Vec::from_iter(marked.iter().map(|tick| (tick.ms, tick.noise)));
        assert_eq!(found, [(1.0, false), (10.0, false), (8.0, true), (1.2, false)]);
    }

    #[test]
    fn the_rules_get_the_time_that_no_other_part_accounts_for() {
        let stages = |parts: &[(&str, f64)]| tick(0, 0.0, parts).stages;
        let (before, after) =
            (stages(&[("bots", 5.0), ("waiting", 1.0)]), stages(&[("bots", 15.0), ("waiting", 21.0)]));
        assert_eq!(cpu_stages(&before, after, 10, 3.5), stages(&[("rules", 0.5), ("bots", 1.0), ("waiting", 2.0)]));
        assert_eq!(cpu_stages(&[], Vec::new(), 10, 3.5), []);
    }

    #[test]
    fn stages_are_averaged_in_order_and_disbelieved_past_the_wall_clock() {
        let mut found = Measurement::default();
        found.add_profile(vec![tick(0, 3.0, &[("b", 2.0)]), tick(1, 9.0, &[("a", 4.0), ("b", 4.0)])], true);
        assert_eq!((found.staged_tick_ms, &found.stages), (6.0, &tick(0, 0.0, &[("a", 2.0), ("b", 3.0)]).stages));
        assert_eq!(found.worst_ticks.iter().map(|worst| worst.tick).collect::<Vec<_>>(), [1, 0]);
        found.add_profile(vec![tick(0, 3.0, &[("b", 4.0)])], false);
        assert_eq!(found.stages, []);
    }
}
