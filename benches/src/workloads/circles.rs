//! The built-in model `circles`, as a value that needs no loading.

use crate::model::{Model, Observation, Simulation};
use crate::workload::{Progress, Run, Workload};
use std::sync::LazyLock;
use throng_compute::Gpu;
use throng_compute::units::Ticks;
use throng_core::Error;

static MODEL: LazyLock<Model> = LazyLock::new(|| Model::built_in("circles").expect("the built-in models are valid"));

/// `circles`: FLAME GPU 2's Circles model in three dimensions, in integers. Its size is always a cube.
///
/// To set its parameters, use [`Model::built_in`].
pub struct Circles;

impl Circles {
    /// Each agent's position after some steps, by id, in the model's units.
    pub fn positions(gpu: &Gpu, size: u32, seed: u64, steps: Ticks) -> Result<Vec<[f64; 3]>, Error> {
        let mut simulation = Simulation::new(gpu, &MODEL, MODEL.size_near(size), seed)?;
        (0..steps).try_for_each(|_| simulation.step())?;
        let agents = simulation.agents()?;
        Ok(Vec::from_iter(agents.rows().flatten()).as_chunks().0.to_vec())
    }
}

impl Workload for Circles {
    fn name(&self) -> &str {
        MODEL.name()
    }

    fn warm_up(&self) -> Ticks {
        MODEL.warm_up()
    }

    fn usual_ticks(&self, monsters: u32) -> Ticks {
        MODEL.usual_ticks(monsters)
    }

    fn size_near(&self, monsters: u32) -> u32 {
        MODEL.size_near(monsters)
    }

    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error> {
        MODEL.start(gpu, MODEL.size_near(monsters), seed)
    }

    fn observe(&self, gpu: &Gpu, run: (u32, u64, Ticks), progress: Progress) -> Result<Option<Observation>, Error> {
        MODEL.observe(gpu, run, progress)
    }
}
