//! The circles on the ground that are about to strike.

use super::{in_metres, metres};
use crate::battle::Battle;

#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct HazardView {
    pub at: [f32; 2],
    pub radius: f32,
    /// It strikes at 1.
    pub warning: f32,
    /// It does no harm, and only raises a monster.
    pub is_summons: bool,
}

#[doc(hidden)]
impl Battle {
    pub fn hazards(&self) -> Vec<HazardView> {
        let hazards = self.mode.warned_hazards(&self.common).into_iter().map(|hazard| HazardView {
            at: in_metres(hazard.at),
            radius: metres(hazard.radius),
            warning: ((self.tick() - hazard.warned) as f32 / (hazard.strikes - hazard.warned).max(1) as f32).min(1.0),
            is_summons: hazard.damage == 0 && hazard.raises.is_some(),
        });
        hazards.collect()
    }

    pub fn is_boss_enraged(&self) -> bool {
        self.common.specials.is_in_second_phase()
    }
}
