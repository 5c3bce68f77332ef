//! The two classes of hero.

pub mod elementalist;
pub mod warden;
