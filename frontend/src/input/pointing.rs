//! Moves the cursor of a game that is seen from above, by mouse, stick or keys.

use super::{Controls, Cursor, TILE};
use crate::render::Camera;
use glam::Vec2;
use throng_compute::Aim;
use throng_compute::units::METRE;
use throng_core::Battle;
use throng_core::view::place;

/// Low enough for a shot to meet a skitter on its way there.
const AIM_HEIGHT: f32 = 0.5;
const STICK_REACH: f32 = 9.0;
/// How far off the Elementalist aims, from a stick's least tilt to its most.
const SPELL_REACH: (f32, f32) = (3.0, 14.0);
/// In metres a second.
const GHOST_SPEED: f32 = 14.0;
/// In radians.
const ASSIST_CONE: f32 = 0.3;

#[derive(Default)]
pub struct Pointing {
    /// The mouse, from (0, 0) at the top left to (1, 1).
    pub pointer: Option<Vec2>,
    /// From the hero, while a stick or the arrows point.
    offset: Vec2,
}

/// What a frame's pointing goes by.
pub struct Aiming<'a> {
    pub battle: &'a Battle,
    pub camera: Camera,
    pub aspect: f32,
    /// Where the hero stands.
    pub from: Vec2,
    pub is_caster: bool,
    /// The monsters that draw the aim, nearest first.
    pub assisted: Vec<Vec2>,
    pub seconds: f32,
}

impl Pointing {
    pub fn under_mouse(&self, controls: &Controls, aiming: &Aiming, height: f32) -> Option<Vec2> {
        aiming.camera.ground_at(self.pointer.filter(|_| controls.is_mouse)?, aiming.aspect, height)
    }

    /// Where a stick points. It slides a design about, and otherwise aims its own way.
    fn by_stick(&mut self, pushed: Vec2, holds_design: bool, aiming: &Aiming) -> Vec2 {
        let (from, assisted) = (aiming.from, &aiming.assisted);
        self.offset = match pushed.try_normalize() {
            _ if holds_design => {
                (self.offset + pushed * GHOST_SPEED * aiming.seconds.min(0.1)).clamp_length_max(STICK_REACH + TILE)
            }
            // Spells land where they are aimed, so the tilt says how far.
            Some(way) if aiming.is_caster => {
                way * (SPELL_REACH.0 + (SPELL_REACH.1 - SPELL_REACH.0) * pushed.length().min(1.0))
            }
            way => way.unwrap_or(self.offset.normalize_or(Vec2::Y)) * STICK_REACH,
        };
        let pointed = from + self.offset;
        let mut ahead = assisted.iter().filter(|at| self.offset.angle_to(**at - from).abs() < ASSIST_CONE);
        let drawn_to = match aiming.is_caster {
            _ if holds_design => None,
            true if pushed == Vec2::ZERO => assisted.first().filter(|at| at.distance(from) < 2.0 * SPELL_REACH.1),
            true => ahead.min_by(|one, other| one.distance(pointed).total_cmp(&other.distance(pointed))),
            false => ahead.next(),
        };
        drawn_to.copied().unwrap_or(pointed)
    }

    pub fn move_cursor(&mut self, cursor: &mut Cursor, controls: &mut Controls, aiming: &Aiming) {
        let (pushed, holds_design) = (controls.turn(), cursor.design.is_some());
        controls.is_mouse &= pushed == Vec2::ZERO;
        let by_stick = self.by_stick(pushed, holds_design, aiming);
        cursor.at = self.under_mouse(controls, aiming, if holds_design { 0.0 } else { AIM_HEIGHT }).unwrap_or(by_stick);
    }

    pub fn aim(cursor: &Cursor) -> Aim {
        Aim::Point(place(cursor.at.into()).at_height((AIM_HEIGHT * METRE as f32) as i32))
    }
}
