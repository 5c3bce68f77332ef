//! The workloads: one field of monsters and emitters, in three arrangements.

use throng_compute::math::Dice;
use throng_compute::units::{FULL_CHARGE, METRE, Ticks};
use throng_compute::{Capacity, Emitter, Gpu, Orders, Placement, Report, Setup, Spawn, Vec2, World};
use throng_core::{Armoury, Error, Rules};

const MONSTERS_AN_EMITTER: u32 = 70;
/// In twentieths, close to a wave's own weights. Only brutes burn: the rest erupt at a touch.
const MIX: [(&str, u32); 4] = [("husk", 12), ("skitter", 5), ("spitter", 2), ("brute", 1)];
/// At a first wave's health, a crowd this dense that is always refilled feeds one Shatter chain for
/// ever: each death deals far more than a life is worth, and two thirds of the crowd stay dead.
const HEALTH_FACTOR: u32 = 30;
/// The first crowd is worn down evenly, as a long fight would leave it.
const HEALTH_BANDS: u32 = 32;
/// Of the guns' tiers and the elements alike.
const LEVEL: usize = 3;
const GUNS: [&str; 3] = ["rail", "blaster", "scattergun"];
const ELEMENTS: [&str; 3] = ["storm", "ember", "frost"];
const FOR_CHARGE: u32 = 3000;
/// A night drops no gems or coins, and the benchmark should work all four pools.
const EVERY_DROP: &str = "drops.gem.active = true\ndrops.coin.active = true";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Workload {
    /// The game's own tick, with every death replaced at a random place.
    Combat,
    /// The same field with no weapons: grid, separation and walking.
    Crowd,
    /// `Combat` with every monster starting on one point, timed from the first tick.
    Pile,
}

impl Workload {
    pub const ALL: &[Self] = &[Self::Combat, Self::Crowd, Self::Pile];

    pub fn name(self) -> &'static str {
        match self {
            Self::Combat => "combat",
            Self::Crowd => "crowd",
            Self::Pile => "pile",
        }
    }

    /// Long enough for the first spit to be in the air, and for the crowd to have gathered.
    pub fn warm_up(self) -> Ticks {
        if self == Self::Pile { 0 } else { 120 }
    }
}

/// A workload under way.
pub struct Field {
    world: World,
    anywhere: Placement,
}

/// Rows of nearly equal length over a square.
fn evenly(count: u32, half_side: i32) -> impl Iterator<Item = Vec2> {
    let rows = count.isqrt();
    let middle_of = move |part: u32, parts: u32| {
        (i64::from(half_side) * i64::from(2 * part + 1) / i64::from(parts)) as i32 - half_side
    };
    (0..rows).flat_map(move |row| {
        let length = part_of(count, rows, row..row + 1);
        (0..length).map(move |column| Vec2::new(middle_of(column, length), middle_of(row, rows)))
    })
}

/// The sum of some of `parts` nearly equal parts of `whole`.
fn part_of(whole: u32, parts: u32, nth: std::ops::Range<u32>) -> u32 {
    let mark = |part: u32| (u64::from(whole) * u64::from(part) / u64::from(parts)) as u32;
    mark(nth.end) - mark(nth.start)
}

fn first_crowd(setup: &Setup, mix: &[(u8, u32)], monsters: u32, placement: Placement) -> Vec<Spawn> {
    let all_parts = mix.iter().map(|(_, parts)| parts).sum();
    let mut spawns = Vec::new();
    let mut parts_before = 0;
    for &(kind, parts) in mix {
        let count = part_of(monsters, all_parts, parts_before..parts_before + parts);
        let full_health = setup.content.kinds[usize::from(kind)].health;
        spawns.extend((0..HEALTH_BANDS).map(|band| Spawn {
            health: Some(part_of(full_health, HEALTH_BANDS, 0..band + 1)),
            ..Spawn::new(kind, part_of(count, HEALTH_BANDS, band..band + 1), placement)
        }));
        parts_before += parts;
    }
    spawns
}

impl Field {
    pub fn new(gpu: &Gpu, rules: &Rules, workload: Workload, monsters: u32, seed: u64) -> Result<Self, Error> {
        if monsters > gpu.most_bodies() {
            return Err(throng_compute::Error::TooLarge { wanted: monsters, most: gpu.most_bodies() }.into());
        }
        let rules = rules.with_changes("the benchmark's rules", EVERY_DROP)?;
        let mut armoury = Armoury::new(&rules);
        let mix =
            MIX.iter().map(|&(name, parts)| Ok((armoury.kind(name)?, parts))).collect::<Result<Vec<_>, Error>>()?;
        let mut weapons = Vec::new();
        if workload != Workload::Crowd {
            // Both change from each emitter to the next, and nine in a row hold every pairing.
            for turn in 0..GUNS.len() * ELEMENTS.len() {
                let element = ELEMENTS[(turn + turn / GUNS.len()) % ELEMENTS.len()];
                weapons.push(armoury.add_gun(GUNS[turn % GUNS.len()], LEVEL, element, LEVEL)?);
            }
        }

        // At 1.5 monsters a square metre.
        let half_side = (u64::from(monsters) * (METRE as u64).pow(2) / 6).isqrt() as i32;
        let emitters = evenly(monsters.div_ceil(MONSTERS_AN_EMITTER).max(1), half_side).zip(0u32..).map(|(at, nth)| {
            let weapon = weapons.get(nth as usize % weapons.len().max(1));
            let charge = Dice::new(seed, 0).below(FOR_CHARGE, nth, FULL_CHARGE as u32) as i32;
            Emitter { at, weapon: weapon.map(|weapon| weapon.0), rate: weapon.map_or(0, |weapon| weapon.1), charge }
        });
        let mut setup = Setup {
            seed,
            half_side: (half_side / METRE + 2) as u32,
            // A spitter has two shots in the air at most.
            capacity: Capacity { bodies: monsters, projectiles: 2 * monsters.div_ceil(10), zones: 64 + monsters / 16 },
            emitters: emitters.collect(),
            ..armoury.into_setup()
        };
        setup.content.kinds.iter_mut().for_each(|kind| kind.health = kind.health.saturating_mul(HEALTH_FACTOR));
        if workload == Workload::Crowd {
            setup.content.drops.clear();
            setup.content.kinds.iter_mut().for_each(|kind| kind.attack = None);
        }

        let anywhere = Placement::Square { centre: Vec2::ZERO, half_side: half_side * 64 };
        let start =
            if workload == Workload::Pile { Placement::Disc { centre: Vec2::ZERO, radius: 0 } } else { anywhere };
        let spawns = first_crowd(&setup, &mix, monsters, start);
        let mut world = World::new(gpu, setup)?;
        world.populate(&Orders { spawns, ..Orders::default() })?;
        Ok(Self { world, anywhere })
    }

    /// Takes the report that is due, if one is, and submits a tick that replaces its dead.
    pub fn step(&mut self) -> Result<Option<Report>, Error> {
        let report = self.world.wait_for_due()?;
        let kills = report.iter().flat_map(|report| &report.kills);
        let spawns = kills.map(|kills| Spawn::new(kills.kind, kills.count, self.anywhere)).collect();
        self.world.step(&Orders { spawns, ..Orders::default() })?;
        Ok(report)
    }

    pub fn world(&mut self) -> &mut World {
        &mut self.world
    }
}
