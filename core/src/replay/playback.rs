//! Runs a replay again, and finds where the run differs.

use super::Replay;
use super::file::Turn;
use crate::error::Error;
use crate::game::{Game, Step, TRACED, Trace};
use crate::summary::Summary;
use serde::Serialize;
use std::collections::BTreeMap;
use throng_compute::Gpu;
use throng_compute::units::{SECOND, Ticks};

const MOST_BOOKMARKS: Ticks = 64;
const LEAST_BOOKMARK_GAP: Ticks = 10 * SECOND;

/// Where a run first differs from its replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Divergence {
    /// The first tick, counted from 0, whose outcome is seen to differ.
    pub tick: Ticks,
    /// Those that differ at the next hash. Until one does, `wardens` or `reports`.
    pub parts: Vec<&'static str>,
    /// The number of ticks at that hash.
    pub hashed_at: Option<Ticks>,
}

/// Plays a replay's commands into a game, and checks what comes of them.
pub struct Playback {
    replay: Replay,
    /// From this tick on.
    turns: (Ticks, Vec<Turn>),
    divergence: Option<Divergence>,
    /// Snapshots to seek from, by tick.
    bookmarks: Option<BTreeMap<Ticks, Vec<u8>>>,
    hashes: bool,
}

impl std::fmt::Display for Divergence {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "the run first differs from its replay at tick {}, in: {}", self.tick, self.parts.join(", "))
    }
}

impl Playback {
    /// Gives the game at its first tick too, which the other methods are to be given.
    pub fn start(gpu: &Gpu, replay: Replay) -> Result<(Self, Game), Error> {
        let game = replay.opening.start(gpu)?;
        Ok((Self { replay, turns: (0, Vec::new()), divergence: None, bookmarks: None, hashes: true }, game))
    }

    /// Keeps snapshots as it goes, which makes [`seek`](Self::seek) quick.
    pub fn with_bookmarks(self) -> Self {
        Self { bookmarks: Some(BTreeMap::new()), ..self }
    }

    /// For timing ticks, which a hash would hold up.
    #[doc(hidden)]
    pub fn without_hashes(self) -> Self {
        Self { hashes: false, ..self }
    }

    /// The one that it plays.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    #[doc(hidden)]
    pub fn into_replay(self) -> Replay {
        self.replay
    }

    /// `None` while every tick so far has matched.
    pub fn divergence(&self) -> Option<&Divergence> {
        self.divergence.as_ref()
    }

    fn turn(&mut self, tick: Ticks) -> Option<Turn> {
        if !(self.turns.0..self.turns.0 + self.turns.1.len() as Ticks).contains(&tick) {
            self.turns = self.replay.turns_round(tick)?;
        }
        self.turns.1.get((tick - self.turns.0) as usize).cloned()
    }

    fn compare_traces(&mut self, recorded: Trace, game: &Game, step: &Step) {
        let (found, tick) = (Trace::of(game.battle(), step), game.battle().tick() - 1);
        let ticks = [tick, step.report.as_ref().map_or(tick, |report| report.tick)];
        if let Some(part) = (0..TRACED.len()).rfind(|&part| found.0[part] != recorded.0[part]) {
            self.divergence.get_or_insert(Divergence { tick: ticks[part], parts: vec![TRACED[part]], hashed_at: None });
        }
    }

    fn compare_hashes(&mut self, game: &mut Game) -> Result<(), Error> {
        let is_open = self.hashes && self.divergence.as_ref().is_none_or(|found| found.hashed_at.is_none());
        let Some(recorded) = self.replay.checks.get(&game.battle().tick()).filter(|_| is_open) else { return Ok(()) };
        let parts = game.check()?.against(recorded);
        if !parts.is_empty() {
            let tick = self.divergence.as_ref().map_or(recorded.tick - 1, |found| found.tick);
            self.divergence = Some(Divergence { tick, parts, hashed_at: Some(recorded.tick) });
        }
        Ok(())
    }

    /// Plays one tick. Returns `None`, having done nothing, at the replay's end.
    pub fn step(&mut self, game: &mut Game) -> Result<Option<Step>, Error> {
        let Some(turn) = self.turn(game.battle().tick()) else { return Ok(None) };
        let step = game.step_waiting(&turn.plays)?;
        self.compare_traces(turn.trace, game, &step);
        self.compare_hashes(game)?;
        let (tick, gap) = (game.battle().tick(), LEAST_BOOKMARK_GAP.max(self.replay.ticks / MOST_BOOKMARKS));
        if let Some(bookmarks) = self.bookmarks.as_mut().filter(|kept| tick % gap == 0 && !kept.contains_key(&tick)) {
            bookmarks.insert(tick, game.snapshot()?);
        }
        Ok(Some(step))
    }

    /// Finishes a game that has played every tick, and checks its result against the recorded one.
    pub fn finish(&mut self, game: Game) -> Result<Summary, Error> {
        let summary = game.finish()?;
        let fields = [
            ("hash", summary.hash.clone().into()),
            ("ticks", summary.ticks.into()),
            ("waves_held", serde_json::Value::from(summary.waves_held)),
        ];
        if self.replay.result.as_ref().is_some_and(|result| fields.iter().any(|(key, value)| result[key] != *value)) {
            let tick = summary.ticks.saturating_sub(1);
            self.divergence.get_or_insert(Divergence { tick, parts: vec!["result"], hashed_at: Some(summary.ticks) });
        }
        Ok(summary)
    }

    /// Gives a game from which `tick` is fewer steps away than from this one, if there is any.
    pub fn seek(&self, gpu: &Gpu, game: &Game, tick: Ticks) -> Result<Option<Game>, Error> {
        let (now, nearest) =
            (game.battle().tick(), self.bookmarks.as_ref().and_then(|kept| kept.range(..=tick).next_back()));
        match nearest {
            Some((&marked, snapshot)) if tick < now || marked > now => Game::restore(gpu, snapshot).map(Some),
            None if tick < now => self.replay.opening.start(gpu).map(Some),
            _ => Ok(None),
        }
    }
}
