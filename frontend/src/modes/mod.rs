//! What each mode adds to the front end. Shared code reaches a mode only through [`Mode`].
//!
//! Each part of that trait is declared beside the code that calls it, and implemented in one file of a mode's folder.

mod args;
mod command_line;
pub mod horde;
mod input;
mod night;
mod prelude;
mod siege;
mod stair;

pub use args::ModeArgs;
pub use command_line::{ModeCommandLine, Tally, Usage};
pub use input::{ModeInput, Press};

use crate::saves::Campaign;
use crate::ui::screens::{ListedMode, ModeList};
use prelude::*;
use throng_core::modes::ModeKind;

/// A game has a value of its own, which holds what the mode remembers from tick to tick.
pub trait Mode: ModeScene + ModeHud + ModeScreens + ModeInput + ModeCommandLine {
    fn plays_elementalist(&self, _options: &Options) -> bool {
        false
    }

    /// What the player's profile chooses for a solo run.
    fn venture(&self, _player: PlayerView) -> Venture {
        Venture::default()
    }

    /// Whether this game stands where that campaign was saved.
    fn is_resumed_from(&self, _battle: &Battle, _campaign: &Campaign) -> bool {
        false
    }
}

pub fn of(kind: ModeKind) -> Box<dyn Mode> {
    match kind {
        ModeKind::Night => Box::new(night::NightMode),
        ModeKind::Siege => Box::<siege::SiegeMode>::default(),
        ModeKind::Stair => Box::<stair::StairMode>::default(),
        ModeKind::Horde => Box::<horde::HordeMode>::default(),
    }
}

/// Each mode with its built-in rules, but for the one that `own` are of.
pub fn list(own: &Rules) -> ModeList {
    let rules = |kind: ModeKind| if kind == own.kind() { own } else { kind.rules() }.clone();
    let all = ModeKind::ALL.map(|kind| ListedMode { rules: rules(kind), screens: of(kind) }).into();
    ModeList { all, profile_rules: rules(ModeKind::Horde) }
}
