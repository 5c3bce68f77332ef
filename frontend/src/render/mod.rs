//! Draws a world from the simulation's own buffers. It knows no rules, and no names from them.

mod camera;
mod draw_lists;
mod enums;
mod environment;
mod items;
mod light_mask;
mod list_layout;
mod looks;
mod meshes;
mod offscreen;
pub mod palette;
mod picture;
mod pipelines;
mod portrait;
mod scenery;
mod shape;
mod targets;
mod terrain;
#[cfg(test)]
mod tests;
mod view;
pub mod visuals;

pub use camera::{Angles, Camera};
pub use draw_lists::DrawStats;
pub use enums::{Form, Ground, Layer, Mesh, Part, Style};
pub use environment::Environment;
pub use items::{Items, Model, Sprite};
pub use looks::{EffectInstance, EffectLook};
pub use offscreen::{Image, Offscreen};
pub use picture::{Picture, Quality};
pub use portrait::portrait;
pub use scenery::Landmark;
pub use shape::random;

use draw_lists::{DrawLists, Kernels};
use encase::ShaderType;
use glam::{UVec2, Vec2, Vec3};
use pipelines::{Pipeline, Pipelines};
use std::ops::Range;
use targets::{Target, Targets, begin, bind_group};
use terrain::{FLOOR_VERTICES, TILE_VERTICES, TerrainMesh};
use throng_compute::units::METRE;
use throng_compute::{Error, Gpu, Watcher, World};
use throng_core::view::ArenaView;
use view::View;
use visuals::Visuals;
use wgpu::util::DeviceExt;

pub fn in_metres(place: throng_compute::Vec2) -> Vec2 {
    Vec2::new(place.x as f32, place.y as f32) / METRE as f32
}

/// Each whole module of WGSL that drawing compiles, by name.
pub fn modules() -> [(&'static str, String); 3] {
    let lists = Watcher::whole_source(&draw_lists::source(false));
    [("draw_lists", lists), ("draw_scene", pipelines::scene_source()), ("draw_post", pipelines::post_source())]
}

/// A pass that starts by clearing the screen.
pub fn blank(encoder: &mut wgpu::CommandEncoder, screen: &wgpu::TextureView) -> wgpu::RenderPass<'static> {
    begin(encoder, "screen", screen, false, None, None).forget_lifetime()
}

fn uniform_bytes(value: &(impl ShaderType + encase::internal::WriteInto)) -> Vec<u8> {
    let mut buffer = encase::UniformBuffer::new(Vec::new());
    buffer.write(value).expect("a vector grows to fit");
    buffer.into_inner()
}

fn vertex_buffer(gpu: &Gpu, label: &str, contents: &[u8]) -> wgpu::Buffer {
    let usage = wgpu::BufferUsages::VERTEX;
    gpu.device().create_buffer_init(&wgpu::util::BufferInitDescriptor { label: Some(label), contents, usage })
}

/// One world, ready to be drawn.
pub struct GpuScene {
    lists: DrawLists,
    scenery: wgpu::Buffer,
    scenery_vertices: u32,
    terrain: Option<TerrainMesh>,
    /// The lights and flames of the scenery.
    fixtures: Items,
    environment: Environment,
    tick: u32,
}

pub struct Renderer {
    gpu: Gpu,
    /// For a software driver: no multisampling, less scenery and coarser monsters.
    is_low_detail: bool,
    pipelines: Pipelines,
    kernels: Kernels,
    view: wgpu::Buffer,
    view_group: wgpu::BindGroup,
    vertices: wgpu::Buffer,
    meshes: Vec<Range<u32>>,
    /// The scenery's one instance.
    origin: wgpu::Buffer,
    light_map: Target,
    targets: Targets,
    draw_calls: u32,
}

fn samples(is_low_detail: bool) -> u32 {
    if is_low_detail { 1 } else { 4 }
}

fn map_texels(is_low_detail: bool) -> u32 {
    if is_low_detail { 384 } else { 1024 }
}

