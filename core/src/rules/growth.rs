//! How monsters grow with the wave and with the party.

use super::Read;
use crate::config::{Field, Table, table};
use crate::exact::Decimal;

table! {
    #[derive(Debug, Default)]
    pub(crate) struct MonsterGrowth(table, boss_health_a_hero: Decimal) {
        pub health: Decimal => fraction(),
        pub health_until: u32 => count(1..=1000),
        pub late_health: Decimal => decimal(1.0..=2.0),
        pub greatest_health: u32 => count(1..=1_000_000),
        pub speed: Decimal => fraction(),
        pub damage: Decimal => fraction(),
        pub boss_health_a_hero: Decimal = boss_health_a_hero,
        /// The factors of a [last](super::Variant::Last) boss.
        pub last_health: Decimal = Decimal::ONE,
        pub last_size: Decimal = Decimal::ONE,
    }
}

impl MonsterGrowth {
    pub fn read_boss_health(boss: &Table) -> Read<Decimal> {
        boss.get("health_a_warden")?.decimal(0.0..=10.0)
    }

    /// From a `[waves]` that has nothing else.
    pub fn read_alone(waves: Field) -> Read<Self> {
        waves.table(|waves| {
            let boss_health = waves.get("boss")?.table(Self::read_boss_health)?;
            waves.get("growth")?.table(|growth| Self::read(growth, boss_health))
        })
    }
}
