//! Where the lists that are drawn lie in their buffers. `shaders/shared/lists.wgsl` says how they are filled.

use super::enums::{LISTS, Layer, Mesh, Tally};
use std::ops::Range;
use throng_compute::limits::{MAX_MINIONS, MAX_STRUCTURES};

pub const INSTANCES: u32 = 12_288;
/// The first layers blend, and so are drawn from a sorted copy that follows the last layer.
pub const SORTED_LAYERS: u32 = Layer::Lights as u32;
pub const SORTED_ROWS: u32 = (SORTED_LAYERS - 1) * FEW_SPRITES + MANY_SPRITES;
/// One for each list, and one for ailments' effect instances.
pub const QUOTAS: u32 = LISTS as u32 + 1;

const FEW_SPRITES: u32 = 16_384;
const MANY_SPRITES: u32 = 65_536;
const BANDS: u32 = 512;
const BUCKETS: u32 = 4096;

// The words of `draws`, which starts with four for each list's indirect arguments. They share one buffer, since a
// kernel may bind only eight.
const TALLIES: u32 = LISTS as u32 * 4;
pub const CPU_ROWS: u32 = TALLIES + Tally::ALL.len() as u32;
const ADMITTED_BANDS: u32 = CPU_ROWS + QUOTAS;
const OFFERS: u32 = ADMITTED_BANDS + QUOTAS;
const SORT_KEYS: u32 = OFFERS + QUOTAS * BANDS;
const SORT_LINKS: u32 = SORT_KEYS + SORTED_ROWS;
/// From here on they start each frame at zero.
pub const BUCKET_STARTS: u32 = SORT_LINKS + SORTED_ROWS;
const BUCKET_HEADS: u32 = BUCKET_STARTS + SORTED_LAYERS * BUCKETS;
pub const DRAW_WORDS: u32 = BUCKET_HEADS + SORTED_LAYERS * BUCKETS;

pub fn tally_word(tally: Tally) -> u32 {
    TALLIES + tally as u32
}

pub fn wgsl() -> String {
    macro_rules! constants {
        ($($name:ident),*) => { [$(format!("const {} = {}u;\n", stringify!($name), $name)),*].concat() };
    }
    constants!(SORTED_LAYERS, BANDS, BUCKETS, CPU_ROWS, ADMITTED_BANDS, OFFERS)
        + &constants!(SORT_KEYS, SORT_LINKS, BUCKET_STARTS, BUCKET_HEADS)
}

fn one_after_another(capacities: impl Iterator<Item = u32>) -> impl Iterator<Item = Range<u32>> {
    capacities.scan(0, |next, capacity| Some(std::mem::replace(next, *next + capacity)..*next))
}

fn mesh_capacity(mesh: Mesh, slots: u32) -> u32 {
    match mesh {
        Mesh::Distant => slots,
        Mesh::Shard => 32_768,
        Mesh::Crystal | Mesh::Thorn => 16_384,
        _ if mesh.stands_on_a_plot() => MAX_STRUCTURES,
        _ if mesh.is_monster() => slots.clamp(MAX_MINIONS, 1024),
        _ if mesh as u32 >= Mesh::Warden as u32 => 1024,
        _ => slots.min(16_384),
    }
}

fn layer_capacity(layer: Layer) -> u32 {
    match layer {
        Layer::Instances => INSTANCES,
        Layer::Decals | Layer::Marks | Layer::Warnings => FEW_SPRITES,
        Layer::Effects | Layer::Lights | Layer::Blips => MANY_SPRITES,
    }
}

/// By list, its rows among the models or among the sprites.
pub fn rows(slots: u32) -> Vec<Range<u32>> {
    let meshes = one_after_another(Mesh::ALL.iter().map(|&mesh| mesh_capacity(mesh, slots)));
    meshes.chain(one_after_another(Layer::ALL.iter().map(|&layer| layer_capacity(layer)))).collect()
}
