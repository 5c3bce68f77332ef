//! What is fixed when a world is made.

use crate::constants::*;
use crate::content::{Content, EffectId, Pool};
use crate::error::{Error, ensure, require};
use crate::math::Vec2;
use crate::rows::{Attacker, PickupRow};
use crate::units::{Length, METRE, SECOND, Ticks};
use crate::view::Pickup;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// How many ticks after its own a report is due.
    pub lag: u32,
    /// How many ticks [back](crate::Shot::back) a shot can be judged. Each costs 16 bytes a body.
    pub history: Ticks,
    /// The world is a square that runs this many metres from its centre.
    pub half_side: u32,
    /// If above 0, bodies are also kept within this distance of the centre.
    pub edge: Length,
    pub capacity: Capacity,
    pub content: Content,
    pub covers: Vec<Cover>,
    /// The corners of the way that [some kinds](crate::Kind::path_speed) follow.
    pub path: Vec<Vec2>,
    pub emitters: Vec<Emitter>,
    pub emitter_radius: Length,
    /// A body goes for the emitter nearest to its cell's centre, if that is within this distance.
    pub lure_range: Length,
    /// How many places there are for [structures](crate::Structure).
    pub structures: u32,
    /// While a [goal](crate::Bulk::is_goal) stands, a body turns from its way only for a hero this near.
    pub aggro_range: Length,
    /// The most [casts](crate::Cast) in a tick.
    pub casts: u32,
    /// Whether its content may ever have ailments, payloads or minions. That takes 124 bytes a body, and no
    /// time until it has them.
    pub ails: bool,
    pub hero: HeroShape,
    pub rising: Rising,
    pub clock: StatusClock,
    /// Lying from the start, oldest first.
    pub pickups: Vec<Pickup>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 1,
            lag: 2,
            history: 0,
            half_side: 64,
            edge: 0,
            capacity: Capacity { bodies: 4096, projectiles: 1024, zones: 256, ..Capacity::default() },
            content: Content::default(),
            covers: Vec::new(),
            path: Vec::new(),
            emitters: Vec::new(),
            emitter_radius: METRE / 2,
            lure_range: 10 * METRE,
            structures: 0,
            aggro_range: 4 * METRE,
            casts: 0,
            ails: false,
            hero: HeroShape { radius: METRE / 3, muzzle_height: METRE, muzzle_ahead: METRE / 2 },
            rising: Rising {
                nearest: 16 * METRE,
                furthest: 24 * METRE,
                within: 64 * METRE,
                stuck_ticks: 0,
                stuck_beyond: 0,
            },
            clock: StatusClock::default(),
            pickups: Vec::new(),
        }
    }
}

/// The sizes of a world's pools.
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
}

/// An upright cylinder that stops rays, and that bodies walk round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub at: Vec2,
    pub radius: Length,
    pub height: Length,
}

/// Stands still, draws bodies to it, and fires at the nearest by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emitter {
    pub at: Vec2,
    /// A ray.
    pub weapon: Option<EffectId>,
    /// Thousandths of a shot a second.
    pub rate: i32,
    /// What it starts with, up to [`FULL_CHARGE`](crate::units::FULL_CHARGE).
    pub charge: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroShape {
    pub radius: Length,
    /// Emitters fire from this height too.
    pub muzzle_height: Length,
    pub muzzle_ahead: Length,
}

/// Where bodies rise round the heroes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rising {
    pub nearest: Length,
    pub furthest: Length,
    /// Of the world's centre.
    pub within: Length,
    /// A body that gets nowhere for this long rises anew. With 0 none does.
    pub stuck_ticks: Ticks,
    /// Unless it is this near its quarry.
    pub stuck_beyond: Length,
}

/// The timing of statuses and marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatusClock {
    /// Burns and zones deal damage on ticks whose number divides by this.
    pub beat: Ticks,
    /// From the last dose until a burn starts to fade.
    pub burn_delay: Ticks,
    /// How long a full burn takes to fade.
    pub burn_fades: Ticks,
    pub chill_delay: Ticks,
    pub chill_fades: Ticks,
    /// How much a full chill would slow a body, out of [`WHOLE`](crate::units::WHOLE).
    pub chill_slow: u32,
    pub mark_settles: Ticks,
    pub mark_settles_for_builder: Ticks,
    /// After its mark is spent, a body takes no other for this long.
    pub mark_rest: Ticks,
    /// How long a blazing mark outlasts a full burn.
    pub blazing_lasts: Ticks,
}

impl Default for StatusClock {
    fn default() -> Self {
        Self {
            beat: 30,
            burn_delay: 120,
            burn_fades: 360,
            chill_delay: 90,
            chill_fades: 200,
            chill_slow: WHOLE / 2,
            mark_settles: 15,
            mark_settles_for_builder: 60,
            mark_rest: 240,
            blazing_lasts: 300,
        }
    }
}

