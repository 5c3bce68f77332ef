//! The report of `throng doctor --full`.

use super::bench::{data, provenance};
use super::{Part, Report, Table, grouped};
use crate::pinned::Check;
use crate::results::Results;
use crate::targets::{Figure, Targets};

fn check_row(check: &Check) -> Vec<String> {
    vec![check.name.clone(), if check.ok { "ok" } else { "WRONG" }.into(), check.found.clone()]
}

fn figure_row(Figure { name, median, least, most, target }: &Figure) -> Vec<String> {
    let verdict = target.map_or("", |target| if *median <= target { "met" } else { "missed" });
    let target = target.map(|target| target.to_string()).unwrap_or_default();
    vec![name.clone(), format!("{median:.2}"), format!("{least:.2} to {most:.2}"), target, verdict.into()]
}

impl Report {
    /// `results` holds the targets' measurements.
    #[doc(hidden)]
    pub fn of_checkup(checks: &[Check], targets: &Targets, results: &Results) -> Self {
        let mut report =
            Self { title: format!("Throng on {}", results.adapter.label()), parts: Vec::new(), data: data(results) };
        report.parts.push(Part::Table(Table::new(&["<Check", "<", "<Found"], checks.iter().map(check_row))));
        let Some(first) = results.results.first() else {
            report.say("Nothing was timed.");
            return report;
        };
        let (kind, reference) = match results.adapter.software {
            true => ("a software driver, whose times are not a GPU's", "lavapipe 26"),
            false => ("a GPU", "an H100"),
        };
        report.say(format!("Timed on {}, {kind}. Rounds: {}.", results.adapter.name, targets.rounds));
        report.say(provenance(results, &first.origin));
        results.load_warning().into_iter().for_each(|warning| report.say(warning));
        if targets.divisor > 1 {
            report.say(format!(
                "To end in time, the sizes are {} times smaller than usual, and have no targets.",
                targets.divisor
            ));
        }
        let headings = ["<Figure", "Median", "Range", &format!("Target on {reference}, at most"), "<"];
        report.parts.push(Part::Table(Table::new(&headings, targets.figures.iter().map(figure_row))));
        report.say("Every adapter must end these in the same hashes:");
        let hashes = results
            .measurements()
            .map(|found| vec![found.workload.clone(), grouped(found.monsters.into()), found.hash.clone()]);
        report.parts.push(Part::Table(Table::new(&["<Workload", "Size", "<Hash"], hashes)));
        report
    }
}
