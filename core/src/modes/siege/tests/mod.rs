//! The rules that need no GPU. The tests make up the reports.

use super::*;
use crate::battle::Battle;
use crate::battle::test_support::*;
use crate::battle::{Common, Outcome};
use crate::modes::GameOptions;
use crate::notice::Notice;
use crate::rules::Rules;
use throng_compute::units::{POINT, SECOND};
use throng_compute::{Kills, Side, Strike, StructureReport, Vec2, Verdict};

mod bots;
mod building;
mod campaigns;
mod days;
mod hazards;
mod raids;
mod repairs;

const BARRICADE: u8 = 0;
const TURRET: u8 = 1;
const TRAP: u8 = 2;
const BEACON: u8 = 3;
const NORTH_WALL: Part = Part::Wall(0);

fn opened(changes: &str, options: GameOptions) -> Battle {
    Battle::start(Rules::siege().with_changes("the test's rules", changes).unwrap(), &options).unwrap()
}

fn first_day(wardens: u32) -> Battle {
    opened("", GameOptions { wardens, ..GameOptions::default() })
}

fn siege(battle: &Battle) -> &Siege {
    battle.siege().unwrap()
}

fn with_siege<T>(battle: &mut Battle, act: impl FnOnce(&mut Siege, &mut Common) -> T) -> T {
    let (siege, common) = battle.parts_mut();
    act(siege, common)
}

/// Opens this wave, with this hazard in place of its own.
fn open_wave(battle: &mut Battle, night: u32, wave: u32, hazard: Option<Hazard>) {
    with_siege(battle, |siege, common| {
        (siege.state.night, common.clock.waves_held) = (night, (night - 1) * 4 + wave - 1);
        siege.open_wave(common);
        siege.set_hazard(common, hazard);
    });
}

fn fighting(night: u32, wave: u32, hazard: Option<Hazard>) -> Battle {
    let mut battle = first_day(1);
    open_wave(&mut battle, night, wave, hazard);
    battle
}

fn scrap(battle: &Battle) -> f64 {
    siege(battle).state.scrap as f64 / SCRAP as f64
}

fn set_scrap(battle: &mut Battle, scrap: f64) {
    with_siege(battle, |siege, _| siege.state.scrap = (scrap * SCRAP as f64) as u64);
}

/// For nothing.
fn put(battle: &mut Battle, design: u8, tier: usize, east: i32, north: i32) -> Part {
    with_siege(battle, |siege, common| {
        let plot = siege.free_plot(&common.arena, at(east, north)).unwrap();
        siege.erect(common, design.into(), tier, plot);
        Part::Building(siege.state.buildings.len() - 1)
    })
}

fn health(battle: &Battle, part: Part) -> f64 {
    f64::from(siege(battle).health_of(part).0) / f64::from(POINT)
}

fn place_of(battle: &Battle, part: Part) -> u32 {
    match part {
        Part::Building(nth) => siege(battle).state.buildings[nth].place,
        _ => siege(battle).rules.fort_plots().position(|plot| plot.0 == part).unwrap() as u32,
    }
}

fn harm(battle: &mut Battle, part: Part, points: u32) {
    let row = StructureReport { place: place_of(battle, part), harm: points * POINT, ..StructureReport::default() };
    report(battle, |report| report.structures = vec![row]);
}

fn spring(battle: &mut Battle, trap: Part) {
    let (at, verdict) = (Vec2::ZERO, Verdict::Hit);
    let strike = Strike { at, verdict, ..Strike::default() };
    let row = StructureReport { place: place_of(battle, trap), strike: Some(strike), ..StructureReport::default() };
    report(battle, |report| report.structures = vec![row]);
}

fn kind(battle: &Battle, monster: &str) -> u8 {
    battle.common.rules.monsters.iter().position(|each| each.name == monster).unwrap() as u8
}

fn kill(battle: &mut Battle, monster: &str, count: u32) {
    let kind = kind(battle, monster);
    report(battle, |report| report.kills = vec![Kills { by: Side::Emitters, kind, count }]);
}

/// Plays on until this holds, with every raider gone as it rises. Gives those that rose.
fn sweep_until(battle: &mut Battle, is_done: impl Fn(&Battle) -> bool) -> Vec<Spawn> {
    let mut spawns = Vec::new();
    while !is_done(battle) {
        assert!(battle.tick() < 200_000, "it is stuck in {:?}", battle.phase());
        report(battle, |report| report.alive = 0);
        spawns.extend(battle.advance(&[]).0.spawns);
    }
    spawns
}

fn is_day(battle: &Battle) -> bool {
    matches!(battle.phase(), Phase::Day { .. })
}

/// From any phase, through the last wave of this night, to the tick on which day breaks.
fn see_dawn(battle: &mut Battle, night: u32) {
    open_wave(battle, night, 4, None);
    sweep_until(battle, is_day);
}

fn fall_dusk(battle: &mut Battle) {
    obeyed(battle, 0, Command::Ready(true));
    assert!(matches!(battle.phase(), Phase::Dusk { .. }));
}

fn build(design: u8, east: i32, north: i32) -> Command {
    Command::Build { design, at: at(east, north) }
}

fn upgrade(east: i32, north: i32) -> Command {
    Command::Upgrade { at: at(east, north) }
}

fn sell(east: i32, north: i32) -> Command {
    Command::Sell { at: at(east, north) }
}

/// Within four standard deviations.
#[track_caller]
fn check_odds(draws: impl Iterator<Item = bool>, chance: f64) {
    let (times, all) = draws.fold((0.0, 0.0), |(times, all), draw| (times + f64::from(draw), all + 1.0));
    let found: f64 = times / all;
    assert!((found - chance).abs() <= 4.0 * (chance * (1.0 - chance) / all).sqrt(), "{found} is not {chance}");
}
