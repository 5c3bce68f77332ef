//! Becoming the Elementalist, and picking his schools.

use super::{Caster, Gifts, Rider, STAFF_LABEL};
use crate::battle::Battle;
use crate::command::{Notice, Refusal};
use crate::modes::horde::Prize;

const FOR_FORCED_SCHOOL: u32 = 1711;

impl Battle {
    pub(crate) fn attune(&mut self, seat: usize, gifts: Gifts) -> Result<(), Refusal> {
        let lore = self.book.lore.as_ref().ok_or(Refusal::NotOffered)?;
        let warden = &mut self.state.wardens[seat];
        if !warden.is_undecided() {
            return Err(Refusal::NotNow);
        }
        (warden.caster, warden.offer) = (Some(Box::new(Caster::new(lore, gifts))), None);
        self.state.workings.retain(|working| working.seat != seat);
        self.with_mode(|mode, battle| mode.attuned(battle, seat));
        Ok(())
    }

    /// Opens a school or ranks it up. Returns whether he had room.
    pub(crate) fn pick_school(&mut self, seat: usize, school: usize) -> bool {
        let book = self.book.clone();
        let (lore, caster) = (book.lore.as_ref().expect("he is in this seat"), self.caster_mut(seat));
        let (rule, rank) = (&lore.schools[school], caster.rank(school));
        let Some(slot) = rule.spells.get(rank).and_then(|&spell| caster.learn(lore, spell)) else { return false };
        caster.picks.push(school);
        let is_combined = |pair: [usize; 2]| pair.iter().all(|&school| caster.rank(school) > 0);
        if let Some(combo) = lore.spells.iter().position(|spell| spell.combo.is_some_and(is_combined)) {
            caster.learn(lore, combo);
        }
        if let Some(aura) = rule.aura.filter(|_| rank == 0) {
            let art = caster.art(aura, STAFF_LABEL + 1 + slot as u8, Rider::None);
            self.start(seat, art, self.state.wardens[seat].place(), 0);
        }
        true
    }

    pub(crate) fn offers_school(&self, seat: usize) -> bool {
        self.state
            .wardens
            .get(seat)
            .and_then(|warden| warden.caster.as_ref())
            .is_some_and(|caster| !caster.schools_offered(self.lore()).is_empty())
    }

    pub(crate) fn choose_school(&mut self, seat: usize, place: usize) -> Result<(), Refusal> {
        let school = *self.caster_in(seat).schools_offered(self.lore()).get(place).ok_or(Refusal::NotOffered)?;
        self.pick_school(seat, school);
        self.notices.push(Notice::Gained { seat: seat as u8, prize: Prize::School(school) });
        if self.caster_in(seat).picks.len() == 1 && self.state.wardens[seat].offer.is_none() {
            self.offer_next_owed(seat);
        }
        Ok(())
    }

    /// For one whose time to make a first pick is up.
    pub(crate) fn force_first_school(&mut self, seat: usize) {
        if let Some(caster) = self.state.wardens[seat].caster.as_ref().filter(|caster| caster.known().next().is_none())
        {
            let offered = caster.schools_offered(self.lore()).len() as u32;
            _ = self.choose_school(seat, self.dice().below(FOR_FORCED_SCHOOL, seat as u32, offered) as usize);
        }
    }
}
