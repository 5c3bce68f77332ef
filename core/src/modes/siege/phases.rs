//! The course of a campaign: day, dusk, a night of waves, and dawn.

use super::Siege;
use super::rules::Omen;
use crate::battle::{Common, Phase, damage, offers};
use crate::exact::Decimal;
use crate::notice::Notice;
use throng_compute::math::Dice;

const FOR_OMEN: u32 = 1610;

impl Siege {
    pub(crate) fn open_day(&mut self, common: &mut Common) {
        common.enter(Phase::Day { until: common.clock.tick + self.rules.day.lasts });
        self.strew_wrecks(&common.arena, common.seed, common.party.heroes.len() as u32);
    }

    fn open_dusk(&mut self, common: &mut Common) {
        let (events, night) = (&self.rules.events, self.state.night);
        let comes = |&omen: &Omen| {
            let draw = Dice::new(common.seed, night).draw(FOR_OMEN, omen as u32);
            night >= events.from_night && events.chances[omen as usize].exact().chance().admits(draw)
        };
        self.state.omens = Omen::NAMED.into_iter().map(|named| named.1).filter(comes).collect();
        for nth in 0..self.state.buildings.len() {
            let fuel = self.rules.designs[self.state.buildings[nth].design].fuel;
            self.state.buildings[nth].is_off = self.pay(fuel).is_err();
        }
        common.structures.rebuild();
        common.enter(Phase::Dusk { until: common.clock.tick + self.rules.day.dusk });
        common.notices.push(Notice::DuskFell(night));
    }

    pub(crate) fn open_wave(&mut self, common: &mut Common) {
        let raid = self.raid(common, common.clock.waves_held + 1);
        common.open_wave(raid.raiders.saturating_add(raid.has_boss.into()));
        self.state.wrecks.clear();
        self.set_hazard(common, raid.hazard);
    }

    pub(super) fn close_wave(&mut self, common: &mut Common) {
        self.state.fought = self.state.fought.saturating_add(common.clock.wave_time());
        self.set_hazard(common, None);
        common.hold_wave();
        let lull = if self.is_night_spent(common) { 0 } else { self.rules.raids.lull };
        common.enter(Phase::Lull { until: common.clock.tick + lull });
    }

    /// All of this night's waves have come.
    pub(crate) fn is_night_spent(&self, common: &Common) -> bool {
        common.clock.waves_held >= self.state.night * self.rules.raids.templates.len() as u32
    }

    fn break_day(&mut self, common: &mut Common) {
        let (night, clear) = (self.state.night, self.rules.raids.early_clear);
        self.state.omens.clear();
        damage::raise_the_fallen(common, Decimal::ONE);
        common.party.heroes.iter_mut().for_each(|hero| hero.heal(&common.rules, u32::MAX));
        if night >= self.rules.raids.nights {
            return common.win(Phase::Won);
        }
        let spared = clear.under.saturating_sub(std::mem::take(&mut self.state.fought));
        (self.state.night, self.state.cut) = (night + 1, (clear.cut * (spared / clear.step)).min(clear.most));
        self.state.buildings.iter_mut().for_each(|building| building.is_off = false);
        self.repair_at_dawn();
        self.state.morning = Some(std::mem::take(&mut self.state.tonight));
        common.structures.rebuild();
        self.open_day(common);
        offers::deal(common, false);
        common.notices.push(Notice::DayBroke(night));
    }

    pub(super) fn move_phase_on(&mut self, common: &mut Common) {
        let (tick, is_night_spent) = (common.clock.tick, self.is_night_spent(common));
        match common.clock.phase {
            Phase::Day { until } if tick >= until || common.party.all_connected(|hero| hero.ready) => {
                self.open_dusk(common)
            }
            Phase::Wave if common.clock.wave_time() >= self.rules.raids.longest => self.close_wave(common),
            Phase::Lull { .. } if is_night_spent && common.crowd.standing == 0 => self.break_day(common),
            Phase::Dusk { until } | Phase::Lull { until } if tick >= until && !is_night_spent => self.open_wave(common),
            _ => {}
        }
    }
}
