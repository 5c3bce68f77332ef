//! Runs kernels that are not a world's as a world runs its ticks: two in flight, each with a readback.

use crate::results::measurement::{Stage, WorkDone};
use crate::workload::{Costs, IN_FLIGHT, Run, cpu_stages};
use std::collections::VecDeque;
use std::time::{Duration, Instant};
use throng_compute::internal::{CpuTimes, GpuTimer, Transfer};
use throng_compute::units::Ticks;
use throng_compute::{Gpu, StageTime, wgpu};
use throng_core::Error;

/// Kernels that make the same dispatches in every tick. A [`Submitter`] makes a [`Run`] of them.
pub trait Passes {
    /// The names of a tick's parts, in order. Each is timed.
    const STAGES: &[&str];

    /// What must come before a tick's first pass.
    fn prepare(&self, _encoder: &mut wgpu::CommandEncoder) {}

    /// Adds the dispatches of one of the [stages](Self::STAGES) to a pass.
    fn encode(&self, stage: usize, pass: &mut wgpu::ComputePass) -> Result<(), Error>;

    /// Waits for the GPU, and sums up the state, as [`hash_words`] can.
    fn hash(&self) -> Result<u64, Error>;
}

/// Runs [`Passes`] as a world runs its ticks: two in flight, each with a readback.
pub struct Submitter<P> {
    gpu: Gpu,
    /// What it runs.
    pub passes: P,
    work: WorkDone,
    costs: Costs,
    /// Read back after each tick, which tells that it has finished.
    marker: wgpu::Buffer,
    submitted: Ticks,
    in_flight: VecDeque<Transfer>,
    spare: Vec<wgpu::Buffer>,
    timer: Option<GpuTimer>,
    cpu_times: CpuTimes,
}

impl<P: Passes> Submitter<P> {
    /// `work` is that of each tick.
    pub fn new(gpu: &Gpu, passes: P, work: WorkDone, costs: Costs) -> Self {
        let readback_bytes = costs.readback_bytes.max(4);
        Self {
            gpu: gpu.clone(),
            passes,
            work,
            costs: Costs { readback_bytes, ..costs },
            marker: gpu.storage("marker", readback_bytes),
            submitted: 0,
            in_flight: VecDeque::new(),
            spare: Vec::new(),
            timer: GpuTimer::new(gpu),
            cpu_times: CpuTimes::default(),
        }
    }

    fn leave_in_flight(&mut self, most: Ticks) -> Result<(), Error> {
        let began = Instant::now();
        for transfer in self.in_flight.drain(..self.in_flight.len().saturating_sub(most as usize)) {
            transfer.finish::<u32>(&self.gpu, true)?;
            self.spare.push(transfer.into_staging());
        }
        self.cpu_times.waiting += began.elapsed();
        Ok(())
    }

    fn submit(&mut self, is_timed: bool) -> Result<(), Error> {
        self.leave_in_flight(IN_FLIGHT - 1)?;
        self.submitted += 1;
        let began = Instant::now();
        let mut encoder = self.gpu.encoder("tick");
        self.passes.prepare(&mut encoder);
        if let Some(timer) = self.timer.as_mut().filter(|_| is_timed) {
            timer.encode(&mut encoder, P::STAGES.iter().copied(), |stage, pass| self.passes.encode(stage, pass))?;
        } else {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            (0..P::STAGES.len()).try_for_each(|stage| self.passes.encode(stage, &mut pass))?;
        }
        let encoded = Instant::now();
        let staging = self.spare.pop().unwrap_or_else(|| Transfer::staging(&self.gpu, self.marker.size()));
        self.in_flight.push_back(Transfer::start(&self.gpu, encoder, &self.marker, 0, staging)?);
        self.cpu_times.encoding += encoded - began;
        self.cpu_times.submitting += encoded.elapsed();
        Ok(())
    }
}

impl<P: Passes> Run for Submitter<P> {
    fn step(&mut self) -> Result<(), Error> {
        self.submit(false)
    }

    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error> {
        self.leave_in_flight(self.submitted.saturating_sub(tick.saturating_add(1))).map(|()| self.work)
    }

    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error> {
        self.submit(true)?;
        self.leave_in_flight(0)?;
        Ok((self.work, self.timer.as_ref().map_or(Ok(Vec::new()), |timer| timer.read(&self.gpu))?))
    }

    fn hash(&mut self) -> Result<u64, Error> {
        self.passes.hash()
    }

    fn costs(&self) -> Costs {
        self.costs
    }

    fn cpu_times(&self) -> Vec<Stage> {
        cpu_stages(self.cpu_times.with_reads_of(self.timer.as_ref()), Duration::ZERO)
    }
}

/// FNV-1a, a word at a time.
pub fn hash_words(words: &[u32]) -> u64 {
    words.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &word| (hash ^ u64::from(word)).wrapping_mul(0x100_0000_01b3))
}

/// Submits one pass, such as to set a run up.
pub fn submit_pass(
    gpu: &Gpu,
    fill: impl FnOnce(&mut wgpu::ComputePass) -> Result<(), throng_compute::Error>,
) -> Result<(), Error> {
    let mut encoder = gpu.encoder("set-up");
    fill(&mut encoder.begin_compute_pass(&Default::default()))?;
    gpu.submit(encoder)?;
    Ok(())
}
