//! One kernel at a time, and the two that give them a scale.

use super::passes::{Passes, Submitter, hash_words, submit_pass};
use super::scene::{Arrangement, Scene, Switches};
use crate::model::cube_side;
use crate::results::measurement::WorkDone;
use crate::workload::{Costs, Run, Workload};
use throng_compute::internal::{REPORT_BYTES, Retracer};
use throng_compute::math::Dice;
use throng_compute::units::Ticks;
use throng_compute::{Agent, AgentGrid, AgentModel, Gpu, GridShape, Program, wgpu};
use throng_core::{Error, Rules};

const WARM_UP: Ticks = 10;
const FOR_CELL: u32 = 3100;
const FOR_PLACE: u32 = 3200;
/// Of `grid`, whose cells are two lengths across.
const CELL_BITS: u32 = 14;
const QUAD: u64 = 16;

/// The prefix sum of as many cell counts as the size.
pub(crate) struct Scan;

/// The count, scan and scatter of agents spread as in `circles`, from no order.
pub(crate) struct GridSort;

/// The rays that every emitter of `combat`'s field fires in one tick, through a crowd of dummies.
pub(crate) struct Rays(pub Rules);

/// A copy of 16 bytes for each of the size.
pub(crate) struct PlainCopy;

/// 24 empty dispatches, which is more than any tick has, and a report's readback. The size is ignored.
pub(crate) struct Idle;

macro_rules! workload {
    ($kernel:ty, $name:literal) => {
        impl Workload for $kernel {
            fn name(&self) -> &str {
                $name
            }

            fn warm_up(&self) -> Ticks {
                WARM_UP
            }

            fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error> {
                Ok(Box::new(self.submitter(gpu, monsters, seed)?))
            }
        }
    };
}

workload!(Scan, "scan");
workload!(GridSort, "grid");
workload!(Rays, "rays");
workload!(PlainCopy, "copy");
workload!(Idle, "idle");

struct Scanning(AgentGrid);

impl Passes for Scanning {
    const STAGES: &[&str] = &["scan"];

    fn encode(&self, _: usize, pass: &mut wgpu::ComputePass) -> Result<(), Error> {
        self.0.scan(pass);
        Ok(())
    }

    fn hash(&self) -> Result<u64, Error> {
        Ok(hash_words(&self.0.starts()?))
    }
}

impl Scan {
    fn submitter(&self, gpu: &Gpu, size: u32, seed: u64) -> Result<Submitter<Scanning>, Error> {
        let dice = Dice::new(seed, 0);
        let agents: Vec<Agent> = (0..size).map(|nth| [dice.below(FOR_CELL, nth, size) as i32, 0, 0, 0]).collect();
        let grid =
            AgentGrid::new(gpu, GridShape { cells: [size, 1, 1], cell_bits: 0 }, &agents, AgentModel::default())?;
        submit_pass(gpu, |pass| {
            grid.count(pass);
            Ok(())
        })?;
        // Each count is read twice, and its start is written.
        let costs =
            Costs { dispatches: 2, gpu_bytes: grid.gpu_bytes(), moved_bytes: u64::from(size) * 12, ..Costs::default() };
        Ok(Submitter::new(gpu, Scanning(grid), WorkDone::of_agents(size), costs))
    }
}

struct Sorting(AgentGrid);

impl Passes for Sorting {
    const STAGES: &[&str] = &["count", "scan", "scatter"];

    fn encode(&self, stage: usize, pass: &mut wgpu::ComputePass) -> Result<(), Error> {
        [AgentGrid::count, AgentGrid::scan, AgentGrid::scatter][stage](&self.0, pass);
        Ok(())
    }

    /// Of the starts, and of which agents are in each cell.
    fn hash(&self) -> Result<u64, Error> {
        let (starts, mut sorted) = (self.0.starts()?, self.0.sorted()?);
        starts.windows(2).for_each(|ends| sorted[ends[0] as usize..ends[1] as usize].sort_unstable());
        Ok(hash_words(&starts) ^ hash_words(bytemuck::cast_slice(&sorted)))
    }
}

impl GridSort {
    fn submitter(&self, gpu: &Gpu, size: u32, seed: u64) -> Result<Submitter<Sorting>, Error> {
        let (side, dice) = (cube_side(size), Dice::new(seed, 0));
        let along = |axis: u32, id: u32| dice.below(FOR_PLACE + axis, id, side << (CELL_BITS - 1)) as i32;
        let agents = Vec::from_iter((0..size).map(|id| [along(0, id), along(1, id), along(2, id), id as i32]));
        let shape = GridShape { cells: [side.div_ceil(2); 3], cell_bits: CELL_BITS };
        let grid = AgentGrid::new(gpu, shape, &agents, AgentModel::default())?;
        // An agent is read twice and written once, and its rank is written and read.
        let moved_bytes = u64::from(size) * (3 * QUAD + 8);
        let costs = Costs { dispatches: 4, gpu_bytes: grid.gpu_bytes(), moved_bytes, ..Costs::default() };
        Ok(Submitter::new(gpu, Sorting(grid), WorkDone::of_agents(size), costs))
    }
}

