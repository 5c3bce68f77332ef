//! Which control has the focus, and what the mouse, the keys and a gamepad have done to it in this frame.

use crate::audio::Cue;
use crate::input::{Action, Layout, Nav};
use egui::{Pos2, Rangef, Rect};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Focus {
    pub index: usize,
    /// One is used in each frame, so that a slow frame loses none.
    pub navs: VecDeque<Nav>,
    pub is_typing: bool,
    /// In this frame, while the player is typing.
    pub caret: Option<Pos2>,
    /// The action that the next press will be bound to.
    pub rebinding: Option<Action>,
    /// Whose controls are shown for rebinding.
    pub layout: Layout,
    pub cues: Vec<Cue>,
    /// The open tab of a screen that has them.
    pub tab: usize,
    /// Whether the pointer was over a panel that takes clicks in the middle of a game.
    pub holds_pointer: bool,
    /// The click that was just bound to an action must not also press what it is over.
    pub ignores_click: bool,
    /// For this frame: a step goes to the nearest control that way, and not to the next that was drawn.
    pub is_spatial: bool,
    boxes: Vec<Rect>,
    nav: Option<Nav>,
    drawn: usize,
    is_dragging: bool,
    /// The wary button that has had its first press.
    armed: Option<usize>,
    pub pointer: Option<Pos2>,
    has_moved: bool,
    has_clicked: bool,
}

/// The box that a step leads to from another. One that is in line counts as nearer than one that is off to a side.
fn neighbour(boxes: &[Rect], from: usize, nav: Nav) -> Option<usize> {
    // Along the step, and across it.
    let ranges = |rect: &Rect| match nav {
        Nav::Right => Some((rect.x_range(), rect.y_range())),
        Nav::Left => Some((Rangef::new(-rect.right(), -rect.left()), rect.y_range())),
        Nav::Down => Some((rect.y_range(), rect.x_range())),
        Nav::Up => Some((Rangef::new(-rect.bottom(), -rect.top()), rect.x_range())),
        Nav::Accept | Nav::Back => None,
    };
    let (along, across) = ranges(boxes.get(from)?)?;
    let distance = |(nth, rect): (usize, &Rect)| {
        let (ahead, beside) = ranges(rect).filter(|other| other.0.min >= along.max - 1.0)?;
        let gap = (beside.min - across.max).max(across.min - beside.max);
        let aside = if gap < 0.0 { 0.0 } else { 40.0 + gap * 3.0 };
        Some((nth, ahead.min - along.max + aside + (beside.center() - across.center()).abs() * 0.1))
    };
    boxes.iter().enumerate().filter_map(distance).min_by(|one, other| one.1.total_cmp(&other.1)).map(|best| best.0)
}

impl Focus {
    /// For a screen that has just opened.
    pub fn reset(&mut self, index: usize) {
        (self.index, self.tab, self.is_typing, self.rebinding, self.is_dragging) = (index, 0, false, None, false);
        self.armed = None;
    }

    pub fn begin(&mut self, input: &egui::InputState, has_cursor: bool) {
        let pointer = input.pointer.latest_pos().filter(|_| has_cursor);
        self.has_moved = std::mem::replace(&mut self.pointer, pointer).is_some_and(|last| Some(last) != pointer);
        self.has_clicked = !std::mem::take(&mut self.ignores_click) && input.pointer.primary_pressed();
        self.is_dragging &= input.pointer.primary_down();
        self.armed = self.armed.filter(|&armed| armed == self.index);
        (self.nav, self.drawn, self.holds_pointer) = (self.navs.pop_front(), 0, false);
        (self.is_spatial, self.caret) = (false, None);
        self.boxes.clear();
    }

    /// A step that no control has used moves the focus.
    pub fn end(&mut self) {
        if self.is_spatial {
            let next = self.nav.take().and_then(|nav| neighbour(&self.boxes, self.index, nav));
            self.index = next.unwrap_or(self.index).min(self.drawn.saturating_sub(1));
            return self.cues.extend(next.map(|_| Cue::Hover));
        }
        let step = match self.nav.take() {
            Some(Nav::Down | Nav::Right) if self.drawn > 1 => 1,
            Some(Nav::Up | Nav::Left) if self.drawn > 1 => self.drawn - 1,
            _ => return,
        };
        self.index = (self.index + step) % self.drawn;
        self.cues.push(Cue::Hover);
    }

    pub fn takes(&mut self, nav: Nav) -> bool {
        self.nav.take_if(|waiting| *waiting == nav).is_some()
    }

    pub fn is_over(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    /// Whether the pointer has just moved, and is now over this box.
    pub fn comes_over(&self, rect: Rect) -> bool {
        self.has_moved && self.is_over(rect)
    }

    pub fn clicks(&mut self, rect: Rect) -> bool {
        let is_hit = self.has_clicked && self.is_over(rect);
        self.has_clicked &= !is_hit;
        is_hit
    }

    /// Returns whether the control in this box has the focus.
    pub fn next(&mut self, rect: Rect) -> bool {
        self.boxes.push(rect);
        let is_pointed_at = self.is_over(rect) && ((self.has_moved && !self.is_typing) || self.has_clicked);
        if is_pointed_at && self.index != self.drawn && !self.is_dragging && self.rebinding.is_none() {
            (self.index, self.is_typing) = (self.drawn, false);
            self.cues.push(Cue::Hover);
        }
        self.drawn += 1;
        self.index == self.drawn - 1
    }

    pub fn presses(&mut self, rect: Rect, is_focused: bool) -> bool {
        let is_pressed = self.clicks(rect) || (is_focused && self.takes(Nav::Accept));
        self.cues.extend(is_pressed.then_some(Cue::Click));
        is_pressed
    }

    /// Whether the control that is about to be drawn has had a first press.
    pub fn is_next_armed(&self) -> bool {
        self.armed == Some(self.drawn)
    }

    /// Whether the control that was just drawn had had a first press before this frame.
    pub fn arms(&mut self, is_pressed: bool) -> bool {
        let place = self.drawn.checked_sub(1);
        let is_armed = self.armed == place;
        if is_pressed {
            self.armed = place.filter(|_| !is_armed);
        }
        is_armed
    }

    /// Where each control of the last frame was.
    #[cfg(test)]
    pub fn boxes(&self) -> &[Rect] {
        &self.boxes
    }

    /// The x that the pointer has just dragged this control to.
    pub fn drags(&mut self, rect: Rect, is_focused: bool) -> Option<f32> {
        let is_pressed = self.presses(rect, false);
        self.is_dragging |= is_pressed;
        self.pointer.filter(|_| is_focused && self.is_dragging && (self.has_moved || is_pressed)).map(|at| at.x)
    }

    pub fn sideways(&mut self, is_focused: bool) -> i32 {
        let step = if is_focused { i32::from(self.takes(Nav::Right)) - i32::from(self.takes(Nav::Left)) } else { 0 };
        self.cues.extend((step != 0).then_some(Cue::Click));
        step
    }
}
