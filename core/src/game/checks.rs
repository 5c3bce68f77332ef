//! How two copies of a game are told apart: by hashes each second, and by a trace of each tick.

use super::{Game, Step};
use crate::battle::Battle;
use crate::error::Error;
use serde::{Deserialize, Serialize};
use throng_compute::StateHash;
use throng_compute::internal::scramble;
use throng_compute::units::{SECOND, Ticks};

/// Replays store these by their place, so new ones go last.
const PARTS: [&str; 7] = ["bodies", "attackers", "projectiles", "zones", "pickups", "progress", "wardens and waves"];
pub(crate) const TRACED: [&str; 2] = ["wardens", "reports"];

/// The hash of each part of a game, after this many ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Check {
    pub(crate) tick: Ticks,
    parts: Vec<u32>,
}

/// A byte of the wardens, and one of the report that the tick acted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Trace(pub [u8; 2]);

impl Check {
    fn new(tick: Ticks, world: StateHash, battle: u64) -> Self {
        let parts =
            [world.bodies, world.attackers, world.projectiles, world.zones, world.pickups, world.progress, battle];
        Self { tick, parts: parts.map(|part| (part ^ part >> 32) as u32).into() }
    }

    /// The names of the parts that differ.
    pub(crate) fn against(&self, other: &Self) -> Vec<&'static str> {
        let pairs = self.parts.iter().zip(&other.parts).zip(PARTS);
        pairs.filter(|((own, other), _)| own != other).map(|(_, name)| name).collect()
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.parts.len() == PARTS.len()
    }
}

fn digest(words: impl Iterator<Item = u32>) -> u8 {
    words.fold(0, |hash, word| scramble(hash ^ word).wrapping_add(1)) as u8
}

impl Trace {
    /// It names its fields, so that a new one leaves stored traces true.
    pub fn of(battle: &Battle, step: &Step) -> Self {
        let wardens = battle.common.party.heroes.iter().flat_map(|hero| {
            let at = hero.position;
            [at.x as u32, at.y as u32, hero.health, hero.purse.coins as u32, hero.charges[0] as u32]
        });
        let report = step.report.iter().flat_map(|report| {
            let nearest = report.senses.iter().flat_map(|senses| &senses.nearest);
            (nearest.flat_map(|body| [body.id, body.at.x as u32, body.at.y as u32, body.health]))
                .chain(report.damage.iter().map(|dealt| dealt.amount as u32))
                .chain([report.alive])
        });
        Self([digest(wardens), digest(report)])
    }
}

impl Game {
    /// Covers the state on both processors. It waits for the GPU, and applies no report early.
    pub fn hash(&mut self) -> Result<u64, Error> {
        Ok(self.world.hash()?.total().wrapping_add(self.battle.hash()))
    }

    /// As [`hash`](Self::hash), part by part.
    pub(crate) fn check(&mut self) -> Result<Check, Error> {
        Ok(Check::new(self.battle.tick(), self.world.hash()?, self.battle.hash()))
    }

    /// After each tick. It never waits.
    pub(super) fn keep_checking(&mut self) -> Result<Option<Check>, Error> {
        let done =
            self.world.take_hash()?.zip(self.checking).map(|(world, (tick, battle))| Check::new(tick, world, battle));
        if self.recorder.is_some() && self.battle.tick().is_multiple_of(SECOND) {
            self.world.begin_hash()?;
            self.checking = Some((self.battle.tick(), self.battle.hash()));
        }
        Ok(done)
    }
}
