//! Where commands write. Each place is tried before the work that is to fill it, so that a bad one wastes none.

use crate::fault::Fault;
use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use throng_bench::internal::TRACE_START;
use throng_core::replay::Replay;

/// A kind of file, known by how it starts.
pub struct Kind {
    name: &'static str,
    start: &'static [u8],
}

pub const REPLAY: Kind = Kind { name: "replay", start: Replay::START.as_bytes() };
pub const TRACE: Kind = Kind { name: "trace", start: TRACE_START.as_bytes() };
pub const MODULE_START: &str =
    "// Written by `throng kernels --out`, which replaces it while it starts with this line.\n";
pub const MODULE: Kind = Kind { name: "module that Throng wrote", start: MODULE_START.as_bytes() };
pub const PICTURE: Kind = Kind { name: "PNG picture", start: b"\x89PNG" };

/// A path that could never name a file is bad input. All else is the machine's doing.
fn refusal(what: &str, path: &Path, error: &io::Error) -> Fault {
    use ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory, NotFound};
    let message = format!("cannot {what} {}: {error}", path.display());
    match error.kind() {
        AlreadyExists | InvalidFilename | IsADirectory | NotADirectory | NotFound => Fault::BadInput(message),
        _ => Fault::Machine(message),
    }
}

fn make_folder(folder: &Path) -> Result<(), Fault> {
    std::fs::create_dir_all(folder).map_err(|error| refusal("make the folder", folder, &error))
}

/// Starts to write the file and gives up, which leaves whatever is there.
fn rehearse(path: &Path) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(b"\n")?;
    file.discard()
}

pub fn prepare_folder(folder: &Path) -> Result<(), Fault> {
    make_folder(folder)?;
    rehearse(&folder.join("trial")).map_err(|error| refusal("write in", folder, &error))
}

impl Kind {
    /// An empty file counts.
    fn is_at(&self, path: &Path) -> bool {
        let mut found = Vec::new();
        let read = |file: File| file.take(self.start.len() as u64).read_to_end(&mut found);
        path.is_file() && File::open(path).and_then(read).is_ok() && self.start.starts_with(&found)
    }

    /// Makes the folder too. Only a file of this kind may be written over.
    pub fn prepare(&self, path: &Path) -> Result<(), Fault> {
        let spared =
            |what: &str| Fault::BadInput(format!("{} is {what}, and will not be written over", path.display()));
        if path.exists() && !self.is_at(path) {
            return Err(spared(&format!("not a {}", self.name)));
        }
        // Replacing a file asks only for its folder's permission.
        if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(spared("read-only"));
        }
        if path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            return Err(Fault::BadInput(format!("{} names a folder, and a {} is a file", path.display(), self.name)));
        }
        path.parent().map_or(Ok(()), make_folder)?;
        rehearse(path).map_err(|error| refusal("write", path, &error))
    }
}

/// Whole, or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    throng_core::internal::write_atomically(path, bytes).map_err(|error| refusal("write", path, &error))
}
