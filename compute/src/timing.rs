//! GPU time by stage. Timestamps are taken between passes, the only place where every GPU has them.

use crate::buffers::Buffers;
use crate::error::Error;
use crate::gpu::Gpu;
use crate::readback::{self, Peek};
use crate::schedule::Dispatch;
use std::time::Duration;
use wgpu::BufferUsages;

const MOST_STAMPS: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageTime {
    pub name: &'static str,
    pub time: Duration,
}

pub(crate) struct Stopwatch {
    stamps: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    /// The stages of the last tick.
    stages: Vec<&'static str>,
    peek: Peek,
    /// The stages of the tick that `peek` is reading.
    peeked: Vec<&'static str>,
}

impl Stopwatch {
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
        })
    }

    pub fn encode(&mut self, encoder: &mut wgpu::CommandEncoder, buffers: &Buffers, dispatches: &[Dispatch]) {
        self.stages.clear();
        for (stage, first) in dispatches.chunk_by(|a, b| a.0.stage() == b.0.stage()).zip((0..).step_by(2)) {
            let name = stage[0].0.stage();
            self.stages.push(name);
            let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor {
                label: Some(name),
                timestamp_writes: Some(wgpu::ComputePassTimestampWrites {
                    query_set: &self.stamps,
                    beginning_of_pass_write_index: Some(first),
                    end_of_pass_write_index: Some(first + 1),
                }),
            });
            for &(kernel, groups) in stage {
                buffers.dispatch(&mut pass, kernel, groups);
            }
        }
        encoder.resolve_query_set(&self.stamps, 0..self.stages.len() as u32 * 2, &self.resolved, 0);
    }

    pub fn read(&self, gpu: &Gpu) -> Result<Vec<StageTime>, Error> {
        let stamps = readback::read(gpu, gpu.encoder("stages"), &self.resolved, 0, self.stages.len() as u32)?;
        Ok(times(gpu, &self.stages, stamps))
    }

    pub fn poll(&mut self, gpu: &Gpu) -> Result<Option<Vec<StageTime>>, Error> {
        if self.peek.is_idle() {
            self.peeked.clone_from(&self.stages);
        }
        Ok(self.peek.poll(gpu, &self.resolved)?.map(|stamps| times(gpu, &self.peeked, stamps)))
    }
}

/// Leaves out a stage whose stamps run backward, as Metal's can.
fn times(gpu: &Gpu, stages: &[&'static str], stamps: Vec<[u64; 2]>) -> Vec<StageTime> {
    let nanoseconds = f64::from(gpu.queue.get_timestamp_period());
    let times = stages.iter().zip(stamps).filter_map(|(&name, [start, end])| {
        Some(StageTime { name, time: Duration::from_nanos((end.checked_sub(start)? as f64 * nanoseconds) as u64) })
    });
    times.collect()
}
