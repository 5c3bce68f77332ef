//! What a hero gathers in a horde run, and the signatures.

use crate::command::Gifts;
use crate::config::{Field, Read, Table, table};
use crate::exact::Decimal;
use crate::heroes::elementalist::{Growth, WEAPON_LABELS};
use crate::rules::{DoseRule, EffectRule, SpellRules, Stat};
use throng_compute::units::{Length, Ticks};

type Step = (Stat, Decimal);

#[derive(Debug)]
pub(crate) struct Prices {
    pub consumable: u32,
    pub lesser_charm: u32,
    pub greater_charm: u32,
}

#[derive(Debug)]
pub(crate) struct BuildRules {
    pub hand: usize,
    pub weapon_slots: usize,
    pub weapon_levels: u32,
    pub damage_a_level: Decimal,
    pub grows_at: Vec<u32>,
    pub grows_by: Decimal,
    pub passive_slots: usize,
    pub passive_levels: u32,
    pub transcendence: Decimal,
    pub ascension: Decimal,
    pub rune_slots: usize,
    pub rune_chance: Decimal,
    pub relic_every: Ticks,
    pub most_consumables: u32,
    pub prices: Prices,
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

#[derive(Debug)]
pub(crate) struct WeaponRule {
    pub name: String,
    pub effect: usize,
    pub cadence: Cadence,
    /// Each time that it draws blood.
    pub heals: Decimal,
    pub has_arsenal: bool,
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

#[derive(Debug)]
pub(crate) struct Relic {
    pub name: String,
    pub effect: usize,
    pub is_on_self: bool,
}

#[derive(Debug)]
pub(crate) struct Consumable {
    pub name: String,
    pub heal: Decimal,
    pub shield: Decimal,
    pub xp: u32,
    pub stat: Option<Step>,
    pub lasts: Ticks,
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
        pub mastery: Vec<u32> = table.get("mastery")?.list(0..=20, |procs| procs.count(1..=u16::MAX.into()))?,
        pub a_tier: Decimal => fraction(),
        pub supreme_from: u32 => count(1..=100),
    }
}

#[derive(Debug)]
pub(crate) struct Signature {
    pub name: String,
    pub effect: Option<usize>,
    /// Each proc brings the next of these, until the one after.
    pub swaps: Vec<Step>,
    pub heals_a_kill: Decimal,
}

/// A table of one stat.
fn step(field: Field) -> Read<Step> {
    match field.keyed_by("stat", &Stat::OF_BUILDS.map(|named| named.0))?[..] {
        [(stat, amount)] => Ok((Stat::OF_BUILDS[stat].1, amount.decimal(0.0..=100.0)?)),
        _ => Err(field.error(format!("`{}` must name exactly one stat, such as `damage`", field.name))),
    }
}

fn points(table: &Table, key: &'static str) -> Read<Decimal> {
    table.or(key, Decimal::ZERO, |amount| amount.decimal(0.0..=10_000.0))
}

impl BuildRules {
    /// What a weapon with this effect has gained by a level.
    pub fn growth(&self, effect: &EffectRule, level: u32) -> Growth {
        let steps = self.grows_at.iter().filter(|&&at| at <= level).count() as u32;
        let (more, wider) = if effect.is_counted() { (steps, 0) } else { (0, steps) };
        Growth { amounts: self.damage_a_level * (level - 1), size: self.grows_by * wider, more, ..Growth::default() }
    }

    pub fn read(build: &Table) -> Read<Self> {
        let prices = |prices: &Table| {
            let price = |key| prices.get(key)?.price();
            Ok(Prices {
                consumable: price("consumable")?,
                lesser_charm: price("lesser_charm")?,
                greater_charm: price("greater_charm")?,
            })
        };
        Ok(Self {
            hand: build.get("hand")?.count(1..=6)? as usize,
            weapon_slots: build.get("weapon_slots")?.count(1..=WEAPON_LABELS.len() as u32)? as usize,
            weapon_levels: build.get("weapon_levels")?.count(1..=20)?,
            damage_a_level: build.get("damage_a_level")?.decimal(0.0..=2.0)?,
            grows_at: build.get("grows_at")?.list(0..=4, |level| level.count(2..=20))?,
            grows_by: build.get("grows_by")?.fraction()?,
            passive_slots: build.get("passive_slots")?.count(1..=Gifts::MOST_PASSIVES as u32)? as usize,
            passive_levels: build.get("passive_levels")?.count(1..=20)?,
            transcendence: build.get("transcendence")?.fraction()?,
            ascension: build.get("ascension")?.fraction()?,
            rune_slots: build.get("rune_slots")?.count(1..=3)? as usize,
            rune_chance: build.get("rune_chance")?.fraction()?,
            relic_every: build.get("relic_every")?.turn()?,
            most_consumables: build.get("most_consumables")?.count(1..=99)?,
            prices: build.get("prices")?.table(prices)?,
        })
    }
}

impl WeaponRule {
    fn read(name: &str, weapon: &Table, spell_rules: &SpellRules) -> Read<Self> {
        let cadence = match (weapon.maybe("every"), weapon.maybe("each_metres")) {
            (Some(_), Some(both)) => return Err(both.error("give `every` or `each_metres`, not both")),
            (Some(every), None) => Cadence::Every(every.turn()?, weapon.get("within")?.metres(0.1..=60.0)?),
            (None, Some(gap)) => Cadence::Walked(gap.metres(0.5..=100.0)?),
            (None, None) => Cadence::Always,
        };
        let effect = weapon.get("effect")?;
        Ok(Self {
            name: name.into(),
            effect: if cadence == Cadence::Always {
                spell_rules.root(effect)?
            } else {
                spell_rules.passing_root(effect)?
            },
            cadence,
            heals: points(weapon, "heals")?,
            has_arsenal: weapon.flag("arsenal")?,
        })
    }

    pub fn read_all(field: Field, spell_rules: &SpellRules) -> Read<Vec<Self>> {
        field.rows(1..=24, |name, weapon| Self::read(name, weapon, spell_rules))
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

impl Relic {
    pub fn read_all(field: Field, spell_rules: &SpellRules) -> Read<Vec<Self>> {
        field.rows(0..=16, |name, relic| {
            Ok(Self {
                name: name.into(),
                effect: spell_rules.passing_root(relic.get("effect")?)?,
                is_on_self: relic.flag("on_self")?,
            })
        })
    }
}

impl Consumable {
    pub fn read_all(field: Field) -> Read<Vec<Self>> {
        field.rows(0..=4, |name, consumable| {
            Ok(Self {
                name: name.into(),
                heal: points(consumable, "heal")?,
                shield: points(consumable, "shield")?,
                xp: consumable.or("xp", 0, |xp| xp.count(0..=100_000))?,
                stat: consumable.optional("boon", step)?,
                lasts: consumable.or("lasts", 0, Field::seconds)?,
            })
        })
    }
}

impl MeterRules {
    pub fn tiers(&self) -> u32 {
        self.mastery.len() as u32 + 1
    }
}

impl Signature {
    pub fn read_all(field: Field, spell_rules: &SpellRules) -> Read<Vec<Self>> {
        field.rows(1..=32, |name, signature| {
            Ok(Self {
                name: name.into(),
                effect: signature.optional("effect", |effect| spell_rules.passing_root(effect))?,
                swaps: signature.or("swaps", Vec::new(), |swaps| swaps.list(0..=4, step))?,
                heals_a_kill: points(signature, "heals_a_kill")?,
            })
        })
    }
}
