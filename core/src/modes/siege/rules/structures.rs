//! What can be built, at each of its tiers.

use crate::config::{Read, Table, table};
use crate::exact::Decimal;
use throng_compute::units::{Health, Length, SECOND, Ticks};

table! {
    #[derive(Debug)]
    pub(crate) struct Design[name](table) {
        pub tiers: Vec<Stage> = read_tiers(name, table)?,
        pub is_hunted: bool = table.flag("hunted")?,
        pub fuel: u32 => count(0..=10_000) or 0,
        pub corrodes: bool => flag() or false,
        /// Lower is sooner.
        pub repair_turn: u32 = table.or("repaired", 100, |turn| turn.count(1..=100))?,
    }
}

table! {
    /// A structure at one tier. Tier 0 has the structure's own name.
    #[derive(Clone, Debug, Default)]
    pub(crate) struct Stage[name](table, before: &Stage) {
        pub price: u32 => price(),
        /// With 0 it blocks nothing, and cannot be harmed.
        pub health: Health => points(0.0..=1e6) or before.health,
        pub light: Length => metres(0.0..=32.0) or before.light,
        pub range: Length => metres(0.0..=32.0) or before.range,
        pub damage: Health => points(0.0..=1e6) or before.damage,
        pub every: Ticks => turn() or before.every,
        pub radius: Length => metres(0.0..=32.0) or before.radius,
        /// Of its shell, in metres a second. With 0 it has none.
        pub shell_speed: Decimal => decimal(0.0..=60.0) or before.shell_speed,
        /// With 0 it never runs out.
        pub charges: u32 => count(0..=10_000) or before.charges,
        pub slow: Decimal => fraction() or before.slow,
        pub slow_radius: Length => metres(0.0..=32.0) or before.slow_radius,
        /// For the turrets in its light.
        pub range_bonus: Decimal => fraction() or before.range_bonus,
        pub ready_after: Ticks => seconds() or 0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arm {
    /// It is a turret.
    Shot,
    Burst,
    /// It lobs a shell, which bursts where it lands.
    Shell,
}

impl Stage {
    pub fn arm(&self) -> Option<Arm> {
        match () {
            () if self.damage == 0 => None,
            () if self.shell_speed > Decimal::ZERO => Some(Arm::Shell),
            () => Some(if self.radius > 0 { Arm::Burst } else { Arm::Shot }),
        }
    }

    /// Whether it turns to a target, and so is helped by beacons and hindered by hazards.
    pub fn aims(&self) -> bool {
        matches!(self.arm(), Some(Arm::Shot | Arm::Shell))
    }

    fn changed(&self, name: &str, keys: &Table) -> Read<Self> {
        let stage = Self::read(name, keys, self)?;
        let is_upgrade = !self.name.is_empty();
        let kind = |stage: &Self| (stage.health > 0, stage.charges > 0);
        if is_upgrade && (kind(&stage) != kind(self) || stage.charges < self.charges) {
            return Err(keys.field.error(format!(
                "`{name}` may not give health or charges to a structure that has none, or take them away"
            )));
        }
        let needs = [
            ("damage", stage.damage > 0, "range", stage.range > 0),
            ("shell_speed", stage.shell_speed > Decimal::ZERO, "radius", stage.radius > 0),
            ("slow", stage.slow > Decimal::ZERO, "slow_radius", stage.slow_radius > 0),
            ("range_bonus", stage.range_bonus > Decimal::ZERO, "light", stage.light > 0),
        ];
        match needs.into_iter().find(|&(_, is_set, _, is_met)| is_set && !is_met) {
            Some((key, _, needed, _)) => Err(keys.field.error(format!("`{name}` has `{key}`, so it needs `{needed}`"))),
            None => Ok(stage),
        }
    }
}

fn read_tiers(name: &str, design: &Table) -> Read<Vec<Stage>> {
    let mut tiers = vec![Stage { every: SECOND, ..Stage::default() }.changed(name, design)?];
    if let Some(upgrades) = design.maybe("tiers") {
        upgrades.rows(0..=4, |name, keys| tiers[tiers.len() - 1].changed(name, keys).map(|stage| tiers.push(stage)))?;
    }
    if design.flag("hunted")? && tiers[0].health == 0 {
        return Err(design.field.error(format!("`{name}` is `hunted`, so it needs `health`")));
    }
    Ok(tiers)
}
