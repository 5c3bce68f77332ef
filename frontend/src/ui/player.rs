//! What the screens are shown of a player's saves.

use crate::saves::Campaign;
use throng_core::Rules;
use throng_core::progress::profile::{Date, RunRewards, Standing};
use throng_core::progress::{Career, RunLedger};

#[derive(Clone, Copy)]
pub struct PlayerView<'a> {
    pub career: &'a Career,
    pub campaign: Option<&'a Campaign>,
    /// The player's own, so that a host's rules cannot drop from the save what they do not know.
    pub profile_rules: &'a Rules,
    pub today: Date,
}

impl<'a> PlayerView<'a> {
    pub fn standing(&self) -> Standing<'a> {
        self.career.profile.under(self.profile_rules)
    }
}

/// What a run has done to the player's saves so far.
#[derive(Clone, Copy)]
pub struct RunProgress<'a> {
    pub player: PlayerView<'a>,
    pub ledger: &'a RunLedger,
    pub rewards: Option<&'a RunRewards>,
    pub level_before: u32,
}
