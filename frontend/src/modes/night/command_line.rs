//! The night on the command line.

use super::NightMode;
use crate::modes::prelude::*;

impl ModeCommandLine for NightMode {
    /// Its reactions take two bots.
    fn usage(&self) -> Usage {
        Usage { earnings_heading: Some("Coins each"), usual_bots: 2, endless_refusal: None, ..Usage::USUAL }
    }

    fn summary_headline(&self, summary: &Summary, Tally { outcome, held, time, last_wave }: &Tally) -> Option<String> {
        Some(match (*outcome)? {
            Outcome::Won if summary.phase == "dawn" => format!("Dawn! The night is won: {held} held in {time}."),
            Outcome::Won => format!("The night is won, and Endless played: {held} held in {time}."),
            Outcome::Lost => format!("The night is lost in wave {}: {held} held in {time}.", (*last_wave)?),
            _ => return None,
        })
    }
}
