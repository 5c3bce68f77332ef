//! The render pipelines, and the layouts that they share.

use super::items::{Model, Sprite, prelude};
use super::shape::Vertex;
use super::terrain::TileInstance;
use std::sync::OnceLock;
use throng_compute::Gpu;
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, CompareFunction, RenderPipeline, VertexStepMode};

pub const HDR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

const ADD: BlendComponent =
    BlendComponent { src_factor: BlendFactor::One, dst_factor: BlendFactor::One, operation: BlendOperation::Add };
const ADDING: BlendState = BlendState { color: ADD, alpha: ADD };

const VERTICES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x4, 2 => Snorm8x4, 3 => Unorm8x4, 4 => Sint8x4],
};
const MODELS: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Model>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Unorm8x4, 8 => Unorm8x4, 9 => Uint32, 10 => Float32],
};
const SPRITES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Sprite>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x3, 2 => Uint32, 3 => Float32x4],
};
const TILES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<TileInstance>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Uint32],
};

pub fn scene_source() -> String {
    prelude()
        + include_str!("shaders/draw/light.wgsl")
        + include_str!("shaders/draw/solid.wgsl")
        + include_str!("shaders/draw/sprites.wgsl")
        + include_str!("shaders/draw/spell_sprites.wgsl")
        + include_str!("shaders/draw/grounds.wgsl")
        + include_str!("shaders/draw/arenas.wgsl")
        + include_str!("shaders/draw/minimap.wgsl")
        + include_str!("shaders/draw/terrain.wgsl")
}

pub fn post_source() -> String {
    prelude() + include_str!("shaders/draw/post.wgsl")
}

#[derive(Clone, Copy)]
pub enum Pipeline {
    LightMap,
    /// The outlines of structures, as shadows on the light map.
    MeshShadows,
    Meshes,
    Ground,
    Sky,
    Wasteland,
    Arena,
    Room,
    /// In place of the ground and the sky, round a tower.
    Clouds,
    Tiles,
    TileShadows,
    Effects,
    Warnings,
    BloomThreshold,
    BloomDownsample,
    BloomUpsample,
    ToneMap,
    Minimap,
    MinimapTiles,
    Blips,
}

/// Each is built when it is first needed.
pub struct Pipelines {
    /// Group 0.
    pub view_layout: wgpu::BindGroupLayout,
    /// Every later group: a texture and its sampler.
    pub texture_layout: wgpu::BindGroupLayout,
    gpu: Gpu,
    scene: wgpu::ShaderModule,
    post: wgpu::ShaderModule,
    screen: wgpu::TextureFormat,
    samples: u32,
    built: [OnceLock<RenderPipeline>; Pipeline::Blips as usize + 1],
}

#[derive(Clone, Copy)]
struct PipelineSpec<'a> {
    module: &'a wgpu::ShaderModule,
    entries: [&'a str; 2],
    buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    textures: usize,
    format: wgpu::TextureFormat,
    blend: Option<BlendState>,
    /// Whether it writes, and its test. Nearer is greater.
    depth: Option<(bool, CompareFunction)>,
    is_mesh: bool,
}

fn group_layout(device: &wgpu::Device, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = types.iter().zip(0..).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

impl PipelineSpec<'_> {
    fn build(
        self,
        device: &wgpu::Device,
        [view, texture]: [&wgpu::BindGroupLayout; 2],
        samples: u32,
    ) -> RenderPipeline {
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(view), Some(texture), Some(texture)][..=self.textures],
            ..Default::default()
        });
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.entries[1]),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: self.module,
                entry_point: Some(self.entries[0]),
                compilation_options: Default::default(),
                buffers: self.buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: self.module,
                entry_point: Some(self.entries[1]),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { blend: self.blend, ..self.format.into() })],
            }),
            primitive: if self.is_mesh {
                wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() }
            } else {
                wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() }
            },
            depth_stencil: self.depth.map(|(writes, test)| wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(writes),
                depth_compare: Some(test),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: if self.depth.is_some() { samples } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}

