//! What a hero gathers in a horde run, and the signatures.

use crate::command::Gifts;
use crate::config::{Field, Read, Table, table};
use crate::exact::Decimal;
use crate::heroes::elementalist::{Growth, WEAPON_LABELS};
use crate::rules::{DoseRule, EffectRule, SpellRules, Stat, names};
use throng_compute::units::{Length, Ticks};

type Step = (Stat, Decimal);

table! {
    #[derive(Debug)]
    pub(crate) struct Prices(table) {
        pub consumable: u32 => price(),
        pub lesser_charm: u32 => price(),
        pub greater_charm: u32 => price(),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct BuildRules(table) {
        pub hand: usize => size(1..=6),
        pub weapon_slots: usize => size(1..=WEAPON_LABELS.len()),
        pub weapon_levels: u32 => count(1..=20),
        pub damage_a_level: Decimal => decimal(0.0..=2.0),
        pub grows_at: Vec<u32> => list(0..=4, |level| level.count(2..=20)),
        pub grows_by: Decimal => fraction(),
        pub passive_slots: usize => size(1..=Gifts::MOST_PASSIVES),
        pub passive_levels: u32 => count(1..=20),
        pub transcendence: Decimal => fraction(),
        pub ascension: Decimal => fraction(),
        pub rune_slots: usize => size(1..=3),
        pub rune_chance: Decimal => fraction(),
        pub relic_every: Ticks => turn(),
        pub most_consumables: u32 => count(1..=99),
        pub prices: Prices => table(Prices::read),
        /// The chances that a weapon's or a passive's card gives two levels, and three.
        pub rare: Decimal => fraction() or Decimal::ZERO,
        pub epic: Decimal => fraction() or Decimal::ZERO,
        /// How many cards a hero can put out of a run.
        pub banishes: u32 => count(0..=99) or 0,
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Evolution(table, weapons: &[&str], passives: &[&str]) {
        /// The weapon whose place it takes, which must be at its top level.
        pub from: usize => choice(weapons.iter().copied()),
        /// A passive that the hero must hold.
        pub with: usize => choice(passives.iter().copied()),
    }
}

/// When a weapon fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cadence {
    /// Once a monster is within this distance.
    Every(Ticks, Length),
    Walked(Length),
    /// Its zone never ends.
    Always,
}

table! {
    #[derive(Debug)]
    pub(crate) struct WeaponRule[name](table, spell_rules: &SpellRules, weapons: &[&str], passives: &[&str]) {
        pub evolves: Option<Evolution> = table.part("evolves", |way| Evolution::read(way, weapons, passives))?,
        pub cadence: Cadence = Cadence::read(table)?,
        pub effect: usize = match cadence {
            Cadence::Always => spell_rules.root(table.get("effect")?)?,
            _ => spell_rules.passing_root(table.get("effect")?)?,
        },
        /// Each time that it draws blood.
        pub heals: Decimal => decimal(0.0..=10_000.0) or Decimal::ZERO,
        pub has_arsenal: bool = table.flag("arsenal")?,
    }
}

#[derive(Debug)]
pub(crate) struct Passive {
    pub name: String,
    pub step: Step,
}

#[derive(Debug)]
pub(crate) struct Rune {
    pub name: String,
    pub lays: Option<DoseRule>,
}

table! {
    #[derive(Debug)]
    pub(crate) struct Relic[name](table, spell_rules: &SpellRules) {
        pub effect: usize = spell_rules.passing_root(table.get("effect")?)?,
        pub is_on_self: bool = table.flag("on_self")?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Consumable[name](table) {
        pub heal: Decimal => decimal(0.0..=10_000.0) or Decimal::ZERO,
        pub shield: Decimal => decimal(0.0..=10_000.0) or Decimal::ZERO,
        pub xp: u32 => count(0..=100_000) or 0,
        pub stat: Option<Step> = table.optional("boon", step)?,
        pub lasts: Ticks => seconds() or 0,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Link(table, spell_rules: &SpellRules) {
        pub effect: usize = spell_rules.passing_root(table.get("effect")?)?,
        pub every: Ticks => turn(),
        pub levels_a_tier: u32 => count(1..=100),
        pub damage_a_tier: Decimal => decimal(0.0..=1000.0),
        pub tiers: u32 => count(1..=100),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct MeterRules(table) {
        pub kills: u32 => count(1..=100_000),
        pub active: Ticks => period(),
        pub mastery: Vec<u32> => list(0..=20, |procs| procs.count(1..=u16::MAX.into())),
        pub a_tier: Decimal => fraction(),
        pub supreme_from: u32 => count(1..=100),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Signature[name](table, spell_rules: &SpellRules, weapons: &[WeaponRule]) {
        /// The one that its hero starts with.
        pub weapon: usize => choice(names(weapons)) or 0,
        pub effect: Option<usize> = table.optional("effect", |effect| spell_rules.passing_root(effect))?,
        /// Each proc brings the next of these, until the one after.
        pub swaps: Vec<Step> => list(0..=4, step) or Vec::new(),
        pub heals_a_kill: Decimal => decimal(0.0..=10_000.0) or Decimal::ZERO,
    }
}

/// A table of one stat.
fn step(field: Field) -> Read<Step> {
    match field.keyed_by("stat", &Stat::OF_BUILDS.map(|named| named.0))?[..] {
        [(stat, amount)] => Ok((Stat::OF_BUILDS[stat].1, amount.decimal(0.0..=100.0)?)),
        _ => Err(field.error(format!("`{}` must name exactly one stat, such as `damage`", field.name))),
    }
}

impl BuildRules {
    /// What a weapon with this effect has gained by a level.
    pub fn growth(&self, effect: &EffectRule, level: u32) -> Growth {
        let steps = self.grows_at.iter().filter(|&&at| at <= level).count() as u32;
        let (more, wider) = if effect.is_counted() { (steps, 0) } else { (0, steps) };
        Growth { amounts: self.damage_a_level * (level - 1), size: self.grows_by * wider, more, ..Growth::default() }
    }
}

impl WeaponRule {
    pub fn read_all(field: Field, spell_rules: &SpellRules, passives: &[&str]) -> Read<Vec<Self>> {
        let known = Vec::from_iter(field.entries()?.iter().map(|entry| entry.key.as_str()));
        let all = field.rows(1..=36, |name, row| Self::read(name, row, spell_rules, &known, passives))?;
        match all.iter().find(|weapon| weapon.evolves.is_some_and(|way| all[way.from].evolves.is_some())) {
            Some(weapon) => Err(field.error(format!("`{}` cannot evolve from an evolution", weapon.name))),
            None => Ok(all),
        }
    }
}

impl Cadence {
    fn read(weapon: &Table) -> Read<Self> {
        match (weapon.maybe("every"), weapon.maybe("each_metres")) {
            (Some(_), Some(both)) => Err(both.error("give `every` or `each_metres`, not both")),
            (Some(every), None) => Ok(Self::Every(every.turn()?, weapon.get("within")?.metres(0.1..=60.0)?)),
            (None, Some(gap)) => gap.metres(0.5..=100.0).map(Self::Walked),
            (None, None) => Ok(Self::Always),
        }
    }
}

impl Passive {
    pub fn read_all(field: Field) -> Read<Vec<Self>> {
        field.named(1..=Gifts::MOST_PASSIVES, |name, passive| Ok(Self { name: name.into(), step: step(passive)? }))
    }
}

impl Rune {
    pub fn read_all(field: Field, spell_rules: &SpellRules) -> Read<Vec<Self>> {
        field.named(1..=16, |name, rune| {
            Ok(Self { name: name.into(), lays: rune.single(spell_rules.doses(rune)?, "ailment")? })
        })
    }
}

impl MeterRules {
    pub fn tiers(&self) -> u32 {
        self.mastery.len() as u32 + 1
    }
}
