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
pub(super) struct KindVisual {
    mesh: u32,
    /// A bit for each optional `Part`.
    parts: u32,
    /// The body's height at which the mesh is drawn at its own size.
    height: f32,
    /// Of its debris and its distant mesh.
    colour: u32,
}

#[derive(Debug, Default, ShaderType)]
pub(super) struct LabelVisual {
    #[shader(size(16))]
    style: u32,
}

#[derive(Debug, Default, ShaderType)]
pub(super) struct ItemVisual {
    mesh: u32,
    #[shader(size(12))]
    colour: u32,
}

#[derive(Debug, Default, ShaderType)]
pub(super) struct EffectVisual {
    stands: u32,
    strikes: u32,
    strike_lasts: f32,
    /// 1 for a signature's, and 2 for one that is thinned.
    flags: u32,
}

#[derive(Debug, Default, ShaderType)]
pub(super) struct SummonVisual {
    mesh: u32,
    size: f32,
    hover: f32,
    /// The phase that shows as it rises.
    rises: u32,
}

#[derive(Debug, Default, ShaderType)]
pub(super) struct AilmentVisual {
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
    /// An elite kind shows a part of its own, and is drawn so many times larger than its body. A summon has a size,
    /// and a height that it hovers at. The first of `effects` is look 1, since 0 is for what has no look.
    pub fn new(
        kinds: impl IntoIterator<Item = (Mesh, Option<(Part, f32)>)>,
        labels: impl IntoIterator<Item = Style>,
        items: impl IntoIterator<Item = (Mesh, Colour)>,
        effects: impl IntoIterator<Item = EffectLook>,
        summons: impl IntoIterator<Item = (Mesh, f32, f32)>,
        ailments: impl IntoIterator<Item = EffectLook>,
    ) -> Self {
        let kinds = kinds.into_iter().map(|(mesh, elite)| {
            let (height, colour) = meshes::monster_height_and_colour(mesh);
            let (parts, size) = elite.map_or((0, 1.0), |(part, size)| (1 << part as u32, size));
            KindVisual { mesh: mesh as u32, parts, height: height / size, colour: colour.packed(0.0) }
        });
        let effects = effects.into_iter().map(|EffectLook { stands, strikes, is_signature, is_thinned, .. }| {
            let flags = u32::from(is_signature) | u32::from(is_thinned) << 1;
            EffectVisual { stands: stands.layers, strikes: strikes.layers, strike_lasts: strikes.lasts, flags }
        });
        let ailments = ailments.into_iter().map(|EffectLook { stands, tint, encases, .. }| {
            let parts = u32::from(encases) << Part::Ice as u32;
            AilmentVisual { stands: stands.layers, tint, parts }
        });
        let item = |(mesh, colour): (Mesh, Colour)| ItemVisual { mesh: mesh as u32, colour: colour.packed(0.0) };
        let rises = EffectLook::named("climbing_out").begins.layers;
        let summon = |(mesh, size, hover): (Mesh, f32, f32)| SummonVisual { mesh: mesh as u32, size, hover, rises };
        Self {
            kinds: padded(kinds),
            labels: padded(labels.into_iter().map(|style| LabelVisual { style: style as u32 })),
            items: padded(items.into_iter().map(item)),
            effects: padded([EffectVisual::default()].into_iter().chain(effects)),
            summons: padded(summons.into_iter().map(summon)),
            ailments: padded(ailments),
            lists: padded([]),
        }
    }
}
