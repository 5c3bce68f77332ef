//! The rules of a horde run: its waves, arenas and sites.

mod build;
mod progress;

pub(crate) use build::{
    BuildRules, Cadence, Consumable, Link, MeterRules, Passive, Relic, Rune, Signature, WeaponRule,
};
pub(crate) use progress::{Achievement, Mission, ProgressRules};

use super::Venture;
use crate::command::Occasion;
use crate::config::{Field, Read, Table, table};
use crate::content::monsters;
use crate::exact::Decimal;
use crate::rules::{CommonRules, ModeRules, Pillar, frozen, named, names};
use throng_compute::Vec2;
use throng_compute::units::{Health, Length, METRE, Ticks};

#[derive(Debug)]
pub(crate) struct HordeRules {
    pub run: Run,
    pub climax: Climax,
    pub spawns: Vec<SpawnRule>,
    pub grounds: Grounds,
    pub arenas: Vec<Ground>,
    pub sites: Sites,
    pub build: BuildRules,
    pub weapons: Vec<WeaponRule>,
    pub passives: Vec<Passive>,
    pub runes: Vec<Rune>,
    pub relics: Vec<Relic>,
    pub consumables: Vec<Consumable>,
    pub link: Link,
    pub meter: MeterRules,
    pub signatures: Vec<Signature>,
    pub progress: ProgressRules,
}

#[derive(Debug)]
pub(crate) struct Revive {
    pub price: u32,
    pub health: Decimal,
    pub waits: Ticks,
}

#[derive(Debug)]
pub(crate) struct Run {
    pub half_side: u32,
    pub waves: u32,
    pub infinity_waves: u32,
    pub wave_lasts: Ticks,
    pub a_second: Decimal,
    pub distance: Length,
    pub health_a_wave: Decimal,
    pub most_standing: u32,
    pub rupture: Decimal,
    pub xp_a_level: u32,
    pub level_heals: Health,
    pub combo: Ticks,
    pub revive: Revive,
}

#[derive(Debug)]
pub(crate) struct HazardRule {
    pub every: Ticks,
    pub radius: Length,
    pub warning: Ticks,
    pub damage: Health,
}

#[derive(Debug)]
pub(crate) struct Climax {
    pub every: u32,
    pub boss: usize,
    pub cooldowns: Decimal,
    pub hazard: HazardRule,
}

#[derive(Debug)]
pub(crate) struct SpawnRule {
    pub monster: usize,
    pub weight: u32,
    pub from_wave: u32,
}

#[derive(Debug)]
pub(crate) struct Grounds {
    pub found_within: Length,
    pub landmark: Pillar,
    pub pillar: Pillar,
}

#[derive(Debug)]
pub(crate) struct Ground {
    pub name: String,
    pub health: Decimal,
    pub pillars: u32,
    pub landmarks: Vec<(String, Vec2)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Curse {
    pub health: Decimal,
    pub xp: Decimal,
}

#[derive(Debug)]
pub(crate) struct SiteKind {
    pub name: String,
    pub heal: Decimal,
    pub xp: u32,
    pub coins: u32,
    pub dust: u32,
    pub opens: Option<Occasion>,
    pub weapon_levels: u32,
    pub curse: Option<Curse>,
    pub elites: u32,
    pub inscriptions: u32,
}

table! {
    #[derive(Debug)]
    pub(crate) struct Sites(table, half_side: u32) {
        pub furthest: Length => metres(0.0..=f64::from(half_side)),
        pub radius: Length => metres(0.5..=16.0),
        pub stay: Ticks => period(),
        pub nearest: Length => metres(0.0..=f64::from(furthest) / f64::from(METRE)),
        pub kinds: Vec<SiteKind> => rows(0..=16, SiteKind::read),
    }
}

impl Run {
    fn read(run: &Table) -> Read<Self> {
        let revive = |revive: &Table| {
            Ok(Revive {
                price: revive.get("price")?.count(0..=1_000_000)?,
                health: revive.get("health")?.decimal(0.01..=1.0)?,
                waits: revive.get("waits")?.period()?,
            })
        };
        Ok(Self {
            half_side: run.get("half_side")?.count(20..=500)?,
            waves: run.get("waves")?.count(1..=100)?,
            infinity_waves: run.get("infinity_waves")?.count(1..=100)?,
            wave_lasts: run.get("wave_lasts")?.period()?,
            a_second: run.get("a_second")?.decimal(0.0..=20.0)?,
            distance: run.get("distance")?.metres(1.0..=64.0)?,
            health_a_wave: run.get("health_a_wave")?.fraction()?,
            most_standing: run.get("most_standing")?.count(10..=10_000)?,
            rupture: run.get("rupture")?.decimal(0.0..=10.0)?,
            xp_a_level: run.get("xp_a_level")?.count(1..=100_000)?,
            level_heals: run.get("level_heals")?.points(0.0..=10_000.0)?,
            combo: run.get("combo")?.period()?,
            revive: run.get("revive")?.table(revive)?,
        })
    }
}

impl Climax {
    fn read(climax: &Table, rules: &CommonRules) -> Read<Self> {
        let hazard = |hazard: &Table| {
            Ok(HazardRule {
                every: hazard.get("every")?.decimal(0.5..=600.0)?.ticks(),
                radius: hazard.get("radius")?.metres(0.0..=30.0)?,
                warning: hazard.get("warning")?.decimal(0.1..=10.0)?.ticks(),
                damage: hazard.get("damage")?.points(0.0..=10_000.0)?,
            })
        };
        Ok(Self {
            every: climax.get("every")?.count(1..=1000)?,
            boss: climax.get("boss")?.choice(names(&rules.monsters))?,
            cooldowns: climax.get("cooldowns")?.decimal(0.1..=10.0)?,
            hazard: climax.get("hazard")?.table(hazard)?,
        })
    }
}

fn read_spawns(field: Field, rules: &CommonRules) -> Read<Vec<SpawnRule>> {
    let read = |(monster, row): (usize, Field)| {
        row.table(|row| {
            let (weight, from_wave) = (row.get("weight")?.count(0..=10_000)?, row.get("from_wave")?.count(1..=1000)?);
            Ok(SpawnRule { monster, weight, from_wave })
        })
    };
    let spawns = field.keyed_by("monster", &names(&rules.monsters))?.into_iter().map(read).collect::<Read<Vec<_>>>()?;
    if spawns.iter().any(|spawn| spawn.from_wave == 1 && spawn.weight > 0) {
        Ok(spawns)
    } else {
        Err(field.error("wave 1 has no monster to send: one needs `from_wave = 1` and a `weight` above 0"))
    }
}

impl Ground {
    fn read(name: &str, arena: &Table, half_side: u32) -> Read<Self> {
        let limit = f64::from(half_side);
        let landmark = |name: &str, at: Field| {
            at.array(|part| part.metres(-limit..=limit)).map(|[x, y]| (name.into(), Vec2::new(x, y)))
        };
        Ok(Self {
            name: name.into(),
            health: arena.get("health")?.decimal(0.1..=100.0)?,
            pillars: arena.get("pillars")?.count(0..=100)?,
            landmarks: arena.or("landmarks", Vec::new(), |landmarks| landmarks.named(0..=16, landmark))?,
        })
    }
}

impl SiteKind {
    fn read(name: &str, site: &Table) -> Read<Self> {
        let count = |key, most| site.or(key, 0, |count| count.count(0..=most));
        let curse = |curse: &Table| {
            Ok(Curse { health: curse.get("health")?.decimal(0.0..=10.0)?, xp: curse.get("xp")?.decimal(0.0..=10.0)? })
        };
        let occasions = [("chest", Occasion::Chest), ("merchant", Occasion::Merchant)];
        Ok(Self {
            name: name.into(),
            heal: site.or("heal", Decimal::ZERO, |heal| heal.decimal(0.0..=10_000.0))?,
            xp: count("xp", 100_000)?,
            coins: count("coins", 100_000)?,
            dust: count("dust", 100)?,
            opens: site.optional("opens", |opens| opens.one_of(&occasions))?,
            weapon_levels: count("weapon_levels", 10)?,
            curse: site.optional("curse", |field| field.table(curse))?,
            elites: count("elites", 100)?,
            inscriptions: count("inscriptions", 8)?,
        })
    }
}

impl HordeRules {
    /// Those that win it.
    pub fn waves(&self, venture: Venture) -> u32 {
        if venture.infinity { self.run.infinity_waves } else { self.run.waves }
    }

