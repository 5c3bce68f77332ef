//! An ability is one thing that a hero can set off: an effect, a label, and how far it has grown.

use super::Caster;
use crate::exact::{Decimal, Exact};
use crate::heroes::Hero;
use crate::rules::{CommonRules, Density, EffectRule, Part, Shape, SpellRules, Stat};
use serde::{Deserialize, Serialize};
use throng_compute::units::{Health, Length, METRE, SECOND, Ticks};

const WIDEST: Length = 60 * METRE;

/// What its hits lay, beyond their own rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rider {
    None,
    /// Every open school's.
    Schools,
    /// This school's, if it is open and lays in spells.
    School(usize),
    Runes,
    /// Nothing, and none of its owner's bonuses count either.
    Plain,
}

/// Each adds to 1, but for `more`: further blades, targets or darts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Growth {
    pub amounts: Decimal,
    pub size: Decimal,
    pub duration: Decimal,
    pub more: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ability {
    pub root: usize,
    pub label: u8,
    pub rider: Rider,
    pub growth: Growth,
}

/// An ability's factors, with all that its owner and the density add.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    /// Of healing, repair and shields.
    pub aid: Decimal,
    /// Of doses and auras, which a spell's Might leaves alone.
    pub potency: Decimal,
    pub damage: Decimal,
    area_damage: Decimal,
    size: Exact,
    duration: Decimal,
    pub more: u32,
    pub has_breadth: bool,
}

impl Scale {
    pub fn size(&self, length: Length) -> Length {
        (self.size * length as u32).round().min(WIDEST as u32) as Length
    }

    pub fn time(&self, ticks: Ticks) -> Ticks {
        (self.duration.exact() * ticks).round()
    }

    /// What this effect makes of so many points, at once or in one of a zone's periods.
    pub fn damage(&self, effect: &EffectRule, points: Decimal) -> Health {
        let is_area = matches!(effect.shape, Shape::Pulse | Shape::Zone(_));
        (each_time(effect, points) * (self.damage + if is_area { self.area_damage } else { Decimal::ZERO })).health()
    }

    pub fn aid(&self, effect: &EffectRule, points: Decimal) -> Health {
        (each_time(effect, points) * self.aid).health()
    }
}

/// A zone's amounts are for a second.
pub(crate) fn each_time(effect: &EffectRule, amount: impl Into<Exact>) -> Exact {
    amount.into() * effect.zone().map_or(SECOND, |zone| zone.period) / SECOND
}

impl Caster {
    /// Finds this ability, or adds it.
    pub fn ability(&mut self, root: usize, label: u8, rider: Rider) -> usize {
        self.abilities.iter().position(|ability| (ability.root, ability.label) == (root, label)).unwrap_or_else(|| {
            self.abilities.push(Ability { root, label, rider, growth: Growth::default() });
            self.abilities.len() - 1
        })
    }

    /// Among the Elementalist's rows in the world.
    pub fn row(&self, spell_rules: &SpellRules, ability: usize, effect: usize, part: Part) -> Option<usize> {
        let before: usize =
            self.abilities[..ability].iter().map(|ability| spell_rules.graphs[ability.root].rows.len()).sum();
        spell_rules.graphs[self.abilities[ability].root]
            .rows
            .iter()
            .position(|&row| row == (effect, part))
            .map(|nth| before + nth)
    }

    pub fn minion_row(&self, spell_rules: &SpellRules, ability: usize, summon: usize) -> Option<usize> {
        let before: usize =
            self.abilities[..ability].iter().map(|ability| spell_rules.graphs[ability.root].summons.len()).sum();
        spell_rules.graphs[self.abilities[ability].root]
            .summons
            .iter()
            .position(|&own| own == summon)
            .map(|nth| before + nth)
    }
}

impl Hero {
    /// Only for the Elementalist.
    pub fn scale(&self, rules: &CommonRules, density: &Density, ability: usize) -> Scale {
        let (caster, spell_rules) = (self.caster(), rules.spell_rules());
        let (Ability { growth, rider, label, .. }, one) = (caster.abilities[ability], Decimal::ONE);
        let known = caster.known().find(|known| known.ability == ability);
        let (has_might, has_breadth) = known.map_or((false, false), |known| (known.has_might, known.has_breadth));
        let when = |applies: bool, bonus: Decimal| if applies { bonus } else { Decimal::ZERO };
        let (amounts, breadth) =
            (growth.amounts + when(has_might, spell_rules.hero.might), when(has_breadth, spell_rules.hero.breadth));
        let is_boosted = rider != Rider::Plain;
        let area_damage = caster.open_schools(spell_rules).fold(Decimal::ZERO, |sum, school| sum + school.area_damage);
        let size = one + growth.size + breadth + when(is_boosted, caster.bonus(Stat::Radius));
        Scale {
            aid: one + amounts,
            potency: one + when(label == super::SIGNATURE_LABEL, growth.amounts),
            damage: one + amounts + when(is_boosted, self.bonus(rules, Stat::Damage)),
            area_damage: when(is_boosted && label != super::AILMENT_LABEL, area_damage),
            size: size.exact() * if is_boosted { density.reach } else { one },
            duration: one + growth.duration + breadth,
            more: growth.more,
            has_breadth,
        }
    }
}
