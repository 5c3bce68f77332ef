//! Refuses ailments, payloads, missiles and minions that the kernels could not hold.

use super::{MAX_AREA, MAX_RADIUS, MAX_RANGE, MAX_SPEED, MAX_TICKS, in_row};
use crate::content::{Ailment, AilmentId, Content, Minion, Missile, Payload, Shape};
use crate::error::{Error, ensure, require};
use crate::shaders::constants::*;
use crate::units::{Length, METRE, Ticks};

pub(crate) const MAX_SHOVE: Length = 16 * METRE;
const MAX_DOSE_TICKS: Ticks = 4095;
/// A missile's row remembers all but the last.
const MAX_MISSILE_TARGETS: u32 = 5;

impl Content {
    pub(super) fn check_ailments_and_minions(&self) -> Result<(), Error> {
        require("the number of ailments", self.ailments.len(), 0..=MAX_AILMENTS as usize)?;
        require("the number of kinds of minion", self.minions.len(), 0..=MINION_KINDS as usize - 1)?;
        require("the watched label", u32::from(self.watched_label.unwrap_or(0)), 0..=MAX_LABELS - 1)?;
        for (index, ailment) in self.ailments.iter().enumerate() {
            in_row("ailment", index, self.check_ailment(ailment))?;
        }
        for (index, ailment) in self.ailments.iter().enumerate() {
            let next = |ailment: &&Ailment| Some(&self.ailments[usize::from(ailment.becomes?.0.0)]);
            let ends = std::iter::successors(Some(ailment), next).nth(self.ailments.len()).is_none();
            ensure(ends, || format!("ailment {index} becomes others without end"))?;
        }
        // A row that only holds a place is checked when it is summoned.
        for (index, minion) in self.minions.iter().enumerate().filter(|(_, minion)| **minion != Minion::default()) {
            in_row("minion", index, self.check_minion(minion))?;
        }
        Ok(())
    }

    pub(super) fn check_ailment_id(&self, id: Option<AilmentId>) -> Result<(), Error> {
        id.map_or(Ok(()), |id| {
            ensure(usize::from(id.0) < self.ailments.len(), || format!("there is no ailment {}", id.0))
        })
    }

    fn check_ailment(&self, ailment: &Ailment) -> Result<(), Error> {
        for (most, permille) in ailment.most.into_iter().zip(ailment.lasts_permille) {
            require("the greatest level", most, 0..=MAX_LEVEL)?;
            require("the time for a stature", permille, 0..=4000)?;
        }
        self.check_ailment_id(ailment.barred_by)?;
        self.check_ailment_id(ailment.becomes.map(|(next, _)| next))?;
        require("the time of what it becomes", ailment.becomes.map_or(0, |(_, ticks)| ticks), 0..=MAX_DOSE_TICKS)?;
        require("the rest", ailment.rest, 0..=MAX_TICKS)?;
        require("the extra damage taken", ailment.takes_more, 0..=100_000)?;
        require("the damage withheld", ailment.deals_less, 0..=1000)?;
        ailment.by_seat.iter().try_for_each(|potency| {
            require("the label", u32::from(potency.label), 0..=MAX_LABELS - 1)?;
            potency.overload.map_or(Ok(()), |pulse| self.check_pulse(pulse))
        })
    }

    pub(super) fn check_payload(&self, payload: &Payload) -> Result<(), Error> {
        require("the number of afflictions", payload.afflictions.len(), 0..=MAX_AFFLICTIONS as usize)?;
        for affliction in payload.afflictions.iter().chain(&payload.when_pinned) {
            self.check_ailment_id(Some(affliction.ailment))?;
            require("an affliction's amount", affliction.amount, 0..=MAX_LEVEL)?;
            require("an affliction's time", affliction.ticks, 0..=MAX_DOSE_TICKS)?;
        }
        require("the payload's slow", payload.slow, 0..=WHOLE)?;
        require("the shove", payload.shove, 0..=MAX_SHOVE)?;
        self.check_ailment_id(payload.on_onset.map(|(ailment, _)| ailment))?;
        payload.on_onset.map_or(Ok(()), |(_, pulse)| self.check_pulse(pulse))
    }

    pub(super) fn check_missile(&self, missile: &Missile) -> Result<(), Error> {
        require("the missile's speed", missile.speed, 1..=MAX_SPEED)?;
        require("the missile's radius", missile.radius, 0..=MAX_RADIUS)?;
        require("the targets", missile.targets, 1..=MAX_MISSILE_TARGETS)?;
        match missile.then.map(|then| self.shape_of(then)).transpose()? {
            None | Some(Shape::Pulse { .. }) => Ok(()),
            Some(Shape::Chain(_)) => self.check_chain(missile.then),
            Some(_) => Err(Error::Invalid("a missile must end in a pulse or a chain".into())),
        }
    }

    pub(crate) fn check_minion(&self, minion: &Minion) -> Result<(), Error> {
        require("the health", minion.health.unwrap_or(1), 1..=u32::MAX)?;
        require("the speed", minion.speed, 0..=MAX_SPEED)?;
        require("the radius", minion.radius, 0..=MAX_RADIUS)?;
        require("the leash", minion.leash, 0..=MAX_AREA)?;
        require("the range", minion.range, 0..=MAX_RANGE)?;
        require("the period", minion.period, 1..=MAX_TICKS)?;
        let is_weapon =
            matches!(self.shape_of(minion.weapon)?, Shape::Ray(_) | Shape::Pulse { .. } | Shape::Missile(_));
        ensure(is_weapon, || "a minion's weapon must be a ray, a pulse or a missile".into())
    }
}
