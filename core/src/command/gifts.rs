//! What a player brings to a run from earlier ones.

use serde::{Deserialize, Serialize};

/// What the Elementalist [brings](crate::Command::Attune) to a run from earlier ones. Write it with
/// `..Gifts::default()`.
///
/// Things are numbered as in the rules. A number past them counts for nothing, and a level past its cap as the cap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gifts {
    /// A bit for each school that has been paid for.
    pub schools: u16,
    /// A bit for each spell that has been paid for.
    pub spells: u64,
    /// A bit for each spell whose path of Might can be offered.
    pub might: u64,
    /// The same for the path of Breadth.
    pub breadth: u64,
    /// The one that the Elementalist carries.
    pub signature: u8,
    /// The signature's lifetime procs.
    pub mastery: u16,
    /// How far each passive is raised from the start.
    pub half_steps: [u8; Self::MOST_PASSIVES],
    /// How many more projectiles the Elementalist's staff and its darts throw.
    pub arsenal: u8,
    /// The Elementalist's level of Ascension.
    pub ascension: u8,
    /// The Elementalist starts with this passive's greater charm.
    pub mystic_card: Option<u8>,
    /// The Elementalist has the Essence for a revive.
    pub can_revive: bool,
}

impl Gifts {
    /// How many passives the rules can have.
    pub const MOST_PASSIVES: usize = 12;
    /// The cap on each of [`half_steps`](Self::half_steps).
    pub const MOST_HALF_STEPS: u8 = 5;
    /// The cap on [`arsenal`](Self::arsenal).
    pub const MOST_ARSENAL: u8 = 2;
    /// The cap on [`ascension`](Self::ascension).
    pub const MOST_ASCENSION: u8 = 5;
}
