//! Refuses content that would overflow a kernel's arithmetic or a queue.

mod ailments;

pub(crate) use ailments::MAX_SHOVE;

use super::{Attack, AttackStyle, Content, Effect, EffectId, Kind, Pool, Ray, Shape, Status};
use crate::error::{Error, ensure, require};
use crate::shaders::constants::*;
use crate::units::{FINE_METRE, Length, METRE, SECOND, TURN};

pub(crate) const MAX_RANGE: Length = 100 * METRE;
pub(super) const MAX_AREA: Length = 64 * METRE;
pub(crate) const MAX_RADIUS: Length = METRE * 7 / 2;
const MAX_HEIGHT: Length = 32 * METRE;
/// In a tick: 60 m/s.
pub(super) const MAX_SPEED: i32 = 0xffff;
pub(crate) const MAX_ARROW_SPEED: i32 = 16 * FINE_METRE;
const MAX_GRAVITY: i32 = 2048;
pub(crate) const MAX_TICKS: u32 = 1 << 20;
/// `long_quotient` divides by a full gauge.
const GAUGE: std::ops::RangeInclusive<u32> = 128..=(1 << 24) - 1;

pub(super) fn in_row(table: &str, index: usize, checked: Result<(), Error>) -> Result<(), Error> {
    checked.map_err(|error| Error::Invalid(format!("{table} {index}: {error}")))
}

impl Content {
    /// Checks every number and reference. A world does this itself with the content it is given.
    pub fn check(&self) -> Result<(), Error> {
        require("the number of kinds", self.kinds.len(), 0..=MAX_KINDS as usize)?;
        require("the number of effects", self.effects.len(), 0..=MAX_EFFECTS as usize - 1)?;
        require("the number of statuses", self.statuses.len(), 0..=MAX_STATUSES as usize - 1)?;
        for (index, kind) in self.kinds.iter().enumerate() {
            in_row("kind", index, self.check_kind(kind))?;
            ensure(self.family(index).is_some(), || format!("kind {index} splits without end"))?;
        }
        for (index, effect) in self.effects.iter().enumerate() {
            in_row("effect", index, self.check_effect(effect))?;
        }
        for (index, status) in self.statuses.iter().enumerate() {
            in_row("status", index, self.check_status(status))?;
        }
        self.check_ailments_and_minions()?;
        for pool in Pool::ALL {
            let rules = self.drops.iter().filter(|rule| rule.pool == pool).count();
            require("the number of drop rules for one pool", rules, 0..=2)?;
        }
        for rule in &self.drops {
            require("an item", u32::from(rule.items[0].max(rule.items[1])), 0..=MAX_ITEMS - 1)?;
            require("a drop's time", rule.delay.max(rule.lifetime), 0..=MAX_TICKS)?;
            require("the number of a drop's odds", rule.odds.len(), 0..=self.kinds.len())?;
        }
        Ok(())
    }

    /// Checks that these tables can take over from `earlier`, whose rows bodies still refer to.
    pub(crate) fn check_follows(&self, earlier: &Self) -> Result<(), Error> {
        let rows = |content: &Self| {
            [
                content.kinds.len(),
                content.effects.len(),
                content.statuses.len(),
                content.ailments.len(),
                content.minions.len(),
            ]
        };
        let keeps_rows = rows(self).iter().zip(rows(earlier)).all(|(&now, before)| now >= before);
        let fixed = |kind: &Kind| (kind.radius, kind.split, kind.path_speed.is_some());
        let keeps_bodies = (self.kinds.iter().zip(&earlier.kinds)).all(|(now, before)| fixed(now) == fixed(before));
        ensure(keeps_rows && keeps_bodies, || {
            "new content may not drop a row, or change a kind's radius, its split or whether it follows the path".into()
        })
    }

    /// A body of this kind and all that can come of it, as kinds. `None` if that is more than 255.
    pub(crate) fn family(&self, kind: usize) -> Option<Vec<usize>> {
        let mut family = vec![kind];
        for parent in 0..usize::from(u8::MAX) {
            let Some(&kind) = family.get(parent) else { return Some(family) };
            family.extend(self.kinds.get(kind)?.split.iter().flat_map(|split| split.children.map(usize::from)));
        }
        None
    }

