//! All that the CPU says about one frame.

use super::camera::Camera;
use super::items::Items;
use super::palette::FIRELIGHT;
use glam::{Vec2, Vec3};

/// How much is drawn. None of it reaches the simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// Of the screen's width and height.
    pub render_scale: f32,
    /// The share of sparks, pieces and rings that is drawn.
    pub effects: f32,
    /// How strongly a signature's own effects show.
    pub signatures: f32,
    pub flashes: f32,
    /// How fast spells whirl.
    pub motion: f32,
    pub bloom: f32,
}

impl Quality {
    pub const FULL: Self =
        Self { render_scale: 1.0, effects: 1.0, signatures: 1.0, flashes: 1.0, motion: 1.0, bloom: 1.0 };

    /// How strongly a look shows.
    pub fn strength(&self, is_signature: bool) -> f32 {
        if is_signature { self.signatures } else { 1.0 }
    }
}

pub struct Picture {
    pub camera: Camera,
    pub quality: Quality,
    /// How far the frame is from the tick before the last to the last.
    pub blend: f32,
    /// The fire's strength, about 1 when unfed, and its ring's radius.
    pub fire: (f32, f32),
    /// From 0 to 1, as are `hurt` and `faded`.
    pub dawn: f32,
    pub hurt: f32,
    pub faded: f32,
    /// Multiplies the light that falls everywhere.
    pub light_tint: Vec3,
    pub own_seat: u32,
    /// Where that seat's hero stands, which no wall may hide.
    pub hero: Option<Vec2>,
    /// An Elementalist is in the game.
    pub has_spells: bool,
    /// By seat, and then for emitters: a shot's colour, and half its width.
    pub shots: [[f32; 4]; 5],
    pub items: Items,
    /// The lit circles' centres and radii, outside which a body is a dim shape. With `None` all are lit.
    pub lit_circles: Option<Vec<(Vec2, f32)>>,
    /// Its left, top, width and height, as shares of the screen. It shows the lit bodies, with north up.
    pub minimap: Option<[f32; 4]>,
    /// The centre and half side of the square that the minimap shows. With `None` it is the whole environment.
    pub minimap_window: Option<(Vec2, f32)>,
    /// With spells: the player's hero, and the only circle round it in which bodies may have their finest meshes.
    pub focus: Option<(Vec2, f32)>,
    /// From 0 to 1. A thick crowd is drawn darker, and what spells mark on the ground shows through it.
    pub crowding: f32,
    /// How much of a gem's value makes one point of XP.
    pub gem_parts: f32,
}

impl Picture {
    pub fn new(camera: Camera, quality: Quality) -> Self {
        let shots = [FIRELIGHT.linear().extend(0.04).into(); 5];
        let items = Items::default();
        Self {
            camera,
            quality,
            blend: 1.0,
            fire: (0.0, 0.0),
            dawn: 0.0,
            hurt: 0.0,
            faded: 0.0,
            light_tint: Vec3::ONE,
            own_seat: 0,
            has_spells: false,
            shots,
            items,
            lit_circles: None,
            minimap: None,
            minimap_window: None,
            hero: None,
            focus: None,
            crowding: 0.0,
            gem_parts: 1.0,
        }
    }

    /// Without what only the one who is hurt or down should see.
    pub fn for_onlooker(self) -> Self {
        Self { hurt: 0.0, faded: 0.0, ..self }
    }
}
