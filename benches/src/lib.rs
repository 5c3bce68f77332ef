//! Throng's benchmark lab: workloads that run the game's own kernels, and the means to judge their times.
//!
//! ```
//! use throng_bench::{Request, measure, workloads};
//!
//! let gpu = throng_compute::Gpu::open(&Default::default())?;
//! let combat = workloads::Fight::combat(&throng_core::Rules::night());
//! let request = Request { ticks: 10, ..Request::new(280) };
//! assert_eq!(measure(&gpu, &combat, &request, |_, _| ())?.tick_ms.samples.len(), 10);
//! # Ok::<(), throng_bench::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Run an agent model that is written as TOML and WGSL | [`model`] |
//! | Time something of your own | [`Workload`] and [`measure`], with [`workloads::Passes`] for plain kernels |
//! | Check replacements for Throng's kernels | [`first_difference`] |
//! | Write a page and a table of results | [`Report`] |
//! | Race a neighbour search against Throng's | [`neighbours::race`] |
//! | Read, write or compare the files of `throng bench` | [`Results`] and [`Comparison`] |
//! | Read the lines of `throng sweep --json` | [`balance::Played`] |
//!
//! The structs that you fill in may gain fields, so their literals must end in `..Default::default()` or
//! `..Request::new(…)`.

#![warn(missing_docs)]

pub mod balance;
mod cpu_baseline;
mod difference;
mod measure;
pub mod model;
pub mod neighbours;
#[doc(hidden)]
mod pinned;
mod report;
mod results;
#[doc(hidden)]
mod targets;
mod workload;
pub mod workloads;

pub use difference::{Difference, first_difference};
pub use measure::{Request, measure};
pub use report::Report;
pub use results::compare::{Change, Comparison, GrownCount, Pair, StageChange, Verdict};
pub use results::measurement::{Bandwidth, Drawing, EffectPool, Measurement, Repeat, Stage, TickProfile, WorkDone};
pub use results::statistics::Times;
pub use results::{Origin, Record, Results, SixtyHertz};
pub use throng_core::Error;
pub use workload::{Costs, Run, Workload};

/// For Throng's own crates. Like every hidden item, it is outside the promise, and any version may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::balance::sweep::Sweep;
    pub use crate::measure::size_sweep::SizeSweep;
    pub use crate::report::{Part, TRACE_START, Table, trace};
    pub use crate::results::files::write_file;
    pub use crate::results::rounds::Rounds;
    pub use crate::results::statistics::grouped;
    pub use crate::results::store::ResultStore;
    pub use crate::targets::Targets;
    pub use crate::workload::{costs_of, cpu_stages, work_of};
    pub use crate::workloads::lab_modules;
    pub use crate::workloads::scene::{Scene, Switches};
    pub use crate::workloads::scripted::{Script, Scripted};

    pub mod pinned {
        pub use crate::pinned::*;
    }
}
