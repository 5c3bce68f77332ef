//! A device that another program opened, and whose errors are that program's.

use super::Gpu;
use crate::error::Error;
use crate::shaders::FOLD;
use crate::shaders::threads::Threads;

/// Each limit that the kernels need, with what a device has and what they need of it.
fn needed_limits(limits: &wgpu::Limits) -> Vec<(&'static str, u64, u64)> {
    macro_rules! needs {
        ($($limit:ident: $least:expr,)*) => { vec![$((stringify!($limit), limits.$limit.into(), u64::from($least)),)*] };
    }
    let group = Threads::default().group;
    needs! {
        max_storage_buffers_per_shader_stage: 8u32,
        max_uniform_buffers_per_shader_stage: 4u32,
        max_uniform_buffer_binding_size: 65_536u32,
        max_bind_groups: 3u32,
        max_bindings_per_bind_group: 20u32,
        max_compute_workgroup_storage_size: 16_384u32,
        max_compute_invocations_per_workgroup: group,
        max_compute_workgroup_size_x: group,
        max_compute_workgroups_per_dimension: FOLD,
        max_storage_buffer_binding_size: 1u32 << 20,
        max_buffer_size: 1u32 << 20,
    }
}

impl Gpu {
    /// Uses your program's own device and queue, and the instance and adapter that they came from. wgpu's default limits
    /// are enough, and one that is too low is an error that names it.
    ///
    /// It installs no error handler and no callback for a lost device, so yours stay as they are. An error in your own
    /// calls never ends a world, and an error in submitting a tick is returned to you and does not reach your handler.
    pub fn from_device(
        instance: &wgpu::Instance,
        adapter: &wgpu::Adapter,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
    ) -> Result<Self, Error> {
        let lacking = needed_limits(&device.limits()).into_iter().filter(|(_, has, needs)| has < needs);
        let lacking = Vec::from_iter(
            lacking.map(|(name, has, needs)| format!("`{name}` is {has}, and must be at least {needs}")),
        );
        if !lacking.is_empty() {
            return Err(Error::NoAdapter(format!("this device's {}", lacking.join("; its "))));
        }
        Ok(Self::of_parts(instance.clone(), adapter.clone(), device.clone(), queue.clone()))
    }

    /// Scopes catch only what this thread does inside them.
    pub(super) fn kept_from_host<T>(&self, call: impl FnOnce() -> T) -> Result<T, Error> {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
        let scopes = [Validation, Internal, OutOfMemory].map(|filter| self.device.push_error_scope(filter));
        let result = call();
        let errors = Vec::from_iter(scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())));
        match errors.first() {
            None => Ok(result),
            Some(error @ wgpu::Error::Validation { .. }) => Err(Error::Invalid(error.to_string().trim_end().into())),
            Some(error) => Err(Error::Device(error.to_string())),
        }
    }
}
