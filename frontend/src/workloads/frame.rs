//! The benchmark's `frame`: `combat`, drawn off screen after every tick.

use super::frame_timer::FrameTimer;
use crate::content;
use crate::options::Options;
use crate::render::{Angles, Camera, GpuScene, Offscreen, Picture, Renderer};
use glam::Vec2;
use throng_bench::internal::Scene;
use throng_bench::workloads::Fight;
use throng_bench::{Costs, Drawing, Run, Stage, WorkDone, Workload};
use throng_compute::units::Ticks;
use throng_compute::{Gpu, StageTime};
use throng_core::{Error, Rules};

/// Only the warm-up's last ticks are drawn, since a software driver is slow to draw them all.
const WARMING_FRAMES: Ticks = 5;

pub struct Frames(pub Rules);

struct FrameRun {
    scene: Scene,
    renderer: Renderer,
    gpu_scene: GpuScene,
    timer: FrameTimer,
    first_drawn: Ticks,
}

impl Workload for Frames {
    fn name(&self) -> &str {
        "frame"
    }

    fn warm_up(&self) -> Ticks {
        Fight::combat(&self.0).warm_up()
    }

    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error> {
        let scene = Fight::combat(&self.0).scene(gpu, monsters, seed)?;
        let mut renderer = Renderer::new(gpu, Offscreen::FORMAT, gpu.info().software)?;
        let gpu_scene = renderer.load_field(&scene.world, content::visuals(&self.0))?;
        let (timer, first_drawn) =
            (FrameTimer::new(gpu, self.warm_up()), self.warm_up().saturating_sub(WARMING_FRAMES));
        Ok(Box::new(FrameRun { scene, renderer, gpu_scene, timer, first_drawn }))
    }
}

impl FrameRun {
    fn draw(&mut self) -> Result<(), Error> {
        let Self { scene, renderer, gpu_scene, timer, first_drawn } = self;
        let (world, quality) = (&scene.world, timer.quality());
        timer.time_frame(world.tick(), |encoder, screen| {
            let camera = Camera::over_shoulder(Vec2::ZERO, (Angles::LEVEL, 0.0), Options::default().field_of_view, &[]);
            renderer.track(encoder, gpu_scene, world)?;
            if world.tick() >= *first_drawn {
                renderer.draw(encoder, (gpu_scene, world), &Picture::new(camera, quality), screen)?;
            }
            Ok(())
        })
    }
}

impl Run for FrameRun {
    fn step(&mut self) -> Result<(), Error> {
        self.scene.step()?;
        self.draw()
    }

    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error> {
        self.scene.wait(tick)
    }

    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error> {
        let (work, mut stages) = self.scene.step_timed()?;
        self.draw()?;
        self.timer.add_stage(&mut stages)?;
        Ok((work, stages))
    }

    fn hash(&mut self) -> Result<u64, Error> {
        self.scene.hash()
    }

    fn world(&mut self) -> Option<&mut throng_compute::World> {
        self.scene.world()
    }

    fn costs(&self) -> Costs {
        Costs { moved_bytes: 0, ..self.scene.costs() }
    }

    fn cpu_times(&self) -> Vec<Stage> {
        self.timer.with_cpu_times(self.scene.cpu_times())
    }

    fn drawing(&self) -> Option<Drawing> {
        Some(self.timer.drawing(&self.renderer))
    }
}
