//! The window from its first frame until the game is ready.

use super::surface::Surface;
use crate::app::{Painter, WarmUp};
use crate::options::Options;
use crate::platform::AppError;
use crate::platform::adapter::{self, CheckCache, Choice};
use crate::text::{Language, Text};
use crate::ui::Canvas;
use crate::ui::screens::loading;
use std::mem::discriminant;
use std::sync::Arc;
use std::time::{Duration, Instant};
use throng_compute::AdapterInfo;
use throng_core::Rules;
use winit::event::WindowEvent;
use winit::window::Window;

/// Frames are few, since a software driver draws them on the cores that compile.
const BETWEEN_FRAMES: Duration = Duration::from_millis(100);

/// What is to be got ready.
pub struct Needs {
    /// In the order to try them.
    pub candidates: Vec<AdapterInfo>,
    pub cache: CheckCache,
    pub modes: Vec<Rules>,
    /// What was wrong with the adapters that are no longer candidates.
    pub failures: Vec<String>,
}

pub struct Loading {
    pub window: Arc<Window>,
    /// The latest of each kind of event that the game must know of.
    pub missed: Vec<WindowEvent>,
    needs: Needs,
    /// On a device of its own, as a surface cannot be configured while another thread submits.
    surface: Surface,
    canvas: Canvas,
    text: Text,
    pub warm_up: WarmUp,
    began: Instant,
    next_frame: Instant,
}

pub enum Handover {
    Ready(Box<(Surface, Choice<Painter>)>),
    /// The adapter that was chosen cannot draw to this window, so the others are being tried.
    Again(Box<Loading>),
}

impl Loading {
    pub fn start(window: Arc<Window>, mut needs: Needs, options: &Options) -> Result<Self, AppError> {
        let present = |adapter: &AdapterInfo| {
            let surface = Surface::new(adapter::open(adapter)?, window.clone())?;
            let canvas = surface.gpu.contained(|| Canvas::new(&surface.gpu, surface.format()))?;
            Ok::<_, AppError>(((surface, canvas), true))
        };
        let Choice { gpu: (surface, canvas), failures, .. } = adapter::choose(&needs.candidates, present)?;
        needs.candidates.drain(..failures.len());
        needs.failures.extend(failures);
        Ok(Self {
            warm_up: WarmUp::start(
                needs.candidates.clone(),
                needs.cache.clone(),
                needs.modes.clone(),
                surface.format(),
            ),
            canvas,
            text: Text::new(options.language.unwrap_or_else(Language::of_system)),
            missed: Vec::new(),
            began: Instant::now(),
            next_frame: Instant::now(),
            window,
            needs,
            surface,
        })
    }

    /// If one is due. Returns when the next is.
    pub fn ask_for_frame(&mut self) -> Instant {
        if self.next_frame <= Instant::now() {
            self.next_frame = Instant::now() + BETWEEN_FRAMES;
            self.window.request_redraw();
        }
        self.next_frame
    }

    fn draw(&mut self, options: &Options) -> Result<(), AppError> {
        let Some(size) = self.surface.size() else { return Ok(()) };
        if self.surface.needs_configuring(size, true, false) {
            self.surface.configure(size, true)?;
        }
        let Some(texture) = self.surface.acquire()? else { return Ok(()) };
        let (share, seconds) = (self.warm_up.share_done(), self.began.elapsed().as_secs_f32());
        self.canvas
            .compose(Default::default(), size, (&self.text, options), false, |ui| loading::paint(ui, share, seconds));
        self.canvas.paint_alone(&texture.texture.create_view(&Default::default()))?;
        self.surface.present(texture)
    }

    pub fn on_event(&mut self, event: WindowEvent, options: &Options) -> Result<(), AppError> {
        use WindowEvent::{CursorMoved, Focused, ModifiersChanged, Occluded, RedrawRequested};
        match event {
            RedrawRequested => self.draw(options)?,
            Focused(_) | Occluded(_) | ModifiersChanged(_) | CursorMoved { .. } => {
                self.missed.retain(|earlier| discriminant(earlier) != discriminant(&event));
                self.missed.push(event);
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives the window's surface to the chosen adapter.
    pub fn hand_over(self, mut choice: Choice<Painter>, options: &Options) -> Result<Handover, AppError> {
        let Self { window, mut needs, surface: shown, .. } = self;
        let (gpu, format) = (choice.gpu.gpu.clone(), shown.format());
        drop(shown);
        match Surface::new(gpu.clone(), window.clone()) {
            Ok(surface) => {
                if surface.format() != format {
                    choice.gpu = Painter::new(&gpu, surface.format(), gpu.info().software)?;
                }
                choice.failures.splice(..0, needs.failures);
                Ok(Handover::Ready(Box::new((surface, choice))))
            }
            Err(failure) if needs.candidates.len() == 1 => Err(failure),
            Err(failure) => {
                needs.candidates.retain(|adapter| adapter != gpu.info());
                needs.failures.push(adapter::unusable(gpu.info(), failure));
                Self::start(window, needs, options).map(|again| Handover::Again(Box::new(again)))
            }
        }
    }
}
