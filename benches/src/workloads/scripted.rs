//! A scenario as a workload, for finding its spikes.

use super::field::costs_of;
use crate::measurement::WorkDone;
use crate::workload::{Costs, Run, Workload};
use throng_compute::units::Ticks;
use throng_compute::{Gpu, Report, StageTime};
use throng_core::{Error, Scenario, ScenarioRun};

/// It has its own size and seed, and its times include its bots and rules.
pub struct Scripted {
    pub name: String,
    pub scenario: Scenario,
}

struct Playing<'a> {
    run: ScenarioRun<'a>,
    /// The ticks whose work has been given.
    given: Ticks,
}

impl Workload for Scripted {
    fn name(&self) -> &str {
        &self.name
    }

    fn warm_up(&self) -> Ticks {
        0
    }

    fn usual_ticks(&self, _: u32) -> Ticks {
        self.scenario.ticks
    }

    fn start(&self, gpu: &Gpu, _: u32, _: u64) -> Result<Box<dyn Run + '_>, Error> {
        Ok(Box::new(Playing { run: self.scenario.start(gpu)?, given: 0 }))
    }
}

impl Playing<'_> {
    fn give(&mut self, report: Option<Report>) -> Option<WorkDone> {
        self.given += u32::from(report.is_some());
        report.as_ref().map(WorkDone::from)
    }
}

impl Run for Playing<'_> {
    fn step(&mut self) -> Result<Option<WorkDone>, Error> {
        let report = self.run.step()?.and_then(|step| step.report);
        Ok(self.give(report))
    }

    fn wait(&mut self) -> Result<Option<WorkDone>, Error> {
        let report = self.run.game_mut().peek_report(self.given)?;
        Ok(self.give(report))
    }

    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error> {
        let tick = self.run.night().tick();
        self.run.game_mut().time_stages(true);
        self.step()?;
        let report = self.run.game_mut().peek_report(tick)?;
        Ok((report.as_ref().map(WorkDone::from).unwrap_or_default(), self.run.game().world().stage_times()?))
    }

    fn hash(&mut self) -> Result<u64, Error> {
        self.run.game_mut().hash()
    }

    fn costs(&self) -> Costs {
        Costs { moved_bytes: 0, ..costs_of(self.run.game().world(), 0) }
    }
}
