//! The slow part of a start, which another thread can do: checking an adapter, and building pipelines.

use super::{GameView, Painter};
use crate::platform::AppError;
use crate::platform::adapter::{self, CheckCache, Choice};
use crate::render::{Offscreen, Quality};
use glam::UVec2;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use throng_compute::{AdapterInfo, Gpu};
use throng_core::{Error, Game, GameOptions, Rules};

/// About as many as the default mode has.
const USUAL_PIPELINES: u32 = 44;
/// The share of the bar that the check takes.
const CHECKING: f32 = 0.3;

#[derive(Default)]
struct Progress {
    /// The adapter that is being tried, and how much of its check is done.
    trying: Mutex<Option<(Gpu, f32)>>,
    is_stopped: AtomicBool,
}

/// Dropping it stops it, once the driver has finished the pipelines that it has begun.
pub struct WarmUp {
    progress: Arc<Progress>,
    worker: Option<JoinHandle<Result<Choice<Painter>, AppError>>>,
}

impl Progress {
    fn note(&self, gpu: &Gpu, checked: f32) -> Result<(), Error> {
        *self.trying.lock().expect("nothing panics under it") = Some((gpu.clone(), checked));
        if self.is_stopped.load(Relaxed) { Err(Error::Invalid("the start was stopped".into())) } else { Ok(()) }
    }
}

impl Painter {
    /// Builds every pipeline that a game by these rules can need.
    pub fn prepare(&mut self, rules: &Rules) -> Result<(Game, GameView), Error> {
        let game = Game::new(&self.gpu, rules.clone(), &GameOptions::default())?;
        GameView::new(self, &game, 0).map(|view| (game, view))
    }
}

/// Some drivers compile a pipeline only as it is first used, so a small frame is drawn too.
fn draw_once(painter: &mut Painter, rules: &Rules, format: wgpu::TextureFormat) -> Result<(), Error> {
    let (mut game, mut view) = painter.prepare(rules)?;
    let step = game.step_waiting(&[])?;
    view.observe(painter, &game, &step)?;
    let screen = Offscreen::with_format(&painter.gpu, UVec2::splat(64), format);
    let picture = view.picture(game.battle(), view.above(game.battle()), Quality::FULL, 1.0);
    let mut encoder = painter.gpu.encoder("rehearsal");
    painter.renderer.draw(&mut encoder, (&view.gpu_scene, game.world()), &picture, (&screen.view, screen.size))?;
    painter.gpu.submit(encoder)?;
    Ok(painter.gpu.check_when_idle()?)
}

impl WarmUp {
    /// For games by any of `modes`, on a screen of this format.
    pub fn start(
        candidates: Vec<AdapterInfo>,
        cache: CheckCache,
        modes: Vec<Rules>,
        format: wgpu::TextureFormat,
    ) -> Self {
        let progress = Arc::<Progress>::default();
        let own = progress.clone();
        let work = move || {
            let check = |adapter: &AdapterInfo| {
                let gpu = adapter::open(adapter)?;
                own.note(&gpu, 0.0)?;
                let passes = cache.passes(&gpu, &mut |share| own.note(&gpu, share))?;
                own.note(&gpu, 1.0)?;
                let mut painter = Painter::new(&gpu, format, gpu.info().software)?;
                for rules in &modes {
                    own.note(&gpu, 1.0)?;
                    draw_once(&mut painter, rules, format)?;
                }
                Ok::<_, Error>((painter, passes))
            };
            adapter::choose(&candidates, check)
        };
        Self { progress, worker: Some(std::thread::spawn(work)) }
    }

    /// From 0 to nearly 1.
    pub fn share_done(&self) -> f32 {
        let trying = self.progress.trying.lock().expect("nothing panics under it");
        trying.as_ref().map_or(0.0, |(gpu, checked)| {
            let built = (gpu.pipelines_built() as f32 / USUAL_PIPELINES as f32).min(1.0);
            CHECKING * checked + (0.95 - CHECKING) * built
        })
    }

    /// `None` until it has ended.
    pub fn outcome(&mut self) -> Option<Result<Choice<Painter>, AppError>> {
        let ended = self.worker.take_if(|worker| worker.is_finished())?.join();
        Some(ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl Drop for WarmUp {
    fn drop(&mut self) {
        self.progress.is_stopped.store(true, Relaxed);
        _ = self.worker.take().map(JoinHandle::join);
    }
}
