//! The night on the command line.

use super::NightMode;
use crate::modes::prelude::*;

impl ModeCommandLine for NightMode {
    fn summary_headline(&self, summary: &Summary, Tally { outcome, held, time, last_wave }: &Tally) -> Option<String> {
        Some(match (*outcome)? {
            Outcome::Won if summary.phase == "dawn" => format!("Dawn! The night is won: {held} held in {time}."),
            Outcome::Won => format!("The night is won, and Endless played: {held} held in {time}."),
            Outcome::Lost => format!("The night is lost in wave {}: {held} held in {time}.", (*last_wave)?),
            _ => return None,
        })
    }

    fn earnings_heading(&self) -> Option<&'static str> {
        Some("Coins each")
    }

    /// Its reactions take two.
    fn usual_bots(&self) -> u32 {
        2
    }

    fn endless_refusal(&self) -> Option<&'static str> {
        None
    }
}
