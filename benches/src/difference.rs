//! Finds where two sets of kernels first compute different fights.

use crate::measure::Request;
use crate::workload::Workload;
use serde::Serialize;
use std::sync::atomic::Ordering::Relaxed;
use throng_compute::units::Ticks;
use throng_compute::{Gpu, StateHash};
use throng_core::Error;

/// Where two runs of one fight part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The first after which their states differ, counted from the start of the warm-up.
    pub tick: Ticks,
    /// The [parts of the state](StateHash) that differ then.
    pub parts: Vec<&'static str>,
}

/// Runs a fight on both, such as a [`Gpu`] and one [with other kernels](Gpu::with_kernels), and compares their states
/// after every tick. It gives `None` for a workload that does not run the game's tick.
pub fn first_difference(
    gpus: [&Gpu; 2],
    workload: &dyn Workload,
    request: &Request,
) -> Result<Option<Difference>, Error> {
    let size = workload.admit(gpus[0], request.monsters)?;
    let ticks = if request.ticks == 0 { workload.usual_ticks(size) } else { request.ticks };
    let mut runs = [workload.start(gpus[0], size, request.seed)?, workload.start(gpus[1], size, request.seed)?];
    for tick in 0..workload.warm_up().saturating_add(ticks) {
        let mut hashes = [StateHash::default(); 2];
        for (run, hash) in runs.iter_mut().zip(&mut hashes) {
            run.step()?;
            let Some(world) = run.world() else { return Ok(None) };
            *hash = world.hash()?;
        }
        let parts = hashes[0].parts_unlike(&hashes[1]);
        if !parts.is_empty() {
            return Ok(Some(Difference { tick, parts }));
        }
        if request.stop.is_some_and(|stop| stop.load(Relaxed)) {
            return Err(Error::Invalid("the comparison was stopped".into()));
        }
    }
    Ok(None)
}
