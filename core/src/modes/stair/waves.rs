//! The waves: what they send, what pops pay and what leaks cost.

use super::Stair;
use crate::battle::{Battle, Mode, Phase};
use crate::rules::Group;
use throng_compute::{Placement, Report, Spawn};

impl Stair {
    pub(crate) fn groups(&self, wave: u32) -> &[Group] {
        self.book.waves.get(wave as usize - 1).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn open_wave(&mut self, battle: &mut Battle) {
        battle.open_wave(self.groups(battle.waves_held() + 1).iter().map(|group| group.count).sum());
        self.state.defenders.iter_mut().for_each(|defender| defender.refill(&self.book));
        battle.rebuild();
    }

    pub(super) fn send_beasts(&self, battle: &mut Battle) -> Vec<Spawn> {
        let Some(ticks) = battle.time_wave() else { return Vec::new() };
        let due = self
            .groups(battle.wave())
            .iter()
            .map(|group| (group.beast, group.sent_in(ticks + 1) - group.sent_in(ticks)));
        due.filter(|due| due.1 > 0).map(|(beast, count)| Spawn::new(beast as u8, count, Placement::Path)).collect()
    }

    fn earn(&mut self, battle: &mut Battle, gold: u64) {
        self.state.gold += gold;
        self.state.earned += gold;
        battle.state.waves.last_mut().into_iter().for_each(|record| record.purse.add(gold));
    }

    pub(crate) fn wave_gold(&self, wave: u32) -> u32 {
        self.book.tower.wave_gold + self.book.tower.wave_gold_more * wave
    }

    pub(super) fn count_beasts(&mut self, battle: &mut Battle, report: &Report) {
        for kills in &report.kills {
            self.state.pops += u64::from(kills.count);
            self.earn(battle, u64::from(kills.count) * u64::from(self.book.beasts[usize::from(kills.kind)].gold));
        }
        for leaks in &report.leaks {
            let layers = leaks.count.saturating_mul(self.book.beasts[usize::from(leaks.kind)].layers);
            self.state.leaks += u64::from(leaks.count);
            self.state.lives = self.state.lives.saturating_sub(layers);
        }
        if self.state.lives == 0 {
            battle.end(Phase::Lost);
        } else if self.has_cleared_wave(battle) {
            battle.hold_wave();
            self.earn(battle, self.wave_gold(battle.wave()).into());
            if battle.wave() as usize == self.book.waves.len() {
                battle.win(Phase::Won)
            } else {
                battle.enter(Phase::Building)
            }
        }
    }
}