struct Tracing {
    retracer: Retracer,
    world_hash: u64,
}

impl Passes for Tracing {
    const STAGES: &[&str] = &["rays"];

    fn prepare(&self, encoder: &mut wgpu::CommandEncoder) {
        self.retracer.rewind(encoder);
    }

    fn encode(&self, _: usize, pass: &mut wgpu::ComputePass) -> Result<(), Error> {
        self.retracer.trace(pass);
        Ok(())
    }

    fn hash(&self) -> Result<u64, Error> {
        Ok(self.world_hash ^ hash_words(&[self.retracer.hits()?]))
    }
}

impl Rays {
    fn submitter(&self, gpu: &Gpu, size: u32, seed: u64) -> Result<Submitter<Tracing>, Error> {
        let layout = (Arrangement::Range, Switches { guns: true, ..Switches::NONE });
        let mut scene = Scene::new(gpu, &self.0, layout, size, seed)?;
        (0..2).try_for_each(|_| scene.step())?;
        let (world_hash, gpu_bytes) = (scene.hash()?, scene.costs().gpu_bytes);
        let tracing = Tracing { retracer: Retracer::new(scene.world)?, world_hash };
        let costs = Costs { dispatches: 1, gpu_bytes, ..Costs::default() };
        let mut first = Submitter::new(gpu, tracing, WorkDone::default(), costs);
        first.step_timed()?;
        let retracer = &first.passes.retracer;
        let work =
            WorkDone { rays: retracer.rays().into(), hits: retracer.hits()?.into(), ..WorkDone::of_agents(size) };
        Ok(Submitter::new(gpu, first.passes, work, costs))
    }
}

/// A kernel between two buffers, dispatched some number of times.
struct Plain {
    gpu: Gpu,
    program: Program,
    kernel: &'static str,
    groups: u32,
    times: u32,
    target: wgpu::Buffer,
}

impl Plain {
    fn submitter(gpu: &Gpu, kernel: &'static str, quads: u32, costs: Costs) -> Result<Submitter<Self>, Error> {
        let mut program = Program::new(gpu, include_str!("plain.wgsl"), &[kernel])?;
        let [source, target] = ["source", "copied"].map(|name| gpu.storage(name, u64::from(quads) * QUAD));
        gpu.queue().write_buffer(&source, 0, bytemuck::cast_slice(&(0..quads * 4).collect::<Vec<_>>()));
        program.bind(&[("source", &source), ("copied", &target)])?;
        let costs = Costs { gpu_bytes: 2 * source.size(), ..costs };
        let plain = Self {
            gpu: gpu.clone(),
            groups: program.groups_for(quads),
            program,
            kernel,
            times: costs.dispatches,
            target,
        };
        Ok(Submitter::new(gpu, plain, WorkDone::default(), costs))
    }
}

impl Passes for Plain {
    const STAGES: &[&str] = &["kernel"];

    fn encode(&self, _: usize, pass: &mut wgpu::ComputePass) -> Result<(), Error> {
        Ok((0..self.times).try_for_each(|_| self.program.dispatch(pass, self.kernel, self.groups))?)
    }

    fn hash(&self) -> Result<u64, Error> {
        Ok(hash_words(&self.gpu.read(&self.target)?))
    }
}

impl PlainCopy {
    pub(crate) fn size_that_moves(bytes: u64) -> u32 {
        u32::try_from(bytes.div_ceil(2 * QUAD)).unwrap_or(u32::MAX)
    }

    fn submitter(&self, gpu: &Gpu, size: u32, _: u64) -> Result<Submitter<Plain>, Error> {
        let costs = Costs { dispatches: 1, moved_bytes: u64::from(size) * 2 * QUAD, ..Costs::default() };
        Plain::submitter(gpu, "copy", size, costs)
    }
}

impl Idle {
    fn submitter(&self, gpu: &Gpu, _: u32, _: u64) -> Result<Submitter<Plain>, Error> {
        Plain::submitter(gpu, "idle", 1, Costs { dispatches: 24, readback_bytes: REPORT_BYTES, ..Costs::default() })
    }
}
