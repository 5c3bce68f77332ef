//! What defenders, turrets, traps and walls sound like.

use crate::audio::Cue;
use crate::content;
use crate::presentation::sound_events::SoundEvent;
use crate::render::in_metres;
use throng_compute::{Report, StructureReport, Verdict};
use throng_core::Battle;
use throng_core::modes::siege::{BuildingView, ChoreView, Siege};
use throng_core::modes::stair::Stair;

/// In ticks.
const HAMMERS_EVERY: u32 = 20;

fn of_defender(stair: &Stair, row: &StructureReport) -> Option<impl Iterator<Item = SoundEvent>> {
    let (strike, defender) = (row.strike?, stair.defenders().into_iter().find(|each| each.place == row.place)?);
    let verdict = match strike.verdict {
        Verdict::Hit => None,
        Verdict::Critical => Some(Cue::Critical),
        Verdict::Miss | Verdict::Saved | Verdict::Immune => Some(Cue::Miss),
    };
    let cues = verdict.into_iter().chain(content::row("attack", stair.roll(defender.class, &strike).attack.name).sound);
    Some(cues.map(move |cue| SoundEvent::at(cue, in_metres(strike.at))))
}

fn of_building(siege: &Siege, buildings: &[BuildingView], row: &StructureReport) -> [Option<SoundEvent>; 2] {
    let is_turret = buildings.iter().any(|each| each.place == row.place && each.stage.is_turret);
    let attack =
        row.strike.map(|strike| SoundEvent::at(if is_turret { Cue::Turret } else { Cue::Trap }, in_metres(strike.at)));
    let struck = siege.plot_of(row.place).filter(|_| row.harm > 0);
    [
        attack,
        struck.map(
            |(at, is_core)| if is_core { SoundEvent::new(Cue::Alarm) } else { SoundEvent::at(Cue::Thud, at.into()) },
        ),
    ]
}

pub fn hear(battle: &Battle, report: &Report, sounds: &mut Vec<SoundEvent>) {
    if let Some(stair) = battle.stair() {
        sounds.extend(report.structures.iter().filter_map(|row| of_defender(stair, row)).flatten());
    } else if let Some(siege) = battle.siege().filter(|_| !report.structures.is_empty()) {
        let buildings = siege.buildings(battle);
        sounds.extend(report.structures.iter().flat_map(|row| of_building(siege, &buildings, row)).flatten());
    }
    sounds.extend(report.leaks.first().map(|_| SoundEvent::new(Cue::Leak)));
}

pub fn of_repairs(battle: &Battle, seat: usize) -> Option<SoundEvent> {
    let siege = battle.siege().filter(|siege| siege.scrap() > 0 && battle.tick().is_multiple_of(HAMMERS_EVERY))?;
    let crew = siege.crew(battle, seat)?;
    (crew.is_working && matches!(crew.chore, Some(ChoreView::Repair(_)))).then_some(SoundEvent::new(Cue::Repair))
}
