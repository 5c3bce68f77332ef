//! The benchmark's `frame`: `combat`, drawn off screen after every tick.

use crate::draw::{Camera, Look, Offscreen, Picture, Renderer, Stage};
use crate::options::Options;
use glam::{UVec2, Vec2};
use std::time::Instant;
use throng_bench::workloads::{Field, Fight};
use throng_bench::{Costs, Drawing, Run, Times, WorkDone, Workload};
use throng_compute::units::Ticks;
use throng_compute::{Gpu, StageTime};
use throng_core::{Error, Rules};

pub const SIZE: UVec2 = UVec2::new(1280, 720);

pub struct Frames(pub Rules);

struct Drawn {
    gpu: Gpu,
    field: Field,
    renderer: Renderer,
    screen: Offscreen,
    stage: Stage,
    warm_up: Ticks,
    encode_ms: Vec<f64>,
}

impl Workload for Frames {
    fn name(&self) -> &str {
        "frame"
    }

    fn warm_up(&self) -> Ticks {
        Fight::combat(&self.0).warm_up()
    }

    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error> {
        let field = Fight::combat(&self.0).field(gpu, monsters, seed)?;
        let renderer = Renderer::new(gpu, Offscreen::FORMAT, gpu.info().software)?;
        let (stage, screen) = (renderer.open_stage(field.world(), &self.0)?, Offscreen::new(gpu, SIZE));
        Ok(Box::new(Drawn {
            gpu: gpu.clone(),
            field,
            renderer,
            screen,
            stage,
            warm_up: self.warm_up(),
            encode_ms: Vec::new(),
        }))
    }
}

impl Drawn {
    fn draw(&mut self) -> Result<(), Error> {
        // A software driver's threads would take the processor from the work that is timed.
        self.gpu.poll(Some(&self.gpu.submit(self.gpu.encoder("idle"))?))?;
        let (start, options, world) = (Instant::now(), Options::default(), self.field.world());
        let camera = Camera::over_shoulder(Vec2::ZERO, Look::LEVEL, options.field_of_view, &[]);
        let picture = Picture::new(camera, options.quality(self.gpu.info().software, 1.0));
        let mut encoder = self.gpu.encoder("frame");
        self.renderer.track(&mut encoder, &mut self.stage, world)?;
        self.renderer.draw(&mut encoder, (&self.stage, world), &picture, (&self.screen.view, SIZE))?;
        let commands = encoder.finish();
        self.encode_ms.extend((world.tick() > self.warm_up).then(|| start.elapsed().as_secs_f64() * 1000.0));
        self.gpu.queue().submit([commands]);
        Ok(())
    }
}

impl Run for Drawn {
    fn step(&mut self) -> Result<(), Error> {
        self.field.step()?;
        self.draw()
    }

    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error> {
        self.field.wait(tick)
    }

    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error> {
        let (work, mut stages) = self.field.step_timed()?;
        let start = Instant::now();
        self.draw()?;
        self.gpu.check_when_idle()?;
        stages.extend(stages.last().map(|last| StageTime {
            name: "draw",
            start: last.start + last.time,
            time: start.elapsed(),
        }));
        Ok((work, stages))
    }

    fn hash(&mut self) -> Result<u64, Error> {
        self.field.hash()
    }

    fn costs(&self) -> Costs {
        Costs { moved_bytes: 0, ..self.field.costs() }
    }

    fn drawing(&self) -> Option<Drawing> {
        Some(Drawing::new(Times::of(self.encode_ms.clone()), self.renderer.draw_calls()))
    }
}
