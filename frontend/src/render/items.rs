//! The rows that are drawn. The CPU fills the head of each list, and the GPU appends the crowd.

use super::enums::{self, Form, LISTS, Layer, Mesh, Part};
use super::light_mask;
use super::looks::{EffectInstance, FIRST_BITS};
use super::palette::{self, Colour};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

/// In a pose.
const GHOSTLY: u32 = 1 << 24;
const FOREMOST: u32 = 1 << 25;
/// One of a crowd, which is darker and shines less the thicker that is.
const IN_CROWD: u32 = 1 << 26;
/// No mesh that stands on a plot reaches further from its feet.
const LARGEST_STRUCTURE: f32 = 5.0;

/// What every shader starts with.
pub(super) fn prelude() -> String {
    let sizes = format!("const MESHES = {}u;\nconst LISTS = {LISTS}u;\n", Mesh::ALL.len());
    let others = format!("const GHOSTLY = {GHOSTLY}u;\nconst LIGHT_MASK_CELLS = {}u;\n", light_mask::CELLS);
    let packing =
        format!("const FOREMOST = {FOREMOST}u;\nconst IN_CROWD = {IN_CROWD}u;\nconst FIRST_BITS = {FIRST_BITS}u;\n");
    enums::wgsl() + &sizes + &others + &packing + &palette::wgsl() + include_str!("shaders/common.wgsl")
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
    /// From the low byte: a bit for each optional `Part`, how far the arms are raised, how dim it is, and flags.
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

    /// Its weapon arm, from 0 to 1.
    pub fn raising(self, share: f32) -> Self {
        Self { pose: self.pose & !0xff00 | ((share.clamp(0.0, 1.0) * 255.0) as u32) << 8, ..self }
    }

    pub fn showing(self, part: Part) -> Self {
        Self { pose: self.pose | 1 << part as u32, ..self }
    }

    /// All over, from 0 to 1.
    pub fn glowing(self, colour: Colour, strength: f32) -> Self {
        Self { glow: colour.with_alpha(strength), ..self }
    }

    /// In front of the crowd and the effects round it, for a camera that is far above.
    pub fn foremost(self) -> Self {
        Self { pose: self.pose | FOREMOST, ..self }
    }

    /// See-through and evenly lit, for what is not yet built.
    pub fn ghostly(self, colour: Colour) -> Self {
        Self { pose: self.pose | GHOSTLY, ..self.clothed(colour) }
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
pub struct Items {
    pub(super) models: [Vec<Model>; Mesh::ALL.len()],
    pub(super) sprites: [Vec<Sprite>; Layer::ALL.len()],
}

impl Default for Items {
    fn default() -> Self {
        Self { models: [const { Vec::new() }; _], sprites: Default::default() }
    }
}

impl Items {
    /// These and an environment's own, less the structures that are out of sight.
    pub(super) fn with_fixtures(&self, fixtures: &Self, is_in_sight: impl Fn(Vec3, f32) -> bool) -> Self {
        let models = |list: usize| {
            let is_shown = |model: &&Model| {
                !Mesh::ALL[list].stands_on_a_plot() || is_in_sight(model.at.into(), LARGEST_STRUCTURE * model.scale)
            };
            fixtures.models[list].iter().chain(&self.models[list]).filter(is_shown).copied().collect()
        };
        let sprites = |list: usize| [&fixtures.sprites[list][..], &self.sprites[list]].concat();
        Self { models: std::array::from_fn(models), sprites: std::array::from_fn(sprites) }
    }

    pub fn model(&mut self, mesh: Mesh, model: Model) {
        self.models[mesh as usize].push(model);
    }

    pub fn sprite(&mut self, layer: Layer, sprite: Sprite) {
        self.sprites[layer as usize].push(sprite);
    }

    pub fn effect(&mut self, sprite: Sprite) {
        self.sprite(Layer::Effects, sprite);
    }

    /// As the shaders' `add_display`.
    pub fn instance(&mut self, instance: EffectInstance) {
        let EffectInstance { phase, start, end, radius, toward, age, progress, strength, seed } = instance;
        if phase.layers >> FIRST_BITS > 0 && strength > 0.0 {
            let colour = [age, strength, toward.to_angle(), (seed & 0xffff) as f32];
            let row = Sprite { start: start.into(), size: radius, end: end.into(), form: phase.layers, colour };
            self.sprite(Layer::Instances, row.at_progress(progress));
        }
    }

    pub fn light(&mut self, at: Vec3, radius: f32, light: Vec3) {
        self.sprite(Layer::Lights, Sprite::new(Form::Light, at, radius, light));
    }

    /// Of an upright thing. The light map stretches it away from the fire, or from the light of the sky.
    pub fn shadow(&mut self, at: Vec2, radius: f32, height: f32) {
        let patch = Sprite::new(Form::Shadow, at.extend(0.0), radius, Vec3::ZERO);
        self.sprite(Layer::Lights, patch.to(at.extend(height)).hiding(1.0));
    }
}
