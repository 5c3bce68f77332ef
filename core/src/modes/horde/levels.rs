//! The party's XP, and the level that it has reached.

use super::Horde;
use crate::battle::Common;
use crate::content::monsters::{self, Strength};
use crate::exact::{Decimal, Exact};
use crate::notice::Notice;
use crate::rules::{Density, Item, steps_paid};
use throng_compute::Content;

/// XP counts in this many parts, so that a curse's share of one gem is kept.
const XP_PARTS: u32 = 100;
pub(super) const MOST_LEVELS: u32 = 1000;

impl Horde {
    fn levels_paid(&self) -> (u32, u64) {
        let step = self.rules.run.xp_a_level * XP_PARTS;
        steps_paid(self.state.xp, step, step)
    }

    pub(crate) fn level(&self) -> u32 {
        (self.levels_paid().0 + 1).min(MOST_LEVELS)
    }

    /// The XP gained in this level, and all that it takes.
    pub(crate) fn level_progress(&self) -> (u64, u64) {
        let (paid, lacking) = self.levels_paid();
        let needed = u64::from(paid + 1) * u64::from(self.rules.run.xp_a_level * XP_PARTS);
        (needed - lacking, needed)
    }

    pub(crate) fn xp(&self) -> f64 {
        self.state.xp as f64 / f64::from(XP_PARTS)
    }

    /// As if the party had just reached it, and had made its choices on the way.
    pub(crate) fn set_level(&mut self, level: u32) {
        self.state.xp = u64::from(level * (level - 1) / 2) * u64::from(self.rules.run.xp_a_level * XP_PARTS);
        self.state.heroes.iter_mut().for_each(|progress| progress.level = level);
    }

    pub(super) fn showers_gems(&self, common: &Common) -> bool {
        self.rules.run.gem_shower.is_some() && common.density.monsters > 1
    }

    /// Gives every monster its own chance of a gem again. Gems then count in parts, one for each monster of the density.
    pub(super) fn shower_gems(&self, common: &Common, content: &mut Content) {
        let plain =
            Strength { wave: 1, heroes: common.party.heroes.len() as u32, has_waves: false, density: Density::PLAIN };
        let is_boss = Vec::from_iter(content.kinds.iter().map(|kind| kind.is_boss));
        let rules = content.drops.iter_mut().zip(monsters::content(&common.rules, &plain).drops);
        for (rule, plain) in rules.filter(|(rule, _)| rule.items.contains(&(Item::Gem as u8))) {
            *rule = plain;
            for (odds, _) in rule.odds.iter_mut().zip(&is_boss).filter(|(_, is_boss)| **is_boss) {
                odds.value = odds.value.saturating_mul(common.density.monsters);
            }
        }
    }

    /// The heroes take turns.
    pub(super) fn pull_gems(&self, common: &mut Common) {
        let Some(every) = self.rules.run.gem_shower.filter(|_| self.showers_gems(common)) else { return };
        let mut exposed = Vec::from_iter(common.party.heroes.iter_mut().filter(|hero| hero.is_exposed()));
        if self.state.time.is_multiple_of(every) && !exposed.is_empty() {
            let turn = (self.state.time / every) as usize % exposed.len();
            exposed[turn].pulls |= Item::Gem.bit();
        }
    }

    /// How much of a gem's value makes one point of XP.
    pub(super) fn gem_parts(&self, common: &Common) -> u32 {
        if self.showers_gems(common) { common.density.monsters } else { 1 }
    }

    pub(super) fn take_gems(&mut self, common: &mut Common, value: u64) {
        let xp = Exact::new(value.into(), self.gem_parts(common).into());
        self.gain_xp(common, xp);
    }

    pub(super) fn gain_xp(&mut self, common: &mut Common, xp: Exact) {
        let before = self.level();
        let parts = xp * (Decimal::ONE + self.curse().xp) * XP_PARTS;
        self.state.xp = self.state.xp.saturating_add(parts.wide_floor().try_into().unwrap_or(u64::MAX)).min(1 << 50);
        common.notices.extend((before + 1..=self.level()).map(Notice::LevelledUp));
    }
}
