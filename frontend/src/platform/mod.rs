//! What Throng needs of the machine that it runs on.

pub mod adapter;
pub mod console;
pub mod environment;
pub mod error;
pub mod log;
pub mod memory;
pub mod output;
pub mod profiler;
pub mod signal;
