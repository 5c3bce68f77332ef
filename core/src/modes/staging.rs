//! The part of a scenario that depends on its mode: where in a run it opens, and on what ground.

use super::GameOptions;
use crate::battle::spells::picks;
use crate::battle::{Battle, Common};
use crate::command::{Gifts, Prize, Refusal};
use crate::config::{Field, InputError, Location, Read, Table};
use crate::rules::{Density, MOST_PICKS, Rules};
use std::sync::Arc;
use throng_compute::Vec2;
use throng_compute::units::Health;

pub(crate) const MOST_TABLES: usize = 8192;

pub(crate) struct ScenarioKeys {
    /// The top-level keys that not every mode has.
    pub keys: &'static [&'static str],
    /// The one of them that opens the scenario between two waves.
    pub pause: Option<&'static str>,
    pub read: fn(&Table, &Rules, Start, &Density) -> Read<Staging>,
    /// Where every hero is the Elementalist, this reads the mode's keys of a `[[hero]]`.
    pub read_caster: Option<ReadCaster>,
}

type ReadCaster = fn(&Table, &Rules, &mut CasterSetup) -> Read<()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// With no waves.
    Skirmish,
    Wave,
    /// Between two waves.
    Pause,
}

/// In metres.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Bounds {
    /// Flat, empty and as large as what the file puts in it, in place of the mode's own map.
    Open,
    Round(f64),
    Square(f64),
    /// Monsters start on the mode's path, and nothing has a place of its own.
    Path,
}

/// Turns a skirmish at its first tick into the scenario's opening. It is given each seat's Elementalist to equip.
type Stage = dyn Fn(&mut Battle, &[Option<CasterSetup>]) -> Read<()> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Staging {
    pub options: GameOptions,
    pub bounds: Bounds,
    /// A bot plays the seat of a mode that has no heroes.
    pub has_bot: bool,
    pub stage: Arc<Stage>,
}

impl Staging {
    pub fn new(
        bounds: Bounds,
        stage: impl Fn(&mut Battle, &[Option<CasterSetup>]) -> Read<()> + Send + Sync + 'static,
    ) -> Self {
        Self { options: GameOptions::default(), bounds, has_bot: false, stage: Arc::new(stage) }
    }
}

impl std::fmt::Debug for Staging {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        (self.options, self.bounds).fmt(formatter)
    }
}

pub(crate) fn place(field: Field) -> Read<Vec2> {
    field.array(|part| part.metres(-1000.0..=1000.0)).map(|[x, y]| Vec2::new(x, y))
}

pub(super) fn wave(file: &Table, last: u32) -> Read<u32> {
    file.or("wave", 1, |wave| wave.count(1..=last))
}

/// A `[[structure]]`.
pub(super) struct Placed {
    pub design: usize,
    pub at: Vec2,
    written: Location,
}

impl Placed {
    pub fn read(table: &Table, rules: &Rules) -> Read<Self> {
        let (design, at) = (table.get("kind")?.choice(rules.own.designs())?, table.get("at")?);
        Ok(Self { design, at: place(at)?, written: at.node.at.clone() })
    }

    pub fn refused(&self, why: Refusal) -> InputError {
        self.written.error(match why {
            Refusal::Taken => "something stands here already",
            Refusal::NoRoom => "there is room for 1,000 structures at most",
            _ => "nothing can be built here",
        })
    }
}

/// A `[[hero]]` who is the Elementalist.
#[derive(Clone, Debug)]
pub(crate) struct CasterSetup {
    pub gifts: Gifts,
    pub schools: Vec<usize>,
    pub spells: Vec<usize>,
    /// Paths, and any build, each once for each level.
    pub prizes: Vec<Prize>,
    /// Without it the hero has the first weapon.
    pub lists_weapons: bool,
    pub mana: Option<u32>,
    pub health: Option<Health>,
    pub written: Location,
}

/// Teaches each Elementalist its spells, has `give` hand over its prizes, and then fills its mana and health.
pub(super) fn equip(
    common: &mut Common,
    casters: &[Option<CasterSetup>],
    mut give: impl FnMut(&mut Common, usize, &CasterSetup),
) -> Read<()> {
    let rules = common.rules.clone();
    for (seat, setup) in casters.iter().enumerate().filter_map(|(seat, setup)| Some((seat, setup.as_ref()?))) {
        let has_room = setup.schools.iter().all(|&school| picks::pick_school(common, seat, school))
            && setup.spells.iter().all(|&spell| common.caster_mut(seat).learn(rules.spell_rules(), spell).is_some());
        if !has_room {
            return Err(setup
                .written
                .error(format!("an Elementalist holds {MOST_PICKS} spells and one combo at most")));
        }
        give(common, seat, setup);
        let caster = common.caster_mut(seat);
        // Mana above the maximum is kept until it is spent.
        caster.mana = setup.mana.unwrap_or(caster.greatest_mana(rules.spell_rules()));
        let hero = &mut common.party.heroes[seat];
        hero.health = setup.health.unwrap_or(u32::MAX).min(hero.greatest_health(&rules));
    }
    Ok(())
}

/// The places among `known` of the names in a list.
pub(crate) fn listed(table: &Table, key: &'static str, most: usize, known: &[&str]) -> Read<Vec<usize>> {
    table.or(key, Vec::new(), |all| all.list(0..=most, |name| name.choice(known.iter().copied())))
}
