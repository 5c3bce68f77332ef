//! The workloads: one field of monsters and emitters, in three arrangements.

use throng_compute::math::Dice;
use throng_compute::units::{FULL_CHARGE, METRE, Ticks};
use throng_compute::{Capacity, Emitter, Gpu, Orders, Placement, Report, Setup, Spawn, Vec2, World};
use throng_core::{Armoury, Error, Rules};

const MONSTERS_AN_EMITTER: u32 = 70;
const ONE_SPITTER_IN: u32 = 10;
const ELEMENT_LEVEL: usize = 3;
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
        let length = (row + 1) * count / rows - row * count / rows;
        (0..length).map(move |column| Vec2::new(middle_of(column, length), middle_of(row, rows)))
    })
}

impl Field {
    pub fn new(gpu: &Gpu, rules: &Rules, workload: Workload, monsters: u32, seed: u64) -> Result<Self, Error> {
        if monsters > gpu.most_bodies() {
            return Err(throng_compute::Error::TooLarge { wanted: monsters, most: gpu.most_bodies() }.into());
        }
        let rules = rules.with_changes("the benchmark's rules", EVERY_DROP)?;
        let wave = std::env::var("WAVE").map_or(1, |w| w.parse().unwrap());
        let mut armoury = Armoury::new(&rules, wave);
        let (husk, spitter) = (armoury.kind("husk")?, armoury.kind("spitter")?);
        let mut weapons = Vec::new();
        if workload != Workload::Crowd {
            let (guns, elements) = (rules.guns(), rules.elements());
            // Both change from each emitter to the next, and nine in a row hold every pairing.
            for turn in 0..guns.len().min(3) * elements.len().min(3) {
                let (gun, round) = (turn % guns.len().min(3), turn / guns.len().min(3));
                weapons.push(armoury.add_gun(
                    guns[gun],
                    elements[(gun + round) % elements.len().min(3)],
                    ELEMENT_LEVEL,
                )?);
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
            capacity: Capacity {
                bodies: monsters,
                projectiles: 2 * (monsters / ONE_SPITTER_IN),
                zones: 64 + monsters / 16,
            },
            emitters: emitters.collect(),
            ..armoury.into_setup()
        };
        if workload == Workload::Crowd {
            setup.content.drops.clear();
            setup.content.kinds.iter_mut().for_each(|kind| kind.attack = None);
        }

        let anywhere = Placement::Square { centre: Vec2::ZERO, half_side: half_side * 64 };
        let start =
            if workload == Workload::Pile { Placement::Disc { centre: Vec2::ZERO, radius: 0 } } else { anywhere };
        let spitters = monsters / ONE_SPITTER_IN;
        let mut world = World::new(gpu, setup)?;
        world.populate(&Orders {
            spawns: vec![Spawn::new(husk, monsters - spitters, start), Spawn::new(spitter, spitters, start)],
            ..Orders::default()
        })?;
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
