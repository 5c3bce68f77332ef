//! The table of targets, measured within a time limit on any adapter.

use crate::measure::{Request, measure};
use crate::pinned::Check;
use crate::results::measurement::Measurement;
use crate::results::statistics::{Times, grouped};
use crate::workload::Workload;
use crate::workloads::kernels::{Idle, Scan};
use crate::workloads::{Circles, Fight};
use serde::Serialize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use throng_compute::Gpu;
use throng_core::{Error, Rules};

const MOST_ROUNDS: usize = 5;
const LARGE: u32 = 100_000;
const MILLION: u32 = 1_000_000;
/// On a slow adapter the sizes are divided by one of these.
const DIVISORS: [u32; 3] = [1, 10, 100];
/// The size of `combat` from which a round's time is foreseen.
const PROBE: u32 = 30_000;
/// A round at full size does about as much as this many ticks of the probe.
const PROBES_A_ROUND: f64 = 15_000.0;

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

/// The furthest that any count of work, for each monster, is from the smaller size's, in percent.
fn work_gap(large: &Measurement, small: &Measurement) -> f64 {
    let each = |found: &Measurement| {
        let monsters = f64::from(found.monsters);
        found.work.totals().into_iter().map(move |(_, total)| total as f64 / monsters)
    };
    each(large).zip(each(small)).map(|(large, small)| (large / small - 1.0).abs() * 100.0).fold(0.0, f64::max)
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
        let (crowd, combat) = (Fight::crowd(rules), Fight::combat(rules));
        let mut time = |workload: &dyn Workload, monsters: u32| {
            let baseline = (workload.name() == "crowd").then_some(&crowd);
            let found = self.measure(workload, Request { baseline, ..Request::new(monsters) });
            found.inspect(|found| measurements.push(found.clone()))
        };
        let (size, largest) = (LARGE / divisor, MILLION / divisor);
        let walking = time(&crowd, size)?;
        let (cpu, walking) = (walking.baseline_ms.map_or(f64::NAN, |times| times.median), walking.tick_ms.median);
        let (large, piled) = (time(&combat, size)?, time(&Fight::pile(rules), size)?.tick_ms.max);
        let (fight, million) = (large.tick_ms.median, time(&combat, largest)?);
        let others = [Fight::siege(rules), Fight::horde(rules)];
        let others = others.iter().map(|other| Ok((other.name(), time(other, size)?.tick_ms.median)));
        let others: Vec<(&str, f64)> = others.collect::<Result<_, Error>>()?;
        let (small, idle) = (time(&combat, 280)?.tick_ms.median, time(&Idle, 280)?.tick_ms.median);
        let scan = time(&Scan, self.gpu.most_bodies() / divisor)?.bandwidth;
        let scan = scan.map_or(f64::NAN, |moved| moved.copy_gb_a_second / moved.gb_a_second);
        let (size, largest) = (grouped(size.into()), grouped(largest.into()));
        let mut rows = vec![
            (format!("CPU baseline at {size}, ms"), cpu, None, None),
            (format!("crowd at {size}, ms"), walking, None, None),
            ("combat at 280, ms".into(), small, None, Some(0.15)),
            (format!("combat at {size}, ms"), fight, None, None),
            (format!("combat at {largest}, ms"), million.tick_ms.median, None, Some(2.0)),
            (format!("pile at {size}, slowest tick, ms"), piled, None, None),
        ];
        rows.extend(others.iter().map(|(name, ms)| (format!("{name} at {size}, ms"), *ms, None, None)));
        rows.extend([
            ("crowd / baseline".into(), walking / cpu, Some(1.0), None),
            ("combat / baseline".into(), fight / cpu, Some(3.0), None),
            ("pile's slowest / combat".into(), piled / fight, Some(10.0), None),
        ]);
        rows.extend(others.iter().map(|(name, ms)| (format!("{name} / combat"), ms / fight, Some(1.5), None)));
        rows.extend([
            (format!("combat at {largest} / at {size}"), million.tick_ms.median / fight, Some(12.0), None),
            ("Largest gap in work per monster, %".into(), work_gap(&million, &large), Some(20.0), None),
            ("combat at 280 / idle".into(), small / idle, Some(2.0), None),
            ("Bandwidth of a copy / of scan".into(), scan, None, Some(1.05)),
            ("circles at 10,648, mean ms".into(), time(&Circles, 10_648)?.tick_ms.mean, None, None),
        ]);
        // A software driver would take most of an hour over it.
        if !self.gpu.info().software && divisor == 1 {
            rows.push(("circles at 1,000,000, mean ms".into(), time(&Circles, MILLION)?.tick_ms.mean, None, Some(1.8)));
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
        // A round at full size would take 3 s, 150 s, 450 s and over an hour.
        let divisors = [0.2, 10.0, 30.0, 300.0].map(|probe_ms| divisor_for(probe_ms, Duration::from_secs(400)));
        assert_eq!(divisors, [1, 1, 10, 100]);
    }

    #[test]
    fn nothing_is_timed_past_the_deadline() {
        let gpu = Gpu::open(&Default::default()).unwrap();
        let found = Targets::measure(&gpu, Instant::now(), &|_| ()).unwrap();
        assert_eq!((found.rounds, found.figures.len(), found.measurements.len()), (0, 0, 0));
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
