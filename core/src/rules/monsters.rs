//! The monsters, and the elites that they can come as.

use super::{Density, Read, SecondPhase, Special, names};
use crate::config::{Field, Table, table};
use crate::exact::Decimal;
use throng_compute::units::Length;
use throng_compute::{Arrow, Attack, AttackStyle, Chance, Gait};

const GAITS: [(&str, Gait); 3] = [("walks", Gait::Walks), ("climbs", Gait::Climbs), ("flies", Gait::Flies)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Common,
    Strong,
    Boss,
}

table! {
    #[derive(Debug)]
    pub(crate) struct Monster[name](table, blow: Blow, known: &[&str], is_for_waves: bool) {
        /// Its damage is left at 0, to be filled in from `damage` as the waves grow.
        pub attack: Attack = blow.attack,
        pub damage: Decimal = blow.damage,
        /// What its attack launches. That becomes an effect as the world's tables are made.
        pub arrow: Option<Arrow> = blow.arrow,
        pub class: Class => one_of(&[("common", Class::Common), ("strong", Class::Strong), ("boss", Class::Boss)]),
        pub health: Decimal => decimal(1.0..=1e6),
        pub speed: Decimal => decimal(0.0..=30.0),
        pub radius: Decimal => decimal(0.05..=2.5),
        pub height: Decimal => decimal(0.1..=16.0),
        /// Height, distance ahead, radius.
        pub weak_spot: [Decimal; 3] => table(read_weak_spot),
        pub hold: Length => metres(0.0..=100.0) or 0,
        pub gait: Gait => one_of(&GAITS) or Gait::Walks,
        /// The share that it stops of each shot from ahead.
        pub shield: Decimal => fraction() or Decimal::ZERO,
        pub has_elites: bool = table.or("elites", true, Field::flag)? && class != Class::Boss,
        pub specials: Vec<Special> = Special::read_all(table, known, class == Class::Boss)?,
        pub second_phase: Option<SecondPhase> =
            if class == Class::Boss { table.part("second_phase", SecondPhase::read)? } else { None },
        pub full_burn: Decimal => decimal(0.01..=60.0),
        pub full_chill: Decimal => decimal(0.01..=60.0),
        pub freeze: Decimal => decimal(0.0..=4.0),
        pub coins: u32 = if is_for_waves { table.get("coins")?.count(0..=10_000)? } else { 0 },
        pub from_wave: u32 = if is_for_waves { table.get("from_wave")?.count(1..=1000)? } else { 1 },
        pub weight: Decimal = if is_for_waves { table.get("weight")?.decimal(0.0..=1000.0)? } else { Decimal::ZERO },
    }
}

fn read_weak_spot(spot: &Table) -> Read<[Decimal; 3]> {
    let length = |key, most| spot.get(key)?.decimal(0.0..=most);
    Ok([length("height", 16.0)?, length("ahead", 1.5)?, length("radius", 1.5)?])
}

#[derive(Clone, Copy)]
pub(crate) struct Blow {
    attack: Attack,
    damage: Decimal,
    arrow: Option<Arrow>,
}

fn read_arrow(attack: &Table) -> Read<Arrow> {
    Ok(Arrow {
        speed: attack.get("speed")?.decimal(1.0..=900.0)?.exact().speed(),
        radius: attack.get("radius")?.metres(0.0..=3.0)?,
        lobs: attack.flag("lobs")?,
        ..Arrow::default()
    })
}

