//! Coins, with the exact remainder of every share.

use crate::command::Refusal;
use crate::exact::{Decimal, Exact, greatest_divisor};
use crate::rules::CommonRules;
use serde::{Deserialize, Serialize};
use throng_compute::limits::MAX_HEROES;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Purse {
    pub coins: u64,
    /// All that ever came in.
    pub earned: u64,
    /// In [`parts_of_a_coin`].
    carry: u64,
}

/// A number of parts that makes any share whole, for any party and any bonus.
pub(crate) fn parts_of_a_coin(rules: &CommonRules, density: u32) -> u128 {
    let factors = (1..=MAX_HEROES).map(|heroes| u128::from(rules.crowd_factor(heroes)));
    factors.fold(1, |parts, factor| parts * factor / greatest_divisor(parts, factor))
        * Decimal::SCALE as u128
        * u128::from(density)
}

impl Purse {
    pub fn holding(coins: u64) -> Self {
        Self { coins, ..Self::default() }
    }

    /// Adds one warden's share of `dropped` coins.
    pub fn earn(&mut self, rules: &CommonRules, dropped: u64, heroes: u32, density: u32, bonus_factor: Decimal) {
        let parts = parts_of_a_coin(rules, density);
        let share =
            Exact::new(u128::from(dropped) * parts, 1) * bonus_factor * 100 / rules.crowd_factor(heroes) / density;
        let total = share.wide_floor() + u128::from(self.carry);
        let whole = (total / parts).try_into().unwrap_or(u64::MAX);
        self.carry = (total % parts) as u64;
        self.add(whole);
    }

    pub fn add(&mut self, coins: u64) {
        self.coins = self.coins.saturating_add(coins);
        self.earned = self.earned.saturating_add(coins);
    }

    /// For a purse whose every amount counts in this many parts of a coin.
    pub fn add_parts(&mut self, amount: u64, parts: u64) {
        let total = amount.saturating_add(self.carry);
        self.carry = total % parts;
        self.add(total / parts);
    }

    /// The part of a coin that is carried, for display.
    pub fn carried(&self, parts_of_a_coin: u128) -> f64 {
        self.carry as f64 / parts_of_a_coin as f64
    }

    pub fn pay(&mut self, price: u32) -> Result<(), Refusal> {
        self.coins = self.coins.checked_sub(price.into()).ok_or(Refusal::TooFewCoins)?;
        Ok(())
    }
}
