//! How a mode is played and summed up on the command line.

use super::prelude::*;

/// The parts that most headlines are made of.
pub struct Tally {
    /// `None` if the player ended the run.
    pub outcome: Option<Outcome>,
    /// As in "3 waves".
    pub held: String,
    pub time: String,
    pub last_wave: Option<u32>,
}

/// What the command line does differently for a mode.
pub struct Usage {
    /// The heading of what each wave paid. `None` leaves out the tables of waves and awards.
    pub earnings_heading: Option<&'static str>,
    pub usual_bots: u32,
    /// The end of the message that refuses `--endless`, or `None` if the mode takes it.
    pub endless_refusal: Option<&'static str>,
    /// How many seconds into a wave its monsters are near enough for a screenshot.
    pub screenshot_delay: u32,
}

impl Usage {
    pub const USUAL: Self =
        Self { earnings_heading: None, usual_bots: 1, endless_refusal: Some(""), screenshot_delay: 8 };
}

pub trait ModeCommandLine {
    fn usage(&self) -> Usage;

    /// A result's first line. `None` leaves it to the words that all modes share.
    fn summary_headline(&self, summary: &Summary, tally: &Tally) -> Option<String>;

    /// The paragraphs that follow the table of heroes.
    fn summary_details(&self, _summary: &Summary) -> Vec<String> {
        Vec::new()
    }

    fn waves(&self, battle: &Battle) -> u32 {
        battle.rules().waves()
    }
}
