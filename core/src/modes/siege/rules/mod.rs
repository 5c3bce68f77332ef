//! The rules of a siege: the fort, the day's work, what can be built, and the raids.

mod raids;
mod structures;

pub use raids::{Difficulty, Hazard, Omen};
pub(crate) use structures::{Arm, Design, Stage};

use crate::config::{Field, Read, Table, table};
use crate::content::monsters;
use crate::exact::Decimal;
use crate::rules::{CommonRules, ModeRules, named, names};
use raids::{Events, Hardness, Hazards, Raids};
use throng_compute::PLOT;
use throng_compute::units::{Health, Length, METRE, POINT, Ticks};

/// The stock counts in this many parts of one scrap, which keeps drops and repairs exact.
pub(crate) const SCRAP: u64 = POINT as u64 * Decimal::SCALE as u64;

#[derive(Debug)]
pub(crate) struct SiegeRules {
    pub fort: Fort,
    pub day: Day,
    pub wrecks: Wrecks,
    pub repairs: Repairs,
    pub designs: Vec<Design>,
    pub raids: Raids,
    pub hazards: Hazards,
    pub events: Events,
    /// By difficulty.
    pub hardness: [Hardness; 3],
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
    pub(crate) struct Day(table) {
        pub lasts: Ticks => period(),
        pub dusk: Ticks => seconds(),
        pub build_range: Length => metres(2.0..=300.0),
        pub use_range: Length => metres(1.0..=300.0),
        pub refund: Decimal => fraction(),
    }
}

#[derive(Debug)]
pub(crate) struct Wrecks {
    pub count: u32,
    /// For each past the first.
    pub more_a_warden: u32,
    pub nearest: Length,
    pub furthest: Length,
    pub scrap: Decimal,
    pub scrap_a_metre: Decimal,
    pub time: Ticks,
    pub carry: u32,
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

impl Wrecks {
    fn read(wrecks: &Table, fort: &Fort) -> Read<Self> {
        let edge = f64::from(fort.half_side / METRE);
        let nearest = wrecks.get("nearest")?.decimal(0.0..=edge)?;
        Ok(Self {
            count: wrecks.get("count")?.count(0..=64)?,
            more_a_warden: wrecks.get("more_a_warden")?.count(0..=16)?,
            nearest: nearest.length(),
            furthest: wrecks.get("furthest")?.metres(nearest.to_f64()..=edge)?,
            scrap: wrecks.get("scrap")?.decimal(0.0..=10_000.0)?,
            scrap_a_metre: wrecks.get("scrap_a_metre")?.decimal(0.0..=100.0)?,
            time: wrecks.get("time")?.period()?,
            carry: wrecks.get("carry")?.count(1..=100_000)?,
        })
    }
}

impl SiegeRules {
    pub fn read(file: &Table, rules: &mut CommonRules) -> Read<Self> {
        rules.read_growth(file)?;
        let fort = file.get("fort")?.table(Fort::read)?;
        let hardness = |all: &Table| {
            let [easy, normal, hard] = Difficulty::NAMED.map(|(name, _)| all.get(name)?.table(Hardness::read));
            Ok([easy?, normal?, hard?])
        };
        Ok(Self {
            day: file.get("day")?.table(Day::read)?,
            wrecks: file.get("wrecks")?.table(|wrecks| Wrecks::read(wrecks, &fort))?,
            repairs: file.get("repairs")?.table(Repairs::read)?,
            designs: Design::read_all(file.get("structures")?)?,
            raids: Raids::read(file, rules)?,
            hazards: file.get("hazards")?.table(Hazards::read)?,
            events: file.get("events")?.table(Events::read)?,
            hardness: file.get("difficulties")?.table(hardness)?,
            fort,
        })
    }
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

    fn labels(&self) -> Vec<&str> {
        super::LABELS.into()
    }
}

named!(Design);
