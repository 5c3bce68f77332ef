//! Lets another program's kernels read a world where it lies, as a renderer must.

use crate::error::Error;
use crate::gpu::Gpu;
use crate::gpu::program::Program;
use crate::shaders::rows::DECLARATIONS;
use crate::shaders::{self, constants};
use crate::world::World;

/// Compute kernels that read a world and cannot change it.
///
/// Their WGSL calls the `seen_` functions below, and keeps its own buffers in group 1. Each kernel must use something
/// from both. What they see is the last tick submitted.
///
#[doc = concat!("```wgsl\n", include_str!("watcher.wgsl"), "```")]
pub struct Watcher(Program);

impl Watcher {
    /// All of the WGSL that [`new`](Self::new) compiles.
    #[doc(hidden)]
    pub fn whole_source(source: &str) -> String {
        let rows = DECLARATIONS.iter().map(shaders::declare).chain(shaders::packed_rows().map(shaders::load_function));
        constants::wgsl() + &rows.collect::<String>() + include_str!("watcher.wgsl") + source
    }

    /// Builds the entry points that `kernels` names. A fault in the WGSL is an error that quotes its line.
    pub fn new(gpu: &Gpu, source: &str, kernels: &[&str]) -> Result<Self, Error> {
        Program::of_whole_source(gpu, Self::whole_source(source), &[], kernels).map(Self)
    }

    /// Gives the kernels a world, and their own buffers by name. Call it after every tick, since a
    /// world replaces a queue that has to grow. It does nothing while the buffers stay the same.
    pub fn bind(&mut self, world: &World, own: &[(&str, &wgpu::Buffer)]) -> Result<(), Error> {
        self.0.bind(&world.buffers.named().chain(own.iter().copied()).collect::<Vec<_>>())
    }

    /// As [`Program::dispatch`].
    pub fn dispatch(&self, pass: &mut wgpu::ComputePass, kernel: &str, workgroups: u32) -> Result<(), Error> {
        self.0.dispatch(pass, kernel, workgroups)
    }
}
