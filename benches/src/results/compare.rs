//! Tells a change between two results from noise.

use super::measurement::Measurement;
use crate::difference::Difference;
use crate::results::Results;
use serde::Serialize;
use std::collections::BTreeMap;

/// Fewer repeats say nothing of how much they vary.
pub(crate) const LEAST_REPEATS: usize = 3;
/// Two runs of one program differ by more than either one's repeats show.
pub(super) const LEAST_NOISE_PERCENT: f64 = 3.0;
/// With more noise than this, finding no change does not mean that there is none.
pub(super) const MOST_NOISE_PERCENT: f64 = 10.0;
/// What a busy machine adds to the noise, for each percent of its load.
const NOISE_A_LOAD: f64 = 4.0;

/// How two files of results differ, as `throng compare --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// They come from different adapters or drivers.
    pub adapters_differ: bool,
    /// In the first file's order.
    pub pairs: Vec<Pair>,
    /// The results that only one side has.
    pub unmatched: usize,
}

/// The same workload at the same size.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pair {
    /// Its name.
    pub workload: String,
    /// Its size.
    pub monsters: u32,
    /// Of the ticks' times.
    pub median: Change,
    /// Of the ticks' times.
    pub p99: Change,
    /// `None` if the ticks or seeds differ, when so must the hashes, or if the workload is not exact.
    pub hashes_differ: Option<bool>,
    /// The counts that are greater in the second file.
    pub grown: Vec<GrownCount>,
    /// A model's parameters, in the second file.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub parameters: BTreeMap<String, f64>,
    /// With replaced kernels: the stages that they are in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<StageChange>,
    /// With replaced kernels: where the state first differed, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_difference: Option<Difference>,
}

/// One stage's mean time, before and after.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StageChange {
    /// Such as `move`.
    pub name: String,
    /// Of its time.
    #[serde(flatten)]
    pub change: Change,
}

/// A cost that is counted and not timed, so that any growth in it is real.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GrownCount {
    /// `dispatches`, `readback_bytes` or `gpu_bytes`.
    pub name: &'static str,
    /// In the first file.
    pub before: u64,
    /// In the second.
    pub after: u64,
}

impl std::fmt::Display for GrownCount {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} grew from {} to {}", self.name, self.before, self.after)
    }
}

fn grown_counts(before: &Measurement, after: &Measurement) -> Vec<GrownCount> {
    let counts = |found: &Measurement| [found.dispatches.into(), found.readback_bytes, found.gpu_bytes];
    let all = ["dispatches", "readback_bytes", "gpu_bytes"].into_iter().zip(counts(before)).zip(counts(after));
    all.map(|((name, before), after)| GrownCount { name, before, after })
        .filter(|count| count.after > count.before)
        .collect()
}

/// One figure, before and after.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// In the first file.
    pub before_ms: f64,
    /// In the second.
    pub after_ms: f64,
    /// Above 0 if it grew.
    pub percent: f64,
    /// How large a change the measurements' own variation could explain. It is at least 3.
    pub noise_percent: f64,
    /// Whether it is more than noise.
    pub verdict: Verdict,
}

/// What a [`Change`] amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It fell by more than the noise.
    Faster,
    /// It is within the noise, which is small.
    Noise,
    /// It grew by more than the noise.
    Slower,
    /// There are too few repeats, or there is too much noise, to tell.
    Inconclusive,
}

/// Picks the median or the p99.
pub(super) type Figure = fn(f64, f64) -> f64;

/// The least and greatest of a result's repeats.
fn range(found: &Measurement, pick: Figure) -> Option<[f64; 2]> {
    let repeats = || found.repeats.iter().map(|repeat| pick(repeat.median, repeat.p99));
    let (least, most) = (repeats().reduce(f64::min)?, repeats().reduce(f64::max)?);
    (found.repeats.len() >= LEAST_REPEATS && least > 0.0).then_some([least, most])
}

pub(super) fn percent(ratio: f64) -> f64 {
    (ratio - 1.0) * 100.0
}

