//! What comes in the night: raiders, their templates, hazards, events and the difficulty.

use crate::config::{Field, Read, Table, table};
use crate::exact::Decimal;
use crate::rules::{CommonRules, names};
use serde::{Deserialize, Serialize};
use throng_compute::units::Ticks;

const NIGHTS: std::ops::RangeInclusive<u32> = 1..=1000;

macro_rules! named_in_rules {
    ($($(#[$doc:meta])* $name:ident { $($(#[$mark:meta])* $variant:ident = $key:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum $name { $(#[doc = concat!("`", $key, "` in the rules and in results.")] $(#[$mark])* $variant),* }

        impl $name {
            /// With their names in the rules.
            #[doc(hidden)]
            pub const NAMED: [(&'static str, Self); [$($key),*].len()] = [$(($key, Self::$variant)),*];

            /// As the rules and results give it.
            pub fn name(self) -> &'static str {
                Self::NAMED[self as usize].0
            }
        }
    )*};
}

named_in_rules! {
    /// How hard a siege is.
    #[derive(Default)]
    Difficulty { Easy = "easy", #[default] Normal = "normal", Hard = "hard" }
    /// What can beset a siege for one wave.
    Hazard {
        Corrosion = "corrosion", Interference = "interference", ScrapDrought = "scrap_drought", Tremor = "tremor",
        SupplyDrain = "supply_drain"
    }
    /// An event that lasts from dusk until dawn.
    Omen { Fog = "fog", BloodMoon = "blood_moon" }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Raids(table, common: &CommonRules, raiders: Vec<Raider>, templates: Vec<Template>) {
        /// In seconds.
        pub comes_over: Decimal => decimal(0.02..=600.0),
        pub nights: u32 => count(1..=100),
        pub first: u32 => count(0..=1000),
        pub a_night: u32 => count(0..=100),
        pub a_wave: u32 => count(0..=100),
        pub health_a_night: Decimal => fraction(),
        pub longest: Ticks => ticks(comes_over.to_f64()..=600.0),
        pub lull: Ticks => seconds(),
        pub two_edges_from: u32 => count(NIGHTS),
        pub four_edges_from: u32 => count(NIGHTS),
        pub boss: usize => choice(names(&common.monsters)),
        pub boss_every: u32 => count(NIGHTS),
        pub early_clear: EarlyClear => table(EarlyClear::read),
        /// By monster.
        pub raiders: Vec<Raider> = raiders,
        /// By wave.
        pub templates: Vec<Template> = templates,
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct EarlyClear(table) {
        pub under: Ticks => seconds(),
        pub step: Ticks => period(),
        pub cut: Decimal => fraction(),
        pub most: Decimal => fraction(),
        pub least_raiders: u32 => count(0..=10_000),
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Raider(table) {
        pub from_night: u32 => count(NIGHTS),
        pub scrap: Decimal => decimal(0.0..=10_000.0),
    }
}

#[derive(Debug)]
pub(crate) struct Template {
    pub name: String,
    /// By monster.
    weights: Vec<u32>,
}

#[derive(Debug)]
pub(crate) struct Hazards {
    pub from_night: u32,
    /// By hazard, as are the amounts.
    pub chances: [Decimal; 5],
    amounts: [Decimal; 5],
}

table! {
    #[derive(Debug)]
    pub(crate) struct Events(table) {
        pub fog: Fog => table(Fog::read),
        pub blood_moon: BloodMoon => table(BloodMoon::read),
        pub from_night: u32 => count(NIGHTS),
        /// By omen.
        pub chances: [Decimal; 2] = [fog.chance, blood_moon.chance],
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Fog(table) {
        chance: Decimal => fraction(),
        pub light: Decimal => fraction(),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct BloodMoon(table) {
        chance: Decimal => fraction(),
        pub speed: Decimal => decimal(0.1..=2.0),
        pub scrap: Decimal => decimal(0.0..=10.0),
    }
}

table! {
    /// Both are factors.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Hardness(table) {
        pub raiders: Decimal => decimal(0.1..=4.0),
        pub prices: Decimal => decimal(0.01..=10.0),
    }
}

fn read_raiders(field: Field, rules: &CommonRules) -> Read<Vec<Raider>> {
    // A monster that is not listed never comes.
    let mut raiders = vec![Raider { from_night: u32::MAX, scrap: Decimal::ZERO }; rules.monsters.len()];
    for (monster, raider) in field.keyed_by("monster", &names(&rules.monsters))? {
        raiders[monster] = raider.table(Raider::read)?;
    }
    Ok(raiders)
}

impl Template {
    fn read(name: &str, field: Field, rules: &CommonRules, raiders: &[Raider]) -> Read<Self> {
        let mut weights = vec![0; raiders.len()];
        for (monster, weight) in field.keyed_by("raider", &names(&rules.monsters))? {
            weights[monster] = weight.count(0..=100_000)?;
            if raiders[monster].from_night == u32::MAX {
                return Err(weight.error(format!("`{}` is not among the `[raiders]`", weight.name)));
            }
        }
        let template = Self { name: name.into(), weights };
        if template.weights_on(1, raiders).all(|weight| weight == 0) {
            return Err(field.error(format!("the template `{name}` has no raider that is unlocked on night 1")));
        }
        Ok(template)
    }

    /// By monster, with the locked ones at 0.
    pub fn weights_on(&self, night: u32, raiders: &[Raider]) -> impl Iterator<Item = u32> + Clone {
        self.weights
            .iter()
            .zip(raiders)
            .map(move |(&weight, raider)| if raider.from_night <= night { weight } else { 0 })
    }
}

impl Raids {
    /// They take three of the file's tables.
    pub fn read_file(file: &Table, rules: &CommonRules) -> Read<Self> {
        let raiders = read_raiders(file.get("raiders")?, rules)?;
        let templates =
            file.get("templates")?.named(1..=8, |name, field| Template::read(name, field, rules, &raiders))?;
        file.get("raids")?.table(|raids| Self::read(raids, rules, raiders, templates))
    }
}

impl Hazards {
    pub fn read(hazards: &Table) -> Read<Self> {
        let (mut chances, mut amounts) = ([Decimal::ZERO; 5], [Decimal::ZERO; 5]);
        for (name, hazard) in Hazard::NAMED {
            let most = if matches!(hazard, Hazard::Corrosion | Hazard::Tremor) { 600.0 } else { 1.0 };
            (chances[hazard as usize], amounts[hazard as usize]) = hazards
                .get(name)?
                .table(|keys| Ok((keys.get("chance")?.fraction()?, keys.get("amount")?.decimal(0.0..=most)?)))?;
        }
        let field = hazards.get("cap")?;
        let (total, cap) = (chances.iter().fold(Decimal::ZERO, |sum, &chance| sum + chance), field.fraction()?);
        if total > cap {
            let (total, cap) = (total.to_f64(), cap.to_f64());
            return Err(field.error(format!("the hazards' chances add up to {total}, past their `cap` of {cap}")));
        }
        Ok(Self { from_night: hazards.get("from_night")?.count(NIGHTS)?, chances, amounts })
    }

    pub fn amount(&self, hazard: Hazard) -> Decimal {
        self.amounts[hazard as usize]
    }
}
