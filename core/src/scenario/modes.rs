//! The part of a scenario that depends on its mode: where in a run it opens, and what has been built.

use super::{MOST_TABLES, Read};
use crate::battle::{Battle, Course, Mode, Offer, Phase};
use crate::command::Refusal;
use crate::config::{Entry, Field, InputError, Location, Table};
use crate::modes::horde::Venture;
use crate::modes::night::Night;
use crate::modes::siege::{Siege, WALLS};
use crate::modes::stair::Stair;
use crate::rules::{Difficulty, Hazard, Omen, OwnBook, Rules, SCRAP, SiegeBook, names};
use throng_compute::Vec2;
use throng_compute::units::{Health, POINT};

/// The top-level keys that not every mode has.
const KEYS: [(&str, &[&str]); 4] = [
    ("night", &["arena", "breather", "cover"]),
    ("siege", &["day", "night", "difficulty", "scrap", "core", "walls", "hazard", "events", "structure"]),
    ("stair", &["building", "bot", "gold", "lives", "structure"]),
    ("horde", &["arena", "level", "infinity", "rupture", "cover"]),
];
const LAST_NIGHT_WAVE: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Opening {
    /// With no waves.
    #[default]
    Skirmish,
    Wave,
    /// A night's breather, a siege's day, or the tower between two waves.
    Pause,
}

#[derive(Clone, Debug)]
struct Placed {
    design: usize,
    tier: usize,
    at: Vec2,
    health: Option<Health>,
    charges: Option<u32>,
    written: Location,
}

/// What a mode has no key for stays at its default.
#[derive(Clone, Debug, Default)]
pub(super) struct Staging {
    opening: Opening,
    wave: u32,
    pub difficulty: Difficulty,
    /// A bot plays the seat of a mode that has no wardens.
    pub has_bot: bool,
    /// Gold or scrap.
    funds: Option<u32>,
    lives: Option<u32>,
    night: u32,
    core: Option<Health>,
    walls: Option<[Health; WALLS]>,
    hazard: Option<Hazard>,
    omens: Vec<Omen>,
    structures: Vec<Placed>,
    pub venture: Venture,
    /// Flat and empty, in place of the mode's own map.
    pub is_open: bool,
    level: u32,
}

/// Refuses what is left of the file's keys besides this mode's. Another mode's most often means that `mode` is missing.
pub(super) fn check_keys(file: &Table, mode: &str) -> Read<()> {
    KEYS.iter().filter(|(own, _)| *own == mode).for_each(|(_, keys)| file.allow(keys));
    let Some(Entry { key, key_at, .. }) = file.unread().next() else { return Ok(()) };
    match KEYS.iter().find(|(_, keys)| keys.contains(&key.as_str())) {
        Some((other, _)) => Err(key_at.error(format!("unknown key `{key}` in a {mode}; `mode = \"{other}\"` has it"))),
        None => file.check_keys(),
    }
}

pub(super) fn place(field: Field) -> Read<Vec2> {
    field.array(|part| part.metres(-1000.0..=1000.0)).map(|[x, y]| Vec2::new(x, y))
}

fn health(field: Field, least: f64, most: Health) -> Read<Health> {
    field.points(least..=f64::from(most) / f64::from(POINT))
}

impl Placed {
    fn read(table: &Table, rules: &Rules) -> Read<Self> {
        let (design, at) = (table.get("kind")?.choice(rules.designs())?, table.get("at")?);
        let plain = Self { design, tier: 0, at: place(at)?, health: None, charges: None, written: at.node.at.clone() };
        let OwnBook::Siege(book) = &rules.own else { return Ok(plain) };
        let tiers = &book.designs[design].tiers;
        let tier = table.or("tier", 0, |tier| tier.count(0..=tiers.len() as u32 - 1))? as usize;
        for (key, most) in [("health", tiers[tier].health), ("charges", tiers[tier].charges)] {
            if let Some(field) = table.maybe(key).filter(|_| most == 0) {
                return Err(field.error(format!("a {} has no {key}", book.designs[design].name)));
            }
        }
        Ok(Self {
            tier,
            health: table.optional("health", |field| health(field, 0.001, tiers[tier].health))?,
            charges: table.optional("charges", |charges| charges.count(1..=tiers[tier].charges))?,
            ..plain
        })
    }

