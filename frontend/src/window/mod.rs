//! The window, and its events.

mod display;
mod grab;
#[cfg(target_os = "linux")]
mod linux;
mod loading;
mod pointer;
mod shell;
mod size;
mod surface;

pub use display::why_no_window;
pub use shell::{WindowRequest, open};

use crate::app::App;
use crate::input::{Control, Gamepads, Mouse};
use crate::platform::AppError;
use crate::ui::{PartyAction, SMALLEST_SCREEN, UiAction};
use glam::Vec2;
use grab::{Grab, Hold};
use std::sync::Arc;
use std::time::{Duration, Instant};
use surface::Surface;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Fullscreen, Window};

/// How often the game moves on while its window gets no frames.
const IDLE_STEP: Duration = Duration::from_millis(16);

struct Open {
    window: Arc<Window>,
    surface: Surface,
    app: App,
    gamepads: Gamepads,
    /// For the interface, since the last frame.
    events: Vec<egui::Event>,
    pointer: egui::Pos2,
    modifiers: ModifiersState,
    mouse: Mouse,
    grab: Grab,
    /// As the input method was last told.
    caret: Option<egui::Pos2>,
    is_fullscreen: bool,
    rumble: f32,
    last_step: Instant,
    last_frame: Instant,
    /// When to step, if no frame has been asked for by then.
    idle_at: Instant,
}

fn machine(what: &str, cause: impl std::fmt::Display) -> AppError {
    AppError::Machine(format!("{what}: {cause}"))
}

/// In logical pixels. Wayland names no monitor as the primary one.
fn monitor_size(event_loop: &ActiveEventLoop) -> Option<Vec2> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next())?;
    Some(Vec2::from_array(monitor.size().to_logical::<f32>(monitor.scale_factor()).into()))
}

fn new_window(event_loop: &ActiveEventLoop) -> Result<Arc<Window>, AppError> {
    let size = size::first_size(monitor_size(event_loop));
    let attributes = Window::default_attributes()
        .with_title("Throng")
        .with_inner_size(LogicalSize::new(size.x, size.y))
        .with_min_inner_size(LogicalSize::new(SMALLEST_SCREEN.x / 2.0, SMALLEST_SCREEN.y / 2.0));
    event_loop.create_window(attributes).map(Arc::new).map_err(|error| machine("no window could be opened", error))
}

impl Open {
    fn new(window: Arc<Window>, surface: Surface, app: App) -> Self {
        Self {
            window,
            surface,
            app,
            gamepads: Gamepads::open(),
            events: Vec::new(),
            pointer: egui::Pos2::ZERO,
            modifiers: ModifiersState::empty(),
            mouse: Mouse::default(),
            grab: Grab::default(),
            caret: None,
            is_fullscreen: false,
            rumble: 0.0,
            last_step: Instant::now(),
            last_frame: Instant::now(),
            idle_at: Instant::now(),
        }
    }

    fn draw(&mut self) -> Result<(), AppError> {
        let Some(size) = self.surface.size() else { return Ok(()) };
        let vsync = self.app.options.vsync;
        if self.surface.needs_configuring(size, vsync, self.app.is_measuring()) {
            self.app.with_gpu_alone(|| self.surface.configure(size, vsync))?;
        }
        let Some(texture) = self.surface.acquire()? else { return Ok(()) };
        let input = egui::RawInput { events: std::mem::take(&mut self.events), ..Default::default() };
        self.app.frame(input, &texture.texture.create_view(&Default::default()), size)?;
        self.surface.present(texture)?;
        crate::platform::profiler::mark_frame();
        self.app.stats.note_frame(std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32());
        Ok(())
    }

    fn on_key(&mut self, event: KeyEvent) -> Result<(), AppError> {
        let PhysicalKey::Code(code) = event.physical_key else { return Ok(()) };
        if !event.state.is_pressed() {
            self.app.release(Control::Key(code));
        } else if code == KeyCode::F11 || (code == KeyCode::Enter && self.modifiers.alt_key()) {
            self.app.options.fullscreen ^= !event.repeat;
        } else if code == KeyCode::KeyV && (self.modifiers.control_key() || self.modifiers.super_key()) {
            self.app.perform(UiAction::Party(PartyAction::Paste))?;
        } else {
            if let Key::Character(letter) = event.key_without_modifiers() {
                self.app.options.letters.learn(code, &letter);
            }
            self.events.extend(event.text.map(|text| egui::Event::Text(text.into())));
            if event.repeat { self.app.repeat(Control::Key(code)) } else { self.app.press(Control::Key(code))? }
        }
        Ok(())
    }

