//! The rules of a horde run: its waves, arenas and sites.

mod build;
mod progress;

pub(crate) use build::{
    BuildRules, Cadence, Consumable, Link, MeterRules, Passive, Relic, Rune, Signature, WeaponRule,
};
use progress::Known;
pub(crate) use progress::{Achievement, Mission, ProgressRules};

use super::Venture;
use crate::command::Occasion;
use crate::config::{Field, Read, Table, table};
use crate::content::monsters;
use crate::exact::Decimal;
use crate::rules::{
    Class, CommonRules, Density, EffectGraph, ModeRules, Pillar, SpellRules, frozen, named, names, terrain_in,
};
use std::cmp::Reverse;
use throng_compute::limits::MAX_HALF_SIDE;
use throng_compute::units::{Health, Length, METRE, Ticks};
use throng_compute::{Terrain, Vec2};

const OPENINGS: [(&str, Occasion); 2] = [("chest", Occasion::Chest), ("merchant", Occasion::Merchant)];

table! {
    #[derive(Debug)]
    pub(crate) struct HordeRules(table, common: &CommonRules, spell_rules: &SpellRules) {
        pub climax: Climax => table(|climax| Climax::read(climax, common)),
        pub run: Run => table(Run::read),
        pub passives: Vec<Passive> = Passive::read_all(table.get("passives")?)?,
        pub weapons: Vec<WeaponRule> = WeaponRule::read_all(table.get("weapons")?, spell_rules, &names(&passives))?,
        pub spawns: Vec<SpawnRule> = read_spawns(table.get("spawns")?, common)?,
        pub grounds: Grounds => table(Grounds::read),
        pub arenas: Vec<Ground> => rows(1..=16, |name, row| Ground::read(name, row, run.half_side.into(), common)),
        pub sites: Sites => table(|sites| Sites::read(sites, run.half_side)),
        pub build: BuildRules => table(BuildRules::read),
        pub runes: Vec<Rune> = Rune::read_all(table.get("runes")?, spell_rules)?,
        pub relics: Vec<Relic> => rows(0..=16, |name, row| Relic::read(name, row, spell_rules)),
        pub consumables: Vec<Consumable> => rows(0..=4, Consumable::read),
        pub link: Link => table(|link| Link::read(link, spell_rules)),
        pub meter: MeterRules => table(MeterRules::read),
        pub signatures: Vec<Signature> => rows(1..=32, |name, row| Signature::read(name, row, spell_rules, &weapons)),
        pub progress: ProgressRules => table(|progress| {
            let (passives, weapons, signatures) = (names(&passives), names(&weapons), names(&signatures));
            ProgressRules::read(progress, &Known { passives, weapons, signatures, monsters: names(&common.monsters) })
        }),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Revive(table) {
        pub price: u32 => count(0..=1_000_000),
        pub health: Decimal => decimal(0.01..=1.0),
        pub waits: Ticks => period(),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Run(table) {
        pub half_side: u32 => count(20..=500),
        /// The square grows by a density's `arena`.
        pub widens: bool = table.flag("widens")?,
        pub waves: u32 => count(1..=100),
        pub infinity_waves: u32 => count(1..=100),
        pub wave_lasts: Ticks => period(),
        pub a_second: Decimal => decimal(0.0..=20.0),
        pub distance: Length => metres(1.0..=64.0),
        pub health_a_wave: Decimal => fraction(),
        pub most_standing: u32 => count(10..=10_000),
        pub rupture: Decimal => decimal(0.0..=10.0),
        pub xp_a_level: u32 => count(1..=100_000),
        pub level_heals: Health => points(0.0..=10_000.0),
        /// In a dense run every kill drops its gem, and this often all of them fly to a hero.
        pub gem_shower: Option<Ticks> = table.optional("gem_shower", Field::period)?,
        pub combo: Ticks => period(),
        /// In coins, for each whole minute survived.
        pub wage: u32 => count(0..=1_000_000) or 0,
        pub revive: Revive => table(Revive::read),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct HazardRule(table) {
        pub every: Ticks => ticks(0.5..=600.0),
        pub radius: Length => metres(0.0..=30.0),
        pub warning: Ticks => ticks(0.1..=10.0),
        pub damage: Health => points(0.0..=10_000.0),
        /// It comes in every wave, and not only in a climax.
        pub is_constant: bool = table.flag("in_every_wave")?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Climax(table, common: &CommonRules) {
        pub every: u32 => count(1..=1000),
        pub boss: usize => choice(names(&common.monsters)),
        pub cooldowns: Decimal => decimal(0.1..=10.0),
        pub hazard: HazardRule => table(HazardRule::read),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct SpawnRule(table, monster: usize) {
        pub monster: usize = monster,
        pub weight: u32 => count(0..=10_000),
        pub from_wave: u32 => count(1..=1000),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Grounds(table) {
        pub found_within: Length => metres(0.0..=100.0),
        pub landmark: Pillar => table(Pillar::read),
        pub pillar: Pillar => table(Pillar::read),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Ground[name](table, half_side: f64, common: &CommonRules) {
        /// It leads the last wave, and any climax after that. The run goes on until it is dead.
        pub boss: Option<usize> = table.optional("boss", |boss| read_boss(boss, common))?,
        pub health: Decimal => decimal(0.1..=100.0),
        pub pillars: u32 => count(0..=100),
        pub landmarks: Vec<(String, Vec2)> => named(0..=16, |name, at| landmark(name, at, half_side)) or Vec::new(),
        pub terrain: Option<Terrain> = terrain_in(table)?,
    }
}

fn read_boss(field: Field, common: &CommonRules) -> Read<usize> {
    let boss = field.choice(names(&common.monsters))?;
    match &common.monsters[boss] {
        monster if monster.class == Class::Boss => Ok(boss),
        monster => Err(field.error(format!("`{}` leads the last wave, so its class must be \"boss\"", monster.name))),
    }
}

fn landmark(name: &str, at: Field, limit: f64) -> Read<(String, Vec2)> {
    at.array(|part| part.metres(-limit..=limit)).map(|[x, y]| (name.into(), Vec2::new(x, y)))
}

table! {
    #[derive(Clone, Copy, Debug, Default)]
    pub(crate) struct Curse(table) {
        pub health: Decimal => decimal(0.0..=10.0),
        pub xp: Decimal => decimal(0.0..=10.0),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct SiteKind[name](table) {
        pub heal: Decimal => decimal(0.0..=10_000.0) or Decimal::ZERO,
        pub xp: u32 => count(0..=100_000) or 0,
        pub coins: u32 => count(0..=100_000) or 0,
        pub dust: u32 => count(0..=100) or 0,
        pub opens: Option<Occasion> = table.optional("opens", |opens| opens.one_of(&OPENINGS))?,
        pub weapon_levels: u32 => count(0..=10) or 0,
        pub curse: Option<Curse> = table.part("curse", Curse::read)?,
        pub elites: u32 => count(0..=100) or 0,
        pub inscriptions: u32 => count(0..=8) or 0,
    }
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

fn read_spawns(field: Field, rules: &CommonRules) -> Read<Vec<SpawnRule>> {
    let read = |(monster, row): (usize, Field)| row.table(|row| SpawnRule::read(row, monster));
    let spawns = field.keyed_by("monster", &names(&rules.monsters))?.into_iter().map(read).collect::<Read<Vec<_>>>()?;
    if spawns.iter().any(|spawn| spawn.from_wave == 1 && spawn.weight > 0) {
        Ok(spawns)
    } else {
        Err(field.error("wave 1 has no monster to send: one needs `from_wave = 1` and a `weight` above 0"))
    }
}

impl HordeRules {
    /// Those that win it.
    pub fn waves(&self, venture: Venture) -> u32 {
        if venture.infinity { self.run.infinity_waves } else { self.run.waves }
    }

    pub fn half_side(&self, density: &Density) -> u32 {
        let factor = if self.run.widens { density.arena.max(Decimal::ONE) } else { Decimal::ONE };
        (factor.exact() * self.run.half_side).round().min(MAX_HALF_SIDE)
    }

    /// An evolution has only one.
    pub fn levels_of(&self, weapon: usize) -> u32 {
        if self.weapons[weapon].evolves.is_some() { 1 } else { self.build.weapon_levels }
    }

    /// The effects of the weapons that could take the most of a hero's room: a scenario's may follow the first, and an
    /// evolution adds to what it came from.
    fn largest_arsenal(&self, spell_rules: &SpellRules, size: fn(&EffectGraph) -> usize) -> Vec<usize> {
        let line = |base: usize| {
            let evolutions = self.weapons.iter().filter(|weapon| weapon.evolves.is_some_and(|way| way.from == base));
            let largest =
                evolutions.map(|weapon| weapon.effect).max_by_key(|&effect| size(&spell_rules.graphs[effect]));
            Vec::from_iter([self.weapons[base].effect].into_iter().chain(largest))
        };
        let bases = (0..self.weapons.len()).filter(|&weapon| self.weapons[weapon].evolves.is_none());
        let mut lines = Vec::from_iter(bases.map(line));
        lines.sort_by_key(|line| Reverse(line.iter().map(|&effect| size(&spell_rules.graphs[effect])).sum::<usize>()));
        lines.into_iter().take(self.build.weapon_slots + 1).flatten().collect()
    }

    /// Reads its own tables, and adds to the common ones.
    pub fn read_file(file: &Table, rules: &mut CommonRules) -> Read<Self> {
        rules.read_growth(file)?;
        let own = Self::read(file, rules, rules.spell_rules())?;
        frozen("last_boss").table(|last| {
            rules.growth.last_health = last.get("health")?.decimal(0.1..=100.0)?;
            rules.growth.last_size = last.get("size")?.decimal(0.5..=1.4)?;
            last.get("kind")?.choice(names(&rules.monsters)).map(|boss| rules.add_variants(boss))
        })?;
        let sizes: [fn(&EffectGraph) -> usize; 2] = [|graph| graph.rows.len(), |graph| graph.summons.len()];
        for size in sizes {
            let effects = (own.largest_arsenal(rules.spell_rules(), size).into_iter())
                .chain(own.relics.iter().map(|relic| relic.effect))
                .chain(own.signatures.iter().filter_map(|signature| signature.effect))
                .chain([own.link.effect]);
            rules.spell_rules().check_room(file.get("weapons")?, &effects.collect::<Vec<_>>())?;
        }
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
