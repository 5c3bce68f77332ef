//! Another program's compute kernels, with their buffers bound by name.

use crate::error::Error;
use crate::gpu::Gpu;
use crate::pipelines::Pipeline;
use crate::shader;

pub struct Program {
    gpu: Gpu,
    kernels: Vec<Pipeline>,
    /// By kernel and group.
    groups: Vec<Vec<wgpu::BindGroup>>,
    /// What `groups` hold.
    bound: Vec<wgpu::Buffer>,
}

impl Program {
    /// What every program's WGSL may use, with `GROUP` for its workgroup size.
    pub const INTERFACE: &str = include_str!("shaders/lib/threads.wgsl");

    /// All of the WGSL that [`new`](Self::new) compiles.
    pub fn whole_source(gpu: &Gpu, source: &str) -> String {
        shader::sizes(gpu.group) + Self::INTERFACE + source
    }

    /// A fault in the WGSL is an error that shows its line.
    pub fn new(gpu: &Gpu, source: &str, kernels: &[&'static str]) -> Result<Self, Error> {
        Self::of_whole_source(gpu, Self::whole_source(gpu, source), kernels)
    }

    pub(crate) fn of_whole_source(gpu: &Gpu, source: String, kernels: &[&'static str]) -> Result<Self, Error> {
        let kernels = Pipeline::build_all(&gpu.device, "program", source, kernels.iter().copied())?;
        gpu.check()?;
        Ok(Self { gpu: gpu.clone(), kernels, groups: Vec::new(), bound: Vec::new() })
    }

    /// Gives each WGSL variable the buffer of its name. It does nothing while the buffers stay the same.
    pub fn bind(&mut self, buffers: &[(&str, &wgpu::Buffer)]) -> Result<(), Error> {
        let all = || buffers.iter().map(|&(_, buffer)| buffer);
        if !self.groups.is_empty() && all().eq(&self.bound) {
            return Ok(());
        }
        let find = |name: &str| buffers.iter().find(|(known, _)| *known == name).map(|&(_, buffer)| buffer);
        let groups = self.kernels.iter().map(|kernel| {
            let count = kernel.bindings.iter().map(|(place, _)| place.group + 1).max().unwrap_or(0);
            (0..count).map(|group| kernel.bind_group(&self.gpu.device, group, find)).collect()
        });
        self.groups = groups.collect::<Result<_, Error>>()?;
        self.bound = all().cloned().collect();
        self.gpu.check()
    }

    /// The workgroups of `GROUP` that hold this many threads.
    pub fn groups_for(&self, threads: u32) -> u32 {
        threads.div_ceil(self.gpu.group)
    }

    /// More than 32,768 workgroups are folded into rows, which `thread_index` undoes.
    ///
    /// # Panics
    /// If the kernel was not named to [`new`](Self::new), or nothing has been [bound](Self::bind).
    pub fn dispatch(&self, pass: &mut wgpu::ComputePass, kernel: &str, workgroups: u32) {
        let found = self.kernels.iter().zip(&self.groups).find(|(known, _)| known.name == kernel);
        let (kernel, groups) = found.unwrap_or_else(|| panic!("no kernel `{kernel}` has been built and bound"));
        pass.set_pipeline(&kernel.pipeline);
        groups.iter().zip(0..).for_each(|(group, index)| pass.set_bind_group(index, group, &[]));
        shader::dispatch_folded(pass, workgroups);
    }
}