    fn refused(&self, why: Refusal) -> InputError {
        self.written.error(match why {
            Refusal::Taken => "something stands here already",
            Refusal::NoRoom => "a siege has room for 1,000 structures at most",
            _ => "nothing can be built here",
        })
    }
}

impl Staging {
    fn read_siege(self, file: &Table, book: &SiegeBook) -> Read<Self> {
        let of_a_wave = ["hazard", "wave"].into_iter().find_map(|key| Some((key, file.maybe(key)?)));
        if let Some((key, field)) = of_a_wave.filter(|_| self.opening == Opening::Pause) {
            return Err(field.error(format!("`{key}` is for a fight, and this scenario starts by `day`")));
        }
        Ok(Self {
            night: file.or("night", 1, |night| night.count(1..=book.raids.nights))?,
            difficulty: file.or("difficulty", Difficulty::Normal, |field| field.one_of(&Difficulty::NAMED))?,
            core: file.optional("core", |core| health(core, 0.001, book.fort.core))?,
            walls: file.optional("walls", |walls| walls.array(|wall| health(wall, 0.0, book.fort.wall)))?,
            hazard: file.optional("hazard", |hazard| hazard.one_of(&Hazard::NAMED))?,
            omens: file.or("events", Vec::new(), |omens| {
                omens.list(0..=Omen::NAMED.len(), |omen| omen.one_of(&Omen::NAMED))
            })?,
            ..self
        })
    }

    /// `arenas` are the mode's own, of which `standard` is the first.
    fn read_arena(mut self, file: &Table, arenas: &[&str]) -> Read<Self> {
        let known = ["open", "standard"].iter().chain(arenas).copied();
        let arena = file.or("arena", 0, |arena| arena.choice(known))?;
        (self.is_open, self.venture.arena) = (arena == 0, arena.saturating_sub(2) as u8);
        Ok(self)
    }

