//! A fight set up, played and checked from a file.

mod actions;
mod expect;
mod ground;
mod heroes;
mod run;
#[cfg(test)]
mod terrain_tests;

pub use expect::Failure;
pub use run::ScenarioRun;

use crate::battle::{Arena, Mode};
use crate::config::{Entry, Field, InputError, Node, Read, Table, read_with_maps};
use crate::modes::ModeKind;
use crate::modes::staging::{MOST_TABLES, Staging, Start};
use crate::rules::Rules;
use actions::Action;
use expect::{Check, Expectations};
use ground::Ground;
use heroes::HeroSetup;
use std::path::Path;
use throng_compute::limits::{LATEST_REVISION, MAX_HEROES};
use throng_compute::units::{Length, METRE, SECOND, Ticks};
use throng_compute::{Tile, Vec2};

/// For a mode, the rules that a scenario's own are laid over.
type Base<'a> = &'a dyn Fn(&str) -> Read<Rules>;

const FORMAT: u32 = 1;

/// A fight that a TOML file sets up, plays and checks.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// The file's, which can be replaced.
    pub seed: u64,
    /// How long it runs, which can be replaced.
    pub ticks: Ticks,
    pub(crate) rules: Rules,
    pub(crate) text: String,
    pub(crate) density: u32,
    pub(crate) revision: u32,
    start: Start,
    staging: Staging,
    ground: Ground,
    heroes: Vec<HeroSetup>,
    actions: Vec<Action>,
    checks: Vec<Check>,
    expectations: Expectations,
}

/// A moment given as `time` in seconds or as `tick`. With neither it is the start.
fn moment(table: &Table, ticks: Ticks) -> Read<Ticks> {
    let (tick, field) = match (table.maybe("time"), table.maybe("tick")) {
        (Some(_), Some(tick)) => return Err(tick.error("give `time` or `tick`, not both")),
        (Some(time), None) => (time.decimal(0.0..=Scenario::MOST_SECONDS)?.ticks(), time),
        (None, Some(tick)) => (tick.count(0..=u32::MAX)?, tick),
        (None, None) => return Ok(0),
    };
    if tick < ticks {
        Ok(tick)
    } else {
        Err(field.error(format!("this is tick {tick}, and the scenario is over after {ticks} ticks")))
    }
}

/// Refuses what is left of the file's keys besides this mode's. Another mode's most often means that `mode` is missing.
fn check_keys(file: &Table, mode: ModeKind) -> Read<()> {
    file.allow(mode.def().scenario.keys);
    let Some(Entry { key, key_at, .. }) = file.unread().next() else { return Ok(()) };
    match ModeKind::ALL.into_iter().find(|other| other.def().scenario.keys.contains(&key.as_str())) {
        Some(other) => {
            Err(key_at.error(format!("unknown key `{key}` in a {}; `mode = \"{}\"` has it", mode.name(), other.name())))
        }
        None => file.check_keys(),
    }
}

impl Scenario {
    /// A day.
    #[doc(hidden)]
    pub const MOST_SECONDS: f64 = 86_400.0;

    /// `changes` is a rules file, which the scenario's own `[rules]` are laid over.
    pub fn load(path: &Path, changes: Option<&Path>) -> Result<Self, InputError> {
        Self::parse(&path.display().to_string(), &read_with_maps(path)?, changes)
    }

    /// Messages call the text `name`.
    pub fn parse(name: &str, text: &str, changes: Option<&Path>) -> Result<Self, InputError> {
        let changed = |rules: Rules| changes.map_or(Ok(rules.clone()), |path| rules.with_file(path));
        Self::parse_under(name, text, &|mode| Rules::of_mode(mode).and_then(changed))
    }

    pub(crate) fn parse_under(name: &str, text: &str, base: Base) -> Read<Self> {
        Field { name: "a scenario", node: &Node::parse(name, text)? }.table(|file| Self::read(file, text, base))
    }

    fn read_rules(file: &Table, base: Base) -> Read<Rules> {
        let mode = file.or("mode", 0, |mode| mode.choice(Rules::MODES.iter().copied()))?;
        let rules = base(Rules::MODES[mode])?;
        let raise = |level: Field| rules.at_danger(level.count(1..=100)?).map_err(|fault| level.error(fault.message()));
        let rules = file.optional("danger", raise)?.unwrap_or(rules);
        match file.maybe("rules") {
            Some(own) => own.entries().and_then(|_| rules.overlaid(own.node)),
            None => Ok(rules),
        }
    }

