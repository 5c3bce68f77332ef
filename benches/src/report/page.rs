//! A report as one HTML file.

use super::{Part, Table};
use html_escape::encode_text;

/// By this a page is known to be Throng's.
pub const PAGE_START: &str = "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n\
    <meta name=viewport content=\"width=device-width\">\n<title>Throng";

const STYLE: &str = "body { font: 16px/1.5 system-ui, sans-serif; color: #1b2230; background: white; max-width: 1200px; margin: 2em auto; padding: 0 1em }
p { max-width: 880px } h2 { font-size: 1.1em; margin: 2em 0 0 } svg { max-width: 100%; height: auto } div { overflow-x: auto; margin: 1.5em 0 }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums } tr:nth-child(even) { background: #f1f4f8 }
th, td { padding: 2px 10px; text-align: right; white-space: pre } th { border-bottom: 1px solid } .text { text-align: left }";

fn table(table: &Table) -> String {
    let row = |tag: &str, cells: &mut dyn Iterator<Item = &str>| {
        let cell = |(cell, heading): (&str, &String)| {
            format!("<{tag}{}>{}", if heading.starts_with('<') { " class=text" } else { "" }, encode_text(cell))
        };
        format!("<tr>{}\n", cells.zip(&table.headings).map(cell).collect::<String>())
    };
    let headings = row("th", &mut table.headings.iter().map(|heading| heading.trim_start_matches('<')));
    let rows: String = table.rows.iter().map(|cells| row("td", &mut cells.iter().map(String::as_str))).collect();
    format!("<div><table>\n{headings}{rows}</table></div>\n")
}

pub(super) fn page(title: &str, parts: &[Part]) -> String {
    let part = |part: &Part| match part {
        Part::Words(words) => format!("<p>{}</p>\n", encode_text(words)),
        Part::Table(rows) => table(rows),
        Part::Chart(chart) => format!("<h2>{}</h2>\n{}", encode_text(&chart.title), chart.to_svg()),
        Part::Animation(title, animation) => format!("<h2>{}</h2>\n{}", encode_text(title), animation.to_svg()),
    };
    let (title, body) = (encode_text(title), parts.iter().map(part).collect::<String>());
    let title = title.trim_start_matches("Throng");
    format!("{PAGE_START}{title}</title>\n<style>\n{STYLE}\n</style>\n<h1>Throng{title}</h1>\n{body}")
}
