//! A night's waves, and the time between them.

use crate::config::{Read, Table};
use crate::exact::Decimal;
use crate::rules::{Class, Monster, MonsterGrowth, names};
use throng_compute::units::{Length, Ticks};

#[derive(Debug)]
pub(crate) struct Waves {
    pub count: u32,
    pub first: u32,
    pub more: u32,
    /// For one to four wardens.
    pub party: [Decimal; 4],
    pub batch: u32,
    pub batch_grows_every: u32,
    pub gap: Decimal,
    pub gap_shrinks: Decimal,
    pub least_gap: Decimal,
    pub most_standing: u32,
    pub nearest: Decimal,
    pub furthest: Decimal,
    pub stuck_time: Ticks,
    pub stuck_beyond: Length,
    pub boss: Boss,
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

impl Waves {
    pub fn read(waves: &Table, monsters: &[Monster]) -> Read<Self> {
        let nearest = waves.get("nearest")?.decimal(0.0..=32.0)?;
        Ok(Self {
            count: waves.get("count")?.count(1..=1000)?,
            first: waves.get("first")?.count(0..=10_000)?,
            more: waves.get("more")?.count(0..=1000)?,
            party: waves.get("party")?.array(|factor| factor.decimal(0.1..=10.0))?,
            batch: waves.get("batch")?.count(1..=1000)?,
            batch_grows_every: waves.get("batch_grows_every")?.count(1..=1000)?,
            gap: waves.get("gap")?.decimal(0.0..=60.0)?,
            gap_shrinks: waves.get("gap_shrinks")?.decimal(0.0..=60.0)?,
            least_gap: waves.get("least_gap")?.decimal(0.01..=60.0)?,
            most_standing: waves.get("most_standing")?.count(1..=100_000)?,
            nearest,
            furthest: waves.get("furthest")?.decimal(nearest.to_f64()..=32.0)?,
            stuck_time: waves.get("stuck_time")?.seconds()?,
            stuck_beyond: waves.get("stuck_beyond")?.metres(0.0..=100.0)?,
            boss: waves.get("boss")?.table(|boss| read_boss(boss, monsters))?,
        })
    }
}

#[derive(Debug)]
pub(crate) struct Pace {
    pub gathering: Ticks,
    pub first_wave: Ticks,
    pub cards: Ticks,
    pub breather: Ticks,
    pub ready: Ticks,
    pub ready_range: Length,
}

impl Pace {
    pub fn read(pace: &Table) -> Read<Self> {
        Ok(Self {
            gathering: pace.get("gathering")?.seconds()?,
            first_wave: pace.get("first_wave")?.seconds()?,
            cards: pace.get("cards")?.seconds()?,
            breather: pace.get("breather")?.seconds()?,
            ready: pace.get("ready")?.seconds()?,
            ready_range: pace.get("ready_range")?.metres(0.0..=100.0)?,
        })
    }
}
