//! Lets another program's kernels read a world where it lies, as a renderer must.

use crate::constants;
use crate::error::Error;
use crate::gpu::Gpu;
use crate::pipelines::Pipeline;
use crate::rows::DECLARATIONS;
use crate::shader;
use crate::world::World;

/// Compute kernels that read a world and cannot change it.
///
/// Their WGSL may call the `seen_` functions of [`Watcher::INTERFACE`], and keeps its own buffers in
/// group 1. Each kernel must use something from both. What they see is the last tick submitted.
pub struct Watcher {
    gpu: Gpu,
    kernels: Vec<Pipeline>,
    /// By kernel and group.
    groups: Vec<Vec<wgpu::BindGroup>>,
    /// What `groups` hold.
    bound: Vec<wgpu::Buffer>,
}

impl Watcher {
    pub const INTERFACE: &str = include_str!("watch.wgsl");

    /// All of the WGSL that [`new`](Self::new) compiles.
    pub fn whole_source(source: &str) -> String {
        constants::wgsl() + &DECLARATIONS.iter().map(shader::declare).collect::<String>() + Self::INTERFACE + source
    }

    pub fn new(gpu: &Gpu, source: &str, kernels: &[&'static str]) -> Result<Self, Error> {
        let kernels = Pipeline::build_all(&gpu.device, "watcher", Self::whole_source(source), kernels.iter().copied())?;
        gpu.check()?;
        Ok(Self { gpu: gpu.clone(), kernels, groups: Vec::new(), bound: Vec::new() })
    }

    /// Gives the kernels a world, and their own buffers by name. Call it after every tick, since a
    /// world replaces a queue that has to grow. It does nothing while the buffers stay the same.
    pub fn bind(&mut self, world: &World, own: &[(&str, &wgpu::Buffer)]) -> Result<(), Error> {
        let all = || world.buffers.named().chain(own.iter().copied());
        if all().map(|(_, buffer)| buffer).eq(&self.bound) {
            return Ok(());
        }
        let find = |name: &str| all().find(|(known, _)| *known == name).map(|(_, buffer)| buffer);
        let groups = self.kernels.iter().map(|kernel| {
            let last = kernel.bindings.iter().map(|(place, _)| place.group).max().unwrap_or(0);
            (0..=last).map(|group| kernel.bind_group(&self.gpu.device, group, find)).collect()
        });
        self.groups = groups.collect::<Result<_, Error>>()?;
        self.bound = all().map(|(_, buffer)| buffer.clone()).collect();
        self.gpu.check()
    }

    /// Does nothing for an unknown kernel, or before the first [`bind`](Self::bind).
    pub fn dispatch(&self, pass: &mut wgpu::ComputePass, kernel: &str, workgroups: u32) {
        if let Some((kernel, groups)) = self.kernels.iter().zip(&self.groups).find(|(known, _)| known.name == kernel) {
            pass.set_pipeline(&kernel.pipeline);
            groups.iter().zip(0..).for_each(|(group, index)| pass.set_bind_group(index, group, &[]));
            pass.dispatch_workgroups(workgroups, 1, 1);
        }
    }
}
