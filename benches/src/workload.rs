//! What the lab can time.

use crate::measurement::{Drawing, WorkDone};
use throng_compute::units::Ticks;
use throng_compute::{Gpu, StageTime};
use throng_core::Error;

/// As in a game.
pub(crate) const IN_FLIGHT: Ticks = 2;

pub trait Workload {
    fn name(&self) -> &str;

    /// The ticks before the timed ones.
    fn warm_up(&self) -> Ticks;

    /// The ticks to time, unless others are asked for.
    fn usual_ticks(&self, monsters: u32) -> Ticks {
        if monsters > 10_000 { 120 } else { 600 }
    }

    /// The size nearest to this one that it can have.
    fn size_near(&self, monsters: u32) -> u32 {
        monsters
    }

    /// The size that would be run, or an error with the largest of this workload's that fits.
    fn admit(&self, gpu: &Gpu, monsters: u32) -> Result<u32, Error> {
        let (wanted, room) = (self.size_near(monsters), gpu.most_bodies());
        let most = (1..=room).rev().map(|size| self.size_near(size)).find(|&size| size <= room).unwrap_or(0);
        if wanted > most { Err(throng_compute::Error::TooLarge { wanted, most }.into()) } else { Ok(wanted) }
    }

    /// The same size and seed give the same run.
    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error>;
}

/// A workload under way.
pub trait Run {
    /// Submits a tick, first waiting if two are in flight.
    fn step(&mut self) -> Result<(), Error>;

    /// Waits for one of the last two ticks submitted, and gives its work.
    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error>;

    /// Submits a tick with a timed pass for each stage, and waits for it.
    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error>;

    fn hash(&mut self) -> Result<u64, Error>;

    fn costs(&self) -> Costs;

    fn drawing(&self) -> Option<Drawing> {
        None
    }
}

/// Of the last tick. These are counts, and the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Costs {
    pub dispatches: u32,
    pub readback_bytes: u64,
    pub gpu_bytes: u64,
    /// The least that it must read and write, or 0 if that is not known.
    pub moved_bytes: u64,
}