impl Setup {
    pub(crate) fn check_place(&self, what: &str, place: Vec2) -> Result<(), Error> {
        ensure(place.bounded(self.half_side as i32 * METRE) == place, || format!("{what} is outside the world"))
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let near = 0..=64 * METRE;
        require("the lag", self.lag, 1..=8)?;
        require("the history", self.history, 0..=MAX_HISTORY)?;
        require("the world's half side", self.half_side, 1..=MAX_HALF_SIDE)?;
        require("the edge", self.edge, 0..=self.half_side as i32 * METRE)?;
        require("the room for projectiles", self.capacity.projectiles, 0..=SLOT_MASK)?;
        require("the room for zones", self.capacity.zones, 0..=SLOT_MASK)?;
        require("the room for missiles", self.capacity.missiles, 0..=MAX_MISSILES)?;
        require("the room for minions", self.capacity.minions, 0..=MAX_MINIONS)?;
        require("the most casts", self.casts, 0..=MAX_CASTS)?;
        ensure(self.ails || !self.content.ails(), || {
            "only a world that ails can have ailments, payloads or minions".into()
        })?;
        require("the number of covers", self.covers.len(), 0..=MAX_COVERS as usize)?;
        require("the number of emitters", self.emitters.len(), 0..=MAX_EMITTERS as usize)?;
        let most_structures = MAX_STRUCTURES.min(MAX_EMITTERS - self.emitters.len() as u32);
        require("the number of places for structures", self.structures, 0..=most_structures)?;
        require("the aggro range", self.aggro_range, near.clone())?;
        for length in [self.emitter_radius, self.hero.radius, self.hero.muzzle_height, self.hero.muzzle_ahead] {
            require("a hero's or emitter's size", length, 0..=4 * METRE)?;
        }
        require("the lure range", self.lure_range, near.clone())?;
        require("the furthest rising", self.rising.furthest, near.clone())?;
        require("the nearest rising", self.rising.nearest, 0..=self.rising.furthest)?;
        for length in [self.rising.within, self.rising.stuck_beyond] {
            require("a limit of rising", length, 0..=MAX_HALF_SIDE as i32 * METRE)?;
        }
        let clock = &self.clock;
        for ticks in
            [clock.beat, clock.burn_fades, clock.chill_fades, clock.mark_settles, clock.mark_settles_for_builder]
        {
            require("a status's time", ticks, 1..=3600 * SECOND)?;
        }
        for ticks in [clock.burn_delay, clock.chill_delay, clock.mark_rest, clock.blazing_lasts] {
            require("a status's time", ticks, 0..=3600 * SECOND)?;
        }
        require("a full chill's slow", clock.chill_slow, 0..=WHOLE)?;
        for cover in &self.covers {
            self.check_place("a cover", cover.at)?;
            require("a cover's radius", cover.radius, 1..=16 * METRE)?;
            require("a cover's height", cover.height, near.clone())?;
        }
        for pool in Pool::ALL {
            let lying = self.pickups.iter().filter(|pickup| pickup.pool == pool).count();
            require("the number of pickups in one pool", lying, 0..=pool.capacity() as usize)?;
        }
        for pickup in &self.pickups {
            self.check_place("a pickup", pickup.at)?;
            require("an item", u32::from(pickup.item), 0..=MAX_ITEMS - 1)?;
        }
        self.content.check()?;
        self.check_path()?;
        self.emitters.iter().try_for_each(|emitter| self.check_emitter(emitter))
    }

    fn check_emitter(&self, emitter: &Emitter) -> Result<(), Error> {
        self.check_place("an emitter", emitter.at)?;
        require("an emitter's rate", emitter.rate, 0..=FULL_CHARGE)?;
        require("an emitter's charge", emitter.charge, 0..=FULL_CHARGE)?;
        let is_ray =
            |id: EffectId| self.content.effects.get(usize::from(id.0)).is_some_and(|effect| effect.ray().is_some());
        ensure(emitter.weapon.is_none_or(is_ray), || "an emitter's weapon must be a ray".into())
    }

    /// The most emitters that fire in one tick: a quarter more than their mean, and 64.
    pub(crate) fn volley(&self) -> u32 {
        let armed = || self.emitters.iter().filter(|emitter| emitter.weapon.is_some());
        let rates: i64 = armed().map(|emitter| i64::from(emitter.rate)).sum();
        (armed().count() as u32).min(64 + (rates * 5 / 4 / i64::from(FULL_CHARGE)) as u32)
    }

    /// The attacker that the first place for structures is.
    pub(crate) fn first_structure(&self) -> u32 {
        MAX_HEROES + self.emitters.len() as u32
    }

    pub(crate) fn attacker_rows(&self) -> Vec<Attacker> {
        let emitters = self.emitters.iter().map(|emitter| Attacker {
            x: emitter.at.x,
            y: emitter.at.y,
            weapon: emitter.weapon.map_or(0, EffectId::row),
            rate: emitter.rate,
            charge: emitter.charge,
            ..Attacker::default()
        });
        [Attacker::default(); MAX_HEROES as usize].into_iter().chain(emitters).collect()
    }

    pub(crate) fn pickup_rows(&self) -> Vec<PickupRow> {
        let mut rows = vec![PickupRow::default(); PICKUP_PLACES as usize];
        for pool in Pool::ALL {
            let lying = self.pickups.iter().filter(|pickup| pickup.pool == pool);
            // Serials count on from 0, so those just below it are older than any drop.
            for ((row, pickup), serial) in
                rows[pool.places()].iter_mut().zip(lying).zip(pool.capacity().wrapping_neg()..=u32::MAX)
            {
                *row = PickupRow {
                    item: u32::from(pickup.item) + 1,
                    x: pickup.at.x,
                    y: pickup.at.y,
                    value_low: pickup.value as u32,
                    value_high: (pickup.value >> 32) as u32,
                    serial,
                    until: pickup.until.unwrap_or(0),
                    ..PickupRow::default()
                };
            }
        }
        rows
    }
}
