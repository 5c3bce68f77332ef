//! An open device, whose faults never become panics.

pub mod adapter;
mod host;
pub mod kernel_cache;
pub mod pipelines;
pub mod program;
pub mod readback;
pub mod timing;

use crate::error::{Error, ensure};
use crate::shaders::constants::{CHILD_SLOTS, MAX_BODIES};
use crate::shaders::rows::Vitals;
use crate::shaders::threads::{ThreadOrder, Threads};
use adapter::{AdapterInfo, choose_adapter, instance, ranked_adapters};
use kernel_cache::KernelCache;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, OnceLock};

/// How to open a [`Gpu`]. None of these changes a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GpuOptions {
    /// Part of an adapter's [label](AdapterInfo::label), in any case. By default a discrete GPU is preferred.
    pub adapter: Option<String>,
    /// 16, 32, 64 (the default), 128 or 256 threads.
    pub workgroup_size: u32,
    /// For showing that nothing depends on it.
    #[doc(hidden)]
    pub thread_order: ThreadOrder,
    /// Keeps to wgpu's default buffer sizes even where the adapter offers more.
    pub default_limits: bool,
}

impl Default for GpuOptions {
    fn default() -> Self {
        let Threads { group, order } = Threads::default();
        Self { adapter: None, workgroup_size: group, thread_order: order, default_limits: false }
    }
}

/// An open device. Clones share it and its pipelines, and any number of worlds can use it.
#[derive(Clone)]
pub struct Gpu {
    instance: wgpu::Instance,
    adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    pub(crate) kernels: Arc<KernelCache>,
    pub(crate) built: Arc<AtomicU32>,
    pub(crate) threads: Threads,
    info: AdapterInfo,
    /// `None` on a host's device, whose errors are the host's.
    fault: Option<Arc<OnceLock<String>>>,
}

impl Gpu {
    /// Every adapter, the preferred one first.
    pub fn adapters() -> Vec<AdapterInfo> {
        ranked_adapters(&instance()).iter().map(|adapter| adapter.get_info().into()).collect()
    }

    /// Opens an adapter. Each world builds the pipelines that it needs and that no earlier one has.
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
        let threads = Threads { group, order: options.thread_order };
        Ok(Self { threads, fault: Some(fault), ..Self::of_parts(instance, adapter, device, queue) })
    }

    fn of_parts(instance: wgpu::Instance, adapter: wgpu::Adapter, device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let (info, threads) = (adapter.get_info().into(), Threads::default());
        Self {
            device,
            queue,
            kernels: Arc::default(),
            built: Arc::default(),
            threads,
            info,
            fault: None,
            instance,
            adapter,
        }
    }

    /// The adapter that it is on.
    pub fn info(&self) -> &AdapterInfo {
        &self.info
    }

    /// For making a window's surface.
    pub fn instance(&self) -> &wgpu::Instance {
        &self.instance
    }

    /// For asking what a surface supports.
    pub fn adapter(&self) -> &wgpu::Adapter {
        &self.adapter
    }

    /// For your own buffers and pipelines. On one that Throng [opened](Self::open), an error that no scope catches is a
    /// [fault](Self::check).
    pub fn device(&self) -> &wgpu::Device {
        &self.device
    }

    /// The queue that worlds submit to.
    pub fn queue(&self) -> &wgpu::Queue {
        &self.queue
    }

    #[doc(hidden)]
    pub fn threads(&self) -> Threads {
        self.threads
    }

    /// In bytes.
    #[doc(hidden)]
    pub fn largest_buffer(&self) -> u64 {
        let limits = self.device.limits();
        limits.max_buffer_size.min(limits.max_storage_buffer_binding_size)
    }

    /// The most bodies that a world on this adapter has room for.
    pub fn most_bodies(&self) -> u32 {
        let slots = self.largest_buffer() / size_of::<Vitals>() as u64;
        slots.saturating_sub(CHILD_SLOTS.into()).min(MAX_BODIES.into()) as u32
    }

    /// Refuses more than [`most_bodies`](Self::most_bodies).
    #[doc(hidden)]
    pub fn admit(&self, wanted: u32) -> Result<u32, Error> {
        let most = self.most_bodies();
        if wanted > most { Err(Error::TooLarge { wanted, most }) } else { Ok(wanted) }
    }

    /// Gives the first fault that the device has had, if any. Once it has one, it does no more work.
    ///
    /// A [host's device](Self::from_device) keeps no faults: each call gives its own error.
    pub fn check(&self) -> Result<(), Error> {
        self.fault.as_ref().and_then(|fault| fault.get()).map_or(Ok(()), |fault| Err(Error::Device(fault.clone())))
    }

    /// As [`check`](Self::check), but waits for the device first, since a loss is told only once its work has ended.
    #[doc(hidden)]
    pub fn check_when_idle(&self) -> Result<(), Error> {
        self.contained(|| drop(self.device.poll(wgpu::PollType::wait_indefinitely())))
    }

    /// Runs a call that wgpu, or a library over it, makes panic when the device is lost.
    #[doc(hidden)]
    pub fn contained<T>(&self, call: impl FnOnce() -> T) -> Result<T, Error> {
        self.check()?;
        let caught = || catch_unwind(AssertUnwindSafe(call));
        let result = if self.fault.is_some() { caught() } else { self.kept_from_host(caught)? };
        self.check()?;
        result.map_err(|_| Error::Device("the device was lost".into()))
    }

    /// What wgpu refuses in `call` is the caller's fault, and leaves the device fit for use.
    pub(crate) fn validated<T>(&self, call: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let scope = self.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let result = call();
        let refusal = pollster::block_on(scope.pop());
        self.check()?;
        refusal.map_or(result, |error| Err(Error::Invalid(error.to_string().trim_end().into())))
    }

    /// A new command encoder.
    pub fn encoder(&self, label: &str) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some(label) })
    }

    /// Submits it without waiting. A lost device is an error here, not a panic.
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
        let size = buffer.size();
        ensure(buffer.usage().contains(wgpu::BufferUsages::COPY_SRC), || {
            "a buffer needs `COPY_SRC` to be read".into()
        })?;
        let count = size.checked_div(size_of::<T>() as u64).and_then(|count| u32::try_from(count).ok());
        let count = count.filter(|&count| u64::from(count) * size_of::<T>() as u64 == size && size.is_multiple_of(4));
        let unfit =
            || Error::Invalid(format!("{size} bytes are not whole words and whole values of {}", size_of::<T>()));
        crate::gpu::readback::read(self, self.encoder("read"), buffer, 0, count.ok_or_else(unfit)?)
    }

    /// A buffer of `size` zero bytes, for kernels to use and for copying in both directions.
    pub fn storage(&self, label: &str, size: u64) -> wgpu::Buffer {
        use wgpu::BufferUsages as Usage;
        self.buffer(label, size, Usage::STORAGE | Usage::COPY_SRC | Usage::COPY_DST)
    }

    /// A buffer of `size` zero bytes. A size or usage that wgpu refuses is a [fault](Self::check).
    pub fn buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        })
    }
}
