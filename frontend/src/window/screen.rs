//! The window's surface, which follows its size and outlives its loss.

use super::machine;
use crate::fault::Fault;
use glam::UVec2;
use std::sync::Arc;
use throng_compute::Gpu;
use wgpu::CurrentSurfaceTexture::{Lost, Suboptimal, Success};
use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};
use winit::window::Window;

pub struct Screen {
    pub is_hidden: bool,
    gpu: Gpu,
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

fn surface(gpu: &Gpu, window: &Arc<Window>) -> Result<wgpu::Surface<'static>, Fault> {
    gpu.instance().create_surface(window.clone()).map_err(|error| machine("the window cannot be drawn to", error))
}

impl Screen {
    pub fn new(gpu: Gpu, window: Arc<Window>) -> Result<Self, Fault> {
        let surface = surface(&gpu, &window)?;
        let formats = surface.get_capabilities(gpu.adapter()).formats;
        let format = [Bgra8Unorm, Rgba8Unorm].into_iter().find(|format| formats.contains(format));
        let Some((format, config)) = format.zip(surface.get_default_config(gpu.adapter(), 1, 1)) else {
            let advice = "it cannot draw to this display; `throng doctor` lists others for --adapter";
            return Err(machine(&gpu.info().name, advice));
        };
        let config = wgpu::SurfaceConfiguration { format, desired_maximum_frame_latency: 1, ..config };
        Ok(Self { is_hidden: false, gpu, window, surface, config, is_configured: false })
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        self.config.format
    }

    /// `None` while nothing of it can be seen.
    pub fn size(&self) -> Option<UVec2> {
        let size = UVec2::from(<[u32; 2]>::from(self.window.inner_size()));
        let largest = UVec2::splat(self.gpu.device().limits().max_texture_dimension_2d);
        (size.min_element() > 0 && !self.is_hidden).then(|| size.min(largest))
    }

    /// Gives `None` for a frame that has to be left out.
    pub fn acquire(&mut self, size: UVec2, vsync: bool) -> Result<Option<wgpu::SurfaceTexture>, Fault> {
        let present_mode = if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        let wanted = wgpu::SurfaceConfiguration { width: size.x, height: size.y, present_mode, ..self.config.clone() };
        if !self.is_configured || wanted != self.config {
            self.gpu.contained(|| self.surface.configure(self.gpu.device(), &wanted))?;
            self.config = wanted;
        }
        let current = self.gpu.contained(|| self.surface.get_current_texture())?;
        self.is_configured = matches!(current, Success(_));
        match current {
            Success(texture) | Suboptimal(texture) => return Ok(Some(texture)),
            Lost => self.surface = surface(&self.gpu, &self.window)?,
            _ => self.gpu.check()?,
        }
        Ok(None)
    }

    pub fn present(&self, texture: wgpu::SurfaceTexture) -> Result<(), Fault> {
        self.window.pre_present_notify();
        Ok(self.gpu.contained(|| self.gpu.queue().present(texture))?)
    }
}
