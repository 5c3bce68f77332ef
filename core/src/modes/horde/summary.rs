//! The part of a result that only a horde run has.

use super::{Horde, Telemetry};
use crate::battle::Common;
use crate::rules::{by_name, name_of};
use crate::view::precise::{metres, seconds};
use serde::Serialize;
use std::collections::BTreeMap;

/// What one hero has gathered in a horde run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BuildSummary {
    /// Each of the rules', with its level.
    pub weapons: BTreeMap<String, u32>,
    /// Each of the rules', with its level.
    pub passives: BTreeMap<String, u32>,
    /// Each of the rules', with how many the hero holds.
    pub consumables: BTreeMap<String, u32>,
    /// Oldest first.
    pub runes: Vec<String>,
    /// The one that the hero holds.
    pub relic: Option<String>,
    /// How often the hero has gained it.
    pub transcendence: u32,
    /// The hero's longest string of kills.
    pub best_combo: u64,
    /// The one that the hero carries.
    pub signature: String,
    /// The hero's signature's, from 1.
    pub tier: u32,
    /// The kills toward its next proc.
    pub meter: u32,
    /// What it has done.
    pub telemetry: Telemetry,
}

/// A horde run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HordeSummary {
    /// Where it is played.
    pub arena: String,
    /// As [`Venture::infinity`](crate::Venture::infinity).
    pub infinity: bool,
    /// As [`Venture::rupture`](crate::Venture::rupture).
    pub rupture: bool,
    /// Since the first wave opened.
    pub seconds: f64,
    /// The party's, from 1.
    pub level: u32,
    /// The party's.
    pub xp: f64,
    /// The party's.
    pub kills: u64,
    /// Those not yet used, and where they are.
    pub sites: BTreeMap<String, [f64; 2]>,
    /// By seat.
    pub builds: Vec<BuildSummary>,
}

impl HordeSummary {
    pub(crate) fn of(horde: &Horde, common: &Common) -> Self {
        use crate::command::Prize::{Consumable, Passive, Weapon};
        let Horde { rules, state } = horde;
        let builds = state.heroes.iter().enumerate().map(|(seat, progress)| BuildSummary {
            weapons: by_name(&rules.weapons, |weapon| progress.build.level_of(Weapon(weapon))),
            passives: by_name(&rules.passives, |passive| progress.build.level_of(Passive(passive))),
            consumables: by_name(&rules.consumables, |consumable| progress.build.level_of(Consumable(consumable))),
            runes: progress.build.runes.iter().map(|&rune| name_of(&rules.runes, rune)).collect(),
            relic: progress.build.relic.map(|held| name_of(&rules.relics, held.relic)),
            transcendence: progress.build.transcendence,
            best_combo: progress.best_combo,
            signature: name_of(&rules.signatures, progress.meter.signature),
            tier: progress.meter.tier,
            meter: progress.meter.kills,
            telemetry: horde.telemetry(common, seat),
        });
        let unused = state.sites.iter().zip(&rules.sites.kinds).filter(|(site, _)| !site.is_used);
        Self {
            arena: horde.ground().name.clone(),
            infinity: state.venture.infinity,
            rupture: state.venture.rupture,
            seconds: seconds(state.time),
            level: horde.level(),
            xp: horde.xp(),
            kills: state.slain.iter().sum(),
            sites: unused.map(|(site, kind)| (kind.name.clone(), metres(site.at.to_position()))).collect(),
            builds: builds.collect(),
        }
    }
}
