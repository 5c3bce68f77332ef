//! What the CPU tells a world each tick.

pub mod builds;
pub mod casts;
pub mod groups;
pub mod spawns;

use crate::content::{EffectId, Shape};
use crate::error::{Error, ensure, require};
use crate::math::{Vec2, Vec3};
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::{HeroRow, ShotRow, WorldConfig};
use crate::units::{FINE_METRE, Length, METRE, Ticks};
use builds::Build;
use casts::{Cast, Summons};
use groups::GroupOrder;
use serde::{Deserialize, Serialize};
use spawns::Spawn;

/// Beyond the largest world. Replays hold aims as they were given, so it never changes.
const FURTHEST_AIM: Length = 1120 * METRE;

/// All that a world is told for one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    /// By seat. They are given anew each tick.
    pub heroes: Vec<Hero>,
    /// At most [`MAX_SHOTS`].
    pub shots: Vec<Shot>,
    /// These rise at the end of the tick, or wait their turn if the world is full.
    pub spawns: Vec<Spawn>,
    /// In order, so that of two for one place the later stands.
    pub builds: Vec<Build>,
    /// At most [`Setup::casts`].
    pub casts: Vec<Cast>,
    /// In order, as builds are.
    pub summons: Vec<Summons>,
    /// In order, as builds are.
    pub groups: Vec<GroupOrder>,
}

/// Where a hero is in this tick. The hero's walking and health are your program's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hero {
    /// In 1/1024 m, within the world.
    pub at: Vec2,
    /// Whether bodies chase and strike the hero, and whether the hero can take pickups.
    pub exposed: bool,
    /// How near a pickup must be for the hero to take it. Up to 120 m.
    pub pickup_reach: Length,
    /// A bit for each item that the hero takes when it is in reach.
    pub collects: u8,
    /// A bit for each item of which all now lying fly to the hero.
    pub pulls: u8,
    /// Walkers that are not bosses are thrown aside, until they are this far from the hero's line. Up to 8 m.
    pub parts: Length,
    /// The way of that line, of any length up to 32 m.
    pub heading: Vec2,
    /// In 1/65536 m a tick. [Arrows](crate::Arrow) lead the hero by it.
    pub velocity: Vec2,
}

/// One use of a hero's weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// One of this tick's heroes.
    pub seat: u8,
    /// From 0 to 2: the place of its hits among this hero's. No two of a hero's rays may share one.
    pub weapon: u8,
    /// A ray or an arrow from the muzzle toward the aim, or a pulse at the aim. An arrow is not aimed by a camera.
    pub effect: EffectId,
    /// What it goes toward.
    pub aim: Aim,
    /// A ray meets the living where they stood this many ticks ago, or as long ago as the world's
    /// [history](crate::Setup::history) goes. All that follows from its hits is in the present.
    pub back: u8,
}

/// What a [`Shot`] goes toward. Any value is brought within range, not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// In 1/1024 m.
    Point(Vec3),
    /// Whatever a camera points at, beyond the hero.
    Camera {
        /// In 1/1024 m.
        origin: Vec3,
        /// The way that it looks, of any length.
        toward: Vec3,
    },
    /// A body's axis, at muzzle height or three quarters of a shorter body's.
    Body {
        /// Its [slot](crate::Sensed::slot).
        slot: u32,
    },
    /// The centre of a body's weak spot.
    WeakSpot {
        /// Its [slot](crate::Sensed::slot).
        slot: u32,
    },
}

impl Hero {
    pub(crate) fn row(&self) -> HeroRow {
        let heading = self.heading.bounded(32 * METRE).heading().unit;
        let velocity = self.velocity.bounded(FINE_METRE - 1).scaled_down(1);
        HeroRow {
            x: self.at.x,
            y: self.at.y,
            exposed: self.exposed.into(),
            pickup_reach: self.pickup_reach,
            collects: self.collects.into(),
            pulls: self.pulls.into(),
            parts: self.parts,
            heading_x: heading.x,
            heading_y: heading.y,
            velocity_x: velocity.x,
            velocity_y: velocity.y,
        }
    }
}

impl Shot {
    /// One of weapon 0, judged in the present.
    pub fn new(seat: u8, effect: EffectId, aim: Aim) -> Self {
        Self { seat, weapon: 0, effect, aim, back: 0 }
    }

    /// An aim comes from a player, so any value is brought within the kernels' range, not refused.
    pub(crate) fn row(&self, config: &WorldConfig, tick: Ticks) -> ShotRow {
        let (aim, slot, at, mut toward) = match self.aim {
            Aim::Point(point) => (AIM_POINT, 0, point, Vec3::default()),
            Aim::Camera { origin, toward } => (AIM_CAMERA, 0, origin, toward),
            Aim::Body { slot } => (AIM_BODY, slot, Vec3::default(), Vec3::default()),
            Aim::WeakSpot { slot } => (AIM_WEAK_SPOT, slot, Vec3::default(), Vec3::default()),
        };
        while (toward.x.unsigned_abs() | toward.y.unsigned_abs() | toward.z.unsigned_abs()) >> 26 != 0 {
            toward = Vec3 { x: toward.x / 2, y: toward.y / 2, z: toward.z / 2 };
        }
        let ground = at.ground().bounded(FURTHEST_AIM);
        ShotRow {
            seat: self.seat.into(),
            weapon: self.weapon.into(),
            effect: self.effect.row(),
            aim,
            slot: slot.min(config.slot_count - 1),
            back: if aim < AIM_BODY { config.history_depth.min(tick).min(self.back.into()) } else { 0 },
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
            require("how far a hero parts the crowd", hero.parts, 0..=8 * METRE)?;
        }
        let mut weapons_fired = 0u32;
        for shot in &self.shots {
            ensure(usize::from(shot.seat) < self.heroes.len(), || format!("there is no hero {}", shot.seat))?;
            require("a shot's weapon", u32::from(shot.weapon), 0..=MAX_WEAPONS - 1)?;
            match setup.content.shape_of(shot.effect)? {
                Shape::Ray(_) => {
                    let bit = 1 << (shot.seat * 4 + shot.weapon);
                    ensure(weapons_fired & bit == 0, || "one weapon fires twice in a tick".into())?;
                    weapons_fired |= bit;
                }
                Shape::Pulse { .. } => {}
                Shape::Arrow(_) => {
                    setup.check_room_for_arrows()?;
                    let is_camera = matches!(shot.aim, Aim::Camera { .. });
                    ensure(!is_camera, || "an arrow must be aimed at a point or a body".into())?;
                }
                _ => return Err(Error::Invalid("a shot must be a ray, a pulse or an arrow".into())),
            }
        }
        require("the number of casts", self.casts.len(), 0..=setup.casts as usize)?;
        self.casts.iter().try_for_each(|cast| cast.check(setup))?;
        self.summons.iter().try_for_each(|summons| summons.check(setup))?;
        self.groups.iter().try_for_each(|order| order.check(setup))?;
        self.builds.iter().try_for_each(|build| build.check(setup))?;
        self.spawns.iter().try_for_each(|spawn| spawn.check(setup))
    }
}
