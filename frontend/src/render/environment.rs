//! The environments in which a game is played, and how each is lit.

use super::enums::Ground;
use super::scenery::Landmark;
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use throng_core::view::ArenaView;

/// Lengths are metres, about the world's centre.
#[derive(Clone, Debug, PartialEq)]
pub enum Environment {
    Camp(ArenaView),
    /// A room of 2 m flagstones. Its staircase turns at `corners`, and has a door where it ends at a side wall.
    Tower {
        half: Vec2,
        corners: Vec<Vec2>,
    },
    /// A square of wasteland, where dawn runs on to full day.
    Wasteland {
        half_side: f32,
    },
    /// A square with a wall of its own kind. Its covers are pillars, but for those where a landmark stands.
    Arena {
        ground: Ground,
        plan: ArenaView,
        landmarks: Vec<(Landmark, Vec2)>,
    },
}

/// The light that falls everywhere.
#[derive(Clone, Copy)]
pub(super) struct Sky {
    pub haze: Vec3,
    pub ambient: Vec3,
    pub moonlight: Vec3,
    pub to_moon: Vec3,
    pub sunlight: Vec3,
    pub to_sun: Vec3,
    /// Where the shadow of a post one metre tall ends.
    pub shadow: Vec2,
    /// The share of all this that a lamp replaces on the ground, so that its pool is warm and not grey.
    pub lamp_dominance: f32,
}

impl Sky {
    fn over_camp(dawn: f32) -> Self {
        let to_moon = vec3(-0.42, 0.79, 0.45);
        Self {
            haze: vec3(0.016, 0.028, 0.058).lerp(vec3(0.52, 0.33, 0.27), dawn),
            ambient: vec3(0.115, 0.16, 0.29).lerp(vec3(0.5, 0.45, 0.5), dawn),
            moonlight: vec3(0.2, 0.29, 0.5) * (1.0 - dawn),
            to_moon,
            sunlight: vec3(1.9, 1.1, 0.55) * dawn,
            to_sun: vec3(0.93, 0.36, 0.06),
            shadow: -to_moon.xy() * 0.8,
            lamp_dominance: 0.0,
        }
    }

    /// The sun stands for lamps that hang out of sight.
    fn in_tower() -> Self {
        Self {
            haze: vec3(0.012, 0.016, 0.045),
            ambient: vec3(0.11, 0.14, 0.28),
            moonlight: vec3(0.1, 0.16, 0.34),
            to_moon: vec3(0.6, 0.55, 0.58),
            sunlight: vec3(0.62, 0.48, 0.3),
            to_sun: vec3(-0.45, -0.45, 0.77),
            shadow: Vec2::new(0.55, 0.2),
            lamp_dominance: 0.0,
        }
    }

    /// The light comes from the south-west at any hour, onto the faces that the camera sees.
    fn over_wasteland(dawn: f32) -> Self {
        const SUNSET: f32 = 0.45;
        let at_hour = |night: Vec3, sunset: Vec3, day: Vec3| {
            if dawn < SUNSET {
                night.lerp(sunset, dawn / SUNSET)
            } else {
                sunset.lerp(day, (dawn - SUNSET) / (1.0 - SUNSET))
            }
        };
        let to_sun = at_hour(vec3(-0.7, -0.25, 0.65), vec3(-0.88, -0.2, 0.4), vec3(-0.7, -0.25, 0.65)).normalize();
        Self {
            haze: at_hour(vec3(0.008, 0.018, 0.055), vec3(0.12, 0.05, 0.09), vec3(0.2, 0.15, 0.13)),
            ambient: at_hour(vec3(0.035, 0.1, 0.33), vec3(0.16, 0.17, 0.45), vec3(0.24, 0.32, 0.55)),
            moonlight: Vec3::ZERO,
            to_moon: to_sun,
            sunlight: at_hour(vec3(0.04, 0.11, 0.3), vec3(1.1, 0.52, 0.24), vec3(1.05, 0.92, 0.62)),
            to_sun,
            shadow: -to_sun.xy() / to_sun.z,
            lamp_dominance: 0.75 * (1.0 - dawn / SUNSET).max(0.0),
        }
    }

    /// Bright on what stands, over a ground that is dark, so that a crowd shows against it.
    fn over_arena(ground: Ground) -> Self {
        let (haze, ambient, sunlight, to_sun) = match ground {
            Ground::Heath => (vec3(0.05, 0.022, 0.035), vec3(0.24, 0.22, 0.38), vec3(0.95, 0.56, 0.32), -0.75),
            Ground::Cloister => (vec3(0.008, 0.035, 0.045), vec3(0.15, 0.26, 0.34), vec3(0.46, 0.66, 0.68), 0.6),
            Ground::Summit => (vec3(0.045, 0.055, 0.11), vec3(0.2, 0.24, 0.44), vec3(0.62, 0.6, 0.7), -0.5),
        };
        let to_sun = vec3(to_sun, -0.4, 0.62).normalize();
        let (moonlight, shadow) = (Vec3::ZERO, -to_sun.xy() / to_sun.z);
        Self { haze, ambient, moonlight, to_moon: to_sun, sunlight, to_sun, shadow, lamp_dominance: 0.0 }
    }
}

impl Environment {
    /// How far from the centre anyone can walk.
    pub(super) fn reach(&self) -> f32 {
        match self {
            Self::Camp(plan) | Self::Arena { plan, .. } => plan.reach,
            Self::Tower { half, .. } => half.max_element(),
            Self::Wasteland { half_side } => *half_side,
        }
    }

    pub(super) fn is_seen_from_above(&self) -> bool {
        !matches!(self, Self::Camp(_))
    }

    /// Scales the ranges of the finer meshes, since from above nothing is near.
    pub(super) fn detail(&self) -> f32 {
        match self {
            Self::Camp(_) => 1.0,
            Self::Tower { .. } => 5.0,
            Self::Wasteland { .. } | Self::Arena { .. } => 2.5,
        }
    }

    pub(super) fn sky(&self, dawn: f32) -> Sky {
        match self {
            Self::Camp(_) => Sky::over_camp(dawn),
            Self::Tower { .. } => Sky::in_tower(),
            Self::Wasteland { .. } => Sky::over_wasteland(dawn),
            Self::Arena { ground, .. } => Sky::over_arena(*ground),
        }
    }
}
