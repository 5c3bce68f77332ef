//! What comes in the night: raiders, their templates, hazards, events and the difficulty.

use crate::config::{Field, Read, Table, table};
use crate::exact::Decimal;
use crate::rules::{CommonRules, names};
use serde::{Deserialize, Serialize};
use throng_compute::units::Ticks;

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

#[derive(Debug)]
pub(crate) struct Raids {
    pub nights: u32,
    pub first: u32,
    pub a_night: u32,
    pub a_wave: u32,
    pub health_a_night: Decimal,
    pub comes_over: Ticks,
    pub longest: Ticks,
    pub lull: Ticks,
    pub two_edges_from: u32,
    pub four_edges_from: u32,
    pub boss: usize,
    pub boss_every: u32,
    pub early_clear: EarlyClear,
    /// By monster.
    pub raiders: Vec<Raider>,
    /// By wave.
    pub templates: Vec<Template>,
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Raider {
    pub from_night: u32,
    pub scrap: Decimal,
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

#[derive(Debug)]
pub(crate) struct Events {
    pub from_night: u32,
    /// By omen.
    pub chances: [Decimal; 2],
    pub fog_light: Decimal,
    pub moon_speed: Decimal,
    pub moon_scrap: Decimal,
}

table! {
    /// Both are factors.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Hardness(table) {
        pub raiders: Decimal => decimal(0.1..=4.0),
        pub prices: Decimal => decimal(0.01..=10.0),
    }
}

fn night(field: Field) -> Read<u32> {
    field.count(1..=1000)
}

fn read_raiders(field: Field, rules: &CommonRules) -> Read<Vec<Raider>> {
    // A monster that is not listed never comes.
    let mut raiders = vec![Raider { from_night: u32::MAX, scrap: Decimal::ZERO }; rules.monsters.len()];
    for (monster, raider) in field.keyed_by("monster", &names(&rules.monsters))? {
        raiders[monster] = raider.table(|raider| {
            Ok(Raider {
                from_night: night(raider.get("from_night")?)?,
                scrap: raider.get("scrap")?.decimal(0.0..=10_000.0)?,
            })
        })?;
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
    pub fn read(file: &Table, rules: &CommonRules) -> Read<Self> {
        let raiders = read_raiders(file.get("raiders")?, rules)?;
        let templates =
            file.get("templates")?.named(1..=8, |name, field| Template::read(name, field, rules, &raiders))?;
        file.get("raids")?.table(|raids| {
            let comes_over = raids.get("comes_over")?.decimal(0.02..=600.0)?;
            Ok(Self {
                nights: raids.get("nights")?.count(1..=100)?,
                first: raids.get("first")?.count(0..=1000)?,
                a_night: raids.get("a_night")?.count(0..=100)?,
                a_wave: raids.get("a_wave")?.count(0..=100)?,
                health_a_night: raids.get("health_a_night")?.fraction()?,
                comes_over: comes_over.ticks(),
                longest: raids.get("longest")?.decimal(comes_over.to_f64()..=600.0)?.ticks(),
                lull: raids.get("lull")?.seconds()?,
                two_edges_from: night(raids.get("two_edges_from")?)?,
                four_edges_from: night(raids.get("four_edges_from")?)?,
                boss: raids.get("boss")?.choice(names(&rules.monsters))?,
                boss_every: night(raids.get("boss_every")?)?,
                early_clear: raids.get("early_clear")?.table(EarlyClear::read)?,
                raiders,
                templates,
            })
        })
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
        Ok(Self { from_night: night(hazards.get("from_night")?)?, chances, amounts })
    }

    pub fn amount(&self, hazard: Hazard) -> Decimal {
        self.amounts[hazard as usize]
    }
}

impl Events {
    pub fn read(events: &Table) -> Read<Self> {
        let (fog, fog_light) =
            events.get("fog")?.table(|fog| Ok((fog.get("chance")?.fraction()?, fog.get("light")?.fraction()?)))?;
        events.get("blood_moon")?.table(|moon| {
            Ok(Self {
                from_night: night(events.get("from_night")?)?,
                chances: [fog, moon.get("chance")?.fraction()?],
                fog_light,
                moon_speed: moon.get("speed")?.decimal(0.1..=2.0)?,
                moon_scrap: moon.get("scrap")?.decimal(0.0..=10.0)?,
            })
        })
    }
}
