//! What the lab's files share.

use serde::de::DeserializeOwned;
use std::path::Path;
use throng_core::Error;
use throng_core::store::{is_newer, write_atomically};

/// The largest that is read.
pub(crate) const MOST_MIB: u64 = 256;

/// A document of `format` or an older one. Errors say that the text at `place` is not `what`.
pub(crate) fn parse<T: DeserializeOwned>(text: &str, format: u32, place: &str, what: &str) -> Result<T, Error> {
    let unfit = |error: serde_json::Error| Error::Invalid(format!("{place} is not {what}: {error}"));
    if is_newer(text, format).map_err(unfit)? {
        return Err(Error::Invalid(format!("{place} is from a newer Throng")));
    }
    serde_json::from_str(text).map_err(unfit)
}

/// Makes the folder too.
pub fn write_file(path: &Path, text: &str) -> Result<(), Error> {
    let write = || -> std::io::Result<()> {
        std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        write_atomically(path, text.as_bytes())
    };
    write().map_err(|error| Error::Storage(format!("cannot write {}: {error}", path.display())))
}
