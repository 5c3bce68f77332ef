//! What nearly every file that paints needs.

pub use super::theme::{self, *};
pub use super::{Cut, HudContext, Keys, Named, Response, Screen, Ui, UiAction, buttons, figures, row};

pub(crate) use crate::content;
pub use crate::input::{Action, Nav};
pub use crate::options::Options;
pub use crate::presentation::{eased, fading, progress};
pub use crate::text::Text;
pub(crate) use crate::text::say;
pub use crate::text::table::{clock, numbered};
pub use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};
pub use lucide_icons::Icon;
pub use throng_core::view::WardenView;
pub use throng_core::{Battle, Command, Phase, Prize, Refusal, Rules};
