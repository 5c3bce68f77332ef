//! The siege on the command line.

use super::SiegeMode;
use crate::modes::prelude::*;
use crate::text::table::titled;
use throng_core::summary::SiegeSummary;

fn fort(siege: &SiegeSummary) -> String {
    let mut built = std::collections::BTreeMap::new();
    for structure in &siege.structures {
        let tier = if structure.tier > 0 { format!(" ({})", titled(&structure.name)) } else { String::new() };
        *built.entry(titled(&structure.kind) + &tier).or_insert(0) += 1;
    }
    let built: Vec<String> = built.into_iter().map(|(name, count)| format!("{name} x{count}")).collect();
    format!(
        "Night {} on {}: core {:.0}, walls {}, scrap {:.0}.\nStanding: {}.\n",
        siege.night,
        siege.difficulty.name(),
        siege.core.ceil(),
        siege.walls.map(|wall| wall.ceil().to_string()).join("/"),
        siege.scrap.floor(),
        if built.is_empty() { "nothing".into() } else { built.join(", ") }
    )
}

impl ModeCommandLine for SiegeMode {
    fn usage(&self) -> Usage {
        Usage { earnings_heading: Some("Scrap"), screenshot_delay: 24, ..Usage::USUAL }
    }

    fn summary_headline(&self, summary: &Summary, Tally { outcome, held, time, .. }: &Tally) -> Option<String> {
        Some(match (*outcome)? {
            Outcome::Won => format!("The siege is broken: {held} held in {time}."),
            Outcome::Lost => {
                format!("The core fell on night {}: {held} held in {time}.", summary.siege.as_ref()?.night)
            }
            _ => return None,
        })
    }

    fn summary_details(&self, summary: &Summary) -> Vec<String> {
        summary.siege.iter().map(fort).collect()
    }
}
