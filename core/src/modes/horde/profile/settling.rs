//! Pays a run's result into a profile. A run can be settled any number of times, and pays only what is new.

use super::goals::Attempt;
use super::standing::ProfileRules;
use super::{Contract, Date, Feats, Longest, Period, Profile, RUNS_REMEMBERED, Tally, Wallet};
use crate::modes::horde::RunResult;
use crate::modes::horde::rules::ProgressRules;
use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const WEEKS_REMEMBERED: usize = 520;

/// All that one run has changed, over every time that it was settled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunRewards {
    /// Those picked up, less those spent at the merchant's.
    pub coins: u64,
    /// For the minutes survived.
    pub wage: u64,
    /// On a revive.
    pub essence_spent: u64,
    pub contracts: Option<ContractsMet>,
    /// Which of its arena's farms it was, and what that paid.
    pub farm: Option<(u32, Wallet)>,
    /// Only those that it advanced.
    pub missions: Vec<MissionChange>,
    pub achievements: Vec<String>,
    pub for_achievements: Wallet,
    pub opened_arena: Option<String>,
    pub opened_danger: Option<u32>,
    /// The tier that the player's signature has risen to.
    pub signature_tier: Option<u32>,
    pub landmarks: Vec<String>,
    /// How many entries of the Bestiary and the Collection are new.
    pub discoveries: u32,
    pub is_longest_of_week: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContractsMet {
    /// The lowest tier that it paid, and the highest.
    pub tiers: [u32; 2],
    /// The highest one's target, at density 1.
    pub kills: u64,
    pub reward: Wallet,
    /// The arena has no more.
    pub is_last: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissionChange {
    pub name: String,
    pub progress: u64,
    /// Nothing, unless it was completed.
    pub reward: Wallet,
}

/// How much of a run has been paid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settled {
    run: String,
    tally: Tally,
    procs: u64,
    slain: BTreeMap<String, u64>,
    #[serde(rename = "reckoning")]
    rewards: RunRewards,
}

/// Raises what has been paid to `now`, and gives the rise.
fn rise(paid: &mut u64, now: impl Into<u64>) -> u64 {
    let rise = now.into().saturating_sub(*paid);
    *paid += rise;
    rise
}

fn add(total: &mut u64, more: u64) {
    *total = total.saturating_add(more);
}

impl Profile {
    /// For the farm of this number in an arena, if it were the next.
    pub(super) fn farm_reward(&self, progress: &ProgressRules, farm: u32) -> Wallet {
        let is_very_first = farm == 1 && self.arenas.values().all(|record| record.farms == 0);
        progress.farms.first.times(is_very_first.into()) + Wallet::cores(progress.farms.cores_at.contains(&farm).into())
    }

    /// A continued run may spend coins that it has paid already, and those are taken back.
    fn settle_purse(&mut self, result: &RunResult, rewards: &mut RunRewards) {
        let taken_back = rewards.coins.saturating_sub(result.coins).min(self.balance().coins);
        rewards.coins -= taken_back;
        self.receive(Wallet::coins(rise(&mut rewards.coins, result.coins)));
        self.spend(Wallet::coins(taken_back));
    }

    fn settle_arena(
        &mut self,
        progress: &ProgressRules,
        result: &RunResult,
        is_new_win: bool,
        rewards: &mut RunRewards,
    ) {
        let farm = self.record(&result.arena).map_or(0, |record| record.farms).saturating_add(1);
        let mut reward = Wallet::NONE;
        if is_new_win && result.venture.infinity {
            reward = self.farm_reward(progress, farm);
            rewards.farm = Some((farm, reward));
        }
        let record = self.arenas.entry(result.arena.clone()).or_default();
        if is_new_win {
            record.wins = record.wins.saturating_add(1);
            record.farms = if result.venture.infinity { farm } else { record.farms };
        }
        (record.longest, record.most_kills) = (record.longest.max(result.seconds), record.most_kills.max(result.kills));
        rewards
            .landmarks
            .extend(result.landmarks.iter().filter(|&name| record.landmarks.insert(name.clone())).cloned());
        for &Contract { tier, kills, danger, reward: pay } in &progress.contracts {
            let is_met = result.kills >= kills && result.danger.max(1) >= danger;
            if tier > record.contract && is_met && !result.venture.infinity {
                let (first, earlier) = rewards.contracts.map_or((tier, Wallet::NONE), |met| (met.tiers[0], met.reward));
                let is_last = tier as usize == progress.contracts.len();
                rewards.contracts = Some(ContractsMet { tiers: [first, tier], kills, reward: earlier + pay, is_last });
                (record.contract, reward) = (tier, reward + pay);
            }
        }
        self.receive(reward);
    }

    fn settle_missions(&mut self, progress: &ProgressRules, new: Tally, today: Date, rewards: &mut RunRewards) {
        for mission in &progress.missions {
            let before = self.progress_in(mission, today);
            let progress = before.saturating_add(new.of(mission.measure)).min(mission.goal);
            if progress > before {
                self.missions.insert(mission.name.clone(), Attempt { since: mission.period.start(today), progress });
                let reward = mission.reward.times((progress == mission.goal).into());
                self.receive(reward);
                match rewards.missions.iter_mut().find(|change| change.name == mission.name) {
                    Some(change) => (change.progress, change.reward) = (progress, change.reward + reward),
                    None => rewards.missions.push(MissionChange { name: mission.name.clone(), progress, reward }),
                }
            }
        }
    }

