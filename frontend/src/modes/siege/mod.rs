//! The siege: a fort that is built by day and held by night, seen from above.

mod command_line;
mod hud;
mod input;
mod scene;
mod screens;
mod sounds;

use super::prelude::*;
use crate::saves::Campaign;
use glam::Vec2;
use throng_compute::units::Ticks;
use throng_core::modes::siege::Siege;

#[derive(Default)]
pub struct SiegeMode {
    /// The last plot that the held button built on.
    placed: Option<Vec2>,
    /// Whether the player last asked to work or to stop, and when.
    work_asked: (bool, Ticks),
}

fn state(battle: &Battle) -> &Siege {
    battle.siege().expect("a mode is shown only its own games")
}

impl Mode for SiegeMode {
    fn plays_elementalist(&self, options: &Options) -> bool {
        options.elementalist
    }

    fn is_resumed_from(&self, battle: &Battle, campaign: &Campaign) -> bool {
        (campaign.seed, campaign.night) == (battle.seed(), state(battle).night().0)
    }
}
