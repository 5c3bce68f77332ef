//! What turrets, traps, walls and repairs sound like.

use super::state;
use crate::modes::prelude::*;
use throng_compute::StructureReport;
use throng_core::modes::siege::{BuildingView, ChoreView, CrewView, Siege};

/// In ticks.
const HAMMERS_EVERY: u32 = 20;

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

pub fn add(battle: &Battle, step: &Step, seat: usize, sounds: &mut Vec<SoundEvent>) {
    let siege = state(battle);
    for opening in sounds.iter_mut().filter(|sound| sound.cue == Cue::WaveOpens && siege.hazard().is_some()) {
        opening.cue = Cue::Hazard;
    }
    if let Some(report) = step.report.as_ref().filter(|report| !report.structures.is_empty()) {
        let buildings = siege.buildings(battle);
        sounds.extend(report.structures.iter().flat_map(|row| of_building(siege, &buildings, row)).flatten());
    }
    let is_repairing = |crew: CrewView| crew.is_working && matches!(crew.chore, Some(ChoreView::Repair(_)));
    if siege.scrap() > 0
        && battle.tick().is_multiple_of(HAMMERS_EVERY)
        && siege.crew(battle, seat).is_some_and(is_repairing)
    {
        sounds.push(SoundEvent::new(Cue::Repair));
    }
}
