//! A game as bytes, for a late joiner or for seeking in a replay.

use super::Game;
use crate::battle::{Battle, CommonState};
use crate::error::Error;
use crate::modes::GameOptions;
use crate::packing::{pack, unpack};
use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use throng_compute::{Gpu, Snapshot, World};

/// Above the largest world.
const MOST_BYTES: usize = 1 << 30;

#[derive(Serialize, Deserialize)]
struct Saved {
    /// First, because it names the version that can read the rest.
    world: Vec<u8>,
    mode: String,
    rules: String,
    mode_state: Vec<u8>,
    state: CommonState,
    listed: u32,
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::Invalid(format!("the snapshot is damaged: {cause}"))
}

/// All that can be read and checked without a GPU.
pub(crate) fn open(bytes: &[u8], most_bytes: usize) -> Result<(Battle, Snapshot, u32), Error> {
    let (mut saved, _): (Saved, _) = unpack(bytes, most_bytes).map_err(damaged)?;
    let world = Snapshot::from_bytes(&saved.world)?;
    saved.state.arena.terrain = world.setup().terrain.clone();
    let rules = Rules::stored(&saved.mode, "the snapshot's rules", &saved.rules)?;
    let (setup, arena) = (world.setup(), &saved.state.arena);
    let mut reactions = world.reports().iter().flat_map(|report| &report.reactions);
    let fits = saved.state.fits(&rules.common, rules.breeds().len())
        && world.tick() == saved.state.clock.tick
        && (setup.half_side, setup.edge, &setup.covers) == (arena.half_side, arena.edge, &arena.covers)
        && reactions.all(|made| usize::from(made.reaction) < rules.common.reactions.len());
    let (mode, misfit) = (rules.new_mode(&GameOptions::default())?, || damaged("it does not fit its rules"));
    let mut battle = Battle::new(rules, fits.then_some(saved.state).ok_or_else(misfit)?, mode)?;
    battle.mode.load(&battle.common, &saved.mode_state).ok_or_else(misfit)?;
    battle.refresh_content();
    if battle.common.content.rows != setup.content || battle.setup().structures != setup.structures {
        return Err(misfit());
    }
    Ok((battle, world, saved.listed))
}

impl Game {
    /// Bytes from which this version of Throng restores the game exactly, on any driver.
    pub fn snapshot(&mut self) -> Result<Vec<u8>, Error> {
        Ok(pack(&Saved {
            world: self.world.snapshot()?.to_bytes(),
            mode: self.battle.rules.mode().into(),
            mode_state: self.battle.mode.save(),
            rules: self.battle.rules.to_toml().into(),
            state: self.battle.common.state(),
            listed: self.listed,
        }))
    }

    /// The GPU's side alone, to be looked into. It waits for the GPU.
    #[doc(hidden)]
    pub fn world_snapshot(&mut self) -> Result<Snapshot, Error> {
        Ok(self.world.snapshot()?)
    }

    /// The game as it was at a [snapshot](Self::snapshot), with no recorder.
    pub fn restore(gpu: &Gpu, snapshot: &[u8]) -> Result<Self, Error> {
        Self::restore_within(gpu, snapshot, MOST_BYTES)
    }

    pub(crate) fn restore_within(gpu: &Gpu, snapshot: &[u8], most_bytes: usize) -> Result<Self, Error> {
        let (battle, world, listed) = open(snapshot, most_bytes)?;
        Ok(Self::of(gpu, battle, World::restore(gpu, &world)?, listed))
    }
}
