//! What changes when a night has many times the monsters.

use super::Read;
use crate::config::Field;
use crate::exact::Decimal;
use throng_compute::limits::{MAX_LEAPS, MAX_PELLETS, MAX_PIERCED};

/// All but `flankers` and `fan` are factors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Density {
    pub times: u32,
    /// Of all but bosses, as are `damage` and `speed`.
    pub health: Decimal,
    pub damage: Decimal,
    pub speed: Decimal,
    pub boss_health: Decimal,
    /// Of the weight of monsters that shoot, whose warnings would otherwise cover the ground.
    pub shooters: Decimal,
    pub arena: Decimal,
    /// Of arcs, capstones and reactions.
    pub reach: Decimal,
    /// Of arcs and reactions.
    pub leaps: u32,
    /// Of the monsters that a shot goes through.
    pub pierce: u32,
    /// The pellets added to each side of every shot, and the least angle between two.
    pub flankers: u32,
    pub fan: u32,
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
            let factor = |key, range| density.or(key, Decimal::ONE, |field| field.decimal(range));
            Ok(Self {
                times: times
                    .ok_or_else(|| density.field.error("a density is named by a whole number from 1 to 1000"))?,
                health: factor("health", 0.001..=100.0)?,
                damage: factor("damage", 0.0..=10.0)?,
                speed: factor("speed", 0.1..=2.0)?,
                boss_health: factor("boss_health", 0.1..=100.0)?,
                shooters: factor("shooters", 0.001..=1.0)?,
                arena: factor("arena", 0.5..=2.0)?,
                reach: factor("reach", 0.1..=4.0)?,
                leaps: density.or("leaps", 1, |field| field.count(1..=MAX_LEAPS))?,
                pierce: density.or("pierce", 1, |field| field.count(1..=MAX_PIERCED))?,
                flankers: density.or("flankers", 0, |field| field.count(0..=MAX_PELLETS / 2))?,
                fan: density.or("fan", 0, |field| Ok(field.decimal(0.0..=0.5)?.angle() as u32))?,
            })
        })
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
