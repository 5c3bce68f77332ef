//! The kernels that turn a world's buffers into lists to draw, with nothing read back but counts.

use super::enums::{LISTS, Layer, Mesh, Tally};
use super::items::{Items, Model, Sprite, prelude};
use super::list_layout::{self, INSTANCES, QUOTAS, SORTED_LAYERS, SORTED_ROWS, tally_word};
use super::visuals::{LOOKS, ListRange, Visuals, padded};
use super::{light_mask, looks, uniform_bytes};
use std::ops::Range;
use throng_compute::internal::Peek;
use throng_compute::{Error, Gpu, Watcher, World};
use wgpu::BufferUsages as Usage;

const LANES: u32 = 128;
const MOST_GROUPS: u32 = 8192;
const PARTICLES: u32 = 16_384;
pub const PARTICLE_BYTES: u64 = 48;
pub const TRACKED_BODY_BYTES: u64 = 64;
const ROW_BYTES: u64 = size_of::<Model>() as u64;
const _: () = assert!(size_of::<Sprite>() == size_of::<Model>());
const DRAW_BYTES: u64 = 16;
const SORTING_GROUPS: u32 = 32;

/// Each kernel's name, and the file of that name.
macro_rules! kernels {
    ($($name:ident),*) => {
        [$((stringify!($name), include_str!(concat!("shaders/kernels/", stringify!($name), ".wgsl")))),*]
    };
}

const KERNELS: [(&str, &str); 9] = kernels![
    track_bodies,
    spawn_particles,
    admit_bands,
    gather_things,
    gather_bodies,
    gather_particles,
    count_buckets,
    scan_buckets,
    sort_sprites
];
const SPELL_KERNELS: [(&str, &str); 2] = kernels![gather_casts, expand_instances];

/// Tests reverse the order in which the lists are filled.
pub fn source(is_reversed: bool) -> String {
    let shared = concat!(
        include_str!("shaders/shared/bindings.wgsl"),
        include_str!("shaders/shared/lists.wgsl"),
        include_str!("shaders/shared/sprite_rows.wgsl"),
        include_str!("shaders/shared/instances.wgsl"),
        include_str!("shaders/shared/particles.wgsl"),
        include_str!("shaders/shared/particle_parts.wgsl"),
        include_str!("shaders/shared/particle_styles.wgsl"),
        include_str!("shaders/shared/attack_styles.wgsl"),
    );
    let constants = format!("const LOOKS = {LOOKS}u;\nconst REVERSED = {is_reversed};\n") + &list_layout::wgsl();
    let kernels: String = KERNELS.iter().chain(&SPELL_KERNELS).map(|kernel| kernel.1).collect();
    prelude() + &constants + shared + &kernels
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
        Ok(Self { common: Watcher::new(gpu, &source, &KERNELS.map(|kernel| kernel.0))?, spells: None, source })
    }

    pub fn add_spells(&mut self, gpu: &Gpu) -> Result<(), Error> {
        if self.spells.is_none() {
            self.spells = Some(Watcher::new(gpu, &self.source, &SPELL_KERNELS.map(|kernel| kernel.0))?);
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

/// One world's lists.
pub struct DrawLists {
    slots: u32,
    /// By list, its rows in `models` or `sprites`.
    rows: Vec<Range<u32>>,
    visuals: wgpu::Buffer,
    tracked_bodies: wgpu::Buffer,
    particles: wgpu::Buffer,
    draws: wgpu::Buffer,
    models: wgpu::Buffer,
    sprites: wgpu::Buffer,
    light_mask: wgpu::Buffer,
    emitter_layers: wgpu::Buffer,
    peek: Peek,
}

fn bytes_of(words: u32) -> u64 {
    u64::from(words) * 4
}

fn begin<'a>(encoder: &'a mut wgpu::CommandEncoder, label: &str) -> wgpu::ComputePass<'a> {
    encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: Some(label), timestamp_writes: None })
}

