//! A game's result in metres, seconds and points: what `throng run --json` prints.
//!
//! Positions are `[east, north]`, and things go by their names in the rules.

mod fighters;

pub use crate::modes::horde::{BuildSummary, HordeSummary, Telemetry};
pub use crate::modes::night::FireSummary;
pub use crate::modes::siege::{Hazard, Omen, SiegeSummary, StructureSummary};
pub use crate::modes::stair::{DefenderSummary, StairSummary};
pub use fighters::{CasterSummary, HeroSummary, MonsterSummary};

use crate::battle::{Award, Battle, Outcome};
use crate::command::Refusal;
use crate::rules::{POOLS, by_name};
use crate::view::precise::{points, seconds};
use fighters::{hero_summary, monster_summary};
use serde::Serialize;
use std::collections::BTreeMap;
use throng_compute::limits::MAX_TEAMS;
use throng_compute::units::Ticks;
use throng_compute::{AdapterInfo, Snapshot};

/// A game's result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// One of [`Rules::MODES`](crate::Rules::MODES).
    pub mode: &'static str,
    /// The game's seed.
    pub seed: u64,
    /// The game's [density](crate::GameOptions::density).
    pub density: u32,
    /// The game's [level of danger](crate::GameOptions::danger).
    pub danger: u32,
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
    /// How many monsters live, on every team.
    pub alive: usize,
    /// By number, from 0 to 3.
    pub teams: Vec<TeamSummary>,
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
    /// How many of the monsters' are flying, with every arrow and shell.
    pub projectiles: usize,
    /// How many clouds stand.
    pub zones: usize,
    /// How many circles on the ground are warning of a blow.
    pub hazards: usize,
    /// How many lie on the ground.
    pub apples: usize,
    /// A scenario's commands that did nothing.
    pub refused: Vec<Refused>,
}

/// One team. Heroes and structures are on team 0, and monsters on team 1 unless a scenario says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TeamSummary {
    /// How many of its monsters live.
    pub alive: usize,
    /// How many monsters it has killed.
    pub kills: u64,
}

/// One wave.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WaveSummary {
    /// Counted from 1.
    pub wave: u32,
    /// How many it sends, before any splits.
    pub monsters: u32,
    /// The median number of monsters that stood in its ticks.
    pub median_alive: u32,
    /// The most that stood at once.
    pub most_alive: u32,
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
        reaction: reaction.map(|reaction| battle.common.rules.reactions[reaction].name.clone()),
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

impl Summary {
    /// It lists the bodies of the first `listed` slots.
    pub(crate) fn of(battle: &Battle, world: &Snapshot, hash: u64, adapter: AdapterInfo, listed: u32) -> Self {
        let (common, rules) = (&battle.common, &*battle.common.rules);
        let made = |reaction: usize| {
            common.party.reactions.iter().filter(|pair| pair.reaction == reaction).map(|pair| pair.count).sum()
        };
        let breeds = battle.rules.breeds();
        let waves = common.clock.waves.iter().enumerate().map(|(nth, record)| WaveSummary {
            wave: record.wave,
            monsters: record.monsters,
            median_alive: common.counts.of(nth).median,
            most_alive: common.counts.of(nth).most,
            seconds: seconds(record.ticks),
            held: record.held,
            coins: record.purse.coins as f64 + record.purse.carried(battle.mode.parts_of_a_coin(&battle.common)),
            falls: record.falls,
            reactions: record.reactions,
        });
        let mut alive = [0; MAX_TEAMS as usize];
        world.bodies().filter(|body| body.died.is_none()).for_each(|body| alive[usize::from(body.team)] += 1);
        let kills = |team: u8| common.counts.kills_by_team.get(&team).copied().unwrap_or(0);
        Self {
            mode: battle.rules.mode(),
            seed: common.seed,
            density: common.density.times,
            danger: rules.danger,
            ticks: common.clock.tick,
            hash: format!("{hash:016x}"),
            adapter,
            outcome: battle.outcome(),
            given_up: battle.was_given_up(),
            phase: common.clock.phase.name(),
            waves_held: common.clock.waves_held,
            alive: alive.iter().sum(),
            teams: (0..).zip(alive).map(|(team, alive)| TeamSummary { alive, kills: kills(team) }).collect(),
            heroes: (0..common.party.heroes.len()).map(|seat| hero_summary(battle, seat, world)).collect(),
            monsters: world.bodies().take(listed as usize).map(|body| monster_summary(battle, &breeds, body)).collect(),
            reactions: if battle.rules.holds("reactions") { by_name(&rules.reactions, made) } else { BTreeMap::new() },
            waves: waves.collect(),
            awards: battle.awards().into_iter().map(|earned| award(battle, earned)).collect(),
            fire: battle.night().map(|night| night.summary()),
            siege: battle.siege().map(|siege| SiegeSummary::of(siege, common)),
            stair: battle.stair().map(StairSummary::of),
            horde: battle.horde().map(|horde| HordeSummary::of(horde, common)),
            pickups: pickups(world),
            projectiles: world.projectiles().count() + world.arrows().count(),
            zones: world.zones().count(),
            hazards: battle.hazards().len(),
            apples: common.effects.apples.len(),
            refused: Vec::new(),
        }
    }
}
