//! Building, upgrading and dismantling.

use super::Siege;
use super::fort::{gap, plot_at};
use super::rules::{SCRAP, SiegeRules, Stage};
use crate::battle::Battle;
use crate::battle::{Arena, Common, Phase};
use crate::command::Refusal;
use crate::exact::{Exact, vacant_place};
use crate::heroes::elementalist::Buffs;
use crate::notice::Notice;
use serde::{Deserialize, Serialize};
use throng_compute::units::{Health, Length, Ticks};
use throng_compute::{PLOT, Vec2};

/// Raiders rise in this band along the map's edges.
const MARGIN: Length = 2 * PLOT;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Building {
    pub design: usize,
    pub tier: usize,
    /// The centre of its plot.
    pub at: Vec2,
    pub health: Health,
    pub charges: u32,
    /// In whole scrap, over all its tiers.
    pub paid: u32,
    /// It got no fuel at dusk.
    pub is_off: bool,
    /// The tick from which it can attack.
    pub ready: Ticks,
    /// Among the world's structures, and since when. An earlier tick's report is of whatever had it before.
    pub place: u32,
    pub since: Ticks,
    #[serde(rename = "favour")]
    pub buffs: Buffs,
}

impl Building {
    pub fn stage<'a>(&self, rules: &'a SiegeRules) -> &'a Stage {
        &rules.designs[self.design].tiers[self.tier]
    }

    /// The share of its health or charges that is left.
    pub fn condition(&self, rules: &SiegeRules) -> Exact {
        match *self.stage(rules) {
            Stage { health: most @ 1.., .. } => Exact::from(self.health) / most,
            Stage { charges: most @ 1.., .. } => Exact::from(self.charges) / most,
            _ => Exact::ONE,
        }
    }

    pub(super) fn is_ruined(&self, rules: &SiegeRules) -> bool {
        let stage = self.stage(rules);
        (stage.health > 0 && self.health == 0) || (stage.charges > 0 && self.charges == 0)
    }
}

fn check_daylight(common: &Common, seat: usize) -> Result<Vec2, Refusal> {
    let hero = &common.party.heroes[seat];
    match common.clock.phase {
        _ if hero.is_down() => Err(Refusal::Down),
        Phase::Day { .. } | Phase::Skirmish => Ok(hero.place()),
        _ => Err(Refusal::NotNow),
    }
}

impl Siege {
    /// Whether the hero can do no work on buildings at present, whichever plot is chosen.
    pub fn is_barred(&self, Battle { common, .. }: &Battle, seat: usize) -> bool {
        seat >= common.party.heroes.len() || check_daylight(common, seat).is_err()
    }

    /// The centre of the plot, if something can stand there.
    pub(crate) fn free_plot(&self, arena: &Arena, at: Vec2) -> Result<Vec2, Refusal> {
        if at.bounded(self.rules.fort.half_side - MARGIN - 1) != at {
            return Err(Refusal::OffLimits);
        }
        let plot = plot_at(at);
        match () {
            () if arena.terrain.as_ref().is_some_and(|terrain| !terrain.fits(plot, PLOT / 2)) => {
                Err(Refusal::OffLimits)
            }
            () if self.plots().any(|(_, taken)| taken == plot) => Err(Refusal::Taken),
            () if self.state.buildings.len() >= self.places().len() => Err(Refusal::NoRoom),
            () => Ok(plot),
        }
    }

    /// What it costs to build one up to this tier.
    pub(crate) fn full_price(&self, design: usize, tier: usize) -> u32 {
        self.rules.designs[design].tiers[..=tier].iter().map(|stage| self.price(stage.price)).sum()
    }

    /// Whole and fully paid for, on a free plot.
    pub(crate) fn erect(&mut self, common: &mut Common, design: usize, tier: usize, plot: Vec2) -> &mut Building {
        let (places, &Stage { health, charges, .. }) = (self.places(), &self.rules.designs[design].tiers[tier]);
        let place =
            vacant_place(places.clone(), self.state.buildings.iter().map(|each| each.place)).unwrap_or(places.start);
        let (paid, since) = (self.full_price(design, tier), common.clock.tick);
        common.structures.delay(place, 0);
        self.state.buildings.push_mut(Building {
            design,
            tier,
            at: plot,
            health,
            charges,
            paid,
            place,
            since,
            ..Building::default()
        })
    }

