//! The stair's keys in a scenario.

use super::Stair;
use crate::battle::Phase;
use crate::config::{Read, Table};
use crate::modes::staging::{self, Bounds, MOST_TABLES, Placed, ScenarioKeys, Staging, Start};
use crate::rules::{Density, Rules};

pub(super) const KEYS: ScenarioKeys = ScenarioKeys {
    keys: &["building", "bot", "gold", "lives", "structure"],
    pause: Some("building"),
    read,
    read_caster: None,
};

fn read(file: &Table, rules: &Rules, start: Start, _: &Density) -> Read<Staging> {
    let gold = file.optional("gold", |gold| gold.count(0..=1_000_000_000))?;
    let lives = file.optional("lives", |lives| lives.count(1..=1_000_000))?;
    let party = file.or("structure", Vec::new(), |all| all.tables(MOST_TABLES, |table| Placed::read(table, rules)))?;
    let wave = staging::wave(file, rules.waves())?;
    let staging = Staging::new(Bounds::Path, move |battle, _| {
        let (stair, common) = battle.parts_mut::<Stair>();
        stair.state.gold = gold.map_or(stair.state.gold, u64::from);
        stair.state.lives = lives.unwrap_or(stair.state.lives);
        for placed in &party {
            stair.station(common, placed.design, stair.free_tile(placed.at).map_err(|why| placed.refused(why))?);
        }
        (common.clock.wave, common.clock.waves_held) = (wave, wave - 1);
        match start {
            Start::Skirmish => {}
            Start::Wave => stair.open_wave(common),
            Start::Pause => common.enter(Phase::Building),
        }
        Ok(())
    });
    Ok(Staging { has_bot: file.flag("bot")?, ..staging })
}
