//! Room for the structs that callers fill in to gain fields.

/// The type of a hidden last field, which makes a caller's literal end in `..`, so that a new field breaks none.
/// Serde skips it, so no hash or replay sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct More;
