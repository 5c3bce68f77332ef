//! The textures that a frame passes through.

use super::pipelines::{DEPTH, HDR, Pipelines};
use glam::UVec2;
use wgpu::{BindGroup, BindGroupLayout, BindingResource, Device, TextureUsages as Usage};

const BLOOM_LEVELS: u32 = 5;

pub fn texture(device: &Device, size: UVec2, format: wgpu::TextureFormat, samples: u32, usage: Usage) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x.max(1), height: size.y.max(1), depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: samples,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: usage | Usage::RENDER_ATTACHMENT,
        view_formats: &[],
    })
}

/// Binds them in order.
pub fn bind_group<const N: usize>(device: &Device, layout: &BindGroupLayout, all: [BindingResource; N]) -> BindGroup {
    let entries = Vec::from_iter((0..).zip(all).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }));
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// One that is drawn to, and then read.
pub struct Target {
    pub view: wgpu::TextureView,
    pub group: BindGroup,
}

impl Target {
    pub fn new(device: &Device, pipelines: &Pipelines, size: UVec2) -> Self {
        let view = texture(device, size, HDR, 1, Usage::TEXTURE_BINDING).create_view(&Default::default());
        let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor { mag_filter, min_filter, ..Default::default() });
        let resources = [BindingResource::TextureView(&view), BindingResource::Sampler(&sampler)];
        Self { group: bind_group(device, &pipelines.texture_layout, resources), view }
    }
}

pub struct Targets {
    pub size: UVec2,
    pub scene: Target,
    /// Resolved into `scene`.
    pub multisampled: Option<wgpu::TextureView>,
    pub depth: wgpu::TextureView,
    /// From large to small.
    pub bloom: Vec<Target>,
}

impl Targets {
    pub fn new(device: &Device, pipelines: &Pipelines, size: UVec2, samples: u32) -> Self {
        let attachment =
            |format| texture(device, size, format, samples, Usage::empty()).create_view(&Default::default());
        // A halo is as wide, for its screen, at any size of screen.
        let widest = (size.as_vec2() * (400.0 / size.y as f32).min(0.33)).as_uvec2();
        Self {
            size,
            scene: Target::new(device, pipelines, size),
            multisampled: (samples > 1).then(|| attachment(HDR)),
            depth: attachment(DEPTH),
            bloom: (0..BLOOM_LEVELS).map(|level| Target::new(device, pipelines, widest >> level)).collect(),
        }
    }
}

/// Keeps what the target held, or clears it.
pub fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    label: &str,
    view: &wgpu::TextureView,
    keeps: bool,
    resolve_target: Option<&wgpu::TextureView>,
    depth: Option<&wgpu::TextureView>,
) -> wgpu::RenderPass<'a> {
    let load = if keeps { wgpu::LoadOp::Load } else { wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT) };
    let store = if resolve_target.is_some() { wgpu::StoreOp::Discard } else { wgpu::StoreOp::Store };
    let colour = wgpu::RenderPassColorAttachment {
        view,
        depth_slice: None,
        resolve_target,
        ops: wgpu::Operations { load, store },
    };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some(label),
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store: wgpu::StoreOp::Discard }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}
