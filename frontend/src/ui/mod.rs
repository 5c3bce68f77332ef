//! The screens. Each paints itself from what it is shown, and says what the player wishes.

mod canvas;
pub mod coop;
pub mod end;
mod figures;
mod focus;
mod hand;
pub mod home;
pub mod hud;
pub mod icons;
mod keys;
pub mod loading;
pub mod lobby;
pub mod menu;
pub mod options;
pub mod pages;
pub mod pause;
mod pause_build;
mod pen;
pub mod performance;
mod prizes;
mod rebinding;
pub mod replace;
pub mod replays;
mod set_up;
pub mod story;
pub mod stress;
mod theme;
mod tiles;
pub mod trouble;
mod typing;
pub mod watch;
mod widgets;

pub use canvas::{Canvas, SMALLEST_SCREEN};
pub use keys::Keys;

use crate::presentation::choosing::Answer;
use throng_core::Command;
use throng_core::progress::profile::ProfileAction;

/// What can lie over the menu or a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Pause,
    Options,
    Help,
    Credits,
    Stress,
    Coop,
    Lobby,
    /// Asks before a new run replaces one that could go on.
    Replace(replace::RunStart),
    Replays,
    Watch,
    Home(home::Page),
}

/// What a player may do to the run that she is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Alone,
    Host,
    Guest { can_go_back: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyWish {
    Host,
    Join,
    /// The host's invite.
    Copy,
    Paste,
    ToLobby,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Play,
    /// Whatever that replaces.
    StartAnyway(replace::RunStart),
    Continue,
    /// From her campaign's last dawn.
    ResumeCampaign,
    // By their place among the latest replays.
    Watch(usize),
    Pin(usize),
    Party(PartyWish),
    Open(Sheet),
    Close,
    /// Ends the run, and shows its end.
    GiveUp,
    ToMenu,
    /// To the menu, with the horde's home open.
    ToHome,
    ProfileAction(ProfileAction),
    Quit,
    Command(Command),
    Fold,
    Answer(Answer),
    /// Gives one of a choice's cards the focus.
    Point(usize),
    /// Opens or closes the full map.
    Map,
    /// A tile of the tower, by its centre.
    Choose(glam::Vec2),
    /// Takes up a structure to place, or puts it down.
    Design(Option<usize>),
    Faster,
    /// Starts or stops the Stress screen's measurement.
    Measure,
}
