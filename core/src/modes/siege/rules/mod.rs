//! The rules of a siege: the fort, the day's work, what can be built, and the raids.

mod raids;
mod structures;

pub use raids::{Difficulty, Hazard, Omen};
pub(crate) use structures::{Arm, Design, Stage};

use crate::config::{Field, Read, Table, table};
use crate::content::monsters;
use crate::exact::Decimal;
use crate::rules::{CommonRules, ModeRules, named, names, terrain_in};
use raids::{Events, Hardness, Hazards, Raids};
use throng_compute::units::{Health, Length, METRE, POINT, Ticks};
use throng_compute::{PLOT, Terrain};

/// The stock counts in this many parts of one scrap, which keeps drops and repairs exact.
pub(crate) const SCRAP: u64 = POINT as u64 * Decimal::SCALE as u64;

table! {
    #[derive(Debug)]
    pub(crate) struct SiegeRules(table, common: &CommonRules) {
        pub fort: Fort => table(Fort::read),
        pub maps: Vec<Map> => rows(0..=16, Map::read) or Vec::new(),
        pub day: Day => table(Day::read),
        pub wrecks: Wrecks => table(|wrecks| Wrecks::read(wrecks, (fort.half_side / METRE).into())),
        pub repairs: Repairs => table(Repairs::read),
        pub designs: Vec<Design> = table.get("structures")?.rows(1..=7, Design::read)?,
        pub raids: Raids = Raids::read_file(table, common)?,
        pub hazards: Hazards => table(Hazards::read),
        pub events: Events => table(Events::read),
        /// By difficulty.
        pub hardness: [Hardness; 3] = table.get("difficulties")?.table(by_difficulty)?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Fort(table) {
        pub half_side: Length = in_plots(table.get("half_side")?, 20..=100)?,
        pub core: Health = health(table.get("core")?)?,
        pub walls_out: Length = in_plots(table.get("walls_out")?, 6..=(half_side / METRE - 8) as u32)?,
        pub wall: Health = health(table.get("wall")?)?,
        pub core_light: Length => metres(0.0..=100.0),
        pub warden_light: Length => metres(0.0..=100.0),
        pub scrap: u32 => count(0..=1_000_000),
        pub rise_after: Ticks => period(),
        /// The waves held that bring an Elementalist a level.
        pub waves_a_level: u32 => count(1..=100),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Map[name](table) {
        pub terrain: Option<Terrain> = terrain_in(table)?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Day(table) {
        pub lasts: Ticks => period(),
        pub dusk: Ticks => seconds(),
        pub build_range: Length => metres(2.0..=300.0),
        pub use_range: Length => metres(1.0..=300.0),
        pub refund: Decimal => fraction(),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Wrecks(table, edge: f64) {
        pub nearest: Decimal => decimal(0.0..=edge),
        pub count: u32 => count(0..=64),
        /// For each past the first.
        pub more_a_warden: u32 => count(0..=16),
        pub furthest: Length => metres(nearest.to_f64()..=edge),
        pub scrap: Decimal => decimal(0.0..=10_000.0),
        pub scrap_a_metre: Decimal => decimal(0.0..=100.0),
        pub time: Ticks => period(),
        pub carry: u32 => count(1..=100_000),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Repairs(table) {
        pub field_rate: Health = health(table.get("field_rate")?)?,
        /// Health for one scrap.
        pub field_yield: Health = health(table.get("field_health_a_scrap")?)?,
        pub dawn_yield: Health = health(table.get("dawn_health_a_scrap")?)?,
        pub brace_price: u32 => price(),
        pub braces: Vec<Health> => list(0..=8, |buffer| buffer.points(1.0..=1e5)),
        pub brace_lasts: Ticks => period(),
    }
}

fn health(field: Field) -> Read<Health> {
    field.points(1.0..=1e6)
}

/// A length that is a whole number of plots.
fn in_plots(field: Field, range: std::ops::RangeInclusive<u32>) -> Read<Length> {
    let length = field.count(range)? as Length * METRE;
    if length % PLOT == 0 { Ok(length) } else { Err(field.error(format!("`{}` must be even", field.name))) }
}

fn by_difficulty(all: &Table) -> Read<[Hardness; 3]> {
    let [easy, normal, hard] = Difficulty::NAMED.map(|(name, _)| all.get(name)?.table(Hardness::read));
    Ok([easy?, normal?, hard?])
}

impl ModeRules for SiegeRules {
    fn check(&self, common: &CommonRules) -> Read<()> {
        monsters::check(common, monsters::CHECKED_WAVE)
    }

    fn wave_count(&self) -> u32 {
        self.raids.nights * self.raids.templates.len() as u32
    }

    fn designs(&self) -> Vec<&str> {
        names(&self.designs)
    }

    fn maps(&self) -> Vec<&str> {
        names(&self.maps)
    }

    fn labels(&self) -> Vec<&str> {
        super::LABELS.into()
    }
}

named!(Design, Map);
