//! The three currencies.

use serde::{Deserialize, Serialize};

/// A balance, a price or a reward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wallet {
    pub coins: u64,
    pub essence: u64,
    pub cores: u64,
}

impl Wallet {
    pub const NONE: Self = Self { coins: 0, essence: 0, cores: 0 };

    pub const fn coins(coins: u64) -> Self {
        Self { coins, ..Self::NONE }
    }

    pub const fn essence(essence: u64) -> Self {
        Self { essence, ..Self::NONE }
    }

    pub const fn cores(cores: u64) -> Self {
        Self { cores, ..Self::NONE }
    }

    fn with(self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        Self {
            coins: join(self.coins, other.coins),
            essence: join(self.essence, other.essence),
            cores: join(self.cores, other.cores),
        }
    }

    pub(crate) fn times(self, count: u64) -> Self {
        self.with(Self { coins: count, essence: count, cores: count }, u64::saturating_mul)
    }

    /// What is left of each once `other` is taken from it, and never less than nothing.
    pub fn less(self, other: Self) -> Self {
        self.with(other, u64::saturating_sub)
    }
}

impl std::ops::Add for Wallet {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.with(other, u64::saturating_add)
    }
}

/// A balance as it is saved, which an edited file may have below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Balance {
    coins: i64,
    essence: i64,
    cores: i64,
}

impl From<Balance> for Wallet {
    fn from(Balance { coins, essence, cores }: Balance) -> Self {
        let [coins, essence, cores] = [coins, essence, cores].map(|amount| amount.max(0) as u64);
        Self { coins, essence, cores }
    }
}

impl From<Wallet> for Balance {
    fn from(Wallet { coins, essence, cores }: Wallet) -> Self {
        let [coins, essence, cores] = [coins, essence, cores].map(|amount| amount.try_into().unwrap_or(i64::MAX));
        Self { coins, essence, cores }
    }
}
