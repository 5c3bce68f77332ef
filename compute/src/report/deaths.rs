//! The list of every death.

use super::Side;
use crate::math::Vec2;
use crate::shaders::constants::NO_KILLER;
use crate::shaders::rows::DeathRow;
use serde::{Deserialize, Serialize};

/// One body that left the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Death {
    /// No other body has it.
    pub id: u32,
    /// A row of [`Content::kinds`](crate::Content::kinds).
    pub kind: u8,
    /// Its own.
    pub team: u8,
    /// In 1/1024 m.
    pub at: Vec2,
    /// Who dealt it the largest amount of the tick. `None` if it reached the path's end, or its time ran out.
    pub killer: Option<Side>,
    /// Of that amount.
    pub label: u8,
}

impl Death {
    /// The rows come in any order.
    pub(crate) fn decode_all(rows: &[DeathRow]) -> Vec<Self> {
        let death = |row: &DeathRow| {
            let [kind, team, side, label] = row.facts.to_le_bytes();
            let killer = (u32::from(side) != NO_KILLER).then(|| Side::of(side.into()));
            Self { id: row.id, kind, team, at: Vec2::new(row.x, row.y), killer, label }
        };
        let mut deaths = Vec::from_iter(rows.iter().map(death));
        deaths.sort_unstable_by_key(|death| death.id);
        deaths
    }
}
