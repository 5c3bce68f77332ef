//! The world's renderer and the interface's canvas, which make a frame together.

use crate::render::{GpuScene, Picture, Renderer};
use crate::ui::Canvas;
use glam::UVec2;
use throng_compute::{Error, Gpu, World};

pub struct Painter {
    pub gpu: Gpu,
    pub renderer: Renderer,
    pub canvas: Canvas,
}

impl Painter {
    pub fn new(gpu: &Gpu, screen: wgpu::TextureFormat, is_low_detail: bool) -> Result<Self, Error> {
        let painter = Self {
            gpu: gpu.clone(),
            renderer: Renderer::new(gpu, screen, is_low_detail)?,
            canvas: Canvas::new(gpu, screen),
        };
        gpu.check().map(|()| painter)
    }

    pub fn is_software(&self) -> bool {
        self.gpu.info().software
    }

    /// After every tick.
    pub fn track(&mut self, gpu_scene: &mut GpuScene, world: &World) -> Result<(), Error> {
        let mut encoder = self.gpu.encoder("track");
        self.renderer.track(&mut encoder, gpu_scene, world)?;
        self.gpu.submit(encoder).map(drop)
    }

    /// Draws the picture, under whatever the canvas last composed.
    pub fn paint(
        &mut self,
        world: (&GpuScene, &World),
        picture: &Picture,
        screen: (&wgpu::TextureView, UVec2),
    ) -> Result<(), Error> {
        let _zone = crate::platform::profiler::zone!("paint");
        let mut encoder = self.gpu.encoder("frame");
        self.canvas.upload(&mut encoder)?;
        self.canvas.paint(&mut self.renderer.draw(&mut encoder, world, picture, screen)?);
        self.gpu.submit(encoder).map(drop)
    }
}
