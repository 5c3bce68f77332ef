//! The ray kernel alone, for benchmarks.

use crate::error::Error;
use crate::shaders::constants::{CHAIN_COUNT, HIT_COUNT, RAY_COUNT};
use crate::shaders::kernels::Kernel;
use crate::world::World;

/// Traces the rays of a world's last tick again and again. Nothing applies their hits.
#[doc(hidden)]
pub struct Retracer {
    world: World,
    rays: u32,
}

impl Retracer {
    pub fn new(world: World) -> Result<Self, Error> {
        Ok(Self { rays: world.read("counters", RAY_COUNT, 1)?[0], world })
    }

    pub fn rays(&self) -> u32 {
        self.rays
    }

    /// Empties the queues, as must be done before each [`trace`](Self::trace).
    pub fn rewind(&self, encoder: &mut wgpu::CommandEncoder) {
        self.world.clear_counters(encoder, CHAIN_COUNT..HIT_COUNT + 1);
    }

    pub fn trace(&self, pass: &mut wgpu::ComputePass) {
        self.world.buffers.dispatch(pass, Kernel::TraceRays, self.rays);
    }

    /// Waits for the last trace, and gives the number of its hits.
    pub fn hits(&self) -> Result<u32, Error> {
        Ok(self.world.read("counters", HIT_COUNT, 1)?[0])
    }
}
