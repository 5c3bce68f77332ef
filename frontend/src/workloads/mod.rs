//! The benchmarks that draw.

pub mod frame;
pub mod frame_timer;
