//! What is fixed when a world is made.

mod encoding;
mod path;
mod validation;

use crate::content::{Content, EffectId, Pool, StatusClock};
use crate::math::Vec2;
use crate::shaders::constants::*;
use crate::terrain::Terrain;
use crate::units::{Length, METRE, Ticks};
use serde::{Deserialize, Serialize};

/// What is fixed when a world is made. By default it is an empty field of 128 m, with room for 4,096 bodies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Every random number follows from it.
    pub seed: u64,
    /// The *engine revision*, which is by default the [latest](crate::limits::LATEST_REVISION). A release that corrects how
    /// bodies behave adds one, so give an earlier one only to repeat a fight that was recorded under it.
    pub revision: u32,
    /// How many ticks after its own a report is due: from 1 to 8, and by default 2.
    pub lag: u32,
    /// How many ticks [back](crate::Shot::back) a shot can be judged. Each costs 16 bytes a body.
    pub history: Ticks,
    /// The world is a square that runs this many metres from its centre.
    pub half_side: u32,
    /// If above 0, bodies are also kept within this distance of the centre.
    pub edge: Length,
    /// The sizes of its pools.
    pub capacity: Capacity,
    /// What it starts with. [`World::set_content`](crate::World::set_content) changes it later.
    pub content: Content,
    /// It must lie within the world. Nothing rises in its walls or its water.
    pub terrain: Option<Terrain>,
    /// At most [`MAX_COVERS`].
    pub covers: Vec<Cover>,
    /// The corners of the way that [some kinds](crate::Kind::path_speed) follow, in 1/1024 m. It is up to 900 m long,
    /// with no leg over 120 m.
    pub path: Vec<Vec2>,
    /// In the order that breaks their ties.
    pub emitters: Vec<Emitter>,
    /// Of every emitter. Up to 4 m.
    pub emitter_radius: Length,
    /// A body goes for the emitter nearest to its cell's centre, if that is within this distance.
    pub lure_range: Length,
    /// How many places there are for [structures](crate::Structure).
    pub structures: u32,
    /// While a [goal](crate::Bulk::is_goal) stands, a body turns from its way only for a hero this near.
    pub aggro_range: Length,
    /// The most [casts](crate::Cast) in a tick.
    pub casts: u32,
    /// Whether its content may ever have ailments, payloads or minions. That takes 28 bytes a body and 8 more for
    /// each ailment, and no time until it has them.
    pub ails: bool,
    /// Whether its bodies may ever be on other [teams](crate::Spawn::team) than 1, or take
    /// [orders](crate::GroupOrder). That takes 64 bytes a body, and no time until they do.
    pub teams: bool,
    /// Whether each report lists [every death](crate::Report::deaths). That takes 16 bytes a body for each tick of `lag`.
    pub lists_deaths: bool,
    /// Of the terrain's walls and of bulks, for [arrows](crate::Arrow) to clear. By default 2.5 m.
    pub wall_height: Length,
    /// The size of every hero.
    pub hero: HeroShape,
    /// For [`Placement::Rising`](crate::Placement::Rising), and for bodies that are stuck.
    pub rising: Rising,
    /// The timing of statuses and marks.
    pub clock: StatusClock,
    /// Lying from the start, oldest first.
    pub pickups: Vec<Pickup>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 1,
            revision: LATEST_REVISION,
            lag: 2,
            history: 0,
            half_side: 64,
            edge: 0,
            capacity: Capacity { bodies: 4096, projectiles: 1024, zones: 256, ..Capacity::default() },
            content: Content::default(),
            terrain: None,
            covers: Vec::new(),
            path: Vec::new(),
            emitters: Vec::new(),
            emitter_radius: METRE / 2,
            lure_range: 10 * METRE,
            structures: 0,
            aggro_range: 4 * METRE,
            casts: 0,
            ails: false,
            teams: false,
            lists_deaths: false,
            wall_height: METRE * 5 / 2,
            hero: HeroShape::default(),
            rising: Rising::default(),
            clock: StatusClock::default(),
            pickups: Vec::new(),
        }
    }
}

