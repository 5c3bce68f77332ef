//! The horde: Elementalists in an arena, seen from above, with a home between runs.

mod command_line;
pub mod home;
mod hud;
mod input;
mod pause;
mod scene;
mod screens;
pub mod sounds;
pub mod story;

use super::prelude::*;
use sounds::Sounds;
use story::Story;
use throng_core::modes::horde::{Catalogue, Horde};

#[derive(Default)]
pub struct HordeMode {
    story: Story,
    sounds: Sounds,
}

fn state(battle: &Battle) -> &Horde {
    battle.horde().expect("a mode is shown only its own games")
}

fn catalogue(rules: &Rules) -> Catalogue<'_> {
    rules.catalogue().expect("a mode is shown only its own rules")
}

impl Mode for HordeMode {
    fn plays_elementalist(&self, _: &Options) -> bool {
        true
    }

    fn venture(&self, player: PlayerView) -> Venture {
        player.standing().venture()
    }
}
