//! What a player keeps between horde runs, inside a [`Career`](crate::progress::Career).
//!
//! A [`Profile`] changes by [settling](Profile::settle) a run and by a [`ProfileAction`], and is read as a
//! [`Standing`].
//! It is saved by names, which outlast a change of rules. All else here goes by places in the rules' lists.

mod achievements;
mod actions;
mod goals;
mod settling;
mod shop;
mod standing;
#[cfg(test)]
mod tests;
mod wallet;

pub use achievements::{AchievementView, Feats};
pub use actions::ProfileAction;
pub use goals::{Contract, Measure, MissionView, Period};
pub use settling::{ContractsMet, MissionChange, RunRewards};
pub use shop::{PurchaseError, ShopItem, ShopItemView};
pub use standing::{Mastery, Standing};
pub use wallet::Wallet;

/// On the player's own calendar.
pub type Date = chrono::NaiveDate;

use crate::command::Gifts;
use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use settling::Settled;
use standing::ProfileRules;
use std::collections::{BTreeMap, BTreeSet};
use wallet::Balance;

/// An unfinished run can wait through this many others, and still not be paid twice when it is continued.
pub(crate) const RUNS_REMEMBERED: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    balance: Balance,
    /// The shop's, by passive.
    upgrades: BTreeMap<String, Upgrade>,
    arsenal: Upgrade,
    ascension: i64,
    /// Those paid for: `school.NAME`, `spell.NAME`, `might.SPELL` and `breadth.SPELL`.
    talents: BTreeSet<String>,
    /// Lifetime procs, by signature.
    mastery: BTreeMap<String, u64>,
    arenas: BTreeMap<String, ArenaRecord>,
    lifetime: Tally,
    missions: BTreeMap<String, goals::Attempt>,
    achievements: BTreeSet<String>,
    /// The most that one run has come to, by mode.
    bests: BTreeMap<String, achievements::Bests>,
    /// Files from before any signature was locked lack the key, and so keep them all.
    #[serde(default = "always")]
    has_all_signatures: bool,
    slain: BTreeMap<String, u64>,
    /// As [`RunResult::seen`](crate::modes::horde::RunResult::seen) names them.
    seen: BTreeSet<String>,
    /// By Monday.
    weeks: BTreeMap<Date, Longest>,
    choices: Choices,
    /// The latest runs, so that none is paid twice.
    last_runs: Vec<Settled>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Upgrade {
    level: i64,
    is_disabled: bool,
}

/// What has been done in one arena.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ArenaRecord {
    pub runs: u32,
    /// Farms among them.
    pub wins: u32,
    pub farms: u32,
    /// The highest tier that has paid.
    pub contract: u32,
    /// In seconds.
    pub longest: u32,
    pub most_kills: u64,
    pub landmarks: BTreeSet<String>,
}

/// A week's longest run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Longest {
    pub seconds: u32,
    pub kills: u64,
    pub level: u32,
    pub arena: String,
    pub signature: String,
    pub is_infinity: bool,
    pub is_won: bool,
}

/// What missions and achievements count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Tally {
    kills: u64,
    seconds: u64,
    wins: u64,
    ultimates: u64,
}

/// The last that the player made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Choices {
    arena: Option<String>,
    infinity: bool,
    rupture: bool,
    signature: Option<String>,
    /// By its achievement.
    mystic_card: Option<String>,
}

fn always() -> bool {
    true
}

impl Profile {
    /// For a career that was saved before there were profiles.
    pub(crate) fn of_old_career() -> Self {
        Self { has_all_signatures: true, ..Self::default() }
    }

    pub fn balance(&self) -> Wallet {
        self.balance.into()
    }

    fn receive(&mut self, amount: Wallet) {
        self.balance = (self.balance() + amount).into();
    }

    fn spend(&mut self, amount: Wallet) {
        self.balance = self.balance().less(amount).into();
    }

    /// Rules that are not horde's give their own schools and spells, and the built-in horde's figures for the rest.
    pub fn under<'a>(&'a self, rules: &'a Rules) -> Standing<'a> {
        Standing { profile: self, tables: ProfileRules::of(rules) }
    }

    /// What the player brings to a run under these rules, for [`Command::Attune`](crate::Command::Attune).
    pub fn gifts(&self, rules: &Rules, signature: usize) -> Gifts {
        self.under(rules).gifts(signature)
    }

    /// Mends an edited save, and refunds nothing. What is unlocked from the start is never saved, so no file can lack
    /// it.
    ///
    /// A level past these rules' cap, like a name that they lack, is kept for the rules under which it was bought.
    pub(crate) fn sanitise(&mut self, rules: &Rules) {
        let standing = self.under(rules);
        let tidy = |item: ShopItem, stored: &Upgrade| Upgrade {
            level: stored.level.max(0),
            is_disabled: stored.level > 0 && !standing.is_enabled(item),
        };
        let upgrades = self.upgrades.iter().map(|(name, stored)| {
            let nth = standing.tables.catalogue.passives.iter().position(|passive| passive == name);
            (name.clone(), nth.map_or(*stored, |nth| tidy(ShopItem::Passive(nth), stored)))
        });
        (self.upgrades, self.arsenal) =
            (upgrades.filter(|(_, upgrade)| upgrade.level > 0).collect(), tidy(ShopItem::Arsenal, &self.arsenal));
        (self.ascension, self.balance) = (self.ascension.max(0), self.balance().into());
    }

    /// How many of this monster the player has seen fall.
    pub fn slain(&self, monster: &str) -> u64 {
        self.slain.get(monster).copied().unwrap_or(0)
    }

    /// `shelf` is the first part of a name in [`RunResult::seen`](crate::modes::horde::RunResult::seen).
    pub fn has_seen(&self, shelf: &str, name: &str) -> bool {
        self.seen.contains(&format!("{shelf}.{name}"))
    }

    /// `None` until the player has played there.
    pub fn record(&self, arena: &str) -> Option<&ArenaRecord> {
        self.arenas.get(arena)
    }

    /// Newest first: each week's Monday, its longest run, and that run's rank among them all from 1.
    pub fn history(&self) -> Vec<(Date, &Longest, usize)> {
        let rank = |run: &Longest| 1 + self.weeks.values().filter(|other| other.seconds > run.seconds).count();
        self.weeks.iter().rev().map(|(&monday, run)| (monday, run, rank(run))).collect()
    }
}
