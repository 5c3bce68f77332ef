//! What defenders sound like.

use crate::modes::prelude::*;
use throng_compute::{StructureReport, Verdict};
use throng_core::modes::stair::Stair;

pub fn of_defender(stair: &Stair, row: &StructureReport) -> Option<impl Iterator<Item = SoundEvent>> {
    let (strike, defender) = (row.strike?, stair.defenders().into_iter().find(|each| each.place == row.place)?);
    let verdict = match strike.verdict {
        Verdict::Hit => None,
        Verdict::Critical => Some(Cue::Critical),
        Verdict::Miss | Verdict::Saved | Verdict::Immune => Some(Cue::Miss),
    };
    let cues = verdict.into_iter().chain(content::row("attack", stair.roll(defender.class, &strike).attack.name).sound);
    Some(cues.map(move |cue| SoundEvent::at(cue, in_metres(strike.at))))
}
