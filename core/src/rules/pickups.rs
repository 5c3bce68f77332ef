//! What monsters drop, and what it does.

use super::Read;
use crate::config::{Field, table};
use crate::exact::Decimal;
use throng_compute::Pool;
use throng_compute::units::{Health, Ticks};

pub(crate) const POOLS: [(&str, Pool); 4] =
    [("xp", Pool::Merging), ("health", Pool::Large), ("special", Pool::Small), ("transient", Pool::Medium)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Gem,
    Health,
    Magnet,
    Beacon,
    Bomb,
    Coin,
    Rune,
}

impl Item {
    /// In the order of the world's item numbers.
    pub const NAMED: [(&'static str, Self); 7] = [
        ("gem", Self::Gem),
        ("health", Self::Health),
        ("magnet", Self::Magnet),
        ("beacon", Self::Beacon),
        ("bomb", Self::Bomb),
        ("coin", Self::Coin),
        ("rune", Self::Rune),
    ];

    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

table! {
    #[derive(Debug, Default)]
    pub(crate) struct Pickups(table) {
        pub heal: Decimal => decimal(0.0..=10_000.0),
        beacon: Decimal => decimal(0.0..=10_000.0),
        bomb: Decimal => decimal(0.0..=10_000.0),
        bomb_radius: Decimal => decimal(0.0..=32.0),
        supply_a_player: Decimal => fraction(),
        bomb_radius_a_player: Decimal => decimal(0.0..=8.0),
    }
}

impl Pickups {
    fn for_party(&self, amount: Decimal, players: u32) -> Health {
        (amount.exact() * (Decimal::ONE + self.supply_a_player * players.saturating_sub(2))).health()
    }

    pub fn beacon(&self, players: u32) -> Health {
        self.for_party(self.beacon, players)
    }

    pub fn bomb(&self, players: u32) -> Health {
        self.for_party(self.bomb, players)
    }

    pub fn bomb_radius(&self, players: u32) -> Decimal {
        self.bomb_radius + self.bomb_radius_a_player * players.saturating_sub(2)
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Drop(table) {
        pub items: [Item; 2] = {
            let items = table.get("items")?.list(1..=2, |item| item.one_of(&Item::NAMED))?;
            [items[0], items[items.len() - 1]]
        },
        pub active: bool => flag() or true,
        pub pool: Pool => one_of(&POOLS),
        /// For a common, a strong, an elite and a boss monster.
        pub chance: [Decimal; 4] => array(Field::fraction),
        pub value: [u32; 4] => array(|value| value.count(0..=1_000_000)) or [1; 4],
        pub delay: Ticks => seconds() or 0,
        pub lasts: Ticks => seconds() or 0,
        /// The fewest that it drops for.
        pub players: u32 => count(0..=4) or 0,
    }
}

impl Drop {
    pub fn read_all(field: Field) -> Read<Vec<Self>> {
        let mut pools = Vec::new();
        field.rows(0..=8, |_, row| {
            let drop = Self::read(row)?;
            pools.push(drop.pool);
            if pools.iter().filter(|&&pool| pool == drop.pool).count() > 2 {
                return Err(row.field.error("a pool takes two kinds of drop at most"));
            }
            Ok(drop)
        })
    }
}
