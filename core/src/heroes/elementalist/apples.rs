//! Apples: a hurt hero eats one by touching it, or any hero carries it to a building.

use crate::battle::Battle;
use crate::command::{Notice, Refusal};
use serde::{Deserialize, Serialize};
use throng_compute::Vec2;
use throng_compute::units::{Health, Length, METRE, Ticks};

/// Past this, the oldest rots.
pub(super) const MOST_APPLES: usize = 64;
const TOUCH: Length = METRE;
const ARM: Length = 3 * METRE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Apple {
    pub at: Vec2,
    pub until: Option<Ticks>,
    pub heal: Health,
    pub repair: Health,
}

impl Battle {
    pub(super) fn drop_apple(&mut self, apple: Apple) {
        let apples = &mut self.state.apples;
        apples.push(apple);
        apples.drain(..apples.len().saturating_sub(MOST_APPLES));
    }

    fn nearest_apple(&self, seat: usize, reach: Length) -> Option<usize> {
        let gap = |nth: &usize| self.state.apples[*nth].at - self.state.wardens[seat].place();
        (0..self.state.apples.len()).filter(|nth| gap(nth).is_within(reach)).min_by_key(|nth| gap(nth).square())
    }

    pub(super) fn eat_apples(&mut self) {
        let tick = self.tick();
        self.state.apples.retain(|apple| apple.until.is_none_or(|until| tick < until));
        for seat in 0..self.state.wardens.len() {
            let warden = &self.state.wardens[seat];
            let is_hungry = warden.is_standing() && warden.health < warden.greatest_health(&self.book);
            if let Some(nth) = self.nearest_apple(seat, TOUCH).filter(|_| is_hungry) {
                let apple = self.state.apples.remove(nth);
                self.state.wardens[seat].heal(&self.book, apple.heal);
                self.notices.push(Notice::AppleEaten { at: apple.at });
            }
        }
    }

    fn check_carry(&self, seat: usize) -> Result<(), Refusal> {
        let warden = self.state.wardens.get(seat).ok_or(Refusal::NoSuchSeat)?;
        let wanting = self.mode().wants_repair(warden.place())?;
        match () {
            () if warden.is_down() => Err(Refusal::Down),
            () if warden.apple > 0 && wanting => Ok(()),
            () if warden.apple == 0 && self.nearest_apple(seat, ARM).is_some() => Ok(()),
            () => Err(Refusal::NothingThere),
        }
    }

    /// Whether [`Command::Carry`](crate::Command::Carry) would do anything.
    #[doc(hidden)]
    pub fn can_carry(&self, seat: usize) -> bool {
        self.check_carry(seat).is_ok()
    }

    pub(crate) fn carry(&mut self, seat: usize) -> Result<(), Refusal> {
        self.check_carry(seat)?;
        let (place, held) = (self.state.wardens[seat].place(), std::mem::take(&mut self.state.wardens[seat].apple));
        if held > 0 {
            let at = self.with_mode(|mode, _| mode.repair_nearest(place, held));
            self.notices.extend(at.map(|at| Notice::AppleEaten { at }));
        } else if let Some(nth) = self.nearest_apple(seat, ARM) {
            self.state.wardens[seat].apple = self.state.apples.remove(nth).repair;
        }
        Ok(())
    }
}
