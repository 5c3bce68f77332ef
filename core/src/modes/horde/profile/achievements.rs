//! Achievements in every mode, what they unlock, and the levels of danger that wins open.

use super::{Measure, Profile, RunRewards, Standing, Wallet};
use crate::battle::{Battle, Outcome};
use crate::modes::horde::rules::Achievement;
use crate::rules::Rules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Bests {
    waves: u32,
    reactions: u64,
    /// 0 before a win.
    danger: u32,
}

/// What a run of any mode has come to so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub mode: &'static str,
    pub waves: u32,
    pub reactions: u64,
    /// The danger that it was won at, if it was, and the highest that its rules have.
    pub won_at: Option<u32>,
    pub top_danger: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AchievementView<'a> {
    pub name: &'a str,
    pub measure: Measure,
    /// A mode or a monster.
    pub subject: Option<&'a str>,
    pub progress: u64,
    pub goal: u64,
    /// The passive whose greater charm its Mystic Card gives.
    pub card: Option<usize>,
    pub weapon: Option<usize>,
    pub signature: Option<usize>,
    pub reward: Wallet,
    pub is_earned: bool,
    pub is_equipped: bool,
}

impl Feats {
    /// One who came late is not credited with the waves before that.
    pub fn of(battle: &Battle, seat: usize) -> Self {
        let (common, rules) = (&battle.common, battle.rules());
        let hero = common.party.heroes.get(seat);
        Self {
            mode: rules.mode(),
            waves: hero.map_or(common.clock.waves_held, |hero| hero.record.waves_held),
            reactions: common.party.reactions.iter().map(|pair| pair.count).sum::<u64>(),
            won_at: (battle.outcome() == Outcome::Won && battle.owed(seat).won).then(|| rules.danger()),
            top_danger: rules.dangers().len() as u32 + 1,
        }
    }
}

impl Profile {
    fn bests_in(&self, mode: &str) -> Bests {
        let bests = self.bests.get(mode).copied().unwrap_or_default();
        // The horde's wins were counted before it had levels of danger.
        Bests { danger: bests.danger.max((mode == "horde" && self.lifetime.wins > 0).into()), ..bests }
    }

    /// The highest that the player can choose under these rules. A win opens the next.
    pub fn open_danger(&self, rules: &Rules) -> u32 {
        self.bests_in(rules.mode()).danger.min(rules.dangers().len() as u32) + 1
    }

    /// Returns the level of danger that it opens.
    pub(super) fn raise_bests(&mut self, feats: Feats) -> Option<u32> {
        let (was, won_at) = (self.bests_in(feats.mode), feats.won_at.unwrap_or(0));
        let stored = self.bests.get(feats.mode).map_or(0, |bests| bests.danger);
        let (waves, reactions) = (was.waves.max(feats.waves), was.reactions.max(feats.reactions));
        let now = Bests { waves, reactions, danger: was.danger.max(won_at) };
        if now != Bests::default() {
            self.bests.insert(feats.mode.into(), now);
        }
        (won_at > stored && won_at < feats.top_danger).then_some(won_at + 1)
    }

    pub(super) fn earn_achievements(&mut self, rules: &Rules, rewards: &mut RunRewards) {
        let all = self.under(rules).achievements();
        let mut has_card = all.iter().any(|each| each.is_earned && each.card.is_some());
        let met = all.iter().filter(|each| !each.is_earned && each.progress == each.goal);
        for (name, card, reward) in Vec::from_iter(met.map(|each| (each.name.to_owned(), each.card, each.reward))) {
            if card.is_some() && !std::mem::replace(&mut has_card, true) {
                self.choices.mystic_card = Some(name.clone());
            }
            self.receive(reward);
            self.achievements.insert(name.clone());
            rewards.achievements.push(name);
            rewards.for_achievements = rewards.for_achievements + reward;
        }
    }
}

impl<'a> Standing<'a> {
    fn progress_to(&self, achievement: &Achievement) -> u64 {
        let (profile, catalogue, subject) =
            (self.profile, self.catalogue(), achievement.subject.as_deref().unwrap_or(""));
        let records = || profile.arenas.values();
        let progress = match achievement.measure {
            Measure::Contracts => records().map(|record| record.contract.into()).max().unwrap_or(0),
            Measure::Landmarks => records().map(|record| record.landmarks.len() as u64).sum(),
            Measure::Slain => profile.slain(subject),
            Measure::Evolutions => {
                let weapons = catalogue.weapons.iter().zip(&catalogue.evolutions);
                weapons.filter(|(name, way)| way.is_some() && profile.has_seen("weapon", name)).count() as u64
            }
            Measure::Combos => {
                let combos = self.spells().iter().filter(|spell| spell.combo.is_some());
                combos.filter(|spell| profile.has_seen("spell", spell.name)).count() as u64
            }
            Measure::Waves => profile.bests_in(subject).waves.into(),
            Measure::Reactions => profile.bests_in(subject).reactions,
            Measure::Danger => profile.bests_in(subject).danger.into(),
            measure => profile.lifetime.of(measure),
        };
        progress.min(achievement.goal)
    }

    pub fn achievements(&self) -> Vec<AchievementView<'a>> {
        let view = |achievement: &'a Achievement| {
            let &Achievement { ref name, measure, goal, card, weapon, signature, reward, .. } = achievement;
            let is_earned = self.profile.achievements.contains(name);
            AchievementView {
                name,
                measure,
                subject: achievement.subject.as_deref(),
                progress: if is_earned { goal } else { self.progress_to(achievement) },
                goal,
                card,
                weapon,
                signature,
                reward,
                is_earned,
                is_equipped: is_earned && self.profile.choices.mystic_card.as_ref() == Some(name),
            }
        };
        self.tables.progress.achievements.iter().map(view).collect()
    }

    fn unearned(&self) -> impl Iterator<Item = (usize, &'a Achievement)> {
        let all = self.tables.progress.achievements.iter().enumerate();
        all.filter(|(_, achievement)| !self.profile.achievements.contains(&achievement.name))
    }

    /// The achievement that it still waits for.
    pub fn signature_lock(&self, signature: usize) -> Option<usize> {
        let lock = self.unearned().find(|(_, achievement)| achievement.signature == Some(signature));
        lock.filter(|_| !self.profile.has_all_signatures).map(|lock| lock.0)
    }

    /// For [`Command::Withhold`](crate::Command::Withhold).
    pub fn locked_weapons(&self) -> u64 {
        self.unearned().filter_map(|(_, achievement)| achievement.weapon).fold(0, |bits, weapon| bits | 1 << weapon)
    }
}
