//! The lab's reports, on the terminal and as files.

use super::args::{ReportArgs, Shared};
use super::destination;
use crate::platform::{AppError, output};
use crate::text::table::table;
use std::path::Path;
use throng_bench::internal::Part;
use throng_bench::{Report, Results};

pub fn print(report: &Report) -> Result<(), AppError> {
    let parts = report.parts().iter().filter_map(|part| match part {
        Part::Words(words) => Some(format!("{words}\n")),
        Part::Table(found) => {
            let headings: Vec<&str> = found.headings.iter().map(String::as_str).collect();
            Some(format!("\n{}\n", table(&headings, found.rows.clone())))
        }
        Part::Chart(_) | Part::Animation(..) => None,
    });
    output::text(&(parts.collect::<String>().replace("\n\n\n", "\n\n").trim_matches('\n').to_owned() + "\n"))
}

pub fn write(report: &Report, folder: Option<&Path>) -> Result<(), AppError> {
    if let Some(folder) = folder {
        output::note(format!("Wrote {}, with results.csv beside it.", report.write(folder)?.display()));
    }
    Ok(())
}

/// `throng report`.
pub fn report(shared: &Shared, arguments: &ReportArgs) -> Result<(), AppError> {
    shared.refuse_rules("these results have already been measured")?;
    let results = Results::load_all(&arguments.files)?;
    if results.results.is_empty() {
        return Err(AppError::BadInput("these files hold no results".into()));
    }
    arguments.report.as_deref().map_or(Ok(()), destination::prepare_report)?;
    let report = Report::of_results(&results);
    let shown = if shared.json { output::json(&results) } else { print(&report) };
    AppError::gather([shown, write(&report, arguments.report.as_deref())])
}
