//! Results go to standard output, and all else to standard error.

use crate::fault::Fault;
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{ErrorKind, Write};

/// Keeps a file's text from acting on the terminal that shows it.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', "\u{fffd}")
}

/// A reader that has gone, as `head` does, is no fault.
pub fn text(text: &str) -> Result<(), Fault> {
    let mut out = std::io::stdout().lock();
    match out.write_all(printable(text).as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Fault::Machine(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn json(value: &impl serde::Serialize) -> Result<(), Fault> {
    text(&(serde_json::to_string_pretty(value).expect("results have only named fields") + "\n"))
}

pub fn note(line: impl Display) {
    _ = writeln!(std::io::stderr(), "{}", printable(&line.to_string()));
}

/// Shown on a terminal only, and gone when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {msg}").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
