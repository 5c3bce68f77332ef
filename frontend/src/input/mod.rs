//! From keys, mouse and gamepad to what the player means.

mod actions;
mod assist;
mod bindings;
mod cursor;
#[cfg_attr(not(feature = "desktop"), path = "no_gamepad.rs")]
mod gamepad;
mod letters;
mod mouse;
mod pointing;

pub use actions::{Action, Layout};
pub use assist::assisted;
pub use bindings::{Bindings, Control, Pad};
pub use cursor::{Cursor, TILE};
pub use gamepad::Gamepads;
pub use letters::Letters;
pub use mouse::Mouse;
pub use pointing::{Aiming, Pointing};

use glam::Vec2;
use std::collections::HashSet;
use winit::keyboard::KeyCode;

const STICK_DEAD_ZONE: f32 = 0.15;

/// A step through a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
}

impl Nav {
    /// These cannot be rebound, so that no choice can lock a player out of the menus.
    pub fn of(control: Control) -> Option<Self> {
        use {Control::Key, KeyCode::*};
        Some(match control {
            Key(ArrowUp | KeyW) | Control::Pad(Pad::Up) => Self::Up,
            Key(ArrowDown | KeyS | Tab) | Control::Pad(Pad::Down) => Self::Down,
            Key(ArrowLeft | KeyA) | Control::Pad(Pad::Left) => Self::Left,
            Key(ArrowRight | KeyD) | Control::Pad(Pad::Right) => Self::Right,
            Key(Enter | NumpadEnter | Space) | Control::Pad(Pad::South) => Self::Accept,
            Key(Escape) | Control::Pad(Pad::East | Pad::Start) => Self::Back,
            _ => return None,
        })
    }
}

/// What is held down, and what has happened since the game last asked.
#[derive(Default)]
pub struct Controls {
    held: HashSet<Action>,
    /// A press shorter than a tick still counts for one.
    tapped: HashSet<Action>,
    /// In the mouse's own counts.
    pub mouse: Vec2,
    /// For walking and for looking, with y up.
    pub sticks: [Vec2; 2],
    /// Whether a gamepad was the last thing touched.
    pub is_pad: bool,
    /// Whether the mouse was the last thing to turn the view.
    pub is_mouse: bool,
}

fn past_dead_zone(stick: Vec2) -> Vec2 {
    stick.normalize_or_zero() * ((stick.length() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE)).clamp(0.0, 1.0)
}

impl Controls {
    pub fn press(&mut self, action: Action) {
        self.is_mouse &= !self.is_pad && !matches!(action, Action::LookLeft | Action::LookRight);
        self.held.insert(action);
        self.tapped.insert(action);
    }

    pub fn tap(&mut self, action: Action) {
        self.tapped.insert(action);
    }

    pub fn was_tapped(&self, action: Action) -> bool {
        self.tapped.contains(&action)
    }

    pub fn release(&mut self, action: Action) {
        self.held.remove(&action);
    }

    /// Not every system sends the releases that happen while the window has no focus.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.tapped.clear();
        self.mouse = Vec2::ZERO;
    }

    pub fn is_active(&self, action: Action) -> bool {
        self.held.contains(&action) || self.tapped.contains(&action)
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    fn axes(&self, [right, left, up, down]: [Action; 4]) -> Vec2 {
        let axis = |more, less| f32::from(self.is_active(more)) - f32::from(self.is_active(less));
        Vec2::new(axis(right, left), axis(up, down))
    }

    /// To the right and ahead, of length 1 at most.
    pub fn walk(&self) -> Vec2 {
        let keys = self.axes([Action::Right, Action::Left, Action::Forward, Action::Back]);
        (keys + past_dead_zone(self.sticks[0])).clamp_length_max(1.0)
    }

    /// To the right and up. A stick's small tilts turn more finely.
    pub fn turn(&self) -> Vec2 {
        let stick = past_dead_zone(self.sticks[1]);
        self.axes([Action::LookRight, Action::LookLeft, Action::LookUp, Action::LookDown]) * 0.6
            + stick * stick.length()
    }
}