    fn settle_sights(&mut self, result: &RunResult, settled: &mut Settled) {
        let known = self.slain.len() + self.seen.len();
        for (monster, count) in &result.slain {
            let more = rise(settled.slain.entry(monster.clone()).or_default(), *count);
            add(self.slain.entry(monster.clone()).or_default(), more);
        }
        self.seen.extend(result.seen.iter().cloned());
        let found = (self.slain.len() + self.seen.len() - known) as u32;
        settled.rewards.discoveries = settled.rewards.discoveries.saturating_add(found);
    }

    /// Returns whether it is the week's longest.
    fn settle_week(&mut self, result: &RunResult, today: Date) -> bool {
        let monday = Period::Week.start(today);
        if self.weeks.get(&monday).is_some_and(|longest| longest.seconds >= result.seconds) {
            return false;
        }
        let &RunResult { seconds, kills, level, is_won, .. } = result;
        let (arena, signature, is_infinity) = (result.arena.clone(), result.signature.clone(), result.venture.infinity);
        self.weeks.insert(monday, Longest { seconds, kills, level, arena, signature, is_infinity, is_won });
        while self.weeks.len() > WEEKS_REMEMBERED {
            self.weeks.pop_first();
        }
        true
    }

    /// The player's open arenas, and this signature's tier.
    fn unlocks(&self, rules: &Rules, signature: &str) -> (Vec<String>, Option<u32>) {
        let standing = self.under(rules);
        let (arenas, signatures) = (&standing.catalogue().arenas, &standing.catalogue().signatures);
        let open = (0..arenas.len()).filter(|&nth| standing.is_open(nth)).map(|nth| arenas[nth].name.to_owned());
        (open.collect(), signatures.iter().position(|&name| name == signature).map(|nth| standing.mastery(nth).tier))
    }

    fn take_settled(&mut self, run: &str, arena: &str) -> Settled {
        if let Some(known) = self.last_runs.iter().position(|settled| settled.run == run) {
            return self.last_runs.remove(known);
        }
        let record = self.arenas.entry(arena.into()).or_default();
        record.runs = record.runs.saturating_add(1);
        Settled { run: run.into(), ..Settled::default() }
    }

    /// `run` tells this run from every other. One that has not lasted a second is not counted.
    pub fn settle(&mut self, rules: &Rules, run: &str, result: &RunResult, today: Date) -> RunRewards {
        if result.seconds == 0 {
            return RunRewards::default();
        }
        let (progress, (were_open, tier_before)) =
            (ProfileRules::of(rules).progress, self.unlocks(rules, &result.signature));
        let mut settled = self.take_settled(run, &result.arena);
        if u64::from(result.seconds) >= settled.tally.seconds {
            self.settle_purse(result, &mut settled.rewards);
        }
        let mut count = |part: fn(&mut Tally) -> &mut u64, now: u64| {
            let new = rise(part(&mut settled.tally), now);
            add(part(&mut self.lifetime), new);
            new
        };
        let new = Tally {
            kills: count(|tally| &mut tally.kills, result.kills),
            seconds: count(|tally| &mut tally.seconds, result.seconds.into()),
            wins: count(|tally| &mut tally.wins, result.is_won.into()),
            ultimates: count(|tally| &mut tally.ultimates, result.ultimates_cast.into()),
        };
        add(self.mastery.entry(result.signature.clone()).or_default(), rise(&mut settled.procs, result.procs));
        self.settle_sights(result, &mut settled);

        let rewards = &mut settled.rewards;
        self.spend(Wallet::essence(rise(&mut rewards.essence_spent, result.essence_spent)));
        self.settle_arena(progress, result, new.wins > 0, rewards);
        self.receive(Wallet::coins(rise(&mut rewards.wage, result.wage)));
        self.settle_missions(progress, new, today, rewards);
        self.earn_achievements(rules, rewards);
        rewards.is_longest_of_week |= new.seconds > 0 && self.settle_week(result, today);
        let (mut open, tier) = self.unlocks(rules, &result.signature);
        rewards.opened_arena = rewards.opened_arena.take().or_else(|| {
            open.retain(|arena| !were_open.contains(arena));
            open.pop()
        });
        rewards.signature_tier = tier.filter(|_| tier > tier_before).or(rewards.signature_tier);

        self.remember(settled)
    }

    fn remember(&mut self, settled: Settled) -> RunRewards {
        let rewards = settled.rewards.clone();
        self.last_runs.push(settled);
        self.last_runs.drain(..self.last_runs.len().saturating_sub(RUNS_REMEMBERED));
        rewards
    }

    /// For a run of any mode, after any [`settle`](Self::settle). Gives all that the run has changed, if anything.
    pub fn settle_feats(&mut self, rules: &Rules, run: &str, feats: Feats) -> Option<RunRewards> {
        let known = self.last_runs.iter().position(|settled| settled.run == run);
        let mut settled =
            known.map_or(Settled { run: run.into(), ..Settled::default() }, |nth| self.last_runs.remove(nth));
        settled.rewards.opened_danger = self.raise_bests(feats).or(settled.rewards.opened_danger);
        self.earn_achievements(rules, &mut settled.rewards);
        (known.is_some() || settled.rewards != RunRewards::default()).then(|| self.remember(settled))
    }
}

impl RunRewards {
    /// All that the run has added to the player's balance, before any revive.
    pub fn earned(&self) -> Wallet {
        let rewards = (self.contracts.map(|met| met.reward).into_iter())
            .chain(self.farm.map(|farm| farm.1))
            .chain(self.missions.iter().map(|change| change.reward));
        rewards.fold(Wallet::coins(self.coins.saturating_add(self.wage)) + self.for_achievements, |sum, reward| {
            sum + reward
        })
    }
}
