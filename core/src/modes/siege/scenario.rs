//! A siege's keys in a scenario.

use super::rules::{Difficulty, Hazard, Omen, SCRAP, SiegeRules};
use super::{Siege, WALLS};
use crate::config::{Field, Read, Table};
use crate::modes::GameOptions;
use crate::modes::staging::{self, Bounds, MOST_TABLES, Placed, ScenarioKeys, Staging, Start};
use crate::rules::{Density, Rules};
use throng_compute::units::{Health, METRE, POINT};

pub(super) const KEYS: ScenarioKeys = ScenarioKeys {
    keys: &["day", "night", "difficulty", "map", "scrap", "core", "walls", "hazard", "events", "structure"],
    pause: Some("day"),
    read,
    read_caster: None,
};

struct Built {
    placed: Placed,
    tier: usize,
    health: Option<Health>,
    charges: Option<u32>,
}

fn health(field: Field, least: f64, most: Health) -> Read<Health> {
    field.points(least..=f64::from(most) / f64::from(POINT))
}

fn read_structure(table: &Table, placed: Placed, rules: &SiegeRules) -> Read<Built> {
    let design = &rules.designs[placed.design];
    let tier = table.or("tier", 0, |tier| tier.count(0..=design.tiers.len() as u32 - 1))? as usize;
    let stage = &design.tiers[tier];
    for (key, most) in [("health", stage.health), ("charges", stage.charges)] {
        if let Some(field) = table.maybe(key).filter(|_| most == 0) {
            return Err(field.error(format!("a {} has no {key}", design.name)));
        }
    }
    let health = table.optional("health", |field| health(field, 0.001, stage.health))?;
    Ok(Built { placed, tier, health, charges: table.optional("charges", |charges| charges.count(1..=stage.charges))? })
}

fn read(file: &Table, rules: &Rules, start: Start, _: &Density) -> Read<Staging> {
    let own = rules.share_own::<SiegeRules>();
    let scrap = file.optional("scrap", |scrap| scrap.count(0..=1_000_000_000))?;
    let structures = file.or("structure", Vec::new(), |all| {
        all.tables(MOST_TABLES, |table| read_structure(table, Placed::read(table, rules)?, &own))
    })?;
    let of_a_wave = ["hazard", "wave"].into_iter().find_map(|key| Some((key, file.maybe(key)?)));
    if let Some((key, field)) = of_a_wave.filter(|_| start == Start::Pause) {
        return Err(field.error(format!("`{key}` is for a fight, and this scenario starts by `day`")));
    }
    let night = file.or("night", 1, |night| night.count(1..=own.raids.nights))?;
    let difficulty = file.or("difficulty", Difficulty::Normal, |field| field.one_of(&Difficulty::NAMED))?;
    let map = file.or("map", 0, |map| map.choice(rules.maps()))? as u8;
    let core = file.optional("core", |core| health(core, 0.001, own.fort.core))?;
    let walls: Option<[Health; WALLS]> =
        file.optional("walls", |walls| walls.array(|wall| health(wall, 0.0, own.fort.wall)))?;
    let hazard = file.optional("hazard", |hazard| hazard.one_of(&Hazard::NAMED))?;
    let omens =
        file.or("events", Vec::new(), |omens| omens.list(0..=Omen::NAMED.len(), |omen| omen.one_of(&Omen::NAMED)))?;
    let waves_a_night = own.raids.templates.len() as u32;
    let wave = staging::wave(file, waves_a_night)?;

    let staging = Staging::new(Bounds::Square(f64::from(own.fort.half_side / METRE)), move |battle, casters| {
        let (siege, common) = battle.parts_mut::<Siege>();
        staging::equip(common, casters, |common, seat, setup| {
            setup.prizes.iter().for_each(|&path| common.caster_mut(seat).take_path(path));
        })?;
        let state = &mut siege.state;
        (state.night, state.omens, state.core) = (night, omens.clone(), core.unwrap_or(state.core));
        state.scrap = scrap.map_or(state.scrap, |scrap| u64::from(scrap) * SCRAP);
        state.walls.iter_mut().zip(walls.into_iter().flatten()).for_each(|(wall, health)| wall.health = health);
        for Built { placed, tier, health, charges } in &structures {
            let plot = siege.free_plot(&common.arena, placed.at).map_err(|why| placed.refused(why))?;
            let building = siege.erect(common, placed.design, *tier, plot);
            (building.health, building.charges) =
                (health.unwrap_or(building.health), charges.unwrap_or(building.charges));
        }
        common.clock.waves_held = (night - 1) * waves_a_night + if start == Start::Wave { wave - 1 } else { 0 };
        common.clock.wave = common.clock.waves_held.max(1);
        match start {
            Start::Skirmish => {}
            Start::Wave => siege.open_wave(common),
            Start::Pause => siege.open_day(common),
        }
        if hazard.is_some() {
            siege.set_hazard(common, hazard);
        }
        Ok(())
    });
    Ok(Staging { options: GameOptions { difficulty, map, ..staging.options }, ..staging })
}
