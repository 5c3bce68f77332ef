//! The guns with their tiers, and the lance.

use super::{HeroRules, Read};
use crate::config::{Field, Table};
use crate::exact::Decimal;
use throng_compute::limits::{MAX_LEAPS, MAX_PELLETS, MAX_PIERCED};
use throng_compute::units::Length;

/// A gun at one tier, or the lance.
#[derive(Clone, Debug, Default)]
pub(crate) struct Weapon {
    pub damage: Decimal,
    pub damage_factor: Decimal,
    /// Shots a second. One second's shots carry one dose between them.
    pub rate: Decimal,
    pub rate_bonus: Decimal,
    pub range: Length,
    pub pellets: u32,
    pub targets: u32,
    pub fan: u32,
    pub spacing: Length,
    pub weak_spot: Decimal,
    pub bounces: u32,
    pub bounce_reach: Length,
}

impl Weapon {
    pub fn read(weapon: &Table, hero: &HeroRules) -> Read<Self> {
        for key in ["damage", "rate", "range"] {
            weapon.get(key)?;
        }
        let plain = Self {
            damage: Decimal::ZERO,
            damage_factor: Decimal::ONE,
            rate: Decimal::ONE,
            rate_bonus: Decimal::ZERO,
            range: 0,
            pellets: 1,
            targets: 1,
            fan: 0,
            spacing: 0,
            weak_spot: hero.weak_spot,
            bounces: 0,
            bounce_reach: 0,
        };
        plain.changed(weapon)
    }

    fn changed(&self, keys: &Table) -> Read<Self> {
        let weapon = Self {
            damage: keys.or("damage", self.damage, |field| field.decimal(0.0..=100_000.0))?,
            damage_factor: keys.or("damage_factor", self.damage_factor, |field| field.decimal(0.0..=100.0))?,
            rate: keys.or("rate", self.rate, |field| field.decimal(0.05..=60.0))?,
            rate_bonus: keys.or("rate_bonus", self.rate_bonus, |field| field.decimal(0.0..=10.0))?,
            range: keys.or("range", self.range, |field| field.metres(1.0..=100.0))?,
            pellets: keys.or("pellets", self.pellets, |field| field.count(1..=MAX_PELLETS))?,
            targets: keys.or("targets", self.targets, |field| field.count(1..=MAX_PIERCED))?,
            fan: keys.or("fan", self.fan, |field| Ok(field.decimal(0.0..=3.0)?.angle() as u32))?,
            spacing: keys.or("spacing", self.spacing, |field| field.metres(0.0..=1.0))?,
            weak_spot: keys.or("weak_spot", self.weak_spot, |field| field.decimal(0.0..=100.0))?,
            bounces: keys.or("bounces", self.bounces, |field| field.count(0..=MAX_LEAPS))?,
            bounce_reach: keys.or("bounce_reach", self.bounce_reach, |field| field.metres(0.0..=32.0))?,
        };
        if weapon.bounces > 0 && weapon.targets > 1 {
            let cause = keys.maybe("targets").or(keys.maybe("bounces")).unwrap_or(keys.field);
            return Err(cause
                .error(format!("`{}` would both pierce and bounce; a pellet does one or the other", keys.field.name)));
        }
        Ok(weapon)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tier {
    /// For tier 0, the name and price are the gun's own.
    pub name: String,
    pub price: u32,
    pub weapon: Weapon,
}

#[derive(Debug)]
pub(crate) struct Gun {
    pub name: String,
    /// Clockwise from north.
    pub stand: i32,
    pub tiers: Vec<Tier>,
}

impl Gun {
    fn read(name: &str, gun: &Table, hero: &HeroRules) -> Read<Self> {
        let mut tiers =
            vec![Tier { name: name.into(), price: gun.get("price")?.price()?, weapon: Weapon::read(gun, hero)? }];
        if let Some(upgrades) = gun.maybe("tiers") {
            upgrades.rows(0..=8, |name, tier| {
                let (price, before) = (tier.get("price")?.price()?, &tiers[tiers.len() - 1].weapon);
                tiers.push(Tier { name: name.into(), price, weapon: before.changed(tier)? });
                Ok(())
            })?;
        }
        Ok(Self { name: name.into(), stand: gun.get("stand")?.decimal(-6.3..=6.3)?.angle(), tiers })
    }

    pub fn read_all(field: Field, hero: &HeroRules) -> Read<Vec<Self>> {
        field.rows(1..=12, |name, gun| Self::read(name, gun, hero))
    }
}
