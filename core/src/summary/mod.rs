//! A game's result in metres, seconds and points: what `throng run --json` prints.
//!
//! Positions are `[east, north]`, and things go by their names in the rules.

mod building;
mod fighters;
mod horde;

pub use crate::modes::horde::Telemetry;
pub use crate::rules::{Hazard, Omen};
pub use building::{DefenderSummary, SiegeSummary, StairSummary, StructureSummary};
pub use fighters::{HeroSummary, MonsterSummary};
pub use horde::{BuildSummary, CasterSummary, HordeSummary};

use crate::battle::{Award, Battle, Outcome};
use crate::command::Refusal;
use crate::error::Error;
use crate::game::Game;
use crate::rules::POOLS;
use fighters::{hero, monster};
use serde::Serialize;
use std::collections::BTreeMap;
use throng_compute::units::{FINE_METRE, POINT, SECOND, Ticks};
use throng_compute::{AdapterInfo, Snapshot, Vec2};

/// A game's result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// One of [`Rules::MODES`](crate::Rules::MODES).
    pub mode: &'static str,
    /// The game's seed.
    pub seed: u64,
    /// How many times the monsters there were.
    pub density: u32,
    /// How many were played, at sixty a second.
    pub ticks: Ticks,
    /// Of the whole state on both processors, in sixteen hexadecimal digits.
    pub hash: String,
    /// What it ran on.
    pub adapter: AdapterInfo,
    /// What it came to.
    pub outcome: Outcome,
    /// Its player ended it, and not the monsters.
    pub given_up: bool,
    /// The [name](crate::Phase::name) of the one that it stands in.
    pub phase: &'static str,
    /// How many waves are over.
    pub waves_held: u32,
    /// How many monsters live.
    pub alive: usize,
    /// By seat.
    pub heroes: Vec<HeroSummary>,
    /// Those that a scenario lists, the dead too.
    pub monsters: Vec<MonsterSummary>,
    /// How often each was made.
    pub reactions: BTreeMap<String, u64>,
    /// Each that has opened.
    pub waves: Vec<WaveSummary>,
    /// Those that someone has earned.
    pub awards: Vec<AwardSummary>,
    /// Only in a night.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fire: Option<FireSummary>,
    /// Only in a siege.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub siege: Option<SiegeSummary>,
    /// Only on the stair.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stair: Option<StairSummary>,
    /// Only in a horde run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horde: Option<HordeSummary>,
    /// What lies on the ground, by pool.
    pub pickups: BTreeMap<&'static str, Amount>,
    /// How many of the monsters' are flying.
    pub projectiles: usize,
    /// How many clouds stand.
    pub zones: usize,
    /// How many lie on the ground.
    pub apples: usize,
    /// A scenario's commands that did nothing.
    pub refused: Vec<Refused>,
}

/// One wave.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WaveSummary {
    /// Counted from 1.
    pub wave: u32,
    /// How many it sends, before any splits.
    pub monsters: u32,
    /// How long it has lasted.
    pub seconds: f64,
    /// It is over, and was not lost.
    pub held: bool,
    /// One warden's share with no bonus, or the whole gold or scrap.
    pub coins: f64,
    /// How often a hero fell in it.
    pub falls: u32,
    /// How many were made in it.
    pub reactions: u64,
}

/// What the end of a run names someone for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AwardSummary {
    /// `best_duo`, `top_reaction`, `top_damage`, `most_revives` or `last_one_standing`.
    pub award: &'static str,
    /// Their seats.
    pub heroes: Vec<usize>,
    /// Reactions, damage, revives or seconds.
    pub amount: f64,
    /// Which, for `top_reaction`.
    pub reaction: Option<String>,
}

/// A night's fire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FireSummary {
    /// The coins that it has had.
    pub fed: u64,
    /// From 0.
    pub level: u32,
    /// The radius within which it heals.
    pub ring: f64,
    /// Points a second, during a wave.
    pub heals: f64,
}

/// Some pickups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Amount {
    /// How many.
    pub count: u64,
    /// What they are worth together.
    pub value: u64,
}

/// A command that did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Refused {
    /// When, counted from 0.
    pub tick: Ticks,
    /// The seat that gave it.
    pub hero: u8,
    /// The reason.
    pub why: Refusal,
}

fn points(health: impl Into<u64>) -> f64 {
    health.into() as f64 / f64::from(POINT)
}

