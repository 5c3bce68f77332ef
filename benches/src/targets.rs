//! The table of targets, measured within a time limit on any adapter.

use crate::measure::{Request, measure};
use crate::pinned::Check;
use crate::results::measurement::Measurement;
use crate::results::statistics::{Times, grouped};
use crate::workload::Workload;
use crate::workloads::scripted::{Script, Scripted};
use crate::workloads::{Circles, Fight};
use serde::Serialize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use throng_compute::Gpu;
use throng_core::{Error, Rules, Scenario};

const MOST_ROUNDS: usize = 5;
const SMALL: u32 = 10_000;
const LARGE: u32 = 100_000;
const MILLION: u32 = 1_000_000;
/// On a slow adapter the sizes are divided by one of these.
const DIVISORS: [u32; 3] = [1, 10, 100];
/// The size of `combat` from which a round's time is foreseen.
const PROBE: u32 = 30_000;
/// A round at full size does about as much as this many ticks of the probe.
const PROBES_A_ROUND: f64 = 22_000.0;

/// One row of the table.
#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    pub name: String,
    /// Over the rounds, as are the next two.
    pub median: f64,
    pub least: f64,
    pub most: f64,
    /// At most: on lavapipe 26 for a software driver, and on an H100 for a GPU. Smaller sizes have none.
    pub target: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct Targets {
    /// How many times smaller than the table's own the sizes were.
    pub divisor: u32,
    pub rounds: usize,
    pub figures: Vec<Figure>,
    /// For each workload and size, the round whose median tick is in the middle. Its repeats are the rounds.
    pub measurements: Vec<Measurement>,
    pub checks: Vec<Check>,
}

/// A figure's name and value, and its targets on lavapipe 26 and on an H100.
type Row = (String, f64, Option<f64>, Option<f64>);

struct Round {
    rows: Vec<Row>,
    measurements: Vec<Measurement>,
}

/// The furthest that any count of work, for each monster and tick, is from the smaller size's, in percent.
fn work_gap(large: &Measurement, small: &Measurement) -> f64 {
    let each = |found: &Measurement| {
        let whole = f64::from(found.monsters) * f64::from(found.ticks);
        found.work.totals().into_iter().map(move |(_, total)| total as f64 / whole)
    };
    each(large).zip(each(small)).map(|(large, small)| (large / small - 1.0).abs() * 100.0).fold(0.0, f64::max)
}

/// Two heroes with 500 monsters each, this many metres to either side of the centre.
fn two_fights(name: &str, [east, north]: [i32; 2]) -> Result<Scripted, Error> {
    let fight = |side: i32| {
        let [east, north, inward] = [east * side, north * side, north * side - 15 * side];
        format!(
            "[[hero]]\nbot = true\nat = [{east}, {north}]\n[[crowd]]\nkind = 'husk'\ncount = 500\nat = [{east}, {inward}]\nradius = 10\n"
        )
    };
    let text = format!("seconds = 6\nrules.hero.health = 1e6\n{}{}", fight(1), fight(-1));
    let scenario = Scenario::parse(name, &text, None)?;
    // Its stages are timed in the last second.
    Ok(Scripted { name: name.into(), timed: 60..300, script: Script::Scenario(Box::new(scenario)) })
}

/// The least divisor with which two rounds should fit.
fn divisor_for(probe_ms: f64, time_left: Duration) -> u32 {
    let fits = |divisor: &u32| 2.0 * probe_ms * PROBES_A_ROUND / 1000.0 / f64::from(*divisor) < time_left.as_secs_f64();
    DIVISORS.into_iter().find(fits).unwrap_or(DIVISORS[DIVISORS.len() - 1])
}

struct Timer<'a> {
    gpu: &'a Gpu,
    rules: Rules,
    deadline: Instant,
    progress: &'a dyn Fn(&str),
}

