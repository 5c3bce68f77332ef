//! The part of a snapshot that teams and arrows make.

use crate::content::MAX_ARROW_SPEED;
use crate::math::Vec2;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::{ArrowRow, Fighter, Motion};
use crate::units::FINE_METRE;
use crate::world::armies::Armies;
use crate::world::arrow_queue::ArrowQueue;
use serde::{Deserialize, Serialize};

/// The orders that the CPU still holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub armies: Armies,
    pub drawn: ArrowQueue,
}

/// Each list leaves out the blank rows at its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ArmyState {
    pub standing: Standing,
    pub fighters: Vec<Fighter>,
    pub arrows: Vec<ArrowRow>,
}

impl ArmyState {
    /// Whether a world of this set-up and these bodies could hold it. `loosed` is its count of the heroes' arrows.
    pub fn fits(&self, setup: &Setup, motion: &[Motion], loosed: u32) -> bool {
        let Standing { armies, drawn } = &self.standing;
        let is_fighter = |it: &Fighter| {
            it.role & GROUP_MASK < MAX_GROUPS
                && it.role >> OWNER_SHIFT & 7 <= MAX_HEROES
                && (it.target_slot as usize) < motion.len()
        };
        let is_within = |x: i32, y: i32, limit: i32| Vec2::new(x, y).bounded(limit) == Vec2::new(x, y);
        let is_arrow = |it: &ArrowRow| {
            is_within(it.x, it.y, (setup.half_side as i32 + 1) * FINE_METRE)
                && is_within(it.step_x, it.step_y, 2 * MAX_ARROW_SPEED)
                && (it.source & 0x3ff) as usize <= setup.content.effects.len()
                && it.source >> 10 <= ATTACKER_MASK
        };
        armies.fits(setup)
            && drawn.fits(loosed, &setup.content, motion.len())
            && (setup.capacity.arrows > 0 || drawn.window().is_empty())
            && (armies.are_raised
                || (self.fighters.is_empty() && motion.iter().all(|body| body.flags & TEAM_MASK == 0)))
            && self.fighters.len() <= motion.len()
            && self.arrows.len() <= setup.capacity.arrows as usize
            && self.fighters.iter().all(is_fighter)
            && self.arrows.iter().all(is_arrow)
    }
}
