//! The siege.

pub mod hud;
pub mod input;
pub mod scene;
pub mod sounds;
