//! The events that give a dense wave its shape: rings, stampedes, lulls and a last tide.

use super::{Monster, Read, names};
use crate::config::{Field, table};
use crate::exact::Decimal;
use throng_compute::units::{Length, TURN, Ticks};

table! {
    #[derive(Debug)]
    pub(crate) struct Director(table, monsters: &[Monster]) {
        pub from_density: u32 => count(1..=1001),
        /// How far through each wave an event is drawn.
        pub cues: Vec<Decimal> => list(0..=16, Field::fraction),
        pub events: Vec<EventRule> => rows(0..=32, |name, row| EventRule::read(name, row, monsters)),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct EventRule[name](table, monsters: &[Monster]) {
        pub weight: u32 => count(0..=10_000) or 0,
        pub from_wave: u32 => count(1..=1000) or 1,
        /// It comes this far through the last wave, and no other event is drawn in that wave.
        pub finale: Option<Decimal> = table.optional("finale", Field::fraction)?,
        /// Of the wave's monsters.
        pub share: Decimal => decimal(0.0..=2.0) or Decimal::ZERO,
        /// In place of the wave's mix.
        pub monster: Option<usize> = table.optional("monster", |name| name.choice(names(monsters)))?,
        pub distance: Length => metres(0.0..=64.0) or 0,
        pub width: u32 = table.or("width", TURN, read_width)?,
        /// How many rise in a square metre. The band is as deep as that makes it.
        pub packing: Decimal => decimal(0.01..=10.0) or Decimal::ONE,
        pub warning: Ticks => ticks(0.0..=30.0) or 0,
        pub lasts: Ticks => ticks(0.0..=60.0) or 0,
        /// Nothing rises for this long afterwards.
        pub pause: Ticks => ticks(0.0..=60.0) or 0,
    }
}

fn read_width(field: Field) -> Read<u32> {
    Ok((field.decimal(0.1..=6.3)?.angle() as u32).min(TURN))
}

impl EventRule {
    /// From its warning to the end of its pause.
    pub fn length(&self) -> Ticks {
        self.warning + self.lasts.max(1) + self.pause
    }
}

impl Director {
    pub fn finale(&self) -> Option<(usize, Decimal)> {
        self.events.iter().enumerate().find_map(|(event, rule)| Some((event, rule.finale?)))
    }

    /// The greatest share of a wave that one event sends.
    pub fn greatest_share(&self) -> Decimal {
        self.events.iter().map(|event| event.share).fold(Decimal::ZERO, Decimal::max)
    }
}
