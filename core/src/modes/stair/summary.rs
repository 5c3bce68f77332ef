//! The part of a result that only the stair has.

use super::{Defender, Stair};
use crate::rules::by_name;
use crate::view::precise::{metres, points};
use serde::Serialize;
use std::collections::BTreeMap;

/// The tower on the stair.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StairSummary {
    /// What can be spent.
    pub gold: u64,
    /// The gold from pops and waves.
    pub earned: u64,
    /// Those left.
    pub lives: u32,
    /// How many layers have been popped.
    pub pops: u64,
    /// How many beasts have reached the top.
    pub leaks: u64,
    /// The earliest placed first.
    pub defenders: Vec<DefenderSummary>,
    /// By attack.
    pub damage_by: BTreeMap<String, f64>,
}

/// One of the party on the stair.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DefenderSummary {
    /// Its class.
    pub kind: String,
    /// The centre of its tile.
    pub at: [f64; 2],
    /// How many of its attacks hit.
    pub hits: u32,
    /// How many did not.
    pub misses: u32,
    /// The layers credited to it.
    pub pops: u32,
    /// The spell slots that it has left in this wave.
    pub slots: u32,
    /// Of its last roll.
    pub verdict: Option<String>,
}

impl StairSummary {
    pub(crate) fn of(Stair { rules, state }: &Stair) -> Self {
        let defender = |defender: &Defender| DefenderSummary {
            kind: rules.classes[defender.class].name.clone(),
            at: metres(defender.at.to_position()),
            hits: defender.hits,
            misses: defender.misses,
            pops: defender.pops,
            slots: defender.slots,
            verdict: defender.last.map(|strike| format!("{:?}", strike.verdict).to_lowercase()),
        };
        Self {
            gold: state.gold,
            earned: state.earned,
            lives: state.lives,
            pops: state.pops,
            leaks: state.leaks,
            defenders: state.defenders.iter().map(defender).collect(),
            damage_by: by_name(&rules.attacks, |attack| points(state.damage[attack])),
        }
    }
}
