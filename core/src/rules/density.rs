//! What changes when a night has many times the monsters.

use super::{Monster, Read};
use crate::config::{Field, table};
use crate::exact::{Decimal, Exact};
use throng_compute::limits::{MAX_LEAPS, MAX_PELLETS, MAX_PIERCED};

table! {
    /// All but `flankers` and `fan` are factors.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Density(table, times: u32) {
        pub times: u32 = times,
        /// Of all but bosses, as are `damage` and `speed`.
        pub health: Decimal => decimal(0.001..=100.0) or Decimal::ONE,
        pub damage: Decimal => decimal(0.0..=10.0) or Decimal::ONE,
        pub speed: Decimal => decimal(0.1..=2.0) or Decimal::ONE,
        pub boss_health: Decimal => decimal(0.1..=100.0) or Decimal::ONE,
        /// Of the weight of monsters that shoot, whose warnings would otherwise cover the ground.
        pub shooters: Decimal => decimal(0.001..=1.0) or Decimal::ONE,
        pub arena: Decimal => decimal(0.5..=2.0) or Decimal::ONE,
        /// Of arcs, capstones and reactions.
        pub reach: Decimal => decimal(0.1..=4.0) or Decimal::ONE,
        /// Of arcs and reactions.
        pub leaps: u32 => count(1..=MAX_LEAPS) or 1,
        /// Of the monsters that a shot goes through.
        pub pierce: u32 => count(1..=MAX_PIERCED) or 1,
        /// The pellets added to each side of every shot, and the least angle between two.
        pub flankers: u32 => count(0..=MAX_PELLETS / 2) or 0,
        pub fan: u32 = table.or("fan", 0, |fan| Ok(fan.decimal(0.0..=0.5)?.angle() as u32))?,
    }
}

impl Density {
    pub const PLAIN: Self = Self {
        times: 1,
        health: Decimal::ONE,
        damage: Decimal::ONE,
        speed: Decimal::ONE,
        boss_health: Decimal::ONE,
        shooters: Decimal::ONE,
        arena: Decimal::ONE,
        reach: Decimal::ONE,
        leaps: 1,
        pierce: 1,
        flankers: 0,
        fan: 0,
    };

    pub fn read_all(field: Field) -> Read<Vec<Self>> {
        field.rows(1..=16, |name, density| {
            let times = name.parse().ok().filter(|times| (1..=1000).contains(times) && !name.starts_with('0'));
            let misnamed = || density.field.error("a density is named by a whole number from 1 to 1000");
            Self::read(density, times.ok_or_else(misnamed)?)
        })
    }

    /// The factor of this monster's weight in a wave's draw.
    pub fn share_of(&self, monster: &Monster) -> Exact {
        if monster.shoots() { self.shooters.exact() } else { Exact::ONE }
    }

    /// A shot keeps the pellets that it has, and its middle.
    pub fn pellets(&self, own: u32) -> u32 {
        own + 2 * self.flankers.min((MAX_PELLETS - own) / 2)
    }

    pub fn pierced(&self, own: u32) -> u32 {
        (own * self.pierce).min(MAX_PIERCED)
    }

    /// It leaves room for the body that a chain starts on.
    pub fn leaps(&self, own: u32) -> u32 {
        (own * self.leaps).min(MAX_LEAPS - 1)
    }
}
