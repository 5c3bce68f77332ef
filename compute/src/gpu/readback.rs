//! Brings buffers back from the GPU, with or without waiting.

use crate::error::Error;
use crate::gpu::Gpu;
use bytemuck::Pod;
use std::sync::{Arc, OnceLock};
use wgpu::BufferUsages;

/// A staging buffer that is being filled and mapped.
#[doc(hidden)]
pub struct Transfer {
    buffer: wgpu::Buffer,
    /// `None` if it rides along with another.
    submission: Option<wgpu::SubmissionIndex>,
    mapped: Arc<OnceLock<Result<(), wgpu::BufferAsyncError>>>,
}

impl Transfer {
    pub fn staging(gpu: &Gpu, size: u64) -> wgpu::Buffer {
        gpu.buffer("staging", size, BufferUsages::MAP_READ | BufferUsages::COPY_DST)
    }

    /// Submits `encoder`, followed by a copy from `source` that fills the staging buffer.
    pub fn start(
        gpu: &Gpu,
        mut encoder: wgpu::CommandEncoder,
        source: &wgpu::Buffer,
        offset: u64,
        buffer: wgpu::Buffer,
    ) -> Result<Self, Error> {
        encoder.copy_buffer_to_buffer(source, offset, &buffer, 0, buffer.size());
        Self::of_filled(gpu, encoder, buffer)
    }

    /// Submits `encoder`, which fills the staging buffer.
    pub(crate) fn of_filled(gpu: &Gpu, encoder: wgpu::CommandEncoder, buffer: wgpu::Buffer) -> Result<Self, Error> {
        let transfer = Self::along_with(&encoder, buffer);
        Ok(Self { submission: Some(gpu.submit(encoder)?), ..transfer })
    }

    /// For an `encoder` that fills the staging buffer, and that another transfer will submit. Finish that one first.
    pub(crate) fn along_with(encoder: &wgpu::CommandEncoder, buffer: wgpu::Buffer) -> Self {
        let mapped = Arc::new(OnceLock::new());
        let signal = mapped.clone();
        encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., move |result| _ = signal.set(result));
        Self { buffer, submission: None, mapped }
    }

    /// `None` if it has not arrived and `wait` is false.
    pub fn finish<T: Pod>(&self, gpu: &Gpu, wait: bool) -> Result<Option<Vec<T>>, Error> {
        while self.mapped.get().is_none() {
            gpu.poll(self.submission.as_ref().filter(|_| wait))?;
            if !wait {
                break;
            }
            // Another thread's poll may hold the callback.
            std::thread::yield_now();
        }
        let Some(mapped) = self.mapped.get() else { return Ok(None) };
        gpu.check()?;
        mapped.clone().map_err(|error| Error::Device(error.to_string()))?;
        let view = self.buffer.get_mapped_range(..).map_err(|error| Error::Device(error.to_string()))?;
        let values = bytemuck::pod_collect_to_vec(&view);
        drop(view);
        self.buffer.unmap();
        Ok(Some(values))
    }

    /// For use again, once it has finished.
    pub fn into_staging(self) -> wgpu::Buffer {
        self.buffer
    }
}

/// Submits `encoder`, and waits for `count` values from `source`.
pub(crate) fn read<T: Pod>(
    gpu: &Gpu,
    encoder: wgpu::CommandEncoder,
    source: &wgpu::Buffer,
    first_word: u32,
    count: u32,
) -> Result<Vec<T>, Error> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let staging = Transfer::staging(gpu, u64::from(count) * size_of::<T>() as u64);
    let transfer = Transfer::start(gpu, encoder, source, u64::from(first_word) * 4, staging)?;
    Ok(transfer.finish(gpu, true)?.unwrap_or_default())
}

/// Reads the start of a buffer again and again, without ever waiting for the GPU.
#[derive(Default)]
#[doc(hidden)]
pub struct Peek(Option<Transfer>);

impl Peek {
    /// Gives the first `bytes` that an earlier call asked for once they have arrived, and otherwise
    /// `None`. The buffer needs `COPY_SRC`.
    pub fn poll<T: Pod>(&mut self, gpu: &Gpu, source: &wgpu::Buffer, bytes: u64) -> Result<Option<Vec<T>>, Error> {
        let Some(transfer) = &self.0 else {
            self.0 = Some(Transfer::start(gpu, gpu.encoder("peek"), source, 0, Transfer::staging(gpu, bytes))?);
            return Ok(None);
        };
        Ok(transfer.finish(gpu, false)?.inspect(|_| self.0 = None))
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.0.is_none()
    }
}
