//! A file in the data folder for bug reports. It is sent nowhere, and failing to write it is no error.

mod libraries;

use crate::platform::VERSION;
use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Past this the file takes the place of the one before it, and another is begun.
const MOST_BYTES: u64 = 256 << 10;
const LONGEST_ENTRY: usize = 8000;

static LOG: OnceLock<Log> = OnceLock::new();

struct Log {
    path: PathBuf,
    /// It waits for the first entry, so that a command with nothing to tell leaves no file.
    heading: String,
    has_begun: AtomicBool,
}

impl Log {
    fn new(folder: &Path, command: &str) -> Self {
        let heading = format!("Throng {VERSION} on {OS} {ARCH}: throng {command}");
        Self { path: folder.join("throng.log"), heading, has_begun: AtomicBool::new(false) }
    }

    /// Several programs may share the file, so it is opened afresh, written in one call, and each line names its own.
    fn add(&self, entry: &str) -> std::io::Result<()> {
        self.path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let is_full = self.path.metadata().is_ok_and(|file| file.len() > MOST_BYTES);
        if is_full {
            std::fs::rename(&self.path, self.path.with_extension("old.log"))?;
        }
        let heading = (!self.has_begun.swap(true, Relaxed) || is_full).then_some(self.heading.as_str());
        let (time, process) = (chrono::Utc::now().format("%FT%TZ"), std::process::id());
        let line = |text: &str| format!("{time} [{process}] {text:.LONGEST_ENTRY$}\n");
        let lines: String = heading.into_iter().chain([entry]).map(line).collect();
        File::options().create(true).append(true).open(&self.path)?.write_all(lines.as_bytes())
    }
}

/// From now on, a library's warning and a panic on any thread are logged too.
pub fn start(folder: &Path, command: &str) {
    _ = LOG.set(Log::new(folder, command));
    libraries::listen();
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        write(format!("{panic}\n{}", Backtrace::force_capture()));
        print(panic);
    }));
}

pub fn write(entry: impl Display) {
    _ = LOG.get().map(|log| log.add(&crate::platform::output::printable(&entry.to_string())));
}

pub fn name_replay(path: &Path) {
    write(format!("replay: {}", path.display()));
}

/// A line for the end of a message, or nothing if there is no log.
pub fn mention() -> String {
    let path = LOG.get().map(|log| &log.path).filter(|path| path.is_file());
    path.map(|path| format!("\nFor a bug report, the log is {}.", path.display())).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_two_files_of_bounded_size_and_each_names_the_build() {
        let folder = tempfile::tempdir().unwrap();
        let log = Log::new(folder.path(), "run night");
        (0..100).for_each(|nth| log.add(&format!("entry {nth} {}", "x".repeat(50_000))).unwrap());
        let [newer, older] =
            ["throng.log", "throng.old.log"].map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
        assert!(newer.contains("entry 99 ") && !older.contains("entry 0 "));
        for text in [newer, older] {
            assert!(text.len() < 270 << 10 && text.lines().next().unwrap().contains(VERSION));
        }
    }
}
