//! The four modes.

pub mod horde;
#[doc(hidden)]
pub mod night;
#[doc(hidden)]
pub mod siege;
#[doc(hidden)]
pub mod stair;

pub use crate::battle::Course;
