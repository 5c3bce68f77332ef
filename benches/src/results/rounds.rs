//! Judges two programs by runs that took turns, so that whatever else the machine did fell on both alike.

use super::compare::{
    Change, Comparison, Figure, LEAST_NOISE_PERCENT, MOST_NOISE_PERCENT, Pair, StageChange, Verdict, percent,
};
use super::measurement::Measurement;
use super::statistics::Times;

/// The chance allowed of a true ratio lying beyond either end of its interval.
const DOUBT: f64 = 0.02;
/// The fewest ratios that have such an interval.
const LEAST_JUDGED: usize = 6;
/// A program's quick time is the one that a run beats once in this many.
const QUICK_ONE_IN: usize = 8;
/// A run that took more than this many times that was disturbed.
const DISTURBED: f64 = 1.25;
const LEAST_ROUNDS: usize = 2 * LEAST_JUDGED;
/// A long spell of load can disturb sixty short rounds in a row.
const MOST_ROUNDS: usize = 240;

/// Each round is one run of each program at one size, the older program first.
#[derive(Clone, Debug, Default)]
pub struct Rounds(pub Vec<[Measurement; 2]>);

/// The sign test's interval for the median of sorted ratios.
fn interval(ratios: &[f64]) -> Option<[f64; 2]> {
    let count = ratios.len();
    // The chance that exactly `below` of them fall below the true median, and that at most that many do.
    let (mut exactly, mut at_most, mut found) = (0.5f64.powi(count as i32), 0.0, None);
    for below in 0..count {
        at_most += exactly;
        if at_most <= DOUBT {
            found = Some([ratios[below], ratios[count - 1 - below]]);
        }
        exactly *= (count - below) as f64 / (below + 1) as f64;
    }
    found
}

/// Other load can only slow a run. So this keeps the rounds in which each program came near its own quick runs, or if
/// there are none, the one in which both came nearest.
fn undisturbed(mut rounds: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    let quick = [0, 1].map(|side| {
        let mut times = Vec::from_iter(rounds.iter().map(|round| round[side]));
        times.sort_by(f64::total_cmp);
        times[times.len() / QUICK_ONE_IN]
    });
    let delay = |round: &[f64; 2]| (round[0] / quick[0]).max(round[1] / quick[1]);
    rounds.sort_by(|one, other| delay(one).total_cmp(&delay(other)));
    rounds.truncate(rounds.partition_point(|round| delay(round) <= DISTURBED).max(1));
    rounds
}

fn change(rounds: Vec<[f64; 2]>) -> Change {
    let rounds = undisturbed(rounds);
    let mut ratios = Vec::from_iter(rounds.iter().map(|[before, after]| after / before));
    ratios.sort_by(f64::total_cmp);
    let ends = interval(&ratios).map(|ends| ends.map(percent));
    let verdict = match ends {
        Some([low, _]) if low > LEAST_NOISE_PERCENT => Verdict::Slower,
        Some([_, high]) if high < -LEAST_NOISE_PERCENT => Verdict::Faster,
        Some([low, high]) if high.max(-low) <= MOST_NOISE_PERCENT => Verdict::Noise,
        _ => Verdict::Inconclusive,
    };
    let [low, high] = ends.unwrap_or([ratios[0], ratios[ratios.len() - 1]].map(percent));
    let [before_ms, after_ms] = [0, 1].map(|side| Times::of(rounds.iter().map(|round| round[side]).collect()).median);
    let percent = percent(Times::of(ratios).median);
    // How far the interval runs toward no change.
    let noise_percent = if percent > 0.0 { percent - low } else { high - percent }.max(LEAST_NOISE_PERCENT);
    Change { before_ms, after_ms, percent, noise_percent, verdict }
}

impl Rounds {
    fn pair(&self) -> Option<Pair> {
        let times = |pick: Figure| {
            let round = |runs: &[Measurement; 2]| runs.each_ref().map(|run| pick(run.tick_ms.median, run.tick_ms.p99));
            self.0.iter().map(round).collect()
        };
        // A race may spoil only some runs.
        let unlike = self.0.iter().find(|[before, after]| before.hash != after.hash);
        Some(Pair::of(unlike.or(self.0.first())?.each_ref(), |pick| change(times(pick))))
    }