    fn check_kind(&self, kind: &Kind) -> Result<(), Error> {
        require("the radius", kind.radius, 16..=MAX_RADIUS)?;
        require("the height", kind.height, 1..=MAX_HEIGHT)?;
        require("the weak spot's height", kind.weak_spot.height, 0..=MAX_HEIGHT)?;
        require("the weak spot's offset", kind.weak_spot.ahead, -MAX_RADIUS..=MAX_RADIUS)?;
        require("the weak spot's radius", kind.weak_spot.radius, 0..=MAX_RADIUS)?;
        require("the health", kind.health, 1..=u32::MAX)?;
        require("the speed", kind.speed, 0..=MAX_SPEED)?;
        require("the speed on the path", kind.path_speed.unwrap_or(1), 1..=MAX_SPEED * SECOND as i32)?;
        require("the holding distance", kind.hold, 0..=MAX_RANGE)?;
        require("a full burn", kind.full_burn, GAUGE)?;
        require("a full chill", kind.full_chill, GAUGE)?;
        require("the shield", kind.shield_permille, 0..=1000)?;
        require("the freeze time", kind.freeze_permille, 0..=4000)?;
        if let Some(split) = kind.split {
            let child = usize::from(split.children[0].max(split.children[1]));
            require("a child's kind", child, 0..=self.kinds.len() - 1)?;
            let is_alike = |child: u8| self.kinds[usize::from(child)].path_speed.is_some() == kind.path_speed.is_some();
            ensure(split.children.into_iter().all(is_alike), || {
                "its children must follow the path if it does, and only then".into()
            })?;
            require("the children's offset", split.offset, 0..=MAX_AREA)?;
        }
        let Some(attack) = &kind.attack else { return Ok(()) };
        check_attack(attack)?;
        match (attack.style, attack.effect) {
            (AttackStyle::Arrow { .. }, effect) => {
                let is_arrow = matches!(effect.map(|id| self.shape_of(id)).transpose()?, Some(Shape::Arrow(_)));
                ensure(is_arrow, || "an attack with arrows needs an effect that is an arrow".into())
            }
            (AttackStyle::Pulse { .. }, Some(id)) => self.check_pulse(id),
            (_, effect) => effect.map_or(Ok(()), |id| self.shape_of(id).map(drop)),
        }
    }

    pub(crate) fn shape_of(&self, id: EffectId) -> Result<&Shape, Error> {
        let effect = self.effects.get(usize::from(id.0));
        effect.map(|effect| &effect.shape).ok_or_else(|| Error::Invalid(format!("there is no effect {}", id.0)))
    }

    pub(super) fn check_chain(&self, first: Option<EffectId>) -> Result<(), Error> {
        let Some(id) = first else { return Ok(()) };
        ensure(matches!(self.shape_of(id)?, Shape::Chain(_)), || format!("effect {} must be a chain", id.0))?;
        let leaps = self.chains_from(first).fold(0u32, |sum, chain| sum.saturating_add(chain.targets));
        require("the leaps of a chain and of those after it", leaps, 1..=MAX_LEAPS)
    }

    pub(super) fn check_pulse(&self, id: EffectId) -> Result<(), Error> {
        ensure(matches!(self.shape_of(id)?, Shape::Pulse { .. }), || format!("effect {} must be a pulse", id.0))
    }

    fn check_ray(&self, ray: &Ray) -> Result<(), Error> {
        require("the targets", ray.targets, 1..=MAX_PIERCED)?;
        require("the pellets", ray.pellets, 1..=MAX_PELLETS)?;
        require("the fan", ray.fan, 0..=TURN / 2)?;
        require("the flankers", ray.flankers, 0..=(ray.pellets - 1) / 2)?;
        require("the spacing", ray.spacing, 0..=METRE)?;
        require("the number of follow-ups", ray.follow_ups.len(), 0..=2)?;
        if let Some(roll) = ray.roll {
            require("the number of dice", u32::from(roll.dice), 0..=MAX_DICE)?;
            require("a die's sides", roll.sides, 1..=100)?;
        }
        for follow_up in &ray.follow_ups {
            self.check_chain(Some(follow_up.chain))?;
        }
        ray.echo.map_or(Ok(()), |echo| {
            require("an echo's time", echo.period.max(echo.window), 0..=MAX_TICKS)?;
            self.check_pulse(echo.pulse)
        })
    }

