//! The guns with their tiers, and the lance.

use super::{HeroRules, Read};
use crate::config::{Field, Table, table};
use crate::exact::Decimal;
use throng_compute::limits::{MAX_LEAPS, MAX_PELLETS, MAX_PIERCED};
use throng_compute::units::Length;

pub(super) const MOST_GUNS: usize = 12;

table! {
    /// A gun at one tier, or the lance.
    #[derive(Clone, Debug, Default)]
    pub(crate) struct Weapon(table, before: &Weapon) {
        pub damage: Decimal => decimal(0.0..=100_000.0) or before.damage,
        pub damage_factor: Decimal => decimal(0.0..=100.0) or before.damage_factor,
        /// Shots a second. One second's shots carry one dose between them.
        pub rate: Decimal => decimal(0.05..=60.0) or before.rate,
        pub rate_bonus: Decimal => decimal(0.0..=10.0) or before.rate_bonus,
        pub range: Length => metres(1.0..=100.0) or before.range,
        pub pellets: u32 => count(1..=MAX_PELLETS) or before.pellets,
        pub targets: u32 => count(1..=MAX_PIERCED) or before.targets,
        pub fan: u32 = table.or("fan", before.fan, |fan| Ok(fan.decimal(0.0..=3.0)?.angle() as u32))?,
        pub spacing: Length => metres(0.0..=1.0) or before.spacing,
        pub weak_spot: Decimal => decimal(0.0..=100.0) or before.weak_spot,
        pub bounces: u32 => count(0..=MAX_LEAPS) or before.bounces,
        pub bounce_reach: Length => metres(0.0..=32.0) or before.bounce_reach,
    }
}

impl Weapon {
    /// One with no tier before it.
    pub fn read_first(weapon: &Table, hero: &HeroRules) -> Read<Self> {
        for key in ["damage", "rate", "range"] {
            weapon.get(key)?;
        }
        let plain =
            Self { damage_factor: Decimal::ONE, pellets: 1, targets: 1, weak_spot: hero.weak_spot, ..Self::default() };
        plain.changed(weapon)
    }

    fn changed(&self, keys: &Table) -> Read<Self> {
        let weapon = Self::read(keys, self)?;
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
            vec![Tier { name: name.into(), price: gun.get("price")?.price()?, weapon: Weapon::read_first(gun, hero)? }];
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
        field.rows(1..=MOST_GUNS, |name, gun| Self::read(name, gun, hero))
    }
}
