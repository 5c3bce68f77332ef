//! The spatial grid on its own, in three dimensions, for models that are not fights.

use crate::error::{Error, ensure};
use crate::gpu::Gpu;
use crate::gpu::program::Program;
use crate::shaders::threads::Threads;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// A position, and a word of the agent's own, such as its id.
pub type Agent = [i32; 4];

const KERNELS: [&str; 5] = ["clear_counts", "count_agents", "sum_blocks", "scan_cells", "scatter_agents"];
const MOST_CELLS: u64 = 1 << 24;
const CELLS_A_LANE: u32 = 16;

/// In the order of [`KERNELS`].
enum Step {
    ClearCounts,
    Count,
    SumBlocks,
    ScanCells,
    Scatter,
}

/// A box of cubic cells, with a corner at the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridShape {
    /// Along each axis, and up to 2²⁴ in all.
    pub cells: [u32; 3],
    /// A cell's side is 2 to this power, in the agents' own units. Up to 30.
    pub cell_bits: u32,
}

/// Your kernels for an [`AgentGrid`], each with a thread to an agent.
#[derive(Clone, Copy, Default)]
pub struct AgentModel<'a> {
    /// Their WGSL.
    pub source: &'a str,
    /// The entry points to build.
    pub kernels: &'a [&'a str],
    /// Its own, in group 1, by their names in the WGSL.
    pub buffers: &'a [(&'a str, &'a wgpu::Buffer)],
}

/// Agents sorted by cell in three dimensions, for a model of your own.
///
/// A sort is [`count`](Self::count), [`scan`](Self::scan) and [`scatter`](Self::scatter). The order
/// within a cell is arbitrary. A kernel that moves every agent with `place_agent` has counted them, so the count
/// may then be left out. Passes must be submitted in the order in which they were recorded.
///
/// A model's WGSL may use all that a [`Program`]'s may, and of the following `plan.agent_count`, `agents`, `sorted`,
/// `cell_of`, `row_round` and `place_agent`:
///
#[doc = concat!("```wgsl\n", include_str!("agent_grid.wgsl"), "```")]
pub struct AgentGrid {
    gpu: Gpu,
    program: Program,
    buffers: Vec<(&'static str, wgpu::Buffer)>,
    agent_count: u32,
    cell_count: u32,
    block_count: u32,
    /// Agents have been counted since the last scatter.
    has_counts: AtomicBool,
}

impl AgentGrid {
    /// All of the WGSL that [`new`](Self::new) compiles.
    #[doc(hidden)]
    pub fn whole_source(threads: Threads, source: &str) -> String {
        let own = [include_str!("../shaders/common/workgroups.wgsl"), include_str!("scan.wgsl")].concat();
        let own = format!("const CELLS_A_LANE = {CELLS_A_LANE}u;\n{own}{}", include_str!("agent_grid.wgsl"));
        Program::whole_source(threads, &(own + source))
    }

    /// Uploads the agents, unsorted, and builds the model. It holds up to [`Gpu::most_bodies`] of them.
    pub fn new(gpu: &Gpu, shape: GridShape, agents: &[Agent], model: AgentModel) -> Result<Self, Error> {
        let cells = shape.cells.iter().fold(1u64, |product, &side| product.saturating_mul(side.into()));
        ensure((1..=MOST_CELLS).contains(&cells), || format!("a grid has 1 to {MOST_CELLS} cells, not {cells}"))?;
        ensure(shape.cell_bits < 31, || format!("{} bits are too many for a cell's side", shape.cell_bits))?;
        let agent_count = gpu.admit(u32::try_from(agents.len()).unwrap_or(u32::MAX))?;
        // One cell more than the grid has, whose start is the number of agents.
        let block_count = (cells as u32 + 1).div_ceil(gpu.threads.group * CELLS_A_LANE);
        let scanned = block_count * gpu.threads.group * CELLS_A_LANE;
        let [x, y, z] = shape.cells.map(|side| side - 1);
        let plan = gpu.buffer("plan", 32, wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST);
        let words = [x, y, z, shape.cell_bits, agent_count, block_count, scanned, 0];
        gpu.queue.write_buffer(&plan, 0, bytemuck::cast_slice(&words));
        let rows = agent_count.max(1);
        let storage = [
            ("agents", rows * 4),
            ("sorted", rows * 4),
            ("ranks", rows),
            ("counters", scanned),
            ("grid", scanned + block_count.next_multiple_of(4)),
        ];
        let mut buffers = storage.map(|(name, words)| (name, gpu.storage(name, u64::from(words) * 4))).to_vec();
        buffers.push(("plan", plan));

        let mut program =
            Program::of_whole_source(gpu, Self::whole_source(gpu.threads, model.source), &KERNELS, model.kernels)?;
        let quads = [("counters_quads", &buffers[3].1), ("grid_quads", &buffers[4].1)];
        let own = buffers.iter().map(|(name, buffer)| (*name, buffer)).chain(quads);
        program.bind(&own.chain(model.buffers.iter().copied()).collect::<Vec<_>>())?;
        gpu.queue.write_buffer(&buffers[0].1, 0, bytemuck::cast_slice(agents));
        Ok(Self {
            gpu: gpu.clone(),
            program,
            buffers,
            agent_count,
            cell_count: cells as u32,
            block_count,
            has_counts: false.into(),
        })
    }

