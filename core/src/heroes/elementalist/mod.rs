//! The Elementalist, in whatever mode has the class: its mana, schools and spells.

mod abilities;
mod buffs;

pub(crate) use abilities::{Ability, Growth, Rider, Scale, each_time};
pub(crate) use buffs::{Buffs, Shield, SupportPulse};

use crate::command::{Gifts, Prize};
use crate::exact::Decimal;
use crate::rules::{DoseRule, MOST_PICKS, SpellRules, Stat};
use serde::{Deserialize, Serialize};
use throng_compute::units::Ticks;

/// The parts of a point of mana, so that any rate is whole in a tick.
pub(crate) const MANA: u32 = 60_000;
const MOST_MANA: u32 = 50_000;
/// One for each pick, and the combo's.
pub(crate) const SLOTS: usize = MOST_PICKS + 1;

// What the Elementalist's damage is tallied under. Spells follow the staff, by slot.
pub(crate) const STAFF_LABEL: u8 = 0;
pub(crate) const AILMENT_LABEL: u8 = 6;
pub(crate) const RELIC_LABEL: u8 = 7;
/// A bomb's, as for a warden.
pub(crate) const PARTY_LABEL: u8 = 8;
pub(crate) const WEAPON_LABELS: [u8; 6] = [9, 10, 11, 12, 13, 14];
pub(crate) const SIGNATURE_LABEL: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Known {
    pub spell: usize,
    #[serde(rename = "art")]
    pub ability: usize,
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
    /// These three are the Elementalist's mode's to set.
    pub level: u32,
    #[serde(rename = "boons")]
    pub bonuses: Bonuses,
    pub runes: Vec<DoseRule>,
    pub mana: u32,
    /// Schools, in the order picked.
    pub picks: Vec<usize>,
    pub spells: [Option<Known>; SLOTS],
    pub charging: Option<Charging>,
    /// Never taken away, so that what is in flight keeps its meaning. The first is the Elementalist's staff.
    #[serde(rename = "arts")]
    pub abilities: Vec<Ability>,
    /// Oldest first.
    pub minions: Vec<Raised>,
    pub ultimates_cast: u32,
    /// What [`Boon::Healing`] has added, and what the signature's shield has taken.
    pub extra_healing: u64,
    pub avoided: u64,
}

impl Caster {
    pub fn new(spell_rules: &SpellRules, gifts: Gifts) -> Self {
        let mut caster = Self { gifts, level: 1, ..Self::default() };
        let staff = caster.ability(spell_rules.hero.staff, STAFF_LABEL, Rider::Schools);
        caster.abilities[staff].growth.more = gifts.arsenal.min(Gifts::MOST_ARSENAL).into();
        for overload in spell_rules.ailments.iter().filter_map(|ailment| ailment.overload) {
            caster.ability(overload, AILMENT_LABEL, Rider::None);
        }
        Self { mana: caster.greatest_mana(spell_rules), ..caster }
    }

    pub fn bonus(&self, stat: Stat) -> Decimal {
        Bonuses::place(stat).map_or(Decimal::ZERO, |place| self.bonuses.0[place])
    }

    pub fn greatest_mana(&self, spell_rules: &SpellRules) -> u32 {
        let points = spell_rules.hero.mana
            + spell_rules.hero.mana_a_level * self.level.saturating_sub(1)
            + self.bonus(Stat::Mana);
        (points.exact() * MANA).floor().min(MOST_MANA * MANA)
    }

    pub fn known(&self) -> impl Iterator<Item = &Known> {
        self.spells.iter().flatten()
    }

    pub fn rank(&self, school: usize) -> usize {
        self.picks.iter().filter(|&&picked| picked == school).count()
    }

    /// In the rules' order.
    pub fn open_schools<'a>(&'a self, spell_rules: &'a SpellRules) -> impl Iterator<Item = &'a crate::rules::School> {
        spell_rules.schools.iter().enumerate().filter(|&(school, _)| self.rank(school) > 0).map(|(_, school)| school)
    }

    pub fn picks_owed(&self, spell_rules: &SpellRules) -> usize {
        let due = spell_rules.hero.picks.iter().filter(|&&level| level <= self.level).count();
        let room = self.spells[..MOST_PICKS].iter().filter(|slot| slot.is_none()).count();
        due.saturating_sub(self.picks.len()).min(room)
    }

    /// Empty unless a pick is owed.
    pub fn schools_offered(&self, spell_rules: &SpellRules) -> Vec<usize> {
        let is_open = |&school: &usize| {
            let next = spell_rules.schools[school].spells.get(self.rank(school));
            self.gifts.has_school(spell_rules, school)
                && next.is_some_and(|&spell| self.gifts.has_spell(spell_rules, spell))
        };
        if self.picks_owed(spell_rules) == 0 {
            Vec::new()
        } else {
            (0..spell_rules.schools.len()).filter(is_open).collect()
        }
    }

    /// Returns its slot, or `None` if the Elementalist has no room for it.
    pub fn learn(&mut self, spell_rules: &SpellRules, spell: usize) -> Option<usize> {
        let rule = &spell_rules.spells[spell];
        let mut slots = if rule.combo.is_some() { MOST_PICKS..SLOTS } else { 0..MOST_PICKS };
        let slot = slots.find(|&slot| self.spells[slot].is_none())?;
        let rider = spell_rules.rank_of(spell).map_or(Rider::None, |(school, _)| Rider::School(school));
        let ability = self.ability(rule.effect, STAFF_LABEL + 1 + slot as u8, rider);
        self.spells[slot] = Some(Known { spell, ability, wait: 0, has_might: false, has_breadth: false });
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Raised {
    pub place: u32,
    pub since: Ticks,
    /// What raised it.
    pub effect: usize,
}

impl Gifts {
    pub(crate) fn has_school(&self, spell_rules: &SpellRules, school: usize) -> bool {
        spell_rules.schools[school].price == 0 || self.schools >> school & 1 == 1
    }

    pub(crate) fn has_spell(&self, spell_rules: &SpellRules, spell: usize) -> bool {
        spell_rules.spells[spell].price == 0 || self.spells >> spell & 1 == 1
    }
}

/// What a build adds to each of [`Stat::OF_BUILDS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bonuses(pub [Decimal; Stat::OF_BUILDS.len()]);

impl Bonuses {
    fn place(stat: Stat) -> Option<usize> {
        Stat::OF_BUILDS.iter().position(|named| named.1 == stat)
    }

    pub fn add(&mut self, stat: Stat, amount: Decimal) {
        Self::place(stat).into_iter().for_each(|place| self.0[place] += amount);
    }
}