    pub fn read(file: &Table, rules: &mut CommonRules) -> Read<Self> {
        rules.read_growth(file)?;
        let climax = file.get("climax")?.table(|climax| Climax::read(climax, rules))?;
        frozen("last_boss").table(|last| {
            rules.growth.last_health = last.get("health")?.decimal(0.1..=100.0)?;
            rules.growth.last_size = last.get("size")?.decimal(0.5..=1.4)?;
            last.get("kind")?.choice(names(&rules.monsters)).map(|boss| rules.add_variants(boss))
        })?;
        let spell_rules = rules.spell_rules();
        let (run, weapons) = (file.get("run")?.table(Run::read)?, file.get("weapons")?);
        let grounds = |grounds: &Table| {
            Ok(Grounds {
                found_within: grounds.get("found_within")?.metres(0.0..=100.0)?,
                landmark: grounds.get("landmark")?.table(Pillar::read)?,
                pillar: grounds.get("pillar")?.table(Pillar::read)?,
            })
        };
        let passives = Passive::read_all(file.get("passives")?)?;
        let own = Self {
            climax,
            spawns: read_spawns(file.get("spawns")?, rules)?,
            grounds: file.get("grounds")?.table(grounds)?,
            arenas: (file.get("arenas")?).rows(1..=16, |name, arena| Ground::read(name, arena, run.half_side))?,
            sites: file.get("sites")?.table(|sites| Sites::read(sites, run.half_side))?,
            build: file.get("build")?.table(BuildRules::read)?,
            weapons: WeaponRule::read_all(weapons, spell_rules)?,
            runes: Rune::read_all(file.get("runes")?, spell_rules)?,
            relics: Relic::read_all(file.get("relics")?, spell_rules)?,
            consumables: Consumable::read_all(file.get("consumables")?)?,
            link: file.get("link")?.table(|link| Link::read(link, spell_rules))?,
            meter: file.get("meter")?.table(MeterRules::read)?,
            signatures: Signature::read_all(file.get("signatures")?, spell_rules)?,
            progress: file.get("progress")?.table(|progress| ProgressRules::read(progress, &names(&passives)))?,
            passives,
            run,
        };
        let effects = (own.weapons.iter().map(|weapon| weapon.effect))
            .chain(own.relics.iter().map(|relic| relic.effect))
            .chain(own.signatures.iter().filter_map(|signature| signature.effect))
            .chain([own.link.effect]);
        spell_rules.check_room(weapons, &effects.collect::<Vec<_>>())?;
        Ok(own)
    }
}

impl ModeRules for HordeRules {
    fn check(&self, common: &CommonRules) -> Read<()> {
        monsters::check(common, monsters::CHECKED_WAVE)
    }

    fn wave_count(&self) -> u32 {
        self.run.waves
    }

    fn consumables(&self) -> Vec<&str> {
        names(&self.consumables)
    }
}

named!(Ground, SiteKind, WeaponRule, Passive, Rune, Relic, Consumable, Signature);
