//! What the CPU tells a world each tick.

use crate::cast::{Cast, Summons};
use crate::constants::*;
use crate::content::{EffectId, Shape};
use crate::error::{Error, ensure, require};
use crate::math::{Vec2, Vec3};
use crate::rows::{HeroRow, Plan, ShotRow, SpawnRow};
use crate::setup::Setup;
use crate::structure::Build;
use crate::units::{FINE_METRE, FineLength, Health, Length, METRE, Ticks};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    /// By seat.
    pub heroes: Vec<Hero>,
    pub shots: Vec<Shot>,
    /// These rise at the end of the tick, or wait their turn if the world is full.
    pub spawns: Vec<Spawn>,
    /// In order, so that of two for one place the later stands.
    pub builds: Vec<Build>,
    /// At most [`Setup::casts`].
    pub casts: Vec<Cast>,
    /// In order, as builds are.
    pub summons: Vec<Summons>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hero {
    pub at: Vec2,
    /// Whether bodies chase and strike her, and whether she can take pickups.
    pub exposed: bool,
    pub pickup_reach: Length,
    /// A bit for each item that she takes when it is in reach.
    pub collects: u8,
    /// A bit for each item of which all now lying fly to her.
    pub pulls: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub seat: u8,
    /// From 0 to 2: the place of its hits among this hero's. No two of her rays may share one.
    pub weapon: u8,
    /// A ray from the muzzle toward the aim, or a pulse at the aim.
    pub effect: EffectId,
    pub aim: Aim,
    /// A ray meets the living where they stood this many ticks ago, or as long ago as the world's
    /// [history](crate::Setup::history) goes. All that follows from its hits is in the present.
    pub back: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Aim {
    Point(Vec3),
    /// Whatever a camera at `origin`, looking along `toward`, points at.
    Camera {
        origin: Vec3,
        toward: Vec3,
    },
    /// The axis of the body in this slot, at muzzle height or three quarters of a shorter body's.
    Body {
        slot: u32,
    },
    WeakSpot {
        slot: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    pub kind: u8,
    pub count: u32,
    pub placement: Placement,
    /// In place of its kind's.
    pub health: Option<Health>,
    /// A dummy, which faces hero 0 and never moves or attacks.
    pub still: bool,
    /// Its slot is never used again, so it can be read after its death.
    pub kept: bool,
}

/// In 1/65536 m.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Placement {
    Line {
        first: Vec2,
        step: Vec2,
    },
    /// Spread evenly.
    Disc {
        centre: Vec2,
        radius: FineLength,
    },
    /// At random.
    Square {
        centre: Vec2,
        half_side: FineLength,
    },
    /// Round the heroes, as [`Rising`](crate::Rising) says.
    Rising,
    /// At the start of the path. A kind that follows it rises nowhere else.
    Path,
}

impl Spawn {
    pub fn new(kind: u8, count: u32, placement: Placement) -> Self {
        Self { kind, count, placement, health: None, still: false, kept: false }
    }

    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Error> {
        ensure(usize::from(self.kind) < setup.content.kinds.len(), || format!("there is no kind {}", self.kind))?;
        let follows_path = setup.content.kinds[usize::from(self.kind)].path_speed.is_some();
        ensure(follows_path == (self.placement == Placement::Path), || {
            "the kinds that follow the path, and no others, rise on it".into()
        })?;
        require("a spawn's count", self.count, 0..=MAX_BODIES)?;
        require("a spawn's health", self.health.unwrap_or(1), 1..=u32::MAX)?;
        let limit = i64::from(setup.half_side) * i64::from(FINE_METRE);
        let fits = |at: i32, extent: i64| i64::from(at).abs() <= limit && (i64::from(at) + extent).abs() <= limit;
        let steps = i64::from(self.count.saturating_sub(1));
        let is_inside = match self.placement {
            Placement::Line { first, step } => {
                fits(first.x, i64::from(step.x) * steps) && fits(first.y, i64::from(step.y) * steps)
            }
            Placement::Disc { centre, radius: size } | Placement::Square { centre, half_side: size } => {
                size >= 0 && [centre.x, centre.y].iter().all(|&at| fits(at, size.into()) && fits(at, -i64::from(size)))
            }
            Placement::Rising | Placement::Path => true,
        };
        ensure(is_inside, || "a spawn reaches outside the world".into())
    }

    pub(crate) fn row(&self, first: u32) -> SpawnRow {
        let (placement, at, size) = match self.placement {
            Placement::Line { first, step } => (PLACE_LINE, first, step),
            Placement::Disc { centre, radius } => (PLACE_DISC, centre, Vec2::new(radius, 0)),
            Placement::Square { centre, half_side } => (PLACE_SQUARE, centre, Vec2::new(half_side, 0)),
            Placement::Rising => (PLACE_RISING, Vec2::ZERO, Vec2::ZERO),
            Placement::Path => (PLACE_PATH, Vec2::ZERO, Vec2::ZERO),
        };
        SpawnRow {
            first,
            count: self.count,
            look: u32::from(self.kind) | (u32::from(self.still) * STILL) | (u32::from(self.kept) * KEPT),
            health: self.health.unwrap_or(0),
            placement,
            x: at.x,
            y: at.y,
            size_x: size.x,
            size_y: size.y,
        }
    }
}

impl Hero {
    pub(crate) fn row(&self) -> HeroRow {
        HeroRow {
            x: self.at.x,
            y: self.at.y,
            exposed: self.exposed.into(),
            pickup_reach: self.pickup_reach,
            collects: self.collects.into(),
            pulls: self.pulls.into(),
        }
    }
}

impl Shot {
    /// An aim comes from a player, so any value is brought within the kernels' range, not refused.
    pub(crate) fn row(&self, plan: &Plan, tick: Ticks) -> ShotRow {
        let (aim, slot, at, mut toward) = match self.aim {
            Aim::Point(point) => (AIM_POINT, 0, point, Vec3::default()),
            Aim::Camera { origin, toward } => (AIM_CAMERA, 0, origin, toward),
            Aim::Body { slot } => (AIM_BODY, slot, Vec3::default(), Vec3::default()),
            Aim::WeakSpot { slot } => (AIM_WEAK_SPOT, slot, Vec3::default(), Vec3::default()),
        };
        while (toward.x.unsigned_abs() | toward.y.unsigned_abs() | toward.z.unsigned_abs()) >> 26 != 0 {
            toward = Vec3 { x: toward.x / 2, y: toward.y / 2, z: toward.z / 2 };
        }
        let ground = at.ground().bounded(MAX_HALF_SIDE as i32 * METRE + FAR);
        ShotRow {
            seat: self.seat.into(),
            weapon: self.weapon.into(),
            effect: self.effect.row(),
            aim,
            slot: slot.min(plan.slot_count - 1),
            back: if aim < AIM_BODY { plan.history_depth.min(tick).min(self.back.into()) } else { 0 },
            x: ground.x,
            y: ground.y,
            z: at.z.clamp(0, FAR / 2),
            toward_x: toward.x,
            toward_y: toward.y,
            toward_z: toward.z,
        }
    }
}

impl Orders {
    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Error> {
        require("the number of heroes", self.heroes.len(), 0..=MAX_HEROES as usize)?;
        require("the number of shots", self.shots.len(), 0..=MAX_SHOTS as usize)?;
        for hero in &self.heroes {
            setup.check_place("a hero", hero.at)?;
            require("a hero's pickup reach", hero.pickup_reach, 0..=FAR)?;
        }
        let mut weapons_fired = 0u32;
        for shot in &self.shots {
            ensure(usize::from(shot.seat) < self.heroes.len(), || format!("there is no hero {}", shot.seat))?;
            require("a shot's weapon", u32::from(shot.weapon), 0..=MAX_WEAPONS - 1)?;
            match setup.content.effects.get(usize::from(shot.effect.0)).map(|effect| &effect.shape) {
                Some(Shape::Ray(_)) => {
                    let bit = 1 << (shot.seat * 4 + shot.weapon);
                    ensure(weapons_fired & bit == 0, || "one weapon fires twice in a tick".into())?;
                    weapons_fired |= bit;
                }
                Some(Shape::Pulse { .. }) => {}
                _ => return Err(Error::Invalid("a shot must be a ray or a pulse".into())),
            }
        }
        require("the number of casts", self.casts.len(), 0..=setup.casts as usize)?;
        self.casts.iter().try_for_each(|cast| cast.check(setup))?;
        self.summons.iter().try_for_each(|summons| summons.check(setup))?;
        self.builds.iter().try_for_each(|build| build.check(setup))?;
        self.spawns.iter().try_for_each(|spawn| spawn.check(setup))
    }
}
