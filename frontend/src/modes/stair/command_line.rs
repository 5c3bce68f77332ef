//! The stair on the command line.

use super::StairMode;
use crate::modes::prelude::*;
use crate::text::table::{table, titled};
use throng_core::summary::{DefenderSummary, StairSummary};

fn party(stair: &StairSummary) -> String {
    let row = |each: &DefenderSummary| {
        let counts = [each.hits, each.misses, each.pops].map(|count| count.to_string());
        [titled(&each.kind), format!("{}, {}", each.at[0], each.at[1])].into_iter().chain(counts).collect()
    };
    let rows = table(&["<Defender", "At", "Hits", "Misses", "Pops"], stair.defenders.iter().map(row));
    let standing = format!("Lives {}, gold {}, pops {}, leaks {}.\n", stair.lives, stair.gold, stair.pops, stair.leaks);
    if stair.defenders.is_empty() { standing } else { format!("{rows}\n{standing}") }
}

impl ModeCommandLine for StairMode {
    fn usage(&self) -> Usage {
        Usage { earnings_heading: Some("Gold"), ..Usage::USUAL }
    }

    fn summary_headline(&self, _: &Summary, Tally { outcome, held, time, last_wave }: &Tally) -> Option<String> {
        Some(match (*outcome)? {
            Outcome::Won => format!("The stair is held: {held} in {time}."),
            Outcome::Lost => format!("The tower fell in wave {}: {held} held in {time}.", last_wave.unwrap_or(1)),
            _ => return None,
        })
    }

    fn summary_details(&self, summary: &Summary) -> Vec<String> {
        summary.stair.iter().map(party).collect()
    }
}
