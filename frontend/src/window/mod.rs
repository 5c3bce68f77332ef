//! The window, and its events.

mod screen;
mod shell;

pub use shell::{Request, open, play};

use crate::app::{App, Launch, Painter, Start};
use crate::fault::Fault;
use crate::input::{Control, Gamepads};
use crate::ui::{PartyWish, SMALLEST_SCREEN, Wish};
use screen::Screen;
use std::sync::Arc;
use std::time::Instant;
use throng_compute::Gpu;
use winit::dpi::LogicalSize;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{CursorGrabMode, Fullscreen, Window};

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
    modifiers: ModifiersState,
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
    fn new(event_loop: &ActiveEventLoop, gpu: Gpu, launch: Launch, start: Start) -> Result<Self, Fault> {
        let attributes = Window::default_attributes()
            .with_title("Throng")
            .with_inner_size(LogicalSize::new(1280, 720))
            .with_min_inner_size(LogicalSize::new(SMALLEST_SCREEN.x / 2.0, SMALLEST_SCREEN.y / 2.0));
        let window = Arc::new(
            event_loop.create_window(attributes).map_err(|error| machine("no window could be opened", error))?,
        );
        let screen = Screen::new(gpu.clone(), window.clone())?;
        let mut app = App::new(Painter::new(&gpu, screen.format(), gpu.info().software)?, launch)?;
        app.start(start)?;
        Ok(Self {
            window,
            screen,
            app,
            gamepads: Gamepads::open(),
            events: Vec::new(),
            pointer: egui::Pos2::ZERO,
            modifiers: ModifiersState::empty(),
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
        self.screen.present(texture)?;
        crate::profiler::mark_frame();
        self.app.pace.note_frame(std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32());
        Ok(())
    }

    fn on_key(&mut self, event: KeyEvent) -> Result<(), Fault> {
        let PhysicalKey::Code(code) = event.physical_key else { return Ok(()) };
        if !event.state.is_pressed() {
            self.app.release(Control::Key(code));
        } else if code == KeyCode::F11 || (code == KeyCode::Enter && self.modifiers.alt_key()) {
            self.app.options.fullscreen ^= !event.repeat;
        } else if code == KeyCode::KeyV && (self.modifiers.control_key() || self.modifiers.super_key()) {
            self.app.grant(Wish::Party(PartyWish::Paste))?;
        } else {
            if let Key::Character(letter) = event.key_without_modifiers() {
                self.app.options.letters.learn(code, &letter);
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
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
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
        if crate::signal::has_come() {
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
