//! Opens the window, gets the game ready in it, and does both afresh if its GPU is lost in the middle of a run.

use super::loading::{Handover, Loading, Needs};
use super::{Open, display, machine, new_window};
use crate::app::{App, Launch, Start};
use crate::audio::Audio;
use crate::options::DEFAULT_MODE;
use crate::platform::adapter::{self, CheckCache, Choice};
use crate::platform::{self, AppError, console, output, signal};
use crate::saves::Saves;
use glam::Vec2;
use std::path::PathBuf;
use throng_compute::Gpu;
use throng_core::Rules;
use throng_core::modes::ModeKind;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

/// What the command line asks of the window.
pub struct WindowRequest {
    pub rules: Rules,
    pub start: Start,
    pub seed: Option<u64>,
    pub name: Option<String>,
    pub is_verbose: bool,
    pub adapter: Option<String>,
    pub data_dir: Option<PathBuf>,
}

impl WindowRequest {
    pub fn new(rules: Rules, start: Start) -> Self {
        Self { rules, start, seed: None, name: None, is_verbose: false, adapter: None, data_dir: None }
    }

    fn is_for_party(&self) -> bool {
        matches!(self.start, Start::Host(_) | Start::Join(_))
    }

    /// The menu has the default mode behind it. A party can change its mode, and must not wait for a compiler.
    fn modes(&self) -> Vec<Rules> {
        let own = if let Start::Watch(replay) = &self.start { &replay.opening.mode } else { self.rules.mode() };
        let is_needed =
            |rules: &Rules| [DEFAULT_MODE, own].contains(&rules.mode()) || (self.is_for_party() && rules.seats() > 1);
        ModeKind::ALL.into_iter().map(|kind| kind.rules().clone()).filter(is_needed).collect()
    }
}

struct Shell {
    request: WindowRequest,
    /// First there is this, and then `open`.
    loading: Option<(Loading, Launch)>,
    open: Option<Open>,
    outcome: Result<(), AppError>,
}

impl Shell {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), AppError> {
        let (saves, options) = Saves::open(platform::data_dir(self.request.data_dir.as_deref())?);
        let candidates =
            adapter::candidates(&Gpu::adapters(), self.request.adapter.as_deref(), options.adapter.as_deref())?;
        let needs = Needs {
            candidates,
            cache: CheckCache::new(Some(&saves.folder)),
            modes: self.request.modes(),
            failures: Vec::new(),
        };
        let loading = Loading::start(new_window(event_loop)?, needs, &options)?;
        let WindowRequest { rules, seed, name, is_verbose, .. } = &mut self.request;
        let (rules, name, sound) = (rules.clone(), name.take(), Some(Audio::open()));
        self.loading =
            Some((loading, Launch { rules, saves, options, name, sound, seed: *seed, is_verbose: *is_verbose }));
        Ok(())
    }

    fn open_game_if_ready(&mut self) -> Result<(), AppError> {
        let Some(choice) = self.loading.as_mut().and_then(|(loading, _)| loading.warm_up.outcome()).transpose()? else {
            return Ok(());
        };
        let choice = if self.request.is_for_party() { choice.require_trust()? } else { choice };
        let (mut loading, launch) = self.loading.take().expect("it has just ended");
        let (window, missed) = (loading.window.clone(), std::mem::take(&mut loading.missed));
        match loading.hand_over(choice, &launch.options)? {
            Handover::Again(mut again) => {
                again.missed = missed;
                self.loading = Some((*again, launch));
            }
            Handover::Ready(ready) => {
                let (surface, Choice { gpu: painter, is_trusted, failures }) = *ready;
                adapter::announce(painter.gpu.info());
                let mut app = App::new(painter, launch)?;
                app.start(std::mem::replace(&mut self.request.start, Start::Menu))?;
                app.warn_of_adapters(&failures, is_trusted);
                let open = self.open.insert(Open::new(window, surface, app));
                missed.into_iter().try_for_each(|event| open.on_event(event))?;
            }
        }
        Ok(())
    }

    fn end_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), AppError>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }

    fn recover(&mut self, event_loop: &ActiveEventLoop, cause: String) -> Result<(), AppError> {
        self.exiting(event_loop);
        output::warn(format!("{cause}. Continue picks a solo run up from its replay."));
        self.request.start = Start::AfterLoss(cause);
        self.open_window(event_loop)
    }

    fn with_window(&mut self, event_loop: &ActiveEventLoop, act: impl FnOnce(&mut Open) -> Result<(), AppError>) {
        let Some(open) = self.open.as_mut().filter(|_| !event_loop.exiting()) else { return };
        let mut outcome = act(open);
        if open.app.has_quit {
            event_loop.exit();
        }
        if outcome.is_err()
            && let Some(cause) = open.app.loss_in_run()
        {
            outcome = self.recover(event_loop, cause);
        }
        self.end_on_error(event_loop, outcome);
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() && self.loading.is_none() {
            let opened = self.open_window(event_loop);
            self.end_on_error(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        match self.loading.as_mut().filter(|(loading, _)| loading.window.id() == id) {
            Some(_) if event == WindowEvent::CloseRequested => event_loop.exit(),
            Some((loading, launch)) => {
                let outcome = loading.on_event(event, &launch.options);
                self.end_on_error(event_loop, outcome);
            }
            None => {
                self.with_window(event_loop, |open| if open.window.id() == id { open.on_event(event) } else { Ok(()) })
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(open), DeviceEvent::MouseMotion { delta: (x, y) }) = (&mut self.open, event) {
            open.on_raw_motion(Vec2::new(x as f32, y as f32));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.loading.is_some() && signal::has_come() {
            event_loop.exit();
        }
        if !event_loop.exiting() {
            let opened = self.open_game_if_ready();
            self.end_on_error(event_loop, opened);
        }
        self.with_window(event_loop, Open::step_if_idle);
        let loading = self.loading.as_mut().map(|(loading, _)| loading.ask_for_frame());
        if let Some(next) = loading.or(self.open.as_ref().map(|open| open.idle_at)) {
            event_loop.set_control_flow(ControlFlow::WaitUntil(next));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some((loading, _)) = self.loading.take() {
            // The driver may take a moment to stop.
            loading.window.set_visible(false);
        }
        if let Some(mut open) = self.open.take() {
            open.app.close();
        }
    }
}

pub fn open(request: WindowRequest) -> Result<(), AppError> {
    let event_loop = display::connect()?;
    console::close_if_unwanted();
    let mut shell = Shell { request, loading: None, open: None, outcome: Ok(()) };
    signal::listen();
    let _profiler = crate::platform::profiler::start();
    event_loop.run_app(&mut shell).map_err(|error| machine("the display failed", error))?;
    shell.outcome
}
