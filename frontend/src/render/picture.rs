//! All that the CPU says about one frame.

use super::camera::Camera;
use super::environment::Environment;
use super::items::Items;
use super::palette::FIRELIGHT;
use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

/// The light map never reaches further, however low a camera that looks down is tilted.
const WIDEST_MAP: f32 = 120.0;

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
    pub cast: Vec3,
    pub own_seat: u32,
    /// An Elementalist is in the game.
    pub has_spells: bool,
    /// By seat, and then for emitters: a shot's colour, and half its width.
    pub shots: [[f32; 4]; 5],
    pub items: Items,
    /// The lit circles' centres and radii, outside which a body is a dim shape. With `None` all are lit.
    pub lit_circles: Option<Vec<(Vec2, f32)>>,
    /// Its left, top, width and height, as shares of the screen. It shows the lit bodies, with north up.
    pub minimap: Option<[f32; 4]>,
    /// The centre and half side of the square that the minimap shows. With `None` it is the whole site.
    pub minimap_window: Option<(Vec2, f32)>,
    /// Among spells: where her hero is, and the only circle round him in which bodies may have their finest meshes.
    pub focus: Option<(Vec2, f32)>,
    /// From 0 to 1. A thick crowd is drawn darker, and what spells mark on the ground shows through it.
    pub crowding: f32,
}

/// The shaders' `View`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct View {
    clip_from_world: [f32; 16],
    axes: [[f32; 4]; 4],
    map_and_fog: [f32; 4],
    place: [f32; 4],
    detail: [f32; 4],
    own_seat: u32,
    finish: [f32; 3],
    shots: [[f32; 4]; 5],
    sky: [[f32; 4]; 6],
    shadow_and_screen: [f32; 4],
    minimap: [f32; 4],
    minimap_window: [f32; 4],
    focus: [f32; 3],
    ground: u32,
    crowding: [f32; 4],
}

/// What a view takes from the renderer and its stage.
pub(super) struct Setting<'a> {
    pub screen: UVec2,
    pub tick: u32,
    pub environment: &'a Environment,
    pub map_texels: u32,
    /// Scales the ranges of the finer meshes.
    pub detail: f32,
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
            cast: Vec3::ONE,
            own_seat: 0,
            has_spells: false,
            shots,
            items,
            lit_circles: None,
            minimap: None,
            minimap_window: None,
            focus: None,
            crowding: 0.0,
        }
    }

    /// Without what only the one who is hurt or down should see.
    pub fn for_onlooker(self) -> Self {
        Self { hurt: 0.0, faded: 0.0, ..self }
    }

    /// The light map's centre and half side.
    fn mapped_square(&self, environment: &Environment, aspect: f32) -> (Vec2, f32) {
        let camera = &self.camera;
        match environment {
            Environment::Camp(_) => {
                let reach = 44.0 + ((camera.eye.z - 6.0).max(0.0) / 4.0).floor() * 4.0;
                (camera.eye.xy() + camera.angles.ahead() * reach * 0.7, reach)
            }
            Environment::Tower { .. } => (Vec2::ZERO, environment.reach() * 1.15 + 4.0),
            Environment::Waste { .. } | Environment::Arena { .. } => {
                let seen = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| {
                    let at = camera.ground_at(corner, aspect, 0.0).map(|at| at - camera.eye.xy());
                    at.unwrap_or(camera.angles.ahead() * WIDEST_MAP).clamp_length_max(WIDEST_MAP)
                });
                let (low, high) =
                    seen.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
                // The map fades out over its last eighth.
                let reach = ((high - low).max_element() / 2.0 * 1.15 / 4.0).ceil().max(1.0) * 4.0;
                (camera.eye.xy() + low.midpoint(high), reach)
            }
        }
    }

    pub(super) fn view(&self, setting: &Setting) -> View {
        let Self { camera, quality, .. } = self;
        let (environment, screen) = (setting.environment, setting.screen.as_vec2());
        let (aspect, sky) = (screen.x / screen.y, environment.sky(self.dawn));
        let (spread, forward, right) =
            (camera.spread(aspect), camera.angles.forward(), camera.angles.right().extend(0.0));
        let aloft = (camera.eye.z - 6.0).max(0.0);
        let (centre, map_reach) = self.mapped_square(environment, aspect);
        // The map moves by whole texels, so that shadows do not crawl.
        let texel = 2.0 * map_reach / setting.map_texels as f32;
        let centre = (centre / texel).round() * texel;
        let fog = environment.reach().clamp(40.0, 75.0) * 1.6 + aloft * 3.0;
        let time = (setting.tick as f32 - 1.0 + self.blend) / 60.0;
        let near = setting.detail * environment.detail() * (0.6 + 0.4 * quality.effects);
        let (charted, chart_reach) = self.minimap_window.unwrap_or((Vec2::ZERO, environment.reach()));
        let (focus, focus_reach) = self.focus.unwrap_or((Vec2::ZERO, f32::MAX));
        // A blip's share of the minimap's width. An arena's crowd would run together at the usual size.
        let (ground, blip) = match environment {
            Environment::Arena { ground, .. } => (*ground as u32, 0.4 / chart_reach),
            _ => (0, 1.0 / 70.0),
        };
        View {
            clip_from_world: camera.clip_from_world(aspect).to_cols_array(),
            axes: [
                camera.eye.extend(time),
                right.extend(spread.x),
                right.cross(forward).extend(spread.y),
                forward.extend(self.blend),
            ]
            .map(Into::into),
            map_and_fog: [centre.x, centre.y, map_reach, fog],
            place: [self.fire.0, self.fire.1, environment.reach(), self.dawn],
            detail: [32.0 * near, 80.0 * near, quality.effects, quality.flashes],
            own_seat: self.own_seat,
            finish: [0.16 * quality.bloom, self.hurt, self.faded],
            shots: self.shots,
            sky: [
                sky.haze.extend(environment.is_seen_from_above().into()),
                (sky.ambient * self.cast).extend(self.lit_circles.is_some().into()),
                sky.moonlight.extend(sky.outshone),
                sky.to_moon.extend(quality.motion),
                (sky.sunlight * self.cast).extend(quality.signatures),
                sky.to_sun.extend(self.has_spells.into()),
            ]
            .map(Into::into),
            shadow_and_screen: [sky.shadow.x, sky.shadow.y, screen.x, screen.y],
            minimap: self.minimap.unwrap_or_default(),
            minimap_window: [charted.x, charted.y, chart_reach, blip],
            focus: [focus.x, focus.y, focus_reach],
            ground,
            crowding: [self.crowding; 4],
        }
    }
}
