//! The part of a result that only a siege has.

use super::rules::{Difficulty, Hazard, Omen, SCRAP};
use super::{Building, LABELS, Siege, WALLS};
use crate::battle::Common;
use crate::view::precise::{metres, points};
use serde::Serialize;
use std::collections::BTreeMap;
use throng_compute::units::METRE;

/// The fort in a siege.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SiegeSummary {
    /// What it is played at.
    pub difficulty: Difficulty,
    /// Its name, unless it is the rules' first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// The one being fought or that this day leads to, counted from 1.
    pub night: u32,
    /// The shared stock.
    pub scrap: f64,
    /// The scrap that each seat carries.
    pub carried: Vec<f64>,
    /// The scrap that each has left.
    pub wrecks: Vec<f64>,
    /// Its health.
    pub core: f64,
    /// Their health: north, east, south and west.
    pub walls: [f64; WALLS],
    /// The points that each wall's braces still hold.
    pub braces: [f64; WALLS],
    /// Oldest first.
    pub structures: Vec<StructureSummary>,
    /// This wave's.
    pub hazard: Option<Hazard>,
    /// This night's.
    pub events: Vec<Omen>,
    /// The share of this night's raiders that an early clear has spared it.
    pub cut: f64,
    /// By anyone or anything.
    pub kills: u64,
    /// By `turret`, `trap` and `mortar`.
    pub damage_by: BTreeMap<String, f64>,
}

/// Something built in a siege.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StructureSummary {
    /// Its design.
    pub kind: String,
    /// From 0.
    pub tier: usize,
    /// Its tier's.
    pub name: String,
    /// The centre of its plot.
    pub at: [f64; 2],
    /// 0 for what cannot be harmed.
    pub health: f64,
    /// Those left, for a trap.
    pub charges: u32,
    /// With any beacon or interference.
    pub range: f64,
    /// False if it got no fuel at dusk.
    pub fuelled: bool,
}

impl SiegeSummary {
    pub(crate) fn of(siege: &Siege, common: &Common) -> Self {
        let (Siege { rules, state }, scrap) = (siege, |parts: u64| parts as f64 / SCRAP as f64);
        let structure = |building: &Building| StructureSummary {
            kind: rules.designs[building.design].name.clone(),
            tier: building.tier,
            name: building.stage(rules).name.clone(),
            at: metres(building.at.to_position()),
            health: points(building.health),
            charges: building.charges,
            range: f64::from(siege.range_at(building.stage(rules), building.at)) / f64::from(METRE),
            fuelled: !building.is_off,
        };
        Self {
            difficulty: state.difficulty,
            map: (state.map > 0).then(|| siege.rules.maps[usize::from(state.map)].name.clone()),
            night: state.night,
            scrap: scrap(state.scrap),
            carried: state.crew[..common.party.heroes.len()].iter().map(|crew| scrap(crew.carried)).collect(),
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
                .zip(state.damage.into_iter().chain([state.shell_damage]))
                .map(|(label, dealt)| (label.into(), points(dealt)))
                .collect(),
        }
    }
}
