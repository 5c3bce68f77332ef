//! What changes when a game has many times the monsters.

use super::weapons::MOST_GUNS;
use super::{Class, Monster, Read};
use crate::config::{Field, table};
use crate::exact::{Decimal, Exact};
use throng_compute::limits::{MAX_LABELS, MAX_LEAPS, MAX_PELLETS, MAX_PIERCED};

type ByLabel = [Decimal; MAX_LABELS as usize];
type ByGun = [GunFactors; MOST_GUNS];

table! {
    /// All but `times`, `flankers`, `fan`, `sweeps` and `spread` are factors.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Density(table, times: u32, sources: &[&str], guns: &[&str]) {
        /// Its name.
        pub times: u32 = times,
        /// Of how many are sent. What each is worth is divided by it.
        pub monsters: u32 => count(1..=1000) or times,
        /// Of how many can stand at once.
        pub standing: u32 => count(1..=1000) or monsters,
        /// Of all but bosses, as are `damage` and `speed`.
        pub health: Decimal => decimal(0.001..=100.0) or Decimal::ONE,
        pub damage: Decimal => decimal(0.0..=10.0) or Decimal::ONE,
        pub speed: Decimal => decimal(0.1..=2.0) or Decimal::ONE,
        pub boss_health: Decimal => decimal(0.1..=100.0) or Decimal::ONE,
        /// Of the weight of monsters that shoot, charge or blow up, whose warnings would otherwise cover the ground.
        pub shooters: Decimal => decimal(0.001..=1.0) or Decimal::ONE,
        /// Of the weight of strong monsters, and of the chance of an elite.
        pub strong: Decimal => decimal(0.001..=10.0) or Decimal::ONE,
        pub elites: Decimal => fraction() or Decimal::ONE,
        /// Of how many come with a night's boss.
        pub escort: Decimal => decimal(0.0..=4.0) or Decimal::ONE,
        /// Of the speed of a night's stragglers, so that a wave does not end in a long wait for them.
        pub rush: Decimal => decimal(1.0..=4.0) or Decimal::ONE,
        /// Of what a night's kills pay.
        pub coins: Decimal => decimal(0.0..=10.0) or Decimal::ONE,
        /// Of how long all but bosses stay frozen.
        pub freeze: Decimal => decimal(0.0..=4.0) or Decimal::ONE,
        pub arena: Decimal => decimal(0.5..=2.5) or Decimal::ONE,
        /// Of how near to a warden a night's monsters rise.
        pub nearest: Decimal => decimal(0.5..=2.5) or arena,
        /// Of arcs, capstones and reactions.
        pub reach: Decimal => decimal(0.1..=4.0) or Decimal::ONE,
        /// Of arcs and reactions.
        pub leaps: u32 => count(1..=MAX_LEAPS) or 1,
        /// Of the chance of an arc.
        pub arcs: Decimal => decimal(0.0..=1.0) or Decimal::ONE,
        /// Of the monsters that a shot goes through.
        pub pierce: u32 => count(1..=MAX_PIERCED) or 1,
        /// The pellets added to each side of every shot, and the least angle between two.
        pub flankers: u32 => count(0..=MAX_PELLETS / 2) or 0,
        pub fan: u32 = table.or("fan", 0, |fan| Ok(fan.decimal(0.0..=0.5)?.angle() as u32))?,
        /// Of the walkers raised by a summons that `grows`.
        pub army: u32 => count(1..=200) or 1,
        /// The flankers fly level, whatever the aim.
        pub sweeps: bool = table.flag("sweeps")?,
        pub spread: Option<Spread> = table.part("spread", Spread::read)?,
        /// Of a warden's damage, by label.
        pub sources: ByLabel = table.or("sources", Self::PLAIN.sources, |field| by_label(field, sources))?,
        /// A slow gun gains less from flankers than a quick one does, and these make up for that.
        pub guns: ByGun = table.or("guns", Self::PLAIN.guns, |field| by_gun(field, guns))?,
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct GunFactors(table) {
        pub rate: Decimal => decimal(0.1..=10.0) or Decimal::ONE,
        pub damage: Decimal => decimal(0.0..=10.0) or Decimal::ONE,
    }
}

table! {
    /// What a monster gives to those round it if it dies burning, or frozen by a level that has no burst.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Spread(table) {
        pub radius: Decimal => decimal(0.0..=16.0),
        /// In doses.
        pub burn: Decimal => decimal(0.0..=10.0),
        pub chill: Decimal => decimal(0.0..=10.0),
        /// The damage of a frozen one's shards.
        pub shards: Decimal => decimal(0.0..=10_000.0),
    }
}

fn by_label(field: Field, sources: &[&str]) -> Read<ByLabel> {
    let mut factors = Density::PLAIN.sources;
    for (label, factor) in field.keyed_by("source of damage", sources)? {
        if sources[label] == "bounce" {
            return Err(factor.error("a bounce deals half of the hit before it, so it has no factor of its own"));
        }
        factors[label] = factor.decimal(0.0..=20.0)?;
    }
    Ok(factors)
}

fn by_gun(field: Field, guns: &[&str]) -> Read<ByGun> {
    let mut factors = Density::PLAIN.guns;
    for (gun, own) in field.keyed_by("gun", guns)? {
        factors[gun] = own.table(GunFactors::read)?;
    }
    Ok(factors)
}

impl Density {
    pub const PLAIN: Self = Self {
        times: 1,
        monsters: 1,
        standing: 1,
        health: Decimal::ONE,
        damage: Decimal::ONE,
        speed: Decimal::ONE,
        boss_health: Decimal::ONE,
        shooters: Decimal::ONE,
        strong: Decimal::ONE,
        elites: Decimal::ONE,
        escort: Decimal::ONE,
        rush: Decimal::ONE,
        coins: Decimal::ONE,
        freeze: Decimal::ONE,
        arena: Decimal::ONE,
        nearest: Decimal::ONE,
        reach: Decimal::ONE,
        leaps: 1,
        arcs: Decimal::ONE,
        pierce: 1,
        flankers: 0,
        fan: 0,
        army: 1,
        sweeps: false,
        spread: None,
        sources: [Decimal::ONE; MAX_LABELS as usize],
        guns: [GunFactors { rate: Decimal::ONE, damage: Decimal::ONE }; MOST_GUNS],
    };

    pub fn read_all(field: Field, sources: &[&str], guns: &[&str]) -> Read<Vec<Self>> {
        field.rows(1..=16, |name, density| {
            let times = name.parse().ok().filter(|times| (1..=1000).contains(times) && !name.starts_with('0'));
            let misnamed = || density.field.error("a density is named by a whole number from 1 to 1000");
            Self::read(density, times.ok_or_else(misnamed)?, sources, guns)
        })
    }

    /// The factor of this monster's weight in a wave's draw.
    pub fn share_of(&self, monster: &Monster) -> Exact {
        let factor = |applies: bool, factor: Decimal| if applies { factor.exact() } else { Exact::ONE };
        factor(monster.warns(), self.shooters) * factor(monster.class == Class::Strong, self.strong)
    }

    /// On each side of a shot that has this many pellets of its own.
    pub fn flankers(&self, own: u32) -> u32 {
        self.flankers.min((MAX_PELLETS - own) / 2)
    }

    pub fn pierced(&self, own: u32) -> u32 {
        (own * self.pierce).min(MAX_PIERCED)
    }

    /// It leaves room for the body that a chain starts on.
    pub fn leaps(&self, own: u32) -> u32 {
        (own * self.leaps).min(MAX_LEAPS - 1)
    }
}
