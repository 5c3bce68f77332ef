//! The rules of the arena, and of the fire at its centre.

use crate::config::{Read, Table, table};
use crate::exact::Decimal;
use crate::rules::{Pillar, steps_paid};
use throng_compute::units::{Length, Ticks};

#[derive(Debug)]
pub(crate) struct ArenaRules {
    pub edge: Decimal,
    pub spawns_within: Decimal,
    pub start: Length,
    pub hearth: Pillar,
    pub stone_count: u32,
    pub stones_out: Decimal,
    pub stone: Pillar,
    pub stands_out: Length,
    pub stand_range: Length,
    pub stand: Pillar,
    pub wilds: u32,
    pub rock: Pillar,
    pub tree: Pillar,
}

impl ArenaRules {
    pub fn read(arena: &Table) -> Read<Self> {
        let edge = arena.get("edge")?.decimal(8.0..=400.0)?;
        let inside = || 0.0..=edge.to_f64();
        // These are not scaled with a density, which may halve the edge.
        let central = || 0.0..=edge.to_f64() / 2.0;
        let (stone_count, stones_out, stone) = (arena.get("stones")?).table(|stones| {
            Ok((stones.get("count")?.count(0..=64)?, stones.get("out")?.decimal(inside())?, Pillar::read(stones)?))
        })?;
        let (stands_out, stand_range, stand) = (arena.get("stands")?).table(|stands| {
            Ok((
                stands.get("out")?.metres(central())?,
                stands.get("range")?.metres(0.0..=100.0)?,
                Pillar::read(stands)?,
            ))
        })?;
        Ok(Self {
            edge,
            spawns_within: arena.get("spawns_within")?.decimal(inside())?,
            start: arena.get("start")?.metres(central())?,
            hearth: arena.get("hearth")?.table(Pillar::read)?,
            stone_count,
            stones_out,
            stone,
            stands_out,
            stand_range,
            stand,
            wilds: arena.get("wilds")?.count(0..=160)?,
            rock: arena.get("rock")?.table(Pillar::read)?,
            tree: arena.get("tree")?.table(Pillar::read)?,
        })
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Fire(table) {
        pub range: Length => metres(0.0..=100.0),
        pub feed: u32 => count(1..=10_000),
        pub feed_every: Ticks => period(),
        first_level: u32 => count(1..=10_000),
        level_step: u32 => count(1..=10_000),
        ring: Decimal => decimal(0.0..=100.0),
        ring_a_level: Decimal => decimal(0.0..=100.0),
        widest_ring: Decimal => decimal(0.0..=100.0),
        heals_a_level: Decimal => decimal(0.0..=1000.0),
        heals_at_most: Decimal => decimal(0.0..=1000.0),
        pub heals_between_waves: Decimal => decimal(0.0..=1000.0),
    }
}

impl Fire {
    pub fn level(&self, fed: u64) -> u32 {
        steps_paid(fed, self.first_level, self.level_step).0
    }

    pub fn next_level_lacks(&self, fed: u64) -> u64 {
        steps_paid(fed, self.first_level, self.level_step).1
    }

    pub fn ring(&self, level: u32) -> Decimal {
        (self.ring + self.ring_a_level * level).min(self.widest_ring)
    }

    /// A second, during a wave.
    pub fn heals(&self, level: u32) -> Decimal {
        (self.heals_a_level * level).min(self.heals_at_most)
    }
}