/// What draws an environment's scenery, and what draws the rest, each with its number of vertices.
fn surroundings(environment: &Environment) -> (Pipeline, &'static [(Pipeline, u32)]) {
    match environment {
        Environment::Camp(_) => (Pipeline::Meshes, &[(Pipeline::Ground, 4), (Pipeline::Sky, 3)]),
        Environment::Tower { .. } => (Pipeline::Room, &[(Pipeline::Clouds, 3)]),
        Environment::Wasteland { .. } => (Pipeline::Meshes, &[(Pipeline::Wasteland, 4), (Pipeline::Sky, 3)]),
        Environment::Arena { .. } => (Pipeline::Meshes, &[(Pipeline::Arena, 4), (Pipeline::Sky, 3)]),
    }
}

fn pipelines_for(environment: &Environment) -> impl Iterator<Item = Pipeline> {
    use Pipeline::*;
    let (scenery, backdrop) = surroundings(environment);
    let everywhere =
        [Meshes, Effects, Warnings, LightMap, BloomThreshold, BloomDownsample, BloomUpsample, ToneMap, Minimap, Blips];
    let own = [matches!(scenery, Room).then_some(Room), environment.is_seen_from_above().then_some(MeshShadows)];
    everywhere.into_iter().chain(own.into_iter().flatten()).chain(backdrop.iter().map(|each| each.0))
}

impl Renderer {
    /// `screen` must not be an sRGB format: the last pass encodes the colours itself, as egui does.
    pub fn new(gpu: &Gpu, screen: wgpu::TextureFormat, is_low_detail: bool) -> Result<Self, Error> {
        let device = gpu.device();
        let pipelines = Pipelines::new(gpu, screen, samples(is_low_detail));
        let view =
            gpu.buffer("view", View::min_size().get(), wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST);
        let (mut vertices, mut meshes) = (Vec::new(), Vec::new());
        for &mesh in Mesh::ALL {
            let start = vertices.len() as u32;
            vertices.extend(meshes::build(mesh));
            meshes.push(start..vertices.len() as u32);
        }
        Ok(Self {
            gpu: gpu.clone(),
            is_low_detail,
            view_group: bind_group(device, &pipelines.view_layout, [view.as_entire_binding()]),
            view,
            vertices: vertex_buffer(gpu, "meshes", bytemuck::cast_slice(&vertices)),
            meshes,
            origin: vertex_buffer(gpu, "origin", bytemuck::bytes_of(&Model::new(Vec3::ZERO, Vec2::Y))),
            light_map: Target::new(device, &pipelines, UVec2::splat(map_texels(is_low_detail))),
            targets: Targets::new(device, &pipelines, UVec2::ONE, samples(is_low_detail)),
            pipelines,
            kernels: Kernels::new(gpu, false)?,
            draw_calls: 0,
        })
    }

    pub fn load(&mut self, world: &World, visuals: Visuals, environment: &Environment) -> Result<GpuScene, Error> {
        let terrain =
            world.setup().terrain.as_ref().and_then(|terrain| TerrainMesh::new(&self.gpu, terrain, environment));
        let for_terrain = terrain.iter().flat_map(|_| [Pipeline::Tiles, Pipeline::TileShadows, Pipeline::MinimapTiles]);
        self.pipelines.build(pipelines_for(environment).chain(for_terrain));
        if world.setup().ails {
            self.kernels.add_spells(&self.gpu)?;
        }
        let posts = world.setup().emitters.iter().map(|emitter| in_metres(emitter.at));
        let (mut scenery, fixtures) = scenery::build(environment, posts, self.is_low_detail);
        world.setup().terrain.iter().for_each(|terrain| terrain::clear_water(&mut scenery, terrain));
        Ok(GpuScene {
            lists: DrawLists::new(&self.gpu, world, visuals)?,
            scenery: vertex_buffer(&self.gpu, "scenery", bytemuck::cast_slice(&scenery)),
            scenery_vertices: scenery.len() as u32,
            terrain,
            fixtures,
            environment: environment.clone(),
            tick: 0,
        })
    }

    /// For a world that has no arena.
    pub fn load_field(&mut self, world: &World, visuals: Visuals) -> Result<GpuScene, Error> {
        let mut arena = ArenaView::default();
        arena.reach = world.setup().half_side as f32;
        self.load(world, visuals, &Environment::Camp(arena))
    }

    /// Sets the view that effects are culled by until the next frame.
    pub fn aim(&self, gpu_scene: &GpuScene, picture: &Picture, size: UVec2) {
        self.set_view(gpu_scene, picture, size);
    }

