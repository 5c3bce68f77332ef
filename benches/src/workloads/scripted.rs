//! A scenario as a workload, for finding its spikes.

use super::field::{costs_of, work_of};
use crate::measurement::WorkDone;
use crate::workload::{Costs, Run, Workload};
use throng_compute::units::Ticks;
use throng_compute::{Gpu, StageTime};
use throng_core::{Error, Scenario, ScenarioRun};

/// It has its own size and seed, and its times include its bots and rules.
pub struct Scripted {
    pub name: String,
    pub scenario: Scenario,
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
        Ok(Box::new(self.scenario.start(gpu)?))
    }
}

impl Run for ScenarioRun<'_> {
    fn step(&mut self) -> Result<(), Error> {
        ScenarioRun::step(self).map(drop)
    }

    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error> {
        work_of(self.game_mut().peek_report(tick)?)
    }

    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error> {
        let tick = self.night().tick();
        self.game_mut().time_stages(true);
        self.step()?;
        Ok((self.wait(tick)?, self.game().world().stage_times()?))
    }

    fn hash(&mut self) -> Result<u64, Error> {
        self.game_mut().hash()
    }

    fn costs(&self) -> Costs {
        Costs { moved_bytes: 0, ..costs_of(self.game().world(), 0) }
    }
}
