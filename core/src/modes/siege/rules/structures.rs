//! What can be built, at each of its tiers.

use crate::config::{Field, Read, Table};
use crate::exact::Decimal;
use throng_compute::units::{Health, Length, SECOND, Ticks};

#[derive(Debug)]
pub(crate) struct Design {
    pub name: String,
    pub fuel: u32,
    pub corrodes: bool,
    pub is_hunted: bool,
    /// Lower is sooner.
    pub repair_turn: u32,
    pub tiers: Vec<Stage>,
}

/// A structure at one tier.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stage {
    /// For tier 0, the structure's own.
    pub name: String,
    pub price: u32,
    /// With 0 it blocks nothing, and cannot be harmed.
    pub health: Health,
    pub light: Length,
    pub range: Length,
    pub damage: Health,
    pub every: Ticks,
    pub radius: Length,
    /// With 0 it never runs out.
    pub charges: u32,
    pub slow: Decimal,
    pub slow_radius: Length,
    /// For the turrets in its light.
    pub range_bonus: Decimal,
    pub ready_after: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arm {
    /// It is a turret.
    Shot,
    Burst,
}

impl Stage {
    pub fn arm(&self) -> Option<Arm> {
        (self.damage > 0).then_some(if self.radius > 0 { Arm::Burst } else { Arm::Shot })
    }

    fn changed(&self, name: &str, keys: &Table) -> Read<Self> {
        let points = |field: Field| field.points(0.0..=1e6);
        let metres = |field: Field| field.metres(0.0..=32.0);
        let stage = Self {
            name: name.into(),
            price: keys.get("price")?.price()?,
            health: keys.or("health", self.health, points)?,
            light: keys.or("light", self.light, metres)?,
            range: keys.or("range", self.range, metres)?,
            damage: keys.or("damage", self.damage, points)?,
            every: keys.or("every", self.every, Field::turn)?,
            radius: keys.or("radius", self.radius, metres)?,
            charges: keys.or("charges", self.charges, |charges| charges.count(0..=10_000))?,
            slow: keys.or("slow", self.slow, Field::fraction)?,
            slow_radius: keys.or("slow_radius", self.slow_radius, metres)?,
            range_bonus: keys.or("range_bonus", self.range_bonus, Field::fraction)?,
            ready_after: keys.or("ready_after", 0, Field::seconds)?,
        };
        let is_upgrade = !self.name.is_empty();
        let kind = |stage: &Self| (stage.health > 0, stage.charges > 0);
        if is_upgrade && (kind(&stage) != kind(self) || stage.charges < self.charges) {
            return Err(keys.field.error(format!(
                "`{name}` may not give health or charges to a structure that has none, or take them away"
            )));
        }
        let needs = [
            ("damage", stage.damage > 0, "range", stage.range > 0),
            ("slow", stage.slow > Decimal::ZERO, "slow_radius", stage.slow_radius > 0),
            ("range_bonus", stage.range_bonus > Decimal::ZERO, "light", stage.light > 0),
        ];
        match needs.into_iter().find(|&(_, is_set, _, is_met)| is_set && !is_met) {
            Some((key, _, needed, _)) => Err(keys.field.error(format!("`{name}` has `{key}`, so it needs `{needed}`"))),
            None => Ok(stage),
        }
    }
}

impl Design {
    fn read(name: &str, design: &Table) -> Read<Self> {
        let mut tiers = vec![Stage { every: SECOND, ..Stage::default() }.changed(name, design)?];
        if let Some(upgrades) = design.maybe("tiers") {
            upgrades
                .rows(0..=4, |name, keys| tiers[tiers.len() - 1].changed(name, keys).map(|stage| tiers.push(stage)))?;
        }
        let is_hunted = design.flag("hunted")?;
        if is_hunted && tiers[0].health == 0 {
            return Err(design.field.error(format!("`{name}` is `hunted`, so it needs `health`")));
        }
        Ok(Self {
            name: name.into(),
            fuel: design.or("fuel", 0, |fuel| fuel.count(0..=10_000))?,
            corrodes: design.flag("corrodes")?,
            is_hunted,
            repair_turn: design.or("repaired", 100, |turn| turn.count(1..=100))?,
            tiers,
        })
    }

    pub fn read_all(field: Field) -> Read<Vec<Self>> {
        field.rows(1..=6, Self::read)
    }
}
