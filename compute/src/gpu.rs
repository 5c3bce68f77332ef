//! Finding an adapter, and keeping its faults from becoming panics.

use crate::error::{Error, ensure};
use crate::pipelines::Pipelines;
use serde::{Deserialize, Serialize};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

/// None of these changes a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GpuOptions {
    /// Part of an adapter's name, in any case. By default a discrete GPU is preferred.
    pub adapter: Option<String>,
    /// 16, 32, 64, 128 or 256.
    pub workgroup_size: u32,
    /// Reverses the order within each grid cell, to show that nothing depends on it.
    pub reversed_cells: bool,
    /// Keeps to wgpu's default buffer sizes even where the adapter offers more.
    pub default_limits: bool,
}

impl Default for GpuOptions {
    fn default() -> Self {
        Self { adapter: None, workgroup_size: 64, reversed_cells: false, default_limits: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AdapterInfo {
    pub name: String,
    pub backend: String,
    pub driver: String,
    /// It runs on the CPU, so its times say nothing of a GPU's.
    pub software: bool,
}

impl From<wgpu::AdapterInfo> for AdapterInfo {
    fn from(info: wgpu::AdapterInfo) -> Self {
        Self {
            backend: info.backend.to_str().into(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().into(),
            software: info.device_type == wgpu::DeviceType::Cpu,
            name: info.name,
        }
    }
}

/// An open device, with every pipeline built. Clones share it, and any number of worlds can use it.
#[derive(Clone)]
pub struct Gpu {
    instance: wgpu::Instance,
    adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    pub(crate) pipelines: Arc<Pipelines>,
    pub(crate) group: u32,
    info: AdapterInfo,
    fault: Arc<OnceLock<String>>,
}

fn instance() -> wgpu::Instance {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.flags = wgpu::InstanceFlags::empty().with_env();
    wgpu::Instance::new(descriptor)
}

/// Best first.
fn ranked_adapters(instance: &wgpu::Instance) -> Vec<wgpu::Adapter> {
    let mut adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        wgpu::DeviceType::DiscreteGpu => 0,
        wgpu::DeviceType::IntegratedGpu => 1,
        wgpu::DeviceType::VirtualGpu | wgpu::DeviceType::Other => 2,
        wgpu::DeviceType::Cpu => 3,
    });
    adapters
}

fn choose_adapter(instance: &wgpu::Instance, wanted: Option<&str>) -> Result<wgpu::Adapter, Error> {
    let adapters = ranked_adapters(instance);
    if adapters.is_empty() {
        return Err(Error::NoAdapter("no Vulkan, Metal or DirectX 12 adapter was found".into()));
    }
    let wanted = wanted.unwrap_or_default();
    let found: Vec<String> = adapters.iter().map(|adapter| adapter.get_info().name).collect();
    match found.iter().position(|name| name.to_lowercase().contains(&wanted.to_lowercase())) {
        Some(index) => Ok(adapters[index].clone()),
        None => Err(Error::UnknownAdapter { wanted: wanted.into(), found }),
    }
}

impl Gpu {
    /// Every adapter, the preferred one first.
    pub fn adapters() -> Vec<AdapterInfo> {
        ranked_adapters(&instance()).iter().map(|adapter| adapter.get_info().into()).collect()
    }

    pub fn open(options: &GpuOptions) -> Result<Self, Error> {
        let group = options.workgroup_size;
        ensure(group.is_power_of_two() && (16..=256).contains(&group), || format!("{group} is no workgroup size"))?;
        let instance = instance();
        let adapter = choose_adapter(&instance, options.adapter.as_deref())?;
        let offered = adapter.limits();
        let mut limits = wgpu::Limits::default().or_worse_values_from(&offered);
        if !options.default_limits {
            limits.max_buffer_size = offered.max_buffer_size;
            limits.max_storage_buffer_binding_size = offered.max_storage_buffer_binding_size;
        }
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            label: Some("throng"),
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: limits,
            ..Default::default()
        }))
        .map_err(|error| Error::NoAdapter(format!("{}: {error}", adapter.get_info().name)))?;

        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| _ = on_error.set(error.to_string())));
        device.set_device_lost_callback(move |_, reason| {
            _ = on_loss.set(format!("the device was lost. {reason}").trim_end_matches(['.', ' ']).into())
        });
        let pipelines = Arc::new(Pipelines::build(&device, options)?);
        let gpu = Self { device, queue, pipelines, group, info: adapter.get_info().into(), fault, instance, adapter };
        gpu.check()?;
        Ok(gpu)
    }

    pub fn info(&self) -> &AdapterInfo {
        &self.info
    }

    /// For making a window's surface.
    pub fn instance(&self) -> &wgpu::Instance {
        &self.instance
    }

    pub fn adapter(&self) -> &wgpu::Adapter {
        &self.adapter
    }

    pub fn device(&self) -> &wgpu::Device {
        &self.device
    }

    pub fn queue(&self) -> &wgpu::Queue {
        &self.queue
    }

    pub(crate) fn largest_buffer(&self) -> u64 {
        let limits = self.device.limits();
        limits.max_buffer_size.min(limits.max_storage_buffer_binding_size)
    }

    /// Gives the first fault that the device has had, if any.
    pub fn check(&self) -> Result<(), Error> {
        self.fault.get().map_or(Ok(()), |fault| Err(Error::Device(fault.clone())))
    }

    /// As [`check`](Self::check), but waits for the device first, since a loss is told only once its work has ended.
    pub fn check_when_idle(&self) -> Result<(), Error> {
        self.contained(|| drop(self.device.poll(wgpu::PollType::wait_indefinitely())))
    }

    /// Runs a call that wgpu, or a library over it, makes panic when the device is lost.
    pub fn contained<T>(&self, call: impl FnOnce() -> T) -> Result<T, Error> {
        self.check()?;
        let result = catch_unwind(AssertUnwindSafe(call));
        self.check()?;
        result.map_err(|_| Error::Device("the device was lost".into()))
    }

    pub fn encoder(&self, label: &str) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some(label) })
    }

    /// A lost device is an error here, not a panic.
    pub fn submit(&self, encoder: wgpu::CommandEncoder) -> Result<wgpu::SubmissionIndex, Error> {
        self.contained(|| self.queue.submit([encoder.finish()]))
    }

    /// Runs finished work's callbacks, first waiting for the submission if one is given.
    pub fn poll(&self, until: Option<&wgpu::SubmissionIndex>) -> Result<(), Error> {
        let poll = match until {
            Some(index) => wgpu::PollType::Wait { submission_index: Some(index.clone()), timeout: None },
            None => wgpu::PollType::Poll,
        };
        self.contained(|| self.device.poll(poll))?.map(drop).map_err(|error| Error::Device(error.to_string()))
    }

    /// Waits for the whole of a buffer, which needs `COPY_SRC`.
    pub fn read<T: bytemuck::Pod>(&self, buffer: &wgpu::Buffer) -> Result<Vec<T>, Error> {
        crate::readback::read(self, self.encoder("read"), buffer, 0, (buffer.size() / size_of::<T>() as u64) as u32)
    }

    /// Zeroed, for kernels to use and for copying in both directions.
    pub fn storage(&self, label: &str, size: u64) -> wgpu::Buffer {
        use wgpu::BufferUsages as Usage;
        self.buffer(label, size, Usage::STORAGE | Usage::COPY_SRC | Usage::COPY_DST)
    }

    pub fn buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        })
    }
}
