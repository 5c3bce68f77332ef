//! Opens the window, and opens it afresh if its GPU is lost in the middle of a run.

use super::{Open, display, machine};
use crate::app::{Launch, Start};
use crate::cli::{Play, Shared};
use crate::fault::Fault;
use crate::saves::Saves;
use crate::sound::Sound;
use crate::subject::Subject;
use crate::{console, output, signal};
use glam::Vec2;
use throng_compute::Gpu;
use throng_core::{Rules, Scenario};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

/// What the command line asks of the window.
pub struct Request {
    pub rules: Rules,
    pub start: Start,
    pub seed: Option<u64>,
    pub name: Option<String>,
    pub is_verbose: bool,
}

impl Request {
    pub fn new(rules: Rules, start: Start) -> Self {
        Self { rules, start, seed: None, name: None, is_verbose: false }
    }
}

struct Shell<'a> {
    shared: &'a Shared,
    request: Request,
    open: Option<Open>,
    outcome: Result<(), Fault>,
}

impl Shell<'_> {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Fault> {
        let Request { rules, start, seed, name, is_verbose } = &mut self.request;
        let (saves, options) = Saves::open(self.shared.data_dir()?);
        // An adapter that was chosen in the options and has since gone is no reason not to start.
        let kept = options.adapter.clone().filter(|name| Gpu::adapters().iter().any(|adapter| adapter.name == *name));
        let gpu = crate::open_gpu(self.shared.adapter.clone().or(kept))?;
        let sound = Some(Sound::open());
        let launch = Launch {
            rules: rules.clone(),
            saves,
            options,
            name: name.take(),
            sound,
            seed: *seed,
            is_verbose: *is_verbose,
        };
        self.open = Some(Open::new(event_loop, gpu, launch, std::mem::replace(start, Start::Menu))?);
        Ok(())
    }

    fn recover(&mut self, event_loop: &ActiveEventLoop, cause: String) -> Result<(), Fault> {
        self.exiting(event_loop);
        output::warn(format!("{cause}. Continue picks a solo run up from its replay."));
        self.request.start = Start::AfterLoss(cause);
        self.open_window(event_loop)
    }

    fn with_window(&mut self, event_loop: &ActiveEventLoop, act: impl FnOnce(&mut Open) -> Result<(), Fault>) {
        let Some(open) = self.open.as_mut().filter(|_| !event_loop.exiting()) else { return };
        self.outcome = act(open);
        let has_quit = open.app.has_quit;
        if let (Err(_), Some(cause)) = (&self.outcome, open.app.loss_in_run()) {
            self.outcome = self.recover(event_loop, cause);
        }
        if self.outcome.is_err() || has_quit {
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            self.outcome = self.open_window(event_loop).inspect_err(|_| event_loop.exit());
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        self.with_window(event_loop, |open| if open.window.id() == id { open.on_event(event) } else { Ok(()) });
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(open), DeviceEvent::MouseMotion { delta: (x, y) }) = (&mut self.open, event) {
            open.on_raw_motion(Vec2::new(x as f32, y as f32));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.with_window(event_loop, Open::step_if_idle);
        if let Some(open) = &self.open {
            event_loop.set_control_flow(ControlFlow::WaitUntil(open.idle_at));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut open) = self.open.take() {
            open.app.close();
        }
    }
}

pub fn open(shared: &Shared, request: Request) -> Result<(), Fault> {
    if shared.json {
        return Err(Fault::BadInput("a window has no result to print, so it takes no --json".into()));
    }
    let event_loop = display::connect()?;
    console::close_if_unwanted();
    let mut shell = Shell { shared, request, open: None, outcome: Ok(()) };
    signal::listen();
    let _profiler = crate::profiler::start();
    event_loop.run_app(&mut shell).map_err(|error| machine("the display failed", error))?;
    shell.outcome
}

pub fn play(shared: &Shared, arguments: &Play) -> Result<(), Fault> {
    let (rules, start) = match arguments.what.as_deref().map(Subject::of) {
        None => (shared.rules("night")?, Start::Menu),
        Some(Subject::Mode(mode)) => {
            let rules = shared.rules(&mode)?;
            (rules.clone(), Start::Play(rules.mode()))
        }
        Some(Subject::File(path)) => {
            let mut scenario = Scenario::load(path, shared.rules.as_deref())?;
            scenario.seed = arguments.seed.unwrap_or(scenario.seed);
            if scenario.hero_count() == 0 && scenario.rules().has_wardens() {
                return Err(Fault::BadInput("to be played, a scenario needs a [[hero]]".into()));
            }
            (shared.rules(scenario.rules().mode())?, Start::Scenario(Box::new(scenario)))
        }
    };
    open(shared, Request { seed: arguments.seed, is_verbose: arguments.verbose, ..Request::new(rules, start) })
}
