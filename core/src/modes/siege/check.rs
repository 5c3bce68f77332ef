//! Whether a siege that came from elsewhere is one that its rules could have reached.

use super::fort::plot_at;
use super::rules::SiegeRules;
use super::{Building, Morning, Siege, State};
use crate::battle::{Common, MOST_COUNTED};
use crate::exact::Decimal;
use std::collections::BTreeSet;
use std::sync::Arc;
use throng_compute::limits::MAX_HEROES;

/// Sums stay this far from wrapping.
const MOST_SUMMED: u64 = 1 << 60;

impl Morning {
    fn fits(&self) -> bool {
        self.kills.max(self.dropped).max(self.repairs) < MOST_SUMMED && self.lost.max(self.skipped) < MOST_COUNTED
    }
}

impl Building {
    fn fits(&self, rules: &SiegeRules) -> bool {
        let stage = rules.designs.get(self.design).and_then(|design| design.tiers.get(self.tier));
        stage.is_some_and(|stage| self.health <= stage.health && self.charges <= stage.charges)
            && !self.is_ruined(rules)
            && self.at.bounded(rules.fort.half_side) == self.at
            && plot_at(self.at) == self.at
            && self.ready < MOST_COUNTED
            && self.buffs.fits()
    }
}

impl State {
    pub fn fits(&self, rules: &Arc<SiegeRules>) -> bool {
        let places = Siege::new(rules.clone(), self.difficulty).places();
        let plots = rules.fort_plots().map(|fort| fort.1).chain(self.buildings.iter().map(|building| building.at));
        let amounts = self.wrecks.iter().map(|wreck| wreck.scrap).chain(self.crew.map(|crew| crew.carried));
        (1..=rules.raids.nights).contains(&self.night)
            && usize::from(self.map) < rules.maps.len().max(1)
            && (Decimal::ZERO..=Decimal::ONE).contains(&self.cut)
            && amounts.chain([self.scrap, self.opening_scrap, self.kills]).all(|amount| amount < MOST_SUMMED)
            && self.buffs.iter().all(|buffs| buffs.fits())
            && self.core <= rules.fort.core
            && self.walls.iter().all(|wall| wall.health <= rules.fort.wall)
            && self.crew.iter().all(|crew| crew.worked < MOST_COUNTED)
            && self.wrecks.iter().all(|wreck| wreck.at.bounded(rules.fort.half_side * 2) == wreck.at)
            && self.morning.iter().chain([&self.tonight]).all(Morning::fits)
            && self.buildings.iter().all(|building| building.fits(rules) && places.contains(&building.place))
            && plots.map(|plot| (plot.x, plot.y)).collect::<BTreeSet<_>>().len()
                == places.start as usize + self.buildings.len()
    }
}

impl Siege {
    pub(super) fn agrees_with(&self, common: &Common) -> bool {
        let (waves, clock) = (self.rules.raids.templates.len() as u32, &common.clock);
        let most = self.raider_count(common, self.state.night, waves, MAX_HEROES).saturating_add(1);
        clock.waves_held.max(clock.wave) <= self.state.night * waves
            && clock.waves.iter().all(|record| record.monsters <= most)
    }
}
