//! FLAME GPU 2's Circles model in three dimensions, in integers.

use super::passes::{Passes, Submitter, hash_words, submit_pass};
use crate::results::measurement::WorkDone;
use crate::workload::{Costs, Run, Workload};
use throng_compute::math::Dice;
use throng_compute::units::Ticks;
use throng_compute::{Agent, AgentGrid, AgentModel, Gpu, GridShape, wgpu};
use throng_core::Error;

const FOR_PLACE: u32 = 3200;
const CELL_BITS: u32 = 14;
/// East is stored in units finer by this many bits, which makes the cells that much shorter along a row.
const FINER_EAST: u32 = 3;
const STEPS: Ticks = 200;

/// `circles`: FLAME GPU 2's Circles model in three dimensions, in integers. Its size is always a cube.
pub struct Circles;

struct Stepping(AgentGrid);

impl Stepping {
    /// By id.
    fn agents(&self) -> Result<Vec<Agent>, Error> {
        let mut agents = self.0.agents()?;
        agents.iter_mut().for_each(|agent| agent[0] >>= FINER_EAST);
        agents.sort_unstable_by_key(|agent| agent[3]);
        Ok(agents)
    }
}

impl Passes for Stepping {
    const STAGES: &[&str] = &["grid", "move"];

    fn encode(&self, stage: usize, pass: &mut wgpu::ComputePass) -> Result<(), Error> {
        if stage == 0 {
            self.0.scan(pass);
            self.0.scatter(pass);
        } else {
            self.0.dispatch(pass, "move_agents")?;
        }
        Ok(())
    }

    fn hash(&self) -> Result<u64, Error> {
        Ok(hash_words(bytemuck::cast_slice(&self.agents()?)))
    }
}

impl Circles {
    /// The steps in one unit of length.
    const UNIT: i32 = 1 << (CELL_BITS - 1);

    /// Of the cube that holds about this many agents, one to a unit of volume.
    pub(crate) fn side_for(agents: u32) -> u32 {
        (f64::from(agents).cbrt().round() as u32).max(1)
    }

    pub(crate) fn shape(side: u32) -> GridShape {
        GridShape { cells: [side.div_ceil(2); 3], cell_bits: CELL_BITS }
    }

    pub(crate) fn uniform(side: u32, count: u32, seed: u64) -> Vec<Agent> {
        let along =
            |axis: u32, id: u32| Dice::new(seed, 0).below(FOR_PLACE + axis, id, side * Self::UNIT as u32) as i32;
        (0..count).map(|id| [along(0, id), along(1, id), along(2, id), id as i32]).collect()
    }

    fn submitter(gpu: &Gpu, size: u32, seed: u64) -> Result<Submitter<Stepping>, Error> {
        let side = Self::side_for(size);
        let count = gpu.admit(side.saturating_pow(3))?;
        let model =
            AgentModel { source: include_str!("circles.wgsl"), kernels: &["move_agents"], ..AgentModel::default() };
        let (mut shape, mut agents) = (Self::shape(side), Self::uniform(side, count, seed));
        shape.cells[0] <<= FINER_EAST;
        agents.iter_mut().for_each(|agent| agent[0] <<= FINER_EAST);
        let grid = AgentGrid::new(gpu, shape, &agents, model)?;
        submit_pass(gpu, |pass| grid.count(pass))?;
        // Both kernels read and write each agent, and its rank passes between them.
        let costs = Costs {
            dispatches: 4,
            gpu_bytes: grid.gpu_bytes(),
            moved_bytes: u64::from(count) * 72,
            ..Costs::default()
        };
        Ok(Submitter::new(gpu, Stepping(grid), WorkDone { walking: count.into(), ..WorkDone::of_agents(count) }, costs))
    }

    /// Each agent's position after some steps, by id, in the model's units.
    pub fn positions(gpu: &Gpu, size: u32, seed: u64, steps: Ticks) -> Result<Vec<[f64; 3]>, Error> {
        let mut run = Self::submitter(gpu, size, seed)?;
        (0..steps).try_for_each(|_| run.step())?;
        let position = |agent: Agent| [0, 1, 2].map(|axis| f64::from(agent[axis]) / f64::from(Self::UNIT));
        Ok(run.passes.agents()?.into_iter().map(position).collect())
    }
}

impl Workload for Circles {
    fn name(&self) -> &str {
        "circles"
    }

    fn warm_up(&self) -> Ticks {
        0
    }

    fn usual_ticks(&self, _: u32) -> Ticks {
        STEPS
    }

    fn size_near(&self, monsters: u32) -> u32 {
        Self::side_for(monsters).saturating_pow(3)
    }

    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error> {
        Ok(Box::new(Self::submitter(gpu, monsters, seed)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moved(own: &[f64; 3], all: &[[f64; 3]]) -> [f64; 3] {
        let (mut force, mut count) = ([0.0; 3], 0.0f64);
        for other in all {
            let offset = [0, 1, 2].map(|axis| other[axis] - own[axis]);
            let distance = offset.iter().map(|part| part * part).sum::<f64>().sqrt();
            if distance > 0.0 && distance < 2.0 {
                #[allow(clippy::approx_constant, reason = "the published model has this figure")]
                let strength = -0.05 * (2.0 * 3.141 * distance / 2.0).sin();
                (0..3).for_each(|axis| force[axis] += strength * offset[axis] / distance);
                count += 1.0;
            }
        }
        [0, 1, 2].map(|axis| own[axis] + force[axis] / count.max(1.0))
    }

    /// After 300 steps some agents have clumped, and some have left the cube.
    #[test]
    fn a_step_is_within_a_thousandth_of_brute_force_in_f64() {
        let gpu = Gpu::open(&Default::default()).unwrap();
        for (size, seed, steps) in [(1, 1, 0), (27, 2, 0), (2197, 3, 0), (1000, 4, 300)] {
            let [before, after] = [steps, steps + 1].map(|steps| Circles::positions(&gpu, size, seed, steps).unwrap());
            assert_eq!(after.len(), size as usize);
            for (own, found) in before.iter().zip(&after) {
                let expected = moved(own, &before);
                assert!((0..3).all(|axis| (found[axis] - expected[axis]).abs() < 0.001), "{found:?}, not {expected:?}");
            }
        }
    }
}
