//! The window's surface, which follows its size and outlives its loss.

use super::machine;
use crate::platform::AppError;
use glam::UVec2;
use std::sync::Arc;
use throng_compute::Gpu;
use wgpu::CurrentSurfaceTexture::{Lost, Outdated, Suboptimal, Success};
use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};
use winit::window::Window;

/// How well the surface's configuration suited the last frame.
#[derive(Clone, Copy)]
enum Fit {
    Good,
    Poor,
    Unusable,
}

pub struct Surface {
    pub is_hidden: bool,
    pub gpu: Gpu,
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    fit: Fit,
}

fn create_surface(gpu: &Gpu, window: &Arc<Window>) -> Result<wgpu::Surface<'static>, AppError> {
    gpu.instance().create_surface(window.clone()).map_err(|error| machine("the window cannot be drawn to", error))
}

fn present_mode(vsync: bool) -> wgpu::PresentMode {
    if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync }
}

impl Surface {
    pub fn new(gpu: Gpu, window: Arc<Window>) -> Result<Self, AppError> {
        let surface = create_surface(&gpu, &window)?;
        let formats = surface.get_capabilities(gpu.adapter()).formats;
        let format = [Bgra8Unorm, Rgba8Unorm].into_iter().find(|format| formats.contains(format));
        let Some((format, config)) = format.zip(surface.get_default_config(gpu.adapter(), 1, 1)) else {
            return Err(AppError::Machine("it cannot draw to this display".into()));
        };
        // With one frame in flight the CPU and the GPU take turns, and miss a fast monitor's refresh.
        let config = wgpu::SurfaceConfiguration { format, desired_maximum_frame_latency: 2, ..config };
        let mut surface = Self { is_hidden: false, gpu, window, surface, config, fit: Fit::Unusable };
        // An adapter can offer formats and still fail here, and then another should be tried.
        if let Some(size) = surface.size() {
            surface.configure(size, true)?;
            surface.fit = Fit::Good;
        }
        Ok(surface)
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

    fn config_for(&self, size: UVec2, vsync: bool) -> wgpu::SurfaceConfiguration {
        let present_mode = present_mode(vsync);
        wgpu::SurfaceConfiguration { width: size.x, height: size.y, present_mode, ..self.config.clone() }
    }

    /// While the GPU is busy, a configuration that still works is kept.
    pub fn needs_configuring(&self, size: UVec2, vsync: bool, is_gpu_busy: bool) -> bool {
        match self.fit {
            Fit::Unusable => true,
            Fit::Poor if !is_gpu_busy => true,
            Fit::Good | Fit::Poor => self.config_for(size, vsync) != self.config,
        }
    }

    /// It is a fault of the device if another thread submits meanwhile.
    pub fn configure(&mut self, size: UVec2, vsync: bool) -> Result<(), AppError> {
        self.config = self.config_for(size, vsync);
        Ok(self.gpu.contained(|| self.surface.configure(self.gpu.device(), &self.config))?)
    }

    /// Gives `None` for a frame that has to be left out.
    pub fn acquire(&mut self) -> Result<Option<wgpu::SurfaceTexture>, AppError> {
        let current = self.gpu.contained(|| self.surface.get_current_texture())?;
        self.fit = match current {
            Success(_) => Fit::Good,
            Lost | Outdated => Fit::Unusable,
            _ => Fit::Poor,
        };
        match current {
            Success(texture) | Suboptimal(texture) => return Ok(Some(texture)),
            Lost => self.surface = create_surface(&self.gpu, &self.window)?,
            _ => self.gpu.check()?,
        }
        Ok(None)
    }

    pub fn present(&self, texture: wgpu::SurfaceTexture) -> Result<(), AppError> {
        // On Wayland this holds the next frame back until the monitor's refresh.
        if self.config.present_mode == present_mode(true) {
            self.window.pre_present_notify();
        }
        Ok(self.gpu.contained(|| self.gpu.queue().present(texture))?)
    }
}