impl Change {
    /// Between results that were measured at different times, so that a busy machine may have slowed only one.
    fn between(sides: [&Measurement; 2], pick: Figure) -> Self {
        let [before_ms, after_ms] = sides.map(|side| pick(side.tick_ms.median, side.tick_ms.p99));
        let ranges = sides.map(|side| range(side, pick));
        let spread = ranges.iter().flatten().map(|[least, most]| percent(most / least)).sum::<f64>() / 2.0;
        let load = sides.iter().filter(|side| side.was_busy()).filter_map(|side| side.load).fold(0.0, f64::max);
        let noise_percent = spread.max(LEAST_NOISE_PERCENT) + load * 100.0 * NOISE_A_LOAD;
        let exceeds = |slow: f64, quick: f64| percent(slow / quick) > noise_percent;
        let verdict = match ranges {
            [Some(before), Some(after)] if exceeds(after_ms, before_ms) && after[0] > before[1] => Verdict::Slower,
            [Some(before), Some(after)] if exceeds(before_ms, after_ms) && before[0] > after[1] => Verdict::Faster,
            [Some(_), Some(_)] if noise_percent.max(percent(after_ms / before_ms).abs()) <= MOST_NOISE_PERCENT => {
                Verdict::Noise
            }
            _ => Verdict::Inconclusive,
        };
        Self { before_ms, after_ms, percent: percent(after_ms / before_ms), noise_percent, verdict }
    }
}

impl Pair {
    pub(super) fn of([before, after]: [&Measurement; 2], change: impl Fn(Figure) -> Change) -> Self {
        let is_inexact = [before, after].iter().any(|side| side.model.is_some() && side.hash.is_empty());
        Self {
            workload: before.workload.clone(),
            monsters: before.monsters,
            median: change(|median, _| median),
            p99: change(|_, p99| p99),
            hashes_differ: ((before.ticks, before.seed) == (after.ticks, after.seed) && !is_inexact)
                .then(|| before.hash != after.hash),
            grown: grown_counts(before, after),
            parameters: after.model.iter().flat_map(|model| model.parameters.clone()).collect(),
            stages: Vec::new(),
            first_difference: None,
        }
    }
}

impl Comparison {
    /// Pairs the results by workload, size and parameters, and in their order where a file has one of those twice.
    pub fn of(before: &Results, after: &Results) -> Self {
        let mut unpaired = Vec::from_iter(after.measurements());
        let pair = |one: &Measurement| {
            let is_twin = |other: &&Measurement| {
                (&one.workload, one.monsters) == (&other.workload, other.monsters) && one.is_set_like(other)
            };
            let twin = unpaired.iter().position(is_twin);
            let sides = [one, unpaired.remove(twin?)];
            Some(Pair::of(sides, |pick| Change::between(sides, pick)))
        };
        let pairs = Vec::from_iter(before.measurements().filter_map(pair));
        let unmatched = before.results.len() + after.results.len() - 2 * pairs.len();
        Self { adapters_differ: before.adapter != after.adapter, pairs, unmatched }
    }

