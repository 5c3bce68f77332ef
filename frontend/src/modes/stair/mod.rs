//! The stair.

pub mod hud;
pub mod scene;