impl Pipelines {
    pub fn new(gpu: &Gpu, screen: wgpu::TextureFormat, samples: u32) -> Self {
        let device = gpu.device();
        let compile = |label, source: String| {
            device.create_shader_module(wgpu::ShaderModuleDescriptor {
                label: Some(label),
                source: wgpu::ShaderSource::Wgsl(source.into()),
            })
        };
        let uniform = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let texture = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        Self {
            view_layout: group_layout(device, &[uniform]),
            texture_layout: group_layout(
                device,
                &[texture, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)],
            ),
            gpu: gpu.clone(),
            scene: compile("scene", scene_source()),
            post: compile("post", post_source()),
            screen,
            samples,
            built: Default::default(),
        }
    }

    fn spec(&self, pipeline: Pipeline) -> PipelineSpec<'_> {
        let solid = PipelineSpec {
            module: &self.scene,
            entries: ["ground_vertex", "ground_fragment"],
            buffers: &[],
            textures: 1,
            format: HDR,
            blend: None,
            depth: Some((true, CompareFunction::GreaterEqual)),
            is_mesh: false,
        };
        let sprite = PipelineSpec {
            entries: ["sprite_vertex", "sprite_fragment"],
            buffers: &[Some(SPRITES)],
            blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            depth: Some((false, CompareFunction::GreaterEqual)),
            ..solid
        };
        let mesh = PipelineSpec { buffers: &[Some(VERTICES), Some(MODELS)], is_mesh: true, ..solid };
        let tiles = PipelineSpec { buffers: &[Some(TILES)], ..mesh };
        let on_map = |entries, spec| PipelineSpec { entries, textures: 0, blend: Some(ADDING), depth: None, ..spec };
        let filter =
            |fragment| PipelineSpec { module: &self.post, entries: ["screen_vertex", fragment], depth: None, ..solid };
        let overlay = PipelineSpec { textures: 0, format: self.screen, depth: None, ..sprite };
        match pipeline {
            Pipeline::LightMap => on_map(["light_map_vertex", "light_map_fragment"], sprite),
            Pipeline::MeshShadows => on_map(["mesh_shadow_vertex", "mesh_shadow_fragment"], mesh),
            Pipeline::Meshes => PipelineSpec { entries: ["mesh_vertex", "mesh_fragment"], ..mesh },
            Pipeline::Ground => solid,
            Pipeline::Sky => PipelineSpec { entries: ["sky_vertex", "sky_fragment"], ..solid },
            Pipeline::Wasteland => PipelineSpec { entries: ["ground_vertex", "wasteland_fragment"], ..solid },
            Pipeline::Arena => PipelineSpec { entries: ["ground_vertex", "arena_fragment"], ..solid },
            Pipeline::Room => {
                PipelineSpec { entries: ["room_vertex", "room_fragment"], buffers: &[Some(VERTICES)], ..mesh }
            }
            Pipeline::Clouds => PipelineSpec { entries: ["sky_vertex", "clouds_fragment"], ..solid },
            Pipeline::Tiles => PipelineSpec { entries: ["tile_vertex", "tile_fragment"], ..tiles },
            Pipeline::TileShadows => on_map(["tile_shadow_vertex", "mesh_shadow_fragment"], tiles),
            Pipeline::Effects => sprite,
            Pipeline::Warnings => PipelineSpec {
                entries: ["sprite_vertex", "warning_fragment"],
                depth: Some((false, CompareFunction::Always)),
                ..sprite
            },
            Pipeline::BloomThreshold => filter("bloom_threshold"),
            Pipeline::BloomDownsample => filter("bloom_downsample"),
            Pipeline::BloomUpsample => PipelineSpec { blend: Some(ADDING), ..filter("bloom_upsample") },
            Pipeline::ToneMap => PipelineSpec { textures: 2, format: self.screen, ..filter("tone_map") },
            Pipeline::Minimap => {
                PipelineSpec { entries: ["backing_vertex", "backing_fragment"], buffers: &[], ..overlay }
            }
            Pipeline::MinimapTiles => {
                let (entries, buffers) = (["mapped_tile_vertex", "mapped_tile_fragment"], tiles.buffers);
                PipelineSpec { entries, buffers, is_mesh: true, ..overlay }
            }
            Pipeline::Blips => PipelineSpec { entries: ["blip_vertex", "blip_fragment"], ..overlay },
        }
    }

    pub fn get(&self, pipeline: Pipeline) -> &RenderPipeline {
        let layouts = [&self.view_layout, &self.texture_layout];
        self.built[pipeline as usize]
            .get_or_init(|| self.spec(pipeline).build(self.gpu.device(), layouts, self.samples))
    }

    /// Builds those that are missing side by side, so that no frame has to wait for one.
    pub fn build(&self, pipelines: impl IntoIterator<Item = Pipeline>) {
        let is_missing = |&pipeline: &Pipeline| self.built[pipeline as usize].get().is_none();
        self.gpu.build_each(pipelines.into_iter().filter(is_missing), |pipeline| _ = self.get(pipeline));
    }
}
