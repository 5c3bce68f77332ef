//! Where armies are going, which is where their flow fields lead.

use crate::math::Vec2;
use crate::orders::groups::Tactic;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::units::{Length, METRE};
use serde::{Deserialize, Serialize};

/// Between the places that stand for a line.
const POST_SPACING: Length = 2 * METRE;

/// The bodies of one team and one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub team: u8,
    pub group: u8,
    /// A bit for each kind that has been ordered to rise in it.
    pub kinds: u64,
}

/// Where one body of a team stood, in each region that the team held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sighting {
    team: u8,
    at: Vec2,
}

/// One team's charge, or one group's march.
pub(crate) struct Errand {
    /// Its row of kinds among the fields' first words.
    pub row: usize,
    pub kinds: u64,
    pub places: Vec<Vec2>,
    pub spares_bulks: bool,
}

impl Unit {
    pub fn fits(&self) -> bool {
        u32::from(self.team) < MAX_TEAMS && u32::from(self.group) < MAX_GROUPS
    }
}

impl Sighting {
    /// From the words that `locate_enemies` leaves.
    pub fn decode_all(words: &[u32], setup: &Setup) -> Vec<Self> {
        let half_side = setup.half_side as Length * METRE;
        let length = |bits: u32| ((bits & 0xffff) << SIGHTING_BITS) as Length - half_side;
        let seen = words.iter().zip((0..MAX_TEAMS as u8).cycle()).filter(|&(&word, _)| word != 0);
        seen.map(|(&word, team)| Self { team, at: Vec2::new(length(word), length(word >> 16)) }).collect()
    }

    pub fn fits(&self, setup: &Setup) -> bool {
        setup.check_place("", self.at).is_ok()
    }
}

fn posts(from: Vec2, to: Vec2) -> Vec<Vec2> {
    let steps = i64::from((to - from).heading().length / POST_SPACING + 1);
    let part = |length: Length, step: i64| (i64::from(length) * step / steps) as Length;
    (0..=steps).map(|step| from + Vec2::new(part(to.x - from.x, step), part(to.y - from.y, step))).collect()
}

pub(crate) fn errands(units: &[Unit], sightings: &[Sighting], tactic_of: impl Fn(u8) -> Tactic) -> Vec<Errand> {
    let mut errands: Vec<Errand> = Vec::new();
    for &Unit { team, group, kinds } in units {
        let (row, places) = match tactic_of(group) {
            Tactic::Charge => (team, sightings.iter().filter(|seen| seen.team != team).map(|seen| seen.at).collect()),
            Tactic::March { from, to } => (MAX_TEAMS as u8 + group, posts(from, to)),
            Tactic::Hold => continue,
        };
        let row = 1 + usize::from(row);
        match errands.iter_mut().find(|errand| errand.row == row) {
            Some(errand) => {
                (errand.kinds, errand.spares_bulks) = (errand.kinds | kinds, errand.spares_bulks || team == 0)
            }
            None => errands.push(Errand { row, kinds, places, spares_bulks: team == 0 }),
        }
    }
    errands
}
