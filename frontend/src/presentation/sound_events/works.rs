//! What defenders, turrets, traps and walls sound like.

use super::Noise;
use crate::audio::Cue;
use crate::render::in_metres;
use throng_compute::{Report, StructureReport, Verdict};
use throng_core::Battle;
use throng_core::modes::siege::{BuildingView, ChoreView, Siege};
use throng_core::modes::stair::Stair;

/// In ticks.
const HAMMERS_EVERY: u32 = 20;

fn of_attack(name: &str) -> Cue {
    match name {
        "longsword" => Cue::Sword,
        "magic_missile" => Cue::MagicMissile,
        "sacred_flame" => Cue::SacredFlame,
        _ => Cue::FireBolt,
    }
}

fn of_defender(stair: &Stair, row: &StructureReport) -> Option<impl Iterator<Item = Noise>> {
    let (strike, defender) = (row.strike?, stair.defenders().into_iter().find(|each| each.place == row.place)?);
    let verdict = match strike.verdict {
        Verdict::Hit => None,
        Verdict::Critical => Some(Cue::Critical),
        _ => Some(Cue::Miss),
    };
    let cues = verdict.into_iter().chain([of_attack(stair.roll(defender.class, &strike).attack.name)]);
    Some(cues.map(move |cue| Noise::at(cue, in_metres(strike.at))))
}

fn of_building(siege: &Siege, buildings: &[BuildingView], row: &StructureReport) -> [Option<Noise>; 2] {
    let is_turret = buildings.iter().any(|each| each.place == row.place && each.stage.is_turret);
    let attack =
        row.strike.map(|strike| Noise::at(if is_turret { Cue::Turret } else { Cue::Trap }, in_metres(strike.at)));
    let struck = siege.plot_of(row.place).filter(|_| row.harm > 0);
    [attack, struck.map(|(at, is_core)| if is_core { Noise::new(Cue::Alarm) } else { Noise::at(Cue::Thud, at.into()) })]
}

pub fn hear(battle: &Battle, report: &Report, noises: &mut Vec<Noise>) {
    if let Some(stair) = battle.stair() {
        noises.extend(report.structures.iter().filter_map(|row| of_defender(stair, row)).flatten());
    } else if let Some(siege) = battle.siege().filter(|_| !report.structures.is_empty()) {
        let buildings = siege.buildings(battle);
        noises.extend(report.structures.iter().flat_map(|row| of_building(siege, &buildings, row)).flatten());
    }
    noises.extend(report.leaks.first().map(|_| Noise::new(Cue::Leak)));
}

pub fn of_repairs(battle: &Battle, seat: usize) -> Option<Noise> {
    let siege = battle.siege().filter(|siege| siege.scrap() > 0 && battle.tick().is_multiple_of(HAMMERS_EVERY))?;
    let crew = siege.crew(battle, seat)?;
    (crew.is_working && matches!(crew.chore, Some(ChoreView::Repair(_)))).then_some(Noise::new(Cue::Repair))
}
