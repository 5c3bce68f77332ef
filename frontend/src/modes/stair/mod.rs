//! The stair: a tower defence with no heroes, seen from above.

mod command_line;
mod hud;
mod input;
mod scene;
mod screens;

use super::prelude::*;
use throng_core::modes::stair::Stair;

#[derive(Default)]
pub struct StairMode {
    /// The seconds until a held direction moves the cursor again.
    next_step: Option<f32>,
}

fn state(battle: &Battle) -> &Stair {
    battle.stair().expect("a mode is shown only its own games")
}

impl Mode for StairMode {}
