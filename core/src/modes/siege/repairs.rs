//! Mending with scrap: by hand in the field, and by itself at dawn.

use super::rules::SCRAP;
use super::{Part, Siege, WALLS};
use serde::{Deserialize, Serialize};
use throng_compute::units::Health;

/// What a night came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Morning {
    pub kills: u64,
    pub dropped: u64,
    /// Structures destroyed.
    pub lost: u32,
    /// What dawn's repairs cost, and how many structures were not worth it.
    pub repairs: u64,
    pub skipped: u32,
}

fn cost(health: Health, health_a_scrap: Health) -> u64 {
    (u64::from(health) * SCRAP).div_ceil(health_a_scrap.into())
}

impl Siege {
    pub(crate) fn lacking(&self, part: Part) -> Health {
        let (health, most) = self.health_of(part);
        most.saturating_sub(health)
    }

    /// Restores up to this much, as far as the scrap goes. Returns what it cost.
    pub(super) fn repair(&mut self, part: Part, most: Health, health_a_scrap: Health) -> u64 {
        let affordable = u128::from(self.state.scrap) * u128::from(health_a_scrap) / u128::from(SCRAP);
        let restored = self.lacking(part).min(most).min(affordable.try_into().unwrap_or(Health::MAX));
        *self.health_mut(part) += restored;
        self.state.scrap -= cost(restored, health_a_scrap);
        cost(restored, health_a_scrap)
    }

    pub(crate) fn repair_at_dawn(&mut self) {
        let mut built: Vec<usize> = (0..self.state.buildings.len()).collect();
        built.sort_by_key(|&nth| self.rules.designs[self.state.buildings[nth].design].repair_turn);
        let (fort, rate) = ([Part::Core].into_iter().chain((0..WALLS).map(Part::Wall)), self.rules.repairs.dawn_yield);
        for part in fort.chain(built.into_iter().map(Part::Building)) {
            let is_write_off = matches!(part, Part::Building(nth) if {
                let building = &self.state.buildings[nth];
                cost(self.lacking(part), rate) > u64::from(self.full_price(building.design, building.tier)) * SCRAP
            });
            if is_write_off {
                self.state.tonight.skipped += 1;
            } else {
                self.state.tonight.repairs += self.repair(part, Health::MAX, rate);
            }
        }
    }
}
