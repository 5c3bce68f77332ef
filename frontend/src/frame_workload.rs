//! The benchmark's `frame`: `combat`, drawn off screen after every tick.

use crate::draw::{Camera, Look, Offscreen, Picture, Renderer, Stage};
use glam::{UVec2, Vec2};
use std::time::Instant;
use throng_bench::{FrameCost, Onlooker};
use throng_compute::{Gpu, World};
use throng_core::view::ArenaView;
use throng_core::{Error, Rules};

const SIZE: UVec2 = UVec2::new(1280, 720);

pub struct Frames {
    gpu: Gpu,
    rules: Rules,
    renderer: Renderer,
    screen: Offscreen,
    stage: Option<Stage>,
}

impl Frames {
    pub const NAME: &str = "frame";

    pub fn new(gpu: &Gpu, rules: &Rules) -> Result<Self, Error> {
        let renderer = Renderer::new(gpu, Offscreen::FORMAT, gpu.info().software)?;
        Ok(Self { gpu: gpu.clone(), rules: rules.clone(), renderer, screen: Offscreen::new(gpu, SIZE), stage: None })
    }
}

impl Onlooker for Frames {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn begin(&mut self, world: &World) -> Result<(), Error> {
        let mut arena = ArenaView::default();
        arena.reach = world.setup().half_side as f32;
        self.stage = Some(self.renderer.stage(world, &self.rules, &arena)?);
        Ok(())
    }

    fn look(&mut self, world: &World) -> Result<FrameCost, Error> {
        let stage =
            self.stage.as_mut().ok_or_else(|| Error::Invalid("a frame was asked for before its world".into()))?;
        // A software driver's threads would take the processor from the work that is timed.
        self.gpu.poll(Some(&self.gpu.submit(self.gpu.encoder("idle"))?))?;
        let start = Instant::now();
        let options = crate::options::Options::default();
        let camera = Camera::over_shoulder(Vec2::ZERO, Look::LEVEL, options.field_of_view, &[]);
        let quality = options.quality(self.gpu.info().software, 1.0);
        let mut encoder = self.gpu.encoder("frame");
        self.renderer.track(&mut encoder, stage, world)?;
        self.renderer.draw(&mut encoder, (stage, world), &Picture::new(camera, quality), (&self.screen.view, SIZE))?;
        let commands = encoder.finish();
        let cost = FrameCost { encoding: start.elapsed(), draw_calls: self.renderer.draw_calls() };
        self.gpu.queue().submit([commands]);
        Ok(cost)
    }
}
