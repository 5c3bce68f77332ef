//! A night's keys in a scenario.

use super::{Night, NightRules};
use crate::config::{Read, Table};
use crate::modes::staging::{self, Bounds, ScenarioKeys, Staging, Start};
use crate::rules::{Density, Rules};

pub(super) const KEYS: ScenarioKeys =
    ScenarioKeys { keys: &["arena", "breather", "cover"], pause: Some("breather"), read, read_caster: None };
const LAST_WAVE: u32 = 1000;

fn read(file: &Table, rules: &Rules, start: Start, density: &Density) -> Read<Staging> {
    let edge = rules.share_own::<NightRules>().arena.edge.to_f64() * density.arena.to_f64();
    let arenas = [("open", Bounds::Open), ("standard", Bounds::Round(edge))];
    let (bounds, wave) =
        (file.or("arena", Bounds::Open, |arena| arena.one_of(&arenas))?, staging::wave(file, LAST_WAVE)?);
    Ok(Staging::new(bounds, move |battle, _| {
        let (night, common) = battle.parts_mut::<Night>();
        common.clock.wave = wave;
        match start {
            Start::Skirmish => {}
            Start::Wave => {
                (common.clock.waves_held, common.party.deals) = (wave - 1, wave - 1);
                night.open_wave(common);
            }
            Start::Pause => {
                (common.clock.waves_held, common.party.deals) = (wave, wave - 1);
                night.open_breather(common);
            }
        }
        Ok(())
    }))
}
