//! A scenario or a replay as a workload, for finding its spikes.

use crate::results::measurement::{Stage, WorkDone};
use crate::workload::{Costs, Run, Workload, costs_of, cpu_stages, work_of};
use std::ops::Range;
use std::time::Duration;
use throng_compute::units::Ticks;
use throng_compute::{Gpu, StageTime};
use throng_core::replay::{Playback, Replay};
use throng_core::{Error, Game, Scenario, ScenarioRun};

pub enum Script {
    Scenario(Box<Scenario>),
    Replay(Box<Replay>),
}

/// It has its own size and seed, and its times include its rules, and a scenario's bots.
pub struct Scripted {
    pub name: String,
    pub script: Script,
    /// The ticks that are timed. Those before them are its warm-up.
    pub timed: Range<Ticks>,
}

impl Script {
    pub fn ticks(&self) -> Ticks {
        match self {
            Self::Scenario(scenario) => scenario.ticks,
            Self::Replay(replay) => replay.ticks,
        }
    }
}

impl Scripted {
    pub fn seed(&self) -> u64 {
        match &self.script {
            Script::Scenario(scenario) => scenario.seed,
            Script::Replay(replay) => replay.opening.seed,
        }
    }
}

impl Workload for Scripted {
    fn name(&self) -> &str {
        &self.name
    }

    fn warm_up(&self) -> Ticks {
        self.timed.start
    }

    fn usual_ticks(&self, _: u32) -> Ticks {
        self.timed.len() as Ticks
    }

    fn start(&self, gpu: &Gpu, _: u32, _: u64) -> Result<Box<dyn Run + '_>, Error> {
        Ok(Box::new(match &self.script {
            Script::Scenario(scenario) => Playing::Scenario(scenario.start(gpu)?),
            Script::Replay(replay) => {
                let (playback, game) = Playback::start(gpu, Replay::clone(replay))?;
                Playing::Replay(Box::new(playback.without_hashes()), game)
            }
        }))
    }
}

enum Playing<'a> {
    Scenario(ScenarioRun<'a>),
    Replay(Box<Playback>, Game),
}

impl Playing<'_> {
    fn game(&self) -> &Game {
        match self {
            Self::Scenario(run) => run.game(),
            Self::Replay(_, game) => game,
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        match self {
            Self::Scenario(run) => run.game_mut(),
            Self::Replay(_, game) => game,
        }
    }
}

impl Run for Playing<'_> {
    fn step(&mut self) -> Result<(), Error> {
        match self {
            Self::Scenario(run) => run.step().map(drop),
            Self::Replay(playback, game) => playback.step(game).map(drop),
        }
    }

    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error> {
        work_of(self.game_mut().world_mut().peek_report(tick)?)
    }

    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error> {
        let tick = self.game().battle().tick();
        self.game_mut().world_mut().time_stages(true);
        self.step()?;
        Ok((self.wait(tick)?, self.game().world().stage_times()?))
    }

    fn hash(&mut self) -> Result<u64, Error> {
        self.game_mut().final_hash()
    }

    fn world(&mut self) -> Option<&mut throng_compute::World> {
        Some(self.game_mut().world_mut())
    }

    fn costs(&self) -> Costs {
        Costs { moved_bytes: 0, ..costs_of(self.game().world(), 0) }
    }

    fn cpu_times(&self) -> Vec<Stage> {
        let bots = if let Self::Scenario(run) = self { run.bots_time() } else { Duration::ZERO };
        cpu_stages(self.game().world().cpu_times(), bots)
    }
}
