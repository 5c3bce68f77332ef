//! Brings each tick's report back through a ring of staging buffers.

use crate::error::Error;
use crate::gpu::Gpu;
use crate::gpu::readback::Transfer;
use crate::report::Report;
use crate::shaders::constants::{OUT_FAULT, REPORT_WORDS};
use crate::units::Ticks;
use std::collections::VecDeque;
use std::ops::Range;
use std::time::{Duration, Instant};

/// What each tick reads back from a world with no places for structures.
pub const REPORT_BYTES: u64 = REPORT_WORDS as u64 * 4;

/// The reports that have been asked for and not yet taken, oldest first.
pub(crate) struct ReportRing {
    arrived: VecDeque<Report>,
    in_flight: VecDeque<(Ticks, Transfer)>,
    spare: Vec<wgpu::Buffer>,
    /// The counters that follow the fixed part of each report.
    structure_reports: Range<u32>,
    /// For the GPU, in all.
    pub waited: Duration,
}

impl ReportRing {
    pub fn new(gpu: &Gpu, lag: u32, structure_reports: Range<u32>, arrived: Vec<Report>) -> Self {
        let mut ring = Self {
            arrived: arrived.into(),
            in_flight: VecDeque::new(),
            spare: Vec::new(),
            structure_reports,
            waited: Duration::ZERO,
        };
        ring.spare = (0..lag).map(|_| Transfer::staging(gpu, ring.report_bytes())).collect();
        ring
    }

    pub fn report_bytes(&self) -> u64 {
        REPORT_BYTES + self.structure_reports.len() as u64 * 4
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
        if !self.structure_reports.is_empty() {
            let (offset, size) = (u64::from(self.structure_reports.start) * 4, self.structure_reports.len() as u64 * 4);
            encoder.copy_buffer_to_buffer(counters, offset, &staging, REPORT_BYTES, size);
        }
        self.in_flight.push_back((tick, Transfer::of_filled(gpu, encoder, staging)?));
        Ok(())
    }

    /// Returns whether the oldest report in flight has arrived.
    fn receive(&mut self, gpu: &Gpu, wait: bool) -> Result<bool, Error> {
        let Some((tick, transfer)) = self.in_flight.front() else { return Ok(false) };
        let began = Instant::now();
        let words = transfer.finish::<u32>(gpu, wait)?;
        self.waited += began.elapsed();
        let Some(words) = words else { return Ok(false) };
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
