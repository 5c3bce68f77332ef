//! The screens. Each paints itself from what it is shown, and says what the player wishes.

pub mod cards;
pub mod figures;
pub mod hud;
pub mod icons;
pub mod keys;
pub mod prizes;
pub mod screens;
pub mod theme;
pub mod toolkit;

pub use keys::Keys;
pub use toolkit::canvas::{Canvas, SMALLEST_SCREEN};

use crate::modes::horde::home;
use crate::presentation::picker::Answer;
use screens::replace;
use throng_core::Command;
use throng_core::progress::profile::ProfileAction;

/// What can lie over the menu or a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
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
pub enum PartyAction {
    Host,
    Join,
    /// The host's invite.
    Copy,
    Paste,
    ToLobby,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UiAction {
    Play,
    /// Whatever that replaces.
    StartAnyway(replace::RunStart),
    Continue,
    /// From her campaign's last dawn.
    ResumeCampaign,
    // By their place among the latest replays.
    Watch(usize),
    Pin(usize),
    Party(PartyAction),
    Open(Screen),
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
