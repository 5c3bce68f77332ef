//! A night's waves, and the time between them.

use crate::config::{Field, Read, table};
use crate::exact::Decimal;
use crate::rules::{Class, Monster, MonsterGrowth, names};
use throng_compute::units::{Length, Ticks};

table! {
    #[derive(Debug)]
    pub(crate) struct Waves(table, monsters: &[Monster]) {
        pub nearest: Decimal => decimal(0.0..=32.0),
        pub count: u32 => count(1..=1000),
        pub first: u32 => count(0..=10_000),
        pub more: u32 => count(0..=1000),
        /// For one to four wardens.
        pub party: [Decimal; 4] => array(|factor| factor.decimal(0.1..=10.0)),
        pub batch: u32 => count(1..=1000),
        pub batch_grows_every: u32 => count(1..=1000),
        pub gap: Decimal => decimal(0.0..=60.0),
        pub gap_shrinks: Decimal => decimal(0.0..=60.0),
        pub least_gap: Decimal => decimal(0.01..=60.0),
        pub most_standing: u32 => count(1..=100_000),
        pub furthest: Decimal => decimal(nearest.to_f64()..=32.0),
        pub stuck_time: Ticks => seconds(),
        pub stuck_beyond: Length => metres(0.0..=100.0),
        pub boss: Boss => table(|boss| Boss::read(boss, monsters)),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Boss(table, monsters: &[Monster]) {
        pub monster: usize = leader(table.get("kind")?, monsters)?,
        pub last: LastBoss => table(LastBoss::read),
        pub every: u32 => count(1..=1000),
        pub escort: Decimal => decimal(0.0..=10.0),
        pub health_a_hero: Decimal = MonsterGrowth::read_boss_health(table)?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct LastBoss(table) {
        pub escort: Decimal => decimal(0.0..=10.0),
        pub health: Decimal => decimal(0.1..=100.0),
        pub size: Decimal => decimal(0.5..=1.4),
    }
}

fn leader(kind: Field, monsters: &[Monster]) -> Read<usize> {
    let monster = kind.choice(names(monsters))?;
    match &monsters[monster] {
        Monster { class: Class::Boss, .. } => Ok(monster),
        Monster { name, .. } => {
            Err(kind.error(format!("`{name}` leads the boss waves, so its class must be \"boss\"")))
        }
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Pace(table) {
        pub gathering: Ticks => seconds(),
        pub first_wave: Ticks => seconds(),
        pub cards: Ticks => seconds(),
        pub breather: Ticks => seconds(),
        pub ready: Ticks => seconds(),
        pub ready_range: Length => metres(0.0..=100.0),
    }
}
