//! Tells a change between two results from noise.

use super::measurement::Measurement;
use super::statistics::Times;
use crate::results::Results;
use serde::Serialize;

/// A result with fewer repeats is cut into this many stretches instead.
const LEAST_REPEATS: usize = 3;
const STRETCHES: usize = 5;
/// Two runs of one program differ by more than either one's repeats show.
const LEAST_NOISE_PERCENT: f64 = 3.0;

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
    /// `None` if the ticks or seeds differ, when so must the hashes.
    pub hashes_differ: Option<bool>,
    /// The counts that are greater in the second file.
    pub grown: Vec<GrownCount>,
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
    /// The mean of how far each side's slowest part is above its quickest, and at least 3.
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
    /// It is within the noise.
    Noise,
    /// It grew by more than the noise.
    Slower,
}

/// How far the greatest is above the least, as a share of it.
fn spread(parts: &[f64]) -> f64 {
    let [least, most] = [f64::min, f64::max].map(|end| parts.iter().copied().reduce(end));
    least.zip(most).filter(|(least, _)| *least > 0.0).map_or(0.0, |(least, most)| most / least - 1.0)
}

fn stretches(found: &Measurement, pick: fn(f64, f64) -> f64) -> Vec<f64> {
    let samples = &found.tick_ms.samples;
    let times = samples.chunks(samples.len().div_ceil(STRETCHES).max(1)).map(|stretch| Times::of(stretch.into()));
    times.map(|times| pick(times.median, times.p99)).collect()
}

fn noise(own: &Measurement, other: &Measurement, pick: fn(f64, f64) -> f64) -> f64 {
    if own.repeats.len() >= LEAST_REPEATS {
        return spread(&own.repeats.iter().map(|repeat| pick(repeat.median, repeat.p99)).collect::<Vec<_>>());
    }
    let parts = stretches(own, pick);
    if parts.len() < STRETCHES || (own.ticks, own.seed) != (other.ticks, other.seed) {
        return spread(&parts);
    }
    // A fight's quiet and busy stretches are no noise if the other side has them too.
    let mut ratios: Vec<f64> = parts.iter().zip(stretches(other, pick)).map(|(own, other)| own / other).collect();
    ratios.sort_by(f64::total_cmp);
    ratios.get(1..STRETCHES - 1).map_or(spread(&parts), |middle| spread(&parts).min(2.0 * spread(middle)))
}

impl Change {
    fn between([before, after]: [&Measurement; 2], pick: fn(f64, f64) -> f64) -> Self {
        let [before_ms, after_ms] = [before, after].map(|side| pick(side.tick_ms.median, side.tick_ms.p99));
        let noise_percent =
            (noise(before, after, pick).midpoint(noise(after, before, pick)) * 100.0).max(LEAST_NOISE_PERCENT);
        let exceeds = |slow: f64, quick: f64| (slow / quick - 1.0) * 100.0 > noise_percent;
        let verdict = match (exceeds(after_ms, before_ms), exceeds(before_ms, after_ms)) {
            (true, _) => Verdict::Slower,
            (_, true) => Verdict::Faster,
            _ => Verdict::Noise,
        };
        Self { before_ms, after_ms, percent: (after_ms / before_ms - 1.0) * 100.0, noise_percent, verdict }
    }
}

impl Comparison {
    /// Pairs the results by workload and size, and in their order where a file has one of those twice.
    pub fn of(before: &Results, after: &Results) -> Self {
        let mut unpaired = Vec::from_iter(after.measurements());
        let pair = |one: &Measurement| {
            let twin =
                unpaired.iter().position(|other| (&one.workload, one.monsters) == (&other.workload, other.monsters));
            let other = unpaired.remove(twin?);
            Some(Pair {
                workload: one.workload.clone(),
                monsters: one.monsters,
                median: Change::between([one, other], |median, _| median),
                p99: Change::between([one, other], |_, p99| p99),
                hashes_differ: ((one.ticks, one.seed) == (other.ticks, other.seed)).then(|| one.hash != other.hash),
                grown: grown_counts(one, other),
            })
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

    /// Ticks of 10 ms times `scale`, each up to a fifth longer. Every `spikes`th takes three times as long.
    fn noisy(seed: u64, scale: f64, spikes: u32) -> Results {
        let sample = |tick: u32| {
            let jitter = f64::from(Dice::new(seed, 0).below(0, tick, 200)) / 1000.0;
            10.0 * scale * (1.0 + jitter) * if (tick + 1).is_multiple_of(spikes) { 3.0 } else { 1.0 }
        };
        results([timed(280, &(0..600).map(sample).collect::<Vec<_>>())])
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
    fn a_fights_own_shape_is_not_noise() {
        let battle = |in_waves: f64| results([timed(280, &[vec![0.2; 100], vec![2.0 * in_waves; 400]].concat())]);
        assert_eq!(verdicts(&battle(1.0), &battle(1.5)), [Verdict::Slower; 2]);
    }

    #[test]
    fn repeats_that_disagree_hide_a_change_of_their_own_size() {
        let repeats = [10.0, 11.0, 15.0].map(|median| Repeat { median, p99: median }).to_vec();
        let unsteady = results([Measurement { repeats, ..timed(280, &[11.0]) }]);
        assert_eq!(verdicts(&unsteady, &results([timed(280, &[13.0])])), [Verdict::Noise; 2]);
        assert_eq!(verdicts(&unsteady, &results([timed(280, &[14.0])])), [Verdict::Slower; 2]);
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
