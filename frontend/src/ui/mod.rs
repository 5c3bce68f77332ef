//! The interface. Each screen paints itself from what it is shown, and returns what the player asks for.

mod action;
pub mod cards;
pub mod figures;
pub mod hud;
mod keys;
mod player;
pub mod prelude;
mod prizes;
pub mod screens;
pub mod theme;
pub mod toolkit;

pub use toolkit::canvas::{Canvas, SMALLEST_SCREEN};

pub use action::{PartyAction, Response, Role, Screen, UiAction};
pub use hud::HudContext;
pub use keys::Keys;
pub use player::{PlayerView, RunProgress};
pub use prizes::Named;
pub use toolkit::painter::{Cut, Ui};
pub use toolkit::widgets::{buttons, row};
