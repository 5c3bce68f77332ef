//! The monsters, and the elites that they can come as.

use super::{Read, names};
use crate::config::{Field, Table};
use crate::exact::Decimal;
use throng_compute::units::Length;
use throng_compute::{Attack, AttackStyle, Gait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Common,
    Strong,
    Boss,
}

#[derive(Debug)]
pub(crate) struct Monster {
    pub name: String,
    pub class: Class,
    pub health: Decimal,
    pub speed: Decimal,
    pub radius: Decimal,
    pub height: Decimal,
    /// Height, distance ahead, radius.
    pub weak_spot: [Decimal; 3],
    pub hold: Length,
    pub gait: Gait,
    /// Its damage is left at 0, to be filled in from `damage` as the waves grow.
    pub attack: Attack,
    pub damage: Decimal,
    pub full_burn: Decimal,
    pub full_chill: Decimal,
    pub freeze: Decimal,
    pub coins: u32,
    pub from_wave: u32,
    pub weight: Decimal,
}

fn read_attack(attack: &Table) -> Read<(Attack, Decimal)> {
    let style = match attack.get("style")?.choice(["strike", "projectile", "pulse"])? {
        0 => AttackStyle::Strike,
        1 => AttackStyle::Projectile {
            radius: attack.get("radius")?.metres(0.0..=3.0)?,
            height: attack.get("height")?.metres(0.0..=16.0)?,
            speed: attack.get("speed")?.decimal(0.1..=40.0)?.exact().speed(),
            lasts: attack.get("lasts")?.period()?,
        },
        _ => AttackStyle::Pulse { radius: attack.get("radius")?.metres(0.0..=32.0)? },
    };
    // Changes cannot take a key away, so those of the other styles may remain.
    attack.allow(&["radius", "height", "speed", "lasts"]);
    let range = attack.get("range")?.decimal(0.0..=64.0)?;
    let timing = Attack {
        style,
        range: range.length(),
        nearest: attack.or("nearest", 0, |nearest| nearest.metres(0.0..=range.to_f64()))?,
        first_delay: attack.or("first", 0, Field::seconds)?,
        warning: attack.or("warning", 0, Field::seconds)?,
        cooldown: attack.get("every")?.period()?,
        ..Attack::default()
    };
    Ok((timing, attack.get("damage")?.decimal(0.0..=10_000.0)?))
}

impl Monster {
    pub fn shoots(&self) -> bool {
        matches!(self.attack.style, AttackStyle::Projectile { .. })
    }

    fn read(name: &str, monster: &Table, is_for_waves: bool) -> Read<Self> {
        let for_waves = |key| is_for_waves.then(|| monster.get(key)).transpose();
        let gaits = [("walks", Gait::Walks), ("climbs", Gait::Climbs), ("flies", Gait::Flies)];
        let (attack, damage) = monster.get("attack")?.table(read_attack)?;
        Ok(Self {
            name: name.into(),
            class: monster.get("class")?.one_of(&[
                ("common", Class::Common),
                ("strong", Class::Strong),
                ("boss", Class::Boss),
            ])?,
            health: monster.get("health")?.decimal(1.0..=1e6)?,
            speed: monster.get("speed")?.decimal(0.0..=30.0)?,
            radius: monster.get("radius")?.decimal(0.05..=2.5)?,
            height: monster.get("height")?.decimal(0.1..=16.0)?,
            weak_spot: monster.get("weak_spot")?.table(|spot| {
                Ok([
                    spot.get("height")?.decimal(0.0..=16.0)?,
                    spot.get("ahead")?.decimal(0.0..=1.5)?,
                    spot.get("radius")?.decimal(0.0..=1.5)?,
                ])
            })?,
            hold: monster.or("hold", 0, |hold| hold.metres(0.0..=64.0))?,
            gait: monster.or("gait", Gait::Walks, |gait| gait.one_of(&gaits))?,
            attack,
            damage,
            full_burn: monster.get("full_burn")?.decimal(0.01..=60.0)?,
            full_chill: monster.get("full_chill")?.decimal(0.01..=60.0)?,
            freeze: monster.get("freeze")?.decimal(0.0..=4.0)?,
            coins: for_waves("coins")?.map_or(Ok(0), |coins| coins.count(0..=10_000))?,
            from_wave: for_waves("from_wave")?.map_or(Ok(1), |wave| wave.count(1..=1000))?,
            weight: for_waves("weight")?.map_or(Ok(Decimal::ZERO), |weight| weight.decimal(0.0..=1000.0))?,
        })
    }

    pub fn read_all(field: Field, is_for_waves: bool) -> Read<Vec<Self>> {
        field.rows(1..=24, |name, monster| Self::read(name, monster, is_for_waves))
    }
}

#[derive(Debug)]
pub(crate) struct Elite {
    pub name: String,
    pub health: Decimal,
    pub speed: Decimal,
    /// The monster that it leaves two of, and how far to each side.
    pub split: Option<(usize, Length)>,
}

#[derive(Debug, Default)]
pub(crate) struct Elites {
    pub from_wave: u32,
    pub chance: Decimal,
    pub chance_a_wave: Decimal,
    pub greatest_chance: Decimal,
    pub coins: u32,
    pub look: Decimal,
    pub kinds: Vec<Elite>,
}

impl Elites {
    pub fn read(elites: &Table, monsters: &[Monster]) -> Read<Self> {
        let split =
            |split: &Table| Ok((split.get("into")?.choice(names(monsters))?, split.get("offset")?.metres(0.0..=8.0)?));
        let kind = |name: &str, elite: &Table| {
            Ok(Elite {
                name: name.into(),
                health: elite.or("health", Decimal::ONE, |health| health.decimal(0.1..=100.0))?,
                speed: elite.or("speed", Decimal::ONE, |speed| speed.decimal(0.0..=10.0))?,
                split: elite.optional("split", |field| field.table(split))?,
            })
        };
        Ok(Self {
            from_wave: elites.get("from_wave")?.count(1..=1000)?,
            chance: elites.get("chance")?.fraction()?,
            chance_a_wave: elites.get("chance_a_wave")?.fraction()?,
            greatest_chance: elites.get("greatest_chance")?.fraction()?,
            coins: elites.get("coins")?.count(0..=100)?,
            look: elites.get("look")?.decimal(0.5..=2.0)?,
            kinds: elites.get("kinds")?.rows(1..=8, kind)?,
        })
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
