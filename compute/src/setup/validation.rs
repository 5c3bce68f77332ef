//! Refuses a set-up that the kernels could not hold.

use super::{Emitter, Setup};
use crate::content::{EffectId, Pool, Shape};
use crate::error::{Error, ensure, require};
use crate::math::Vec2;
use crate::shaders::constants::*;
use crate::units::{METRE, SECOND};

impl Setup {
    pub(crate) fn check_place(&self, what: &str, place: Vec2) -> Result<(), Error> {
        ensure(place.bounded(self.half_side as i32 * METRE) == place, || format!("{what} is outside the world"))
    }

    pub(crate) fn check_room_for_arrows(&self) -> Result<(), Error> {
        ensure(self.capacity.arrows > 0, || "this world has no room for arrows: set `capacity.arrows`".into())
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let near = 0..=64 * METRE;
        require("the lag", self.lag, 1..=8)?;
        require("the history", self.history, 0..=MAX_HISTORY)?;
        require("the world's half side", self.half_side, 1..=MAX_HALF_SIDE)?;
        require("the engine revision", self.revision, 1..=LATEST_REVISION)?;
        if let Some(terrain) = &self.terrain {
            ensure(self.revision > 1, || "engine revision 1 has no terrain".into())?;
            ensure(terrain.half_side() <= self.half_side, || "the terrain reaches outside the world".into())?;
        }
        require("the edge", self.edge, 0..=self.half_side as i32 * METRE)?;
        require("the room for projectiles", self.capacity.projectiles, 0..=SLOT_MASK)?;
        require("the room for zones", self.capacity.zones, 0..=SLOT_MASK)?;
        require("the room for missiles", self.capacity.missiles, 0..=MAX_MISSILES)?;
        require("the room for minions", self.capacity.minions, 0..=MAX_MINIONS)?;
        require("the room for arrows", self.capacity.arrows, 0..=MAX_ARROWS)?;
        require("the height of walls", self.wall_height, near.clone())?;
        if self.teams || self.capacity.arrows > 0 {
            ensure(self.revision > 1, || "engine revision 1 has no teams or arrows".into())?;
            let attackers = self.emitters.len() + self.structures as usize;
            require("the number of emitters and structures", attackers, 0..=(MAX_EMITTERS - MAX_TEAMS) as usize)?;
        }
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
        let is_ray = |id: EffectId| matches!(self.content.shape_of(id), Ok(Shape::Ray(_)));
        ensure(emitter.weapon.is_none_or(is_ray), || "an emitter's weapon must be a ray".into())
    }
}
