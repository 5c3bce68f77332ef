//! Wardens are struck, fall, heal and rise.

use super::Night;
use crate::command::Notice;
use crate::exact::{Decimal, Exact};
use crate::rules::Stat;
use throng_compute::Blows;
use throng_compute::units::{SECOND, Ticks};

const TICK_OF_PROGRESS: u32 = Decimal::SCALE as u32;

impl Night {
    /// `tick` is when the blows were struck, which is earlier than now.
    pub(super) fn take_blows(&mut self, seat: usize, tick: Ticks, blows: Blows) {
        let warden = &mut self.state.wardens[seat];
        let damage = blows.pulse.max(if tick >= warden.shield_until { blows.direct } else { 0 });
        if damage == 0 || tick < warden.grace_until || !warden.is_exposed() || !self.state.phase.is_fight() {
            return;
        }
        warden.health = warden.health.saturating_sub(damage);
        warden.shield_until = tick + self.book.hero.shield;
        if warden.is_down() {
            warden.record.falls += 1;
            if let Some(record) = self.state.waves.last_mut() {
                record.falls += 1;
            }
            self.notices.push(Notice::Fell { seat: seat as u8 });
        }
    }

    pub(super) fn raise(&mut self, seat: usize, part: Decimal) {
        let warden = &mut self.state.wardens[seat];
        warden.health = (Exact::from(warden.greatest_health(&self.book)) * part).floor().max(1);
        warden.revive_progress = 0;
        warden.grace_until = self.state.tick + self.book.downs.grace;
        self.notices.push(Notice::Rose { seat: seat as u8 });
    }

    /// The quickest teammate in range, and her speed.
    fn reviver(&self, seat: usize) -> Option<(usize, u32)> {
        let place = self.state.wardens[seat].place();
        let near = (self.state.wardens.iter().enumerate())
            .filter(|(_, mate)| mate.is_exposed() && (mate.place() - place).is_within(self.book.downs.revive_range));
        let speeds =
            near.map(|(mate, warden)| (mate, warden.loadout.factor(&self.book, Stat::Revive).ten_thousandths() as u32));
        speeds.min_by_key(|&(mate, speed)| (std::cmp::Reverse(speed), mate))
    }

    pub(crate) fn progress_to_rise(&self, seat: usize) -> u32 {
        let rises_alone = self.connected_count() == 1 && self.state.wardens[seat].connected;
        TICK_OF_PROGRESS * if rises_alone { self.book.downs.alone_time } else { self.book.downs.revive_time }
    }

    fn help_up(&mut self, seat: usize) {
        let reviver = self.reviver(seat);
        let is_alone = self.connected_count() == 1;
        let (downs, needed) = (&self.book.downs, self.progress_to_rise(seat));
        let warden = &mut self.state.wardens[seat];
        let speed = match reviver {
            Some((_, speed)) => speed,
            None if is_alone && warden.connected && !warden.has_risen_alone => TICK_OF_PROGRESS,
            None => return warden.revive_progress = warden.revive_progress.saturating_sub(TICK_OF_PROGRESS),
        };
        warden.revive_progress = warden.revive_progress.saturating_add(speed);
        if warden.revive_progress >= needed {
            match reviver {
                Some((mate, _)) => self.state.wardens[mate].record.revives += 1,
                None => warden.has_risen_alone = true,
            }
            self.raise(seat, downs.revive_health);
        }
    }

    fn mend(&mut self, seat: usize) {
        let fire = &self.book.fire;
        let level = fire.level(self.state.fire_fed);
        let warden = &mut self.state.wardens[seat];
        let mut a_second = warden.loadout.bonus(&self.book, Stat::Healing);
        if warden.place().is_within(fire.ring(level).length()) {
            a_second += if self.state.phase.is_fight() { fire.heals(level) } else { fire.heals_between_waves };
        }
        let sixtieths = warden.heal_carry.saturating_add(a_second.exact().health());
        warden.heal_carry = sixtieths % SECOND;
        warden.heal(&self.book, sixtieths / SECOND);
    }

    fn count_last_standing(&mut self) {
        let has_company = self.connected_count() > 1;
        let mut standing = self.state.wardens.iter_mut().filter(|warden| warden.is_standing());
        if let (true, Some(last), None) = (has_company, standing.next(), standing.next()) {
            last.record.ticks_alone += 1;
        }
    }

    pub(super) fn tend_wardens(&mut self) {
        if self.state.phase == super::Phase::Lost {
            return;
        }
        self.count_last_standing();
        for seat in 0..self.state.wardens.len() {
            if self.state.wardens[seat].is_down() { self.help_up(seat) } else { self.mend(seat) }
        }
    }
}
