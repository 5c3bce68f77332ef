//! A night's waves, and the time between them.

use crate::config::{Read, Table, table};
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
        pub boss: Boss => table(|boss| read_boss(boss, monsters)),
    }
}

#[derive(Debug)]
pub(crate) struct Boss {
    pub monster: usize,
    pub every: u32,
    pub escort: Decimal,
    pub health_a_hero: Decimal,
    pub last_escort: Decimal,
    pub last_health: Decimal,
    pub last_size: Decimal,
}

fn read_boss(boss: &Table, monsters: &[Monster]) -> Read<Boss> {
    let kind = boss.get("kind")?;
    let monster = kind.choice(names(monsters))?;
    if monsters[monster].class != Class::Boss {
        return Err(
            kind.error(format!("`{}` leads the boss waves, so its class must be \"boss\"", monsters[monster].name))
        );
    }
    boss.get("last")?.table(|last| {
        Ok(Boss {
            monster,
            every: boss.get("every")?.count(1..=1000)?,
            escort: boss.get("escort")?.decimal(0.0..=10.0)?,
            health_a_hero: MonsterGrowth::read_boss_health(boss)?,
            last_escort: last.get("escort")?.decimal(0.0..=10.0)?,
            last_health: last.get("health")?.decimal(0.1..=100.0)?,
            last_size: last.get("size")?.decimal(0.5..=1.4)?,
        })
    })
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
