//! The screens. Each paints itself from what it is shown, and says what the player wishes.

mod canvas;
pub mod end;
mod hand;
pub mod hud;
mod keys;
pub mod menu;
pub mod options;
pub mod pages;
pub mod pause;
mod pen;
pub mod performance;
pub mod stress;
mod theme;
mod widgets;

pub use canvas::{Canvas, SMALLEST_SCREEN};
pub use keys::Keys;

use throng_core::Command;

/// What can lie over the menu or a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Pause,
    Options,
    Help,
    Credits,
    Stress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Play,
    Open(Sheet),
    Close,
    /// Ends the run, and shows its end.
    GiveUp,
    ToMenu,
    Quit,
    Command(Command),
    Fold,
    /// Starts or stops the Stress screen's measurement.
    Measure,
}