    fn set_view(&self, gpu_scene: &GpuScene, picture: &Picture, size: UVec2) -> View {
        let view = View::new(picture, gpu_scene, size.as_vec2(), self.is_low_detail);
        self.gpu.queue().write_buffer(&self.view, 0, &uniform_bytes(&view));
        view
    }

    /// Returns its number of draw calls.
    fn draw_tiles(
        &self,
        pass: &mut wgpu::RenderPass,
        gpu_scene: &GpuScene,
        pipeline: Pipeline,
        rows: (f32, f32),
    ) -> u32 {
        let Some(terrain) = &gpu_scene.terrain else { return 0 };
        pass.set_pipeline(self.pipelines.get(pipeline));
        terrain.draw(
            pass,
            if matches!(pipeline, Pipeline::MinimapTiles) { FLOOR_VERTICES } else { TILE_VERTICES },
            rows,
        );
        1
    }

    /// To be submitted after every tick and before the next, which overwrites its shots and hits.
    pub fn track(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        gpu_scene: &mut GpuScene,
        world: &World,
    ) -> Result<(), Error> {
        gpu_scene.lists.bind(&mut self.kernels, world, &self.view)?;
        gpu_scene.lists.track(&self.kernels, encoder)?;
        gpu_scene.tick = world.tick();
        Ok(())
    }

    /// Returns its number of draw calls.
    fn draw_light_map(&self, encoder: &mut wgpu::CommandEncoder, gpu_scene: &GpuScene, view: &View) -> u32 {
        let mut pass = begin(encoder, "light map", &self.light_map.view, false, None, None);
        pass.set_bind_group(0, &self.view_group, &[]);
        pass.set_pipeline(self.pipelines.get(Pipeline::LightMap));
        gpu_scene.lists.draw_layer(&mut pass, Layer::Lights);
        if !gpu_scene.environment.is_seen_from_above() {
            return 1;
        }
        pass.set_pipeline(self.pipelines.get(Pipeline::MeshShadows));
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        let casters = Mesh::ALL.iter().filter(|mesh| mesh.casts_shadow());
        casters.clone().for_each(|&mesh| gpu_scene.lists.draw_mesh(&mut pass, mesh));
        1 + casters.count() as u32 + self.draw_tiles(&mut pass, gpu_scene, Pipeline::TileShadows, view.lit_rows())
    }

    /// Returns its number of draw calls.
    fn draw_scene(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        gpu_scene: &GpuScene,
        view: &View,
        has_spells: bool,
    ) -> u32 {
        let Self { pipelines, targets, .. } = self;
        let (colour, resolve) = match &targets.multisampled {
            Some(multisampled) => (multisampled, Some(&targets.scene.view)),
            None => (&targets.scene.view, None),
        };
        let mut pass = begin(encoder, "scene", colour, false, resolve, Some(&targets.depth));
        pass.set_bind_group(0, &self.view_group, &[]);
        pass.set_bind_group(1, &self.light_map.group, &[]);
        pass.set_pipeline(pipelines.get(Pipeline::Meshes));
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        let meshes = Mesh::ALL.iter().filter(|mesh| has_spells || !mesh.needs_spells());
        meshes.clone().for_each(|&mesh| gpu_scene.lists.draw_mesh(&mut pass, mesh));
        let (scenery, backdrop) = surroundings(&gpu_scene.environment);
        pass.set_pipeline(pipelines.get(scenery));
        pass.set_vertex_buffer(0, gpu_scene.scenery.slice(..));
        pass.set_vertex_buffer(1, self.origin.slice(..));
        pass.draw(0..gpu_scene.scenery_vertices, 0..1);
        let tiles = self.draw_tiles(&mut pass, gpu_scene, Pipeline::Tiles, view.seen_rows());
        for &(pipeline, vertices) in backdrop {
            pass.set_pipeline(pipelines.get(pipeline));
            pass.draw(0..vertices, 0..1);
        }
        let layers = [
            (Pipeline::Effects, Layer::Decals),
            (Pipeline::Effects, Layer::Effects),
            (Pipeline::Warnings, Layer::Marks),
            (Pipeline::Warnings, Layer::Warnings),
        ];
        let layers = layers.iter().filter(|each| has_spells || !matches!(each.1, Layer::Decals | Layer::Marks));
        for &(pipeline, layer) in layers.clone() {
            pass.set_pipeline(pipelines.get(pipeline));
            gpu_scene.lists.draw_layer(&mut pass, layer);
        }
        (meshes.count() + 1 + backdrop.len() + layers.count()) as u32 + tiles
    }

