//! One field of monsters and emitters, structures or heroes, in several arrangements.

use super::armies::Armies;
use super::battle::{Arsenal, Guns};
use super::fortress;
use super::maze::Maze;
use super::party::{BATTLE, HORDE, Party};
use crate::results::measurement::{Stage, WorkDone};
use crate::workload::{Costs, Run, costs_of, cpu_stages, work_of};
use std::time::Duration;
use throng_compute::math::Dice;
use throng_compute::units::{FULL_CHARGE, METRE, Ticks};
use throng_compute::{
    Capacity, Content, Due, EffectId, Emitter, Gait, Gpu, Kind, Orders, Placement, Report, Setup, Spawn, StageTime,
    Stature, Vec2, World,
};
use throng_core::content::ContentBuilder;
use throng_core::{Error, Rules};

const MONSTERS_AN_EMITTER: u32 = 70;
/// In twentieths, close to a wave's own weights. Only brutes burn: the rest erupt at a touch.
const MIX: [(&str, u32); 4] = [("husk", 12), ("skitter", 5), ("spitter", 2), ("brute", 1)];
const BRUTES: usize = 3;
/// At a first wave's health, a crowd this dense that is always refilled feeds one Shatter chain for
/// ever: each death deals far more than a life is worth, and two thirds of the crowd stay dead.
const HEALTH_FACTOR: u32 = 30;
/// The first crowd is worn down evenly, as a long fight would leave it.
const HEALTH_BANDS: u32 = 32;
/// Of the guns' tiers and the elements alike.
pub(super) const LEVEL: usize = 3;
pub(super) const GUNS: [&str; 3] = ["rail", "blaster", "scattergun"];
pub(super) const ELEMENTS: [&str; 3] = ["storm", "ember", "frost"];
const FOR_CHARGE: u32 = 3000;
/// A night drops no gems or coins, and the benchmark should work all four pools.
const EVERY_DROP: &str = "drops.gem.active = true\ndrops.coin.active = true";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrangement {
    /// Anywhere, with every death replaced at a random place.
    Spread,
    /// As `Spread`, but all starting on one point.
    Piled,
    /// Dummies, and emitters that fire on every tick.
    Range,
    /// As `Spread`, but with structures in place of emitters, and with climbers and flyers.
    Structures,
    /// As `Spread`, but with four heroes who cast in place of emitters.
    Casters,
    /// As `Casters`, with guns and structures too.
    Battle,
    /// As `Battle`, on a map.
    Maze,
    /// Two teams, and nothing else.
    Armies,
}

/// Which parts of a fight take place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches {
    pub guns: bool,
    /// Storm, Ember and Frost.
    pub elements: [bool; 3],
    /// The monsters' claws and spit.
    pub attacks: bool,
    pub drops: bool,
}

impl Switches {
    pub const ALL: Self = Self { guns: true, elements: [true; 3], attacks: true, drops: true };
    pub const NONE: Self = Self { guns: false, elements: [false; 3], attacks: false, drops: false };

    pub fn named(&mut self) -> Vec<(&'static str, &mut bool)> {
        let elements = ELEMENTS.into_iter().zip(&mut self.elements);
        let others = [("attacks", &mut self.attacks), ("drops", &mut self.drops)];
        std::iter::once(("guns", &mut self.guns)).chain(elements).chain(others).collect()
    }
}

pub struct Scene {
    pub world: World,
    anywhere: Placement,
    alive: u32,
    party: Option<Party>,
    arsenal: Option<Arsenal>,
    maze: Option<Maze>,
    armies: Option<Armies>,
}

/// Rows of nearly equal length over a square. Each place comes with its row.
pub(super) fn evenly(count: u32, half_side: i32) -> impl Iterator<Item = (Vec2, u32)> {
    let rows = count.isqrt();
    let middle_of = move |part: u32, parts: u32| {
        (i64::from(half_side) * i64::from(2 * part + 1) / i64::from(parts)) as i32 - half_side
    };
    (0..rows).flat_map(move |row| {
        let length = part_of(count, rows, row..row + 1);
        (0..length).map(move |column| (Vec2::new(middle_of(column, length), middle_of(row, rows)), row))
    })
}

/// A random place in a square. It uses two purposes.
pub(super) fn anywhere(dice: Dice, purpose: u32, nth: u32, half_side: i32) -> Vec2 {
    let along = |axis: u32| dice.below(purpose + axis, nth, 2 * half_side as u32 + 1) as i32 - half_side;
    Vec2::new(along(0), along(1))
}

