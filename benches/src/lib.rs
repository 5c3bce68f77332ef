//! Throng's benchmark lab: workloads that run the game's own tick, and a CPU baseline for scale.

mod baseline;
mod field;
mod measure;
mod statistics;

pub use field::{Field, Workload};
pub use measure::{Drawing, FrameCost, Measurement, Onlooker, Request, Stage, WorkDone, measure, measure_watched};
pub use statistics::Times;
