//! The Elementalist, in whatever mode has him: his mana, schools and spells, and all that they set to work.

mod apples;
mod arts;
mod casting;
mod check;
mod favour;
mod gifts;
mod minions;
mod picks;
mod rows;
#[cfg(test)]
mod tests;
mod workings;

pub(crate) use apples::Apple;
pub(crate) use arts::{Art, Growth, Rider};
pub(crate) use favour::{Aid, Blessing, Favour, Shield};
pub use gifts::Gifts;
pub(crate) use rows::Kit;
pub(crate) use workings::{Conjured, MOST_CASTS, Working};

use crate::battle::Battle;
use crate::exact::Decimal;
use crate::modes::horde::Prize;
use crate::rules::{DoseRule, Lore, MOST_PICKS};
use serde::{Deserialize, Serialize};
use throng_compute::units::Ticks;

/// The parts of a point of mana, so that any rate is whole in a tick.
pub(crate) const MANA: u32 = 60_000;
const MOST_MANA: u32 = 50_000;
/// One for each pick, and the combo's.
pub(crate) const SLOTS: usize = MOST_PICKS + 1;

// What his damage is tallied under. Spells follow the staff, by slot.
pub(crate) const STAFF_LABEL: u8 = 0;
pub(crate) const AILMENT_LABEL: u8 = 6;
pub(crate) const RELIC_LABEL: u8 = 7;
/// A bomb's, as for a warden.
pub(crate) const PARTY_LABEL: u8 = 8;
pub(crate) const WEAPON_LABELS: [u8; 6] = [9, 10, 11, 12, 13, 14];
pub(crate) const SIGNATURE_LABEL: u8 = 15;

/// What a run can raise. The first two, `Speed`, `Radius` and `Healing` are shares, and the rest amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Boon {
    Damage,
    Rate,
    Health,
    Speed,
    Armour,
    Radius,
    Mana,
    PickupReach,
    Healing,
}

