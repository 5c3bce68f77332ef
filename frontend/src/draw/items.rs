//! The rows that are drawn. The CPU fills the head of each list, and the GPU appends the crowd.

use super::palette::{self, Colour};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

/// An enum whose numbers the shaders know as `Enum_Variant`.
macro_rules! numbered {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident),* $(,)? })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $name { $($variant),* }

            impl $name {
                pub const ALL: &[Self] = &[$(Self::$variant),*];
            }
        )*

        fn numbers() -> String {
            let mut text = String::new();
            $(for each in $name::ALL {
                text += &format!("const {}_{each:?} = {}u;\n", stringify!($name), *each as u32);
            })*
            text
        }
    };
}

numbered! {
    /// Each is one draw. A monster's coarse mesh follows its fine one.
    Mesh {
        Husk, CoarseHusk, Skitter, CoarseSkitter, Spitter, CoarseSpitter, Brute, CoarseBrute, Colossus, CoarseColossus,
        Warden, Blaster, Scattergun, Rail, Coin, Gem, Health, Magnet, Beacon, Bomb, Shard, Distant,
    }
    /// Each is one draw. Warnings show through everything, and lights go to the light map.
    Layer { Effects, Warnings, Lights }
    /// A sprite's picture. Those from `Beam` on run between two points, and those from `Lane` on lie on the ground.
    Form { Glow, Star, Smoke, Orb, Beam, Flame, Lane, Shadow, Light, Ring, Slam, Teeth, Hexagon }
    /// Something brief that has happened.
    Style { Unseen, Shot, Lance, Bounce, Arc, Shock, Impact, WeakImpact, Thunder, Eruption, Shatter, Blast, Steam, Slam, Death, FrozenDeath, Rise }
    /// Which instances show a piece of a mesh. `Cloth` always shows, and takes the instance's tint.
    Part { Body, Cloth, Ice, Swift, Armoured, Splitting }
    /// The counts that follow the draws' arguments.
    Tally { Dropped, Projectiles, Zones, Pool0, Pool1, Pool2, Pool3, Rays, Hits, Pulses, Deaths, Rises, NextFlare }
}

pub const LISTS: usize = Mesh::ALL.len() + Layer::ALL.len();

/// What every shader starts with.
pub(super) fn prelude() -> String {
    let sizes = format!("const MESHES = {}u;\nconst LISTS = {LISTS}u;\n", Mesh::ALL.len());
    numbers() + &sizes + &palette::wgsl() + include_str!("shaders/common.wgsl")
}

/// An instance of a mesh.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Model {
    pub at: [f32; 3],
    pub scale: f32,
    pub facing: [f32; 2],
    pub phase: f32,
    /// How far the limbs swing, from 0 to 1.
    pub stride: f32,
    /// The cloth's colour, and how far the rest takes it too.
    pub tint: [u8; 4],
    /// A colour, and how brightly it shines.
    pub glow: [u8; 4],
    /// A bit for each optional `Part` in the low byte, and how far the arms are raised in the next.
    pub pose: u32,
    /// Backward about its feet, in radians.
    pub lean: f32,
}

impl Model {
    pub fn new(at: Vec3, facing: Vec2) -> Self {
        Self { at: at.into(), scale: 1.0, facing: facing.into(), tint: [255, 255, 255, 0], ..Self::zeroed() }
    }

    pub fn clothed(self, colour: Colour) -> Self {
        Self { tint: colour.with_alpha(0.0), ..self }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Sprite {
    start: [f32; 3],
    /// Half of its width.
    size: f32,
    end: [f32; 3],
    /// A `Form` in the low half, and its progress in the high.
    form: u32,
    /// The light that it adds, and how much it hides.
    colour: [f32; 4],
}

impl Sprite {
    pub fn new(form: Form, at: Vec3, size: f32, light: Vec3) -> Self {
        Self { start: at.into(), size, end: at.into(), form: form as u32, colour: light.extend(0.0).into() }
    }

    pub fn to(self, end: Vec3) -> Self {
        Self { end: end.into(), ..self }
    }

    pub fn hiding(mut self, share: f32) -> Self {
        self.colour[3] = share;
        self
    }

    pub fn at_progress(self, progress: f32) -> Self {
        Self { form: self.form | ((progress.clamp(0.0, 1.0) * 65535.0) as u32) << 16, ..self }
    }
}

/// What the CPU adds to a frame. Its size never depends on the crowd's.
#[derive(Default)]
pub struct Items {
    pub(super) models: [Vec<Model>; Mesh::ALL.len()],
    pub(super) sprites: [Vec<Sprite>; Layer::ALL.len()],
}

impl Items {
    pub fn model(&mut self, mesh: Mesh, model: Model) {
        self.models[mesh as usize].push(model);
    }

    pub fn sprite(&mut self, layer: Layer, sprite: Sprite) {
        self.sprites[layer as usize].push(sprite);
    }

    pub fn effect(&mut self, sprite: Sprite) {
        self.sprite(Layer::Effects, sprite);
    }

    pub fn light(&mut self, at: Vec3, radius: f32, light: Vec3) {
        self.sprite(Layer::Lights, Sprite::new(Form::Light, at, radius, light));
    }

    /// Of an upright thing. The light map stretches it away from the fire.
    pub fn shadow(&mut self, at: Vec2, radius: f32, height: f32) {
        let patch = Sprite::new(Form::Shadow, at.extend(0.0), radius, Vec3::ZERO);
        self.sprite(Layer::Lights, patch.to(at.extend(height)).hiding(1.0));
    }
}
