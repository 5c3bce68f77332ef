//! The kernels that turn a world's buffers into lists to draw, with nothing read back but counts.

use super::items::{Items, LISTS, Layer, Mesh, Model, Part, Sprite, Tally, prelude};
use super::lists::{self, DISPLAYS, QUOTAS, SORTED_LAYERS, SORTED_ROWS, tally_word};
use super::looks::{self, EffectLook};
use super::{gloom, models};
use std::ops::Range;
use throng_compute::internal::Peek;
use throng_compute::limits::{MAX_AILMENTS, MAX_ITEMS, MAX_KINDS, MAX_LABELS};
use throng_compute::{Error, Gpu, Watcher, World};
use throng_core::Rules;
use wgpu::BufferUsages as Usage;

const LANES: u32 = 128;
const MOST_GROUPS: u32 = 8192;
const FLARES: u32 = 16_384;
const FLARE_BYTES: u64 = 48;
const FIGURE_BYTES: u64 = 64;
const ROW_BYTES: u64 = size_of::<Model>() as u64;
const _: () = assert!(size_of::<Sprite>() == size_of::<Model>());
const DRAW_BYTES: u64 = 16;
/// A look is a byte.
const LOOKS: u32 = 256;
const KERNELS: [&str; 9] = [
    "track",
    "harvest",
    "admit_bands",
    "gather_things",
    "gather_bodies",
    "gather_flares",
    "count_buckets",
    "scan_buckets",
    "sort_sprites",
];
const SPELL_KERNELS: [&str; 2] = ["gather_casts", "expand_displays"];
const SORTING_GROUPS: u32 = 32;

/// Tests reverse the order in which the lists are filled.
pub fn source(is_reversed: bool) -> String {
    let kernels = [
        include_str!("shaders/track.wgsl"),
        include_str!("shaders/gather.wgsl"),
        include_str!("shaders/parts.wgsl"),
        include_str!("shaders/flares.wgsl"),
        include_str!("shaders/attacks.wgsl"),
        include_str!("shaders/casts.wgsl"),
        include_str!("shaders/displays.wgsl"),
    ];
    prelude()
        + &format!("const LOOKS = {LOOKS}u;\nconst REVERSED = {is_reversed};\n")
        + &lists::wgsl()
        + &kernels.concat()
}

pub struct Kernels {
    source: String,
    common: Watcher,
    /// Only a game that may have the Elementalist builds them.
    spells: Option<Watcher>,
}

impl Kernels {
    pub fn new(gpu: &Gpu, is_reversed: bool) -> Result<Self, Error> {
        let source = source(is_reversed);
        Ok(Self { common: Watcher::new(gpu, &source, &KERNELS)?, spells: None, source })
    }

    pub fn add_spells(&mut self, gpu: &Gpu) -> Result<(), Error> {
        if self.spells.is_none() {
            self.spells = Some(Watcher::new(gpu, &self.source, &SPELL_KERNELS)?);
        }
        Ok(())
    }
}

/// What a recent frame held.
#[derive(Clone, Debug, Default)]
pub struct DrawStats {
    pub monsters_drawn: u32,
    /// Both since the game began.
    pub effects_drawn: u32,
    pub effects_dropped: u32,
    pub projectiles: u32,
    pub zones: u32,
    pub pools: [u32; 4],
}

/// The names in a game's rules, by their numbers in its world.
#[derive(Default)]
pub struct Cast<'a> {
    /// Each a monster, and what elite it is.
    pub breeds: Vec<(&'a str, Option<&'a str>)>,
    pub elite_size: f32,
    pub labels: Vec<&'a str>,
    pub items: Vec<&'a str>,
    /// By look, from 1.
    pub effects: Vec<EffectLook>,
    pub summons: Vec<&'a str>,
    pub ailments: Vec<&'a str>,
}

