//! In place of `gamepad.rs` without the `desktop` feature, since gilrs links udev.

use super::Pad;
use glam::Vec2;

pub struct Gamepads;

impl Gamepads {
    pub fn open() -> Self {
        Self
    }

    pub fn events(&mut self) -> Vec<Option<(Pad, bool)>> {
        Vec::new()
    }

    pub fn sticks(&self) -> [Vec2; 2] {
        [Vec2::ZERO; 2]
    }

    pub fn rumble(&mut self, _: f32) {}
}