impl Timer<'_> {
    fn measure(&self, workload: &dyn Workload, request: Request) -> Result<Measurement, Error> {
        (self.progress)(&format!("{} at {}", workload.name(), grouped(request.monsters.into())));
        let is_late = AtomicBool::new(false);
        let request = Request { repeats: 1, stop: Some(&is_late), ..request };
        measure(self.gpu, workload, &request, |_, _| is_late.store(Instant::now() > self.deadline, Relaxed))
    }

    fn round(&self, divisor: u32) -> Result<Round, Error> {
        let (rules, mut measurements) = (&self.rules, Vec::new());
        let [crowd, combat, pile, battle] =
            [Fight::crowd, Fight::combat, Fight::pile, Fight::battle].map(|of| of(rules));
        let mut time = |workload: &dyn Workload, monsters: u32| {
            let baseline = (workload.name() == "crowd").then_some(&crowd);
            let found = self.measure(workload, Request { baseline, ..Request::new(monsters) });
            found.inspect(|found| measurements.push(found.clone()))
        };
        let median = |found: &Measurement| found.tick_ms.median;
        let sizes = [SMALL / divisor.min(10), LARGE / divisor, MILLION / divisor];
        let [least, middle, most] = sizes.map(|size| grouped(size.into()));
        let (few, small) = (time(&battle, 280)?, time(&battle, sizes[0])?);
        let (large, million) = (time(&battle, sizes[1])?, time(&battle, sizes[2])?);
        let (few_in_combat, fight) = (time(&combat, 280)?, median(&time(&combat, sizes[1])?));
        let (piled, walking) = (time(&pile, sizes[1])?.tick_ms.max, time(&crowd, sizes[1])?);
        let cpu = walking.baseline_ms.as_ref().map_or(f64::NAN, |times| times.median);
        let near = median(&time(&two_fights("near fights", [30, 0])?, 1000)?);
        let far = median(&time(&two_fights("far fights", [940, 940])?, 1000)?);
        let mut rows = vec![
            ("battle at 280, ms".into(), median(&few), None, Some(0.1)),
            (format!("battle at {middle}, ms"), median(&large), None, None),
            (format!("battle at {most}, ms"), median(&million), None, Some(1.0)),
            (format!("battle at {most} / at {middle}"), median(&million) / median(&large), Some(11.0), None),
            (
                format!("battle at {most}, bytes a monster"),
                million.gpu_bytes as f64 / f64::from(sizes[2]),
                Some(320.0),
                Some(320.0),
            ),
            (format!("Largest gap in work from {least}, %"), work_gap(&million, &small), Some(25.0), Some(25.0)),
            ("combat at 280, dispatches".into(), few_in_combat.dispatches.into(), Some(14.0), Some(14.0)),
            (format!("combat at {middle}, ms"), fight, None, None),
            (format!("pile's slowest / combat, at {middle}"), piled / fight, Some(5.0), None),
            (format!("crowd / CPU baseline, at {middle}"), median(&walking) / cpu, None, None),
            ("Far fights / near fights".into(), far / near, Some(1.5), None),
            ("circles at 10,648, mean ms".into(), time(&Circles, 10_648)?.tick_ms.mean, None, None),
        ];
        // A software driver would take most of an hour over these.
        if !self.gpu.info().software && divisor == 1 {
            let piled = time(&pile, MILLION)?.tick_ms.max / median(&time(&combat, MILLION)?);
            rows.push((format!("pile's slowest / combat, at {most}"), piled, None, Some(10.0)));
            rows.push((format!("circles at {most}, mean ms"), time(&Circles, MILLION)?.tick_ms.mean, None, Some(0.6)));
        }
        Ok(Round { rows, measurements })
    }
}

impl Targets {
    /// Runs as many rounds as end before the deadline, up to five. `progress` is told what is being timed.
    pub fn measure(gpu: &Gpu, deadline: Instant, progress: &dyn Fn(&str)) -> Result<Self, Error> {
        let (timer, mut rounds) = (Timer { gpu, rules: Rules::night(), deadline, progress }, Vec::new());
        let time_left = || deadline.saturating_duration_since(Instant::now());
        // Running out of time ends a measurement with an error, and is no fault.
        let in_time = |error| if time_left().is_zero() { Ok(()) } else { Err(error) };
        let probe = timer.measure(&Fight::combat(&timer.rules), Request { ticks: 20, ..Request::new(PROBE) });
        let divisor = match probe {
            Ok(probe) => divisor_for(probe.tick_ms.median, time_left()),
            Err(error) => return in_time(error).map(|()| Self::default()),
        };
        let mut longest = Duration::ZERO;
        while rounds.len() < MOST_ROUNDS && longest < time_left() {
            let start = Instant::now();
            timer.round(divisor).map(|round| rounds.push(round)).or_else(in_time)?;
            longest = longest.max(start.elapsed());
        }
        Ok(Self::of_rounds(&rounds, divisor, gpu.info().software))
    }

