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

pub trait ModeCommandLine {
    /// A result's first line. `None` leaves it to the words that all modes share.
    fn summary_headline(&self, summary: &Summary, tally: &Tally) -> Option<String>;

    /// The heading of what each wave paid. `None` leaves out the tables of waves and awards.
    fn earnings_heading(&self) -> Option<&'static str>;

    /// The paragraphs that follow the table of heroes.
    fn summary_details(&self, _summary: &Summary) -> Vec<String> {
        Vec::new()
    }

    fn usual_bots(&self) -> u32 {
        1
    }

    /// The end of the message that refuses `--endless`, or `None` if the mode takes it.
    fn endless_refusal(&self) -> Option<&'static str> {
        Some("")
    }

    fn waves(&self, battle: &Battle) -> u32 {
        battle.rules().waves()
    }

    /// How many seconds into a wave its monsters are near enough for a screenshot.
    fn screenshot_delay(&self) -> u32 {
        8
    }
}
