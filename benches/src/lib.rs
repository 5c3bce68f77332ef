//! Throng's benchmark lab: workloads that run the game's own kernels, and the means to judge their times.
//!
//! ```
//! use throng_bench::{Request, measure, workloads};
//!
//! let gpu = throng_compute::Gpu::open(&Default::default())?;
//! let combat = workloads::Fight::combat(&throng_core::Rules::night());
//! let request = Request { ticks: 10, ..Request::new(280) };
//! assert_eq!(measure(&gpu, &combat, &request, |_, _| ())?.tick_ms.samples.len(), 10);
//! # Ok::<(), throng_core::Error>(())
//! ```

pub mod balance;
mod baseline;
mod compare;
mod ladder;
mod measure;
mod measurement;
pub mod neighbours;
pub mod report;
mod results;
mod statistics;
mod workload;
pub mod workloads;

pub use compare::{Change, Comparison, Pair, Verdict};
pub use ladder::Ladder;
pub use measure::{Request, measure};
pub use measurement::{Bandwidth, Drawing, EffectPool, Measurement, Repeat, Stage, TickProfile, WorkDone};
pub use results::{Origin, Record, Results, Shelf, SixtyHertz, write_file};
pub use statistics::Times;
pub use workload::{Costs, Run, Workload};
