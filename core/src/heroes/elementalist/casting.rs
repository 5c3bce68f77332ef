//! His spells and his staff as he casts them, and his part of a tick.

use super::{Charging, MANA};
use crate::battle::Battle;
use crate::command::{Notice, Refusal, Trigger};
use crate::exact::Decimal;
use throng_compute::units::{METRE, SECOND};
use throng_compute::{Aim, Vec2};

impl Battle {
    fn within_range(&self, seat: usize, aim: Vec2) -> Vec2 {
        let (from, range) = (self.state.wardens[seat].place(), self.lore().hero.aim_range);
        let offset = aim.bounded(10_000 * METRE) - from;
        from + if offset.is_within(range) { offset } else { offset.heading().unit.stretched(range) }
    }

    pub(crate) fn cast(&mut self, seat: usize, slot: usize, aim: Vec2) -> Result<(), Refusal> {
        let warden = &self.state.wardens[seat];
        let caster = warden.caster.as_ref().ok_or(Refusal::NotHeld)?;
        let known = caster.spells.get(slot).copied().flatten().ok_or(Refusal::NotHeld)?;
        let (spell, tick) = (&self.lore().spells[known.spell], self.tick());
        if let Some(flying) = self.in_flight(seat, known.art) {
            self.state.workings[flying].ends = Some(tick);
            return Ok(());
        }
        match () {
            () if warden.is_down() => return Err(Refusal::Down),
            () if warden.is_sheltered() => return Err(Refusal::Sheltered),
            () if caster.charging.is_some_and(|charging| charging.slot == slot || spell.charge.is_some()) => {
                return Err(Refusal::NotNow);
            }
            () if known.wait > 0 => return Err(Refusal::CoolingDown),
            () if caster.mana < spell.mana * MANA => return Err(Refusal::TooLittleMana),
            () => {}
        }
        let (mana, is_ultimate, is_charged) = (spell.mana * MANA, spell.build_up > 0, spell.charge.is_some());
        let at = self.within_range(seat, aim);
        let caster = self.caster_mut(seat);
        caster.mana -= mana;
        caster.ultimates_cast += u32::from(is_ultimate);
        if is_charged {
            caster.charging = Some(Charging { slot, since: tick, at });
        } else {
            self.loose(seat, slot, at, Decimal::ZERO);
        }
        self.notices.push(Notice::Cast { seat: seat as u8, spell: known.spell as u8 });
        Ok(())
    }

    fn loose(&mut self, seat: usize, slot: usize, at: Vec2, gain: Decimal) {
        let Some(known) = self.caster_in(seat).spells[slot] else { return };
        let spell = &self.lore().spells[known.spell];
        let (wait, build_up) = (spell.cooldown * 1000, spell.build_up);
        self.caster_mut(seat).spells[slot] = Some(super::Known { wait, ..known });
        if let Some(working) = self.start(seat, known.art, at, build_up) {
            working.gain = gain;
        }
    }

    /// A key that comes up with nothing charged is no mistake, so it is not refused.
    pub(crate) fn release(&mut self, seat: usize) {
        let caster = self.state.wardens[seat].caster.as_mut();
        let Some(Charging { slot, since, at }) = caster.and_then(|caster| caster.charging.take()) else { return };
        let Some(spell) = self.caster_in(seat).spells[slot].map(|known| &self.lore().spells[known.spell]) else {
            return;
        };
        let damage = self.lore().effects[spell.effect].damage;
        let gain = spell.charge.map_or(Decimal::ZERO, |charge| charge.gain(damage, self.tick() - since));
        self.loose(seat, slot, at, gain);
    }

    fn recover(&mut self, seat: usize) {
        let (lore, tick) = (self.book.lore.as_ref().expect("he is in this seat"), self.state.tick);
        let warden = &mut self.state.wardens[seat];
        let pace = (Decimal::ONE + warden.favour.blessing.haste).exact();
        let Some(caster) = &mut warden.caster else { return };
        let regained = (pace * lore.hero.mana_a_second * MANA / SECOND).round();
        // A scenario may give him more than he can hold.
        caster.mana = caster.mana.saturating_add(regained).min(caster.greatest_mana(lore).max(caster.mana));
        caster
            .spells
            .iter_mut()
            .flatten()
            .for_each(|known| known.wait = known.wait.saturating_sub((pace * 1000).round()));
        let is_overheld = caster.charging.is_some_and(|Charging { slot, since, .. }| {
            let charge = caster.spells[slot].and_then(|known| lore.spells[known.spell].charge);
            charge.is_none_or(|charge| tick - since >= charge.longest)
        });
        if is_overheld {
            self.release(seat);
        }
    }

    /// The staff aims at a place on the ground. Any other aim is a gun's.
    fn swing_staff(&mut self, seat: usize, aim: Option<Aim>) {
        let at = if let Some(Aim::Point(point)) = aim { Some(point.ground()) } else { None };
        if let (true, Some(at)) = (self.state.wardens[seat].pull(&self.book, Trigger::Gun, at.is_some()), at) {
            self.start(seat, 0, self.within_range(seat, at), 0);
        }
    }

    /// `aims` is by seat.
    pub(crate) fn work_magic(&mut self, aims: impl Iterator<Item = Option<Aim>>) {
        if !self.has_casters() || self.phase().is_final() {
            return;
        }
        for (seat, aim) in aims.enumerate().take(self.state.wardens.len()) {
            if self.state.wardens[seat].caster.is_some() {
                self.recover(seat);
                self.swing_staff(seat, aim);
            }
        }
        self.run_workings();
        self.eat_apples();
        let (aids, tick) = (std::mem::take(&mut self.conjured.aids), self.tick());
        for warden in &mut self.state.wardens {
            let place = warden.place();
            let (heal, _) =
                warden.favour.receive(tick, aids.iter().filter(|aid| (aid.at - place).is_within(aid.radius)));
            warden.heal(&self.book, heal);
        }
        self.with_mode(|mode, battle| mode.take_aid(battle, &aids));
    }
}