impl<'a> Cast<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let breeds = rules.breeds().iter().map(|breed| (breed.monster, breed.elite)).collect();
        let (effects, summons, ailments) = (EffectLook::of_effects(rules), rules.summons(), rules.ailments());
        Self {
            breeds,
            elite_size: rules.elite_size(),
            labels: rules.labels(),
            items: rules.items(),
            effects,
            summons,
            ailments,
        }
    }
}

/// One world's lists.
pub struct Crowd {
    slots: u32,
    /// By list, its rows in `models` or `sprites`.
    rows: Vec<Range<u32>>,
    looks: wgpu::Buffer,
    figures: wgpu::Buffer,
    flares: wgpu::Buffer,
    draws: wgpu::Buffer,
    models: wgpu::Buffer,
    sprites: wgpu::Buffer,
    gloom: wgpu::Buffer,
    motifs: wgpu::Buffer,
    peek: Peek,
}

/// The shaders' `Cast`.
fn cast_table(cast: Cast, rows: &[Range<u32>]) -> Vec<[u32; 4]> {
    let padded = |mut table: Vec<[u32; 4]>, length: u32| {
        table.resize(length as usize, [0; 4]);
        table
    };
    let kinds = cast.breeds.into_iter().map(|(monster, elite)| {
        let species = models::species(monster);
        let (parts, size) = elite.map_or((0, 1.0), |elite| (1 << models::elite_part(elite) as u32, cast.elite_size));
        [
            species.mesh as u32,
            parts,
            (species.height / size).to_bits(),
            u32::from_le_bytes(species.hide.with_alpha(0.0)),
        ]
    });
    let labels = cast.labels.into_iter().map(|label| [models::style(label) as u32, 0, 0, 0]);
    let items = (cast.items.into_iter().map(models::item))
        .map(|(mesh, colour)| [mesh as u32, u32::from_le_bytes(colour.with_alpha(0.0)), 0, 0]);
    let effects = [EffectLook::default()].into_iter().chain(cast.effects).map(|look| {
        let flags = u32::from(look.is_signature) | u32::from(look.is_thinned) << 1;
        [look.stands.motifs, look.strikes.motifs, look.strikes.lasts.to_bits(), flags]
    });
    let rising = EffectLook::named("climbing_out").begins.motifs;
    let summons = (cast.summons.into_iter().map(models::summon))
        .map(|(mesh, size, hover)| [mesh as u32, size.to_bits(), hover.to_bits(), rising]);
    let ailments = cast.ailments.into_iter().map(EffectLook::of_ailment).map(|look| {
        [look.stands.motifs, u32::from_le_bytes(look.tint), u32::from(look.encases) << Part::Ice as u32, 0]
    });
    [
        padded(kinds.collect(), MAX_KINDS),
        padded(labels.collect(), MAX_LABELS),
        padded(items.collect(), MAX_ITEMS),
        padded(effects.collect(), LOOKS),
        padded(summons.collect(), LOOKS),
        padded(ailments.collect(), MAX_AILMENTS),
        rows.iter().map(|rows| [rows.start, rows.len() as u32, 0, 0]).collect(),
    ]
    .concat()
}

fn bytes_of(words: u32) -> u64 {
    u64::from(words) * 4
}

fn begin<'a>(encoder: &'a mut wgpu::CommandEncoder, label: &str) -> wgpu::ComputePass<'a> {
    encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: Some(label), timestamp_writes: None })
}

