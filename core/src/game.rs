//! A mode's rules and its world, stepped together.

use crate::command::{Notice, Play};
use crate::error::Error;
use crate::night::{Night, State};
use crate::rules::Rules;
use crate::summary::Summary;
use serde::{Deserialize, Serialize};
use throng_compute::units::Ticks;
use throng_compute::{AdapterInfo, Due, Gpu, Report, Shot, Snapshot, StageTime, World, hash_fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOptions {
    pub seed: u64,
    pub wardens: u32,
    pub density: u32,
}

impl Default for GameOptions {
    fn default() -> Self {
        Self { seed: 1, wardens: 1, density: 1 }
    }
}

/// What a tick has to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    pub notices: Vec<Notice>,
    /// Fired in this tick. Weapon 0 is the gun, 1 the lance and 2 a bomb.
    pub shots: Vec<Shot>,
    /// The earlier tick's report that this one acted on.
    pub report: Option<Report>,
}

pub struct Game {
    pub(crate) night: Night,
    pub(crate) world: World,
    pub(crate) adapter: AdapterInfo,
    /// How many bodies, from slot 0 on, the summary lists.
    pub(crate) listed: u32,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    /// First, because it names the version that can read the rest.
    world: Vec<u8>,
    rules: String,
    state: State,
    listed: u32,
}

impl Game {
    /// A new run, in which nothing is left of any other.
    pub fn new(gpu: &Gpu, rules: Rules, options: &GameOptions) -> Result<Self, Error> {
        let night = Night::gather(rules, options.seed, options.wardens, options.density)?;
        Ok(Self { world: World::new(gpu, night.setup())?, night, adapter: gpu.info().clone(), listed: 0 })
    }

    pub fn night(&self) -> &Night {
        &self.night
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// As [`World::time_stages`].
    pub fn time_stages(&mut self, timed: bool) {
        self.world.time_stages(timed);
    }

    /// As [`World::poll_stage_times`].
    pub fn poll_stage_times(&mut self) -> Result<Option<Vec<StageTime>>, Error> {
        Ok(self.world.poll_stage_times()?)
    }

    /// As [`World::peek_report`].
    pub fn peek_report(&mut self, tick: Ticks) -> Result<Option<Report>, Error> {
        Ok(self.world.peek_report(tick)?)
    }

    fn play(&mut self, report: Option<Report>, plays: &[Play]) -> Result<Step, Error> {
        if let Some(report) = &report {
            self.night.apply(report, self.world.waiting_spawns());
        }
        let (orders, content_changed) = self.night.advance(plays);
        if content_changed {
            self.world.set_content(self.night.content.clone())?;
        }
        self.world.step(&orders)?;
        Ok(Step { notices: self.night.take_notices(), shots: orders.shots, report })
    }

    /// Plays one tick, or gives `None` at once, with the plays unused, if its report has not arrived.
    pub fn step(&mut self, plays: &[Play]) -> Result<Option<Step>, Error> {
        match self.world.due()? {
            Due::NotReady => Ok(None),
            Due::Nothing => self.play(None, plays).map(Some),
            Due::Report(report) => self.play(Some(*report), plays).map(Some),
        }
    }

    /// Plays one tick, waiting for its report if need be.
    pub fn step_waiting(&mut self, plays: &[Play]) -> Result<Step, Error> {
        let report = self.world.wait_for_due()?;
        self.play(report, plays)
    }

    /// Applies the reports still in flight, and gives the result.
    pub fn finish(mut self) -> Result<(Summary, Vec<Notice>), Error> {
        while let Some(report) = self.world.next_report()? {
            self.night.apply(&report, self.world.waiting_spawns());
        }
        Ok((self.summary()?, self.night.take_notices()))
    }

    /// Covers the state on both processors. It waits for the GPU, and applies no report early.
    pub fn hash(&mut self) -> Result<u64, Error> {
        Ok(self.world.hash()?.total().wrapping_add(hash_fields("night", &self.night.state)))
    }

    /// Bytes from which this version of Throng restores the game exactly, on any driver.
    pub fn snapshot(&mut self) -> Result<Vec<u8>, Error> {
        let saved = Saved {
            world: self.world.snapshot()?.to_bytes(),
            rules: self.night.rules.to_toml().into(),
            state: self.night.state.clone(),
            listed: self.listed,
        };
        Ok(postcard::to_stdvec(&saved).expect("writing to memory cannot fail"))
    }

    pub fn restore(gpu: &Gpu, snapshot: &[u8]) -> Result<Self, Error> {
        let saved: Saved = postcard::from_bytes(snapshot)
            .map_err(|error| Error::Invalid(format!("the snapshot is damaged: {error}")))?;
        let world = World::restore(gpu, &Snapshot::from_bytes(&saved.world)?)?;
        let night = Night::resume(Rules::from_toml("the snapshot's rules", &saved.rules)?, saved.state)?;
        Ok(Self { night, world, adapter: gpu.info().clone(), listed: saved.listed })
    }
}
