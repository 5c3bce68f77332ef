//! The rules of the wardens themselves: body, falls, career, and how well bots play.

use super::Read;
use crate::config::Table;
use crate::exact::Decimal;
use throng_compute::units::{Length, Ticks};
use throng_compute::{Chance, HeroShape};

#[derive(Debug, Default)]
pub(crate) struct HeroRules {
    pub health: Decimal,
    pub speed: Decimal,
    pub top_speed: Decimal,
    pub shape: HeroShape,
    pub weak_spot: Decimal,
    pub shield: Ticks,
    pub pickup_reach: Length,
    pub shelter: Ticks,
}

impl HeroRules {
    pub fn read(hero: &Table) -> Read<Self> {
        Ok(Self {
            health: hero.get("health")?.decimal(1.0..=1e6)?,
            speed: hero.get("speed")?.decimal(0.0..=30.0)?,
            top_speed: hero.get("top_speed")?.decimal(0.0..=30.0)?,
            shape: HeroShape {
                radius: hero.get("radius")?.metres(0.05..=2.0)?,
                muzzle_height: hero.get("muzzle_height")?.metres(0.05..=4.0)?,
                muzzle_ahead: hero.get("muzzle_ahead")?.metres(0.0..=2.0)?,
            },
            weak_spot: hero.get("weak_spot")?.decimal(0.0..=100.0)?,
            shield: hero.get("shield")?.seconds()?,
            pickup_reach: hero.get("pickup_reach")?.metres(0.0..=100.0)?,
            shelter: hero.get("shelter")?.seconds()?,
        })
    }
}

#[derive(Debug, Default)]
pub(crate) struct Downs {
    pub fire_rate: Decimal,
    pub revive_range: Length,
    pub revive_time: Ticks,
    pub revive_health: Decimal,
    pub held_wave_health: Decimal,
    pub alone_time: Ticks,
    pub grace: Ticks,
}

impl Downs {
    pub fn read(downs: &Table) -> Read<Self> {
        Ok(Self {
            fire_rate: downs.get("fire_rate")?.fraction()?,
            revive_range: downs.get("revive_range")?.metres(0.0..=100.0)?,
            revive_time: downs.get("revive_time")?.period()?,
            revive_health: downs.get("revive_health")?.decimal(0.01..=1.0)?,
            held_wave_health: downs.get("held_wave_health")?.decimal(0.01..=1.0)?,
            alone_time: downs.get("alone_time")?.period()?,
            grace: downs.get("grace")?.seconds()?,
        })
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

#[derive(Debug)]
pub(crate) struct CareerRules {
    pub kill: u32,
    pub wave: u32,
    pub dawn: u32,
    pub level_step: u32,
}

impl CareerRules {
    pub fn read(career: &Table) -> Read<Self> {
        Ok(Self {
            kill: career.get("kill")?.count(0..=10_000)?,
            wave: career.get("wave")?.count(0..=10_000)?,
            dawn: career.get("dawn")?.count(0..=100_000)?,
            level_step: career.get("level_step")?.count(1..=100_000)?,
        })
    }

    /// The level, and the XP that the next still needs.
    pub fn level(&self, xp: u64) -> (u32, u64) {
        let (gained, lacking) = steps_paid(xp, self.level_step, self.level_step);
        (gained + 1, lacking)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Bots {
    pub think_every: Ticks,
    pub aim_error: Decimal,
    pub aim_time: Ticks,
    pub weak_spot_chance: Chance,
    pub dodge_chance: Chance,
    pub wary_gap: Length,
    pub lapses_a_wave: Decimal,
    pub most_lapses: Decimal,
    pub lapse_time: Ticks,
}

impl Bots {
    pub fn read(bots: &Table) -> Read<Self> {
        Ok(Self {
            think_every: bots.get("think_every")?.period()?,
            aim_error: bots.get("aim_error")?.fraction()?,
            aim_time: bots.get("aim_time")?.seconds()?,
            weak_spot_chance: bots.get("weak_spot_chance")?.fraction()?.exact().chance(),
            lapses_a_wave: bots.get("lapses_a_wave")?.fraction()?,
            most_lapses: bots.get("most_lapses")?.fraction()?,
            lapse_time: bots.get("lapse_time")?.period()?,
            wary_gap: bots.get("wary_gap")?.metres(0.0..=30.0)?,
            dodge_chance: bots.get("dodge_chance")?.fraction()?.exact().chance(),
        })
    }
}
