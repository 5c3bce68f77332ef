//! What the window tells Tracy. Without the `tracy` feature all of it does nothing.

#[cfg_attr(feature = "tracy", path = "tracy.rs")]
#[cfg_attr(not(feature = "tracy"), path = "absent.rs")]
mod client;

pub(crate) use client::*;
