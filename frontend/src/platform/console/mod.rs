//! Starting with no terminal, as by a double-click on Windows.

#[cfg(windows)]
mod windows;

#[cfg(windows)]
pub use windows::{close_if_unwanted, show_if_unseen};

#[cfg(not(windows))]
pub fn close_if_unwanted() {}

#[cfg(not(windows))]
pub fn show_if_unseen(_: &str) {}
