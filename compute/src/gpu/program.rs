//! Another program's compute kernels, with their buffers bound by name.

use super::pipelines::{Module, Pipeline};
use crate::error::{Error, ensure, require};
use crate::gpu::Gpu;
use crate::shaders;
use crate::shaders::threads::Threads;

/// Compute kernels of your own, with their buffers bound by name.
///
/// Their WGSL may use `GROUP`, which is the [workgroup size](crate::GpuOptions::workgroup_size), and these:
///
#[doc = concat!("```wgsl\n", include_str!("../shaders/common/threads.wgsl"), "```")]
pub struct Program {
    gpu: Gpu,
    kernels: Vec<Pipeline>,
    /// By kernel and group.
    groups: Vec<Vec<wgpu::BindGroup>>,
    /// What `groups` hold.
    bound: Vec<(String, wgpu::Buffer)>,
}

impl Program {
    /// All of the WGSL that [`new`](Self::new) compiles.
    #[doc(hidden)]
    pub fn whole_source(threads: Threads, source: &str) -> String {
        threads.wgsl() + source
    }

    /// Builds the entry points that `kernels` names. A fault in the WGSL is an error that quotes its line.
    pub fn new(gpu: &Gpu, source: &str, kernels: &[&str]) -> Result<Self, Error> {
        Self::of_whole_source(gpu, Self::whole_source(gpu.threads, source), &[], kernels)
    }

    /// Throng's `own` kernels are the first. The `others` find their shared memory zeroed, as WGSL promises.
    #[doc(hidden)]
    pub fn of_whole_source(gpu: &Gpu, source: String, own: &[&str], others: &[&str]) -> Result<Self, Error> {
        let module = gpu.validated(|| Module::new(&gpu.device, "program", source))?;
        let wanted = own.iter().map(|name| (name, false)).chain(others.iter().map(|name| (name, true)));
        let built =
            gpu.build_each(wanted, |(name, zeroes)| gpu.validated(|| module.build(&gpu.device, name, zeroes, &[])));
        let kernels = built.into_iter().collect::<Result<_, _>>()?;
        Ok(Self { gpu: gpu.clone(), kernels, groups: Vec::new(), bound: Vec::new() })
    }

    /// Gives each WGSL variable the buffer of its name. It does nothing while the names and buffers stay the same.
    pub fn bind(&mut self, buffers: &[(&str, &wgpu::Buffer)]) -> Result<(), Error> {
        let bound = self.bound.iter().map(|(name, buffer)| (name.as_str(), buffer));
        if !self.groups.is_empty() && bound.eq(buffers.iter().copied()) {
            return Ok(());
        }
        let find = |name: &str| buffers.iter().find(|(known, _)| *known == name).map(|&(_, buffer)| buffer);
        let groups = self.kernels.iter().map(|kernel| {
            let count = kernel.bindings.iter().map(|binding| binding.place.group + 1).max().unwrap_or(0);
            (0..count).map(|group| kernel.bind_group(&self.gpu.device, group, find)).collect()
        });
        self.groups = self.gpu.validated(|| groups.collect())?;
        self.bound = buffers.iter().map(|&(name, buffer)| (name.into(), buffer.clone())).collect();
        Ok(())
    }

    /// The workgroups of `GROUP` that hold this many threads.
    pub fn groups_for(&self, threads: u32) -> u32 {
        threads.div_ceil(self.gpu.threads.group)
    }

    /// Adds one of its kernels to a pass. The buffers must have been [bound](Self::bind).
    ///
    /// More than 32,768 workgroups are folded into whole rows, which `thread_index` undoes. So a kernel must pass over
    /// indices beyond its work.
    pub fn dispatch(&self, pass: &mut wgpu::ComputePass, kernel: &str, workgroups: u32) -> Result<(), Error> {
        let nth = self.kernels.iter().position(|known| known.name == kernel);
        let nth = nth.ok_or_else(|| Error::Invalid(format!("there is no kernel `{kernel}`")))?;
        ensure(nth < self.groups.len(), || format!("the buffers of `{kernel}` have not been bound"))?;
        require("the number of workgroups", workgroups, 0..=shaders::MOST_WORKGROUPS)?;
        self.dispatch_nth(pass, nth, workgroups);
        Ok(())
    }

    pub(crate) fn uses(&self, kernel: &str, buffer: &str) -> bool {
        let mut bindings = self.kernels.iter().filter(|known| known.name == kernel).flat_map(|known| &known.bindings);
        bindings.any(|binding| binding.name == buffer)
    }

    pub(crate) fn dispatch_nth(&self, pass: &mut wgpu::ComputePass, nth: usize, workgroups: u32) {
        pass.set_pipeline(&self.kernels[nth].pipeline);
        self.groups[nth].iter().zip(0..).for_each(|(group, index)| pass.set_bind_group(index, group, &[]));
        shaders::dispatch_folded(pass, workgroups);
    }
}
