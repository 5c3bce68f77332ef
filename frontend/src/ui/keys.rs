//! What to call the control of each action, on the device in use.

use super::prelude::*;
use crate::input::{Control, Layout, Pad};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

#[derive(Clone, Copy)]
pub struct Keys<'a> {
    pub options: &'a Options,
    pub text: &'a Text,
    pub is_pad: bool,
    pub layout: Layout,
}

fn pad_name(pad: Pad) -> &'static str {
    match pad {
        Pad::South => "A",
        Pad::East => "B",
        Pad::West => "X",
        Pad::North => "Y",
        Pad::Up => "↑",
        Pad::Down => "↓",
        Pad::Left => "←",
        Pad::Right => "→",
        Pad::LeftBumper => "LB",
        Pad::RightBumper => "RB",
        Pad::LeftTrigger => "LT",
        Pad::RightTrigger => "RT",
        Pad::Select => "Select",
        Pad::Start => "Start",
        Pad::LeftStick => "L3",
        Pad::RightStick => "R3",
    }
}

impl Keys<'_> {
    pub fn of(&self, action: Action) -> String {
        let action = if self.is_pad { action.on_pad(self.layout) } else { action };
        self.named(action, self.options.bindings.control(self.layout, action, self.is_pad))
    }

    /// What picks up a structure. One past the last key takes a second press of an earlier one.
    pub fn of_design(&self, design: usize) -> String {
        let keys = Action::DESIGNS;
        vec![self.of(keys[design % keys.len()]); design / keys.len() + 1].join("·")
    }

    /// As [`of`](Self::of), but never a mouse button.
    pub fn key_of(&self, action: Action) -> String {
        self.options
            .bindings
            .key(self.layout, action)
            .filter(|_| !self.is_pad)
            .map_or_else(|| self.of(action), |key| self.named(action, Some(key)))
    }

    fn named(&self, action: Action, control: Option<Control>) -> String {
        let is_look = matches!(action, Action::LookUp | Action::LookDown | Action::LookLeft | Action::LookRight);
        match control {
            None if !is_look && !Action::WALKS.contains(&action) => "–".into(),
            None => self.text.get(if is_look { "key-right_stick" } else { "key-left_stick" }),
            Some(Control::Pad(pad)) => pad_name(pad).into(),
            Some(Control::Mouse(MouseButton::Left)) => self.text.get("key-left_click"),
            Some(Control::Mouse(MouseButton::Right)) => self.text.get("key-right_click"),
            Some(Control::Mouse(MouseButton::Middle)) => say!(self.text, "key-mouse", number = 3),
            Some(Control::Mouse(MouseButton::Back)) => say!(self.text, "key-mouse", number = 4),
            Some(Control::Mouse(MouseButton::Forward)) => say!(self.text, "key-mouse", number = 5),
            Some(Control::Mouse(MouseButton::Other(number))) => say!(self.text, "key-mouse", number = number),
            Some(Control::Key(KeyCode::Space)) => self.text.get("key-space"),
            Some(Control::Key(KeyCode::ShiftLeft)) => "Shift".into(),
            Some(Control::Key(KeyCode::ArrowUp)) => "↑".into(),
            Some(Control::Key(KeyCode::ArrowDown)) => "↓".into(),
            Some(Control::Key(KeyCode::ArrowLeft)) => "←".into(),
            Some(Control::Key(KeyCode::ArrowRight)) => "→".into(),
            Some(Control::Key(code)) => self.options.letters.name(code),
        }
    }

    pub fn walking(&self) -> String {
        if self.is_pad { self.of(Action::Forward) } else { Action::WALKS.map(|action| self.of(action)).join("\u{a0}") }
    }

    pub fn looking(&self) -> String {
        if self.is_pad { self.of(Action::LookUp) } else { self.text.get("key-look") }
    }
}
