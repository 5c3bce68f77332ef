//! Brings results back from the GPU: reports through a ring of staging buffers, and whole buffers
//! on demand.

use crate::constants::{OUT_FAULT, REPORT_WORDS};
use crate::error::Error;
use crate::gpu::Gpu;
use crate::report::Report;
use crate::units::Ticks;
use bytemuck::Pod;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, OnceLock};
use wgpu::BufferUsages;

/// What each tick reads back from a world with no places for structures.
pub const REPORT_BYTES: u64 = REPORT_WORDS as u64 * 4;

/// A staging buffer that is being filled and mapped.
#[doc(hidden)]
pub struct Transfer {
    buffer: wgpu::Buffer,
    submission: wgpu::SubmissionIndex,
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
    fn of_filled(gpu: &Gpu, encoder: wgpu::CommandEncoder, buffer: wgpu::Buffer) -> Result<Self, Error> {
        let mapped = Arc::new(OnceLock::new());
        let signal = mapped.clone();
        encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., move |result| _ = signal.set(result));
        Ok(Self { buffer, submission: gpu.submit(encoder)?, mapped })
    }

    /// `None` if it has not arrived and `wait` is false.
    pub fn finish<T: Pod>(&self, gpu: &Gpu, wait: bool) -> Result<Option<Vec<T>>, Error> {
        while self.mapped.get().is_none() {
            gpu.poll(wait.then_some(&self.submission))?;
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

/// The reports that have been asked for and not yet taken, oldest first.
pub(crate) struct ReportRing {
    arrived: VecDeque<Report>,
    in_flight: VecDeque<(Ticks, Transfer)>,
    spare: Vec<wgpu::Buffer>,
    /// The counters that follow the fixed part of each report.
    news: Range<u32>,
}

impl ReportRing {
    pub fn new(gpu: &Gpu, lag: u32, news: Range<u32>, arrived: Vec<Report>) -> Self {
        let mut ring = Self { arrived: arrived.into(), in_flight: VecDeque::new(), spare: Vec::new(), news };
        ring.spare = (0..lag).map(|_| Transfer::staging(gpu, ring.report_bytes())).collect();
        ring
    }

    pub fn report_bytes(&self) -> u64 {
        REPORT_BYTES + self.news.len() as u64 * 4
    }

    pub fn untaken(&self) -> usize {
        self.arrived.len() + self.in_flight.len()
    }

    /// Submits a tick, with the copy of its report.
    pub fn submit(
        &mut self,
        gpu: &Gpu,
        mut encoder: wgpu::CommandEncoder,
        counters: &wgpu::Buffer,
        tick: Ticks,
    ) -> Result<(), Error> {
        let staging = self.spare.pop().ok_or_else(|| Error::Device("an earlier tick failed".into()))?;
        encoder.copy_buffer_to_buffer(counters, 0, &staging, 0, REPORT_BYTES);
        if !self.news.is_empty() {
            let (offset, size) = (u64::from(self.news.start) * 4, self.news.len() as u64 * 4);
            encoder.copy_buffer_to_buffer(counters, offset, &staging, REPORT_BYTES, size);
        }
        self.in_flight.push_back((tick, Transfer::of_filled(gpu, encoder, staging)?));
        Ok(())
    }

    /// Returns whether the oldest report in flight has arrived.
    fn receive(&mut self, gpu: &Gpu, wait: bool) -> Result<bool, Error> {
        let Some((tick, transfer)) = self.in_flight.front() else { return Ok(false) };
        let Some(words) = transfer.finish::<u32>(gpu, wait)? else { return Ok(false) };
        let tick = *tick;
        self.spare.extend(self.in_flight.pop_front().map(|(_, transfer)| transfer.into_staging()));
        if words[OUT_FAULT as usize] != 0 {
            return Err(Error::Device(format!(
                "the driver cut a loop short on tick {tick}: llvmpipe allows a thread 65,535 turns, too few for a crowd this dense"
            )));
        }
        self.arrived.push_back(Report::decode(tick, &words));
        Ok(true)
    }

    pub fn take(&mut self, gpu: &Gpu, wait: bool) -> Result<Option<Report>, Error> {
        if self.arrived.is_empty() {
            self.receive(gpu, wait)?;
        }
        Ok(self.arrived.pop_front())
    }

    pub fn peek(&mut self, gpu: &Gpu, tick: Ticks) -> Result<Option<Report>, Error> {
        while self.arrived.back().is_none_or(|last| last.tick < tick) && self.receive(gpu, true)? {}
        Ok(self.arrived.iter().find(|report| report.tick == tick).cloned())
    }

    /// Waits for every report, and leaves them all to be taken when they are due.
    pub fn peek_all(&mut self, gpu: &Gpu) -> Result<Vec<Report>, Error> {
        while self.receive(gpu, true)? {}
        Ok(self.arrived.iter().cloned().collect())
    }
}
