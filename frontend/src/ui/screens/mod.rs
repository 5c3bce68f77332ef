//! The screens that every mode shares.

pub mod alert;
pub mod coop;
pub mod end;
pub mod help;
pub mod loading;
pub mod lobby;
pub mod menu;
mod mode;
pub mod options;
pub mod pause;
pub mod pause_build;
pub mod pause_spells;
pub mod rebinding;
pub mod replace;
pub mod replay_viewer;
pub mod replays;
pub mod setup;
pub mod stress;

pub use mode::{HelpTab, ListedMode, ModeList, ModeScreens, PageContext, Pages};
