//! Hands each press, release and movement to whichever screen is up.

use super::App;
use super::stress::Stress;
use crate::audio::Cue;
use crate::input::{Action, Control, Layout, Nav, Pad};
use crate::ui::screens::PageContext;
use crate::ui::{Keys, Screen, UiAction};
use throng_core::Error;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

fn is_arrow(control: Control) -> bool {
    matches!(control, Control::Key(KeyCode::ArrowUp | KeyCode::ArrowDown | KeyCode::ArrowLeft | KeyCode::ArrowRight))
}

impl App {
    fn press_in_menu(&mut self, control: Control) {
        let layout = self.session.layout();
        let focus = &mut self.painter.canvas.focus;
        if let Some(action) = focus.rebinding.take() {
            if !matches!(control, Control::Key(KeyCode::Escape) | Control::Pad(Pad::Start)) {
                self.options.bindings.bind(focus.layout, action, control);
            }
            focus.ignores_click = control == Control::Mouse(MouseButton::Left);
            focus.cues.push(Cue::Click);
            return;
        }
        let is_letter = focus.is_typing
            && !matches!(
                control,
                Control::Pad(_) | Control::Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape)
            );
        let is_unpausing = self.screens.top() == Some(Screen::Pause)
            && self.options.bindings.action(layout, control) == Some(Action::Pause);
        focus.navs.extend(Nav::of(control).or(is_unpausing.then_some(Nav::Back)).filter(|_| !is_letter));
    }

    /// A step through a page comes first, whatever else its control is bound to.
    fn shortcut(&self, control: Control) -> Option<UiAction> {
        let Screen::Page(kind, page) =
            self.screens.top().filter(|_| self.alerts.queue.is_empty() && Nav::of(control).is_none())?
        else {
            return None;
        };
        let keys = Keys {
            options: &self.options,
            text: &self.text,
            is_pad: self.controls.is_pad,
            layout: self.session.layout(),
        };
        let (player, plan) = (self.player.view(&self.modes), self.party.net.party().map(|party| &party.plan));
        self.modes.pages(kind).shortcut(
            page,
            control,
            &PageContext { player, plan, keys, is_software: self.painter.is_software() },
        )
    }

    pub fn press(&mut self, control: Control) -> Result<(), Error> {
        self.controls.is_pad = control.is_pad();
        let action = if self.is_in_control() {
            self.session.press(control, &mut self.controls, &mut self.options, &mut self.painter.canvas.focus)
        } else {
            let shortcut = self.shortcut(control);
            if shortcut.is_none() && !self.press_for_camera(control) {
                self.press_in_menu(control);
            }
            shortcut
        };
        action.map_or(Ok(()), |action| self.perform(action))
    }

    /// Walking flies the camera, and the lance's button drags it round. Returns whether the press was used.
    fn press_for_camera(&mut self, control: Control) -> bool {
        // On the Stress screen the arrows and the pad step through its buttons.
        let is_for_menu = self.screens.viewer.is_none() && (control.is_pad() || is_arrow(control));
        if !self.has_free_camera() || !self.alerts.queue.is_empty() || is_for_menu {
            return false;
        }
        match self.options.bindings.action(Layout::Warden, control) {
            Some(action @ (Action::Forward | Action::Back | Action::Left | Action::Right | Action::Lance)) => {
                self.controls.press(action)
            }
            _ => match self.screens.viewer.as_mut().filter(|_| control == Control::Key(KeyCode::Space)) {
                Some(viewer) => viewer.timeline.toggle_pause(),
                None => return false,
            },
        }
        true
    }

    fn has_free_camera(&self) -> bool {
        self.screens.viewer.is_some() || self.screens.stress.as_ref().is_some_and(Stress::has_free_camera)
    }

    /// A key that is held steps on through a menu, and does nothing else again.
    pub fn repeat(&mut self, control: Control) {
        let is_step = matches!(Nav::of(control), Some(Nav::Up | Nav::Down | Nav::Left | Nav::Right));
        let focus = &self.painter.canvas.focus;
        if is_step
            && !self.is_in_control()
            && self.end_screen_opened().is_none()
            && focus.rebinding.is_none()
            && focus.navs.is_empty()
            && !self.press_for_camera(control)
        {
            self.press_in_menu(control);
        }
    }

    pub fn release(&mut self, control: Control) {
        if let Some(action) = self.options.bindings.action(self.session.layout(), control) {
            self.controls.release(action);
        }
    }

    /// In pixels, while the player is typing.
    pub fn caret(&self) -> Option<egui::Pos2> {
        self.painter.canvas.caret()
    }

    pub fn move_mouse(&mut self, counts: glam::Vec2) {
        if !self.wants_cursor() || (self.has_free_camera() && self.controls.is_active(Action::Lance)) {
            self.controls.mouse += counts;
            self.controls.is_mouse = true;
        }
    }

    /// In a menu, the left stick steps once for each push.
    pub fn tilt_sticks(&mut self, sticks: [glam::Vec2; 2]) {
        let pushed = |stick: glam::Vec2| {
            let ways = [(stick.y, Nav::Up), (-stick.y, Nav::Down), (-stick.x, Nav::Left), (stick.x, Nav::Right)];
            ways.into_iter().find(|way| way.0 > 0.7).map(|way| way.1)
        };
        let was = pushed(std::mem::replace(&mut self.controls.sticks, sticks)[0]);
        self.controls.is_pad |= sticks.iter().any(|stick| stick.length() > 0.5);
        if !self.is_in_control() && self.screens.viewer.is_none() && was.is_none() {
            self.painter.canvas.focus.navs.extend(pushed(sticks[0]));
        } else if let Some(nav) = pushed(sticks[0]).filter(|_| was.is_none() && self.is_in_control()) {
            self.session.step_over_choice(nav, &mut self.painter.canvas.focus);
        }
    }

    /// For a lost focus, a minimised window or an unplugged gamepad. A party is not stopped for those.
    pub fn interrupt(&mut self) {
        self.controls.release_all();
        if self.is_in_control() && self.party.net.party().is_none() {
            self.verbose.log(UiAction::Open(Screen::Pause));
            self.open(Screen::Pause);
        }
    }
}
