//! The party's XP, and the level that it has reached.

use super::Horde;
use crate::battle::Common;
use crate::exact::{Decimal, Exact};
use crate::notice::Notice;
use crate::rules::steps_paid;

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

    pub(super) fn gain_xp(&mut self, common: &mut Common, xp: u64) {
        let before = self.level();
        let parts = Exact::new(xp.into(), 1) * (Decimal::ONE + self.curse().xp) * XP_PARTS;
        self.state.xp = self.state.xp.saturating_add(parts.wide_floor().try_into().unwrap_or(u64::MAX)).min(1 << 50);
        common.notices.extend((before + 1..=self.level()).map(Notice::LevelledUp));
    }
}