    /// Its plot and its price.
    pub(crate) fn check_build(
        &self,
        common: &Common,
        seat: usize,
        design: usize,
        at: Vec2,
    ) -> Result<(Vec2, u32), Refusal> {
        let listed = self.rules.designs.get(design).ok_or(Refusal::NotOffered)?.tiers[0].price;
        let (from, plot) = (check_daylight(common, seat)?, self.free_plot(&common.arena, at)?);
        match () {
            () if self.state.wrecks.iter().any(|wreck| gap(wreck.at, plot) < PLOT / 2) => Err(Refusal::Taken),
            () if gap(from, plot) > self.rules.day.build_range => Err(Refusal::TooFar),
            () => Ok((plot, self.afford(self.price(listed))?)),
        }
    }

    pub(super) fn build(&mut self, common: &mut Common, seat: usize, design: usize, at: Vec2) -> Result<(), Refusal> {
        let (plot, price) = self.check_build(common, seat, design, at)?;
        self.pay(price)?;
        self.erect(common, design, 0, plot);
        self.start_work_on(common, self.state.buildings.len() - 1);
        common.notices.push(Notice::Built { seat: seat as u8, at: plot });
        Ok(())
    }

    fn start_work_on(&mut self, common: &mut Common, nth: usize) {
        let building = &mut self.state.buildings[nth];
        building.ready = common.clock.tick + building.stage(&self.rules).ready_after;
        common.structures.delay(building.place, building.stage(&self.rules).ready_after);
    }

    /// The building on this place's plot, if the hero can work on it.
    fn check_reach(&self, common: &Common, seat: usize, at: Vec2) -> Result<usize, Refusal> {
        let (from, plot) = (check_daylight(common, seat)?, plot_at(at.bounded(self.rules.fort.half_side)));
        let nth = self.state.buildings.iter().position(|each| each.at == plot).ok_or(Refusal::NothingThere)?;
        if gap(from, plot) > self.rules.day.use_range { Err(Refusal::TooFar) } else { Ok(nth) }
    }

    /// The building, and the price.
    pub(crate) fn check_upgrade(&self, common: &Common, seat: usize, at: Vec2) -> Result<(usize, u32), Refusal> {
        let nth = self.check_reach(common, seat, at)?;
        let building = &self.state.buildings[nth];
        let next = self.rules.designs[building.design].tiers.get(building.tier + 1).ok_or(Refusal::TopTier)?;
        Ok((nth, self.afford(self.price(next.price))?))
    }

    /// It keeps its share of health, and the charges that it has left.
    pub(super) fn upgrade(&mut self, common: &mut Common, seat: usize, at: Vec2) -> Result<(), Refusal> {
        let (nth, price) = self.check_upgrade(common, seat, at)?;
        self.pay(price)?;
        let building = &mut self.state.buildings[nth];
        let (before, condition) = (building.stage(&self.rules), building.condition(&self.rules));
        building.tier += 1;
        let after = building.stage(&self.rules);
        building.health = (condition * after.health).ceiling();
        building.charges += after.charges - before.charges;
        building.paid = building.paid.saturating_add(price);
        common.notices.push(Notice::Upgraded { seat: seat as u8, at: building.at });
        self.start_work_on(common, nth);
        Ok(())
    }

    pub(crate) fn refund(&self, building: &Building) -> u32 {
        (building.condition(&self.rules) * building.paid * self.rules.day.refund).floor()
    }

    pub(super) fn dismantle(&mut self, common: &mut Common, seat: usize, at: Vec2) -> Result<(), Refusal> {
        let building = self.state.buildings.remove(self.check_reach(common, seat, at)?);
        let refund = self.refund(&building);
        self.gain(u64::from(refund) * SCRAP);
        common.structures.rebuild();
        common.notices.push(Notice::Sold { seat: seat as u8, at: building.at, refund });
        Ok(())
    }

    /// Takes away what has been destroyed or spent.
    pub(super) fn clear_ruins(&mut self, common: &mut Common) {
        for ruin in self.state.buildings.extract_if(.., |building| building.is_ruined(&self.rules)) {
            common.structures.rebuild();
            if ruin.stage(&self.rules).health > 0 {
                self.state.tonight.lost += 1;
                common.notices.push(Notice::Destroyed { at: ruin.at });
            }
        }
    }
}
