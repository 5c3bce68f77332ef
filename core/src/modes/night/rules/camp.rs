//! The rules of the arena, and of the fire at its centre.

use crate::config::table;
use crate::exact::Decimal;
use crate::rules::{Pillar, steps_paid, terrain_in};
use throng_compute::Terrain;
use throng_compute::units::{Length, Ticks};

table! {
    #[derive(Debug)]
    pub(crate) struct ArenaRules(table) {
        pub edge: Decimal => decimal(8.0..=400.0),
        pub stones: Stones => table(|stones| Stones::read(stones, edge)),
        pub stands: Stands => table(|stands| Stands::read(stands, edge)),
        pub spawns_within: Decimal => decimal(0.0..=edge.to_f64()),
        pub start: Length => metres(central(edge)),
        pub hearth: Pillar => table(Pillar::read),
        pub wilds: u32 => count(0..=160),
        pub rock: Pillar => table(Pillar::read),
        pub tree: Pillar => table(Pillar::read),
        pub terrain: Option<Terrain> = terrain_in(table)?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Stones(table, edge: Decimal) {
        pub count: u32 => count(0..=64),
        pub out: Decimal => decimal(0.0..=edge.to_f64()),
        pub pillar: Pillar = Pillar::read(table)?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Stands(table, edge: Decimal) {
        pub out: Length => metres(central(edge)),
        pub range: Length => metres(0.0..=100.0),
        pub pillar: Pillar = Pillar::read(table)?,
    }
}

/// For what is not scaled with a density, which may halve the edge.
fn central(edge: Decimal) -> std::ops::RangeInclusive<f64> {
    0.0..=edge.to_f64() / 2.0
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
