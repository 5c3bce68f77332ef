//! The director's event, as a player is warned of it.

use super::{metres, seconds};
use crate::battle::Battle;
use std::f32::consts::TAU;
use throng_compute::units::TURN;

/// Monsters that are about to rise, or are rising, in a band round each hero. A lull sends none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct EventView<'a> {
    pub name: &'a str,
    pub count: u32,
    pub distance: f32,
    /// Of the band's middle, in radians anticlockwise from east.
    pub bearing: f32,
    /// In radians.
    pub width: f32,
    /// In seconds: since its warning began, and until the first and the last of them rise.
    pub age: f32,
    pub warning: f32,
    pub rising: f32,
}

impl Battle {
    #[doc(hidden)]
    pub fn event(&self) -> Option<EventView<'_>> {
        let (event, rule) = self.common.event().filter(|_| self.phase().is_fight())?;
        let [bearing, width] = [event.bearing, rule.width].map(|angle| angle as f32 / TURN as f32 * TAU);
        Some(EventView {
            name: &rule.name,
            count: event.count,
            distance: metres(rule.distance),
            bearing,
            width,
            age: seconds(self.tick() - event.began),
            warning: seconds(rule.warning),
            rising: seconds(rule.warning + rule.lasts),
        })
    }
}
