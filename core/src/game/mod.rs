//! A mode's rules and its world, stepped together.

mod checks;
pub(crate) mod snapshot;

pub(crate) use checks::{Check, TRACED, Trace};

use crate::battle::Battle;
use crate::command::Play;
use crate::error::Error;
use crate::modes::GameOptions;
use crate::modes::siege::Campaign;
use crate::notice::Notice;
use crate::rules::Rules;
use crate::summary::Summary;
use std::any::Any;
use throng_compute::limits::LATEST_REVISION;
use throng_compute::units::Ticks;
use throng_compute::{Due, Gpu, Report, Setup, Shot, World};

/// What a tick has to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// In the order that they happened.
    pub notices: Vec<Notice>,
    /// Fired in this tick. Weapon 0 is the gun, 1 the lance and 2 a bomb.
    #[doc(hidden)]
    pub shots: Vec<Shot>,
    /// The earlier tick's report that this one acted on.
    pub report: Option<Report>,
    /// The plays, less those that could have done nothing.
    pub plays: Vec<Play>,
    /// While a game is recorded, each second's hashes arrive a few ticks after it.
    #[doc(hidden)]
    pub check: Option<Check>,
}

/// Writes a game down as it is played.
pub(crate) trait Recording: Any + Send + Sync {
    fn note(&mut self, battle: &Battle, step: &Step);

    /// Whether it goes on once the game is won or lost.
    fn outlasts_game(&self) -> bool;

    fn end(self: Box<Self>, last: Check, result: &Summary);
}

/// A game being played: a [`Battle`] on the CPU and its crowd on the GPU, at sixty ticks to a second of game time.
pub struct Game {
    pub(crate) battle: Battle,
    pub(crate) world: World,
    pub(crate) gpu: Gpu,
    /// How many bodies, from slot 0 on, the summary lists.
    pub(crate) listed: u32,
    pub(crate) recorder: Option<Box<dyn Recording>>,
    /// The tick and the CPU's hash of a check that the GPU is still making.
    checking: Option<(Ticks, u64)>,
}

impl Game {
    /// A new run, in which nothing is left of any other.
    pub fn new(gpu: &Gpu, rules: Rules, options: &GameOptions) -> Result<Self, Error> {
        Self::taking_up(gpu, rules, options, None, LATEST_REVISION)
    }

    pub(crate) fn taking_up(
        gpu: &Gpu,
        rules: Rules,
        options: &GameOptions,
        campaign: Option<&Campaign>,
        revision: u32,
    ) -> Result<Self, Error> {
        let mut battle = Battle::start(rules, options)?;
        campaign.map_or(Ok(()), |campaign| campaign.take_up(&mut battle))?;
        let world = World::new(gpu, Setup { revision, lag: options.lag, history: options.history, ..battle.setup() })?;
        Ok(Self::of(gpu, battle, world, 0))
    }

    pub(crate) fn of(gpu: &Gpu, battle: Battle, world: World, listed: u32) -> Self {
        Self { battle, world, gpu: gpu.clone(), listed, recorder: None, checking: None }
    }

    /// Leaves the replay open, so that the run can be continued.
    #[doc(hidden)]
    pub fn stop_recording(&mut self) {
        self.recorder = None;
    }

    /// Closes the replay with the result that finishing now would give.
    #[doc(hidden)]
    pub fn end_recording(&mut self) -> Result<(), Error> {
        let Some(recorder) = self.recorder.take() else { return Ok(()) };
        recorder.end(self.check()?, &self.finished_twin()?.summary()?);
        Ok(())
    }

    /// The game as it stands. It waits for the GPU, and applies no report early, so the heroes' figures are two ticks
    /// behind the monsters'.
    pub fn summary(&mut self) -> Result<Summary, Error> {
        let (hash, world) = (self.hash()?, self.world.snapshot()?);
        Ok(Summary::of(&self.battle, &world, hash, self.gpu.info().clone(), self.listed))
    }

    /// What a player or a bot can see.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The GPU's side, to draw from.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// For timing its stages and peeking at its reports.
    #[doc(hidden)]
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    fn play(&mut self, report: Option<Report>, plays: &[Play]) -> Result<Step, Error> {
        if let Some(report) = &report {
            self.battle.apply(report, self.world.waiting_spawns());
        }
        let plays: Vec<Play> = plays.iter().copied().filter(|play| !self.battle.is_idle(play)).collect();
        let (orders, content_changed) = self.battle.advance(&plays);
        if content_changed {
            self.world.set_content(self.battle.common.content.rows.clone())?;
        }
        self.world.step(&orders)?;
        if plays.contains(&Play::CLEAR_HISTORY) {
            self.world.clear_history()?;
        }
        let check = self.keep_checking()?;
        let step = Step { notices: self.battle.take_notices(), shots: orders.shots, report, plays, check };
        if let Some(recorder) = &mut self.recorder {
            recorder.note(&self.battle, &step);
        }
        if self.battle.phase().is_final() && self.recorder.as_ref().is_some_and(|recorder| !recorder.outlasts_game()) {
            self.end_recording()?;
        }
        Ok(step)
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

    /// Applies the reports still in flight, closes any replay and gives the result.
    pub fn finish(mut self) -> Result<Summary, Error> {
        Ok(self.wind_up()?.0)
    }

    /// The hash that finishing now would give.
    #[doc(hidden)]
    pub fn final_hash(&mut self) -> Result<u64, Error> {
        self.finished_twin()?.hash()
    }

    fn finished_twin(&mut self) -> Result<Self, Error> {
        let world = World::restore(&self.gpu, &self.world.snapshot()?)?;
        let mut twin = Self::of(&self.gpu, self.battle.clone(), world, self.listed);
        twin.apply_last_reports().map(|()| twin)
    }

    fn apply_last_reports(&mut self) -> Result<(), Error> {
        while let Some(report) = self.world.next_report()? {
            self.battle.apply(&report, self.world.waiting_spawns());
        }
        Ok(())
    }

    /// As [`finish`](Self::finish), with the last reports' notices. The battle can still be looked at.
    #[doc(hidden)]
    pub fn wind_up(&mut self) -> Result<(Summary, Vec<Notice>), Error> {
        let ending = self.recorder.take().map(|recorder| self.check().map(|check| (recorder, check))).transpose()?;
        self.apply_last_reports()?;
        let summary = self.summary()?;
        if let Some((recorder, check)) = ending {
            recorder.end(check, &summary);
        }
        Ok((summary, self.battle.take_notices()))
    }
}