#[doc(hidden)]
impl Boon {
    pub const NAMED: [(&'static str, Self); 9] = [
        ("damage", Self::Damage),
        ("rate", Self::Rate),
        ("health", Self::Health),
        ("speed", Self::Speed),
        ("armour", Self::Armour),
        ("radius", Self::Radius),
        ("mana", Self::Mana),
        ("pickup_reach", Self::PickupReach),
        ("healing", Self::Healing),
    ];
}

/// By [`Boon`].
pub(crate) type Boons = [Decimal; Boon::NAMED.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Known {
    pub spell: usize,
    pub art: usize,
    /// What is left of its cooldown, in thousandths of a tick.
    pub wait: u32,
    pub has_might: bool,
    pub has_breadth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Charging {
    pub slot: usize,
    pub since: Ticks,
    pub at: throng_compute::Vec2,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Caster {
    pub gifts: Gifts,
    /// These three are his mode's to set.
    pub level: u32,
    pub boons: Boons,
    pub runes: Vec<DoseRule>,
    pub mana: u32,
    /// Schools, in the order picked.
    pub picks: Vec<usize>,
    pub spells: [Option<Known>; SLOTS],
    pub charging: Option<Charging>,
    /// Never taken away, so that what is in flight keeps its meaning. The first is his staff.
    pub arts: Vec<Art>,
    /// Oldest first.
    pub minions: Vec<minions::Raised>,
    pub ultimates_cast: u32,
    /// What [`Boon::Healing`] has added, and what the signature's shield has taken.
    pub extra_healing: u64,
    pub avoided: u64,
}

impl Caster {
    pub fn new(lore: &Lore, gifts: Gifts) -> Self {
        let mut caster = Self { gifts, level: 1, ..Self::default() };
        let staff = caster.art(lore.hero.staff, STAFF_LABEL, Rider::Schools);
        caster.arts[staff].growth.more = gifts.arsenal.min(Gifts::MOST_ARSENAL).into();
        for overload in lore.ailments.iter().filter_map(|ailment| ailment.overload) {
            caster.art(overload, AILMENT_LABEL, Rider::None);
        }
        Self { mana: caster.greatest_mana(lore), ..caster }
    }

    pub fn boon(&self, boon: Boon) -> Decimal {
        self.boons[boon as usize]
    }

    pub fn greatest_mana(&self, lore: &Lore) -> u32 {
        let points = lore.hero.mana + lore.hero.mana_a_level * self.level.saturating_sub(1) + self.boon(Boon::Mana);
        (points.exact() * MANA).floor().min(MOST_MANA * MANA)
    }

    pub fn known(&self) -> impl Iterator<Item = &Known> {
        self.spells.iter().flatten()
    }

    pub fn rank(&self, school: usize) -> usize {
        self.picks.iter().filter(|&&picked| picked == school).count()
    }

    /// In the rules' order.
    pub fn open_schools<'a>(&'a self, lore: &'a Lore) -> impl Iterator<Item = &'a crate::rules::School> {
        lore.schools.iter().enumerate().filter(|&(school, _)| self.rank(school) > 0).map(|(_, school)| school)
    }

    pub fn picks_owed(&self, lore: &Lore) -> usize {
        let due = lore.hero.picks.iter().filter(|&&level| level <= self.level).count();
        let room = self.spells[..MOST_PICKS].iter().filter(|slot| slot.is_none()).count();
        due.saturating_sub(self.picks.len()).min(room)
    }

    /// Empty unless a pick is owed.
    pub fn schools_offered(&self, lore: &Lore) -> Vec<usize> {
        let is_open = |&school: &usize| {
            let next = lore.schools[school].spells.get(self.rank(school));
            self.gifts.has_school(lore, school) && next.is_some_and(|&spell| self.gifts.has_spell(lore, spell))
        };
        if self.picks_owed(lore) == 0 { Vec::new() } else { (0..lore.schools.len()).filter(is_open).collect() }
    }

    /// Returns its slot, or `None` if he has no room for it.
    pub fn learn(&mut self, lore: &Lore, spell: usize) -> Option<usize> {
        let rule = &lore.spells[spell];
        let mut slots = if rule.combo.is_some() { MOST_PICKS..SLOTS } else { 0..MOST_PICKS };
        let slot = slots.find(|&slot| self.spells[slot].is_none())?;
        let rider = lore.rank_of(spell).map_or(Rider::None, |(school, _)| Rider::School(school));
        let art = self.art(rule.effect, STAFF_LABEL + 1 + slot as u8, rider);
        self.spells[slot] = Some(Known { spell, art, wait: 0, has_might: false, has_breadth: false });
        Some(slot)
    }

    pub fn paths_offered(&self) -> impl Iterator<Item = Prize> {
        self.known().flat_map(|known| {
            let is_offered = |unlocked: u64, is_taken: bool| unlocked >> known.spell & 1 == 1 && !is_taken;
            let might = is_offered(self.gifts.might, known.has_might).then_some(Prize::Might(known.spell));
            might
                .into_iter()
                .chain(is_offered(self.gifts.breadth, known.has_breadth).then_some(Prize::Breadth(known.spell)))
        })
    }

    pub fn take_path(&mut self, path: Prize) {
        for known in self.spells.iter_mut().flatten() {
            known.has_might |= path == Prize::Might(known.spell);
            known.has_breadth |= path == Prize::Breadth(known.spell);
        }
    }
}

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
        let shared = [("ailments", AILMENT_LABEL), ("party", PARTY_LABEL)];
        [("staff", STAFF_LABEL)].into_iter().chain(spells).chain(shared).chain(self.mode().sources(seat))
    }

    pub(crate) fn damage_by_source(&self, seat: usize) -> impl Iterator<Item = (&str, u64)> {
        self.sources(seat).map(move |(name, label)| (name, self.state.wardens[seat].record.damage[usize::from(label)]))
    }
}
