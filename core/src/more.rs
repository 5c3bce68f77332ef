//! Room for the structs that callers fill in to gain fields.

/// Callers cannot name it, so their literals end in `..Default::default()`, and still compile beside a new field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct More;
