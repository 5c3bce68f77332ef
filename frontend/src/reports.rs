//! The lab's reports, on the terminal and as files.

use crate::fault::Fault;
use crate::output;
use crate::table::table;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use throng_bench::report::{Part, Report};

/// Makes a folder before the work that is to fill it, so that a bad path wastes none.
pub fn prepare(folder: Option<&Path>) -> Result<(), Fault> {
    let Some(folder) = folder else { return Ok(()) };
    std::fs::create_dir_all(folder)
        .map_err(|error| Fault::BadInput(format!("cannot make the folder {}: {error}", folder.display())))
}

/// As [`prepare`], for a file. Only one of the same `kind`, which begins with `start`, may be written over.
pub fn prepare_file(path: &Path, kind: &str, start: &str) -> Result<(), Fault> {
    let mut found = Vec::new();
    let is_read = path.is_file()
        && File::open(path).and_then(|file| file.take(start.len() as u64).read_to_end(&mut found)).is_ok();
    if path.exists() && !(is_read && start.as_bytes().starts_with(&found)) {
        return Err(Fault::BadInput(format!("{} is not a {kind}, and will not be written over", path.display())));
    }
    prepare(path.parent())
}

pub fn print(report: &Report) -> Result<(), Fault> {
    let parts = report.parts().iter().filter_map(|part| match part {
        Part::Words(words) => Some(format!("{words}\n")),
        Part::Table(found) => {
            let headings: Vec<&str> = found.headings.iter().map(String::as_str).collect();
            Some(format!("\n{}\n", table(&headings, found.rows.clone())))
        }
        _ => None,
    });
    output::text(&(parts.collect::<String>().replace("\n\n\n", "\n\n").trim_matches('\n').to_owned() + "\n"))
}

pub fn write(report: &Report, folder: Option<&Path>) -> Result<(), Fault> {
    if let Some(folder) = folder {
        output::note(format!("Wrote {}, with results.csv beside it.", report.write(folder)?.display()));
    }
    Ok(())
}