fn seconds(ticks: Ticks) -> f64 {
    f64::from(ticks) / f64::from(SECOND)
}

/// To a tenth of a millimetre, which hides the rounding of a position read from a file.
fn metres(position: Vec2) -> [f64; 2] {
    [position.x, position.y].map(|length| (f64::from(length) / f64::from(FINE_METRE) * 1e4).round() / 1e4 + 0.0)
}

fn award(battle: &Battle, award: Award) -> AwardSummary {
    let (award, mut heroes, amount, reaction) = match award {
        Award::BestDuo { seats, reactions } => ("best_duo", seats.to_vec(), reactions as f64, None),
        Award::TopReaction(pair) => ("top_reaction", pair.seats.to_vec(), pair.count as f64, Some(pair.reaction)),
        Award::TopDamage { seat, damage } => ("top_damage", vec![seat], points(damage), None),
        Award::MostRevives { seat, revives } => ("most_revives", vec![seat], revives as f64, None),
        Award::LastOneStanding { seat, ticks } => ("last_one_standing", vec![seat], seconds(ticks), None),
    };
    heroes.dedup();
    AwardSummary {
        award,
        heroes,
        amount,
        reaction: reaction.map(|reaction| battle.book.reactions[reaction].name.clone()),
    }
}

fn pickups(world: &Snapshot) -> BTreeMap<&'static str, Amount> {
    let lying = |pool| {
        let pickups = world.pickups().filter(move |pickup| pickup.pool == pool);
        pickups.fold(Amount::default(), |sum, pickup| Amount {
            count: sum.count + 1,
            value: sum.value.saturating_add(pickup.value),
        })
    };
    POOLS.into_iter().map(|(name, pool)| (name, lying(pool))).collect()
}

impl Game {
    /// The game as it stands. It waits for the GPU, and applies no report early, so the heroes'
    /// figures are two ticks behind the monsters'.
    pub fn summary(&mut self) -> Result<Summary, Error> {
        let (hash, world) = (self.hash()?, self.world.snapshot()?);
        let battle = &self.battle;
        let (book, state) = (&*battle.book, &battle.state);
        let made = |reaction: usize| {
            state.reactions.iter().filter(|pair| pair.reaction == reaction).map(|pair| pair.count).sum()
        };
        let breeds = battle.rules.breeds();
        let fire = battle.night().map(|night| (night.fire_fed, book.fire.level(night.fire_fed)));
        let waves = state.waves.iter().map(|record| WaveSummary {
            wave: record.wave,
            monsters: record.monsters,
            seconds: seconds(record.ticks),
            held: record.held,
            coins: record.purse.coins as f64 + record.purse.carried(battle),
            falls: record.falls,
            reactions: record.reactions,
        });
        Ok(Summary {
            mode: battle.rules.mode(),
            seed: state.seed,
            density: state.density,
            ticks: state.tick,
            hash: format!("{hash:016x}"),
            adapter: self.gpu.info().clone(),
            outcome: battle.outcome(),
            given_up: battle.was_given_up(),
            phase: state.phase.name(),
            waves_held: state.waves_held,
            alive: world.bodies().filter(|body| body.died.is_none()).count(),
            heroes: (0..state.wardens.len()).map(|seat| hero(battle, seat, &world)).collect(),
            monsters: world.bodies().take(self.listed as usize).map(|body| monster(battle, &breeds, body)).collect(),
            reactions: book
                .reactions
                .iter()
                .enumerate()
                .filter(|_| battle.rules.has_guns())
                .map(|(index, reaction)| (reaction.name.clone(), made(index)))
                .collect(),
            waves: waves.collect(),
            awards: battle.awards().into_iter().map(|earned| award(battle, earned)).collect(),
            fire: fire.map(|(fed, level)| FireSummary {
                fed,
                level,
                ring: book.fire.ring(level).to_f64(),
                heals: book.fire.heals(level).to_f64(),
            }),
            siege: battle.siege().map(|siege| SiegeSummary::of(siege, battle)),
            stair: battle.stair().map(StairSummary::of),
            horde: battle.horde().map(|horde| HordeSummary::of(horde, battle)),
            pickups: pickups(&world),
            projectiles: world.projectiles().count(),
            zones: world.zones().count(),
            apples: state.apples.len(),
            refused: Vec::new(),
        })
    }
}