impl Crowd {
    pub fn new(gpu: &Gpu, world: &World, cast: Cast) -> Result<Self, Error> {
        // The world keeps a few slots past its capacity for the children of the dead.
        let slots = world.setup().capacity.bodies + LANES;
        let most = (gpu.device().limits().max_storage_buffer_binding_size / FIGURE_BYTES).min(u32::MAX.into()) as u32;
        if slots > most {
            return Err(Error::TooLarge { wanted: slots, most });
        }
        let rows = lists::rows(slots);
        let list = |label, rows: u32| {
            gpu.buffer(label, u64::from(rows) * ROW_BYTES, Usage::STORAGE | Usage::VERTEX | Usage::COPY_DST)
        };
        let table = cast_table(cast, &rows);
        let looks = gpu.buffer("looks", size_of_val(&table[..]) as u64, Usage::UNIFORM | Usage::COPY_DST);
        gpu.queue().write_buffer(&looks, 0, bytemuck::cast_slice(&table));
        let motifs = gpu.buffer("motifs", size_of_val(looks::motifs()) as u64, Usage::STORAGE | Usage::COPY_DST);
        gpu.queue().write_buffer(&motifs, 0, bytemuck::cast_slice(looks::motifs()));
        let counting = Usage::STORAGE | Usage::INDIRECT | Usage::COPY_DST | Usage::COPY_SRC;
        Ok(Self {
            looks,
            motifs,
            figures: gpu.buffer("figures", u64::from(slots) * FIGURE_BYTES, Usage::STORAGE),
            flares: gpu.buffer("flares", u64::from(FLARES) * FLARE_BYTES, Usage::STORAGE),
            draws: gpu.buffer("draws", bytes_of(lists::DRAW_WORDS), counting),
            models: list("models", rows[Mesh::ALL.len() - 1].end),
            sprites: list("sprites", rows[LISTS - 1].end + SORTED_ROWS),
            gloom: gpu.buffer("gloom", (gloom::CELLS.pow(2) * 4) as u64, Usage::STORAGE | Usage::COPY_DST),
            peek: Peek::default(),
            slots,
            rows,
        })
    }

    pub fn bind(&self, kernels: &mut Kernels, world: &World, view: &wgpu::Buffer) -> Result<(), Error> {
        let Self { looks, figures, flares, draws, models, sprites, gloom, motifs, .. } = self;
        let own = [("looks", looks), ("figures", figures), ("flares", flares), ("draws", draws), ("gloom", gloom)];
        let own = [&own[..], &[("view", view), ("models", models), ("sprites", sprites), ("motifs", motifs)]].concat();
        kernels.spells.iter_mut().chain([&mut kernels.common]).try_for_each(|watcher| watcher.bind(world, &own))
    }

    pub fn set_gloom(&self, gpu: &Gpu, grid: &[f32]) {
        gpu.queue().write_buffer(&self.gloom, 0, bytemuck::cast_slice(grid));
    }

    fn groups(&self, slots_a_thread: u32) -> u32 {
        self.slots.div_ceil(LANES * slots_a_thread).min(MOST_GROUPS)
    }

    fn clear(&self, encoder: &mut wgpu::CommandEncoder, words: Range<u32>) {
        encoder.clear_buffer(&self.draws, bytes_of(words.start), Some(bytes_of(words.end - words.start)));
    }

    pub fn track(&self, kernels: &Kernels, encoder: &mut wgpu::CommandEncoder) -> Result<(), Error> {
        self.clear(encoder, tally_word(Tally::Rays)..tally_word(Tally::NextFlare));
        let (watcher, mut pass) = (&kernels.common, begin(encoder, "track"));
        watcher.dispatch(&mut pass, "track", self.groups(1))?;
        watcher.dispatch(&mut pass, "harvest", self.groups(8))
    }

