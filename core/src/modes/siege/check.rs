//! Whether a siege that came from elsewhere is one that its rules could have reached.

use super::fort::plot_at;
use super::{Building, Morning, Siege, State};
use crate::battle::MOST_COUNTED;
use crate::exact::Decimal;
use crate::rules::SiegeBook;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Sums stay this far from wrapping.
const MOST_SUMMED: u64 = 1 << 60;

impl Morning {
    fn fits(&self) -> bool {
        self.kills.max(self.dropped).max(self.repairs) < MOST_SUMMED && self.lost.max(self.skipped) < MOST_COUNTED
    }
}

impl Building {
    fn fits(&self, book: &SiegeBook) -> bool {
        let stage = book.designs.get(self.design).and_then(|design| design.tiers.get(self.tier));
        stage.is_some_and(|stage| self.health <= stage.health && self.charges <= stage.charges)
            && !self.is_ruined(book)
            && self.at.bounded(book.fort.half_side) == self.at
            && plot_at(self.at) == self.at
            && self.ready < MOST_COUNTED
            && self.favour.fits()
    }
}

impl State {
    pub fn fits(&self, book: &Arc<SiegeBook>) -> bool {
        let places = Siege::new(book.clone(), self.difficulty).places();
        let plots = book.fort_plots().map(|fort| fort.1).chain(self.buildings.iter().map(|building| building.at));
        let amounts = self.wrecks.iter().map(|wreck| wreck.scrap).chain(self.crew.map(|crew| crew.carried));
        (1..=book.raids.nights).contains(&self.night)
            && (Decimal::ZERO..=Decimal::ONE).contains(&self.cut)
            && amounts.chain([self.scrap, self.opening_scrap, self.kills]).all(|amount| amount < MOST_SUMMED)
            && self.favours.iter().all(|favour| favour.fits())
            && self.core <= book.fort.core
            && self.walls.iter().all(|wall| wall.health <= book.fort.wall)
            && self.crew.iter().all(|crew| crew.worked < MOST_COUNTED)
            && self.wrecks.iter().all(|wreck| wreck.at.bounded(book.fort.half_side * 2) == wreck.at)
            && self.morning.iter().chain([&self.tonight]).all(Morning::fits)
            && self.buildings.iter().all(|building| building.fits(book) && places.contains(&building.place))
            && plots.map(|plot| (plot.x, plot.y)).collect::<BTreeSet<_>>().len()
                == places.start as usize + self.buildings.len()
    }
}
