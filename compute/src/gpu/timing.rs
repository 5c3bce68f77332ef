//! GPU time by stage. Timestamps are taken between passes, the only place where every GPU has them.

use super::readback::{self, Peek};
use crate::error::Error;
use crate::gpu::Gpu;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use wgpu::BufferUsages;

const MOST_STAMPS: u32 = 32;

/// How long one stage of a tick took on the GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StageTime {
    /// Such as `grid` or `move`. Another version may have other stages.
    pub name: &'static str,
    /// On the GPU's own clock.
    pub start: Duration,
    /// From its start to its end.
    pub time: Duration,
}

impl StageTime {
    /// For a stage that you time yourself.
    pub fn new(name: &'static str, start: Duration, time: Duration) -> Self {
        Self { name, start, time }
    }
}

/// What a world's ticks have taken on the CPU.
#[derive(Clone, Copy, Debug, Default)]
#[doc(hidden)]
pub struct CpuTimes {
    /// Checking the orders, uploading them and recording the dispatches.
    pub encoding: Duration,
    pub submitting: Duration,
    /// For reports and timestamps.
    pub waiting: Duration,
}

impl CpuTimes {
    /// With the time that has gone on [reading](GpuTimer::read) a timer.
    pub fn with_reads_of(self, timer: Option<&GpuTimer>) -> Self {
        let reading = Duration::from_nanos(timer.map_or(0, |timer| timer.waited_nanos.load(Relaxed)));
        Self { waiting: self.waiting + reading, ..self }
    }
}

/// Times up to 16 passes of one submission.
#[doc(hidden)]
pub struct GpuTimer {
    stamps: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    /// The stages of the last tick.
    stages: Vec<&'static str>,
    peek: Peek,
    /// The stages of the tick that `peek` is reading.
    peeked: Vec<&'static str>,
    waited_nanos: AtomicU64,
}

impl GpuTimer {
    /// `None` if the adapter has no timestamps.
    pub fn new(gpu: &Gpu) -> Option<Self> {
        gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| Self {
            stamps: gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: Some("stages"),
                ty: wgpu::QueryType::Timestamp,
                count: MOST_STAMPS,
            }),
            resolved: gpu.buffer(
                "stages",
                u64::from(MOST_STAMPS) * 8,
                BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC,
            ),
            stages: Vec::new(),
            peek: Peek::default(),
            peeked: Vec::new(),
            waited_nanos: AtomicU64::new(0),
        })
    }

    /// Gives each stage a timed pass, which `fill` is handed with the stage's index.
    pub fn encode<E>(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        stages: impl IntoIterator<Item = &'static str>,
        mut fill: impl FnMut(usize, &mut wgpu::ComputePass) -> Result<(), E>,
    ) -> Result<(), E> {
        self.stages = stages.into_iter().collect();
        for (index, name) in self.stages.iter().enumerate() {
            let timestamp_writes = Some(wgpu::ComputePassTimestampWrites {
                query_set: &self.stamps,
                beginning_of_pass_write_index: Some(index as u32 * 2),
                end_of_pass_write_index: Some(index as u32 * 2 + 1),
            });
            fill(
                index,
                &mut encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: Some(name), timestamp_writes }),
            )?;
        }
        encoder.resolve_query_set(&self.stamps, 0..self.stages.len() as u32 * 2, &self.resolved, 0);
        Ok(())
    }

    /// Waits for the stages last encoded, which must have been submitted.
    pub fn read(&self, gpu: &Gpu) -> Result<Vec<StageTime>, Error> {
        let began = Instant::now();
        let stamps = readback::read(gpu, gpu.encoder("stages"), &self.resolved, 0, self.stages.len() as u32)?;
        self.waited_nanos.fetch_add(began.elapsed().as_nanos() as u64, Relaxed);
        Ok(times(gpu, &self.stages, stamps))
    }

    pub(crate) fn poll(&mut self, gpu: &Gpu) -> Result<Option<Vec<StageTime>>, Error> {
        if self.peek.is_idle() {
            self.peeked.clone_from(&self.stages);
        }
        Ok(self.peek.poll(gpu, &self.resolved, self.resolved.size())?.map(|stamps| times(gpu, &self.peeked, stamps)))
    }
}

/// Leaves out a stage whose stamps run backward, as Metal's can.
fn times(gpu: &Gpu, stages: &[&'static str], stamps: Vec<[u64; 2]>) -> Vec<StageTime> {
    let span = |ticks: u64| Duration::from_nanos((ticks as f64 * f64::from(gpu.queue.get_timestamp_period())) as u64);
    let times = stages.iter().zip(stamps).filter_map(|(&name, [start, end])| {
        Some(StageTime { name, start: span(start), time: span(end.checked_sub(start)?) })
    });
    times.collect()
}
