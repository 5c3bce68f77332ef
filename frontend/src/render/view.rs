//! The uniform that every kernel and shader of a frame reads.

use super::camera::Camera;
use super::environment::Environment;
use super::picture::Picture;
use super::{GpuScene, map_texels};
use encase::ShaderType;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4};

/// The light map never reaches further, however low a camera that looks down is tilted.
const WIDEST_MAP: f32 = 120.0;

/// `shaders/common.wgsl` explains each field.
#[derive(Debug, Default, ShaderType)]
pub struct View {
    clip_from_world: Mat4,
    eye: Vec3,
    time: f32,
    right: Vec3,
    spread_x: f32,
    up: Vec3,
    spread_y: f32,
    forward: Vec3,
    blend: f32,
    map_centre: Vec2,
    map_reach: f32,
    fog: f32,
    fire: f32,
    ring: f32,
    reach: f32,
    dawn: f32,
    fine_within: f32,
    coarse_within: f32,
    effects: f32,
    flashes: f32,
    own_seat: u32,
    bloom: f32,
    hurt: f32,
    faded: f32,
    shots: [Vec4; 5],
    haze: Vec3,
    from_above: f32,
    ambient: Vec3,
    has_light_mask: f32,
    moonlight: Vec3,
    lamp_dominance: f32,
    to_moon: Vec3,
    motion: f32,
    sunlight: Vec3,
    signatures: f32,
    to_sun: Vec3,
    has_spells: f32,
    shadow: Vec2,
    screen: Vec2,
    minimap: Vec4,
    minimap_centre: Vec2,
    minimap_reach: f32,
    blip: f32,
    focus: Vec2,
    focus_reach: f32,
    ground: u32,
    crowding: f32,
    hero: Vec2,
    gem_parts: f32,
}

/// The light map's centre and half side.
fn light_map_square(camera: &Camera, environment: &Environment, aspect: f32) -> (Vec2, f32) {
    match environment {
        Environment::Camp(_) => {
            let reach = 44.0 + ((camera.eye.z - 6.0).max(0.0) / 4.0).floor() * 4.0;
            (camera.eye.xy() + camera.angles.ahead() * reach * 0.7, reach)
        }
        Environment::Tower { .. } => (Vec2::ZERO, environment.reach() * 1.15 + 4.0),
        Environment::Wasteland { .. } | Environment::Arena { .. } => {
            let seen = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| {
                let at = camera.ground_at(corner, aspect, 0.0).map(|at| at - camera.eye.xy());
                at.unwrap_or(camera.angles.ahead() * WIDEST_MAP).clamp_length_max(WIDEST_MAP)
            });
            let (low, high) = seen.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
            // The map fades out over its last eighth.
            let reach = ((high - low).max_element() / 2.0 * 1.15 / 4.0).ceil().max(1.0) * 4.0;
            (camera.eye.xy() + low.midpoint(high), reach)
        }
    }
}

impl View {
    pub fn new(
        picture: &Picture,
        GpuScene { environment, tick, .. }: &GpuScene,
        screen: Vec2,
        is_low_detail: bool,
    ) -> Self {
        let Picture { camera, quality, .. } = picture;
        let (aspect, sky, reach) = (screen.x / screen.y, environment.sky(picture.dawn), environment.reach());
        let (forward, right) = (camera.angles.forward(), camera.angles.right().extend(0.0));
        let (map_centre, map_reach) = light_map_square(camera, environment, aspect);
        let texel = 2.0 * map_reach / map_texels(is_low_detail) as f32;
        let detail = if is_low_detail { 0.5 } else { 1.0 };
        let near = detail * environment.detail() * (0.6 + 0.4 * quality.effects);
        // A camera that has risen over the camp is further from everything.
        let aloft = if environment.is_seen_from_above() { 0.0 } else { (camera.eye.z - 3.0).clamp(0.0, 14.0) };
        let (minimap_centre, minimap_reach) = picture.minimap_window.unwrap_or((Vec2::ZERO, reach));
        let (focus, focus_reach) = picture.focus.unwrap_or((Vec2::ZERO, f32::MAX));
        // An arena's crowd would run together at the usual size of blip.
        let (ground, blip) = match environment {
            Environment::Arena { ground, .. } => (*ground as u32, 0.4 / minimap_reach),
            _ => (0, 1.0 / 70.0),
        };
        Self {
            clip_from_world: camera.clip_from_world(aspect),
            eye: camera.eye,
            time: (*tick as f32 - 1.0 + picture.blend) / 60.0,
            right,
            spread_x: camera.spread(aspect).x,
            up: right.cross(forward),
            spread_y: camera.spread(aspect).y,
            forward,
            blend: picture.blend,
            // The map moves by whole texels, so that shadows do not crawl.
            map_centre: (map_centre / texel).round() * texel,
            map_reach,
            fog: reach.clamp(40.0, 75.0) * 1.6 + (camera.eye.z - 6.0).max(0.0) * 3.0,
            fire: picture.fire.0,
            ring: picture.fire.1,
            reach,
            dawn: picture.dawn,
            fine_within: 32.0 * near + aloft,
            coarse_within: 80.0 * near + aloft,
            effects: quality.effects,
            flashes: quality.flashes,
            own_seat: picture.own_seat,
            bloom: 0.16 * quality.bloom,
            hurt: picture.hurt,
            faded: picture.faded,
            shots: picture.shots.map(Vec4::from),
            haze: sky.haze,
            from_above: environment.is_seen_from_above().into(),
            ambient: sky.ambient * picture.light_tint,
            has_light_mask: picture.lit_circles.is_some().into(),
            moonlight: sky.moonlight,
            lamp_dominance: sky.lamp_dominance,
            to_moon: sky.to_moon,
            motion: quality.motion,
            sunlight: sky.sunlight * picture.light_tint,
            signatures: quality.signatures,
            to_sun: sky.to_sun,
            has_spells: picture.has_spells.into(),
            shadow: sky.shadow,
            screen,
            minimap: picture.minimap.unwrap_or_default().into(),
            minimap_centre,
            minimap_reach,
            blip,
            focus,
            focus_reach,
            ground,
            crowding: picture.crowding,
            gem_parts: picture.gem_parts,
            hero: picture.hero.unwrap_or(camera.eye.xy()),
        }
    }

    /// The north of the light map's middle, and how far from that a shadow on it can be cast.
    pub fn lit_rows(&self) -> (f32, f32) {
        (self.map_centre.y, self.map_reach + 8.0)
    }

    /// The same for all that the fog leaves.
    pub fn seen_rows(&self) -> (f32, f32) {
        (self.eye.y, 2.0 * self.fog)
    }

    pub fn mapped_rows(&self) -> (f32, f32) {
        (self.minimap_centre.y, self.minimap_reach)
    }
}
