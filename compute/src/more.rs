//! Room for fields that a struct does not have yet.

/// The type of a hidden last field. A literal of such a struct must end in `..`, so a new field breaks no caller.
/// `#[non_exhaustive]` would forbid the literal altogether. Serde skips it, so no hash sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct More;
