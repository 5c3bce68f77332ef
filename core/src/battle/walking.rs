//! Wardens walk on the CPU, so the controls never wait for the GPU.

use super::{Battle, Warden};
use crate::command::FULL_TILT;
use crate::exact::Decimal;
use crate::heroes::elementalist::Boon;
use throng_compute::Vec2;
use throng_compute::units::FineLength;

impl Battle {
    /// In a tick.
    pub(crate) fn top_step(&self, warden: &Warden) -> FineLength {
        let hero = &self.book.hero;
        (hero.speed.exact() * (Decimal::ONE + warden.boon(&self.book, Boon::Speed) + warden.favour.blessing.pace))
            .speed()
            .min(hero.top_speed.exact().speed())
    }

    /// She slides along a body in her way, and stops if that takes her into another.
    fn past_bodies(&self, warden: &Warden, wanted: Vec2) -> Vec2 {
        let touching = warden.senses.nearest.iter().filter_map(|body| {
            let offset = body.at - warden.place();
            let contact = self.content.kinds[usize::from(body.kind)].radius + self.book.hero.shape.radius;
            (offset - wanted.to_place()).is_within(contact).then(|| offset.heading().unit)
        });
        let slid = touching.clone().fold(wanted, |step, toward| step - toward.stretched(step.along(toward).max(0)));
        let slack = wanted.heading().length / 16;
        if touching.into_iter().any(|toward| slid.along(toward) > slack) { Vec2::ZERO } else { slid }
    }

    /// Her position a tick later.
    pub(super) fn walked(&self, warden: &Warden) -> Vec2 {
        if warden.is_down() || warden.walk == Vec2::ZERO || self.state.phase.is_final() {
            return warden.position;
        }
        let tilt = warden.walk.heading();
        let wanted = tilt.unit.stretched(self.top_step(warden) * tilt.length.min(FULL_TILT) / FULL_TILT);
        self.state.arena.cleared(warden.position + self.past_bodies(warden, wanted), self.book.hero.shape.radius)
    }

    pub(super) fn walk(&mut self) {
        for seat in 0..self.state.wardens.len() {
            self.state.wardens[seat].position = self.walked(&self.state.wardens[seat]);
        }
    }
}
