//! Plain text: tables, counts and times.

pub use throng_bench::internal::grouped;

use throng_compute::units::{SECOND, Ticks};

/// A column whose heading starts with `<` is aligned left, and any other right.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let titles = headings.iter().map(|heading| heading.trim_start_matches('<').to_owned()).collect();
    let rows: Vec<Vec<String>> = std::iter::once(titles).chain(rows).collect();
    let widths: Vec<usize> = (0..headings.len())
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(headings).zip(&widths).map(|((cell, heading), &width)| {
            if heading.starts_with('<') { format!("  {cell:<width$}") } else { format!("  {cell:>width$}") }
        });
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

pub fn clock(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn titled(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn game_clock(ticks: Ticks) -> String {
    clock(f64::from(ticks) / f64::from(SECOND))
}

/// With commas between, or "none".
pub fn listed(things: impl IntoIterator<Item = String>) -> String {
    let things: Vec<String> = things.into_iter().collect();
    if things.is_empty() { "none".into() } else { things.join(", ") }
}

const NUMERALS: [&str; 9] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII"];

pub fn numbered(name: String, number: usize) -> String {
    format!("{name} {}", NUMERALS.get(number).map_or(number.to_string(), |numeral| (*numeral).into())).trim_end().into()
}
