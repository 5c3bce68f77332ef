//! The night.

pub mod scene;
