//! The rules of the wardens themselves: body, falls, career, and how well bots play.

use crate::config::{Field, table};
use crate::exact::Decimal;
use throng_compute::units::{Length, Ticks};
use throng_compute::{Chance, HeroShape};

table! {
    #[derive(Debug, Default)]
    pub(crate) struct HeroRules(table) {
        pub health: Decimal => decimal(1.0..=1e6),
        pub speed: Decimal => decimal(0.0..=30.0),
        pub top_speed: Decimal => decimal(0.0..=30.0),
        pub shape: HeroShape = HeroShape {
            radius: table.get("radius")?.metres(0.05..=2.0)?,
            muzzle_height: table.get("muzzle_height")?.metres(0.05..=4.0)?,
            muzzle_ahead: table.get("muzzle_ahead")?.metres(0.0..=2.0)?,
        },
        pub weak_spot: Decimal => decimal(0.0..=100.0),
        pub shield: Ticks => seconds(),
        /// What gets through the shield. With none, it stops even a heavier blow.
        pub through_shield: Option<Decimal> = table.optional("through_shield", Field::fraction)?,
        /// From a blow until cards and the fire heal again.
        pub heals_after: Ticks => seconds() or 0,
        pub dash: Option<DashRule> = table.part("dash", DashRule::read)?,
        pub pickup_reach: Length => metres(0.0..=100.0),
        pub shelter: Ticks => seconds(),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct DashRule(table) {
        pub speed: Decimal => decimal(0.0..=30.0),
        pub lasts: Ticks => ticks(0.0..=2.0),
        /// From its start.
        pub cooldown: Ticks => period(),
        /// How far to each side it throws monsters.
        pub parts: Length => metres(0.0..=8.0),
    }
}

table! {
    #[derive(Debug, Default)]
    pub(crate) struct Downs(table) {
        pub fire_rate: Decimal => fraction(),
        pub revive_range: Length => metres(0.0..=100.0),
        pub revive_time: Ticks => period(),
        pub revive_health: Decimal => decimal(0.01..=1.0),
        pub held_wave_health: Decimal => decimal(0.01..=1.0),
        pub alone_time: Ticks => period(),
        pub grace: Ticks => seconds(),
    }
}

/// How many steps `amount` pays for when each costs `more` than the last, and what the next lacks.
pub(crate) fn steps_paid(amount: u64, first: u32, more: u32) -> (u32, u64) {
    let cost = |steps: u32| {
        u128::from(steps) * u128::from(first)
            + u128::from(steps) * u128::from(steps.saturating_sub(1)) / 2 * u128::from(more)
    };
    let steps = (0..31)
        .rev()
        .map(|bit| 1 << bit)
        .fold(0, |steps, bit| if cost(steps | bit) <= amount.into() { steps | bit } else { steps });
    (steps, cost(steps + 1).saturating_sub(amount.into()) as u64)
}

table! {
    #[derive(Debug)]
    pub(crate) struct CareerRules(table) {
        pub kill: u32 => count(0..=10_000),
        pub wave: u32 => count(0..=10_000),
        pub dawn: u32 => count(0..=100_000),
        pub level_step: u32 => count(1..=100_000),
    }
}

impl CareerRules {
    /// The level, and the XP that the next still needs.
    pub fn level(&self, xp: u64) -> (u32, u64) {
        let (gained, lacking) = steps_paid(xp, self.level_step, self.level_step);
        (gained + 1, lacking)
    }
}

table! {
    #[derive(Debug, Default)]
    pub(crate) struct Bots(table) {
        pub think_every: Ticks => period(),
        pub aim_error: Decimal => fraction(),
        pub aim_time: Ticks => seconds(),
        pub weak_spot_chance: Chance = table.get("weak_spot_chance")?.fraction()?.exact().chance(),
        pub dodge_chance: Chance = table.get("dodge_chance")?.fraction()?.exact().chance(),
        pub wary_gap: Length => metres(0.0..=30.0),
        pub lapses_a_wave: Decimal => fraction(),
        pub most_lapses: Decimal => fraction(),
        pub lapse_time: Ticks => period(),
    }
}
