//! A file's bytes or text, up to a size.

use super::InputError;
use std::io::Read;
use std::path::Path;

/// Of a scenario or a rules file.
const MOST_MIB: u64 = 4;

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> InputError {
    InputError::general(format!("cannot read {}: {cause}", path.display()))
}

pub(crate) fn read_bytes(path: &Path, most_mib: u64) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take((most_mib << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, error))?;
    if bytes.len() as u64 > most_mib << 20 {
        return Err(unreadable(path, format!("it is over the limit of {most_mib} MiB")));
    }
    Ok(bytes)
}

/// A UTF-8 file of at most this size, less any byte order mark.
pub fn read_text(path: &Path, most_mib: u64) -> Result<String, InputError> {
    let text = String::from_utf8(read_bytes(path, most_mib)?).map_err(|error| {
        let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
        unreadable(path, format!("line {line} is not UTF-8 text; save it as UTF-8"))
    })?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

pub(crate) fn read_file(path: &Path) -> Result<String, InputError> {
    read_text(path, MOST_MIB)
}
