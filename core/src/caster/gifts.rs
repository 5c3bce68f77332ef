//! What a player brings to a run from earlier ones.

use crate::rules::Lore;
use serde::{Deserialize, Serialize};

/// It travels in a [command](crate::Command::Attune), so every replay and guest has it. Things are numbered as in the
/// rules. A number past them counts for nothing, and a level past its cap as the cap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gifts {
    /// A bit for each school and each spell that has been paid for.
    pub schools: u16,
    pub spells: u64,
    /// A bit for each spell whose path can be offered.
    pub might: u64,
    pub breadth: u64,
    pub signature: u8,
    /// The signature's lifetime procs.
    pub mastery: u16,
    /// By passive.
    pub half_steps: [u8; Self::MOST_PASSIVES],
    pub arsenal: u8,
    pub ascension: u8,
    /// He starts with this passive's greater charm.
    pub mystic_card: Option<u8>,
    /// He has the Essence for a revive.
    pub can_revive: bool,
}

impl Gifts {
    pub const MOST_PASSIVES: usize = 12;
    pub(crate) const MOST_HALF_STEPS: u8 = 5;
    pub(crate) const MOST_ARSENAL: u8 = 2;
    pub(crate) const MOST_ASCENSION: u8 = 5;

    pub(crate) fn has_school(&self, lore: &Lore, school: usize) -> bool {
        lore.schools[school].price == 0 || self.schools >> school & 1 == 1
    }

    pub(crate) fn has_spell(&self, lore: &Lore, spell: usize) -> bool {
        lore.spells[spell].price == 0 || self.spells >> spell & 1 == 1
    }
}
