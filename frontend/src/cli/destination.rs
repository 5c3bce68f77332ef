//! Where commands write. Each place is tried before the work that is to fill it, so that a bad one wastes none.

use crate::platform::AppError;
use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use throng_bench::Report;
use throng_bench::internal::TRACE_START;
use throng_core::replay::{Claim, Replay};

/// A kind of file, known by how it starts.
pub struct FileKind {
    name: &'static str,
    starts: &'static [&'static [u8]],
}

const REPLAY: FileKind = FileKind { name: "replay", starts: &[Replay::START.as_bytes()] };
pub const TRACE: FileKind = FileKind { name: "trace", starts: &[TRACE_START.as_bytes()] };
pub const MODULE_START: &str =
    "// Written by `throng kernels --out`, which replaces it while it starts with this line.\n";
pub const MODULE: FileKind = FileKind { name: "module that Throng wrote", starts: &[MODULE_START.as_bytes()] };
pub const PICTURE: FileKind = FileKind { name: "PNG picture", starts: &[b"\x89PNG"] };

/// A path that could never name a file is bad input. All else is the machine's doing.
fn refusal(what: &str, path: &Path, error: &io::Error) -> AppError {
    use ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory, NotFound};
    let message = format!("cannot {what} {}: {error}", path.display());
    match error.kind() {
        AlreadyExists | InvalidFilename | IsADirectory | NotADirectory | NotFound => AppError::BadInput(message),
        _ => AppError::Machine(message),
    }
}

pub fn unwritten(path: &Path, error: &io::Error) -> AppError {
    refusal("write", path, error)
}

fn make_folder(folder: &Path) -> Result<(), AppError> {
    std::fs::create_dir_all(folder).map_err(|error| refusal("make the folder", folder, &error))
}

/// Starts to write the file and gives up, which leaves whatever is there.
fn try_writing(path: &Path) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(b"\n")?;
    file.discard()
}

pub fn prepare_folder(folder: &Path) -> Result<(), AppError> {
    make_folder(folder)?;
    try_writing(&folder.join("trial")).map_err(|error| refusal("write in", folder, &error))
}

/// For a report's page and CSV file.
pub fn prepare_report(folder: &Path) -> Result<(), AppError> {
    prepare_folder(folder)?;
    Ok(Report::check_folder(folder)?)
}

/// Two programs that recorded to one path would spoil each other's replays.
pub fn claim_replay(path: &Path) -> Result<Claim, AppError> {
    REPLAY.prepare(path)?;
    let claim = Claim::take(path).map_err(|error| unwritten(path, &error))?;
    claim.ok_or_else(|| AppError::BadInput(format!("another Throng is recording to {}", path.display())))
}

impl FileKind {
    pub const fn new(name: &'static str, starts: &'static [&'static [u8]]) -> Self {
        Self { name, starts }
    }

    /// An empty file counts.
    fn is_at(&self, path: &Path) -> bool {
        let starts_so = |start: &&[u8]| {
            let mut found = Vec::new();
            let read = |file: File| file.take(start.len() as u64).read_to_end(&mut found);
            File::open(path).and_then(read).is_ok() && (found.is_empty() || found == *start)
        };
        path.is_file() && self.starts.iter().any(starts_so)
    }

    /// Makes the folder too. Only a file of this kind may be written over.
    pub fn prepare(&self, path: &Path) -> Result<(), AppError> {
        let spared =
            |what: &str| AppError::BadInput(format!("{} is {what}, and will not be written over", path.display()));
        if path.exists() && !self.is_at(path) {
            return Err(spared(&format!("not a {}", self.name)));
        }
        // Replacing a file asks only for its folder's permission.
        if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(spared("read-only"));
        }
        if path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            return Err(AppError::BadInput(format!(
                "{} names a folder, and a {} is a file",
                path.display(),
                self.name
            )));
        }
        path.parent().map_or(Ok(()), make_folder)?;
        try_writing(path).map_err(|error| unwritten(path, &error))
    }
}

/// Whole, or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), AppError> {
    throng_core::store::write_atomically(path, bytes).map_err(|error| unwritten(path, &error))
}
