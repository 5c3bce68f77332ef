//! Summaries of timed samples.

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Samples and their summary, in milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Times {
    /// The middle one, or the mean of the middle two.
    pub median: f64,
    /// Their sum over their number.
    pub mean: f64,
    /// The least sample that 99% of them do not exceed.
    pub p99: f64,
    /// The greatest.
    pub max: f64,
    /// In the order taken.
    pub samples: Vec<f64>,
}

pub(crate) fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

/// Rounded, with a comma between thousands.
pub fn grouped(number: f64) -> String {
    indicatif::HumanCount(number.round() as u64).to_string()
}

impl Times {
    /// Summarises them. With none, every figure is 0.
    pub fn of(samples: Vec<f64>) -> Self {
        let mut sorted = samples.clone();
        sorted.sort_by(f64::total_cmp);
        let Some(&max) = sorted.last() else { return Self::default() };
        let count = sorted.len();
        Self {
            median: sorted[(count - 1) / 2].midpoint(sorted[count / 2]),
            mean: sorted.iter().sum::<f64>() / count as f64,
            p99: sorted[(count * 99).div_ceil(100) - 1],
            max,
            samples,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Times;

    #[test]
    fn summarises_samples_in_any_order() {
        let times = Times::of((1..=200).rev().map(f64::from).collect());
        assert_eq!((times.median, times.mean, times.p99, times.max), (100.5, 100.5, 198.0, 200.0));
        assert_eq!(times.samples[0], 200.0);
        assert_eq!(Times::of(vec![3.0, 9.0, 1.0]).median, 3.0);
    }
}
