//! `throng compare`.

use crate::cli::{Compare, Shared};
use crate::fault::Fault;
use crate::table::grouped;
use crate::{output, reports};
use throng_bench::internal::Report;
use throng_bench::{Comparison, Results};

pub fn compare(shared: &Shared, arguments: &Compare) -> Result<(), Fault> {
    shared.refuse_rules("these results have already been measured")?;
    let (before, after) = (Results::load(&arguments.before)?, Results::load(&arguments.after)?);
    let comparison = Comparison::of(&before, &after);
    if comparison.pairs.is_empty() {
        return Err(Fault::BadInput("the two files have no workload at the same size".into()));
    }
    if shared.json {
        output::json(&comparison)
    } else {
        reports::print(&Report::of_comparison(&comparison, [&before, &after]))
    }?;
    let Some(percent) = arguments.fail_over else { return Ok(()) };
    let slower: Vec<_> = comparison
        .slower_than(percent)
        .map(|pair| format!("{} at {}", pair.workload, grouped(pair.monsters.into())))
        .collect();
    if slower.is_empty() {
        Ok(())
    } else {
        Err(Fault::Failed(format!("more than {percent}% slower: {}", slower.join("; "))))
    }
}
