//! What the lab can time.

use crate::model::Observation;
use crate::results::measurement::{Drawing, Stage, WorkDone};
use std::time::Duration;
use throng_compute::internal::CpuTimes;
use throng_compute::units::Ticks;
use throng_compute::{Gpu, Report, StageTime, World};
use throng_core::Error;

/// As in a game.
pub(crate) const IN_FLIGHT: Ticks = 2;

/// Something that the lab can [time](crate::measure).
pub trait Workload {
    /// As results give it.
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
        admit(self, monsters, gpu.most_bodies())
    }

    /// Whether runs with the same size and seed end in the same hash. A sum of floats does not, if its order varies.
    fn is_exact(&self) -> bool {
        true
    }

    /// Checks and watches a run of this size, seed and number of ticks, before any is timed.
    #[doc(hidden)]
    fn observe(&self, _gpu: &Gpu, _run: (u32, u64, Ticks), _progress: Progress) -> Result<Option<Observation>, Error> {
        Ok(None)
    }

    /// Sets up a run of an [admitted](Self::admit) size. The same size and seed must give the same run.
    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error>;
}

/// Is told the ticks done and how many there are, and may end the work with an error.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(Ticks, Ticks) -> Result<(), Error>;

/// [`Workload::admit`], where there is this much room.
pub(crate) fn admit(workload: &(impl Workload + ?Sized), monsters: u32, room: u32) -> Result<u32, Error> {
    let wanted = workload.size_near(monsters);
    let most = (1..=room).rev().map(|size| workload.size_near(size)).find(|&size| size <= room).unwrap_or(0);
    if wanted > most { Err(throng_compute::Error::TooLarge { wanted, most }.into()) } else { Ok(wanted) }
}

/// A workload under way. Its ticks count from 0.
pub trait Run {
    /// Submits a tick, first waiting if two are in flight.
    fn step(&mut self) -> Result<(), Error>;

    /// Waits for one of the last two ticks submitted, and gives its work.
    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error>;

    /// Submits a tick and waits for it. It gives the tick's work, and the times of its stages if it has any.
    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error>;

    /// Waits for the GPU, and sums up the state. Two runs alike must give the same, if the workload [is exact](Workload::is_exact).
    fn hash(&mut self) -> Result<u64, Error>;

    /// Of the last tick.
    fn costs(&self) -> Costs;

    /// If it runs the game's tick.
    #[doc(hidden)]
    fn world(&mut self) -> Option<&mut World> {
        None
    }

    #[doc(hidden)]
    fn drawing(&self) -> Option<Drawing> {
        None
    }

    /// The CPU's time so far on each part of a tick that is known. The rest is put down to the rules.
    #[doc(hidden)]
    fn cpu_times(&self) -> Vec<Stage> {
        Vec::new()
    }
}

/// What one tick costs. These are counts, and the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Costs {
    /// Of compute kernels.
    pub dispatches: u32,
    /// Brought back to the CPU.
    pub readback_bytes: u64,
    /// The size of all its buffers.
    pub gpu_bytes: u64,
    /// The least that it must read and write, or 0 if that is not known.
    pub moved_bytes: u64,
}

/// Of a report that was peeked at.
pub fn work_of(report: Option<Report>) -> Result<WorkDone, Error> {
    report.as_ref().map(WorkDone::from).ok_or_else(|| Error::Invalid("that tick is not in flight".into()))
}

/// With this many bodies alive.
pub fn costs_of(world: &World, alive: u32) -> Costs {
    Costs {
        dispatches: world.dispatches(),
        readback_bytes: world.readback_bytes(),
        gpu_bytes: world.gpu_bytes(),
        moved_bytes: world.streamed_bytes(alive),
    }
}

/// For [`Run::cpu_times`].
pub fn cpu_stages(CpuTimes { encoding, submitting, waiting }: CpuTimes, bots: Duration) -> Vec<Stage> {
    let parts = [("bots", bots), ("encoding", encoding), ("submitting", submitting), ("waiting", waiting)];
    parts.map(|(name, time)| Stage::of(name, time)).into()
}
