//! How monsters grow with the wave and with the party.

use super::Read;
use crate::config::{Field, Table};
use crate::exact::Decimal;

#[derive(Debug, Default)]
pub(crate) struct MonsterGrowth {
    pub health: Decimal,
    pub health_until: u32,
    pub late_health: Decimal,
    pub greatest_health: u32,
    pub speed: Decimal,
    pub damage: Decimal,
    pub boss_health_a_hero: Decimal,
    /// The factors of a [last](super::Variant::Last) boss.
    pub last_health: Decimal,
    pub last_size: Decimal,
}

impl MonsterGrowth {
    pub fn read_boss_health(boss: &Table) -> Read<Decimal> {
        boss.get("health_a_warden")?.decimal(0.0..=10.0)
    }

    /// From a `[waves]` that has nothing else.
    pub fn read_alone(waves: Field) -> Read<Self> {
        waves.table(|waves| Self::read(waves, waves.get("boss")?.table(Self::read_boss_health)?))
    }

    pub fn read(waves: &Table, boss_health_a_hero: Decimal) -> Read<Self> {
        waves.get("growth")?.table(|growth| {
            Ok(Self {
                health: growth.get("health")?.fraction()?,
                health_until: growth.get("health_until")?.count(1..=1000)?,
                late_health: growth.get("late_health")?.decimal(1.0..=2.0)?,
                greatest_health: growth.get("greatest_health")?.count(1..=1_000_000)?,
                speed: growth.get("speed")?.fraction()?,
                damage: growth.get("damage")?.fraction()?,
                boss_health_a_hero,
                last_health: Decimal::ONE,
                last_size: Decimal::ONE,
            })
        })
    }
}
