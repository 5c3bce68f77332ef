//! The lab's reports, on the terminal and as files.

use crate::platform::{AppError, output};
use crate::text::table::table;
use std::path::Path;
use throng_bench::internal::{Part, Report};

pub fn print(report: &Report) -> Result<(), AppError> {
    let parts = report.parts().iter().filter_map(|part| match part {
        Part::Words(words) => Some(format!("{words}\n")),
        Part::Table(found) => {
            let headings: Vec<&str> = found.headings.iter().map(String::as_str).collect();
            Some(format!("\n{}\n", table(&headings, found.rows.clone())))
        }
        Part::Chart(_) => None,
    });
    output::text(&(parts.collect::<String>().replace("\n\n\n", "\n\n").trim_matches('\n').to_owned() + "\n"))
}

pub fn write(report: &Report, folder: Option<&Path>) -> Result<(), AppError> {
    if let Some(folder) = folder {
        output::note(format!("Wrote {}, with results.csv beside it.", report.write(folder)?.display()));
    }
    Ok(())
}
