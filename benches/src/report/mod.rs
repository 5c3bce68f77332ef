//! Results for people and for other tools.

mod animation;
mod balance;
mod bench;
mod chart;
mod checkup;
mod compare;
mod model;
mod page;
mod trace;

use page::PAGE_START;
pub use trace::{TRACE_START, trace};

use crate::model::Animation;
use crate::results::files::write_file;
use crate::results::statistics::grouped;
use chart::Chart;
use std::path::{Path, PathBuf};
use throng_core::Error;

/// By one of these a CSV file is known to be Throng's: a benchmark's, or a sweep's.
const CSV_STARTS: [&[u8]; 2] = [b"workload,monsters,ticks,seed,repeats,median_ms,", b"mode,rules,outcome,hash,bots,"];

/// Words, tables and charts about some results, as `--report` writes them.
#[derive(Clone, Debug, Default)]
pub struct Report {
    title: String,
    parts: Vec<Part>,
    /// One row for each result, with raw numbers.
    data: Table,
}

#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum Part {
    Words(String),
    Table(Table),
    Chart(Chart),
    /// With its title.
    Animation(String, Animation),
}

/// A column whose heading starts with `<` holds text, and any other numbers.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

fn ms(time: f64) -> String {
    format!("{time:.3}")
}

impl Table {
    fn new(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self { headings: headings.iter().map(|&heading| heading.into()).collect(), rows: rows.into_iter().collect() }
    }

    fn without_last_column(mut self) -> Self {
        self.rows.iter_mut().chain([&mut self.headings]).for_each(|row| _ = row.pop());
        self
    }

    /// Text that a spreadsheet would run as a formula gets an apostrophe, and what a terminal would act on is replaced.
    fn to_csv(&self) -> String {
        let inert = |cell: &str| {
            let cell = cell.replace(char::is_control, "\u{fffd}");
            if cell.starts_with(['=', '+', '-', '@']) && !cell.parse().is_ok_and(f64::is_finite) {
                format!("'{cell}")
            } else {
                cell
            }
        };
        let headings = self.headings.iter().map(|heading| heading.trim_start_matches('<').into()).collect();
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in std::iter::once(&headings).chain(&self.rows).filter(|row| !row.is_empty()) {
            writer.write_record(row.iter().map(|cell| inert(cell))).expect("the rows are as long as the headings");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail")).into()
    }
}

impl Report {
    fn say(&mut self, words: impl Into<String>) {
        self.parts.push(Part::Words(words.into()));
    }

    /// The same words and tables serve the terminal and the page.
    #[doc(hidden)]
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Refuses a folder in which [`write`](Self::write) would replace a file that is read-only, or not from an earlier
    /// report.
    pub fn check_folder(folder: &Path) -> Result<(), Error> {
        for (name, starts) in [("index.html", &[PAGE_START.as_bytes()][..]), ("results.csv", &CSV_STARTS)] {
            let path = folder.join(name);
            let Ok(file) = path.metadata() else { continue };
            let is_ours = |bytes: Vec<u8>| bytes.is_empty() || starts.iter().any(|start| bytes.starts_with(start));
            let what = match file.is_file() && std::fs::read(&path).is_ok_and(is_ours) {
                false => "not a file that Throng wrote",
                true if file.permissions().readonly() => "read-only",
                true => continue,
            };
            return Err(Error::Invalid(format!("{} is {what}, and will not be written over", path.display())));
        }
        Ok(())
    }

    /// Writes `index.html`, which needs no other file, and `results.csv`. Returns the page's path.
    pub fn write(&self, folder: &Path) -> Result<PathBuf, Error> {
        Self::check_folder(folder)?;
        let page = folder.join("index.html");
        write_file(&folder.join("results.csv"), &self.data.to_csv())?;
        write_file(&page, &page::page(&self.title, &self.parts)).map(|()| page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::measurement::{Measurement, Stage};
    use crate::results::tests::{results, timed};

    #[test]
    fn a_files_name_stays_text_in_the_page_and_the_csv() {
        let name = "=1+1,\"<script>\"\u{1b}[2J";
        let stages = vec![Stage { name: name.into(), ms: 1.0 }];
        let named = |size| Measurement { workload: name.into(), stages: stages.clone(), ..timed(size, &[2.5]) };
        let folder = tempfile::tempdir().unwrap();
        let page = Report::of_results(&results([named(280), named(1000)])).write(folder.path()).unwrap();
        let page = std::fs::read_to_string(page).unwrap();
        assert!(page.contains("&lt;script&gt;") && page.contains("<svg"));
        assert!(["<script", "src=", "href="].iter().all(|outside| !page.contains(outside)));
        let mut csv = csv::Reader::from_path(folder.path().join("results.csv")).unwrap();
        let (headings, row) = (csv.headers().unwrap().clone(), csv.records().nth(1).unwrap().unwrap());
        let cell = |name| &row[headings.iter().position(|heading| heading == name).unwrap()];
        assert_eq!(
            [cell("workload"), cell("monsters"), cell("median_ms")],
            ["'=1+1,\"<script>\"\u{fffd}[2J", "1000", "2.5"]
        );
    }
}
