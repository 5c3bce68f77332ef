//! `throng compare`.

use super::args::{CompareArgs, Shared};
use super::reports;
use crate::platform::{AppError, output};
use crate::text::table::grouped;
use throng_bench::{Comparison, Pair, Report, Results, Verdict};
use throng_compute::AdapterInfo;

pub fn compare(shared: &Shared, arguments: &CompareArgs) -> Result<(), AppError> {
    shared.refuse_rules("these results have already been measured")?;
    let (before, after) = (Results::load(&arguments.before)?, Results::load(&arguments.after)?);
    let comparison = Comparison::of(&before, &after);
    if comparison.pairs.is_empty() {
        let failure = if arguments.fail_over.is_some() { AppError::Failed } else { AppError::BadInput };
        return Err(failure("the two files have no workload at the same size".into()));
    }
    for (results, path) in [(&before, &arguments.before), (&after, &arguments.after)] {
        results.load_warning().inspect(|warning| output::warn(format!("{}: {warning}", path.display())));
    }
    let remedy = "Each result needs three repeats on a quiet machine, or use `throng bench --against`";
    judge(shared, &comparison, [&before.adapter, &after.adapter], arguments.fail_over, remedy)
}

/// Prints a comparison, and fails if it does not pass the gate. `remedy` is for one that is inconclusive.
pub fn judge(
    shared: &Shared,
    comparison: &Comparison,
    adapters: [&AdapterInfo; 2],
    fail_over: Option<f64>,
    remedy: &str,
) -> Result<(), AppError> {
    if shared.json { output::json(comparison) } else { reports::print(&Report::of_comparison(comparison, adapters)) }?;
    let name = |pair: &Pair| format!("{} at {}", pair.workload, grouped(pair.monsters.into()));
    let figures = comparison.pairs.iter().flat_map(|pair| [(pair, "median", pair.median), (pair, "p99", pair.p99)]);
    let open = figures.filter(|(.., change)| change.verdict == Verdict::Inconclusive);
    let open = Vec::from_iter(open.map(|(pair, figure, _)| format!("the {figure} of {}", name(pair))));
    if !open.is_empty() {
        output::warn(format!("inconclusive: {}. {remedy}.", open.join("; ")));
    }
    let Some(percent) = fail_over else { return Ok(()) };
    let slower = Vec::from_iter(comparison.slower_than(percent).map(name));
    let slower = (!slower.is_empty()).then(|| format!("more than {percent}% slower: {}", slower.join("; ")));
    let grown =
        comparison.pairs.iter().flat_map(|pair| pair.grown.iter().map(|count| format!("in {}, {count}", name(pair))));
    AppError::gather(slower.into_iter().chain(grown).map(|failure| Err(AppError::Failed(failure))))
}
