//! The waves: what they send, what pops pay and what leaks cost.

use super::Stair;
use super::rules::Group;
use crate::battle::{Common, Mode, Phase};
use throng_compute::{Placement, Report, Spawn};

impl Stair {
    pub(crate) fn groups(&self, wave: u32) -> &[Group] {
        self.rules.waves.get(wave as usize - 1).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn open_wave(&mut self, common: &mut Common) {
        common.open_wave(self.groups(common.clock.waves_held + 1).iter().map(|group| group.count).sum());
        self.state.defenders.iter_mut().for_each(|defender| defender.refill(&self.rules));
        common.structures.rebuild();
    }

    pub(super) fn send_beasts(&self, common: &mut Common) -> Vec<Spawn> {
        let Some(ticks) = common.clock.time_wave() else { return Vec::new() };
        let due = self
            .groups(common.clock.wave)
            .iter()
            .map(|group| (group.beast, group.sent_in(ticks + 1) - group.sent_in(ticks)));
        due.filter(|due| due.1 > 0).map(|(beast, count)| Spawn::new(beast as u8, count, Placement::Path)).collect()
    }

    fn earn(&mut self, common: &mut Common, gold: u64) {
        self.state.gold += gold;
        self.state.earned += gold;
        common.clock.waves.last_mut().into_iter().for_each(|record| record.purse.add(gold));
    }

    pub(crate) fn wave_gold(&self, wave: u32) -> u32 {
        self.rules.tower.wave_gold + self.rules.tower.wave_gold_more * wave
    }

    pub(super) fn count_beasts(&mut self, common: &mut Common, report: &Report) {
        for kills in &report.kills {
            self.state.pops += u64::from(kills.count);
            self.earn(common, u64::from(kills.count) * u64::from(self.rules.beasts[usize::from(kills.kind)].gold));
        }
        for leaks in &report.leaks {
            let layers = leaks.count.saturating_mul(self.rules.beasts[usize::from(leaks.kind)].layers);
            self.state.leaks += u64::from(leaks.count);
            self.state.lives = self.state.lives.saturating_sub(layers);
        }
        if self.state.lives == 0 {
            common.end(Phase::Lost);
        } else if self.has_cleared_wave(common) {
            common.hold_wave();
            self.earn(common, self.wave_gold(common.clock.wave).into());
            if common.clock.wave as usize == self.rules.waves.len() {
                common.win(Phase::Won)
            } else {
                common.enter(Phase::Building)
            }
        }
    }
}