    /// The pairs that are slower by more than both this and their noise.
    pub fn slower_than(&self, percent: f64) -> impl Iterator<Item = &Pair> {
        let is_over = move |change: &Change| change.verdict == Verdict::Slower && change.percent > percent;
        self.pairs.iter().filter(move |pair| is_over(&pair.median) || is_over(&pair.p99))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::measurement::Repeat;
    use crate::results::tests::{results, timed};
    use throng_compute::math::Dice;

    /// Five repeats of ticks of 10 ms times `scale`, each up to a fifth longer. Every `spikes`th takes three times as long.
    fn noisy(seed: u64, scale: f64, spikes: u32) -> Results {
        let run = |repeat: u32| {
            let sample = |tick: u32| {
                let jitter = f64::from(Dice::new(seed, repeat).below(0, tick, 200)) / 1000.0;
                10.0 * scale * (1.0 + jitter) * if (tick + 1).is_multiple_of(spikes) { 3.0 } else { 1.0 }
            };
            timed(280, &(0..600).map(sample).collect::<Vec<_>>())
        };
        let repeats = (0..5).map(run).map(|found| Repeat { median: found.tick_ms.median, p99: found.tick_ms.p99 });
        results([Measurement { repeats: repeats.collect(), ..run(0) }])
    }

    fn repeated(medians: &[f64], load: f64) -> Results {
        let repeats = medians.iter().map(|&median| Repeat { median, p99: median }).collect();
        results([Measurement { repeats, load: Some(load), ..timed(280, &[medians[medians.len() / 2]]) }])
    }

    fn verdicts(before: &Results, after: &Results) -> [Verdict; 2] {
        let pair = &Comparison::of(before, after).pairs[0];
        [pair.median.verdict, pair.p99.verdict]
    }

    #[test]
    fn a_shift_and_new_spikes_are_told_from_jitter() {
        use Verdict::*;
        for seed in 0..50 {
            let before = noisy(seed, 1.0, 9999);
            assert_eq!(verdicts(&before, &noisy(seed + 100, 1.0, 9999)), [Noise; 2]);
            assert_eq!(verdicts(&before, &noisy(seed + 100, 1.1, 9999)), [Slower; 2]);
            assert_eq!(verdicts(&before, &noisy(seed + 100, 0.9, 9999)), [Faster; 2]);
            assert_eq!(verdicts(&before, &noisy(seed + 100, 1.0, 40)), [Noise, Slower]);
        }
        let slower = Comparison::of(&noisy(1, 1.0, 9999), &noisy(2, 1.2, 9999));
        assert_eq!([15.0, 25.0].map(|percent| slower.slower_than(percent).count()), [1, 0]);
    }

    #[test]
    fn fewer_than_three_repeats_are_never_evidence() {
        for few in [&[90.0][..], &[90.0, 90.0]] {
            let (steady, few) = (repeated(&[10.0; 3], 0.0), repeated(few, 0.0));
            assert_eq!([verdicts(&steady, &few), verdicts(&few, &steady)], [[Verdict::Inconclusive; 2]; 2]);
            assert_eq!(Comparison::of(&steady, &few).slower_than(10.0).count(), 0);
        }
    }

    #[test]
    fn repeats_that_disagree_hide_a_change_of_their_own_size() {
        let unsteady = repeated(&[10.0, 11.0, 15.0], 0.0);
        assert_eq!(verdicts(&unsteady, &repeated(&[14.0; 3], 0.0)), [Verdict::Inconclusive; 2]);
        assert_eq!(verdicts(&unsteady, &repeated(&[16.0; 3], 0.0)), [Verdict::Slower; 2]);
    }

    #[test]
    fn a_busy_machine_explains_a_change_of_its_own_size() {
        let quiet = repeated(&[10.0; 3], 0.05);
        let found = [(20.0, 0.05), (20.0, 0.5), (10.0, 0.5), (40.0, 0.5)]
            .map(|(ms, load)| verdicts(&quiet, &repeated(&[ms; 3], load))[0]);
        assert_eq!(found, [Verdict::Slower, Verdict::Inconclusive, Verdict::Inconclusive, Verdict::Slower]);
    }

    #[test]
    fn a_file_with_one_size_twice_is_no_slower_than_itself() {
        let twice = results([timed(1000, &[9.0]), timed(1000, &[1.0])]);
        let found = Comparison::of(&twice, &twice);
        assert_eq!(Vec::from_iter(found.pairs.iter().map(|pair| pair.median.percent)), [0.0; 2]);
    }

    #[test]
    fn counts_that_have_grown_are_named() {
        let costing = |dispatches, gpu_bytes| results([Measurement { dispatches, gpu_bytes, ..timed(280, &[1.0]) }]);
        let grown = &Comparison::of(&costing(20, 500), &costing(200, 400)).pairs[0].grown;
        assert_eq!(*grown, [GrownCount { name: "dispatches", before: 20, after: 200 }]);
    }

    #[test]
    fn differing_adapters_hashes_and_sizes_are_flagged() {
        let one = |size, ticks, hash: &str| Measurement { ticks, hash: hash.into(), ..timed(size, &[1.0]) };
        let before = results([one(1, 5, "a"), one(2, 5, "a"), one(3, 5, "a"), one(4, 5, "a")]);
        let mut after = results([one(3, 6, "b"), one(2, 5, "b"), one(1, 5, "a"), one(5, 5, "a")]);
        after.adapter.driver = "2".into();
        let found = Comparison::of(&before, &after);
        let hashes: Vec<_> = found.pairs.iter().map(|pair| pair.hashes_differ).collect();
        assert_eq!((found.adapters_differ, found.unmatched, hashes), (true, 2, vec![Some(false), Some(true), None]));
    }
}
