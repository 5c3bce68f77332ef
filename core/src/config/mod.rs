//! Reads the TOML files that people write, and points at the line when one is wrong.

mod changes;
mod document;
mod field;
mod file;
mod location;
mod map_file;
mod size;
mod table;

pub use document::normalised;
pub use document::{Entry, Node, Value};
pub use field::{Field, suggestion};
pub(crate) use file::read_bytes;
pub use file::read_text;
pub use location::Location;
pub(crate) use map_file::{read_with_maps, row_of_tiles};
pub use table::Table;
pub(crate) use table::table;
pub(crate) use throng_compute::internal::printable;

pub type Read<T> = Result<T, InputError>;

/// A fault in a file, with its name, line and excerpt where it has them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}{excerpt}")]
pub struct InputError {
    message: String,
    excerpt: String,
    /// The file's name, and the line.
    place: Option<(String, usize)>,
}

impl InputError {
    /// The cause, without the excerpt.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.1)
    }

    pub(crate) fn general(message: impl AsRef<str>) -> Self {
        Self { message: printable(message.as_ref()), excerpt: String::new(), place: None }
    }
}

/// Of a player's name, in characters.
pub(crate) const LONGEST_NAME: usize = 32;

/// Without control characters or marks that reorder text, and no longer than [`LONGEST_NAME`].
pub fn tidy_name(name: &str) -> String {
    let reorders =
        |letter: char| matches!(letter, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let letters = name.chars().filter(|&letter| !letter.is_control() && !reorders(letter));
    letters.skip_while(|letter| letter.is_whitespace()).take(LONGEST_NAME).collect()
}
