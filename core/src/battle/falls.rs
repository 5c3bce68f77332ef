//! Wardens are struck, fall, heal and rise.

use super::Battle;
use crate::command::Notice;
use crate::exact::{Decimal, Exact};
use crate::heroes::elementalist::{Boon, SIGNATURE_LABEL};
use crate::rules::Stat;
use throng_compute::Blows;
use throng_compute::units::{SECOND, Ticks};

impl Battle {
    /// `tick` is when the blows were struck, which is earlier than now.
    pub(crate) fn take_blows(&mut self, seat: usize, tick: Ticks, blows: Blows) {
        let warden = &mut self.state.wardens[seat];
        let damage = blows.pulse.max(if tick >= warden.shield_until { blows.direct } else { 0 });
        if damage == 0 || tick < warden.grace_until || !warden.is_exposed() || !self.state.phase.is_fight() {
            return;
        }
        let (damage, shielded) = warden.favour.soften(tick, damage, warden.boon(&self.book, Boon::Armour));
        if let Some(caster) = warden.caster.as_mut().filter(|_| warden.favour.shield.label == SIGNATURE_LABEL) {
            caster.avoided += u64::from(shielded);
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

    pub(crate) fn raise(&mut self, seat: usize, part: Decimal) {
        let warden = &mut self.state.wardens[seat];
        warden.health = (Exact::from(warden.greatest_health(&self.book)) * part).floor().max(1);
        warden.revive_progress = 0;
        warden.grace_until = self.state.tick + self.book.downs.grace;
        self.notices.push(Notice::Rose { seat: seat as u8 });
    }

    pub(crate) fn raise_the_fallen(&mut self, part: Decimal) {
        for seat in 0..self.state.wardens.len() {
            if self.state.wardens[seat].is_down() {
                self.raise(seat, part);
            }
        }
    }

    /// One tick of her cards' healing, and of this much more a second.
    pub(crate) fn mend(&mut self, seat: usize, more: Decimal) {
        let warden = &mut self.state.wardens[seat];
        let a_second = warden.loadout.bonus(&self.book, Stat::Healing) + more;
        let sixtieths = warden.heal_carry.saturating_add(a_second.exact().health());
        warden.heal_carry = sixtieths % SECOND;
        warden.heal(&self.book, sixtieths / SECOND);
    }

    pub(super) fn count_last_standing(&mut self) {
        let has_company = self.connected_count() > 1;
        let mut standing = self.state.wardens.iter_mut().filter(|warden| warden.is_standing());
        if let (true, Some(last), None) = (has_company, standing.next(), standing.next()) {
            last.record.ticks_alone += 1;
        }
    }
}