    fn on_raw_motion(&mut self, raw: Vec2) {
        if let Some(counts) = self.mouse.report(raw) {
            self.app.move_mouse(counts);
        }
    }

    fn on_pointer(&mut self, at: Vec2) {
        self.pointer = egui::pos2(at.x, at.y);
        self.events.push(egui::Event::PointerMoved(self.pointer));
        // Without the focus no mouse sends raw reports, so their lack would say nothing.
        if self.grab.is_focused()
            && let Some(counts) = self.mouse.point(at)
        {
            self.app.move_mouse(counts);
        }
    }

    fn on_focus(&mut self, is_focused: bool) {
        if self.grab.set_focus(is_focused) {
            self.mouse.forget();
            self.app.interrupt();
        }
    }

    fn on_event(&mut self, event: WindowEvent) -> Result<(), AppError> {
        if let WindowEvent::KeyboardInput { is_synthetic: false, .. }
        | WindowEvent::CursorMoved { .. }
        | WindowEvent::MouseInput { .. } = event
        {
            self.grab.note_input();
        }
        match event {
            WindowEvent::RedrawRequested => self.step_and_draw()?,
            WindowEvent::CloseRequested => self.app.perform(UiAction::Quit)?,
            WindowEvent::Focused(is_focused) => self.on_focus(is_focused),
            WindowEvent::Occluded(is_hidden) => self.surface.is_hidden = is_hidden,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.on_key(event)?,
            WindowEvent::Ime(Ime::Commit(text)) => self.events.push(egui::Event::Text(text)),
            WindowEvent::CursorMoved { position, .. } => {
                self.on_pointer(Vec2::new(position.x as f32, position.y as f32))
            }
            WindowEvent::CursorLeft { .. } => self.mouse.lose_pointer(),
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

    fn poll_gamepads(&mut self) -> Result<(), AppError> {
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

    /// An input method composes accents, but would take the keys from a game, so it is on only while the player types.
    fn follow_caret(&mut self) {
        let before = std::mem::replace(&mut self.caret, self.app.caret());
        if before.is_some() != self.caret.is_some() {
            self.window.set_ime_allowed(self.caret.is_some());
        }
        if let Some(caret) = self.caret.filter(|_| before != self.caret) {
            self.window.set_ime_cursor_area(PhysicalPosition::new(caret.x, caret.y), PhysicalSize::new(1, 1));
        }
    }

    fn follow_app(&mut self) {
        let to_aim = if self.mouse.is_absolute() { Hold::Confined } else { Hold::Locked };
        self.grab.follow(&*self.window, if self.app.wants_cursor() { Hold::Free } else { to_aim });
        self.follow_caret();
        if std::mem::replace(&mut self.is_fullscreen, self.app.options.fullscreen) != self.is_fullscreen {
            self.window.set_fullscreen(self.is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
    }

    fn step(&mut self) -> Result<(), AppError> {
        if crate::platform::signal::has_come() {
            return Ok(self.app.perform(UiAction::Quit)?);
        }
        self.poll_gamepads()?;
        let seconds = std::mem::replace(&mut self.last_step, Instant::now()).elapsed().as_secs_f32();
        if let Some(size) = self.surface.size() {
            self.window.request_redraw();
            if let Some(counts) = self.mouse.drift(size.x as f32, seconds) {
                self.app.move_mouse(counts);
            }
        } else {
            self.app.interrupt();
        }
        self.app.advance(seconds)?;
        self.follow_app();
        Ok(())
    }

    /// Stepping here gives a frame the latest time, and goes on while Windows drags the window,
    /// when the event loop never comes to wait.
    fn step_and_draw(&mut self) -> Result<(), AppError> {
        self.step()?;
        self.draw()?;
        self.idle_at = Instant::now() + IDLE_STEP;
        Ok(())
    }

    fn step_if_idle(&mut self) -> Result<(), AppError> {
        let now = Instant::now();
        if now < self.idle_at {
            return Ok(());
        }
        self.idle_at = now + IDLE_STEP;
        self.step()
    }
}
