//! The traits that a mode implements, and the types in their methods.

pub use super::{Mode, ModeCommandLine, ModeInput, Press, Tally, Usage};
pub use crate::audio::Cue;
pub use crate::input::{Controls, Cursor};
pub use crate::presentation::feedback::Toast;
pub use crate::presentation::{CameraRig, Features, ModeScene, Scene, SoundEvent, crowd_between};
pub use crate::render::{Environment, Picture, in_metres};
pub use crate::ui::hud::hints::Hint;
pub use crate::ui::hud::{ModeHud, banner, hints, labels};
pub use crate::ui::prelude::*;
pub use crate::ui::screens::{HelpTab, ModeScreens, end, help, setup::Setup};
pub use crate::ui::{PlayerView, Role, RunProgress};
pub use throng_core::net::Plan;
pub use throng_core::summary::Summary;
pub use throng_core::{Notice, Outcome, Step, Venture};
