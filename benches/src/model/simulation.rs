//! A model's agents on the GPU.

use super::fields::{Agents, Column};
use super::source::{GROUP, reads_the_step, whole_source};
use super::space::{ALL_PAIRS_AT, Space, TICK_AT};
use super::{Model, start};
use crate::results::measurement::WorkDone;
use crate::workload::{Costs, Run};
use crate::workloads::{Passes, Submitter, hash_words, submit_pass};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use throng_compute::math::Dice;
use throng_compute::units::Ticks;
use throng_compute::{AgentGrid, AgentModel, Gpu, GridShape, Program, wgpu};
use throng_core::Error;

const FOR_RANDOM: u32 = 3900;

/// The work of a search for neighbours, as means for one agent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Census {
    /// The agents whose positions it read.
    pub candidates: f64,
    /// Those of them, itself aside, that were within the radius.
    pub neighbours: f64,
}

/// The buffers and kernels, and the passes of one step.
pub(super) struct Kernels {
    gpu: Gpu,
    program: Program,
    /// It has no agents, and lends its counts and its scan.
    grid: AgentGrid,
    buffers: [(&'static str, wgpu::Buffer); 7],
    columns: Vec<Column>,
    count: u32,
    is_ordered: bool,
    reads_the_step: bool,
    steps: Cell<Ticks>,
}

impl Kernels {
    fn new(gpu: &Gpu, model: &Model, space: &Space, count: u32, seed: u64) -> Result<Self, Error> {
        let (columns, is_ordered) = (model.columns(), model.file.is_ordered);
        let names = ["lab_count", "lab_scatter", "lab_update", "lab_take_census", "lab_list_ids"];
        let source = whole_source(&model.file, &model.wgsl, gpu.threads())?;
        let mut program = Program::of_whole_source(gpu, source, &names[..4 + usize::from(is_ordered)], &[])?;
        let grid = AgentGrid::new(gpu, GridShape { cells: space.cells, cell_bits: 0 }, &[], AgentModel::default())?;

        let words = space.plan(count, Dice::new(seed, 0).draw(FOR_RANDOM, 0));
        let plan = gpu.buffer(
            "plan",
            size_of_val(&words[..]) as u64,
            wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        );
        gpu.queue().write_buffer(&plan, 0, bytemuck::cast_slice(&words));
        let storage =
            |name: &'static str, rows: u32, words: usize| (name, gpu.storage(name, u64::from(rows) * words as u64 * 4));
        let buffers = [
            ("lab_plan", plan),
            storage("lab_agents", count, columns.len() + 1),
            storage("lab_sorted", count, columns.len() + 1),
            storage("lab_ranks", count, 1),
            storage("lab_ids", if is_ordered { count } else { 1 }, 1),
            storage("lab_census", GROUP, 2),
            storage("lab_was_cut", 1, 1),
        ];
        let lent = [("lab_counts", grid.buffer("counters")), ("lab_starts", grid.buffer("grid"))];
        program.bind(&Vec::from_iter(buffers.iter().map(|(name, buffer)| (*name, buffer)).chain(lent)))?;
        let (gpu, reads_the_step) = (gpu.clone(), reads_the_step(&model.wgsl));
        Ok(Self { gpu, program, grid, buffers, columns, count, is_ordered, reads_the_step, steps: Cell::new(0) })
    }

    fn buffer(&self, name: &str) -> &wgpu::Buffer {
        &self.buffers.iter().find(|(known, _)| *known == name).expect("it is one of its own").1
    }

    fn write(&self, name: &str, at: u64, words: &[u32]) {
        self.gpu.queue().write_buffer(self.buffer(name), at, bytemuck::cast_slice(words));
    }

    fn dispatch(&self, pass: &mut wgpu::ComputePass, kernel: &str) -> Result<(), throng_compute::Error> {
        self.program.dispatch(pass, kernel, self.count.div_ceil(GROUP))
    }

    fn sort(&self, pass: &mut wgpu::ComputePass) -> Result<(), throng_compute::Error> {
        self.grid.scan(pass);
        if self.is_ordered {
            self.dispatch(pass, "lab_list_ids")?;
        }
        self.dispatch(pass, "lab_scatter")
    }

    /// A step that is not counted.
    fn try_step(&self) -> Result<(), Error> {
        submit_pass(&self.gpu, |pass| self.sort(pass).and_then(|()| self.dispatch(pass, "lab_update")))
    }

    fn clear(&self, buffer: &wgpu::Buffer) -> Result<(), Error> {
        let mut encoder = self.gpu.encoder("clear");
        encoder.clear_buffer(buffer, 0, None);
        Ok(self.gpu.submit(encoder).map(drop)?)
    }

    fn load(&self, words: &[u32]) -> Result<(), Error> {
        self.write("lab_agents", 0, words);
        self.clear(self.grid.buffer("counters"))?;
        submit_pass(&self.gpu, |pass| self.dispatch(pass, "lab_count"))
    }

    fn check_loops_ran(&self) -> Result<(), Error> {
        let cause = "this driver stops a thread's loops after 65,535 turns, and one agent's step needs more";
        let was_cut = self.gpu.read::<u32>(self.buffer("lab_was_cut"))? != [0];
        if was_cut { Err(throng_compute::Error::Device(cause.into()).into()) } else { Ok(()) }
    }

    fn agents(&self) -> Result<Agents, Error> {
        self.check_loops_ran()?;
        let (unsorted, width) = (self.gpu.read::<u32>(self.buffer("lab_agents"))?, self.columns.len() + 1);
        let mut words = vec![u32::MAX; unsorted.len()];
        for row in unsorted.chunks(width) {
            let place =
                words.chunks_mut(width).nth(row[width - 1] as usize).filter(|place| place[width - 1] == u32::MAX);
            place
                .ok_or_else(|| throng_compute::Error::Device("an agent was lost in the sort".into()))?
                .copy_from_slice(row);
        }
        Ok(Agents { columns: self.columns.clone(), words })
    }
}

impl Passes for Kernels {
    const STAGES: &[&str] = &["grid", "update"];

    fn prepare(&self, _: &mut wgpu::CommandEncoder) {
        let step = self.steps.replace(self.steps.get().wrapping_add(1));
        if self.reads_the_step {
            self.write("lab_plan", TICK_AT, &[step]);
        }
    }

    fn encode(&self, stage: usize, pass: &mut wgpu::ComputePass) -> Result<(), Error> {
        Ok(if stage == 0 { self.sort(pass) } else { self.dispatch(pass, "lab_update") }?)
    }

    fn hash(&self) -> Result<u64, Error> {
        Ok(hash_words(&self.agents()?.words))
    }
}

/// A [`Model`] under way.
pub struct Simulation {
    pub(super) run: Submitter<Kernels>,
    pub(super) model: Model,
    pub(super) space: Space,
}

impl Simulation {
    /// Starts exactly this many agents, as the model's file says.
    pub fn new(gpu: &Gpu, model: &Model, count: u32, seed: u64) -> Result<Self, Error> {
        let (space, file) = (Space::new(&model.file, model.fit(gpu, count)?)?, &model.file);
        let kernels = Kernels::new(gpu, model, &space, count, seed)?;
        let rows = start::first_rows(&file.fields, &file.starts, &space, count, seed);
        kernels.load(&rows)?;
        let costs = Costs {
            dispatches: 4 + u32::from(file.is_ordered),
            gpu_bytes: kernels.grid.gpu_bytes() + kernels.buffers.iter().map(|(_, buffer)| buffer.size()).sum::<u64>(),
            // The scatter and the update each read and write every agent, and its rank passes between them.
            moved_bytes: 4 * size_of_val(&rows[..]) as u64 + 8 * u64::from(count),
            ..Costs::default()
        };
        let work = WorkDone { walking: count.into(), ..WorkDone::of_agents(count) };
        Ok(Self { run: Submitter::new(gpu, kernels, work, costs), model: model.clone(), space })
    }

    /// Submits one step, first waiting if two are in flight.
    pub fn step(&mut self) -> Result<(), Error> {
        self.run.step()
    }

    /// How many it has taken.
    pub fn steps(&self) -> Ticks {
        self.run.passes.steps.get()
    }

    /// The space's length along each axis, from the origin.
    pub fn sides(&self) -> &[f64] {
        &self.space.sides
    }

    /// Waits for the GPU.
    pub fn agents(&self) -> Result<Agents, Error> {
        self.run.passes.agents()
    }

    /// Gives a field new values: each of an agent's numbers in turn, for each agent by id.
    pub fn set_field(&mut self, name: &str, values: &[f64]) -> Result<(), Error> {
        let (fields, mut agents) = (self.model.fields(), self.agents()?);
        let unknown = || Error::Invalid(format!("{} has no field `{name}`", self.model.name));
        let nth = fields.iter().position(|field| field.name == name).ok_or_else(unknown)?;
        let (first, width) = (fields[..nth].iter().map(|field| field.width).sum::<usize>(), fields[nth].width);
        let (column, count) = (agents.columns[first].clone(), agents.rows().len());
        if values.len() != count * width {
            return Err(Error::Invalid(format!("`{name}` needs {count} × {width} numbers, not {}", values.len())));
        }
        let fits = |&value: &f64| {
            column.scalar.range().contains(&(value * column.unit)) && (!column.is_whole() || value.fract() == 0.0)
        };
        if let Some(unfit) = values.iter().position(|value| !fits(value)) {
            let (id, value, scalar) = (unfit / width, values[unfit], column.scalar.name());
            return Err(Error::Invalid(format!("agent {id} has {value} in `{name}`, which is no finite {scalar}")));
        }
        for (row, values) in agents.words.chunks_mut(agents.columns.len() + 1).zip(values.chunks(width)) {
            row[first..]
                .iter_mut()
                .zip(values)
                .for_each(|(word, value)| *word = column.scalar.word(value * column.unit));
        }
        self.run.passes.load(&agents.words)
    }

    /// Counts what the next step's search will read and find. It waits for the GPU.
    pub fn census(&mut self) -> Result<Census, Error> {
        let kernels = &self.run.passes;
        kernels.clear(kernels.buffer("lab_census"))?;
        submit_pass(&kernels.gpu, |pass| {
            kernels.sort(pass)?;
            ["lab_take_census", "lab_count"].into_iter().try_for_each(|kernel| kernels.dispatch(pass, kernel))
        })?;
        kernels.check_loops_ran()?;
        let totals = kernels.gpu.read::<[u32; 2]>(kernels.buffer("lab_census"))?;
        let mean =
            |part: usize| totals.iter().map(|pair| f64::from(pair[part])).sum::<f64>() / f64::from(kernels.count);
        Ok(Census { candidates: mean(0), neighbours: mean(1) })
    }

    /// Some drivers compile a kernel when it first runs. This tries a step, so that no timed one waits for that.
    pub(super) fn compile(&mut self) -> Result<(), Error> {
        let (kernels, now) = (&self.run.passes, self.agents()?);
        kernels.try_step()?;
        kernels.load(&now.words)?;
        Ok(kernels.gpu.check_when_idle()?)
    }

    /// What the next step would make of the agents: with the grid, and with every agent reading every other.
    pub(super) fn next_both_ways(&mut self, now: &Agents) -> Result<[Agents; 2], Error> {
        let kernels = &self.run.passes;
        kernels.write("lab_plan", TICK_AT, &[self.steps()]);
        kernels.try_step()?;
        let by_grid = kernels.agents()?;
        kernels.write("lab_sorted", 0, &now.words);
        kernels.write("lab_plan", ALL_PAIRS_AT, &[1]);
        submit_pass(&kernels.gpu, |pass| kernels.dispatch(pass, "lab_update"))?;
        let by_pairs = kernels.agents()?;
        kernels.write("lab_plan", ALL_PAIRS_AT, &[0]);
        kernels.load(&now.words).map(|()| [by_grid, by_pairs])
    }
}
