//! The frames of a workload that is drawn: off screen, and timed.

use crate::options::Options;
use crate::render::{Offscreen, Quality, Renderer};
use glam::UVec2;
use std::time::{Duration, Instant};
use throng_bench::{Drawing, Stage, Times};
use throng_compute::units::Ticks;
use throng_compute::{Gpu, StageTime};
use throng_core::Error;

const SIZE: UVec2 = UVec2::new(1280, 720);

pub struct FrameTimer {
    gpu: Gpu,
    screen: Offscreen,
    warm_up: Ticks,
    encode_ms: Vec<f64>,
    last_begun: Instant,
    /// In all, with the waiting that it takes.
    spent: Duration,
}

impl FrameTimer {
    pub fn new(gpu: &Gpu, warm_up: Ticks) -> Self {
        let screen = Offscreen::new(gpu, SIZE);
        Self {
            gpu: gpu.clone(),
            screen,
            warm_up,
            encode_ms: Vec::new(),
            last_begun: Instant::now(),
            spent: Duration::ZERO,
        }
    }

    pub fn quality(&self) -> Quality {
        Options::default().quality(self.gpu.info().software, 1.0)
    }

    pub fn time_frame(
        &mut self,
        tick: Ticks,
        encode: impl FnOnce(&mut wgpu::CommandEncoder, (&wgpu::TextureView, UVec2)) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let began = Instant::now();
        // A software driver's threads would take the processor from the work that is timed.
        self.gpu.poll(Some(&self.gpu.submit(self.gpu.encoder("idle"))?))?;
        self.last_begun = Instant::now();
        let mut encoder = self.gpu.encoder("frame");
        encode(&mut encoder, (&self.screen.view, SIZE))?;
        let commands = encoder.finish();
        self.encode_ms.extend((tick > self.warm_up).then(|| self.last_begun.elapsed().as_secs_f64() * 1000.0));
        self.gpu.queue().submit([commands]);
        self.spent += began.elapsed();
        Ok(())
    }

    /// Waits for the last frame, and adds its wall time to its tick's stages.
    pub fn add_stage(&mut self, stages: &mut Vec<StageTime>) -> Result<(), Error> {
        let began = Instant::now();
        self.gpu.check_when_idle()?;
        self.spent += began.elapsed();
        let time = self.last_begun.elapsed();
        stages.extend(stages.last().map(|last| StageTime::new("draw", last.start + last.time, time)));
        Ok(())
    }

    pub fn with_cpu_times(&self, mut stages: Vec<Stage>) -> Vec<Stage> {
        stages.push(Stage::of("drawing", self.spent));
        stages
    }

    pub fn drawing(&self, renderer: &Renderer) -> Drawing {
        Drawing::new(Times::of(self.encode_ms.clone()), renderer.draw_calls())
    }
}
