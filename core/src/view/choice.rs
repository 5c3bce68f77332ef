//! What the Elementalist is asked to choose between.

use crate::battle::Battle;
use crate::modes::horde::{Occasion, Prize};

/// One thing that he can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionView {
    /// What it is.
    pub prize: Prize,
    /// The rank or level that it would reach, or how many he would then hold.
    pub level: u32,
    /// In coins at the merchant's, and in Essence for a revive.
    pub price: u32,
    /// He can pay for it.
    pub is_affordable: bool,
}

/// What the Elementalist is asked. It is answered with [`Choose`](crate::Command::Choose).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChoiceView {
    /// Why he is asked.
    pub occasion: Occasion,
    /// By the place that the answer names.
    pub options: Vec<OptionView>,
    /// He can [take none](crate::Command::Pass).
    pub can_pass: bool,
    /// He can have it [dealt again](crate::Command::Reroll).
    pub can_reroll: bool,
    /// How many more wait behind it.
    pub queued: u32,
}

impl Battle {
    /// A school comes before all else. A game with one player should stand still while there is a choice.
    pub fn choice(&self, seat: usize) -> Option<ChoiceView> {
        let caster = self.state.wardens.get(seat)?.caster.as_deref().filter(|_| !self.phase().is_final())?;
        let schools = caster.schools_offered(self.lore());
        if schools.is_empty() {
            return self.horde()?.choice(self, seat);
        }
        let option = |school: usize| OptionView {
            prize: Prize::School(school),
            level: caster.rank(school) as u32 + 1,
            price: 0,
            is_affordable: true,
        };
        Some(ChoiceView {
            occasion: Occasion::School,
            options: schools.into_iter().map(option).collect(),
            can_pass: false,
            can_reroll: false,
            queued: caster.picks_owed(self.lore()) as u32 - 1
                + self.horde().map_or(0, |horde| horde.choices_owed(seat)),
        })
    }
}
