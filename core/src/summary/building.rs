//! The parts of a result that only the building modes have.

use super::{metres, points};
use crate::battle::Battle;
use crate::rules::{Difficulty, Hazard, Omen, SCRAP};
use crate::siege::{Building, LABELS, Siege, WALLS};
use crate::stair::{Defender, Stair};
use serde::Serialize;
use std::collections::BTreeMap;
use throng_compute::units::METRE;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StairSummary {
    pub gold: u64,
    /// From pops and waves.
    pub earned: u64,
    pub lives: u32,
    pub pops: u64,
    pub leaks: u64,
    /// The earliest placed first.
    pub defenders: Vec<DefenderSummary>,
    pub damage_by: BTreeMap<String, f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DefenderSummary {
    pub kind: String,
    pub at: [f64; 2],
    pub hits: u32,
    pub misses: u32,
    pub pops: u32,
    pub slots: u32,
    /// Of its last roll.
    pub verdict: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SiegeSummary {
    pub difficulty: Difficulty,
    pub night: u32,
    pub scrap: f64,
    /// By seat.
    pub carried: Vec<f64>,
    /// What each has left.
    pub wrecks: Vec<f64>,
    pub core: f64,
    /// North, east, south and west, as is what their braces hold.
    pub walls: [f64; WALLS],
    pub braces: [f64; WALLS],
    /// Oldest first.
    pub structures: Vec<StructureSummary>,
    pub hazard: Option<Hazard>,
    pub events: Vec<Omen>,
    /// Of this night's raiders, for an early clear.
    pub cut: f64,
    pub kills: u64,
    pub damage_by: BTreeMap<String, f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StructureSummary {
    pub kind: String,
    pub tier: usize,
    /// Its tier's.
    pub name: String,
    pub at: [f64; 2],
    pub health: f64,
    pub charges: u32,
    pub range: f64,
    pub fuelled: bool,
}

impl StairSummary {
    pub(super) fn of(Stair { book, state }: &Stair) -> Self {
        let defender = |defender: &Defender| DefenderSummary {
            kind: book.classes[defender.class].name.clone(),
            at: metres(defender.at.to_position()),
            hits: defender.hits,
            misses: defender.misses,
            pops: defender.pops,
            slots: defender.slots,
            verdict: defender.last.map(|strike| format!("{:?}", strike.verdict).to_lowercase()),
        };
        let dealt = book.attacks.iter().zip(&state.damage).map(|(attack, &dealt)| (attack.name.clone(), points(dealt)));
        Self {
            gold: state.gold,
            earned: state.earned,
            lives: state.lives,
            pops: state.pops,
            leaks: state.leaks,
            defenders: state.defenders.iter().map(defender).collect(),
            damage_by: dealt.collect(),
        }
    }
}

impl SiegeSummary {
    pub(super) fn of(siege: &Siege, battle: &Battle) -> Self {
        let (Siege { book, state }, scrap) = (siege, |parts: u64| parts as f64 / SCRAP as f64);
        let structure = |building: &Building| StructureSummary {
            kind: book.designs[building.design].name.clone(),
            tier: building.tier,
            name: building.stage(book).name.clone(),
            at: metres(building.at.to_position()),
            health: points(building.health),
            charges: building.charges,
            range: f64::from(siege.range_at(building.stage(book), building.at)) / f64::from(METRE),
            fuelled: !building.is_off,
        };
        Self {
            difficulty: state.difficulty,
            night: state.night,
            scrap: scrap(state.scrap),
            carried: state.crew[..battle.state.wardens.len()].iter().map(|crew| scrap(crew.carried)).collect(),
            wrecks: state.wrecks.iter().map(|wreck| scrap(wreck.scrap)).collect(),
            core: points(state.core),
            walls: state.walls.map(|wall| points(wall.health)),
            braces: state.walls.map(|wall| points(wall.buffer)),
            structures: state.buildings.iter().map(structure).collect(),
            hazard: state.hazard,
            events: state.omens.clone(),
            cut: state.cut.to_f64(),
            kills: state.kills,
            damage_by: LABELS
                .into_iter()
                .zip(state.damage)
                .map(|(label, dealt)| (label.into(), points(dealt)))
                .collect(),
        }
    }
}
