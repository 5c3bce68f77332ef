//! Aim assist for sticks and keys. It only bends the look, so the shot still lands under the crosshair.

use crate::render::{Angles, Camera};
use glam::{Vec2, Vec3};

/// In radians from the crosshair.
const CONE: f32 = 0.16;
const SLOWEST: f32 = 0.45;
/// The share of the way to the target that is closed in a second of firing.
const PULL: f32 = 5.0;

/// Slows a turn near the closest target, and draws the look to it while firing. Both are radians a second.
pub fn assisted(turn: Vec2, camera: &Camera, targets: impl Iterator<Item = Vec3>, is_firing: bool) -> Vec2 {
    let offset = |target: Vec3| {
        let angles = Angles::toward(target - camera.eye);
        Vec2::new(camera.angles.turn_to(angles), angles.pitch - camera.angles.pitch)
    };
    let closest =
        targets.map(offset).filter(|offset| offset.length() < CONE).min_by(|a, b| a.length().total_cmp(&b.length()));
    closest.map_or(turn, |offset| {
        turn * (SLOWEST + (1.0 - SLOWEST) * offset.length() / CONE) + if is_firing { offset * PULL } else { Vec2::ZERO }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::TAU;

    #[test]
    fn it_slows_and_pulls_near_a_target_and_leaves_the_rest_alone() {
        let camera = Camera { eye: Vec3::ZERO, angles: Angles { yaw: TAU, pitch: 0.0 }, field_of_view: 60.0 };
        let with = |east: f32, turn: Vec2, is_firing| {
            assisted(turn, &camera, [Vec3::new(east, 10.0, 0.0)].into_iter(), is_firing)
        };
        assert_eq!(with(5.0, Vec2::X, true), Vec2::X);
        assert!(with(0.0, Vec2::X, false).abs_diff_eq(Vec2::X * SLOWEST, 1e-4));
        assert!(with(1.0, Vec2::ZERO, true).x > 0.0 && with(-1.0, Vec2::ZERO, true).x < 0.0);
        assert_eq!(with(1.0, Vec2::ZERO, false), Vec2::ZERO);
    }
}