fn read_attack(attack: &Table) -> Read<Blow> {
    let style = match attack.get("style")?.choice(["strike", "projectile", "pulse", "arrow", "charge"])? {
        0 => AttackStyle::Strike,
        1 => AttackStyle::Projectile {
            radius: attack.get("radius")?.metres(0.0..=3.0)?,
            height: attack.get("height")?.metres(0.0..=16.0)?,
            speed: attack.get("speed")?.decimal(0.1..=40.0)?.exact().speed(),
            lasts: attack.get("lasts")?.period()?,
        },
        2 => AttackStyle::Pulse { radius: attack.get("radius")?.metres(0.0..=32.0)? },
        3 => AttackStyle::Arrow { height: attack.get("height")?.metres(0.0..=16.0)? },
        _ => AttackStyle::Charge {
            speed: attack.get("speed")?.decimal(0.1..=40.0)?.exact().speed(),
            lasts: attack.get("lasts")?.period()?,
        },
    };
    let arrow = matches!(style, AttackStyle::Arrow { .. }).then(|| read_arrow(attack)).transpose()?;
    // Changes cannot take a key away, so those of the other styles may remain.
    attack.allow(&["radius", "height", "speed", "lasts", "lobs", "self_destructs"]);
    let range = attack.get("range")?.decimal(0.0..=100.0)?;
    let timing = Attack {
        style,
        range: range.length(),
        nearest: attack.or("nearest", 0, |nearest| nearest.metres(0.0..=range.to_f64()))?,
        first_delay: attack.or("first", 0, Field::seconds)?,
        stagger: attack.or("stagger", 0, Field::seconds)?,
        warning: attack.or("warning", 0, Field::seconds)?,
        cooldown: attack.get("every")?.period()?,
        self_destructs: matches!(style, AttackStyle::Pulse { .. }) && attack.flag("self_destructs")?,
        ..Attack::default()
    };
    Ok(Blow { attack: timing, damage: attack.get("damage")?.decimal(0.0..=10_000.0)?, arrow })
}

impl Monster {
    /// Whether its attacks are warned of on the ground, which a dense crowd of them would cover.
    pub fn warns(&self) -> bool {
        let is_plain = matches!(self.attack.style, AttackStyle::Strike | AttackStyle::Pulse { .. });
        !is_plain || self.attack.self_destructs
    }

    pub fn read_all(field: Field, is_for_waves: bool) -> Read<Vec<Self>> {
        let known = Vec::from_iter(field.entries()?.iter().map(|entry| entry.key.as_str()));
        field.rows(1..=32, |name, row| {
            let monster = Self::read(name, row, row.get("attack")?.table(read_attack)?, &known, is_for_waves)?;
            // The rules count its kind by kills.
            match monster.attack.self_destructs && !monster.specials.is_empty() {
                true => Err(row.field.error("a monster that self-destructs cannot have `specials`")),
                false => Ok(monster),
            }
        })
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Elite[name](table, monsters: &[Monster]) {
        pub health: Decimal => decimal(0.1..=100.0) or Decimal::ONE,
        pub speed: Decimal => decimal(0.0..=10.0) or Decimal::ONE,
        /// The monster that it leaves two of, and how far to each side.
        pub split: Option<(usize, Length)> = table.part("split", |split| {
            Ok((split.get("into")?.choice(names(monsters))?, split.get("offset")?.metres(0.0..=8.0)?))
        })?,
    }
}

table! {
    #[derive(Debug, Default)]
    pub(crate) struct Elites(table, monsters: &[Monster]) {
        pub from_wave: u32 => count(1..=1000),
        pub chance: Decimal => fraction(),
        pub chance_a_wave: Decimal => fraction(),
        pub greatest_chance: Decimal => fraction(),
        pub coins: u32 => count(0..=100),
        pub look: Decimal => decimal(0.5..=2.0),
        pub kinds: Vec<Elite> => rows(1..=8, |name, row| Elite::read(name, row, monsters)),
    }
}

impl Elites {
    pub fn chance_in(&self, wave: u32, density: &Density) -> Chance {
        let grown = |since: u32| (self.chance + self.chance_a_wave * since).min(self.greatest_chance);
        (wave.checked_sub(self.from_wave).map_or(Decimal::ZERO, grown).exact() * density.elites).chance()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    Elite(usize),
    /// The boss of a last wave.
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Breed {
    pub monster: usize,
    pub variant: Variant,
}