impl DrawLists {
    pub fn new(gpu: &Gpu, world: &World, mut visuals: Visuals) -> Result<Self, Error> {
        // The world keeps a few slots past its capacity for the children of the dead.
        let slots = world.setup().capacity.bodies + LANES;
        let most =
            (gpu.device().limits().max_storage_buffer_binding_size / TRACKED_BODY_BYTES).min(u32::MAX.into()) as u32;
        if slots > most {
            return Err(Error::TooLarge { wanted: slots, most });
        }
        let rows = list_layout::rows(slots);
        let list = |label, rows: u32| {
            gpu.buffer(label, u64::from(rows) * ROW_BYTES, Usage::STORAGE | Usage::VERTEX | Usage::COPY_DST)
        };
        visuals.lists = padded(rows.iter().map(|rows| ListRange { first: rows.start, capacity: rows.len() as u32 }));
        let filled = |label, usage, contents: &[u8]| {
            let buffer = gpu.buffer(label, contents.len() as u64, usage | Usage::COPY_DST);
            gpu.queue().write_buffer(&buffer, 0, contents);
            buffer
        };
        let counting = Usage::STORAGE | Usage::INDIRECT | Usage::COPY_DST | Usage::COPY_SRC;
        Ok(Self {
            visuals: filled("visuals", Usage::UNIFORM, &uniform_bytes(&visuals)),
            emitter_layers: filled("emitter_layers", Usage::STORAGE, bytemuck::cast_slice(looks::emitter_layers())),
            tracked_bodies: gpu.buffer("tracked_bodies", u64::from(slots) * TRACKED_BODY_BYTES, Usage::STORAGE),
            particles: gpu.buffer("particles", u64::from(PARTICLES) * PARTICLE_BYTES, Usage::STORAGE),
            draws: gpu.buffer("draws", bytes_of(list_layout::DRAW_WORDS), counting),
            models: list("models", rows[Mesh::ALL.len() - 1].end),
            sprites: list("sprites", rows[LISTS - 1].end + SORTED_ROWS),
            light_mask: gpu.buffer(
                "light_mask",
                (light_mask::CELLS.pow(2) * 4) as u64,
                Usage::STORAGE | Usage::COPY_DST,
            ),
            peek: Peek::default(),
            slots,
            rows,
        })
    }

    pub fn bind(&self, kernels: &mut Kernels, world: &World, view: &wgpu::Buffer) -> Result<(), Error> {
        let own = [
            ("view", view),
            ("visuals", &self.visuals),
            ("tracked_bodies", &self.tracked_bodies),
            ("particles", &self.particles),
            ("draws", &self.draws),
            ("models", &self.models),
            ("sprites", &self.sprites),
            ("light_mask", &self.light_mask),
            ("emitter_layers", &self.emitter_layers),
        ];
        kernels.spells.iter_mut().chain([&mut kernels.common]).try_for_each(|watcher| watcher.bind(world, &own))
    }

    pub fn set_light_mask(&self, gpu: &Gpu, grid: &[f32]) {
        gpu.queue().write_buffer(&self.light_mask, 0, bytemuck::cast_slice(grid));
    }

    fn groups(&self, slots_a_thread: u32) -> u32 {
        self.slots.div_ceil(LANES * slots_a_thread).min(MOST_GROUPS)
    }

    fn clear(&self, encoder: &mut wgpu::CommandEncoder, words: Range<u32>) {
        encoder.clear_buffer(&self.draws, bytes_of(words.start), Some(bytes_of(words.end - words.start)));
    }

    pub fn track(&self, kernels: &Kernels, encoder: &mut wgpu::CommandEncoder) -> Result<(), Error> {
        self.clear(encoder, tally_word(Tally::Rays)..tally_word(Tally::NextParticle));
        let (watcher, mut pass) = (&kernels.common, begin(encoder, "track"));
        watcher.dispatch(&mut pass, "track_bodies", self.groups(1))?;
        watcher.dispatch(&mut pass, "spawn_particles", self.groups(8))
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
        self.clear(encoder, list_layout::BUCKET_STARTS..list_layout::DRAW_WORDS);
        let (watcher, mut pass) = (&kernels.common, begin(encoder, "gather"));
        watcher.dispatch(&mut pass, "admit_bands", QUOTAS)?;
        // Things come first, so that a full list of warnings never hides a spit in flight.
        watcher.dispatch(&mut pass, "gather_things", self.groups(4).max(6))?;
        watcher.dispatch(&mut pass, "gather_bodies", self.groups(1))?;
        watcher.dispatch(&mut pass, "gather_particles", PARTICLES / LANES)?;
        if let Some(spells) = kernels.spells.as_ref().filter(|_| has_spells) {
            spells.dispatch(&mut pass, "gather_casts", 8)?;
            spells.dispatch(&mut pass, "expand_instances", INSTANCES / LANES)?;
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
        Ok(self.peek.poll::<u32>(gpu, &self.draws, bytes_of(list_layout::CPU_ROWS))?.map(|words| {
            let tally = |tally: Tally| words[tally_word(tally) as usize];
            let monsters = (0..Mesh::Warden as usize).chain([Mesh::Distant as usize]);
            DrawStats {
                monsters_drawn: monsters.map(|mesh| words[mesh * 4 + 1]).sum(),
                effects_drawn: tally(Tally::NextParticle),
                effects_dropped: tally(Tally::Dropped),
                projectiles: tally(Tally::Projectiles),
                zones: tally(Tally::Zones),
                pools: [Tally::Pool0, Tally::Pool1, Tally::Pool2, Tally::Pool3].map(tally),
            }
        }))
    }
}