/// The sizes of a world's pools, each 0 by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Capacity {
    /// When it is full, spawns wait.
    pub bodies: u32,
    /// When it is full, a body holds its shot.
    pub projectiles: u32,
    /// When it is full, a new zone acts for its own tick only.
    pub zones: u32,
    /// A ring, in which a new missile replaces the oldest.
    pub missiles: u32,
    /// The places that [summonses](crate::Summons) fill.
    pub minions: u32,
    /// When it is full, an [arrow](crate::Arrow) stays drawn until there is room.
    pub arrows: u32,
}

/// An upright cylinder that stops rays, and that bodies walk round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    /// In 1/1024 m.
    pub at: Vec2,
    /// Up to 16 m.
    pub radius: Length,
    /// Up to 64 m. A body three times as tall steps over it.
    pub height: Length,
}

/// Stands still, draws bodies to it, and fires at the nearest by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emitter {
    /// In 1/1024 m.
    pub at: Vec2,
    /// A ray.
    pub weapon: Option<EffectId>,
    /// Thousandths of a shot a second.
    pub rate: i32,
    /// What it starts with, up to [`FULL_CHARGE`](crate::units::FULL_CHARGE).
    pub charge: i32,
}

/// A hero's size. Each length is up to 4 m.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroShape {
    /// Bodies keep out of it, and strike from its edge.
    pub radius: Length,
    /// Where a hero's rays start, and those of emitters and structures. Missiles fly at this height.
    pub muzzle_height: Length,
    /// How far in front of the hero a ray starts, unless something is nearer.
    pub muzzle_ahead: Length,
}

impl Default for HeroShape {
    fn default() -> Self {
        Self { radius: METRE / 3, muzzle_height: METRE, muzzle_ahead: METRE / 2 }
    }
}

/// Where bodies rise round the heroes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rising {
    /// They keep this far from every exposed hero, where they can.
    pub nearest: Length,
    /// From the hero that each rises round. Up to 64 m.
    pub furthest: Length,
    /// They rise no further than this from the world's centre.
    pub within: Length,
    /// A body that gets nowhere for this long rises anew. With 0 none does.
    pub stuck_ticks: Ticks,
    /// Unless it is this near its quarry.
    pub stuck_beyond: Length,
}

impl Default for Rising {
    fn default() -> Self {
        let (nearest, furthest, within) = (16 * METRE, 24 * METRE, 64 * METRE);
        Self { nearest, furthest, within, stuck_ticks: 0, stuck_beyond: 0 }
    }
}

/// Something that lies on the ground for a hero to take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    /// The pool that holds it.
    pub pool: Pool,
    /// A number of your choosing, below [`MAX_ITEMS`].
    pub item: u8,
    /// In 1/1024 m.
    pub at: Vec2,
    /// What taking it [tallies](crate::Collected::value).
    pub value: u64,
    /// The tick on which it is gone.
    pub until: Option<Ticks>,
}

impl Setup {
    /// Whether anything in it can stand in a body's way.
    pub(crate) fn may_have_fields(&self) -> bool {
        self.revision > 1 && (self.terrain.is_some() || self.structures > 0 || !self.covers.is_empty())
    }

    /// Whether a place is within its square and its edge.
    pub(crate) fn holds(&self, at: Vec2) -> bool {
        at.bounded(self.half_side as i32 * METRE) == at && (self.edge == 0 || at.is_within(self.edge))
    }

    /// The most emitters that fire in one tick: a quarter more than their mean, and 64.
    pub(crate) fn emitter_shot_limit(&self) -> u32 {
        let armed = || self.emitters.iter().filter(|emitter| emitter.weapon.is_some());
        let rates: i64 = armed().map(|emitter| i64::from(emitter.rate)).sum();
        (armed().count() as u32).min(64 + (rates * 5 / 4 / i64::from(FULL_CHARGE)) as u32)
    }

    /// The attacker that the first place for structures is.
    pub(crate) fn first_structure(&self) -> u32 {
        MAX_HEROES + self.emitters.len() as u32
    }
}
