//! What the kernels draw for each monster, label, pickup, effect, summon and ailment, by its number in the world.

use super::enums::{LISTS, Mesh, Part, Style};
use super::looks::EffectLook;
use super::meshes;
use super::palette::Colour;
use encase::ShaderType;
use throng_compute::limits::{MAX_AILMENTS, MAX_ITEMS, MAX_KINDS, MAX_LABELS};

/// A look's number is a byte.
pub(super) const LOOKS: usize = 256;

/// A uniform's arrays need rows of 16 bytes, so the shorter rows are padded.
#[derive(Debug, ShaderType)]
pub struct Visuals {
    kinds: [KindVisual; MAX_KINDS as usize],
    labels: [LabelVisual; MAX_LABELS as usize],
    items: [ItemVisual; MAX_ITEMS as usize],
    effects: [EffectVisual; LOOKS],
    summons: [SummonVisual; LOOKS],
    ailments: [AilmentVisual; MAX_AILMENTS as usize],
    pub(super) lists: [ListRange; LISTS],
}

#[derive(Debug, Default, ShaderType)]
pub struct KindVisual {
    mesh: u32,
    /// A bit for each optional `Part`.
    parts: u32,
    /// The body's height at which the mesh is drawn at its own size.
    height: f32,
    /// Of its debris and its distant mesh.
    colour: u32,
}

#[derive(Debug, Default, ShaderType)]
pub struct LabelVisual {
    #[shader(size(16))]
    style: u32,
}

#[derive(Debug, Default, ShaderType)]
pub struct ItemVisual {
    mesh: u32,
    #[shader(size(12))]
    colour: u32,
}

#[derive(Debug, Default, ShaderType)]
pub struct EffectVisual {
    stands: u32,
    strikes: u32,
    strike_lasts: f32,
    /// 1 for a signature's, and 2 for one that is thinned.
    flags: u32,
}

#[derive(Debug, Default, ShaderType)]
pub struct SummonVisual {
    mesh: u32,
    size: f32,
    hover: f32,
    /// The phase that shows as it rises.
    rises: u32,
}

#[derive(Debug, Default, ShaderType)]
pub struct AilmentVisual {
    stands: u32,
    tint: u32,
    #[shader(size(8))]
    parts: u32,
}

#[derive(Debug, Default, ShaderType)]
pub(super) struct ListRange {
    pub first: u32,
    #[shader(size(12))]
    pub capacity: u32,
}

pub(super) fn padded<T: Default, const N: usize>(rows: impl IntoIterator<Item = T>) -> [T; N] {
    let mut rows = rows.into_iter().fuse();
    std::array::from_fn(|_| rows.next().unwrap_or_default())
}

impl Visuals {
    /// The first of `effects` is look 1, since 0 is for what has no look.
    pub fn new(
        kinds: impl IntoIterator<Item = KindVisual>,
        labels: impl IntoIterator<Item = LabelVisual>,
        items: impl IntoIterator<Item = ItemVisual>,
        effects: impl IntoIterator<Item = EffectVisual>,
        summons: impl IntoIterator<Item = SummonVisual>,
        ailments: impl IntoIterator<Item = AilmentVisual>,
    ) -> Self {
        Self {
            kinds: padded(kinds),
            labels: padded(labels),
            items: padded(items),
            effects: padded([EffectVisual::default()].into_iter().chain(effects)),
            summons: padded(summons),
            ailments: padded(ailments),
            lists: padded([]),
        }
    }
}

impl KindVisual {
    /// An elite shows a part of its own, and is drawn so many times larger than its body.
    pub fn new(mesh: Mesh, elite: Option<(Part, f32)>) -> Self {
        let (height, colour) = meshes::monster_height_and_colour(mesh);
        let (parts, size) = elite.map_or((0, 1.0), |(part, size)| (1 << part as u32, size));
        Self { mesh: mesh as u32, parts, height: height / size, colour: colour.packed(0.0) }
    }
}

impl LabelVisual {
    pub fn new(style: Style) -> Self {
        Self { style: style as u32 }
    }
}

impl ItemVisual {
    pub fn new(mesh: Mesh, colour: Colour) -> Self {
        Self { mesh: mesh as u32, colour: colour.packed(0.0) }
    }
}

impl EffectVisual {
    pub fn new(look: EffectLook) -> Self {
        let flags = u32::from(look.is_signature) | u32::from(look.is_thinned) << 1;
        Self { stands: look.stands.layers, strikes: look.strikes.layers, strike_lasts: look.strikes.lasts, flags }
    }
}

impl SummonVisual {
    pub fn new(mesh: Mesh, size: f32, hover: f32) -> Self {
        Self { mesh: mesh as u32, size, hover, rises: EffectLook::named("climbing_out").begins.layers }
    }
}

impl AilmentVisual {
    pub fn new(look: EffectLook) -> Self {
        Self { stands: look.stands.layers, tint: look.tint, parts: u32::from(look.encases) << Part::Ice as u32 }
    }
}