    /// `None` unless some round timed it on both sides.
    pub fn stage(&self, name: &str) -> Option<StageChange> {
        let time = |run: &Measurement| {
            run.stages.iter().find(|stage| stage.name == name && stage.ms > 0.0).map(|stage| stage.ms)
        };
        let rounds = Vec::from_iter(self.0.iter().filter_map(|[before, after]| Some([time(before)?, time(after)?])));
        (!rounds.is_empty()).then(|| StageChange { name: name.into(), change: change(rounds) })
    }

    /// Whether the medians have a verdict, or more rounds are unlikely to give one.
    pub fn are_enough(&self) -> bool {
        let is_judged = self.pair().is_some_and(|pair| pair.median.verdict != Verdict::Inconclusive);
        self.0.len() >= MOST_ROUNDS || (self.0.len() >= LEAST_ROUNDS && is_judged)
    }

    /// Whether there are as many as a quiet machine needs.
    pub fn can_be_judged(&self) -> bool {
        self.0.len() >= LEAST_JUDGED
    }

    /// With a pair for each size that has had a round.
    pub fn compare(sizes: &[Self], adapters_differ: bool) -> Comparison {
        Comparison { adapters_differ, pairs: sizes.iter().filter_map(Self::pair).collect(), unmatched: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::tests::timed;
    use throng_compute::math::Dice;

    /// From the binomial distribution's tables, for a tail of at most 2%.
    #[test]
    fn the_interval_is_the_sign_tests() {
        let of = |count: u32| interval(&Vec::from_iter((1..=count).map(f64::from)));
        assert_eq!(
            [5, 6, 8, 9, 20].map(of),
            [None, Some([1.0, 6.0]), Some([1.0, 8.0]), Some([2.0, 8.0]), Some([5.0, 16.0])]
        );
    }

    #[test]
    fn a_few_rounds_are_never_evidence() {
        let verdict = |rounds| change(vec![[1.0, 9.0]; rounds]).verdict;
        assert_eq!([1, 5, 6].map(verdict), [Verdict::Inconclusive, Verdict::Inconclusive, Verdict::Slower]);
    }

    #[test]
    fn a_slowdown_is_larger_than_its_noise_however_lopsided_the_ratios() {
        let found = change([1.04, 1.08, 1.11, 1.13, 1.2, 1.29].map(|ratio| [1.0, ratio]).into());
        assert_eq!((found.verdict, found.percent.round(), found.noise_percent.round()), (Verdict::Slower, 12.0, 8.0));
    }

    #[test]
    fn load_that_happened_to_fall_on_one_side_is_no_slowdown() {
        let rounds = [vec![[1.0, 1.6]; 16], vec![[1.0, 1.01]; 6], vec![[1.9, 1.8]; 20]].concat();
        assert_eq!(change(rounds).verdict, Verdict::Noise);
    }

    /// Every run varies by 6%, and two in five are slowed by up to 150% more.
    fn fails_gate(seed: u64, slowdown: f64) -> bool {
        let mut rounds = Rounds::default();
        while !rounds.are_enough() {
            let share =
                |purpose, side| f64::from(Dice::new(seed, rounds.0.len() as u32).below(purpose, side, 1000)) / 1e3;
            let noise = |side| {
                (1.0 + 0.06 * share(0, side)) * if share(1, side) < 0.4 { 1.0 + 1.5 * share(2, side) } else { 1.0 }
            };
            rounds.0.push([timed(280, &[noise(0)]), timed(280, &[slowdown * noise(1)])]);
        }
        Rounds::compare(&[rounds], false).slower_than(10.0).count() > 0
    }

    #[test]
    fn under_bursts_a_gate_passes_an_equal_program_and_catches_a_slower_one() {
        let [equal, slower] = [1.0, 1.3].map(|slowdown| (0..200).filter(|&seed| fails_gate(seed, slowdown)).count());
        assert!(equal <= 10 && slower >= 180, "{equal} and {slower} of 200 failed");
    }
}