/// The sum of some of `parts` nearly equal parts of `whole`.
pub(super) fn part_of(whole: u32, parts: u32, nth: std::ops::Range<u32>) -> u32 {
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

/// Both change from each emitter to the next, and nine in a row hold every pairing.
fn weapons(builder: &mut ContentBuilder, switches: Switches) -> Result<Vec<(EffectId, i32)>, Error> {
    let turns = if switches.guns { GUNS.len() * ELEMENTS.len() } else { 0 };
    let weapon = |turn: usize| {
        let element = (turn + turn / GUNS.len()) % ELEMENTS.len();
        builder.add_gun(
            GUNS[turn % GUNS.len()],
            LEVEL,
            switches.elements[element].then_some((ELEMENTS[element], LEVEL)),
        )
    };
    (0..turns).map(weapon).collect()
}

/// Makes two twentieths of the mix climb and one fly, at the cost of its first kind.
fn add_gaits(content: &mut Content, mix: &mut Vec<(u8, u32)>) {
    for (gait, parts) in [(Gait::Climbs, 2), (Gait::Flies, 1)] {
        mix[0].1 -= parts;
        mix.push((content.kinds.len() as u8, parts));
        content.kinds.push(Kind { gait, ..content.kinds[usize::from(mix[0].0)].clone() });
    }
}

impl Scene {
    fn of_armies(gpu: &Gpu, builder: ContentBuilder, bodies: u32, seed: u64) -> Result<Self, Error> {
        let armies = Armies::new(&builder, bodies)?;
        let mut world = World::new(gpu, armies.setup(Setup { seed, ..builder.into_setup() }))?;
        let alive = world.populate(&Orders { spawns: armies.first_crowd(), ..Orders::default() })?;
        Ok(Self {
            world,
            anywhere: Placement::Rising,
            alive,
            party: None,
            arsenal: None,
            maze: None,
            armies: Some(armies),
        })
    }

    pub(super) fn new(
        gpu: &Gpu,
        rules: &Rules,
        (arrangement, switches): (Arrangement, Switches),
        monsters: u32,
        seed: u64,
    ) -> Result<Self, Error> {
        gpu.admit(monsters)?;
        let rules = rules.with_changes("the benchmark's rules", EVERY_DROP)?;
        let mut builder = ContentBuilder::new(&rules);
        if arrangement == Arrangement::Armies {
            return Self::of_armies(gpu, builder, monsters, seed);
        }
        let mut mix =
            MIX.iter().map(|&(name, parts)| Ok((builder.kind(name)?, parts))).collect::<Result<Vec<_>, Error>>()?;
        let (is_range, has_structures) = (arrangement == Arrangement::Range, arrangement == Arrangement::Structures);
        let guns = matches!(arrangement, Arrangement::Battle | Arrangement::Maze)
            .then(|| Guns::add(&mut builder))
            .transpose()?;
        let style = (arrangement == Arrangement::Casters).then_some(HORDE).or(guns.as_ref().map(|_| BATTLE));
        let has_emitters = !has_structures && style.is_none();
        let weapons = if has_emitters { weapons(&mut builder, switches)? } else { Vec::new() };

        // At 1.5 monsters a square metre.
        let half_side = (u64::from(monsters) * (METRE as u64).pow(2) / 6).isqrt() as i32;
        let mut maze = (arrangement == Arrangement::Maze).then(|| Maze::new(half_side, seed)).transpose()?;
        let half_side = maze.as_ref().map_or(half_side, |maze| maze.terrain.half_side() as i32 * METRE);
        let places = evenly(if has_emitters { monsters.div_ceil(MONSTERS_AN_EMITTER).max(1) } else { 0 }, half_side);
        let emitters = places.zip(0u32..).map(|((at, row), nth)| {
            // Each row skips one more turn than the last, or the length of a row would decide which
            // elements stand side by side, and so how many reactions a size has.
            let turn = nth + row * row.saturating_sub(1) / 2;
            let weapon = weapons.get(turn as usize % weapons.len().max(1));
            let charge = Dice::new(seed, 0).below(FOR_CHARGE, nth, FULL_CHARGE as u32) as i32;
            let rate = weapon.map_or(0, |weapon| if is_range { FULL_CHARGE } else { weapon.1 });
            Emitter { at, weapon: weapon.map(|weapon| weapon.0), rate, charge }
        });
        let mut setup = Setup {
            seed,
            half_side: (half_side / METRE + 2) as u32,
            // A spitter has two shots in the air at most.
            capacity: Capacity {
                bodies: monsters,
                projectiles: 2 * monsters.div_ceil(10),
                zones: 64 + monsters / 16,
                ..Capacity::default()
            },
            emitters: emitters.collect(),
            terrain: maze.as_ref().map(|maze| maze.terrain.clone()),
            ..builder.into_setup()
        };
        let mut builds = Vec::new();
        if has_structures {
            add_gaits(&mut setup.content, &mut mix);
            builds = fortress::builds(&mut setup.content, monsters, half_side, seed);
        } else if let Some(guns) = &guns {
            builds = guns.builds(&mut setup.content, monsters, half_side, seed);
        }
        maze.iter_mut().for_each(|maze| maze.furnish(&mut builds));
        setup.structures = builds.len() as u32;
        let party = style.map(|style| Party::join(&mut setup, half_side, style));
        let arsenal = guns.map(|guns| Arsenal::new(&mut setup, guns, half_side));
        setup.content.kinds[usize::from(mix[BRUTES].0)].stature = Stature::Strong;
        for kind in &mut setup.content.kinds {
            kind.health = kind.health.saturating_mul(if has_structures { 1 } else { HEALTH_FACTOR });
            kind.attack = kind.attack.filter(|_| switches.attacks);
        }
        setup.content.drops.retain(|_| switches.drops);

        let anywhere = Placement::Square { centre: Vec2::ZERO, half_side: half_side * 64 };
        let start = if arrangement == Arrangement::Piled {
            Placement::Disc { centre: Vec2::ZERO, radius: 0 }
        } else {
            anywhere
        };
        let mut spawns = first_crowd(&setup, &mix, monsters, start);
        if is_range {
            spawns.iter_mut().for_each(|spawn| (spawn.still, spawn.health) = (true, None));
        }
        let mut world = World::new(gpu, setup)?;
        let alive = world.populate(&Orders { spawns, builds, ..Orders::default() })?;
        Ok(Self { world, anywhere, alive, party, arsenal, maze, armies: None })
    }

    /// Submits a tick that replaces the report's dead.
    fn answer(&mut self, report: Option<&Report>) -> Result<(), Error> {
        let kills = report.iter().flat_map(|report| &report.kills);
        let replace = |kills| match &self.armies {
            Some(armies) => armies.replacements(kills, self.world.tick()),
            None => Spawn::new(kills.kind, kills.count, self.anywhere),
        };
        let spawns = kills.map(replace).collect();
        let living = report.map_or(&[][..], |report| &report.minions);
        let others = self.party.as_ref().map(|party| party.orders(self.world.tick(), living));
        let mut orders = Orders { spawns, ..others.unwrap_or_default() };
        self.arsenal.iter().for_each(|arsenal| arsenal.add_to(&mut orders, self.world.tick(), report));
        self.maze.iter().for_each(|maze| maze.adapt(&mut orders, self.world.tick()));
        self.world.step(&orders)?;
        self.alive = report.map_or(self.alive, |report| report.alive);
        Ok(())
    }

    /// As [`Run::step`], and gives the due tick's work. If it would have to wait, it does nothing and gives `None`.
    pub fn try_step(&mut self) -> Result<Option<WorkDone>, Error> {
        let report = match self.world.due()? {
            Due::NotReady => return Ok(None),
            Due::Nothing => None,
            Due::Report(report) => Some(report),
        };
        self.answer(report.as_deref())?;
        Ok(Some(report.as_deref().map_or(WorkDone::of_agents(self.alive), WorkDone::from)))
    }
}

impl Run for Scene {
    fn step(&mut self) -> Result<(), Error> {
        let report = self.world.wait_for_due()?;
        self.answer(report.as_ref())
    }

    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error> {
        work_of(self.world.peek_report(tick)?)
    }

    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error> {
        self.world.time_stages(true);
        self.world.time_separation();
        self.step()?;
        Ok((self.wait(self.world.tick() - 1)?, self.world.stage_times()?))
    }

    /// With no report left to take, as the CPU's baseline has none.
    fn hash(&mut self) -> Result<u64, Error> {
        self.world.drain()?;
        Ok(self.world.hash()?.total())
    }

    fn world(&mut self) -> Option<&mut World> {
        Some(&mut self.world)
    }

    fn costs(&self) -> Costs {
        costs_of(&self.world, self.alive)
    }

    fn cpu_times(&self) -> Vec<Stage> {
        cpu_stages(self.world.cpu_times(), Duration::ZERO)
    }
}
