//! Where the world is seen from.

use glam::camera::rh::{proj::directx::perspective_infinite_reverse, view::look_to_mat4};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::{PI, TAU};
use throng_core::view::CoverView;

const NEAR: f32 = 0.1;
const SHOULDER_HEIGHT: f32 = 2.15;
const SHOULDER_ASIDE: f32 = 1.05;
const SHOULDER_BEHIND: f32 = 4.4;
/// A lifted camera swings up round the point this far down the line of sight, which stays under the crosshair.
const SWINGS_ROUND: f32 = 11.0;
/// With a full lift: how much further it looks down, in radians, and how much further back it stands.
const LIFTED: (f32, f32) = (0.4, 13.0);
const FLYING_SPEED: f32 = 16.0;
const HIGHEST: f32 = 400.0;
/// How far the eye keeps from cover and the ground.
const CLEARANCE: f32 = 0.3;

/// A direction, in radians: clockwise from north, and up from level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Angles {
    pub yaw: f32,
    pub pitch: f32,
}

impl Angles {
    /// North, and on a husk's chest ten metres off.
    pub const LEVEL: Self = Self { yaw: 0.0, pitch: -0.11 };

    pub fn toward(offset: Vec3) -> Self {
        Self { yaw: offset.x.atan2(offset.y), pitch: offset.z.atan2(offset.xy().length()) }
    }

    /// The shorter way round, in radians clockwise.
    pub fn turn_to(self, other: Self) -> f32 {
        (other.yaw - self.yaw + PI).rem_euclid(TAU) - PI
    }

    pub fn ahead(self) -> Vec2 {
        Vec2::new(self.yaw.sin(), self.yaw.cos())
    }

    pub fn right(self) -> Vec2 {
        -self.ahead().perp()
    }

    pub fn forward(self) -> Vec3 {
        (self.ahead() * self.pitch.cos()).extend(self.pitch.sin())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: Vec3,
    pub angles: Angles,
    /// From top to bottom, in degrees.
    pub field_of_view: f32,
}

impl Camera {
    /// Cover pulls the eye in along its own line of sight, so what the crosshair is on stays the same.
    pub fn over_shoulder(warden: Vec2, (aim, lift): (Angles, f32), field_of_view: f32, covers: &[CoverView]) -> Self {
        let angles = Angles { pitch: aim.pitch - LIFTED.0 * lift, ..aim };
        let swing = (aim.forward() - angles.forward()) * SWINGS_ROUND;
        let pivot = (warden + angles.right() * SHOULDER_ASIDE).extend(SHOULDER_HEIGHT) + swing;
        let behind = SHOULDER_BEHIND + LIFTED.1 * lift;
        let is_clear = |at: Vec3| {
            let is_in = |cover: &CoverView| {
                at.z < cover.height + CLEARANCE && at.xy().distance(cover.at.into()) < cover.radius + CLEARANCE
            };
            at.z > CLEARANCE && !covers.iter().any(is_in)
        };
        let along = |step: u32| pivot - angles.forward() * behind * step as f32 / 80.0;
        let eye = (10..=80).map(along).take_while(|&at| is_clear(at)).last().unwrap_or(along(10));
        Self { eye, angles, field_of_view }
    }

    pub fn facing(target: Vec3, angles: Angles, distance: f32) -> Self {
        Self { eye: target - angles.forward() * distance, angles, field_of_view: 50.0 }
    }

    /// A free camera a moment later. `wanted` is to its right and ahead. It is quicker the higher it is.
    pub fn flown(self, angles: Angles, wanted: Vec2, seconds: f32) -> Self {
        let way = angles.right().extend(0.0) * wanted.x + angles.forward() * wanted.y;
        let eye = self.eye + way * FLYING_SPEED.max(self.eye.z * 1.5) * seconds.min(0.1);
        Self { eye: eye.with_z(eye.z.clamp(0.6, HIGHEST)), angles, ..self }
    }

    /// The tangents of half the view's width and height.
    pub fn spread(&self, aspect: f32) -> Vec2 {
        Vec2::new(aspect, 1.0) * (self.field_of_view.to_radians() / 2.0).tan()
    }

    pub fn clip_from_world(&self, aspect: f32) -> Mat4 {
        perspective_infinite_reverse(self.field_of_view.to_radians(), aspect, NEAR)
            * look_to_mat4(self.eye, self.angles.forward(), Vec3::Z)
    }

    /// From (0, 0) at the top left to (1, 1), or `None` behind the eye.
    pub fn project(&self, at: Vec3, aspect: f32) -> Option<Vec2> {
        let clip = self.clip_from_world(aspect) * at.extend(1.0);
        (clip.w > NEAR).then(|| clip.truncate().xy() / clip.w * Vec2::new(0.5, -0.5) + 0.5)
    }

    /// What [`project`](Self::project) puts at `place`, on the level plane at `height`, if that is in sight there.
    pub fn ground_at(&self, place: Vec2, aspect: f32, height: f32) -> Option<Vec2> {
        let (forward, right) = (self.angles.forward(), self.angles.right().extend(0.0));
        let aside = (place - 0.5) * Vec2::new(2.0, -2.0) * self.spread(aspect);
        let toward = forward + right * aside.x + right.cross(forward) * aside.y;
        let depth = (height - self.eye.z) / toward.z;
        (depth > NEAR && depth.is_finite()).then(|| (self.eye + toward * depth).xy())
    }

    /// Tells whether any of a ball may be in sight, by its centre and radius.
    pub(super) fn sight(&self, aspect: f32) -> impl Fn(Vec3, f32) -> bool {
        let (eye, spread) = (self.eye, self.spread(aspect));
        let (forward, right) = (self.angles.forward(), self.angles.right().extend(0.0));
        let (up, slack) = (right.cross(forward), spread.map(|tangent| tangent.hypot(1.0)));
        move |at, radius| {
            let offset = at - eye;
            Vec2::new(offset.dot(right), offset.dot(up))
                .abs()
                .cmplt(spread * offset.dot(forward) + slack * radius)
                .all()
        }
    }
}
