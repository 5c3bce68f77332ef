//! What is done to a profile, and what a run has earned for it.

use super::SoundEvent;
use crate::audio::Cue;
use throng_compute::units::{SECOND, Ticks};
use throng_core::progress::profile::{ProfileAction, RunRewards, ShopItem, Wallet};

/// The run's end has a fanfare of its own, which comes first.
const FIRST_REWARD_AFTER: Ticks = 2 * SECOND;

/// For one that was allowed.
pub fn of_profile_action(action: ProfileAction) -> Cue {
    match action {
        ProfileAction::Buy(ShopItem::Ascension) => Cue::Ascension,
        ProfileAction::Buy(ShopItem::School(_)) => Cue::Unlock,
        ProfileAction::Buy(ShopItem::Spell(_) | ShopItem::Might(_) | ShopItem::Breadth(_)) => Cue::Talent,
        ProfileAction::Buy(_) => Cue::Purchase,
        ProfileAction::Sell(_) => Cue::Refund,
        ProfileAction::Enable(_, false) | ProfileAction::Equip(None) => Cue::Stow,
        _ => Cue::Equip,
    }
}

/// Heard one a second, so that each can be told from the next.
#[derive(Default)]
pub struct RewardSounds(Vec<(Ticks, Cue)>);

impl RewardSounds {
    pub fn of(rewards: &RunRewards, now: Ticks) -> Self {
        let all = [
            (rewards.contracts.is_some(), Cue::Contract),
            (rewards.missions.iter().any(|mission| mission.reward != Wallet::NONE), Cue::Mission),
            (rewards.earned().cores > 0, Cue::Core),
            (rewards.opened_arena.is_some() || rewards.signature_tier.is_some(), Cue::Unlock),
            (!rewards.achievements.is_empty(), Cue::Achievement),
        ];
        let earned = all.into_iter().filter_map(|(is_earned, cue)| is_earned.then_some(cue));
        Self((now + FIRST_REWARD_AFTER..).step_by(SECOND as usize).zip(earned).collect())
    }

    pub fn due(&mut self, now: Ticks) -> impl Iterator<Item = SoundEvent> {
        self.0.extract_if(.., move |reward| reward.0 <= now).map(|reward| SoundEvent::new(reward.1))
    }
}
