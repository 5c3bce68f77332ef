//! The horde.

pub mod home;
pub mod hud;
pub mod scene;
pub mod sounds;
pub mod story;
pub mod summary;
