//! `throng compare`.

use super::error::Fault;
use super::table::grouped;
use super::{output, reports};
use crate::cli::{Compare, Shared};
use throng_bench::internal::Report;
use throng_bench::{Comparison, Pair, Results};

pub fn compare(shared: &Shared, arguments: &Compare) -> Result<(), Fault> {
    shared.refuse_rules("these results have already been measured")?;
    let (before, after) = (Results::load(&arguments.before)?, Results::load(&arguments.after)?);
    let comparison = Comparison::of(&before, &after);
    if comparison.pairs.is_empty() {
        let fault = if arguments.fail_over.is_some() { Fault::Failed } else { Fault::BadInput };
        return Err(fault("the two files have no workload at the same size".into()));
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
    Fault::gather(slower.into_iter().chain(grown).map(|failure| Err(Fault::Failed(failure))))
}
