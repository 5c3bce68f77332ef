//! Brings each tick's report back through a ring of staging buffers.

use super::buffers::Buffers;
use super::layout::Layout;
use crate::error::Error;
use crate::gpu::Gpu;
use crate::gpu::readback::Transfer;
use crate::report::{Death, Report};
use crate::shaders::constants::{OUT_DEATH_COUNT, OUT_FAULT, REPORT_WORDS};
use crate::shaders::rows::{DeathRow, Frame, Row};
use crate::units::Ticks;
use std::collections::VecDeque;
use std::ops::Range;
use std::time::{Duration, Instant};

/// What each tick reads back from a world with no structures, teams or list of deaths.
pub const REPORT_BYTES: u64 = REPORT_WORDS as u64 * 4;

struct InFlight {
    frame: Frame,
    transfer: Transfer,
    /// The rest of the report, once `transfer` is that of a list of deaths too long to have come with it.
    report: Option<Report>,
}

/// The reports that have been asked for and not yet taken, oldest first.
pub(crate) struct ReportRing {
    arrived: VecDeque<Report>,
    in_flight: VecDeque<InFlight>,
    spare: Vec<wgpu::Buffer>,
    /// The runs of counters that a report starts with: the fixed part, the structures' and the teams'.
    parts: [Range<u32>; 3],
    /// How many deaths come with every report.
    usual_deaths: u32,
    /// Where each tick in flight can keep its deaths in `grid`, with the next to be used first.
    death_pages: VecDeque<u32>,
    /// For the GPU, in all.
    pub waited: Duration,
}

fn bytes(words: u32) -> u64 {
    u64::from(words) * 4
}

impl ReportRing {
    pub fn new(gpu: &Gpu, lag: u32, layout: &Layout, arrived: Vec<Report>) -> Self {
        let (config, pages) = (&layout.config, &layout.death_pages);
        let mut ring = Self {
            arrived: arrived.into(),
            in_flight: VecDeque::new(),
            spare: Vec::new(),
            parts: [0..REPORT_WORDS, config.structure_report_words(), layout.team_tallies.clone()],
            usual_deaths: if pages.is_empty() { 0 } else { config.slot_count.min(256 + config.slot_count / 256) },
            death_pages: pages.iter().copied().collect(),
            waited: Duration::ZERO,
        };
        ring.spare = (0..lag).map(|_| Transfer::staging(gpu, ring.report_bytes())).collect();
        ring
    }

    pub fn report_bytes(&self) -> u64 {
        bytes(self.parts.iter().map(|part| part.len() as u32).sum::<u32>() + self.usual_deaths * DeathRow::WORDS)
    }

    pub fn untaken(&self) -> usize {
        self.arrived.len() + self.in_flight.len()
    }

    /// For the next tick's frame.
    pub fn first_death(&self) -> u32 {
        self.death_pages.front().copied().unwrap_or(0)
    }

    /// Submits a tick, with the copy of its report.
    pub fn submit(
        &mut self,
        gpu: &Gpu,
        mut encoder: wgpu::CommandEncoder,
        buffers: &Buffers,
        frame: Frame,
    ) -> Result<(), Error> {
        let staging = self.spare.pop().ok_or_else(|| Error::Device("an earlier tick failed".into()))?;
        let deaths = frame.first_death..frame.first_death + self.usual_deaths * DeathRow::WORDS;
        let mut end = 0;
        for (name, part) in self.parts.iter().map(|part| ("counters", part)).chain([("grid", &deaths)]) {
            let size = bytes(part.len() as u32);
            if size > 0 {
                encoder.copy_buffer_to_buffer(buffers.get(name), bytes(part.start), &staging, end, size);
            }
            end += size;
        }
        self.death_pages.rotate_left(self.death_pages.len().min(1));
        self.in_flight.push_back(InFlight {
            frame,
            transfer: Transfer::of_filled(gpu, encoder, staging)?,
            report: None,
        });
        Ok(())
    }

    /// The report, and how many deaths it should list. Those are left out if they did not all come with it.
    fn decode(&self, frame: &Frame, words: &[u32]) -> Result<(Report, u32), Error> {
        if words[OUT_FAULT as usize] != 0 {
            return Err(Error::Device(format!(
                "the driver cut a loop short on tick {}: llvmpipe allows a thread 65,535 turns, too few for a crowd this dense",
                frame.tick
            )));
        }
        let (own, rest) = words.split_at(self.parts[0].len() + self.parts[1].len());
        let (teams, deaths) = rest.split_at(self.parts[2].len());
        let (mut report, count) = (Report::decode(frame.tick, own), words[OUT_DEATH_COUNT as usize]);
        if frame.has_armies != 0 {
            report.add_teams(teams);
        }
        report.deaths = Death::decode_all(bytemuck::cast_slice(deaths).get(..count as usize).unwrap_or_default());
        Ok((report, count))
    }

    /// Returns whether anything has come of the oldest report in flight.
    fn receive(&mut self, gpu: &Gpu, buffers: &Buffers, wait: bool) -> Result<bool, Error> {
        let Some(oldest) = self.in_flight.front() else { return Ok(false) };
        let began = Instant::now();
        let words = oldest.transfer.finish::<u32>(gpu, wait)?;
        self.waited += began.elapsed();
        let Some((words, InFlight { frame, transfer, report })) =
            words.and_then(|words| Some((words, self.in_flight.pop_front()?)))
        else {
            return Ok(false);
        };
        if let Some(report) = report {
            self.arrived.push_back(Report { deaths: Death::decode_all(bytemuck::cast_slice(&words)), ..report });
            return Ok(true);
        }
        self.spare.push(transfer.into_staging());
        let (report, deaths) = self.decode(&frame, &words)?;
        if deaths <= self.usual_deaths {
            self.arrived.push_back(report);
            return Ok(true);
        }
        // Its page is not used again until this report has been taken.
        let staging = Transfer::staging(gpu, bytes(deaths * DeathRow::WORDS));
        let transfer =
            Transfer::start(gpu, gpu.encoder("deaths"), buffers.get("grid"), bytes(frame.first_death), staging)?;
        self.in_flight.push_front(InFlight { frame, transfer, report: Some(report) });
        Ok(true)
    }

    pub fn take(&mut self, gpu: &Gpu, buffers: &Buffers, wait: bool) -> Result<Option<Report>, Error> {
        while self.arrived.is_empty() && self.receive(gpu, buffers, wait)? {}
        Ok(self.arrived.pop_front())
    }

    pub fn peek(&mut self, gpu: &Gpu, buffers: &Buffers, tick: Ticks) -> Result<Option<Report>, Error> {
        while self.arrived.back().is_none_or(|last| last.tick < tick) && self.receive(gpu, buffers, true)? {}
        Ok(self.arrived.iter().find(|report| report.tick == tick).cloned())
    }

    /// Waits for every report, and leaves them all to be taken when they are due.
    pub fn peek_all(&mut self, gpu: &Gpu, buffers: &Buffers) -> Result<Vec<Report>, Error> {
        while self.receive(gpu, buffers, true)? {}
        Ok(self.arrived.iter().cloned().collect())
    }
}
