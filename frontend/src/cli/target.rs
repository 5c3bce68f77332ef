//! What a command is asked to play: a mode or a file.

use std::path::Path;
use throng_core::Rules;

pub enum ModeOrFile<'a> {
    Mode(String),
    File(&'a Path),
}

pub fn looks_like_file(what: &Path) -> bool {
    what.exists() || what.extension().is_some() || what.components().count() > 1
}

impl<'a> ModeOrFile<'a> {
    pub fn of(what: &'a Path) -> Self {
        let name = what.to_string_lossy();
        if Rules::of_mode(&name).is_ok() || !looks_like_file(what) { Self::Mode(name.into()) } else { Self::File(what) }
    }
}
