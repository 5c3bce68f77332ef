//! The course of a campaign: day, dusk, a night of waves, and dawn.

use super::Siege;
use crate::battle::{Battle, Phase};
use crate::command::Notice;
use crate::exact::Decimal;
use crate::rules::Omen;
use throng_compute::math::Dice;

const FOR_OMEN: u32 = 1610;

impl Siege {
    pub(crate) fn open_day(&mut self, battle: &mut Battle) {
        battle.enter(Phase::Day { until: battle.tick() + self.book.day.lasts });
        self.strew_wrecks(battle.seed(), battle.state.wardens.len() as u32);
    }

    fn open_dusk(&mut self, battle: &mut Battle) {
        let (events, night) = (&self.book.events, self.state.night);
        let comes = |&omen: &Omen| {
            let draw = Dice::new(battle.seed(), night).draw(FOR_OMEN, omen as u32);
            night >= events.from_night && events.chances[omen as usize].exact().chance().admits(draw)
        };
        self.state.omens = Omen::NAMED.into_iter().map(|named| named.1).filter(comes).collect();
        for nth in 0..self.state.buildings.len() {
            let fuel = self.book.designs[self.state.buildings[nth].design].fuel;
            self.state.buildings[nth].is_off = self.pay(fuel).is_err();
        }
        battle.rebuild();
        battle.enter(Phase::Dusk { until: battle.tick() + self.book.day.dusk });
        battle.notices.push(Notice::DuskFell(night));
    }

    pub(crate) fn open_wave(&mut self, battle: &mut Battle) {
        let raid = self.raid(battle, battle.waves_held() + 1);
        battle.open_wave(raid.raiders.saturating_add(raid.has_boss.into()));
        self.state.wrecks.clear();
        self.set_hazard(battle, raid.hazard);
    }

    pub(super) fn close_wave(&mut self, battle: &mut Battle) {
        self.state.fought = self.state.fought.saturating_add(battle.wave_time());
        self.set_hazard(battle, None);
        battle.hold_wave();
        let lull = if self.is_night_spent(battle) { 0 } else { self.book.raids.lull };
        battle.enter(Phase::Lull { until: battle.tick() + lull });
    }

    /// All of this night's waves have come.
    pub(crate) fn is_night_spent(&self, battle: &Battle) -> bool {
        battle.waves_held() >= self.state.night * self.book.raids.templates.len() as u32
    }

    fn break_day(&mut self, battle: &mut Battle) {
        let (night, clear) = (self.state.night, self.book.raids.early_clear);
        self.state.omens.clear();
        battle.raise_the_fallen(Decimal::ONE);
        battle.state.wardens.iter_mut().for_each(|warden| warden.heal(&battle.book, u32::MAX));
        if night >= self.book.raids.nights {
            return battle.win(Phase::Won);
        }
        let spared = clear.under.saturating_sub(std::mem::take(&mut self.state.fought));
        (self.state.night, self.state.cut) = (night + 1, (clear.cut * (spared / clear.step)).min(clear.most));
        self.state.buildings.iter_mut().for_each(|building| building.is_off = false);
        self.repair_at_dawn();
        self.state.morning = Some(std::mem::take(&mut self.state.tonight));
        battle.rebuild();
        self.open_day(battle);
        battle.deal(false);
        battle.notices.push(Notice::DayBroke(night));
    }

    pub(super) fn move_phase_on(&mut self, battle: &mut Battle) {
        let (tick, is_night_spent) = (battle.tick(), self.is_night_spent(battle));
        match battle.phase() {
            Phase::Day { until } if tick >= until || battle.all_connected(|warden| warden.ready) => {
                self.open_dusk(battle)
            }
            Phase::Wave if battle.wave_time() >= self.book.raids.longest => self.close_wave(battle),
            Phase::Lull { .. } if is_night_spent && battle.state.standing == 0 => self.break_day(battle),
            Phase::Dusk { until } | Phase::Lull { until } if tick >= until && !is_night_spent => self.open_wave(battle),
            _ => {}
        }
    }
}