    /// Returns its number of draw calls.
    fn draw_bloom(&self, encoder: &mut wgpu::CommandEncoder) -> u32 {
        let (pipelines, Targets { scene, bloom, .. }) = (&self.pipelines, &self.targets);
        let down = bloom.windows(2).map(|pair| (Pipeline::BloomDownsample, &pair[0], &pair[1], false));
        let up = bloom.windows(2).rev().map(|pair| (Pipeline::BloomUpsample, &pair[1], &pair[0], true));
        let mut calls = 0;
        for (pipeline, source, target, adds) in
            [(Pipeline::BloomThreshold, scene, &bloom[0], false)].into_iter().chain(down).chain(up)
        {
            let mut pass = begin(encoder, "bloom", &target.view, adds, None, None);
            pass.set_pipeline(pipelines.get(pipeline));
            pass.set_bind_group(0, &self.view_group, &[]);
            pass.set_bind_group(1, &source.group, &[]);
            pass.draw(0..3, 0..1);
            calls += 1;
        }
        calls
    }

    /// Returns its number of draw calls.
    fn draw_minimap(&self, pass: &mut wgpu::RenderPass, gpu_scene: &GpuScene, view: &View) -> u32 {
        pass.set_pipeline(self.pipelines.get(Pipeline::Minimap));
        pass.draw(0..4, 0..1);
        let tiles = self.draw_tiles(pass, gpu_scene, Pipeline::MinimapTiles, view.mapped_rows());
        pass.set_pipeline(self.pipelines.get(Pipeline::Blips));
        gpu_scene.lists.draw_layer(pass, Layer::Blips);
        2 + tiles
    }

    /// Returns the screen's pass still open, for the interface.
    pub fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        (gpu_scene, world): (&GpuScene, &World),
        picture: &Picture,
        (screen, size): (&wgpu::TextureView, UVec2),
    ) -> Result<wgpu::RenderPass<'static>, Error> {
        let largest = UVec2::splat(self.gpu.device().limits().max_texture_dimension_2d);
        let scaled = (size.as_vec2() * picture.quality.render_scale).as_uvec2().clamp(UVec2::ONE, largest);
        if scaled != self.targets.size {
            self.targets = Targets::new(self.gpu.device(), &self.pipelines, scaled, samples(self.is_low_detail));
        }
        let view = self.set_view(gpu_scene, picture, size);
        if picture.has_spells {
            self.kernels.add_spells(&self.gpu)?;
        }
        gpu_scene.lists.bind(&mut self.kernels, world, &self.view)?;
        if let Some(circles) = &picture.lit_circles {
            gpu_scene.lists.set_light_mask(&self.gpu, &light_mask::rasterise(circles, gpu_scene.environment.reach()));
        }
        let items =
            picture.items.with_fixtures(&gpu_scene.fixtures, picture.camera.sight(size.x as f32 / size.y as f32));
        gpu_scene.lists.gather(&self.gpu, &self.kernels, encoder, &items, &self.meshes, picture.has_spells)?;
        self.draw_calls = self.draw_light_map(encoder, gpu_scene, &view)
            + self.draw_scene(encoder, gpu_scene, &view, picture.has_spells)
            + self.draw_bloom(encoder)
            + 1;

        let mut pass = blank(encoder, screen);
        pass.set_pipeline(self.pipelines.get(Pipeline::ToneMap));
        pass.set_bind_group(0, &self.view_group, &[]);
        pass.set_bind_group(1, &self.targets.scene.group, &[]);
        pass.set_bind_group(2, &self.targets.bloom[0].group, &[]);
        pass.draw(0..3, 0..1);
        if picture.minimap.is_some() {
            self.draw_calls += self.draw_minimap(&mut pass, gpu_scene, &view);
        }
        Ok(pass)
    }

    /// In the last frame, the interface aside.
    pub fn draw_calls(&self) -> u32 {
        self.draw_calls
    }

    /// Never waits, and so often has nothing new.
    pub fn draw_stats(&self, gpu_scene: &mut GpuScene) -> Result<Option<DrawStats>, Error> {
        gpu_scene.lists.draw_stats(&self.gpu)
    }
}
