//! The rows that are drawn. The CPU fills the head of each list, and the GPU appends the crowd.

use super::gloom;
use super::looks::{EffectInstance, FIRST_BITS};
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
    /// Each is one draw. A monster's coarse mesh follows its fine one. Those from `Fighter` on stand on plots.
    Mesh {
        Husk, CoarseHusk, Skitter, CoarseSkitter, Spitter, CoarseSpitter, Brute, CoarseBrute, Colossus, CoarseColossus,
        Sapper, CoarseSapper, InkWraith, CoarseInkWraith,
        Mote, CoarseMote, Wisp, CoarseWisp, Glimmer, CoarseGlimmer, Ember, CoarseEmber,
        Warden, Blaster, Scattergun, Rail, Coin, Gem, Health, Magnet, Beacon, Bomb, Shard, Distant,
        Mage, Staff, Warrior, Archer, BoneDragon, Plant, Tree, Apple,
        Crystal, Thorn, Skull, Blade, Wave, Phoenix, Wings, Gate, Avatar,
        Spring, Library, Vault, Market, Forge, Altar, Lair, Resonator, Chest, Tablet,
        Fighter, Wizard, Cleric, Barricade, TurretBase, TurretHead, Trap, Lamp, Wall, Rubble, Core, Wreck,
    }
    /// Each but the last is one draw. Stains lie under effects, marks show through those, and warnings through
    /// everything. Lights go to the light map, and blips to the minimap. Displays are turned into more of the others.
    Layer { Stains, Effects, Marks, Warnings, Lights, Blips, Displays }
    /// A sprite's picture. Those from `Beam` on run between two points, and those from `Lane` on lie level.
    Form {
        Glow, Star, Smoke, Orb, Film, Disc, Bubble, Rays, Chevron, Zigzag, Plus, Diamond, Flake, Beam, Flame,
        Lane, Crescent, Shadow, Light, Ring, Slam, Teeth, Hexagon, Square, Reach,
        Sigil, Cracks, Swirl, Gauge, Stitches, Pool, Halo, Hazard,
    }
    /// Where a motif's pieces are: at the display's end, over or round its circle, along its strip, abreast across the
    /// strip, or from its start to its end.
    Spread { Centre, Disc, Rim, Line, Front, Span }
    /// A motif can be about its display's start, show over all else, face the eye, be a flash that the option scales,
    /// or have only the share of its pieces that is the display's progress.
    Trait { AtStart, Over, Upright, Flash, ByLevel }
    /// Something brief that has happened. Those from `Slash` to `Tracer` are structures' shots.
    Style {
        Unseen, Shot, Lance, Bounce, Arc, Shock, Impact, WeakImpact, Slash, FireBolt, Dart, Radiance, Tracer,
        Thunder, Eruption, Shatter, Blast, Steam, Trap, Slam, Death, FrozenDeath, Pop, Rise,
    }
    /// Which instances show a piece of a mesh. `Cloth` always shows, and takes the instance's tint.
    Part { Body, Cloth, Ice, Swift, Armoured, Splitting, Upgraded }
    /// What an arena's floor is made of.
    Ground { Heath, Cloister, Summit }
    /// The counts that follow the draws' arguments.
    Tally { Dropped, Projectiles, Zones, Pool0, Pool1, Pool2, Pool3, Rays, Hits, Pulses, Deaths, Rises, NextFlare }
}

pub const LISTS: usize = Mesh::ALL.len() + Layer::ALL.len();
/// In a pose.
const GHOSTLY: u32 = 1 << 24;
const FOREMOST: u32 = 1 << 25;
/// One of a crowd, which is darker and shines less the thicker that is.
const CROWDED: u32 = 1 << 26;
/// No mesh that stands on a plot reaches further from its feet.
const LARGEST_STRUCTURE: f32 = 5.0;

impl Mesh {
    pub(super) fn stands_on_a_plot(self) -> bool {
        self as u32 >= Self::Fighter as u32
    }

    /// Only a game that has the Elementalist draws it.
    pub(super) fn is_arcane(self) -> bool {
        (Self::Mage as u32..Self::Fighter as u32).contains(&(self as u32))
    }

    /// By its own outline, at a site seen from above. What lies flat would only darken itself.
    pub(super) fn casts_shade(self) -> bool {
        self.stands_on_a_plot() && !matches!(self, Self::Trap | Self::Rubble)
    }
}

/// What every shader starts with.
pub(super) fn prelude() -> String {
    let sizes = format!("const MESHES = {}u;\nconst LISTS = {LISTS}u;\n", Mesh::ALL.len());
    let others = format!("const GHOSTLY = {GHOSTLY}u;\nconst GLOOM_CELLS = {}u;\n", gloom::CELLS);
    let packing =
        format!("const FOREMOST = {FOREMOST}u;\nconst CROWDED = {CROWDED}u;\nconst FIRST_BITS = {FIRST_BITS}u;\n");
    numbers() + &sizes + &others + &packing + &palette::wgsl() + include_str!("shaders/common.wgsl")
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
    /// These and a site's own, less the structures that are out of sight.
    pub(super) fn staged(&self, fixtures: &Self, is_in_sight: impl Fn(Vec3, f32) -> bool) -> Self {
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
        if phase.motifs >> FIRST_BITS > 0 && strength > 0.0 {
            let colour = [age, strength, toward.to_angle(), (seed & 0xffff) as f32];
            let row = Sprite { start: start.into(), size: radius, end: end.into(), form: phase.motifs, colour };
            self.sprite(Layer::Displays, row.at_progress(progress));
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
