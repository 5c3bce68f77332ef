//! The rules of every mode, as the window offers them.

pub mod horde;
pub mod night;
pub mod siege;
pub mod stair;

use throng_core::Rules;

pub struct Modes(Vec<Rules>);

impl Modes {
    /// The built-in ones, but for the mode that these are of.
    pub fn with(own: &Rules) -> Self {
        let built_in = Rules::MODES.iter().filter_map(|mode| Rules::of_mode(mode).ok());
        Self(built_in.map(|rules| if rules.mode() == own.mode() { own.clone() } else { rules }).collect())
    }

    pub fn all(&self) -> &[Rules] {
        &self.0
    }

    /// Careers and the Stress screen go by these.
    pub fn night(&self) -> &Rules {
        &self.0[0]
    }

    /// A player's profile goes by these.
    pub fn horde(&self) -> &Rules {
        self.of("horde")
    }

    /// The night's, for a name that is no mode's.
    pub fn of(&self, mode: &str) -> &Rules {
        self.0.iter().find(|rules| rules.mode() == mode).unwrap_or(self.night())
    }
}