    /// Starts each list with the CPU's items, and has the GPU append the world's. `meshes` are their vertices.
    pub fn gather(
        &self,
        gpu: &Gpu,
        kernels: &Kernels,
        encoder: &mut wgpu::CommandEncoder,
        items: &Items,
        meshes: &[Range<u32>],
        has_spells: bool,
    ) -> Result<(), Error> {
        let models = (items.models.iter().zip(meshes))
            .map(|(list, mesh)| (&self.models, bytemuck::cast_slice(list), mesh.clone()));
        let sprites = items.sprites.iter().map(|list| (&self.sprites, bytemuck::cast_slice(list), 0..4));
        let start = |((buffer, bytes, vertices), rows): ((_, &[u8], Range<u32>), &Range<u32>)| {
            let bytes = &bytes[..bytes.len().min(rows.len() * ROW_BYTES as usize)];
            if !bytes.is_empty() {
                gpu.queue().write_buffer(buffer, u64::from(rows.start) * ROW_BYTES, bytes);
            }
            [vertices.len() as u32, (bytes.len() as u64 / ROW_BYTES) as u32, vertices.start, 0]
        };
        let arguments: Vec<[u32; 4]> = models.chain(sprites).zip(&self.rows).map(start).collect();
        gpu.queue().write_buffer(&self.draws, 0, bytemuck::cast_slice(&arguments));
        self.clear(encoder, tally_word(Tally::Projectiles)..tally_word(Tally::Rays));
        self.clear(encoder, lists::BUCKET_STARTS..lists::DRAW_WORDS);
        let (watcher, mut pass) = (&kernels.common, begin(encoder, "gather"));
        watcher.dispatch(&mut pass, "admit_bands", QUOTAS)?;
        // Things come first, so that a full list of warnings never hides a spit in flight.
        watcher.dispatch(&mut pass, "gather_things", self.groups(4).max(6))?;
        watcher.dispatch(&mut pass, "gather_bodies", self.groups(1))?;
        watcher.dispatch(&mut pass, "gather_flares", FLARES / LANES)?;
        if let Some(spells) = kernels.spells.as_ref().filter(|_| has_spells) {
            spells.dispatch(&mut pass, "gather_casts", 8)?;
            spells.dispatch(&mut pass, "expand_displays", DISPLAYS / LANES)?;
        }
        watcher.dispatch(&mut pass, "count_buckets", SORTING_GROUPS)?;
        watcher.dispatch(&mut pass, "scan_buckets", SORTED_LAYERS)?;
        watcher.dispatch(&mut pass, "sort_sprites", SORTING_GROUPS)
    }

    /// A list's rows are bound from its start, since a first instance in an indirect draw is an optional feature.
    fn draw(&self, pass: &mut wgpu::RenderPass, slot: u32, buffer: &wgpu::Buffer, list: usize, moved_by: u32) {
        pass.set_vertex_buffer(slot, buffer.slice(u64::from(self.rows[list].start + moved_by) * ROW_BYTES..));
        pass.draw_indirect(&self.draws, list as u64 * DRAW_BYTES);
    }

    pub fn draw_mesh(&self, pass: &mut wgpu::RenderPass, mesh: Mesh) {
        self.draw(pass, 1, &self.models, mesh as usize, 0);
    }

    pub fn draw_layer(&self, pass: &mut wgpu::RenderPass, layer: Layer) {
        let moved_by = if (layer as u32) < SORTED_LAYERS { self.rows[LISTS - 1].end } else { 0 };
        self.draw(pass, 0, &self.sprites, Mesh::ALL.len() + layer as usize, moved_by);
    }

    /// Never waits, and so often has nothing new.
    pub fn draw_stats(&mut self, gpu: &Gpu) -> Result<Option<DrawStats>, Error> {
        Ok(self.peek.poll::<u32>(gpu, &self.draws, bytes_of(lists::CPU_ROWS))?.map(|words| {
            let tally = |tally: Tally| words[tally_word(tally) as usize];
            let monsters = (0..Mesh::Warden as usize).chain([Mesh::Distant as usize]);
            DrawStats {
                monsters_drawn: monsters.map(|mesh| words[mesh * 4 + 1]).sum(),
                effects_drawn: tally(Tally::NextFlare),
                effects_dropped: tally(Tally::Dropped),
                projectiles: tally(Tally::Projectiles),
                zones: tally(Tally::Zones),
                pools: [Tally::Pool0, Tally::Pool1, Tally::Pool2, Tally::Pool3].map(tally),
            }
        }))
    }
}
