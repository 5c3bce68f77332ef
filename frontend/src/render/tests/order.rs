//! A frame looks the same in whatever order the GPU fills its lists, or it would flicker.

use super::world_rig::{GPU, keep};
use crate::app::{GameView, Painter};
use crate::render::draw_lists::Kernels;
use crate::render::{Offscreen, Quality};
use glam::UVec2;
use throng_core::Scenario;

/// More husks than have fine meshes, under smoke and flames.
const NIGHT: &str = r#"
seconds = 1.5
rules.hero.health = 100000
hero = [
  { at = [0, 0], elements = { ember = 3 }, gun = "scattergun", bot = true },
  { at = [2, 0], elements = { frost = 2, storm = 2 }, bot = true },
]
crowd = [{ kind = "husk", count = 2500, at = [0, 8], radius = 16 }, { kind = "spitter", count = 60, at = [0, 8], radius = 9 }]"#;

const HORDE: &str = r#"
mode = "horde"
seconds = 1
level = 20
rules.hero.health = 100000
hero = [{ schools = ["fire", "shadow", "ice", "nature"], bot = true }]
crowd = [{ kind = "husk", count = 2500, at = [0, 0], radius = 14 }]"#;

/// The share of the picture that changes when the order is reversed.
fn changed_share(name: &str, scenario: &str) -> f64 {
    let scenario = Scenario::parse(name, scenario, None).unwrap();
    let (mut run, screen) = (scenario.start(&GPU).unwrap(), Offscreen::new(&GPU, UVec2::new(480, 270)));
    let mut painter = Painter::new(&GPU, Offscreen::FORMAT, true).unwrap();
    let mut view = GameView::new(&mut painter, run.game(), 0).unwrap();
    let mut camera = view.overhead(1.0).unwrap_or(view.above(run.battle()));
    camera.eye *= 0.5;
    view.aim(&painter, run.battle(), camera, screen.size);
    while let Some(step) = run.step().unwrap() {
        view.observe(&mut painter, run.game(), &step).unwrap();
    }
    let mut picture = view.picture(run.battle(), camera, Quality::FULL, 1.0);
    picture.focus = None;
    let [natural, reversed] = [false, true].map(|is_reversed| {
        painter.renderer.kernels = Kernels::new(&GPU, is_reversed).unwrap();
        // A list learns from each frame how far to reach in the next.
        for _ in 0..if is_reversed { 1 } else { 3 } {
            let (mut encoder, world) = (GPU.encoder("frame"), (&view.gpu_scene, run.game().world()));
            painter.renderer.draw(&mut encoder, world, &picture, (&screen.view, screen.size)).unwrap();
            GPU.submit(encoder).unwrap();
        }
        screen.read().unwrap()
    });
    keep(&format!("order-{name}-natural"), &natural);
    keep(&format!("order-{name}-reversed"), &reversed);
    let changed = natural.rgb.iter().zip(&reversed.rgb).filter(|(one, other)| one.abs_diff(**other) > 2).count();
    changed as f64 / natural.rgb.len() as f64
}

#[test]
fn a_frame_is_the_same_with_its_lists_filled_in_reverse() {
    // Two faces at exactly one depth may still trade places.
    let shares = [changed_share("night", NIGHT), changed_share("horde", HORDE)];
    assert!(shares.iter().all(|&share| share < 0.0002), "{shares:?}");
}