    fn of_rounds(rounds: &[Round], divisor: u32, is_software: bool) -> Self {
        let Some(first) = rounds.first() else { return Self::default() };
        let figure = |(nth, (name, _, on_software, on_gpu)): (usize, &Row)| {
            let Times { median, max, samples, .. } = Times::of(rounds.iter().map(|round| round.rows[nth].1).collect());
            let target = if is_software { on_software } else { on_gpu }.filter(|_| divisor == 1);
            Figure { name: name.clone(), median, least: samples.into_iter().fold(max, f64::min), most: max, target }
        };
        let middle = |nth: usize| {
            let mut all = Vec::from_iter(rounds.iter().map(|round| &round.measurements[nth]));
            let repeats = all.iter().flat_map(|found| found.repeats.clone()).collect();
            all.sort_by(|one, other| one.tick_ms.median.total_cmp(&other.tick_ms.median));
            Measurement { repeats, ..all[all.len() / 2].clone() }
        };
        let check = |name: &str, differs: &dyn Fn(&Measurement, &Measurement) -> bool| {
            let mut pairs = rounds.iter().flat_map(|round| round.measurements.iter().zip(&first.measurements));
            let fault = pairs.find(|(found, first)| differs(found, first));
            let found = fault.map(|(found, _)| format!("{} at {} differs", found.workload, found.monsters));
            Check { name: name.into(), ok: found.is_none(), found: found.unwrap_or_else(|| "the same hashes".into()) }
        };
        let against_cpu = check("crowd against the CPU", &|found, _| {
            found.baseline_hash.as_ref().is_some_and(|on_cpu| *on_cpu != found.hash)
        });
        let repeated =
            (rounds.len() > 1).then(|| check("round against round", &|found, first| found.hash != first.hash));
        Self {
            divisor,
            rounds: rounds.len(),
            figures: first.rows.iter().enumerate().map(figure).collect(),
            measurements: (0..first.measurements.len()).map(middle).collect(),
            checks: [against_cpu].into_iter().chain(repeated).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::tests::timed;

    #[test]
    fn a_slower_adapter_gets_smaller_sizes() {
        // A round at full size would take 4 s, 176 s, 660 s and nearly two hours.
        let divisors = [0.2, 8.0, 30.0, 300.0].map(|probe_ms| divisor_for(probe_ms, Duration::from_secs(400)));
        assert_eq!(divisors, [1, 1, 10, 100]);
    }

    #[test]
    fn nothing_is_timed_past_the_deadline() {
        let gpu = Gpu::open(&Default::default()).unwrap();
        let found = Targets::measure(&gpu, Instant::now(), &|_| ()).unwrap();
        assert_eq!((found.rounds, found.figures.len(), found.measurements.len()), (0, 0, 0));
    }

    #[test]
    fn a_round_at_the_smallest_sizes_gives_every_figure() {
        let (gpu, deadline) = (Gpu::open(&Default::default()).unwrap(), Instant::now() + Duration::from_secs(3600));
        let round = Timer { gpu: &gpu, rules: Rules::night(), deadline, progress: &|_| () }.round(100).unwrap();
        assert!(round.rows.iter().all(|row| row.1 > 0.0), "{:?}", round.rows);
        let fights = round.measurements.iter().filter(|found| found.workload.ends_with("fights"));
        assert_eq!(fights.filter(|found| found.work.walking > 900.0 && found.work.rays > 0).count(), 2);
    }

    #[test]
    fn rounds_give_a_median_and_must_end_in_the_same_hashes() {
        let round = |(ms, hash): (f64, &str)| Round {
            rows: vec![("tick".into(), ms, Some(1.0), Some(2.0))],
            measurements: vec![Measurement { hash: hash.into(), baseline_hash: Some("a".into()), ..timed(9, &[ms]) }],
        };
        let verdicts = |found: &Targets| Vec::from_iter(found.checks.iter().map(|check| check.ok));
        let found = Targets::of_rounds(&[(5.0, "a"), (1.0, "a"), (3.0, "a")].map(round), 1, false);
        let Figure { median, least, most, target, .. } = found.figures[0];
        assert_eq!(
            (median, least, most, target, found.measurements[0].tick_ms.median),
            (3.0, 1.0, 5.0, Some(2.0), 3.0)
        );
        assert_eq!(verdicts(&found), [true, true]);
        let found = Targets::of_rounds(&[(5.0, "a"), (1.0, "b")].map(round), 10, true);
        assert_eq!((verdicts(&found), found.figures[0].target), (vec![false, false], None));
    }
}
