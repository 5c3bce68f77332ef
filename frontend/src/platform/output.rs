//! Results go to standard output, and all else to standard error.

use super::error::AppError;
use crate::platform::log;
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static READER_HAS_GONE: AtomicBool = AtomicBool::new(false);

/// Keeps a file's text from acting on the terminal that shows it.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', "\u{fffd}")
}

/// Judges a write to standard output. A reader that has gone, as `head` does, is no error.
pub fn printed(written: std::io::Result<()>) -> Result<(), AppError> {
    match written.and_then(|()| std::io::stdout().flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => READER_HAS_GONE.store(true, Relaxed),
        Err(error) => return Err(AppError::Machine(format!("cannot write to standard output: {error}"))),
        Ok(()) => {}
    }
    Ok(())
}

pub fn reader_has_gone() -> bool {
    READER_HAS_GONE.load(Relaxed)
}

pub fn text(text: &str) -> Result<(), AppError> {
    printed(std::io::stdout().write_all(printable(text).as_bytes()))
}

pub fn json(value: &impl serde::Serialize) -> Result<(), AppError> {
    text(&(serde_json::to_string_pretty(value).expect("results have only named fields") + "\n"))
}

pub fn note(line: impl Display) {
    _ = writeln!(std::io::stderr(), "{}", printable(&line.to_string()));
}

/// It is logged too.
pub fn warn(trouble: impl Display) {
    let line = format!("warning: {trouble}");
    log::write(&line);
    note(line);
}

/// Shown on a terminal only, and gone when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {msg}").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