    fn read(file: &Table, text: &str, base: Base) -> Read<Self> {
        file.check_format(FORMAT)?;
        let rules = Self::read_rules(file, base)?;
        // A misspelt table is named now, before its absence can cause some other complaint.
        file.allow(&["seconds", "seed", "waves", "wave", "tolerance", "expect", "monster", "action", "check"]);
        let has_heroes = rules.common.most_heroes > 0;
        if has_heroes {
            file.allow(&["density", "hero", "crowd", "pickup", "terrain"]);
        }
        check_keys(file, rules.kind())?;

        let ticks = file.get("seconds")?.decimal(0.0..=Self::MOST_SECONDS)?.ticks();
        let tables = &*rules.common;
        let density = file.or("density", tables.densities[0], |field| {
            tables.density(field.count(1..=1000)?).map_err(|fault| field.error(fault))
        })?;
        let keys = &rules.kind().def().scenario;
        let pause = keys.pause.and_then(|key| file.maybe(key));
        let start = match pause.map_or(Ok(false), Field::flag)? {
            true => Start::Pause,
            false if file.flag("waves")? => Start::Wave,
            false => Start::Skirmish,
        };
        let staging = (keys.read)(file, &rules, start, &density)?;
        let mut ground = Ground::read(file, &rules, staging.bounds)?;
        let heroes = file.or("hero", Vec::new(), |heroes| {
            heroes.tables(MAX_HEROES as usize, |table| heroes::read(table, &rules, &mut ground))
        })?;
        let opener = file.maybe("waves").or(pause);
        if let Some(field) = opener.filter(|_| start != Start::Skirmish && has_heroes && heroes.is_empty()) {
            return Err(field.error("waves need at least one `[[hero]]`"));
        }
        let mut seats = if has_heroes { heroes.len() } else { 1 };
        let mut actions = file.or("action", Vec::new(), |actions| {
            actions.tables(MOST_TABLES, |action| Action::read(action, &rules, ticks, &mut seats, &mut ground))
        })?;
        actions.sort_by_key(|action| action.tick);
        let tolerance = file.or("tolerance", 0.05, |tolerance| tolerance.number(0.0..=1e9))?;
        let mut checks = file.or("check", Vec::new(), |checks| {
            checks.tables(MOST_TABLES, |check| Check::read(check, ticks, tolerance))
        })?;
        checks.sort_by_key(|check| check.tick);
        let scenario = Self {
            seed: file.or("seed", 1, Field::seed)?,
            revision: LATEST_REVISION,
            ticks,
            density: density.times,
            expectations: file.or("expect", Expectations::default(), |expect| Expectations::read(expect, tolerance))?,
            rules,
            text: text.into(),
            start,
            staging,
            ground,
            heroes,
            actions,
            checks,
        };
        scenario.check_room().map(|()| scenario)
    }

    /// Heroes and monsters must have room on the terrain, be it the file's own or its arena's.
    fn check_room(&self) -> Read<()> {
        let mode = self.rules.new_mode(&self.staging.options)?;
        let Some(terrain) = self.arena(&*mode).map_err(InputError::general)?.terrain else { return Ok(()) };
        for HeroSetup { hero, written, .. } in &self.heroes {
            let (tile, square) = (terrain.tile_at(hero.place()), terrain.square_at(hero.place()));
            if tile.is_solid() || terrain.nearest_fit(hero.place(), self.rules.common.hero.shape.radius, 0).is_none() {
                let (row, column) = (terrain.size().y - square.y, square.x + 1);
                let what = match tile {
                    Tile::Wall => "inside a wall",
                    Tile::Water => "in water",
                    Tile::Open | Tile::Swamp => "in too narrow a place",
                };
                return Err(written.error(format!("this hero is {what}, at row {row}, column {column} of the map")));
            }
        }
        // Any other fault of its battle is told when it starts.
        let (kinds, mut widest) = (self.battle().map(|battle| battle.common.content.rows.kinds).unwrap_or_default(), 0);
        for (spawn, written) in &self.ground.spawns {
            let radius = kinds.get(usize::from(spawn.kind)).map_or(0, |kind| kind.radius);
            if radius > widest && terrain.nearest_fit(Vec2::ZERO, radius, Length::MAX).is_none() {
                let width = f64::from(2 * radius) / f64::from(METRE);
                return Err(written.error(format!("this monster is {width:.1} m wide, and the map has no room for it")));
            }
            widest = widest.max(radius);
        }
        Ok(())
    }

    fn arena(&self, mode: &dyn Mode) -> Result<Arena, String> {
        let (tables, density) = (&self.rules.common, self.rules.common.density(self.density)?);
        Ok(self.ground.arena(tables, |terrain| mode.arena(tables, &density, self.seed, terrain)))
    }

    /// With the file's own changes.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[doc(hidden)]
    pub fn hero_count(&self) -> usize {
        self.heroes.len()
    }

    /// How long it runs.
    pub fn seconds(&self) -> f64 {
        f64::from(self.ticks) / f64::from(SECOND)
    }

    /// How many values it checks.
    #[doc(hidden)]
    pub fn expectation_count(&self) -> usize {
        self.checks.iter().map(|check| check.expectations.count()).sum::<usize>() + self.expectations.count()
    }
}
