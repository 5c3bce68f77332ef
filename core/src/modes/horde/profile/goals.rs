//! Contracts and missions, and how near the player is to each.

use super::{Date, Profile, Standing, Tally, Wallet};
use crate::modes::horde::Venture;
use crate::modes::horde::rules::Mission;
use chrono::{Datelike, Days};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Kills,
    Seconds,
    Wins,
    Ultimates,
    /// The highest tier in any arena.
    Contracts,
    /// Of one monster.
    Slain,
    /// How many the player has found.
    Evolutions,
    Combos,
    Landmarks,
    /// The most in one run of a mode.
    Waves,
    Reactions,
    /// The highest that a mode has been won at.
    Danger,
}

impl Measure {
    pub(crate) const NAMED: [(&str, Self); 12] = [
        ("kills", Self::Kills),
        ("seconds", Self::Seconds),
        ("wins", Self::Wins),
        ("ultimates", Self::Ultimates),
        ("contracts", Self::Contracts),
        ("slain", Self::Slain),
        ("evolutions", Self::Evolutions),
        ("combos", Self::Combos),
        ("landmarks", Self::Landmarks),
        ("waves", Self::Waves),
        ("reactions", Self::Reactions),
        ("danger", Self::Danger),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day,
    /// From Monday.
    Week,
}

impl Period {
    /// The first day of the one that holds this date.
    pub(super) fn start(self, date: Date) -> Date {
        let days_in = if self == Self::Week { date.weekday().num_days_from_monday() } else { 0 };
        date.checked_sub_days(Days::new(days_in.into())).unwrap_or(date)
    }

    /// This date among them.
    fn days_left(self, date: Date) -> u32 {
        if self == Self::Week { 7 - date.weekday().num_days_from_monday() } else { 1 }
    }
}

/// A mission in the last period that it advanced in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub since: Date,
    pub progress: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contract {
    /// From 1.
    pub tier: u32,
    pub kills: u64,
    /// The least that the run must be at.
    pub danger: u32,
    pub reward: Wallet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissionView<'a> {
    pub name: &'a str,
    pub period: Period,
    pub measure: Measure,
    /// It stops at the goal, which pays at once.
    pub progress: u64,
    pub goal: u64,
    pub reward: Wallet,
    /// Today among them.
    pub days_left: u32,
}

impl Tally {
    pub(super) fn of(self, measure: Measure) -> u64 {
        match measure {
            Measure::Kills => self.kills,
            Measure::Seconds => self.seconds,
            Measure::Wins => self.wins,
            Measure::Ultimates => self.ultimates,
            _ => 0,
        }
    }
}

impl Profile {
    pub(super) fn progress_in(&self, mission: &Mission, today: Date) -> u64 {
        let attempt = self.missions.get(&mission.name).filter(|attempt| attempt.since == mission.period.start(today));
        attempt.map_or(0, |attempt| attempt.progress.min(mission.goal))
    }
}

impl<'a> Standing<'a> {
    /// Every tier, with the kills that it needs at this density.
    pub fn contracts(&self, density: u32) -> Vec<Contract> {
        let scaled = |contract: &Contract| Contract { kills: contract.kills * u64::from(density), ..*contract };
        self.tables.progress.contracts.iter().map(scaled).collect()
    }

    /// The one to aim for with this many of the party's kills. Infinity has none, nor has an arena whose last is met.
    pub fn active_contract(&self, venture: Venture, density: u32, kills: u64) -> Option<Contract> {
        let arena = self.tables.catalogue.arenas.get(usize::from(venture.arena)).filter(|_| !venture.infinity)?;
        let paid = self.profile.record(arena.name).map_or(0, |record| record.contract);
        self.contracts(density).into_iter().find(|contract| contract.tier > paid && contract.kills > kills)
    }

    /// The next farm of this arena that pays, counted from 1, and its reward.
    pub fn next_farm(&self, arena: usize) -> Option<(u32, Wallet)> {
        let farms = self.profile.record(self.tables.catalogue.arenas.get(arena)?.name).map_or(0, |record| record.farms);
        let next = farms.saturating_add(1);
        let later = self.tables.progress.farms.cores_at.iter().copied().filter(|&farm| farm > next);
        let mut rewards =
            std::iter::once(next).chain(later).map(|farm| (farm, self.profile.farm_reward(self.tables.progress, farm)));
        rewards.find(|farm| farm.1 != Wallet::NONE)
    }

    pub fn missions(&self, today: Date) -> Vec<MissionView<'a>> {
        let view = |mission: &'a Mission| MissionView {
            name: &mission.name,
            period: mission.period,
            measure: mission.measure,
            progress: self.profile.progress_in(mission, today),
            goal: mission.goal,
            reward: mission.reward,
            days_left: mission.period.days_left(today),
        };
        self.tables.progress.missions.iter().map(view).collect()
    }
}
