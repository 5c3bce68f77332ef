//! Refuses structures that a world cannot hold.

use super::{Build, Structure, Weapon};
use crate::content::{EffectId, MAX_RANGE, MAX_TICKS, Shape};
use crate::error::{Error, ensure, require};
use crate::setup::Setup;
use crate::units::Length;

impl Build {
    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Error> {
        ensure(self.place < setup.structures, || {
            format!("there is no place {}: this world has {} for structures", self.place, setup.structures)
        })?;
        require("a structure's wait", self.wait.unwrap_or(0), 0..=MAX_TICKS)?;
        self.structure.map_or(Ok(()), |structure| structure.check(setup))
    }
}

impl Structure {
    pub(super) fn check(&self, setup: &Setup) -> Result<(), Error> {
        setup.check_place("a structure", self.at)?;
        if let Some(aura) = self.aura {
            ensure(matches!(setup.content.shape_of(aura)?, Shape::Zone { .. }), || "an aura must be a zone".into())?;
        }
        require("a structure's detour", self.bulk.map_or(0, |bulk| bulk.detour), 0..=Length::MAX)?;
        self.weapon.map_or(Ok(()), |weapon| weapon.check(setup))
    }
}

impl Weapon {
    fn check(&self, setup: &Setup) -> Result<(), Error> {
        let is_plain_ray = |id: EffectId| {
            let shape = setup.content.shape_of(id)?;
            Ok::<_, Error>(matches!(shape, Shape::Ray(ray) if (ray.pellets, ray.targets) == (1, 1)))
        };
        let is_pulse = matches!(setup.content.shape_of(self.effect)?, Shape::Pulse { .. });
        ensure(is_pulse || is_plain_ray(self.effect)?, || {
            "a structure's weapon must be a pulse, or a ray of one pellet and one target".into()
        })?;
        require("a weapon's reach", self.reach, 0..=MAX_RANGE)?;
        require("a weapon's period", self.period, 1..=MAX_TICKS)?;
        let Some(reserve) = self.reserve else { return Ok(()) };
        ensure(is_plain_ray(reserve.effect)?, || "a reserve must be a ray of one pellet and one target".into())?;
        require("a reserve's shots", reserve.shots, 1..=u8::MAX.into())
    }
}