    /// The file has only the [keys](check_keys) of its own mode.
    pub fn read(file: &Table, rules: &Rules) -> Read<Self> {
        let given = |keys: &[&'static str]| keys.iter().find_map(|key| file.maybe(key));
        let opening = match given(&["breather", "day", "building"]).map_or(Ok(false), Field::flag)? {
            true => Opening::Pause,
            false if file.flag("waves")? => Opening::Wave,
            false => Opening::Skirmish,
        };
        let venture =
            Venture { infinity: file.flag("infinity")?, rupture: file.flag("rupture")?, ..Venture::default() };
        let shared = Self {
            opening,
            has_bot: file.flag("bot")?,
            funds: given(&["gold", "scrap"]).map(|funds| funds.count(0..=1_000_000_000)).transpose()?,
            lives: file.optional("lives", |lives| lives.count(1..=1_000_000))?,
            structures: file
                .or("structure", Vec::new(), |all| all.tables(MOST_TABLES, |table| Placed::read(table, rules)))?,
            level: file.or("level", 1, |level| level.count(1..=1000))?,
            venture,
            ..Self::default()
        };
        let (staging, last_wave) = match &rules.own {
            OwnBook::Night => (shared.read_arena(file, &[])?, LAST_NIGHT_WAVE),
            OwnBook::Siege(book) => (shared.read_siege(file, book)?, book.raids.templates.len() as u32),
            OwnBook::Stair(_) => (shared, rules.waves()),
            OwnBook::Horde(book) => (shared.read_arena(file, &names(&book.arenas))?, book.waves(venture)),
        };
        Ok(Self { wave: file.or("wave", 1, |wave| wave.count(1..=last_wave))?, ..staging })
    }

    pub fn has_waves(&self) -> bool {
        self.opening != Opening::Skirmish
    }

    /// A bot with no element picks one, where the run would have had her do so by now.
    pub fn offer_to_bots(&self) -> Option<Offer> {
        (self.opening == Opening::Wave).then_some(Offer::Element)
    }

    fn stage_night(&self, night: &mut Night, battle: &mut Battle) {
        let state = &mut battle.state;
        state.wave = self.wave;
        match self.opening {
            Opening::Skirmish => {}
            Opening::Wave => {
                (state.waves_held, state.deals) = (self.wave - 1, self.wave - 1);
                night.open_wave(battle);
            }
            Opening::Pause => {
                (state.waves_held, state.deals) = (self.wave, self.wave - 1);
                Night::open_breather(battle);
            }
        }
    }

    fn stage_stair(&self, stair: &mut Stair, battle: &mut Battle) -> Read<()> {
        stair.state.gold = self.funds.map_or(stair.state.gold, u64::from);
        stair.state.lives = self.lives.unwrap_or(stair.state.lives);
        for placed in &self.structures {
            stair.station(battle, placed.design, stair.free_tile(placed.at).map_err(|why| placed.refused(why))?);
        }
        (battle.state.wave, battle.state.waves_held) = (self.wave, self.wave - 1);
        match self.opening {
            Opening::Skirmish => {}
            Opening::Wave => stair.open_wave(battle),
            Opening::Pause => battle.enter(Phase::Building),
        }
        Ok(())
    }

    fn stage_siege(&self, siege: &mut Siege, battle: &mut Battle) -> Read<()> {
        let state = &mut siege.state;
        (state.night, state.omens) = (self.night, self.omens.clone());
        state.scrap = self.funds.map_or(state.scrap, |scrap| u64::from(scrap) * SCRAP);
        state.core = self.core.unwrap_or(state.core);
        state.walls.iter_mut().zip(self.walls.into_iter().flatten()).for_each(|(wall, health)| wall.health = health);
        for placed in &self.structures {
            let plot = siege.free_plot(placed.at).map_err(|why| placed.refused(why))?;
            let building = siege.erect(battle, placed.design, placed.tier, plot);
            building.health = placed.health.unwrap_or(building.health);
            building.charges = placed.charges.unwrap_or(building.charges);
        }
        let earlier = if self.opening == Opening::Wave { self.wave - 1 } else { 0 };
        battle.state.waves_held = (self.night - 1) * siege.book.raids.templates.len() as u32 + earlier;
        battle.state.wave = battle.state.waves_held.max(1);
        match self.opening {
            Opening::Skirmish => {}
            Opening::Wave => siege.open_wave(battle),
            Opening::Pause => siege.open_day(battle),
        }
        if self.hazard.is_some() {
            siege.set_hazard(battle, self.hazard);
        }
        Ok(())
    }

    /// What must be there before an Elementalist is equipped.
    pub fn prepare(&self, battle: &mut Battle) {
        battle.with_course(|course, battle| {
            let Course::Horde(horde) = course else { return };
            if !self.is_open {
                horde.strew(battle.seed());
            }
            (0..battle.state.wardens.len()).for_each(|seat| horde.welcome(battle, seat));
            horde.set_level(self.level);
            (battle.state.wave, battle.state.waves_held) = (self.wave, self.wave - 1);
        });
    }

    /// For a battle in a skirmish, at its first tick.
    pub fn stage(&self, battle: &mut Battle) -> Read<()> {
        battle.with_course(|course, battle| match course {
            Course::Night(night) => {
                self.stage_night(night, battle);
                Ok(())
            }
            Course::Siege(siege) => self.stage_siege(siege, battle),
            Course::Stair(stair) => self.stage_stair(stair, battle),
            Course::Horde(horde) => {
                if self.has_waves() {
                    horde.state.time = (self.wave - 1) * horde.book.run.wave_lasts;
                    horde.open_wave(battle);
                }
                Ok(())
            }
        })
    }
}
