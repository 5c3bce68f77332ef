//! The screens that can be open, and what the player can ask for.

use super::screens::replace::RunStart;
use crate::presentation::picker::Answer;
use throng_core::Command;
use throng_core::modes::ModeKind;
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
    Replace(RunStart),
    Replays,
    Watch,
    /// One of a mode's own screens, by its number there.
    Page(ModeKind, usize),
}

/// What a player may do to the current run.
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

/// What a screen returns: at most one action in a frame.
pub type Response = Option<UiAction>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UiAction {
    Play,
    /// Whatever that replaces.
    StartAnyway(RunStart),
    Continue,
    /// From the campaign's last dawn.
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
    /// To the menu, with a mode's home open.
    ToHome(ModeKind),
    ProfileAction(ProfileAction),
    Quit,
    Command(Command),
    Fold,
    Answer(Answer),
    /// Gives one of a choice's cards the focus.
    Point(usize),
    /// Opens or closes the full map.
    Map,
    /// A tile, by its centre.
    Choose(glam::Vec2),
    /// Takes up a structure to place, or puts it down.
    Design(Option<usize>),
    Faster,
    /// Starts or stops the Stress screen's measurement.
    Measure,
}
