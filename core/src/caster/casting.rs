//! His commands, and his part of a tick.

use super::{Caster, Charging, Gifts, MANA, Rider, STAFF_LABEL};
use crate::battle::Battle;
use crate::command::{Notice, Refusal, Trigger};
use crate::exact::Decimal;
use crate::horde::Prize;
use crate::rules::Lore;
use throng_compute::units::{METRE, SECOND};
use throng_compute::{Aim, Vec2};

const FOR_FORCED_SCHOOL: u32 = 1711;

impl Battle {
    /// Only where there can be casters.
    pub(crate) fn lore(&self) -> &Lore {
        self.book.lore.as_ref().expect("these rules have the schools")
    }

    pub(crate) fn has_casters(&self) -> bool {
        self.state.wardens.iter().any(|warden| warden.caster.is_some())
    }

    pub(crate) fn caster_in(&self, seat: usize) -> &Caster {
        self.state.wardens[seat].caster.as_deref().expect("he is in this seat")
    }

    pub(crate) fn caster_mut(&mut self, seat: usize) -> &mut Caster {
        self.state.wardens[seat].caster.as_deref_mut().expect("he is in this seat")
    }

    /// Each label that stands for something, after its name.
    pub(crate) fn sources(&self, seat: usize) -> impl Iterator<Item = (&str, u8)> {
        let spells = (self.caster_in(seat).spells.iter().zip(STAFF_LABEL + 1..))
            .filter_map(|(known, label)| Some((self.lore().spells[known.as_ref()?.spell].name.as_str(), label)));
        let shared = [("ailments", super::AILMENT_LABEL), ("party", super::PARTY_LABEL)];
        [("staff", STAFF_LABEL)].into_iter().chain(spells).chain(shared).chain(self.mode().sources(seat))
    }

    pub(crate) fn damage_by_source(&self, seat: usize) -> impl Iterator<Item = (&str, u64)> {
        self.sources(seat).map(move |(name, label)| (name, self.state.wardens[seat].record.damage[usize::from(label)]))
    }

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
