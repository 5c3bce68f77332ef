//! What a benchmark's report adds for a model.

use super::chart::{Chart, Line};
use super::{Part, Report, grouped};
use crate::model::{Observation, Sample};
use crate::results::Results;
use crate::results::measurement::Measurement;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Of the charts of a sweep, how many may be of a column's mean.
const MOST_COLUMNS: usize = 8;

/// With more than a chart has colours, they could not be told apart.
const MOST_LINES: usize = 6;
const SEED: &str = "seed";

/// A model's, with its seed.
fn settings(found: &Measurement) -> impl Iterator<Item = (&str, f64)> {
    found.settings().into_iter().chain(found.model.as_ref().map(|_| (SEED, found.seed as f64)))
}

pub(super) fn setting(found: &Measurement, name: &str) -> Option<f64> {
    settings(found).find(|setting| setting.0 == name).map(|setting| setting.1)
}

/// The settings that are not the same in every result. Those with the most values come first, and the seed last.
pub(super) fn swept(results: &Results) -> Vec<&str> {
    let mut values = BTreeMap::<&str, BTreeSet<u64>>::new();
    for (name, value) in results.measurements().flat_map(settings) {
        values.entry(name).or_default().insert(value.to_bits());
    }
    let mut names = Vec::from_iter(values.keys().copied().filter(|name| values[name].len() > 1));
    names.sort_by_key(|name| (*name == SEED, Reverse(values[name].len())));
    names
}

/// Such as ", radius 2, seed 1".
pub(super) fn label(found: &Measurement, swept: &[&str]) -> String {
    swept.iter().filter_map(|name| Some(format!(", {name} {}", setting(found, name)?))).collect()
}

/// Every column that any result has the mean of, the position's aside.
pub(super) fn columns(results: &Results) -> Vec<&str> {
    let names = results.measurements().flat_map(|found| &found.model).flat_map(|model| model.means.keys());
    let names = BTreeSet::from_iter(names.map(String::as_str));
    names.into_iter().filter(|name| !["x", "y", "z"].contains(name)).collect()
}

/// A line for each size, and each value of the other settings.
fn lines(results: &Results, swept: &[&str], figure: &dyn Fn(&Measurement, &Observation) -> Option<f64>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for found in results.measurements() {
        let name = format!("{} agents{}", grouped(found.monsters.into()), label(found, &swept[1..]));
        let point = setting(found, swept[0]).zip(found.model.as_ref().and_then(|model| figure(found, model)));
        match lines.iter_mut().find(|line| line.0 == name) {
            Some(line) => line.1.extend(point),
            None => lines.push((name, Vec::from_iter(point))),
        }
    }
    lines.iter_mut().for_each(|line| line.1.sort_by(|one, other| one.0.total_cmp(&other.0)));
    lines
}

impl Report {
    /// Each figure against the step, with a line for each result.
    pub(super) fn chart_steps(&mut self, results: &Results, swept: &[&str]) {
        let mut chart = |title: &str, axis: &str, figure: &dyn Fn(&Sample) -> Option<f64>| {
            let line = |found: &Measurement| {
                let points = found
                    .model
                    .as_ref()?
                    .samples
                    .iter()
                    .filter_map(|sample| Some((sample.step.into(), figure(sample)?)));
                Some((format!("{} agents{}", grouped(found.monsters.into()), label(found, swept)), points.collect()))
            };
            let lines = Vec::from_iter(results.measurements().filter_map(line));
            if (1..=MOST_LINES).contains(&lines.len()) {
                self.parts.push(Part::Chart(Chart::lines(format!("{title} by step"), ["Step", axis], lines)));
            }
        };
        chart("True neighbours", "Mean for an agent", &|sample| Some(sample.neighbours));
        for column in columns(results).into_iter().take(MOST_COLUMNS) {
            chart(&format!("Mean {column}"), column, &|sample| sample.means.get(column).copied());
        }
    }

    /// Each figure against the first setting that varies.
    pub(super) fn chart_sweep(&mut self, results: &Results, swept: &[&str]) {
        let mut chart = |title: &str, axis: &str, figure: &dyn Fn(&Measurement, &Observation) -> Option<f64>| {
            let title = format!("{title} by {}", swept[0]);
            self.parts.push(Part::Chart(Chart::lines(title, [swept[0], axis], lines(results, swept, figure))));
        };
        chart("A step's mean time", "ms", &|found, _| Some(found.tick_ms.mean));
        chart("True neighbours", "Mean for an agent", &|_, model| Some(model.mean.neighbours));
        for column in columns(results).into_iter().take(MOST_COLUMNS) {
            chart(&format!("Mean {column} at the end"), column, &|_, model| model.means.get(column).copied());
        }
    }
}
