//! Pictures of a scenario as it plays, with no interface over them.

use super::world_rig::GPU;
use crate::app::{GameView, Painter};
use crate::render::{Camera, Image, Offscreen, Picture, Quality};
use glam::UVec2;
use throng_core::Scenario;

pub struct ScenarioRig {
    painter: Painter,
    screen: Offscreen,
}

impl ScenarioRig {
    pub fn new(size: UVec2, is_low_detail: bool) -> Self {
        Self {
            painter: Painter::new(&GPU, Offscreen::FORMAT, is_low_detail).unwrap(),
            screen: Offscreen::new(&GPU, size),
        }
    }

    /// One picture at each of these seconds, which rise. `adjust` may change a picture before it is drawn.
    pub fn pictures(
        &mut self,
        scenario: &str,
        moments: &[f32],
        quality: Quality,
        adjust: impl Fn(&mut Picture),
    ) -> Vec<(Image, Camera)> {
        let scenario = Scenario::parse("the test's", &format!("seconds = 60\n{scenario}"), None).unwrap();
        let (Self { painter, screen }, mut run) = (self, scenario.start(&GPU).unwrap());
        let mut view = GameView::new(painter, run.game(), 0).unwrap();
        let draw = |&moment: &f32| {
            while run.battle().tick() < (moment * 60.0).round() as u32 {
                let step = run.step().unwrap().unwrap();
                view.aim(painter, run.battle(), view.overhead(1.0).unwrap(), screen.size);
                view.observe(painter, run.game(), &step).unwrap();
            }
            let mut picture = view.picture(run.battle(), view.overhead(1.0).unwrap(), quality, 1.0);
            adjust(&mut picture);
            let (mut encoder, world) = (GPU.encoder("frame"), (&view.gpu_scene, run.game().world()));
            painter.renderer.draw(&mut encoder, world, &picture, (&screen.view, screen.size)).unwrap();
            GPU.submit(encoder).unwrap();
            (screen.read().unwrap(), picture.camera)
        };
        moments.iter().map(draw).collect()
    }
}