    /// Adds one of the model's kernels to a pass.
    pub fn dispatch(&self, pass: &mut wgpu::ComputePass, kernel: &str) -> Result<(), Error> {
        // Only `place_agent` uses that buffer.
        if self.program.uses(kernel, "ranks") {
            self.begin_counting(pass);
        }
        self.program.dispatch(pass, kernel, self.agent_groups())
    }

    /// Drops any counts that no scatter has used, or agents would be counted twice.
    fn begin_counting(&self, pass: &mut wgpu::ComputePass) {
        if self.has_counts.swap(true, Relaxed) {
            self.program.dispatch_nth(pass, Step::ClearCounts as usize, self.program.groups_for(self.cell_count));
        }
    }

    fn agent_groups(&self) -> u32 {
        self.program.groups_for(self.agent_count)
    }

    /// Counts the agents into their cells. Before each scan, either this or `place_agent` must have.
    pub fn count(&self, pass: &mut wgpu::ComputePass) {
        self.begin_counting(pass);
        self.program.dispatch_nth(pass, Step::Count as usize, self.agent_groups());
    }

    /// Turns the counts into each cell's start, in two dispatches.
    pub fn scan(&self, pass: &mut wgpu::ComputePass) {
        self.program.dispatch_nth(pass, Step::SumBlocks as usize, self.block_count);
        self.program.dispatch_nth(pass, Step::ScanCells as usize, self.block_count);
    }

    /// Fills `sorted`, and empties the counts.
    pub fn scatter(&self, pass: &mut wgpu::ComputePass) {
        self.has_counts.store(false, Relaxed);
        self.program.dispatch_nth(pass, Step::Scatter as usize, self.agent_groups());
    }

    /// One of its own, by its name in the WGSL.
    #[doc(hidden)]
    pub fn buffer(&self, name: &str) -> &wgpu::Buffer {
        &self.buffers.iter().find(|(known, _)| *known == name).expect("it is one of its own").1
    }

    fn read<T: bytemuck::Pod>(&self, name: &str, count: u32) -> Result<Vec<T>, Error> {
        crate::gpu::readback::read(&self.gpu, self.gpu.encoder(name), self.buffer(name), 0, count)
    }

    /// Waits for the GPU, and gives the agents as they were last placed.
    pub fn agents(&self) -> Result<Vec<Agent>, Error> {
        self.read("agents", self.agent_count)
    }

    /// Waits for the GPU, and gives the agents as they were last scattered.
    pub fn sorted(&self) -> Result<Vec<Agent>, Error> {
        self.read("sorted", self.agent_count)
    }

    /// Waits for the GPU, and gives each cell's start among the sorted agents, with x changing fastest, and then their
    /// number.
    pub fn starts(&self) -> Result<Vec<u32>, Error> {
        self.read("grid", self.cell_count + 1)
    }

    /// The size of its own buffers.
    pub fn gpu_bytes(&self) -> u64 {
        self.buffers.iter().map(|(_, buffer)| buffer.size()).sum()
    }
}
