//! `throng play`: the window, and its events.

mod screen;

use crate::app::{App, Launch, Painter};
use crate::cli::{Play, Shared};
use crate::fault::Fault;
use crate::input::{Control, Gamepads};
use crate::output;
use crate::run::Subject;
use crate::saves::Saves;
use crate::sound::Sound;
use crate::ui::{SMALLEST_SCREEN, Wish};
use glam::Vec2;
use screen::Screen;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use throng_compute::Gpu;
use throng_core::Scenario;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{DeviceEvent, DeviceId, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{Key, KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{CursorGrabMode, Fullscreen, Window, WindowId};

const NO_DISPLAY: &str = "there is no display to open a window on. Without one, bots can play and leave a picture:
  throng run night --screenshot night.png";
/// How often the game moves on while its window gets no frames.
const IDLE_STEP: Duration = Duration::from_millis(16);

static IS_TERMINATED: AtomicBool = AtomicBool::new(false);

/// Ctrl-C or a shutdown quits as the menu does, which keeps the run's XP. A second one does not wait.
fn quit_on_signal() {
    _ = ctrlc::set_handler(|| {
        if IS_TERMINATED.swap(true, Relaxed) {
            std::process::exit(130);
        }
    });
}

pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

struct Open {
    window: Arc<Window>,
    screen: Screen,
    app: App,
    gamepads: Gamepads,
    /// For the interface, since the last frame.
    events: Vec<egui::Event>,
    pointer: egui::Pos2,
    holds_alt: bool,
    /// A new window is told that it has lost the focus before it has had it.
    has_had_focus: bool,
    has_grabbed: bool,
    is_fullscreen: bool,
    rumble: f32,
    last_step: Instant,
    last_frame: Instant,
}

fn machine(what: &str, cause: impl std::fmt::Display) -> Fault {
    Fault::Machine(format!("{what}: {cause}"))
}

impl Open {
    fn new(event_loop: &ActiveEventLoop, gpu: Gpu, launch: Launch, skips_menu: bool) -> Result<Self, Fault> {
        let attributes = Window::default_attributes()
            .with_title("Throng")
            .with_inner_size(LogicalSize::new(1280, 720))
            .with_min_inner_size(LogicalSize::new(SMALLEST_SCREEN.x / 2.0, SMALLEST_SCREEN.y / 2.0));
        let window = Arc::new(
            event_loop.create_window(attributes).map_err(|error| machine("no window could be opened", error))?,
        );
        let screen = Screen::new(gpu.clone(), window.clone())?;
        let mut app = App::new(Painter::new(&gpu, screen.format(), gpu.info().software)?, launch)?;
        if skips_menu {
            app.grant(Wish::Play)?;
        }
        Ok(Self {
            window,
            screen,
            app,
            gamepads: Gamepads::open(),
            events: Vec::new(),
            pointer: egui::Pos2::ZERO,
            holds_alt: false,
            has_had_focus: false,
            has_grabbed: false,
            is_fullscreen: false,
            rumble: 0.0,
            last_step: Instant::now(),
            last_frame: Instant::now(),
        })
    }

    fn draw(&mut self) -> Result<(), Fault> {
        let Some(size) = self.screen.size() else { return Ok(()) };
        let Some(texture) = self.screen.acquire(size, self.app.options.vsync)? else { return Ok(()) };
        let input = egui::RawInput { events: std::mem::take(&mut self.events), ..Default::default() };
        self.app.frame(input, &texture.texture.create_view(&Default::default()), size)?;
        self.screen.present(texture);
        crate::profiler::mark_frame();
        self.app.pace.note_frame(std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32());
        Ok(())
    }

    fn on_key(&mut self, event: KeyEvent) -> Result<(), Fault> {
        let PhysicalKey::Code(code) = event.physical_key else { return Ok(()) };
        if !event.state.is_pressed() {
            self.app.release(Control::Key(code));
        } else if code == KeyCode::F11 || (code == KeyCode::Enter && self.holds_alt) {
            self.app.options.fullscreen ^= !event.repeat;
        } else {
            if let Key::Character(letter) = event.key_without_modifiers() {
                self.app.options.note_letter(code, &letter);
            }
            self.events.extend(event.text.map(|text| egui::Event::Text(text.into())));
            if event.repeat { self.app.repeat(Control::Key(code)) } else { self.app.press(Control::Key(code))? }
        }
        Ok(())
    }

    fn on_event(&mut self, event: WindowEvent) -> Result<(), Fault> {
        match event {
            WindowEvent::RedrawRequested => self.draw()?,
            WindowEvent::CloseRequested => self.app.grant(Wish::Quit)?,
            WindowEvent::Focused(true) => self.has_had_focus = true,
            WindowEvent::Focused(false) if self.has_had_focus => self.app.interrupt(),
            WindowEvent::Occluded(is_hidden) => self.screen.is_hidden = is_hidden,
            WindowEvent::ModifiersChanged(modifiers) => self.holds_alt = modifiers.state().alt_key(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.on_key(event)?,
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = egui::pos2(position.x as f32, position.y as f32);
                self.events.push(egui::Event::PointerMoved(self.pointer));
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let pressed = state.is_pressed();
                if button == MouseButton::Left {
                    let (pos, button) = (self.pointer, egui::PointerButton::Primary);
                    self.events.push(egui::Event::PointerButton {
                        pos,
                        button,
                        pressed,
                        modifiers: Default::default(),
                    });
                }
                if pressed { self.app.press(Control::Mouse(button))? } else { self.app.release(Control::Mouse(button)) }
            }
            _ => {}
        }
        Ok(())
    }

    fn poll_gamepads(&mut self) -> Result<(), Fault> {
        for event in self.gamepads.events() {
            match event {
                Some((pad, true)) if self.window.has_focus() => self.app.press(Control::Pad(pad))?,
                Some((pad, _)) => self.app.release(Control::Pad(pad)),
                None => self.app.interrupt(),
            }
        }
        self.app.tilt_sticks(self.gamepads.sticks());
        if std::mem::replace(&mut self.rumble, self.app.rumble()) < self.rumble {
            self.gamepads.rumble(self.rumble);
        }
        Ok(())
    }

    /// Each system has only one of the two grabs. With neither, the mouse still turns her while it is over the window.
    fn follow_app(&mut self) {
        let grabs = !self.app.wants_cursor();
        if std::mem::replace(&mut self.has_grabbed, grabs) != grabs {
            let modes =
                if grabs { &[CursorGrabMode::Locked, CursorGrabMode::Confined][..] } else { &[CursorGrabMode::None] };
            _ = modes.iter().any(|&mode| self.window.set_cursor_grab(mode).is_ok());
            self.window.set_cursor_visible(!grabs);
            let size = self.window.inner_size();
            _ = self.window.set_cursor_position(winit::dpi::PhysicalPosition::new(size.width / 2, size.height / 3));
        }
        if std::mem::replace(&mut self.is_fullscreen, self.app.options.fullscreen) != self.is_fullscreen {
            self.window.set_fullscreen(self.is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
    }

    fn step(&mut self) -> Result<(), Fault> {
        if IS_TERMINATED.load(Relaxed) {
            return Ok(self.app.grant(Wish::Quit)?);
        }
        self.poll_gamepads()?;
        if self.screen.size().is_some() {
            self.window.request_redraw()
        } else {
            self.app.interrupt()
        }
        self.app.advance(std::mem::replace(&mut self.last_step, Instant::now()).elapsed().as_secs_f32())?;
        self.follow_app();
        Ok(())
    }
}

struct Shell {
    waiting: Option<(Gpu, Launch, bool)>,
    open: Option<Open>,
    outcome: Result<(), Fault>,
}

impl Shell {
    fn with_window(&mut self, event_loop: &ActiveEventLoop, act: impl FnOnce(&mut Open) -> Result<(), Fault>) {
        let Some(open) = self.open.as_mut().filter(|_| !event_loop.exiting()) else { return };
        self.outcome = act(open);
        if self.outcome.is_err() || open.app.has_quit {
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some((gpu, launch, skips_menu)) = self.waiting.take() {
            self.outcome = Open::new(event_loop, gpu, launch, skips_menu).map(|open| self.open = Some(open));
            if self.outcome.is_err() {
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.with_window(event_loop, |open| open.on_event(event));
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(open), DeviceEvent::MouseMotion { delta: (x, y) }) = (&mut self.open, event) {
            open.app.move_mouse(Vec2::new(x as f32, y as f32));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.with_window(event_loop, Open::step);
        event_loop.set_control_flow(ControlFlow::wait_duration(IDLE_STEP));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut open) = self.open.take() {
            open.app.close();
        }
    }
}

pub fn play(shared: &Shared, arguments: &Play) -> Result<(), Fault> {
    if shared.json {
        return Err(Fault::BadInput("`play` has no result to print, so it takes no --json".into()));
    }
    let subject = arguments.what.as_deref().map(Subject::of);
    let rules = shared.rules(if let Some(Subject::Mode(mode)) = &subject { mode } else { "night" })?;
    let mut scenario = if let Some(Subject::File(path)) = subject {
        Some(Scenario::load(path, shared.rules.as_deref())?)
    } else {
        None
    };
    if !has_display() {
        return Err(Fault::Machine(NO_DISPLAY.into()));
    }
    let event_loop = EventLoop::new().map_err(|error| Fault::Machine(format!("{NO_DISPLAY}\n({error})")))?;
    let (saves, options) = Saves::open(shared.data_dir()?);
    // An adapter that was chosen in the options and has since gone is no reason not to start.
    let kept = options.adapter.clone().filter(|name| Gpu::adapters().iter().any(|adapter| adapter.name == *name));
    let gpu = crate::open_gpu(shared.adapter.clone().or(kept))?;
    if let Some(scenario) = &mut scenario {
        scenario.seed = arguments.seed.unwrap_or(scenario.seed);
        if scenario.start(&gpu)?.night().wardens().is_empty() {
            return Err(Fault::BadInput("to be played, a scenario needs a [[hero]]".into()));
        }
    }
    let sound = Sound::open().map_err(|cause| output::note(format!("warning: playing without sound: {cause}"))).ok();
    let launch = Launch { rules, scenario, saves, options, sound, seed: arguments.seed, is_verbose: arguments.verbose };
    let mut shell = Shell { waiting: Some((gpu, launch, arguments.what.is_some())), open: None, outcome: Ok(()) };
    quit_on_signal();
    let _profiler = crate::profiler::start();
    event_loop.run_app(&mut shell).map_err(|error| machine("the display failed", error))?;
    shell.outcome
}