    fn check_effect(&self, effect: &Effect) -> Result<(), Error> {
        require("the label", u32::from(effect.label), 0..=MAX_LABELS - 1)?;
        require("the reaction's tally", u32::from(effect.reaction), 0..=MAX_REACTIONS - 1)?;
        require("the reach", effect.reach, 0..=if effect.is_area() { MAX_AREA } else { MAX_RANGE })?;
        let doses = [effect.burn, effect.chill].map(|dose| dose.map(|dose| dose.status));
        for status in doses.into_iter().chain([effect.freeze]).flatten() {
            ensure(usize::from(status.0) < self.statuses.len(), || format!("there is no status {}", status.0))?;
        }
        self.check_payload(&effect.payload)?;
        for reaction in effect.reactions() {
            match self.shape_of(reaction)? {
                Shape::Ray(_) | Shape::Lane { .. } | Shape::Missile(_) | Shape::Arrow(_) => {
                    return Err(Error::Invalid("a reaction cannot be a ray, a lane, a missile or an arrow".into()));
                }
                Shape::Chain(_) => self.check_chain(Some(reaction))?,
                Shape::Pulse { .. } | Shape::Zone { .. } => {}
            }
        }
        match &effect.shape {
            Shape::Ray(ray) => self.check_ray(ray),
            Shape::Chain(chain) => {
                require("the targets", chain.targets, 1..=MAX_LEAPS)?;
                self.check_ailment_id(chain.prefers)?;
                self.check_chain(chain.then)
            }
            Shape::Lane { width, .. } => require("the width", *width, 0..=MAX_AREA),
            Shape::Missile(missile) => self.check_missile(missile),
            Shape::Arrow(arrow) => {
                require("the arrow's speed", arrow.speed, 1..=MAX_ARROW_SPEED)?;
                require("the arrow's gravity", arrow.gravity, 0..=MAX_GRAVITY)?;
                require("the arrow's radius", arrow.radius, 0..=MAX_RADIUS)?;
                arrow.then.map_or(Ok(()), |blast| self.check_pulse(blast))
            }
            Shape::Pulse { then } => self.check_chain(*then),
            Shape::Zone { duration, slow } => {
                require("the duration", *duration, 1..=MAX_TICKS)?;
                require("the slow", *slow, 0..=WHOLE)
            }
        }
    }

    fn check_status(&self, status: &Status) -> Result<(), Error> {
        require("the rank", status.rank, 0..=15)?;
        require("the label", u32::from(status.label), 0..=MAX_LABELS - 1)?;
        require("the freeze time", status.freeze_ticks, 0..=MAX_TICKS)?;
        status.pulses().try_for_each(|pulse| self.check_pulse(pulse))
    }
}

fn check_attack(attack: &Attack) -> Result<(), Error> {
    require("the attack's range", attack.range, 0..=MAX_RANGE)?;
    require("the attack's nearest range", attack.nearest, 0..=MAX_RANGE)?;
    require(
        "an attack's time",
        attack.first_delay.max(attack.warning).max(attack.cooldown).max(attack.stagger),
        0..=MAX_TICKS,
    )?;
    let is_pulse = matches!(attack.style, AttackStyle::Pulse { .. });
    ensure(is_pulse || !attack.self_destructs, || "only a pulse can self-destruct".into())?;
    match attack.style {
        AttackStyle::Strike => Ok(()),
        AttackStyle::Charge { speed, lasts } => {
            require("the charge's speed", speed, 1..=MAX_SPEED)?;
            require("the charge's time", lasts, 1..=MAX_TICKS)?;
            let fits = lasts + attack.first_delay + attack.stagger < attack.cooldown;
            ensure(fits, || "a charge, with its first delay and stagger, must be shorter than its cooldown".into())
        }
        AttackStyle::Arrow { height } => require("the arrow's height", height, 0..=MAX_HEIGHT),
        AttackStyle::Pulse { radius } => require("the attack's radius", radius, 0..=MAX_AREA),
        AttackStyle::Projectile { radius, height, speed, lasts } => {
            require("the shot's radius", radius, 0..=MAX_RADIUS)?;
            require("the shot's height", height, 0..=MAX_HEIGHT)?;
            require("the shot's speed", speed, 1..=MAX_SPEED)?;
            require("the shot's time", lasts, 1..=MAX_TICKS)
        }
    }
}
