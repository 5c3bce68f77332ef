//! `throng compare`.

use super::args::{CompareArgs, Shared};
use super::reports;
use crate::platform::{AppError, output};
use crate::text::table::grouped;
use throng_bench::internal::Report;
use throng_bench::{Comparison, Pair, Results};

pub fn compare(shared: &Shared, arguments: &CompareArgs) -> Result<(), AppError> {
    shared.refuse_rules("these results have already been measured")?;
    let (before, after) = (Results::load(&arguments.before)?, Results::load(&arguments.after)?);
    let comparison = Comparison::of(&before, &after);
    if comparison.pairs.is_empty() {
        let failure = if arguments.fail_over.is_some() { AppError::Failed } else { AppError::BadInput };
        return Err(failure("the two files have no workload at the same size".into()));
    }
    if shared.json {
        output::json(&comparison)
    } else {
        reports::print(&Report::of_comparison(&comparison, [&before, &after]))
    }?;
    let Some(percent) = arguments.fail_over else { return Ok(()) };
    let name = |pair: &Pair| format!("{} at {}", pair.workload, grouped(pair.monsters.into()));
    let slower = Vec::from_iter(comparison.slower_than(percent).map(name));
    let slower = (!slower.is_empty()).then(|| format!("more than {percent}% slower: {}", slower.join("; ")));
    let grown =
        comparison.pairs.iter().flat_map(|pair| pair.grown.iter().map(|count| format!("in {}, {count}", name(pair))));
    AppError::gather(slower.into_iter().chain(grown).map(|failure| Err(AppError::Failed(failure))))
}
